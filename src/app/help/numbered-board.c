#include "numbered-board.h"

#include "app/widgets/board.h"

enum {
    MOST_WIDTH = 540,
    RULER_SIZE = 16,
    LEAST_NUMBER_GAP = 15,
};

struct _KbNumberedBoard {
    GtkBox parent;
    KbBoard *board;
    int height;
    int square; /* its size */
};

G_DEFINE_FINAL_TYPE(KbNumberedBoard, kb_numbered_board, GTK_TYPE_BOX)

void kb_numbered_board_show(KbNumberedBoard *self, const Game *game, Scene *scene,
                            gint64 glide_time)
{
    int square = MAX(1, MIN(MOST_WIDTH / scene->width, self->height / scene->height));

    if (square != self->square)
        kb_board_fix_square_size(self->board, square);
    self->square = square;
    kb_board_show(self->board, game, scene, glide_time);
}

static void append_number(GtkSnapshot *snapshot, GtkWidget *widget, int number, int x, int y)
{
    g_autofree char *text = g_strdup_printf("%d", number);
    g_autoptr(PangoLayout) layout = gtk_widget_create_pango_layout(widget, text);
    int width = 0;
    int height = 0;

    pango_layout_get_pixel_size(layout, &width, &height);
    x -= width / 2;
    y -= height / 2;
    gtk_snapshot_render_layout(snapshot, gtk_widget_get_style_context(widget), x, y, layout);
}

static void snapshot(GtkWidget *widget, GtkSnapshot *snapshot)
{
    KbNumberedBoard *self = KB_NUMBERED_BOARD(widget);
    const Scene *scene = kb_board_get_scene(self->board);

    if (!scene)
        return;

    int every = (LEAST_NUMBER_GAP + self->square - 1) / self->square;

    GTK_WIDGET_CLASS(kb_numbered_board_parent_class)->snapshot(widget, snapshot);
    for (int i = 0; i < MAX(scene->width, scene->height); i += every) {
        int middle = RULER_SIZE + i * self->square + self->square / 2;

        if (i < scene->width)
            append_number(snapshot, widget, i, middle, RULER_SIZE / 2);
        if (i < scene->height)
            append_number(snapshot, widget, i, RULER_SIZE / 2, middle);
    }
}

KbNumberedBoard *kb_numbered_board_new(int height)
{
    KbNumberedBoard *self = g_object_new(KB_TYPE_NUMBERED_BOARD, NULL);

    self->height = height;
    return self;
}

static void kb_numbered_board_class_init(KbNumberedBoardClass *class)
{
    GTK_WIDGET_CLASS(class)->snapshot = snapshot;
    gtk_widget_class_set_css_name(GTK_WIDGET_CLASS(class), "numberedboard");
}

static void kb_numbered_board_init(KbNumberedBoard *self)
{
    self->board = g_object_new(KB_TYPE_BOARD, "can-focus", FALSE, "can-target", FALSE,
                               "margin-start", RULER_SIZE, "margin-top", RULER_SIZE,
                               "accessible-role", GTK_ACCESSIBLE_ROLE_PRESENTATION, NULL);
    gtk_box_append(GTK_BOX(self), GTK_WIDGET(self->board));
}
