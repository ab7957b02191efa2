#include "scene.h"

#include <string.h>

Scene *scene_new(int width, int height)
{
    Scene *scene = g_new0(Scene, 1);

    scene->width = width;
    scene->height = height;
    scene->backdrop = g_new0(Look, (gsize)width * height);
    scene->sprites = g_array_new(FALSE, FALSE, sizeof(Sprite));
    return scene;
}

void scene_free(Scene *scene)
{
    g_free(scene->backdrop);
    g_array_unref(scene->sprites);
    g_free(scene);
}

void scene_add_sprite(Scene *scene, guint32 id, Look look, float x, float y)
{
    Sprite sprite = {id, look, x, y};

    g_array_append_val(scene->sprites, sprite);
}

void scene_add_gauge(Scene *scene, const char *label, Look icon, int value)
{
    g_return_if_fail(scene->gauge_count < SCENE_MAX_GAUGES);
    scene->gauges[scene->gauge_count++] = (Gauge){label, icon, value};
}

gboolean scene_same_sprites(const Scene *a, const Scene *b)
{
    gsize size = a->sprites->len * sizeof(Sprite);

    return a->sprites->len == b->sprites->len &&
           (size == 0 || memcmp(a->sprites->data, b->sprites->data, size) == 0);
}
