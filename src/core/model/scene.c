#include "scene.h"

#include <string.h>

Scene *scene_new(int width, int height)
{
    Scene *scene = g_new0(Scene, 1);

    scene->width = width;
    scene->height = height;
    scene->backdrop = g_new0(SpriteId, (gsize)width * height);
    scene->sprites = g_array_new(FALSE, FALSE, sizeof(Sprite));
    scene->marks = g_array_new(FALSE, FALSE, sizeof(Mark));
    return scene;
}

Scene *scene_new_with_margin(const Scene *inner, int margin)
{
    Scene *scene = scene_new(inner->width + 2 * margin, inner->height + 2 * margin);

    scene->floor = inner->floor;
    for (int y = 0; y < inner->height; y++) {
        for (int x = 0; x < inner->width; x++)
            scene->backdrop[(y + margin) * scene->width + x + margin] =
                inner->backdrop[y * inner->width + x];
    }
    for (guint i = 0; i < inner->sprites->len; i++) {
        Sprite sprite = g_array_index(inner->sprites, Sprite, i);

        sprite.x += (float)margin;
        sprite.y += (float)margin;
        if (area_contains((Area){0, 0, scene->width, scene->height},
                          (Point){(int)sprite.x, (int)sprite.y}))
            g_array_append_val(scene->sprites, sprite);
    }
    return scene;
}

void scene_free(Scene *scene)
{
    g_free(scene->backdrop);
    g_array_unref(scene->sprites);
    g_array_unref(scene->marks);
    g_free(scene->prompt);
    g_free(scene->message);
    g_strfreev(scene->replies);
    g_free(scene);
}

void scene_add_sprite(Scene *scene, guint32 track, SpriteId sprite_id, float x, float y)
{
    Sprite sprite = {track, sprite_id, x, y, 1};

    g_array_append_val(scene->sprites, sprite);
}

void scene_add_large_sprite(Scene *scene, int span, SpriteId sprite_id, float x, float y)
{
    Sprite sprite = {0, sprite_id, x, y, span};

    g_return_if_fail(span <= SCENE_LARGEST_SPAN);
    g_array_append_val(scene->sprites, sprite);
}

void scene_add_particle(Scene *scene, int rank, SpriteId sprite_id, float x, float y)
{
    Sprite sprite = {0, sprite_id, x, y, 1, rank};

    g_array_append_val(scene->sprites, sprite);
}

void scene_drop_particles_above(Scene *scene, int rank)
{
    Sprite *sprites = (Sprite *)scene->sprites->data;
    guint kept = 0;

    for (guint i = 0; i < scene->sprites->len; i++) {
        if (sprites[i].particle_rank <= rank)
            sprites[kept++] = sprites[i];
    }
    g_array_set_size(scene->sprites, kept);
}

void scene_add_mark(Scene *scene, MarkStyle style, Area area, SpriteId sprite_id)
{
    Mark mark = {style, area, sprite_id};

    if (!area_is_empty(area))
        g_array_append_val(scene->marks, mark);
}

void scene_add_gauge(Scene *scene, Gauge gauge)
{
    g_return_if_fail(scene->gauge_count < SCENE_MAX_GAUGES);
    scene->gauges[scene->gauge_count++] = gauge;
}

static gboolean same_elements(GArray *a, GArray *b)
{
    gsize size = (gsize)a->len * g_array_get_element_size(a);

    return a->len == b->len && (size == 0 || memcmp(a->data, b->data, size) == 0);
}

gboolean scene_same_sprites(const Scene *a, const Scene *b)
{
    return same_elements(a->sprites, b->sprites);
}

gboolean scene_same_marks(const Scene *a, const Scene *b)
{
    return same_elements(a->marks, b->marks);
}
