#include "items.h"

#include <glib/gi18n.h>

#include "art.h"
#include "core/model/game-demonstration.h"
#include "pilot.h"

#define YARD(a, b, c, d, e)                                                                        \
    "%%%%%%%%%%%%%%%\n%" a "%\n%" b "%\n%" c "%\n%" d "%\n%" e "%\n%%%%%%%%%%%%%%%"

#define PACCY "rules=paccy"

/* Between one move and the next the player runs two and a half squares, or less through dots. */
// clang-format off
static const Demonstration playing = {.pilot = maze_pilot};
static const Demonstration turning = {YARD("             ",
                                           " %%%%% %%%%% ",
                                           " %%%%% %%%%% ",
                                           " %%%%% %%%%%.",
                                           "C            "), "685655255455"};
static const Demonstration eating = {YARD("C............",
                                          "%%%%%%%%%%%%.",
                                          ".............",
                                          ".%%%%%%%%%%%%",
                                          "............."), "6255555545255555565555555"};
static const Demonstration frightening = {YARD("C       o    ",
                                               ".%%%%%%%%%%% ",
                                               "%%%%%%%%%%%% ",
                                               "%%%%%%%%%%%% ",
                                               "%%%%5        "), "85555625555"};
static const Demonstration emerging = {YARD("             ",
                                            " %%%%%-%%%%% ",
                                            " %  5   6  % ",
                                            " %%%%%%%%%%% ",
                                            "  C         ."), "45555555555555"};
static const Demonstration chasing = {YARD("5            ",
                                           " %%%%% %%%%% ",
                                           " %%%%% %%%%% ",
                                           " %%%%% %%%%% ",
                                           ".     C      "), "6855555555", .option = PACCY};
static const Demonstration cutting_off = {YARD("            6",
                                               " %%%%% %%%%% ",
                                               " %%%%% %%%%%.",
                                               " %%%%% %%%%% ",
                                               "     C       "), "4855655555", .option = PACCY};
static const Demonstration loitering = {.pilot = maze_pilot, .option = PACCY};
static const Demonstration roaming = {YARD("      8     .",
                                           " %%% %%% %%% ",
                                           "             ",
                                           "%%%% %%% %%% ",
                                           "C            "), "455555555555555555", .option = PACCY};
// clang-format on

static const ItemKind dormouse = {"dormouse", N_("Dormouse"),
                                  N_("That's you. Eat every dot, and keep away from the ghosts."),
                                  &playing};
static const ItemKind dot = {"dot", N_("Dot"), N_("Worth 10 points. Eat them all."), &eating};
static const ItemKind pill = {"pill", N_("Power pill"),
                              N_("Worth 50 points, and for a while you can catch the ghosts."),
                              &frightening};
static const ItemKind wall = {"wall", N_("Wall"),
                              N_("Stops everyone. A gap on each edge makes a tunnel."), &turning,
                              .is_scenery = TRUE};
static const ItemKind door = {"door", N_("Door"), N_("Only ghosts can pass."), &emerging};
static const ItemKind aggressor = {
    "aggressor", N_("Aggressor"), N_("The red ghost. By Paccy's rules, it comes straight for you."),
    &chasing};
static const ItemKind interceptor = {"interceptor", N_("Interceptor"),
                                     N_("The purple ghost. By Paccy's rules, it cuts you off."),
                                     &cutting_off};
static const ItemKind loiterer = {"loiterer", N_("Loiterer"),
                                  N_("The blue ghost. By Paccy's rules, it haunts the middle."),
                                  &loitering};
static const ItemKind roamer = {"roamer", N_("Roamer"),
                                N_("The orange ghost. By Paccy's rules, it ambles anywhere."),
                                &roaming};

#define MAZE N_("Maze")
#define CHARACTERS N_("Characters")
#define GHOST(index)                                                                               \
    MAZE_FIRST_HOME + (index), MAZE_SPRITE(MAZE_ART_GHOST, index, MAZE_NO_HEADING, 0)

const Item maze_items[] = {
    {MAZE_WALL, MAZE_ART_WALL_BLOCK, MAZE, &wall, N_("Wall")},
    {MAZE_DOOR, MAZE_ART_DOOR, MAZE, &door, N_("Door")},
    {MAZE_DOT, MAZE_ART_DOT, MAZE, &dot, N_("Dot")},
    {MAZE_PILL, MAZE_ART_PILL, MAZE, &pill, N_("Power pill")},

    {MAZE_START, MAZE_ART_FACE, CHARACTERS, &dormouse, N_("Dormouse"), .is_unique = TRUE},
    {GHOST(0), CHARACTERS, &aggressor, N_("Aggressor"), .is_unique = TRUE},
    {GHOST(1), CHARACTERS, &interceptor, N_("Interceptor"), .is_unique = TRUE},
    {GHOST(2), CHARACTERS, &loiterer, N_("Loiterer"), .is_unique = TRUE},
    {GHOST(3), CHARACTERS, &roamer, N_("Roamer"), .is_unique = TRUE},
    {0},
};
