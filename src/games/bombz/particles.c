#include "particles.h"

#include <math.h>

#include "art.h"

#define PARTICLES_PER_RANK 4

/* Distances are in squares, over a whole life. */
typedef struct {
    BombzPicture picture;
    int rank;
    int life; /* in ticks */
    float reach;
    float fall;
} Spray;

/* From back to front. */
static const Spray sprays[] = {
    {BOMBZ_ART_SMOKE, 2, BOMBZ_BURST_TICKS, 1.2F, -0.7F},
    {BOMBZ_ART_SHARD, 3, BOMBZ_BURST_TICKS * 5 / 6, 2.6F, 1.1F},
    {BOMBZ_ART_SPARK, 1, BOMBZ_BURST_TICKS * 2 / 3, 3.2F, 0.4F},
};

/* From 0 to 1. */
static float scatter_fraction(unsigned seed)
{
    return (float)(bombz_scatter(seed) % 256) / 256;
}

/* Each has its own share of the circle. They start fast, and the air slows them. */
static void add_spray(Scene *scene, const Spray *spray, BombzSquare square, int age)
{
    float time = (float)age / (float)spray->life;
    SpriteId sprite_id =
        bombz_sprite(spray->picture, 0, age * BOMBZ_ART_PARTICLE_FRAMES / spray->life);
    Point from = bombz_point(square);

    for (int i = 0; i < PARTICLES_PER_RANK; i++) {
        unsigned seed = (square * SCENE_PARTICLE_RANKS + spray->rank) * PARTICLES_PER_RANK + i;
        float angle = ((float)i + scatter_fraction(seed)) * 2 * (float)G_PI / PARTICLES_PER_RANK;
        float distance = spray->reach * (1 + scatter_fraction(~seed)) / 2 * time * (2 - time);

        scene_add_particle(scene, spray->rank, sprite_id, (float)from.x + cosf(angle) * distance,
                           (float)from.y + sinf(angle) * distance + spray->fall * time * time);
    }
}

void bombz_add_particles(Scene *scene, const BombzState *state)
{
    for (const Spray *spray = sprays; spray < sprays + G_N_ELEMENTS(sprays); spray++) {
        for (int i = 0; i < BOMBZ_MAX_BURSTS; i++) {
            BombzBurst burst = state->bursts[i];
            int age = BOMBZ_BURST_TICKS - (burst.ends - (int)state->tick);

            if (age < spray->life)
                add_spray(scene, spray, burst.square, age);
        }
    }
}
