#include "toolbox.h"

#include <glib/gi18n.h>

#include "app/desktop/placement.h"
#include "app/widgets/picture.h"
#include "core/model/game-layers.h"
#include "session/editor.h"
#include "session/settings.h"
#include "session/signals.h"
#include "tool-icon.h"
#include "tools.h"

enum {
    TOOL_COLUMNS = 7,
    ITEM_COLUMNS = 8,
    ITEM_SIZE = 28,
};

struct _KbToolbox {
    GtkWindow parent;
    GtkGrid *tools;
    GtkBox *tabs, *groups;
    GtkLabel *name;
    GtkInscription *description;
    const Game *game;
    const Item *item;
    const Item *described; /* NULL while a tool is */
    gboolean is_appearing;
    gboolean is_using_pointer;
    gboolean has_returned_keyboard;
};

G_DEFINE_FINAL_TYPE(KbToolbox, kb_toolbox, GTK_TYPE_WINDOW)

static GtkWindow *owner_of(KbToolbox *self)
{
    return gtk_window_get_transient_for(GTK_WINDOW(self));
}

static void describe(KbToolbox *self, const char *name, const char *description)
{
    gtk_label_set_text(self->name, name);
    gtk_inscription_set_text(self->description, description);
}

static void describe_chosen(KbToolbox *self)
{
    g_autofree char *name = self->item ? item_name(self->item) : NULL;

    self->described = self->item;
    if (self->item && owner_of(self))
        describe(self, name, _(self->item->kind->description));
}

static void describe_button(KbToolbox *self, GtkEventController *controller)
{
    GObject *button = G_OBJECT(gtk_event_controller_get_widget(controller));

    self->described = g_object_get_data(button, "item");
    describe(self, g_object_get_data(button, "name"), g_object_get_data(button, "description"));
}

static void on_pointer_entered(KbToolbox *self, double x, double y, GtkEventController *controller)
{
    describe_button(self, controller);
}

/* As with a real palette, a click leaves the keyboard with the board. */
static void on_clicked(KbToolbox *self)
{
    if (self->is_using_pointer)
        kb_toolbox_return_keyboard(self);
}

static gboolean note_device(KbToolbox *self, GdkEvent *event)
{
    if (gdk_event_get_event_type(event) == GDK_BUTTON_PRESS)
        self->is_using_pointer = TRUE;
    if (gdk_event_get_event_type(event) == GDK_KEY_PRESS)
        self->is_using_pointer = FALSE;
    return GDK_EVENT_PROPAGATE;
}

static void set_up_button(KbToolbox *self, GtkWidget *button, GtkWidget *picture, const char *name,
                          const char *description)
{
    GtkEventController *motion = gtk_event_controller_motion_new();
    GtkEventController *focus = gtk_event_controller_focus_new();

    gtk_button_set_child(GTK_BUTTON(button), picture);
    g_object_set_data_full(G_OBJECT(button), "name", g_strdup(name), g_free);
    g_object_set_data(G_OBJECT(button), "description", (gpointer)description);
    gtk_accessible_update_property(GTK_ACCESSIBLE(button), GTK_ACCESSIBLE_PROPERTY_LABEL, name,
                                   GTK_ACCESSIBLE_PROPERTY_DESCRIPTION, description, -1);
    kb_connect(motion, "enter", on_pointer_entered, self);
    kb_connect(motion, "leave", describe_chosen, self);
    kb_connect(focus, "enter", describe_button, self);
    kb_connect(button, "clicked", on_clicked, self);
    gtk_widget_set_focus_on_click(button, FALSE);
    gtk_widget_add_controller(button, motion);
    gtk_widget_add_controller(button, focus);
}

static void add_tools(KbToolbox *self)
{
    for (int i = 0; i < KB_BUTTON_COUNT; i++) {
        const KbToolButton *tool = &kb_tool_buttons[i];
        GtkWidget *button = tool->toggles ? gtk_toggle_button_new() : gtk_button_new();
        int gap = i >= KB_BUTTON_FLIP_LEFT_RIGHT ? 2 * TOOL_COLUMNS - KB_BUTTON_COUNT : 0;

        set_up_button(self, button, kb_tool_icon_new(i), _(tool->name), _(tool->description));
        gtk_widget_add_css_class(button, "tool");
        if (i < TOOL_COUNT)
            gtk_actionable_set_action_target(GTK_ACTIONABLE(button), "s", kb_tool_to_id(i));
        gtk_actionable_set_action_name(GTK_ACTIONABLE(button), tool->action);
        gtk_grid_attach(self->tools, button, i % TOOL_COLUMNS + gap, i / TOOL_COLUMNS, 1, 1);
    }
}

static void add_tabs(KbToolbox *self, const GameLayer *layers)
{
    gtk_widget_set_visible(GTK_WIDGET(self->tabs), layers != NULL);
    for (int i = 0; layers && layers[i].name; i++) {
        GtkWidget *tab = gtk_toggle_button_new_with_label(_(layers[i].name));

        gtk_widget_add_css_class(tab, "tool");
        gtk_widget_set_focus_on_click(tab, FALSE);
        gtk_actionable_set_action_target(GTK_ACTIONABLE(tab), "i", i);
        gtk_actionable_set_action_name(GTK_ACTIONABLE(tab), "win.layer");
        kb_connect(tab, "clicked", on_clicked, self);
        gtk_box_append(self->tabs, tab);
    }
}

static void show_layer(KbToolbox *self, int layer)
{
    for (GtkWidget *group = gtk_widget_get_first_child(GTK_WIDGET(self->groups)); group;
         group = gtk_widget_get_next_sibling(group))
        gtk_widget_set_visible(
            group, GPOINTER_TO_INT(g_object_get_data(G_OBJECT(group), "layer")) == layer);
}

static GtkGrid *add_group(KbToolbox *self, const Item *first)
{
    GtkWidget *group = gtk_box_new(GTK_ORIENTATION_VERTICAL, 0);
    GtkWidget *label = g_object_new(GTK_TYPE_LABEL, "label", _(first->group), "xalign", 0.0, NULL);
    GtkWidget *grid = gtk_grid_new();

    g_object_set_data(G_OBJECT(group), "layer", GINT_TO_POINTER(first->layer));
    gtk_widget_add_css_class(label, "group-title");
    gtk_box_append(GTK_BOX(group), label);
    gtk_box_append(GTK_BOX(group), grid);
    gtk_box_append(self->groups, group);
    return GTK_GRID(grid);
}

static void add_items(KbToolbox *self, const Game *game)
{
    GtkGrid *grid = NULL;
    int place = 0;

    for (const Item *item = game->items; item->name; item++, place++) {
        GtkWidget *button = gtk_toggle_button_new();
        g_autofree char *name = item_name(item);

        if (!grid || !g_str_equal(item->group, item[-1].group) || item->layer != item[-1].layer) {
            grid = add_group(self, item);
            place = 0;
        }
        set_up_button(self, button, kb_picture_new(game, item->sprite_id, ITEM_SIZE), name,
                      _(item->kind->description));
        g_object_set_data(G_OBJECT(button), "item", (gpointer)item);
        gtk_widget_add_css_class(button, "item");
        gtk_actionable_set_action_target(GTK_ACTIONABLE(button), "i", (int)(item - game->items));
        gtk_actionable_set_action_name(GTK_ACTIONABLE(button), "win.item");
        gtk_grid_attach(grid, button, place % ITEM_COLUMNS, place / ITEM_COLUMNS, 1, 1);
    }
}

/* Until its first frame the window manager has not placed it, and would overrule us. */
static gboolean on_first_frame(GtkWidget *widget, GdkFrameClock *clock, gpointer data)
{
    KbToolbox *self = KB_TOOLBOX(widget);

    kb_place_restore(GTK_WINDOW(self), owner_of(self));
    return G_SOURCE_REMOVE;
}

/* The desktop gives a new window the keyboard, but drawing starts on the board. */
static void on_activity_changed(KbToolbox *self)
{
    self->has_returned_keyboard = FALSE;
    if (self->is_appearing && gtk_window_is_active(GTK_WINDOW(self))) {
        self->is_appearing = FALSE;
        kb_toolbox_return_keyboard(self);
    }
    describe_chosen(self);
}

KbToolbox *kb_toolbox_new(GtkApplicationWindow *owner, const Game *game)
{
    KbToolbox *self = g_object_new(KB_TYPE_TOOLBOX, "transient-for", owner, NULL);

    /* Shortcuts reach the owner only with both of these. */
    gtk_window_set_application(GTK_WINDOW(self), gtk_window_get_application(GTK_WINDOW(owner)));
    gtk_widget_insert_action_group(GTK_WIDGET(self), "win", G_ACTION_GROUP(owner));

    self->game = game;
    add_tools(self);
    add_tabs(self, game->layers ? game->layers->list : NULL);
    add_items(self, game);
    return self;
}

void kb_toolbox_destroy(KbToolbox *self)
{
    kb_toolbox_set_shown(self, FALSE);
    gtk_window_set_transient_for(GTK_WINDOW(self), NULL);
    gtk_window_destroy(GTK_WINDOW(self));
}

const Game *kb_toolbox_get_game(KbToolbox *self)
{
    return self->game;
}

void kb_toolbox_set_shown(KbToolbox *self, gboolean shown)
{
    if (shown == gtk_widget_get_visible(GTK_WIDGET(self)))
        return;
    if (shown)
        gtk_widget_add_tick_callback(GTK_WIDGET(self), on_first_frame, NULL, NULL);
    else
        kb_place_remember(GTK_WINDOW(self), owner_of(self));
    self->is_appearing = self->has_returned_keyboard = shown;
    gtk_widget_set_visible(GTK_WIDGET(self), shown);
}

/* On Wayland, GTK 4.8 thinks that a window hidden while it was active still is. */
gboolean kb_toolbox_is_active(KbToolbox *self)
{
    return gtk_widget_get_visible(GTK_WIDGET(self)) && gtk_window_is_active(GTK_WINDOW(self));
}

static void focus_item_within(GtkWidget *widget, const Item *item)
{
    if (g_object_get_data(G_OBJECT(widget), "item") == item)
        gtk_widget_grab_focus(widget);
    for (GtkWidget *child = gtk_widget_get_first_child(widget); child;
         child = gtk_widget_get_next_sibling(child))
        focus_item_within(child, item);
}

void kb_toolbox_take_keyboard(KbToolbox *self)
{
    focus_item_within(GTK_WIDGET(self->groups), self->item);
    self->has_returned_keyboard = FALSE;
    gtk_window_set_focus_visible(GTK_WINDOW(self), TRUE);
    gtk_window_present(GTK_WINDOW(self));
}

void kb_toolbox_return_keyboard(KbToolbox *self)
{
    self->has_returned_keyboard = TRUE;
    gtk_window_present(owner_of(self));
}

gboolean kb_toolbox_has_keyboard(KbToolbox *self)
{
    return kb_toolbox_is_active(self) && !self->has_returned_keyboard;
}

void kb_toolbox_set_item(KbToolbox *self, const Item *item)
{
    if (item == self->item)
        return;
    self->item = item;
    show_layer(self, item->layer);
    describe_chosen(self);
}

const Item *kb_toolbox_get_described(KbToolbox *self)
{
    return self->described;
}

static gboolean close_request(GtkWindow *window)
{
    g_settings_set_boolean(kb_settings(), "show-toolbox", FALSE);
    return GDK_EVENT_STOP;
}

static void kb_toolbox_class_init(KbToolboxClass *class)
{
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(class);

    GTK_WINDOW_CLASS(class)->close_request = close_request;
    gtk_widget_class_set_template_from_resource(widget_class,
                                                "/io/github/kyebox/Kyebox/toolbox.ui");
    gtk_widget_class_bind_template_child(widget_class, KbToolbox, tools);
    gtk_widget_class_bind_template_child(widget_class, KbToolbox, groups);
    gtk_widget_class_bind_template_child(widget_class, KbToolbox, tabs);
    gtk_widget_class_bind_template_child(widget_class, KbToolbox, name);
    gtk_widget_class_bind_template_child(widget_class, KbToolbox, description);
}

static void kb_toolbox_init(KbToolbox *self)
{
    GtkEventController *events = gtk_event_controller_legacy_new();

    gtk_widget_init_template(GTK_WIDGET(self));
    gtk_event_controller_set_propagation_phase(events, GTK_PHASE_CAPTURE);
    kb_connect(events, "event", note_device, self);
    gtk_widget_add_controller(GTK_WIDGET(self), events);
    g_signal_connect(self, "notify::is-active", G_CALLBACK(on_activity_changed), NULL);
}
