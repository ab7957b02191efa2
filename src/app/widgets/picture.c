#include "picture.h"

#include "app/settings.h"
#include "app/signals.h"
#include "draw/painter.h"

typedef struct {
    const Game *game;
    Look look;
} Subject;

static void draw(GtkDrawingArea *area, cairo_t *cr, int width, int height, gpointer data)
{
    const Subject *subject = data;

    paint_look(cr, subject->game, subject->look, kb_chosen_ink(), 0, 0, MIN(width, height));
}

GtkWidget *kb_picture_new(const Game *game, Look look, int size)
{
    GtkWidget *picture =
        g_object_new(GTK_TYPE_DRAWING_AREA, "content-width", size, "content-height", size, "halign",
                     GTK_ALIGN_CENTER, "valign", GTK_ALIGN_CENTER, "accessible-role",
                     GTK_ACCESSIBLE_ROLE_PRESENTATION, NULL);

    kb_connect(kb_settings(), "changed::black-and-white", gtk_widget_queue_draw, picture);
    kb_picture_set(picture, game, look);
    return picture;
}

void kb_picture_set(GtkWidget *picture, const Game *game, Look look)
{
    Subject subject = {game, look};

    gtk_drawing_area_set_draw_func(GTK_DRAWING_AREA(picture), draw,
                                   g_memdup2(&subject, sizeof subject), g_free);
}
