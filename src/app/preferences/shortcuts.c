#include "shortcuts.h"

#include <glib/gi18n.h>

#include "app/input/keys.h"
#include "app/widgets/menus.h"
#include "app/widgets/screen.h"

enum {
    COLUMNS = 3,
};

struct _KbShortcuts {
    KbPanel parent;
    GtkGrid *columns[COLUMNS];
    int rows[COLUMNS];
    int column;          /* the one that is being filled */
    char *pending_title; /* a group with no shortcuts gets no title */
};

G_DEFINE_FINAL_TYPE(KbShortcuts, kb_shortcuts, KB_TYPE_PANEL)

static const char *const drawing_keys[][2] = {
    {N_("Move the cursor"), N_("Arrow keys")},     {N_("Draw, while held"), N_("Space")},
    {N_("Erase, while held"), N_("Shift+Space")},  {N_("Start or end a drag"), N_("Return")},
    {N_("Cancel, or stop testing"), N_("Escape")}, {N_("To the toolbox and back"), N_("F6")},
    {N_("Take up a recent piece"), N_("4 to 9")},
};

static void start_group(KbShortcuts *self, const char *title)
{
    for (int i = 0; i < COLUMNS; i++) {
        if (self->rows[i] < self->rows[self->column])
            self->column = i;
    }
    g_free(self->pending_title);
    self->pending_title = g_strdup(title);
}

static GtkWidget *attach_label(KbShortcuts *self, const char *text, int x, int width)
{
    GtkWidget *label =
        g_object_new(GTK_TYPE_LABEL, "label", text, "xalign", (double)x, "hexpand", TRUE, NULL);

    gtk_grid_attach(self->columns[self->column], label, x, self->rows[self->column], width, 1);
    return label;
}

static void add_row(KbShortcuts *self, const char *what, const char *keys)
{
    g_autofree char *title = g_steal_pointer(&self->pending_title);

    if (title) {
        GtkWidget *heading = attach_label(self, title, 0, 2);

        gtk_widget_add_css_class(heading, "heading");
        gtk_widget_set_margin_top(heading, self->rows[self->column]++ ? 12 : 0);
    }
    attach_label(self, what, 0, 1);
    attach_label(self, keys, 1, 1);
    self->rows[self->column]++;
}

static char *plain_label(GMenuModel *menu, int index)
{
    g_autofree char *label = NULL;

    g_menu_model_get_item_attribute(menu, index, G_MENU_ATTRIBUTE_LABEL, "s", &label);

    GString *plain = g_string_new(label);

    g_string_replace(plain, "_", "", 0);
    g_string_replace(plain, "…", "", 0);
    return g_string_free(plain, FALSE);
}

static char *shortcut_of(GMenuModel *menu, int index)
{
    g_autofree char *action = NULL;
    g_autoptr(GVariant) target =
        g_menu_model_get_item_attribute_value(menu, index, G_MENU_ATTRIBUTE_TARGET, NULL);
    guint keyval = 0;
    GdkModifierType modifiers = 0;

    if (!g_menu_model_get_item_attribute(menu, index, G_MENU_ATTRIBUTE_ACTION, "s", &action))
        return NULL;

    g_autofree char *detailed = g_action_print_detailed_name(action, target);
    g_auto(GStrv) shortcuts = gtk_application_get_accels_for_action(
        GTK_APPLICATION(g_application_get_default()), detailed);

    if (!shortcuts[0] || !gtk_accelerator_parse(shortcuts[0], &keyval, &modifiers))
        return NULL;
    return gtk_accelerator_get_label(keyval, modifiers);
}

/* A submenu with items is a group of its own, so no item with a shortcut may follow one. */
static void add_menu(KbShortcuts *self, GMenuModel *menu)
{
    for (int i = 0; i < g_menu_model_get_n_items(menu); i++) {
        g_autoptr(GMenuModel) section = g_menu_model_get_item_link(menu, i, G_MENU_LINK_SECTION);
        g_autoptr(GMenuModel) submenu = g_menu_model_get_item_link(menu, i, G_MENU_LINK_SUBMENU);
        g_autofree char *label = plain_label(menu, i);
        g_autofree char *keys = shortcut_of(menu, i);

        if (submenu && g_menu_model_get_n_items(submenu) > 0)
            start_group(self, label);
        if (section || submenu)
            add_menu(self, section ? section : submenu);
        if (keys)
            add_row(self, label, keys);
    }
}

static void add_menus(KbShortcuts *self)
{
    g_autoptr(GtkBuilder) builder = kb_menus_load();

    add_menu(self, G_MENU_MODEL(gtk_builder_get_object(builder, "menu_bar")));
}

static void add_control(KbShortcuts *self, KbControl control)
{
    g_autofree char *key = kb_control_key_label(control);

    add_row(self, kb_control_name(control), key);
}

static void add_keys(KbShortcuts *self)
{
    start_group(self, _("Playing"));
    add_row(self, _("Move"), _("Arrow keys or keypad"));
    add_row(self, _("Run at once"), _("Shift and a direction"));
    for (const char *digit = "82467913"; *digit; digit++)
        add_control(self, *digit - '1');
    for (KbControl control = KB_CONTROL_REWIND; control < KB_CONTROL_COUNT; control++)
        add_control(self, control);
    start_group(self, _("The editor's cursor"));
    for (gsize i = 0; i < G_N_ELEMENTS(drawing_keys); i++)
        add_row(self, _(drawing_keys[i][0]), _(drawing_keys[i][1]));
}

/* These have no menu items of their own. */
static void add_text_keys(KbShortcuts *self)
{
    start_group(self, _("Level Info"));
    add_row(self, _("Hint"), "F3");
    add_row(self, _("Congratulation"), "F4");
}

static void kb_shortcuts_class_init(KbShortcutsClass *class)
{
}

static void kb_shortcuts_init(KbShortcuts *self)
{
    GtkWidget *body = gtk_box_new(GTK_ORIENTATION_HORIZONTAL, 14);

    gtk_widget_add_css_class(body, "dialog-body");
    for (int i = 0; i < COLUMNS; i++) {
        self->columns[i] = g_object_new(GTK_TYPE_GRID, "column-spacing", 16, NULL);
        if (i > 0)
            gtk_box_append(GTK_BOX(body), gtk_separator_new(GTK_ORIENTATION_VERTICAL));
        gtk_box_append(GTK_BOX(body), GTK_WIDGET(self->columns[i]));
    }
    add_keys(self);
    add_menus(self);
    add_text_keys(self);
    g_clear_pointer(&self->pending_title, g_free);
    gtk_window_set_title(GTK_WINDOW(self), _("Keyboard Shortcuts"));
    gtk_window_set_child(GTK_WINDOW(self), body);
    kb_scroll_if_too_large(GTK_WINDOW(self));
}
