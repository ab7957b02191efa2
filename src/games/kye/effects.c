#include "effects.h"

#include <math.h>

#include "art.h"
#include "state.h"

enum {
    SPARKLE_MILLISECONDS = 360,
    GLINTS = 5,
};

/* How far the glints are from the diamond's square, in squares. */
#define NEAREST 0.4F
#define FURTHEST 1.15F

static void find(const State *game_state, Events events, GArray *effects)
{
    const KyeState *state = (const KyeState *)game_state;

    if (!(events & KYE_EVENT_DIAMOND))
        return;

    /* If he was hurt as he took it, he is no longer there. */
    KyeSquare square =
        events & KYE_EVENT_HURT && state->lives > 0 ? state->hurt.square : state->kye;
    Effect sparkle = {.square = {kye_x(square), kye_y(square)},
                      .milliseconds = SPARKLE_MILLISECONDS};

    g_array_append_val(effects, sparkle);
}

/* The glints fly out, slowing and shrinking. The square sets their angle, so that neighbouring
 * sparkles differ. */
static void show(const Effect *effect, float progress, Scene *scene)
{
    float distance = FURTHEST - (FURTHEST - NEAREST) * (1 - progress) * (1 - progress);
    SpriteId glint = kye_sprite(KYE_ART_GLINT, (unsigned)(progress * KYE_ART_FRAMES));

    for (int i = 0; i < GLINTS; i++) {
        float angle = (float)(2 * G_PI * i / GLINTS + effect->square.x + 2 * effect->square.y);

        scene_add_sprite(scene, 0, glint, (float)effect->square.x + distance * cosf(angle),
                         (float)effect->square.y + distance * sinf(angle));
    }
}

const GameEffects kye_effects = {.find = find, .show = show};
