/*
 * How hard each screen of the maze is, for the computer player, with slow eyes and with quick.
 * With --wins it prints the lines of the built-in set's .wins file instead.
 */
#include <stdio.h>
#include <string.h>

#include "core/files/inputs.h"
#include "core/files/level-file.h"
#include "core/model/game-options.h"
#include "core/model/play.h"
#include "games/maze/difficulty.h"
#include "games/maze/maze.h"
#include "games/maze/pilot.h"
#include "games/maze/rules.h"

enum {
    SEEDS = 25,
    LIVES = 3,
    REACTION_TICKS = MAZE_TICKS_PER_SECOND / 4,
    MOST_TICKS = 5 * 60 * MAZE_TICKS_PER_SECOND,
};

typedef struct {
    int plays, cleared, deaths;
} Tally;

static const char *rules_id(MazeRuleSet rules)
{
    return maze_game.options[MAZE_OPTION_RULES].choices[rules].id;
}

/* The pilot sees the ghosts where they were so many ticks ago, but itself where it is. */
static void play_screen(const Setup *setup, guint delay, Tally *tally)
{
    MazeGhost seen[REACTION_TICKS + 1][MAZE_GHOSTS];
    MazeState state;

    maze_start(&state, setup);
    while (maze_outcome(&state) == OUTCOME_PLAYING && state.tick < MOST_TICKS) {
        guint then = state.tick - MIN(delay, state.tick);
        MazeState belief = state;

        memcpy(seen[state.tick % G_N_ELEMENTS(seen)], state.ghosts, sizeof state.ghosts);
        memcpy(belief.ghosts, seen[then % G_N_ELEMENTS(seen)], sizeof state.ghosts);
        tally->deaths += !!(maze_step(&state, maze_pilot((State *)&belief)) & MAZE_EVENT_DEATH);
    }
    tally->plays++;
    tally->cleared += maze_outcome(&state) == OUTCOME_WON;
}

static void measure(const LevelSet *set, MazeRuleSet rules, int screen, guint delay)
{
    Tally tally = {0};

    for (guint i = 0; i < SEEDS * level_set_count(set); i++) {
        Setup setup = setup_for(set, i % level_set_count(set), i + 1);

        setup.options[MAZE_OPTION_RULES] = rules;
        setup.carried[MAZE_CARRIED_LIVES] = LIVES;
        setup.carried[MAZE_CARRIED_SCREEN] = screen;
        play_screen(&setup, delay, &tally);
    }
    printf("%s, screen %d, %u ticks late: %d of %d cleared, %.1f lives lost in each\n",
           rules_id(rules), screen, delay, tally.cleared, tally.plays,
           (double)tally.deaths / tally.plays);
}

/* With the first seed on which no life is lost. */
static void print_win(const LevelSet *set, guint level, MazeRuleSet rules)
{
    for (Setup setup = setup_for(set, level, 1); setup.seed <= SEEDS; setup.seed++) {
        setup.options[MAZE_OPTION_RULES] = rules;

        g_autoptr(Play) play = play_new(&setup);
        Events events = 0;

        while (play_outcome(play) == OUTCOME_PLAYING && play_length(play) < MOST_TICKS)
            events |= play_step(play, maze_pilot(play_state(play)));
        if (play_outcome(play) == OUTCOME_WON && !(events & MAZE_EVENT_DEATH)) {
            g_autofree char *moves = inputs_to_text(play_inputs(play));

            printf("%u %u rules=%s %s\n", level + 1, setup.seed, rules_id(rules), moves);
            return;
        }
    }
}

int main(int argc, char **argv)
{
    g_autoptr(GFile) file = built_in_file(maze_game.built_in_sets[0].file);
    g_autoptr(LevelSet) set = level_set_load(file, "", NULL);
    gboolean wants_wins = argc > 1 && g_str_equal(argv[1], "--wins");

    for (MazeRuleSet rules = MAZE_PACKMAN; rules <= MAZE_PACCY; rules++) {
        for (guint level = 0; wants_wins && level < level_set_count(set); level++)
            print_win(set, level, rules);
        for (int screen = 1; !wants_wins && screen <= MAZE_HARDEST_SCREEN; screen++) {
            measure(set, rules, screen, REACTION_TICKS);
            measure(set, rules, screen, 0);
        }
    }
    return EXIT_SUCCESS;
}
