#include "square-picker.h"

#include <glib/gi18n.h>

#include "app/widgets/board.h"
#include "core/model/game-layers.h"
#include "session/signals.h"

#define WIDTH 400
#define GAP 6 /* in squares */

struct _KbSquarePicker {
    GtkBox parent;
    KbBoard *board;
    GtkLabel *caption;
    const Game *game;
    Level *level;
    Point square;
};

static guint picked_signal;

G_DEFINE_FINAL_TYPE(KbSquarePicker, kb_square_picker, GTK_TYPE_BOX)

/* Lines lead to the square, which alone may be too small to see, and leave it in view. */
static void show(KbSquarePicker *self)
{
    Point at = self->square;
    int right = at.x + 1 + GAP;
    const GameLayers *layers = self->game->layers;
    Scene *scene =
        layers ? layers->show(self->level, 0) : self->game->view->show_level(self->level);
    g_autofree char *caption =
        g_strdup_printf(_("(%d,%d): click the picture to change it"), at.x, at.y);

    scene_add_mark(scene, MARK_CURSOR, (Area){at.x, at.y, 1, scene->height - at.y}, 0);
    scene_add_mark(scene, MARK_CURSOR, (Area){0, at.y, at.x - GAP, 1}, 0);
    scene_add_mark(scene, MARK_CURSOR, (Area){right, at.y, scene->width - right, 1}, 0);
    kb_board_fix_square_size(self->board, WIDTH / scene->width);
    kb_board_show(self->board, self->game, scene, 0);
    gtk_label_set_text(self->caption, caption);
}

void kb_square_picker_show(KbSquarePicker *self, const Game *game, const Level *level, Point square)
{
    g_clear_pointer(&self->level, level_unref);
    self->game = game;
    self->level = level_ref(level);
    self->square = square;
    show(self);
}

Point kb_square_picker_get_square(KbSquarePicker *self)
{
    return self->square;
}

static void pick(KbSquarePicker *self, Point square)
{
    if (!area_contains(grid_area(self->level->layers[0]), square))
        return;
    self->square = square;
    g_signal_emit(self, picked_signal, 0);
    show(self);
}

static void on_pressed(KbSquarePicker *self, int count, double x, double y, GtkGesture *click)
{
    Point square;

    gtk_gesture_set_state(click, GTK_EVENT_SEQUENCE_CLAIMED); /* or it would drag the alert */
    gtk_widget_grab_focus(GTK_WIDGET(self->board));
    kb_board_square_at(self->board, x, y, &square);
    pick(self, square);
}

static gboolean on_key_pressed(KbSquarePicker *self, guint keyval)
{
    Point step = kb_arrow_direction(keyval);

    if (!step.x && !step.y)
        return GDK_EVENT_PROPAGATE;
    pick(self, (Point){self->square.x + step.x, self->square.y + step.y});
    return GDK_EVENT_STOP;
}

static void finalize(GObject *object)
{
    g_clear_pointer(&KB_SQUARE_PICKER(object)->level, level_unref);
    G_OBJECT_CLASS(kb_square_picker_parent_class)->finalize(object);
}

static void kb_square_picker_class_init(KbSquarePickerClass *class)
{
    G_OBJECT_CLASS(class)->finalize = finalize;
    picked_signal = kb_signal_new(class, "picked");
}

static void kb_square_picker_init(KbSquarePicker *self)
{
    GtkGesture *click = gtk_gesture_click_new();
    GtkEventController *keys = gtk_event_controller_key_new();

    self->board = g_object_new(KB_TYPE_BOARD, "focusable", TRUE, "halign", GTK_ALIGN_START, NULL);
    self->caption = g_object_new(GTK_TYPE_LABEL, "xalign", 0.0, NULL);
    gtk_widget_add_css_class(GTK_WIDGET(self->board), "picker");
    gtk_widget_add_css_class(GTK_WIDGET(self->caption), "caption");
    gtk_accessible_update_property(GTK_ACCESSIBLE(self->board), GTK_ACCESSIBLE_PROPERTY_LABEL,
                                   _("Choose a place"), -1);
    kb_connect(click, "pressed", on_pressed, self);
    kb_connect(keys, "key-pressed", on_key_pressed, self);
    gtk_widget_add_controller(GTK_WIDGET(self->board), GTK_EVENT_CONTROLLER(click));
    gtk_widget_add_controller(GTK_WIDGET(self->board), keys);
    gtk_orientable_set_orientation(GTK_ORIENTABLE(self), GTK_ORIENTATION_VERTICAL);
    gtk_box_append(GTK_BOX(self), GTK_WIDGET(self->board));
    gtk_box_append(GTK_BOX(self), GTK_WIDGET(self->caption));
}
