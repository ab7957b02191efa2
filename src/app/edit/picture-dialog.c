#include "picture-dialog.h"

#include <glib/gi18n.h>

#include "app/input/layouts.h"
#include "app/widgets/picture.h"
#include "core/model/game-properties.h"
#include "easel.h"
#include "frame-view.h"
#include "session/signals.h"
#include "tool-icon.h"
#include "tools.h"

enum {
    COLOUR_COLUMNS = 6,
    TOOL_COLUMNS = 4,
    SWATCH_SIZE = 24,
    THUMBNAIL_SIZE = 32,
    PREVIEW_WIDTH = 160,
    PREVIEW_HEIGHT = 64,
    PREVIEW_FRAME_MS = 200,
};

static const struct {
    Tool tool;
    guint key;
} tools[] = {
    {TOOL_PENCIL, GDK_KEY_d}, {TOOL_FILL, GDK_KEY_f},      {TOOL_PICKER, GDK_KEY_i},
    {TOOL_LINE, GDK_KEY_l},   {TOOL_RECTANGLE, GDK_KEY_r}, {TOOL_FILLED_RECTANGLE, GDK_KEY_b},
    {TOOL_OVAL, GDK_KEY_o},
};

struct _KbPictureDialog {
    KbDialog parent;
    const Game *game;
    Flipbook *book; /* the easel's */
    KbEasel *easel;
    GPtrArray *colours; /* of Item; the last is NULL */

    GPtrArray *tool_buttons, *colour_buttons, *frame_buttons;
    GtkWidget *add, *duplicate, *remove, *undo, *redo, *preview;
    GtkSpinButton *width, *height;
    GtkLabel *caption;
    gboolean is_updating;
    guint preview_timer, preview_count;
};

static guint painted_signal;

G_DEFINE_FINAL_TYPE(KbPictureDialog, kb_picture_dialog, KB_TYPE_DIALOG)

/* Showing the flipbook */

static const Grid *frame_at(KbPictureDialog *self, guint index)
{
    return index == flipbook_index(self->book) ? flipbook_frame(self->book)
                                               : flipbook_frames(self->book)->pdata[index];
}

static void show_preview(KbPictureDialog *self)
{
    kb_frame_view_show(self->preview,
                       frame_at(self, self->preview_count % flipbook_frames(self->book)->len));
}

static gboolean advance_preview(gpointer self)
{
    KB_PICTURE_DIALOG(self)->preview_count++;
    show_preview(self);
    return G_SOURCE_CONTINUE;
}

static char *name_colour(const Item *colour)
{
    return colour ? item_name(colour) : g_strdup(_("No colour"));
}

static void show_caption(KbPictureDialog *self)
{
    Point at;

    if (!kb_easel_get_cursor(self->easel, &at)) {
        gtk_label_set_text(self->caption,
                           _("The right button erases. Ctrl+arrows shift the frame."));
        return;
    }

    g_autofree char *name = name_colour(
        game_find_item(self->game, 0, grid_get(flipbook_frame(self->book), at.x, at.y)));
    g_autofree char *text = g_strdup_printf(_("(%d,%d) %s"), at.x, at.y, name);

    gtk_label_set_text(self->caption, text);
}

/* The keyboard must not be left on a button that can't be used. */
static void allow(KbPictureDialog *self, GtkWidget *button, gboolean is_allowed)
{
    if (!is_allowed && gtk_widget_is_focus(button))
        gtk_widget_grab_focus(GTK_WIDGET(self->easel));
    gtk_widget_set_sensitive(button, is_allowed);
}

static void show_frames(KbPictureDialog *self)
{
    guint count = flipbook_frames(self->book)->len;

    for (guint i = 0; i < self->frame_buttons->len; i++) {
        GtkWidget *button = self->frame_buttons->pdata[i];

        allow(self, button, i < count);
        gtk_widget_set_visible(button, i < count);
        gtk_toggle_button_set_active(GTK_TOGGLE_BUTTON(button), i == flipbook_index(self->book));
        if (i < count)
            kb_frame_view_show(gtk_button_get_child(GTK_BUTTON(button)), frame_at(self, i));
    }
    allow(self, self->add, count < self->frame_buttons->len);
    allow(self, self->duplicate, count < self->frame_buttons->len);
    allow(self, self->remove, count > 1);
    if (count == 1)
        g_clear_handle_id(&self->preview_timer, g_source_remove);
    else if (!self->preview_timer)
        self->preview_timer = g_timeout_add(PREVIEW_FRAME_MS, advance_preview, self);
    show_preview(self);
}

/* Setting one that is right already would wipe out a number that is being typed. */
static void show_number(GtkSpinButton *spin, int number)
{
    if (gtk_spin_button_get_value_as_int(spin) != number)
        gtk_spin_button_set_value(spin, number);
}

static void update(KbPictureDialog *self)
{
    if (self->is_updating || !gtk_widget_get_visible(GTK_WIDGET(self)))
        return;
    self->is_updating = TRUE;
    for (guint i = 0; i < self->tool_buttons->len; i++)
        gtk_toggle_button_set_active(self->tool_buttons->pdata[i],
                                     tools[i].tool == kb_easel_get_tool(self->easel));
    for (guint i = 0; i < self->colours->len; i++)
        gtk_toggle_button_set_active(self->colour_buttons->pdata[i],
                                     self->colours->pdata[i] == kb_easel_get_colour(self->easel));
    show_number(self->width, flipbook_frame(self->book)->width);
    show_number(self->height, flipbook_frame(self->book)->height);
    allow(self, self->undo, flipbook_can_undo(self->book));
    allow(self, self->redo, flipbook_can_redo(self->book));
    show_frames(self);
    show_caption(self);
    gtk_widget_queue_draw(GTK_WIDGET(self->easel));
    self->is_updating = FALSE;
}

/* Commands. The dialog is updated after each. */

static guint place_in(GPtrArray *array, gconstpointer member)
{
    guint place = 0;

    g_ptr_array_find(array, member, &place);
    return place;
}

static void take_tool(KbPictureDialog *self, GtkWidget *button)
{
    kb_easel_set_tool(self->easel, tools[place_in(self->tool_buttons, button)].tool);
}

static void take_colour(KbPictureDialog *self, GtkWidget *button)
{
    kb_easel_set_colour(self->easel, self->colours->pdata[place_in(self->colour_buttons, button)]);
}

static void take_frame(KbPictureDialog *self, GtkWidget *button)
{
    flipbook_go_to(self->book, place_in(self->frame_buttons, button));
}

static void add_frame(KbPictureDialog *self, GtkWidget *button)
{
    flipbook_add_frame(self->book, button == self->duplicate);
}

static void remove_frame(KbPictureDialog *self, GtkWidget *button)
{
    flipbook_remove_frame(self->book);
}

static void flip(KbPictureDialog *self, GtkWidget *button)
{
    flipbook_flip(self->book);
}

static void retrace(KbPictureDialog *self, GtkWidget *button)
{
    (button == self->undo ? flipbook_undo : flipbook_redo)(self->book);
}

static void resize(KbPictureDialog *self)
{
    if (self->is_updating)
        return;
    flipbook_resize(self->book, gtk_spin_button_get_value_as_int(self->width),
                    gtk_spin_button_get_value_as_int(self->height));
    update(self);
}

static void step_colour(KbPictureDialog *self, gboolean goes_back)
{
    guint count = self->colours->len;
    guint place = place_in(self->colours, kb_easel_get_colour(self->easel));

    kb_easel_set_colour(self->easel,
                        self->colours->pdata[(place + (goes_back ? count - 1 : 1)) % count]);
}

static void step_frame(KbPictureDialog *self, gboolean goes_back)
{
    guint count = flipbook_frames(self->book)->len;

    flipbook_go_to(self->book, (flipbook_index(self->book) + (goes_back ? count - 1 : 1)) % count);
}

static gboolean obey_plain_key(KbPictureDialog *self, guint key, gboolean has_shift)
{
    for (gsize i = 0; i < G_N_ELEMENTS(tools); i++) {
        if (tools[i].key == key) {
            kb_easel_set_tool(self->easel, tools[i].tool);
            return TRUE;
        }
    }
    if (key == GDK_KEY_c)
        step_colour(self, has_shift);
    else if (key == GDK_KEY_e)
        kb_easel_set_colour(self->easel, NULL);
    else if (key == GDK_KEY_h)
        flipbook_flip(self->book);
    else if (key == GDK_KEY_Page_Up || key == GDK_KEY_Page_Down)
        step_frame(self, key == GDK_KEY_Page_Up);
    else
        return FALSE;
    return TRUE;
}

static gboolean on_key_pressed(KbPictureDialog *self, guint keyval, guint keycode,
                               GdkModifierType held)
{
    guint key = gdk_keyval_to_lower(kb_shortcut_keyval(keyval, keycode));
    gboolean has_shift = (held & GDK_SHIFT_MASK) != 0;

    if (held & GDK_CONTROL_MASK && (key == GDK_KEY_z || key == GDK_KEY_y))
        retrace(self, key == GDK_KEY_z && !has_shift ? self->undo : self->redo);
    else if (held & (GDK_CONTROL_MASK | GDK_ALT_MASK) || !obey_plain_key(self, key, has_shift))
        return GDK_EVENT_PROPAGATE;
    update(self);
    return GDK_EVENT_STOP;
}

/* Its parts */

typedef void (*Command)(KbPictureDialog *self, GtkWidget *button);

static GtkWidget *wire(KbPictureDialog *self, GtkWidget *button, Command command)
{
    gtk_widget_set_focus_on_click(button, FALSE);
    kb_connect(button, "clicked", command, self);
    kb_connect(button, "clicked", update, self);
    return button;
}

static GtkWidget *dress(GtkWidget *button, const char *style, const char *name, GtkWidget *picture)
{
    gtk_button_set_child(GTK_BUTTON(button), picture);
    gtk_widget_add_css_class(button, style);
    gtk_widget_set_tooltip_text(button, name);
    gtk_accessible_update_property(GTK_ACCESSIBLE(button), GTK_ACCESSIBLE_PROPERTY_LABEL, name, -1);
    return button;
}

static GtkWidget *new_tools(KbPictureDialog *self)
{
    GtkGrid *grid = g_object_new(GTK_TYPE_GRID, "column-homogeneous", TRUE, NULL);

    for (int i = 0; i <= (int)G_N_ELEMENTS(tools); i++) {
        gboolean is_tool = i < (int)G_N_ELEMENTS(tools);
        int kind = is_tool ? (int)tools[i].tool : KB_BUTTON_FLIP_LEFT_RIGHT;
        GtkWidget *button = dress(is_tool ? gtk_toggle_button_new() : gtk_button_new(), "tool",
                                  _(kb_tool_buttons[kind].name), kb_tool_icon_new(kind));

        if (is_tool)
            g_ptr_array_add(self->tool_buttons, button);
        gtk_grid_attach(grid, wire(self, button, is_tool ? take_tool : flip), i % TOOL_COLUMNS,
                        i / TOOL_COLUMNS, 1, 1);
    }
    return GTK_WIDGET(grid);
}

static GtkWidget *new_colours(KbPictureDialog *self)
{
    GtkGrid *grid = g_object_new(GTK_TYPE_GRID, "column-homogeneous", TRUE, NULL);
    g_autoptr(Grid) pixel = grid_new(1, 1);

    for (const Item *item = self->game->items; item->name; item++) {
        if (item->layer == 0 && item_is_piece(item))
            g_ptr_array_add(self->colours, (gpointer)item);
    }
    g_ptr_array_add(self->colours, NULL);
    for (int i = 0; i < (int)self->colours->len; i++) {
        const Item *colour = self->colours->pdata[i];
        g_autofree char *name = name_colour(colour);
        GtkWidget *swatch = colour
                                ? kb_picture_new(self->game, colour->sprite_id, SWATCH_SIZE)
                                : kb_frame_view_new(self->game, SWATCH_SIZE - 4, SWATCH_SIZE - 4);
        GtkWidget *button = dress(gtk_toggle_button_new(), "item", name, swatch);

        if (!colour)
            kb_frame_view_show(swatch, pixel);
        g_ptr_array_add(self->colour_buttons, button);
        gtk_grid_attach(grid, wire(self, button, take_colour), i % COLOUR_COLUMNS,
                        i / COLOUR_COLUMNS, 1, 1);
    }
    return GTK_WIDGET(grid);
}

static GtkSpinButton *add_length(KbPictureDialog *self, GtkGrid *grid, int row, const char *label,
                                 int most)
{
    GtkWidget *spin = gtk_spin_button_new_with_range(1, most, 1);

    gtk_grid_attach(grid,
                    g_object_new(GTK_TYPE_LABEL, "label", label, "use-underline", TRUE, "xalign",
                                 1.0, "hexpand", TRUE, "mnemonic-widget", spin, NULL),
                    0, row, 1, 1);
    gtk_grid_attach(grid, spin, 1, row, 1, 1);
    kb_connect(spin, "value-changed", resize, self);
    return GTK_SPIN_BUTTON(spin);
}

static GtkWidget *new_side(KbPictureDialog *self)
{
    GtkBox *side = GTK_BOX(gtk_box_new(GTK_ORIENTATION_VERTICAL, 8));
    GtkGrid *size = g_object_new(GTK_TYPE_GRID, "row-spacing", 4, "column-spacing", 8, NULL);
    const Grid *board = kb_session_get_level(kb_dialog_get_session(self))->layers[0];

    self->width = add_length(self, size, 0, _("_Width"), board->width);
    self->height = add_length(self, size, 1, _("_Height"), board->height);
    self->preview = kb_frame_view_new(self->game, PREVIEW_WIDTH, PREVIEW_HEIGHT);
    gtk_box_append(side, new_tools(self));
    gtk_box_append(side, new_colours(self));
    gtk_box_append(side, GTK_WIDGET(size));
    gtk_box_append(side, self->preview);
    return GTK_WIDGET(side);
}

static GtkWidget *new_frames(KbPictureDialog *self)
{
    GtkBox *row = GTK_BOX(gtk_box_new(GTK_ORIENTATION_HORIZONTAL, 2));

    for (guint i = 0; i < self->game->properties->most_frames; i++) {
        g_autofree char *name = g_strdup_printf(_("Frame %u"), i + 1);
        GtkWidget *button = dress(gtk_toggle_button_new(), "item", name,
                                  kb_frame_view_new(self->game, THUMBNAIL_SIZE, THUMBNAIL_SIZE));

        gtk_widget_set_visible(button, i == 0);
        g_ptr_array_add(self->frame_buttons, button);
        gtk_box_append(row, wire(self, button, take_frame));
    }
    return GTK_WIDGET(row);
}

static GtkWidget *add_command(KbPictureDialog *self, GtkBox *row, const char *label,
                              Command command)
{
    GtkWidget *button = wire(self, gtk_button_new_with_mnemonic(label), command);

    gtk_box_append(row, button);
    return button;
}

static GtkWidget *new_commands(KbPictureDialog *self)
{
    GtkBox *row = GTK_BOX(gtk_box_new(GTK_ORIENTATION_HORIZONTAL, 6));

    self->add = add_command(self, row, _("_Add Frame"), add_frame);
    self->duplicate = add_command(self, row, _("_Duplicate Frame"), add_frame);
    self->remove = add_command(self, row, _("Re_move Frame"), remove_frame);
    self->undo = add_command(self, row, _("_Undo"), retrace);
    self->redo = add_command(self, row, _("_Redo"), retrace);
    gtk_widget_set_hexpand(self->undo, TRUE);
    gtk_widget_set_halign(self->undo, GTK_ALIGN_END);
    return GTK_WIDGET(row);
}

static GtkWidget *new_body(KbPictureDialog *self)
{
    GtkGrid *body = g_object_new(GTK_TYPE_GRID, "row-spacing", 4, "column-spacing", 12, NULL);

    self->caption = g_object_new(GTK_TYPE_LABEL, "xalign", 0.0, "ellipsize", PANGO_ELLIPSIZE_END,
                                 "max-width-chars", 1, NULL);
    gtk_widget_add_css_class(GTK_WIDGET(self->caption), "caption");
    gtk_grid_attach(body, GTK_WIDGET(self->easel), 0, 0, 1, 1);
    gtk_grid_attach(body, new_side(self), 1, 0, 1, 2);
    gtk_grid_attach(body, GTK_WIDGET(self->caption), 0, 1, 1, 1);
    gtk_grid_attach(body, new_frames(self), 0, 2, 2, 1);
    gtk_grid_attach(body, new_commands(self), 0, 3, 2, 1);
    return GTK_WIDGET(body);
}

/* Its life */

KbAlert *kb_picture_dialog_new(KbSession *session, const char *value)
{
    KbPictureDialog *self =
        kb_dialog_new(KB_TYPE_PICTURE_DIALOG, session, _("Paint a Picture"), NULL);
    GtkEventController *keys = gtk_event_controller_key_new();

    self->game = kb_session_get_game(session);
    self->book = flipbook_new(self->game, self->game->properties->split_picture(value));
    self->easel = kb_easel_new(self->game, self->book);
    kb_dialog_use_game_icon(self);
    kb_alert_add_control(KB_ALERT(self), new_body(self));
    kb_alert_add_button(KB_ALERT(self), _("_Cancel"), KB_ANSWER_CANCEL);
    kb_alert_add_button(KB_ALERT(self), _("OK"), KB_ANSWER_ACCEPT);
    gtk_widget_grab_focus(GTK_WIDGET(self->easel));
    kb_connect(self->easel, "changed", update, self);
    kb_connect(self, "show", update, self);
    kb_connect(keys, "key-pressed", on_key_pressed, self);
    gtk_widget_add_controller(GTK_WIDGET(self), keys);
    return KB_ALERT(self);
}

char *kb_picture_dialog_dup_value(KbPictureDialog *self)
{
    return self->game->properties->join_picture(flipbook_frames(self->book));
}

/* A size may have been typed, and a stroke begun, and neither finished. */
static gboolean can_accept(KbAlert *alert)
{
    KbPictureDialog *self = KB_PICTURE_DIALOG(alert);

    flipbook_release(self->book);
    gtk_spin_button_update(self->width);
    gtk_spin_button_update(self->height);
    return TRUE;
}

static void answered(KbAlert *alert, KbAnswer answer)
{
    if (answer == KB_ANSWER_ACCEPT && flipbook_is_modified(KB_PICTURE_DIALOG(alert)->book))
        g_signal_emit(alert, painted_signal, 0);
}

/* Esc also gives up a stroke, and one press too many must not lose the whole painting. */
static gboolean close_request(GtkWindow *window)
{
    if (!flipbook_is_modified(KB_PICTURE_DIALOG(window)->book))
        return GTK_WINDOW_CLASS(kb_picture_dialog_parent_class)->close_request(window);
    gtk_label_set_text(KB_PICTURE_DIALOG(window)->caption,
                       _("Choose OK to keep your painting, or Cancel to give it up."));
    gtk_widget_error_bell(GTK_WIDGET(window));
    return GDK_EVENT_STOP;
}

static void unmap(GtkWidget *widget)
{
    g_clear_handle_id(&KB_PICTURE_DIALOG(widget)->preview_timer, g_source_remove);
    GTK_WIDGET_CLASS(kb_picture_dialog_parent_class)->unmap(widget);
}

static void finalize(GObject *object)
{
    KbPictureDialog *self = KB_PICTURE_DIALOG(object);

    g_ptr_array_unref(self->colours);
    g_ptr_array_unref(self->tool_buttons);
    g_ptr_array_unref(self->colour_buttons);
    g_ptr_array_unref(self->frame_buttons);
    G_OBJECT_CLASS(kb_picture_dialog_parent_class)->finalize(object);
}

static void kb_picture_dialog_class_init(KbPictureDialogClass *class)
{
    G_OBJECT_CLASS(class)->finalize = finalize;
    GTK_WIDGET_CLASS(class)->unmap = unmap;
    GTK_WINDOW_CLASS(class)->close_request = close_request;
    KB_ALERT_CLASS(class)->can_accept = can_accept;
    KB_ALERT_CLASS(class)->answered = answered;
    painted_signal = kb_signal_new(class, "painted");
}

static void kb_picture_dialog_init(KbPictureDialog *self)
{
    self->colours = g_ptr_array_new();
    self->tool_buttons = g_ptr_array_new();
    self->colour_buttons = g_ptr_array_new();
    self->frame_buttons = g_ptr_array_new();
}
