#include "square-picker.h"

#include <glib/gi18n.h>

#include "app/widgets/board.h"
#include "core/files/level-file.h"
#include "core/model/game-layers.h"
#include "core/model/game-properties.h"
#include "session/signals.h"

enum {
    WIDTH = 400,
    WIDTH_WITH_MARGIN = 420,

    /* In squares. */
    GAP = 6,
    MARGIN = 12, /* round the level, for stops that lie outside it */
    LONG_STEP = 5,
};

struct _KbSquarePicker {
    GtkBox parent;
    KbBoard *board;
    GtkLabel *caption;
    GtkWidget *path_tab, *back_button;
    LevelSet *set;
    Level *level, *blank;
    guint place;
    Property *property;
    int square_field, path_field; /* the second is -1 if it has no path */
    Point cursor;                 /* where the next stop would go */
    guint tick, timer;
};

static guint picked_signal;

G_DEFINE_FINAL_TYPE(KbSquarePicker, kb_square_picker, GTK_TYPE_BOX)

static Point square_of(KbSquarePicker *self)
{
    return property_square(self->property, self->square_field);
}

static int margin_of(KbSquarePicker *self)
{
    return self->path_field < 0 ? 0 : MARGIN;
}

static gboolean draws_path(KbSquarePicker *self)
{
    return self->path_tab && gtk_toggle_button_get_active(GTK_TOGGLE_BUTTON(self->path_tab));
}

/* A square is on the level that the field before it names, which may have yet to be made, or else
 * on this one. */
static const Level *shown_level(KbSquarePicker *self)
{
    int before = self->square_field - 1;
    guint index = 0;

    if (before < 0 || self->property->schema->fields[before].type != PROPERTY_LEVEL)
        return self->level;
    return level_set_find(self->set, self->property->values[before], &index)
               ? level_set_get(self->set, index)
               : self->blank;
}

static Scene *new_scene(KbSquarePicker *self)
{
    const Game *game = self->set->game;

    if (self->path_field < 0)
        return game->layers ? game->layers->show(shown_level(self), 0)
                            : game->view->show_level(shown_level(self));

    g_autoptr(Scene) bare = game->properties->rehearse(self->level, self->place, self->tick);

    return scene_new_with_margin(bare, MARGIN);
}

/* Lines lead to the square, which alone may be too small to see, and leave it in view. */
static void show_board(KbSquarePicker *self)
{
    Scene *scene = new_scene(self);
    Point at = draws_path(self) ? self->cursor : square_of(self);

    at = (Point){at.x + margin_of(self), at.y + margin_of(self)};
    if (draws_path(self)) {
        scene_add_mark(scene, MARK_CURSOR,
                       area_intersection((Area){at.x - 1, at.y - 1, 3, 3},
                                         (Area){0, 0, scene->width, scene->height}),
                       0);
    } else {
        int right = at.x + 1 + GAP;

        scene_add_mark(scene, MARK_CURSOR, (Area){at.x, at.y, 1, scene->height - at.y}, 0);
        scene_add_mark(scene, MARK_CURSOR, (Area){0, at.y, at.x - GAP, 1}, 0);
        scene_add_mark(scene, MARK_CURSOR, (Area){right, at.y, scene->width - right, 1}, 0);
    }
    kb_board_fix_square_size(self->board,
                             (margin_of(self) ? WIDTH_WITH_MARGIN : WIDTH) / scene->width);
    kb_board_show(self->board, self->set->game, scene, 0);
}

static GArray *dup_stops(KbSquarePicker *self)
{
    return property_dup_stops(self->property, self->path_field);
}

static char *new_caption(KbSquarePicker *self)
{
    if (!draws_path(self))
        return g_strdup_printf(_("(%d,%d): click the picture to change it"), square_of(self).x,
                               square_of(self).y);

    g_autoptr(GArray) stops = dup_stops(self);

    return g_strdup_printf(_("Stops: %u. Click or press Space to add one at (%d,%d)."), stops->len,
                           self->cursor.x, self->cursor.y);
}

void kb_square_picker_update(KbSquarePicker *self)
{
    g_autofree char *caption = new_caption(self);

    show_board(self);
    gtk_label_set_text(self->caption, caption);
    gtk_accessible_update_property(GTK_ACCESSIBLE(self->board), GTK_ACCESSIBLE_PROPERTY_DESCRIPTION,
                                   caption, -1);
    if (self->back_button)
        gtk_widget_set_sensitive(self->back_button, *self->property->values[self->path_field]);
}

void kb_square_picker_focus(KbSquarePicker *self)
{
    gtk_widget_grab_focus(GTK_WIDGET(self->board));
}

static void report(KbSquarePicker *self)
{
    self->tick = 0;
    g_signal_emit(self, picked_signal, 0);
    kb_square_picker_update(self);
}

/* The place stays on the level, but a stop may be in the margin. */
static void point_at(KbSquarePicker *self, Point square)
{
    Area area = grid_area(shown_level(self)->layers[0]);
    int margin = draws_path(self) ? MARGIN : 0;

    self->cursor = (Point){CLAMP(square.x, -margin, area.width - 1 + margin),
                           CLAMP(square.y, -margin, area.height - 1 + margin)};
    if (draws_path(self)) {
        kb_square_picker_update(self);
        return;
    }
    property_set_square(self->property, self->square_field, self->cursor);
    report(self);
}

static void add_stop(KbSquarePicker *self)
{
    g_autoptr(GArray) stops = dup_stops(self);
    Point stop = {self->cursor.x - square_of(self).x, self->cursor.y - square_of(self).y};

    if (point_equal(stop, stops->len ? g_array_index(stops, Point, stops->len - 1) : (Point){0}))
        return;
    if ((int)stops->len >= self->property->schema->fields[self->path_field].most) {
        gtk_widget_error_bell(GTK_WIDGET(self));
        return;
    }
    g_array_append_val(stops, stop);
    property_set_stops(self->property, self->path_field, stops);
    report(self);
}

static void remove_stop(KbSquarePicker *self)
{
    g_autoptr(GArray) stops = dup_stops(self);

    if (stops->len == 0)
        return;
    g_array_set_size(stops, stops->len - 1);
    property_set_stops(self->property, self->path_field, stops);
    if (stops->len == 0)
        kb_square_picker_focus(self);
    report(self);
}

static void on_pressed(KbSquarePicker *self, int count, double x, double y, GtkGesture *click)
{
    Point square;

    gtk_gesture_set_state(click, GTK_EVENT_SEQUENCE_CLAIMED); /* or it would drag the alert */
    kb_square_picker_focus(self);
    kb_board_square_at(self->board, x, y, &square);
    point_at(self, (Point){square.x - margin_of(self), square.y - margin_of(self)});
    if (draws_path(self))
        add_stop(self);
}

static gboolean on_key_pressed(KbSquarePicker *self, guint keyval, guint keycode,
                               GdkModifierType held)
{
    Point way = kb_arrow_direction(keyval);
    int step = held & GDK_SHIFT_MASK ? LONG_STEP : 1;

    if (way.x || way.y)
        point_at(self, (Point){self->cursor.x + way.x * step, self->cursor.y + way.y * step});
    else if (draws_path(self) && keyval == GDK_KEY_space)
        add_stop(self);
    else if (draws_path(self) && (keyval == GDK_KEY_BackSpace || keyval == GDK_KEY_Delete))
        remove_stop(self);
    else
        return GDK_EVENT_PROPAGATE;
    return GDK_EVENT_STOP;
}

static void on_tab_changed(KbSquarePicker *self)
{
    self->cursor = square_of(self);
    gtk_accessible_update_property(GTK_ACCESSIBLE(self->board), GTK_ACCESSIBLE_PROPERTY_LABEL,
                                   draws_path(self) ? _("Draw a path") : _("Choose a place"), -1);
    kb_square_picker_update(self);
}

static void add_tabs(KbSquarePicker *self)
{
    const PropertyField *fields = self->property->schema->fields;
    GtkWidget *row = gtk_box_new(GTK_ORIENTATION_HORIZONTAL, 0);
    GtkWidget *place_tab = g_object_new(GTK_TYPE_TOGGLE_BUTTON, "label",
                                        _(fields[self->square_field].label), "active", TRUE, NULL);

    self->path_tab = g_object_new(GTK_TYPE_TOGGLE_BUTTON, "label",
                                  _(fields[self->path_field].label), "group", place_tab, NULL);
    self->back_button =
        g_object_new(GTK_TYPE_BUTTON, "label", _("Remove Last _Stop"), "use-underline", TRUE,
                     "hexpand", TRUE, "halign", GTK_ALIGN_END, "valign", GTK_ALIGN_CENTER, NULL);
    gtk_widget_add_css_class(place_tab, "tool");
    gtk_widget_add_css_class(self->path_tab, "tool");
    gtk_widget_add_css_class(row, "picker-tabs");
    kb_connect(self->path_tab, "toggled", on_tab_changed, self);
    kb_connect(self->back_button, "clicked", remove_stop, self);
    gtk_box_append(GTK_BOX(row), place_tab);
    gtk_box_append(GTK_BOX(row), self->path_tab);
    gtk_box_append(GTK_BOX(row), self->back_button);
    gtk_box_prepend(GTK_BOX(self), row);
}

/* Where the desktop wants no animations, it runs only while the path is being drawn. */
static gboolean rehearse(gpointer data)
{
    KbSquarePicker *self = data;
    gboolean is_animated = FALSE;

    g_object_get(gtk_widget_get_settings(GTK_WIDGET(self)), "gtk-enable-animations", &is_animated,
                 NULL);
    if (draws_path(self) || (is_animated && *self->property->values[self->path_field])) {
        self->tick++;
        show_board(self);
    }
    return G_SOURCE_CONTINUE;
}

static void map(GtkWidget *widget)
{
    KbSquarePicker *self = KB_SQUARE_PICKER(widget);

    GTK_WIDGET_CLASS(kb_square_picker_parent_class)->map(widget);
    if (self->path_field >= 0)
        self->timer =
            g_timeout_add_full(G_PRIORITY_DEFAULT_IDLE, 1000 / self->set->game->ticks_per_second,
                               rehearse, self, NULL);
}

static void unmap(GtkWidget *widget)
{
    g_clear_handle_id(&KB_SQUARE_PICKER(widget)->timer, g_source_remove);
    GTK_WIDGET_CLASS(kb_square_picker_parent_class)->unmap(widget);
}

KbSquarePicker *kb_square_picker_new(const LevelSet *set, Level *level, guint place)
{
    KbSquarePicker *self =
        g_object_new(KB_TYPE_SQUARE_PICKER, "orientation", GTK_ORIENTATION_VERTICAL, "spacing", 4,
                     "hexpand", FALSE, NULL);

    self->set = level_set_ref(set);
    self->level = level_ref(level);
    self->blank = level_new_blank(set->game);
    self->place = place;
    self->property = level_property(level, place);
    self->square_field = property_find_field(self->property, PROPERTY_SQUARE);
    self->path_field = property_find_field(self->property, PROPERTY_PATH);
    if (self->path_field >= 0)
        add_tabs(self);
    on_tab_changed(self);
    return self;
}

static void finalize(GObject *object)
{
    level_unref(KB_SQUARE_PICKER(object)->level);
    level_unref(KB_SQUARE_PICKER(object)->blank);
    level_set_unref(KB_SQUARE_PICKER(object)->set);
    G_OBJECT_CLASS(kb_square_picker_parent_class)->finalize(object);
}

static void kb_square_picker_class_init(KbSquarePickerClass *class)
{
    G_OBJECT_CLASS(class)->finalize = finalize;
    GTK_WIDGET_CLASS(class)->map = map;
    GTK_WIDGET_CLASS(class)->unmap = unmap;
    picked_signal = kb_signal_new(class, "picked");
}

static void kb_square_picker_init(KbSquarePicker *self)
{
    GtkGesture *click = gtk_gesture_click_new();
    GtkEventController *keys = gtk_event_controller_key_new();

    self->board = g_object_new(KB_TYPE_BOARD, "focusable", TRUE, "halign", GTK_ALIGN_START, NULL);
    self->caption = g_object_new(GTK_TYPE_LABEL, "xalign", 0.0, "ellipsize", PANGO_ELLIPSIZE_END,
                                 "max-width-chars", 1, NULL);
    gtk_widget_add_css_class(GTK_WIDGET(self->board), "picker");
    gtk_widget_add_css_class(GTK_WIDGET(self->caption), "caption");
    kb_connect(click, "pressed", on_pressed, self);
    kb_connect(keys, "key-pressed", on_key_pressed, self);
    gtk_widget_add_controller(GTK_WIDGET(self->board), GTK_EVENT_CONTROLLER(click));
    gtk_widget_add_controller(GTK_WIDGET(self->board), keys);
    gtk_box_append(GTK_BOX(self), GTK_WIDGET(self->board));
    gtk_box_append(GTK_BOX(self), GTK_WIDGET(self->caption));
}
