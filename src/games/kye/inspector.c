#include "inspector.h"

#include <glib/gi18n.h>

#include "core/model/game-inspector.h"
#include "rules.h"

static PieceId id_on(const KyeState *state, KyeSquare square)
{
    return kye_is(state->board[square], KYE_KINDS_PIECE)
               ? state->pieces[state->position_at[square]].id
               : 0;
}

static KyeSquare square_of(const KyeState *state, PieceId piece)
{
    for (int position = 0; position < state->piece_count; position++) {
        if (state->pieces[position].id == piece)
            return state->pieces[position].square;
    }
    return KYE_NOWHERE;
}

static PieceId piece_at(const State *state, Point square)
{
    return id_on((const KyeState *)state, kye_square(square.x, square.y));
}

static gboolean find_piece(const State *state, PieceId piece, Point *point)
{
    KyeSquare square = square_of((const KyeState *)state, piece);

    *point = (Point){kye_x(square), kye_y(square)};
    return square != KYE_NOWHERE;
}

static const char *explain_loss(const State *before, const State *after, PieceId piece)
{
    const KyeState *state = (const KyeState *)before;

    return state->board[square_of(state, piece)] == KYE_TIMER_0 ? _("runs out") : _("swallowed");
}

/* Two shooters can face one square. The one that fired has just begun its count again. */
static PieceId find_shot(const State *earlier, const State *later, PieceId piece)
{
    const KyeState *before = (const KyeState *)earlier;
    const KyeState *after = (const KyeState *)later;
    KyeSquare square = after->last_id != before->last_id ? square_of(after, piece) : KYE_NOWHERE;
    KyeThing thing = after->board[square];

    if (!kye_is(thing, KYE_KIND_SHOOTER) || after->counters[after->position_at[square]] != 0)
        return 0;

    PieceId shot = id_on(after, square + kye_steps[kye_heading_of(thing)]);

    return shot && square_of(before, shot) == KYE_NOWHERE ? shot : 0;
}

const GameInspector kye_inspector = {
    .open_ground = " ",
    .piece_at = piece_at,
    .find_piece = find_piece,
    .explain_loss = explain_loss,
    .find_shot = find_shot,
    .probe = 'b',
};
