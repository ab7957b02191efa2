/* Each test gives the player the benefit of every doubt, so a level that can be won passes. */
#include "faults.h"

#include <glib/gi18n.h>
#include <string.h>

#include "repair.h"

typedef struct {
    guint8 board[BOMBZ_SQUARES];
    gboolean has_bombs;

    /* Where the pusher might get to, and so where he might push a bomb. */
    guint8 is_open[BOMBZ_SQUARES];
    gboolean has_way_out, has_match_in_reach;

    guint8 may_blast[BOMBZ_SQUARES];
} Survey;

static void explore(Survey *survey, BombzSquare square)
{
    if (square == BOMBZ_NOWHERE) {
        survey->has_way_out = TRUE;
        return;
    }

    BombzThing thing = survey->board[square];

    if (survey->is_open[square] || thing == BOMBZ_METAL ||
        (thing == BOMBZ_FENCE && !survey->has_bombs))
        return;
    survey->is_open[square] = TRUE;
    survey->has_match_in_reach |= thing == BOMBZ_MATCH;
    for (BombzHeading heading = 0; heading < BOMBZ_HEADINGS; heading++)
        explore(survey, bombz_beside(square, heading));
}

static void spread_blast(Survey *survey, BombzSquare square)
{
    if (square == BOMBZ_NOWHERE || survey->may_blast[square] ||
        !(survey->is_open[square] || bombz_is_bomb(survey->board[square])))
        return;

    Point at = bombz_point(square);

    survey->may_blast[square] = TRUE;
    for (int dy = -1; dy <= 1; dy++) {
        for (int dx = -1; dx <= 1; dx++)
            spread_blast(survey, bombz_square(at.x + dx, at.y + dy));
    }
}

/* Returns whether anything can go off at all. */
static gboolean start_blasts(Survey *survey)
{
    gboolean has_started = FALSE;

    for (BombzSquare square = 0; square < BOMBZ_SQUARES; square++) {
        BombzThing thing = survey->board[square];

        if (bombz_is_lit(thing) ||
            (thing == BOMBZ_BOMB && survey->is_open[square] && survey->has_match_in_reach)) {
            spread_blast(survey, square);
            has_started = TRUE;
        }
    }
    return has_started;
}

static void check_bombs(Survey *survey, Problems *problems)
{
    if (!start_blasts(survey) && !survey->has_match_in_reach) {
        problems_warn(problems, 0, "%s",
                      memchr(survey->board, BOMBZ_MATCH, BOMBZ_SQUARES)
                          ? _("there are bombs, but every match is sealed in by metal")
                          : _("there are bombs, but no match to light them with"));
        return;
    }
    for (BombzSquare square = 0; square < BOMBZ_SQUARES; square++) {
        if (survey->board[square] == BOMBZ_BOMB && !survey->may_blast[square])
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
    Survey survey = {0};
    BombzSquare start = bombz_repair_board(level, survey.board, problems);

    check_starts(level, start, problems);
    for (BombzSquare square = 0; square < BOMBZ_SQUARES; square++)
        survey.has_bombs |= bombz_is_bomb(survey.board[square]);
    explore(&survey, start);
    if (!survey.has_way_out)
        problems_mark(problems, bombz_area(start), _("there is no way off the board"));
    if (survey.has_bombs)
        check_bombs(&survey, problems);
}
