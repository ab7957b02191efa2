#include "menus.h"

#include <glib/gi18n.h>

#include "core/model/game-level-command.h"
#include "core/model/game-overlay.h"
#include "core/model/game-properties.h"
#include "dialog.h"
#include "first-frame.h"
#include "menu-filter.h"
#include "session/recent.h"
#include "session/signals.h"

struct _KbMenus {
    GObject parent;
    GtkWidget *bar;                    /* a weak pointer */
    GtkEventControllerMotion *pointer; /* the bar's */
    GtkWidget *home;
    GtkWidget *last_focus; /* a weak pointer to the part of `home` that had the keyboard */
    KbSession *session;
    GMenuModel *model; /* what applies now */
    GMenu *shown;      /* the same, but only the titles until it is filled */
    KbMenuFilter *filter;
    gboolean is_filled;
    GMenu *properties_section, *overlay_section, *undo_section;
    GtkWidget *to_open;
};

G_DEFINE_FINAL_TYPE(KbMenus, kb_menus, G_TYPE_OBJECT)

/* Each of the bar's items has a label and a popover for children. */
static GtkWidget *find_child(GtkWidget *item, GType type)
{
    GtkWidget *child = gtk_widget_get_first_child(item);

    while (child && !G_TYPE_CHECK_INSTANCE_TYPE(child, type))
        child = gtk_widget_get_next_sibling(child);
    return child;
}

/* Not at once, since one menu also closes when its neighbour is opened. */
static void leave_bar_if_closed(KbMenus *self)
{
    GtkRoot *window = self->bar ? gtk_widget_get_root(self->bar) : NULL;
    GtkWidget *focus = window ? gtk_root_get_focus(window) : NULL;

    if (!window || (focus && !gtk_widget_is_ancestor(focus, self->bar)))
        return;
    for (GtkWidget *item = gtk_widget_get_first_child(self->bar); item;
         item = gtk_widget_get_next_sibling(item)) {
        if (gtk_widget_get_mapped(find_child(item, GTK_TYPE_POPOVER)))
            return;
    }
    if (!self->last_focus || !gtk_widget_get_mapped(self->last_focus) ||
        !gtk_widget_grab_focus(self->last_focus))
        gtk_window_set_focus(GTK_WINDOW(window), self->home);
}

static gboolean on_idle_after_closing(gpointer self)
{
    leave_bar_if_closed(self);
    return G_SOURCE_REMOVE;
}

static void on_menu_closed(KbMenus *self)
{
    g_idle_add_full(G_PRIORITY_HIGH, on_idle_after_closing, g_object_ref(self), g_object_unref);
}

/* A title also takes the focus when it is merely pointed at, as it is when a click on it is undone.
 */
static void on_focus_moved(KbMenus *self, GParamSpec *property, GtkWindow *window)
{
    GtkWidget *focus = gtk_window_get_focus(window);

    if (focus && self->home && gtk_widget_is_ancestor(focus, self->home))
        g_set_weak_pointer(&self->last_focus, focus);
    if (self->bar && gtk_event_controller_motion_contains_pointer(self->pointer))
        on_menu_closed(self);
}

/* GTK goes by where the items are, and those that have just come are nowhere yet. */
static gboolean focus_first_item(GtkWidget *part)
{
    if (!gtk_widget_get_visible(part) || !gtk_widget_is_sensitive(part))
        return FALSE;
    if (g_str_equal(gtk_widget_get_css_name(part), "modelbutton"))
        return gtk_widget_grab_focus(part);
    for (GtkWidget *child = gtk_widget_get_first_child(part); child;
         child = gtk_widget_get_next_sibling(child)) {
        if (focus_first_item(child))
            return TRUE;
    }
    return FALSE;
}

/* The bar has no signal for a menu opening or closing. */
static void watch_menu(KbMenus *self, int place)
{
    GtkWidget *item = gtk_widget_get_first_child(self->bar);

    while (place-- > 0)
        item = gtk_widget_get_next_sibling(item);

    GtkWidget *menu = find_child(item, GTK_TYPE_POPOVER);

    kb_hold_while_shown(menu, self->session);
    g_signal_connect(menu, "map", G_CALLBACK(focus_first_item), NULL);
    kb_connect(menu, "unmap", on_menu_closed, self);
}

static void add_menu(KbMenus *self, int place)
{
    g_autoptr(GMenuItem) item = g_menu_item_new_from_model(self->model, place);
    g_autoptr(GMenu) nothing = g_menu_new();

    if (!self->is_filled)
        g_menu_item_set_submenu(item, G_MENU_MODEL(nothing));
    g_menu_insert_item(self->shown, place, item);
    watch_menu(self, place);
}

static void follow_model(KbMenus *self, int place, int removed, int added)
{
    if (!self->bar)
        return;
    while (removed-- > 0)
        g_menu_remove(self->shown, place);
    for (int i = 0; i < added; i++)
        add_menu(self, place + i);
}

static void add_menus(KbMenus *self)
{
    g_menu_remove_all(self->shown);
    follow_model(self, 0, 0, g_menu_model_get_n_items(self->model));
}

static void fill_menus(gpointer data)
{
    KB_MENUS(data)->is_filled = TRUE;
    add_menus(data);
}

static void fit_to_mode(KbMenus *self)
{
    if (self->bar && kb_session_is_in(self->session, KB_ANY_MODE))
        kb_menu_filter_apply(self->filter, self->session);
}

GtkBuilder *kb_menus_load(void)
{
    GtkBuilder *builder = gtk_builder_new_from_resource("/io/github/kyebox/Kyebox/menus.ui");
    GMenu *section = G_MENU(gtk_builder_get_object(builder, "games"));

    for (const Game *const *game = all_games; *game; game++) {
        g_autofree char *action = g_strconcat("win.game::", (*game)->id, NULL);

        g_menu_append(section, _((*game)->name), action);
    }
    return builder;
}

static void offer(GMenu *section, const char *label, const char *action)
{
    g_menu_append(section, _(label), action);
}

static void fit_to_game(KbMenus *self)
{
    const Game *game = kb_session_get_game(self->session);

    while (g_menu_model_get_n_items(G_MENU_MODEL(self->properties_section)) > 1)
        g_menu_remove(self->properties_section, 1); /* the first is every game's */
    g_menu_remove_all(self->overlay_section);
    if (game->properties)
        offer(self->properties_section, game->properties->label, "win.edit-details");
    if (game->level_command)
        offer(self->properties_section, game->level_command->label, "win.do-chore");
    if (game->overlay)
        offer(self->overlay_section, game->overlay->label, "win.show-insight");
}

/* Only when it differs, since GTK makes the item anew. */
static void relabel(GMenu *section, int place, const char *label)
{
    g_autoptr(GMenuItem) item = g_menu_item_new_from_model(G_MENU_MODEL(section), place);
    g_autofree char *old = NULL;

    g_menu_item_get_attribute(item, G_MENU_ATTRIBUTE_LABEL, "s", &old);
    if (g_strcmp0(old, label) == 0)
        return;
    g_menu_item_set_label(item, label);
    g_menu_remove(section, place);
    g_menu_insert_item(section, place, item);
}

/* A step may be named for a menu item, whose mnemonic is not wanted here. */
static char *label_step(gboolean is_undo, const char *name)
{
    if (!name)
        return g_strdup(is_undo ? _("_Undo") : _("_Redo"));

    g_autoptr(GString) plain = g_string_new(name);

    g_string_replace(plain, "_", "", 0);
    return g_strdup_printf(is_undo ? _("_Undo %s") : _("_Redo %s"), plain->str);
}

static void name_steps(KbMenus *self)
{
    const Document *document = kb_document_peek(kb_session_get_document(self->session));
    gboolean is_editing = kb_session_is_in(self->session, KB_MODE_EDITING);
    g_autofree char *undo = label_step(TRUE, is_editing ? document_undo_name(document) : NULL);
    g_autofree char *redo = label_step(FALSE, is_editing ? document_redo_name(document) : NULL);

    relabel(self->undo_section, 0, undo);
    relabel(self->undo_section, 1, redo);
}

static gboolean has_mnemonic(GtkWidget *item, guint keyval)
{
    GtkLabel *label = GTK_LABEL(find_child(item, GTK_TYPE_LABEL));

    return gdk_keyval_to_lower(gtk_label_get_mnemonic_keyval(label)) == keyval;
}

gboolean kb_menus_open_for_key(KbMenus *self, guint keyval, GdkModifierType held)
{
    GtkWidget *item = gtk_widget_get_first_child(self->bar);

    while (item && keyval != GDK_KEY_F10 && !(held & GDK_ALT_MASK && has_mnemonic(item, keyval)))
        item = gtk_widget_get_next_sibling(item);
    self->to_open = item;
    return item != NULL;
}

static void on_activity_changed(KbMenus *self, GParamSpec *property, GtkWindow *window)
{
    if (self->to_open && gtk_window_is_active(window))
        gtk_widget_activate(g_steal_pointer(&self->to_open));
}

void kb_menus_set_home(KbMenus *self, GtkWidget *home)
{
    self->home = home;
    g_clear_weak_pointer(&self->last_focus);
}

/* Making the items would be a tenth of the time to start, so at first there are only titles. */
KbMenus *kb_menus_new(GtkPopoverMenuBar *bar, KbSession *session)
{
    KbMenus *self = g_object_new(KB_TYPE_MENUS, NULL);
    GtkWidget *window = GTK_WIDGET(gtk_widget_get_root(GTK_WIDGET(bar)));
    g_autoptr(GtkBuilder) builder = kb_menus_load();

    g_set_weak_pointer(&self->bar, GTK_WIDGET(bar));
    self->session = g_object_ref(session);
    self->model = G_MENU_MODEL(g_object_ref(gtk_builder_get_object(builder, "menu_bar")));
    self->properties_section = G_MENU(gtk_builder_get_object(builder, "details"));
    self->overlay_section = G_MENU(gtk_builder_get_object(builder, "insight"));
    self->undo_section = G_MENU(gtk_builder_get_object(builder, "undo"));
    kb_recent_fill_menu(G_MENU(gtk_builder_get_object(builder, "recent")));
    fit_to_game(self);
    self->filter = kb_menu_filter_new(G_MENU(self->model));
    kb_menu_filter_apply(self->filter, session);
    self->shown = g_menu_new();
    gtk_popover_menu_bar_set_menu_model(bar, G_MENU_MODEL(self->shown));
    add_menus(self);
    kb_after_first_frame(window, fill_menus, self);
    kb_connect(session, "notify::document", fit_to_game, self);
    kb_connect(self->model, "items-changed", follow_model, self);
    kb_connect(session, "notify::mode", fit_to_mode, self);
    kb_connect(session, "notify::mode", name_steps, self);
    kb_connect(session, "edited", name_steps, self);
    self->pointer = GTK_EVENT_CONTROLLER_MOTION(gtk_event_controller_motion_new());
    gtk_widget_add_controller(self->bar, GTK_EVENT_CONTROLLER(self->pointer));
    kb_connect(window, "notify::focus-widget", on_focus_moved, self);
    kb_connect(window, "notify::is-active", on_activity_changed, self);
    return self;
}

static void finalize(GObject *object)
{
    g_clear_weak_pointer(&KB_MENUS(object)->bar);
    g_clear_weak_pointer(&KB_MENUS(object)->last_focus);
    kb_menu_filter_free(KB_MENUS(object)->filter);
    g_object_unref(KB_MENUS(object)->model);
    g_object_unref(KB_MENUS(object)->shown);
    g_object_unref(KB_MENUS(object)->session);
    G_OBJECT_CLASS(kb_menus_parent_class)->finalize(object);
}

static void kb_menus_class_init(KbMenusClass *class)
{
    G_OBJECT_CLASS(class)->finalize = finalize;
}

static void kb_menus_init(KbMenus *self)
{
}
