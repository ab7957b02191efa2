#include "toolbox.h"

#include <glib/gi18n.h>

#include "app/widgets/picture.h"
#include "core/edit/item-rows.h"
#include "core/model/game-layers.h"
#include "find-field.h"
#include "session/editor.h"
#include "session/signals.h"
#include "tool-icon.h"
#include "tools.h"

enum {
    TOOL_COLUMNS = 8,
    ITEM_SIZE = 24,
    ROW_WIDTH = ITEM_ROW_LENGTH * (ITEM_SIZE + 4),
    UNTITLED_GAP = 3,
};

G_STATIC_ASSERT(KB_BUTTON_COUNT % TOOL_COLUMNS == 0);

#define UNMATCHED_OPACITY 0.2

/* What one of the buttons stands for. */
typedef struct {
    KbToolbox *toolbox;
    GtkWidget *button;
    const Item *item; /* NULL for a tool */
    char *name;
    const char *description;
} Choice;

typedef struct {
    GtkWidget *shelf, *title;
    int layer;
} Group;

struct _KbToolbox {
    GtkBox parent;
    GtkGrid *tools;
    GtkBox *tabs, *group_box, *quick_row;
    KbFindField *find_field;
    Choice *recent[RECENT_ITEM_COUNT];
    GtkWidget *recent_pictures[RECENT_ITEM_COUNT];
    GtkLabel *name;
    GtkInscription *description;
    GPtrArray *choices;
    GArray *groups;
    const Game *game;
    const Item *item;
    const KbToolButton *tool; /* NULL for one that draws the item */
    gboolean has_changed_item;
    const Item *described; /* NULL while a tool is */
    gboolean is_using_pointer;
};

static guint clicked_signal;

G_DEFINE_FINAL_TYPE(KbToolbox, kb_toolbox, GTK_TYPE_BOX)

static void describe(KbToolbox *self, const char *name, const char *description)
{
    gtk_label_set_text(self->name, name);
    gtk_inscription_set_text(self->description, description);
}

/* A game's instruction stands by its first item, and by any other that the editor opens with. */
static const char *description_of_chosen(KbToolbox *self)
{
    const char *instruction = self->game->editing->instruction;

    if (instruction && (self->item == self->game->items || !self->has_changed_item))
        return _(instruction);
    return _(self->item->kind->description);
}

static void describe_chosen(KbToolbox *self)
{
    g_autofree char *name = self->item ? item_name(self->item) : NULL;

    self->described = self->tool ? NULL : self->item;
    if (!self->item || !gtk_widget_get_first_child(GTK_WIDGET(self))) /* it is being taken down */
        return;
    if (self->tool)
        describe(self, _(self->tool->name), _(self->tool->description));
    else
        describe(self, name, description_of_chosen(self));
}

static void describe_choice(Choice *choice)
{
    choice->toolbox->described = choice->item;
    describe(choice->toolbox, choice->name, choice->description);
}

static void on_clicked(KbToolbox *self)
{
    if (self->is_using_pointer)
        g_signal_emit(self, clicked_signal, 0);
}

static gboolean note_device(KbToolbox *self, GdkEvent *event)
{
    if (gdk_event_get_event_type(event) == GDK_BUTTON_PRESS)
        self->is_using_pointer = TRUE;
    if (gdk_event_get_event_type(event) == GDK_KEY_PRESS)
        self->is_using_pointer = FALSE;
    return GDK_EVENT_PROPAGATE;
}

static void free_choice(gpointer choice)
{
    g_free(((Choice *)choice)->name);
    g_free(choice);
}

/* Takes the name. */
static Choice *add_choice(Choice given, GtkWidget *picture)
{
    KbToolbox *self = given.toolbox;
    GtkWidget *button = given.button;
    Choice *choice = g_memdup2(&given, sizeof given);
    GtkEventController *motion = gtk_event_controller_motion_new();
    GtkEventController *focus = gtk_event_controller_focus_new();

    g_ptr_array_add(self->choices, choice);
    gtk_button_set_child(GTK_BUTTON(button), picture);
    gtk_accessible_update_property(GTK_ACCESSIBLE(button), GTK_ACCESSIBLE_PROPERTY_LABEL,
                                   given.name, GTK_ACCESSIBLE_PROPERTY_DESCRIPTION,
                                   given.description, -1);
    g_signal_connect_swapped(motion, "enter", G_CALLBACK(describe_choice), choice);
    g_signal_connect_swapped(focus, "enter", G_CALLBACK(describe_choice), choice);
    kb_connect(motion, "leave", describe_chosen, self);
    kb_connect(button, "clicked", on_clicked, self);
    gtk_widget_set_focus_on_click(button, FALSE);
    gtk_widget_add_controller(button, motion);
    gtk_widget_add_controller(button, focus);
    return choice;
}

static void add_tools(KbToolbox *self)
{
    for (int i = 0; i < KB_BUTTON_COUNT; i++) {
        const KbToolButton *tool = &kb_tool_buttons[i];
        GtkWidget *button = tool->toggles ? gtk_toggle_button_new() : gtk_button_new();

        add_choice((Choice){self, button, NULL, g_strdup(_(tool->name)), _(tool->description)},
                   kb_tool_icon_new(i));
        gtk_widget_add_css_class(button, "tool");
        if (i < TOOL_COUNT)
            gtk_actionable_set_action_target(GTK_ACTIONABLE(button), "s", kb_tool_to_id(i));
        gtk_actionable_set_action_name(GTK_ACTIONABLE(button), tool->action);
        gtk_grid_attach(self->tools, button, i % TOOL_COLUMNS, i / TOOL_COLUMNS, 1, 1);
    }
}

static void add_option(KbToolbox *self, GtkWidget *button, const char *action, int column, int span)
{
    gtk_widget_add_css_class(button, "tool");
    gtk_widget_add_css_class(button, "low");
    gtk_actionable_set_action_name(GTK_ACTIONABLE(button), action);
    gtk_grid_attach(self->tools, button, column, KB_BUTTON_COUNT / TOOL_COLUMNS, span, 1);
}

static void add_brush_sizes(KbToolbox *self)
{
    for (int i = 0; i < BRUSH_SIZE_COUNT; i++) {
        GtkWidget *button = gtk_toggle_button_new();

        add_choice((Choice){self, button, NULL, g_strdup_printf(_("Brush Size %d"), brush_sizes[i]),
                            _("For the pencil, the eraser and lines. S takes the next size.")},
                   kb_nib_icon_new(brush_sizes[i]));
        gtk_actionable_set_action_target(GTK_ACTIONABLE(button), "i", brush_sizes[i]);
        add_option(self, button, "win.brush-size", i, 1);
    }
}

static void add_all_layers(KbToolbox *self)
{
    GtkWidget *button = gtk_toggle_button_new();

    add_choice((Choice){self, button, NULL, g_strdup(_("All Layers")),
                        _("The marquee takes every layer, and not just the one in hand.")},
               g_object_new(GTK_TYPE_LABEL, "label", _("All Layers"), "ellipsize",
                            PANGO_ELLIPSIZE_END, "max-width-chars", 1, NULL));
    add_option(self, button, "win.select-all-layers", BRUSH_SIZE_COUNT,
               TOOL_COLUMNS - BRUSH_SIZE_COUNT);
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
    for (guint i = 0; i < self->groups->len; i++) {
        const Group *group = &g_array_index(self->groups, Group, i);

        gtk_widget_set_visible(group->shelf, group->layer == layer);
    }
}

static GtkWidget *new_item_button(KbToolbox *self, const Item *item)
{
    GtkWidget *button = gtk_toggle_button_new();

    add_choice((Choice){self, button, item, item_name(item), _(item->kind->description)},
               kb_picture_new(self->game, item->sprite_id, ITEM_SIZE));
    gtk_widget_add_css_class(button, "item");
    gtk_actionable_set_action_target(GTK_ACTIONABLE(button), "i", (int)(item - self->game->items));
    gtk_actionable_set_action_name(GTK_ACTIONABLE(button), "win.item");
    return button;
}

static void add_group(KbToolbox *self, const ItemGroup *group, GtkGrid *shelf, int column)
{
    const Item *first = group->items->pdata[0];
    GtkWidget *title = g_object_new(GTK_TYPE_LABEL, "label", _(first->group), "xalign", 0.0,
                                    "ellipsize", PANGO_ELLIPSIZE_END, "max-width-chars", 1, NULL);

    g_array_append_vals(self->groups, &(Group){GTK_WIDGET(shelf), title, first->layer}, 1);
    gtk_widget_add_css_class(title, "group-title");
    gtk_grid_attach(shelf, title, column, 0, group->columns, 1);
    for (int i = 0; i < (int)group->items->len; i++)
        gtk_grid_attach(shelf, new_item_button(self, group->items->pdata[i]),
                        column + i % group->columns, 1 + i / group->columns, 1, 1);
}

static void add_items(KbToolbox *self, const Game *game)
{
    g_autoptr(GArray) groups = item_groups_arrange(game);
    GtkGrid *shelf = NULL;
    int column = 0;

    for (guint i = 0; i < groups->len; i++) {
        const ItemGroup *group = &g_array_index(groups, ItemGroup, i);

        if (!shelf || group->shelf != group[-1].shelf) {
            shelf = g_object_new(GTK_TYPE_GRID, "column-homogeneous", TRUE, "width-request",
                                 ROW_WIDTH, NULL);
            gtk_box_append(self->group_box, GTK_WIDGET(shelf));
            column = 0;
        }
        add_group(self, group, shelf, column);
        column += group->columns;
    }
}

static void on_found(KbToolbox *self)
{
    GPtrArray *matches = kb_find_field_get_matches(self->find_field);

    for (guint i = 0; i < self->choices->len; i++) {
        const Choice *choice = self->choices->pdata[i];
        gboolean stands_out =
            !matches || !choice->item || g_ptr_array_find(matches, choice->item, NULL);

        gtk_widget_set_opacity(choice->button, stands_out ? 1 : UNMATCHED_OPACITY);
    }
    if (matches && matches->len == 0)
        describe(self, _("Find Piece"), _("No piece has that name."));
    else
        describe_chosen(self);
}

/* A palette keeps the keyboard a moment longer, and the next letter is not for the field. */
static void on_finding_done(KbToolbox *self)
{
    kb_toolbox_focus_item(self);
    g_signal_emit(self, clicked_signal, 0);
}

static GtkWidget *new_recent_button(KbToolbox *self, int place)
{
    GtkWidget *button = gtk_button_new();
    GtkWidget *overlay = gtk_overlay_new();
    GtkWidget *key =
        g_object_new(GTK_TYPE_LABEL, "label", (char[]){(char)('0' + RECENT_FIRST_KEY + place), 0},
                     "halign", GTK_ALIGN_END, "valign", GTK_ALIGN_END, NULL);

    self->recent_pictures[place] = kb_picture_new(self->game, SPRITE_FLOOR, ITEM_SIZE);
    gtk_overlay_set_child(GTK_OVERLAY(overlay), self->recent_pictures[place]);
    gtk_overlay_add_overlay(GTK_OVERLAY(overlay), key);
    gtk_widget_add_css_class(key, "item-key");
    self->recent[place] = add_choice(
        (Choice){self, button, NULL, g_strdup(""),
                 _("A piece that you drew with lately. Press its key to take it up again.")},
        overlay);
    gtk_widget_add_css_class(button, "item");
    gtk_actionable_set_action_target(GTK_ACTIONABLE(button), "i", place);
    gtk_actionable_set_action_name(GTK_ACTIONABLE(button), "win.recent-item");
    return button;
}

static void add_quick_row(KbToolbox *self)
{
    for (int i = 0; i < RECENT_ITEM_COUNT; i++)
        gtk_box_append(self->quick_row, new_recent_button(self, i));
    self->find_field = kb_find_field_new(self->game);
    kb_connect(self->find_field, "found", on_found, self);
    kb_connect(self->find_field, "done", on_finding_done, self);
    gtk_box_append(self->quick_row, GTK_WIDGET(self->find_field));
}

KbToolbox *kb_toolbox_new(const Game *game)
{
    KbToolbox *self = g_object_new(KB_TYPE_TOOLBOX, NULL);

    self->game = game;
    add_tools(self);
    if (game_is_pixel_art(game))
        add_brush_sizes(self);
    if (game->layers)
        add_all_layers(self);
    add_tabs(self, game->layers ? game->layers->list : NULL);
    add_items(self, game);
    add_quick_row(self);
    show_layer(self, 0);
    return self;
}

const Game *kb_toolbox_get_game(KbToolbox *self)
{
    return self->game;
}

static void show_titles(KbToolbox *self, gboolean shown)
{
    for (guint i = 0; i < self->groups->len; i++)
        gtk_widget_set_visible(g_array_index(self->groups, Group, i).title, shown);
    gtk_box_set_spacing(self->group_box, shown ? 0 : UNTITLED_GAP);
    gtk_widget_set_margin_top(GTK_WIDGET(self->group_box), shown ? 0 : UNTITLED_GAP);
}

void kb_toolbox_fit(KbToolbox *self, int height)
{
    int wanted = 0;

    show_titles(self, TRUE);
    gtk_widget_measure(GTK_WIDGET(self), GTK_ORIENTATION_VERTICAL, -1, NULL, &wanted, NULL, NULL);
    show_titles(self, wanted <= height);
}

void kb_toolbox_focus_item(KbToolbox *self)
{
    for (guint i = 0; i < self->choices->len; i++) {
        const Choice *choice = self->choices->pdata[i];

        if (choice->item == self->item && GTK_IS_TOGGLE_BUTTON(choice->button))
            gtk_widget_grab_focus(choice->button);
    }
}

void kb_toolbox_set_brush(KbToolbox *self, Brush brush)
{
    const KbToolButton *tool = brush.tool >= TOOL_ERASER ? &kb_tool_buttons[brush.tool] : NULL;

    if (brush.item == self->item && tool == self->tool)
        return;
    show_layer(self, brush.item->layer);
    self->has_changed_item |= self->item && brush.item != self->item;
    self->item = brush.item;
    self->tool = tool;
    describe_chosen(self);
}

void kb_toolbox_set_recent(KbToolbox *self, const RecentItems *recent)
{
    for (int i = 0; i < RECENT_ITEM_COUNT; i++) {
        Choice *choice = self->recent[i];
        const Item *item = recent->items[i];

        if (item == choice->item)
            continue;

        g_autofree char *name = item_name(item);

        g_free(choice->name);
        choice->name = g_strdup_printf(_("Key %d: %s"), RECENT_FIRST_KEY + i, name);
        choice->item = item;
        kb_picture_set(self->recent_pictures[i], self->game, item->sprite_id);
        gtk_accessible_update_property(GTK_ACCESSIBLE(choice->button),
                                       GTK_ACCESSIBLE_PROPERTY_LABEL, choice->name, -1);
    }
}

void kb_toolbox_start_finding(KbToolbox *self)
{
    gtk_widget_grab_focus(GTK_WIDGET(self->find_field));
}

const Item *kb_toolbox_get_described(KbToolbox *self)
{
    return self->described;
}

static void finalize(GObject *object)
{
    g_ptr_array_unref(KB_TOOLBOX(object)->choices);
    g_array_unref(KB_TOOLBOX(object)->groups);
    G_OBJECT_CLASS(kb_toolbox_parent_class)->finalize(object);
}

static void kb_toolbox_class_init(KbToolboxClass *class)
{
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(class);

    G_OBJECT_CLASS(class)->finalize = finalize;
    clicked_signal = kb_signal_new(class, "clicked");
    gtk_widget_class_set_template_from_resource(widget_class,
                                                "/io/github/kyebox/Kyebox/toolbox.ui");
    gtk_widget_class_bind_template_child(widget_class, KbToolbox, tools);
    gtk_widget_class_bind_template_child(widget_class, KbToolbox, group_box);
    gtk_widget_class_bind_template_child(widget_class, KbToolbox, tabs);
    gtk_widget_class_bind_template_child(widget_class, KbToolbox, quick_row);
    gtk_widget_class_bind_template_child(widget_class, KbToolbox, name);
    gtk_widget_class_bind_template_child(widget_class, KbToolbox, description);
}

static void kb_toolbox_init(KbToolbox *self)
{
    GtkEventController *events = gtk_event_controller_legacy_new();
    GtkEventController *focus = gtk_event_controller_focus_new();

    self->choices = g_ptr_array_new_with_free_func(free_choice);
    self->groups = g_array_new(FALSE, FALSE, sizeof(Group));
    gtk_widget_init_template(GTK_WIDGET(self));
    gtk_event_controller_set_propagation_phase(events, GTK_PHASE_CAPTURE);
    kb_connect(events, "event", note_device, self);
    gtk_widget_add_controller(GTK_WIDGET(self), events);
    kb_connect(focus, "leave", describe_chosen, self);
    gtk_widget_add_controller(GTK_WIDGET(self), focus);
}
