#include "bombz.h"

#include <glib/gi18n.h>

#include "editing.h"
#include "format.h"
#include "items.h"
#include "rules.h"
#include "solve/solving.h"
#include "view.h"

static const BuiltInSet built_in_sets[] = {
    {"bombz/short-fuses", N_("Short Fuses")},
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
static const char *const sounds[] = {
    "won",         "lost",        "bombz-blast", "bombz-time-up", "bombz-pip",
    "bombz-light", "bombz-match", "bombz-push",  "bombz-dig",     NULL,
};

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

const Game bombz_game = {
    .id = "bombz",
    .name = N_("Bombz"),
    .summary = N_("Blow up every bomb, then walk off the board."),
    .credit = N_("Bombz was created by Tony Houghton, for the Acorn Archimedes."),
    .extension = "bombz",
    .ticks_per_second = BOMBZ_TICKS_PER_SECOND,
    .handling = HANDLING_STRIDE,
    .waits_for_first_key = TRUE,
    .keeps_progress_by_name = TRUE,
    .options = options,
    .tallies = tallies,
    .built_in_sets = built_in_sets,
    .items = bombz_items,
    .sounds = sounds,
    .format = &bombz_format,
    .rules = &bombz_rules,
    .view = &bombz_view,
    .editing = &bombz_editing,
    .solving = &bombz_solving,
};
