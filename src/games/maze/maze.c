#include "maze.h"

#include <glib/gi18n.h>

#include "arcade.h"
#include "core/model/game-options.h"
#include "core/model/game-sounds.h"
#include "editing.h"
#include "format.h"
#include "items.h"
#include "overlay.h"
#include "rules.h"
#include "view.h"

static const BuiltInSet built_in_sets[] = {
    {"maze/night-rounds", N_("Night Rounds")},
    {0},
};

static const GameChoice rule_sets[] = {
    [MAZE_PACKMAN] = {"packman", N_("Packman")},
    [MAZE_PACCY] = {"paccy", N_("Paccy")},
    {0},
};

static const GameChoice minds[] = {
    [MAZE_USUAL_MIND] = {"usual", N_("As the rules say")},
    [MAZE_AGGRESSOR] = {"aggressor", N_("Aggressor")},
    [MAZE_INTERCEPTOR] = {"interceptor", N_("Interceptor")},
    [MAZE_LOITERER] = {"loiterer", N_("Loiterer")},
    [MAZE_ROAMER] = {"roamer", N_("Roamer")},
    [MAZE_HUNTER] = {"hunter", N_("Hunter")},
    {0},
};

static const GameChoice orders[] = {
    [MAZE_IN_ORDER] = {"in-order", N_("In order")},
    [MAZE_AT_RANDOM] = {"at-random", N_("At random")},
    {0},
};

static const GameOption options[] = {
    [MAZE_OPTION_RULES] = {"rules", N_("Rules"), rule_sets, MAZE_PACKMAN},
    [MAZE_OPTION_FIRST_MIND] = {"ghost1", N_("Red ghost"), minds, MAZE_USUAL_MIND},
    {"ghost2", N_("Purple ghost"), minds, MAZE_USUAL_MIND},
    {"ghost3", N_("Blue ghost"), minds, MAZE_USUAL_MIND},
    {"ghost4", N_("Orange ghost"), minds, MAZE_USUAL_MIND},
    [MAZE_OPTION_ORDER] = {"order", N_("Maps"), orders, MAZE_IN_ORDER},
    {0},
};

/* In the order of MazeEvent. */
static const char *const sound_names[] = {
    "won",       "lost",       "maze-death", "maze-extra-life", "maze-cloak",    "maze-prize",
    "maze-pill", "maze-offer", "maze-go",    "maze-odd-dot",    "maze-even-dot", NULL,
};

static const GameSounds sounds = {.names = sound_names};

static const GameControls controls = {
    .handling = HANDLING_STEER,
    .has_button = TRUE,
};

const Game maze_game = {
    .id = "maze",
    .name = N_("Maze Chase"),
    .summary = N_("Eat every dot, while four ghosts hunt you."),
    .credit = N_("The maze chase follows PACKMAN (IBM PC, 1985) and Marc Gale's Paccy."),
    .extension = "maze",
    .ticks_per_second = MAZE_TICKS_PER_SECOND,
    .format = &maze_format,
    .rules = &maze_rules,
    .controls = &controls,
    .view = &maze_view,
    .items = maze_items,
    .built_in_sets = built_in_sets,
    .options = options,
    .sounds = &sounds,
    .overlay = &maze_overlay,
    .editing = &maze_editing,
    .inspector = &maze_inspector,
    .level_command = &maze_level_command,
    .arcade = &maze_arcade,
};
