#include "view.h"

#include <glib/gi18n.h>

#include "art.h"
#include "state.h"

/* Pieces have the ids below this. Each life has its own, so that Kye does not glide to rebirth. */
#define FIRST_KYE_ID (G_MAXUINT16 + 1)

#define TICKS_PER_EFFECT_FRAME 2

static Scene *new_scene(KyeTheme theme)
{
    Scene *scene = scene_new(KYE_WIDTH, KYE_HEIGHT);

    scene->floor = kye_themed(SPRITE_FLOOR, theme);
    return scene;
}

static SpriteId wall_sprite(const guint8 *board, KyeSquare square, KyeTheme theme)
{
    return kye_themed(kye_wall_sprite(board, kye_x(square), kye_y(square)), theme);
}

static SpriteId backdrop_sprite(const KyeState *state, KyeSquare square)
{
    KyeThing thing = state->board[square];

    if (kye_is(thing, KYE_KIND_WALL))
        return wall_sprite(state->board, square, state->theme);
    return thing == KYE_PLAYER || kye_is(thing, KYE_KINDS_PIECE) ? SPRITE_FLOOR
                                                                 : kye_sprite(thing, 0);
}

static void add_sprite(Scene *scene, guint32 id, SpriteId sprite_id, KyeSquare square)
{
    scene_add_sprite(scene, id, sprite_id, (float)kye_x(square), (float)kye_y(square));
}

static void show_pieces(Scene *scene, const KyeState *state)
{
    for (int position = 0; position < state->piece_count; position++) {
        KyePiece piece = state->pieces[position];
        KyeThing thing = state->board[piece.square];
        unsigned frame =
            kye_is(thing, KYE_KIND_BEAST) ? state->counters[position] % KYE_ART_FRAMES : 0;

        if (piece.square != KYE_NOWHERE)
            add_sprite(scene, piece.id, kye_sprite(thing, frame), piece.square);
    }
}

static SpriteId player_sprite(const KyeState *state)
{
    if (state->outcome == OUTCOME_PLAYING)
        return kye_sprite(KYE_PLAYER, state->gaze);
    return kye_sprite(state->outcome == OUTCOME_WON ? KYE_ART_TRIUMPHANT : KYE_ART_FALLEN, 0);
}

static void show_player(Scene *scene, const KyeState *state)
{
    unsigned frame = (state->tick - state->hurt.tick) / TICKS_PER_EFFECT_FRAME;
    gboolean was_just_hurt = state->hurt.square != KYE_NOWHERE && frame < KYE_ART_FRAMES &&
                             state->outcome == OUTCOME_PLAYING;
    guint32 id = FIRST_KYE_ID + MAX(state->lives, 1);

    if (was_just_hurt)
        add_sprite(scene, 0, kye_sprite(KYE_ART_HURT, frame), state->hurt.square);
    add_sprite(scene, id, player_sprite(state), state->kye);
    if (was_just_hurt)
        add_sprite(scene, id + KYE_LIVES, kye_sprite(KYE_ART_REBORN, frame), state->kye);
}

static Scene *show_state(const State *game_state)
{
    const KyeState *state = (const KyeState *)game_state;
    Scene *scene = new_scene(state->theme);

    for (KyeSquare square = 0; square < KYE_SQUARES; square++)
        scene->backdrop[square] = backdrop_sprite(state, square);
    scene->backdrop[state->kye] = kye_sprite(state->underfoot, 0);
    show_pieces(scene, state);
    show_player(scene, state);
    scene_add_gauge(scene, (Gauge){_("Lives"), kye_sprite(KYE_PLAYER, 0), state->lives});
    scene_add_gauge(scene,
                    (Gauge){_("Diamonds left"), kye_sprite(KYE_DIAMOND, 0), state->diamonds});
    return scene;
}

static Scene *show_level(const Level *level)
{
    const Cell *cells = level->layers[0]->cells;
    Scene *scene = new_scene(level->theme);
    guint8 board[KYE_SQUARES];
    int diamonds = 0;

    for (KyeSquare square = 0; square < KYE_SQUARES; square++)
        board[square] = kye_thing_from_character(cells[square], kye_x(square));
    for (KyeSquare square = 0; square < KYE_SQUARES; square++) {
        diamonds += board[square] == KYE_DIAMOND;
        if (kye_is(board[square], KYE_KIND_WALL))
            scene->backdrop[square] = wall_sprite(board, square, level->theme);
        else
            scene->backdrop[square] = kye_sprite(
                kye_is_known_character(cells[square]) ? board[square] : KYE_ART_UNKNOWN, 0);
    }
    scene_add_gauge(scene, (Gauge){_("Diamonds"), kye_sprite(KYE_DIAMOND, 0), diamonds});
    return scene;
}

static void print_state(const State *game_state, GString *out)
{
    const KyeState *state = (const KyeState *)game_state;

    for (KyeSquare square = 0; square < KYE_SQUARES; square++) {
        g_string_append_c(out, kye_things[state->board[square]].character);
        if (kye_x(square) == KYE_WIDTH - 1)
            g_string_append_c(out, '\n');
    }
    g_string_append_printf(out, "tick=%u state=%s lives=%d\n", state->tick,
                           outcome_to_string(state->outcome), state->lives);
}

static Cell cell_at(const State *state, Point square)
{
    return kye_things[((const KyeState *)state)->board[kye_square(square.x, square.y)]].character;
}

static const char *explain_end(const State *game_state)
{
    const KyeState *state = (const KyeState *)game_state;

    if (state->outcome != OUTCOME_LOST)
        return NULL;
    return state->diamonds == 1 ? _("That was Kye’s last life, with one diamond to go!")
                                : _("Kye is out of lives, but he would love another go.");
}

const GameView kye_view = {
    .show_state = show_state,
    .show_level = show_level,
    .paint = kye_paint,
    .print_state = print_state,
    .cell_at = cell_at,
    .explain_end = explain_end,
    .pointer_sprite = KYE_ART_GHOST,
    .won_sprite = KYE_ART_TRIUMPHANT,
    .lost_sprite = KYE_ART_FALLEN,
};
