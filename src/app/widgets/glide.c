#include "glide.h"

#include <math.h>

/* In squares. Anything that went further was carried off, and did not travel. */
#define LONGEST_GLIDE 3.0F

/* The first frame already shows movement, so that a press is seen at once. */
#define HEAD_START (12 * G_TIME_SPAN_MILLISECOND)

static GHashTable *index_by_id(const Scene *scene)
{
    GHashTable *indices = g_hash_table_new(NULL, NULL);

    for (guint i = 0; i < scene->sprites->len; i++) {
        guint32 id = g_array_index(scene->sprites, Sprite, i).track;

        if (id)
            g_hash_table_insert(indices, GUINT_TO_POINTER(id), GUINT_TO_POINTER(i + 1));
    }
    return indices;
}

gboolean kb_glide_start(KbGlide *glide, const Scene *from, const Scene *to, gint64 duration)
{
    g_autoptr(GHashTable) indices = index_by_id(from);
    g_autofree Sprite *starts = g_memdup2(to->sprites->data, to->sprites->len * sizeof(Sprite));
    gint64 now = g_get_monotonic_time();
    guint count = 0;

    for (guint i = 0; i < to->sprites->len; i++) {
        guint found =
            GPOINTER_TO_UINT(g_hash_table_lookup(indices, GUINT_TO_POINTER(starts[i].track)));

        /* From where it is seen to be, since a tick that runs early cuts the last glide short. */
        Sprite seen = found ? kb_glide_place(glide, from, found - 1) : starts[i];
        float distance = MAX(fabsf(seen.x - starts[i].x), fabsf(seen.y - starts[i].y));

        if (distance > 0 && distance <= LONGEST_GLIDE) {
            starts[i] = seen;
            count++;
        }
    }
    kb_glide_stop(glide);
    if (count)
        *glide =
            (KbGlide){g_steal_pointer(&starts), now - HEAD_START, duration + HEAD_START, 0, count};
    return count > 0;
}

void kb_glide_stop(KbGlide *glide)
{
    g_clear_pointer(&glide->starts, g_free);
    glide->count = 0;
}

gboolean kb_glide_advance(KbGlide *glide, gint64 now)
{
    if (now >= glide->start_time + glide->duration)
        kb_glide_stop(glide);
    else
        glide->progress = (float)(now - glide->start_time) / (float)glide->duration;
    return glide->starts != NULL;
}

Sprite kb_glide_place(const KbGlide *glide, const Scene *scene, guint index)
{
    Sprite sprite = g_array_index(scene->sprites, Sprite, index);

    if (glide->starts) {
        sprite.x += (glide->starts[index].x - sprite.x) * (1 - glide->progress);
        sprite.y += (glide->starts[index].y - sprite.y) * (1 - glide->progress);
    }
    return sprite;
}
