#include "board-copy.h"

#include "draw/painter.h"
#include "image-node.h"
#include "session/settings.h"

/* In pixels. A larger picture would hold the window up. */
#define LONGEST_SIDE 2048

static GdkTexture *paint_area(const Game *game, const Scene *scene, Area area)
{
    int largest = MAX(LONGEST_SIDE / MAX(scene->width, scene->height), 1);
    int square = MIN(g_settings_get_int(kb_settings(), "map-square"), largest);
    g_autoptr(Tiles) tiles = tiles_new(game, INK_COLOUR, square);
    g_autoptr(cairo_surface_t) whole = tiles_paint_scene(tiles, scene);

    if (area.width <= 0 || area.height <= 0)
        return kb_texture_from_image(whole);

    g_autoptr(cairo_surface_t) part =
        cairo_image_surface_create(CAIRO_FORMAT_ARGB32, area.width * square, area.height * square);
    g_autoptr(cairo_t) cr = cairo_create(part);

    cairo_set_source_surface(cr, whole, -area.x * square, -area.y * square);
    cairo_paint(cr);
    return kb_texture_from_image(part);
}

void kb_copy_board(GtkWidget *widget, const Game *game, const Scene *scene, Area area,
                   const char *text)
{
    g_autoptr(GdkTexture) texture = paint_area(game, scene, area);
    GdkContentProvider *forms[2];
    gsize count = 0;

    if (text)
        forms[count++] = gdk_content_provider_new_typed(G_TYPE_STRING, text);
    forms[count++] = gdk_content_provider_new_typed(GDK_TYPE_TEXTURE, texture);

    g_autoptr(GdkContentProvider) content = gdk_content_provider_new_union(forms, count);

    gdk_clipboard_set_content(gtk_widget_get_clipboard(widget), content);
}
