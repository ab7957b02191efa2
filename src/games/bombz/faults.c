/* Each test overestimates what the player can do, so a level that can be won always passes. */
#include "faults.h"

#include <glib/gi18n.h>
#include <string.h>

#include "repair.h"

typedef struct {
    guint8 board[BOMBZ_SQUARES];
    gboolean has_bombs;

    /* Where the player might get to, and so where a bomb might be pushed. */
    guint8 is_open[BOMBZ_SQUARES];
    gboolean has_way_out, has_match_in_reach;

    guint8 may_blast[BOMBZ_SQUARES];
} Reachability;

static void explore(Reachability *reach, BombzSquare square)
{
    if (square == BOMBZ_NOWHERE) {
        reach->has_way_out = TRUE;
        return;
    }

    BombzThing thing = reach->board[square];

    if (reach->is_open[square] || thing == BOMBZ_METAL ||
        (thing == BOMBZ_FENCE && !reach->has_bombs))
        return;
    reach->is_open[square] = TRUE;
    reach->has_match_in_reach |= thing == BOMBZ_MATCH;
    for (BombzHeading heading = 0; heading < BOMBZ_HEADINGS; heading++)
        explore(reach, bombz_beside(square, heading));
}

static void spread_blast(Reachability *reach, BombzSquare square)
{
    if (square == BOMBZ_NOWHERE || reach->may_blast[square] ||
        !(reach->is_open[square] || bombz_is_bomb(reach->board[square])))
        return;

    Point at = bombz_point(square);

    reach->may_blast[square] = TRUE;
    for (int dy = -1; dy <= 1; dy++) {
        for (int dx = -1; dx <= 1; dx++)
            spread_blast(reach, bombz_square(at.x + dx, at.y + dy));
    }
}

/* Returns whether anything can go off at all. */
static gboolean start_blasts(Reachability *reach)
{
    gboolean has_started = FALSE;

    for (BombzSquare square = 0; square < BOMBZ_SQUARES; square++) {
        BombzThing thing = reach->board[square];

        if (bombz_is_lit(thing) ||
            (thing == BOMBZ_BOMB && reach->is_open[square] && reach->has_match_in_reach)) {
            spread_blast(reach, square);
            has_started = TRUE;
        }
    }
    return has_started;
}

static void check_bombs(Reachability *reach, Problems *problems)
{
    if (!start_blasts(reach) && !reach->has_match_in_reach) {
        problems_warn(problems, 0, "%s",
                      memchr(reach->board, BOMBZ_MATCH, BOMBZ_SQUARES)
                          ? _("there are bombs, but every match is sealed in by metal")
                          : _("there are bombs, but no match to light them with"));
        return;
    }
    for (BombzSquare square = 0; square < BOMBZ_SQUARES; square++) {
        if (reach->board[square] == BOMBZ_BOMB && !reach->may_blast[square])
            problems_mark(problems, bombz_area(square), _("no blast can reach the bomb at (%d,%d)"),
                          bombz_point(square).x, bombz_point(square).y);
    }
}

static void check_starts(const Level *level, BombzSquare start, Problems *problems)
{
    for (BombzSquare square = 0; square < start; square++) {
        if (level->layers[0]->cells[square] == BOMBZ_START)
            problems_mark(problems, bombz_area(square),
                          _("there are several starts; the last counts, and this one is left out"));
    }
}

void bombz_find_faults(const Level *level, Problems *problems)
{
    Reachability reach = {0};
    BombzSquare start = bombz_repair_board(level, reach.board, problems);

    check_starts(level, start, problems);
    for (BombzSquare square = 0; square < BOMBZ_SQUARES; square++)
        reach.has_bombs |= bombz_is_bomb(reach.board[square]);
    explore(&reach, start);
    if (!reach.has_way_out)
        problems_mark(problems, bombz_area(start), _("there is no way off the board"));
    if (reach.has_bombs)
        check_bombs(&reach, problems);
}
