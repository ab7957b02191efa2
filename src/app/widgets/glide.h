/* Where a scene's sprites are on the screen, on their way from where the last scene had them. */
#pragma once

#include "core/model/scene.h"

typedef struct {
    Sprite *starts; /* one for each sprite of the scene; NULL when nothing is gliding */
    gint64 start_time, duration;
    float progress;
    guint count; /* of the sprites that have somewhere to go */
} KbGlide;

/* Returns whether any sprite has somewhere to go. */
gboolean kb_glide_start(KbGlide *glide, const Scene *from, const Scene *to, gint64 duration);
void kb_glide_stop(KbGlide *glide);

/* Returns whether there is further to go. */
gboolean kb_glide_advance(KbGlide *glide, gint64 now);

Sprite kb_glide_place(const KbGlide *glide, const Scene *scene, guint index);
