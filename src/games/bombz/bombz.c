#include "bombz.h"

#include <glib/gi18n.h>

#include "core/model/game-options.h"
#include "core/model/game-sounds.h"
#include "core/model/game-statistics.h"
#include "editing.h"
#include "format.h"
#include "items.h"
#include "mechanisms.h"
#include "narration.h"
#include "rules.h"
#include "solve/solving.h"
#include "view.h"

static const BuiltInSet built_in_sets[] = {
    {"bombz/short-fuses", N_("Short Fuses")},
    {"bombz/burning-questions", N_("Burning Questions")},
    {0},
};

/* In the order of BombzDifficulty. */
static const GameChoice difficulties[] = {
    {"easy", N_("Easy")},
    {"medium", N_("Medium")},
    {"difficult", N_("Difficult")},
    {0},
};

static const GameOption options[] = {
    [BOMBZ_OPTION_DIFFICULTY] = {"difficulty", N_("Difficulty"), difficulties, BOMBZ_MEDIUM},
    {0},
};

/* In the order of BombzEvent. */
static const char *const sound_names[] = {
    "won",         "lost",        "bombz-blast", "bombz-time-up", "bombz-pip",
    "bombz-light", "bombz-match", "bombz-push",  "bombz-dig",     NULL,
};

static const GameSounds sounds = {.names = sound_names};

static int count_moves(const State *state)
{
    return (int)((const BombzState *)state)->moves;
}

static int count_matches(const State *game_state)
{
    const BombzState *state = (const BombzState *)game_state;
    int matches = state->has_match;

    for (BombzSquare square = 0; square < BOMBZ_SQUARES; square++)
        matches += state->board[square] == BOMBZ_MATCH;
    return matches;
}

static const GameTally tallies[] = {
    {"moves", N_("Moves"), count_moves},
    {"matches", N_("Matches left"), count_matches},
    {0},
};

static const GameStatistics statistics = {.tallies = tallies, .keeps_progress_by_name = TRUE};

static const GameControls controls = {
    .handling = HANDLING_STRIDE,
    .waits_for_first_key = TRUE,
};

const Game bombz_game = {
    .id = "bombz",
    .name = N_("Bombz"),
    .summary = N_("Blow up every bomb, then walk off the board."),
    .credit = N_("Bombz was created by Tony Houghton, for the Acorn Archimedes."),
    .extension = "bombz",
    .ticks_per_second = BOMBZ_TICKS_PER_SECOND,
    .format = &bombz_format,
    .rules = &bombz_rules,
    .controls = &controls,
    .view = &bombz_view,
    .items = bombz_items,
    .built_in_sets = built_in_sets,
    .options = options,
    .sounds = &sounds,
    .statistics = &statistics,
    .properties = &bombz_properties,
    .limits = &bombz_limits,
    .editing = &bombz_editing,
    .inspector = &bombz_inspector,
    .solving = &bombz_solving,
    .narration = &bombz_narration,
    .mechanisms = bombz_mechanisms,
};
