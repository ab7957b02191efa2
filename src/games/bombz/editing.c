#include "editing.h"

#include <glib/gi18n.h>

#include "art.h"
#include "burning.h"
#include "core/model/game-editing.h"
#include "core/model/game-inspector.h"
#include "core/model/game-properties.h"
#include "faults.h"
#include "rules.h"

/* Anything can go anywhere, and nothing has a direction. */
static Cell admit(Point square, Cell present, Cell drawn)
{
    return drawn;
}

static Cell transform(Cell cell, Transform how)
{
    return cell;
}

/* Any other fuse is put out, so that this is the one bomb's work alone. */
static void forecast_chain(const Level *level, BombzSquare bomb, BombzDanger *dangers)
{
    BombzState state;

    bombz_start(&state, level, BOMBZ_MEDIUM);
    for (BombzSquare square = 0; square < BOMBZ_SQUARES; square++) {
        if (bombz_is_lit(state.board[square]))
            state.board[square] = BOMBZ_BOMB;
    }
    bombz_light(&state, bomb);
    bombz_forecast(&state, dangers);
}

static void annotate(const Level *level, Point pointed, Scene *scene)
{
    const Cell *cells = level->layers[0]->cells;
    BombzSquare bomb = bombz_square(pointed.x, pointed.y);
    BombzDanger dangers[BOMBZ_SQUARES];

    if (bomb == BOMBZ_NOWHERE || !bombz_is_bomb(bombz_thing_from_character(cells[bomb])))
        return;
    forecast_chain(level, bomb, dangers);
    for (BombzSquare square = 0; square < BOMBZ_SQUARES; square++) {
        Point at = bombz_point(square);
        gboolean is_ground = cells[square] == ' ' || cells[square] == '.';

        if (dangers[square].until)
            scene_add_sprite(scene, 0, is_ground ? BOMBZ_ART_SCORCHED : BOMBZ_ART_DOOMED,
                             (float)at.x, (float)at.y);
    }
}

/* A bomb is known by its square, so one that is pushed is lost sight of. */
static PieceId piece_at(const State *state, Point point)
{
    BombzSquare square = bombz_square(point.x, point.y);

    return bombz_is_bomb(((const BombzState *)state)->board[square]) ? square + 1 : 0;
}

static gboolean find_piece(const State *state, PieceId piece, Point *square)
{
    *square = bombz_point((BombzSquare)piece - 1);
    return piece_at(state, *square) != 0;
}

static const char *explain_loss(const State *before, const State *after, PieceId piece)
{
    return bombz_is_hot(((const BombzState *)after)->board[piece - 1]) ? _("explodes")
                                                                       : _("pushed");
}

const GameEditing bombz_editing = {
    .template_file = "bombz/template.bombz",
    .admit = admit,
    .transform = transform,
    .find_faults = bombz_find_faults,
};

const GameInspector bombz_inspector = {
    .open_ground = " .",
    .piece_at = piece_at,
    .find_piece = find_piece,
    .explain_loss = explain_loss,
    .annotate = annotate,
};

const GameProperties bombz_properties = {.label = N_("Edit _Time Limit…")};
