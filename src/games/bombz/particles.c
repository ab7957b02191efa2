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
    int hidden_ticks; /* at first, so as not to dull the flash */
} Emitter;

/* From back to front. */
static const Emitter emitters[] = {
    {BOMBZ_ART_SMOKE, 2, BOMBZ_BURST_TICKS, 1.2F, -0.7F, BOMBZ_FIRE_LIFE},
    {BOMBZ_ART_SHARD, 3, BOMBZ_BURST_TICKS * 5 / 6, 2.6F, 1.1F},
    {BOMBZ_ART_SPARK, 1, BOMBZ_BURST_TICKS * 2 / 3, 3.2F, 0.4F},
};

/* From 0 to 1. */
static float hash_fraction(unsigned seed)
{
    return (float)(bombz_hash(seed) % 256) / 256;
}

/* Each has its own share of the circle. They start fast, and the air slows them. */
static void add_particles(Scene *scene, const Emitter *emitter, BombzSquare square, int age)
{
    float time = (float)age / (float)emitter->life;
    SpriteId sprite_id =
        bombz_sprite(emitter->picture, 0, age * BOMBZ_ART_PARTICLE_FRAMES / emitter->life);
    Point from = bombz_point(square);

    for (int i = 0; i < PARTICLES_PER_RANK; i++) {
        unsigned seed = (square * SCENE_PARTICLE_RANKS + emitter->rank) * PARTICLES_PER_RANK + i;
        float angle = ((float)i + hash_fraction(seed)) * 2 * (float)G_PI / PARTICLES_PER_RANK;
        float distance = emitter->reach * (1 + hash_fraction(~seed)) / 2 * time * (2 - time);

        scene_add_particle(scene, emitter->rank, sprite_id, (float)from.x + cosf(angle) * distance,
                           (float)from.y + sinf(angle) * distance + emitter->fall * time * time);
    }
}

void bombz_add_particles(Scene *scene, const BombzState *state)
{
    for (const Emitter *emitter = emitters; emitter < emitters + G_N_ELEMENTS(emitters);
         emitter++) {
        for (int i = 0; i < BOMBZ_MAX_BURSTS; i++) {
            BombzBurst burst = state->bursts[i];
            int age = BOMBZ_BURST_TICKS - (burst.ends - (int)state->tick);

            if (age >= emitter->hidden_ticks && age < emitter->life)
                add_particles(scene, emitter, burst.square, age);
        }
    }
}
