#include "picture.h"

#include "draw/painter.h"
#include "session/settings.h"
#include "session/signals.h"

typedef struct {
    const Game *game;
    SpriteId sprite_id;
} Subject;

static void draw(GtkDrawingArea *area, cairo_t *cr, int width, int height, gpointer data)
{
    const Subject *subject = data;

    paint_sprite(cr, subject->game, subject->sprite_id, kb_chosen_ink(), 0, 0, MIN(width, height));
}

GtkWidget *kb_picture_new(const Game *game, SpriteId sprite_id, int size)
{
    GtkWidget *picture =
        g_object_new(GTK_TYPE_DRAWING_AREA, "content-width", size, "content-height", size, "halign",
                     GTK_ALIGN_CENTER, "valign", GTK_ALIGN_CENTER, "accessible-role",
                     GTK_ACCESSIBLE_ROLE_PRESENTATION, NULL);

    kb_connect(kb_settings(), "changed::black-and-white", gtk_widget_queue_draw, picture);
    kb_picture_set(picture, game, sprite_id);
    return picture;
}

void kb_picture_set(GtkWidget *picture, const Game *game, SpriteId sprite_id)
{
    Subject subject = {game, sprite_id};

    gtk_drawing_area_set_draw_func(GTK_DRAWING_AREA(picture), draw,
                                   g_memdup2(&subject, sizeof subject), g_free);
}
