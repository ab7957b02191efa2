#include "library.h"

#include "front-door.h"
#include "level-browser.h"

struct _KbLibrary {
    GtkBox parent;
    KbSession *session;
    GListStore *packs;
    GtkWidget *door, *browser; /* each is made when it is first shown */
};

G_DEFINE_FINAL_TYPE(KbLibrary, kb_library, GTK_TYPE_BOX)

static gboolean is_shown(GtkWidget *page)
{
    return page && gtk_widget_get_visible(page);
}

static gboolean grab_focus(GtkWidget *widget)
{
    KbLibrary *self = KB_LIBRARY(widget);

    return gtk_widget_grab_focus(is_shown(self->door) ? self->door : self->browser);
}

static void turn_to(KbLibrary *self, GtkWidget *page, GtkWidget *other)
{
    if (!gtk_widget_get_parent(page))
        gtk_box_append(GTK_BOX(self), page);
    gtk_widget_set_visible(page, TRUE);
    if (gtk_widget_get_root(page))
        gtk_widget_grab_focus(page);
    if (other)
        gtk_widget_set_visible(other, FALSE);
}

static void show_games(GtkWidget *widget, const char *action, GVariant *parameter)
{
    KbLibrary *self = KB_LIBRARY(widget);

    if (!self->door)
        self->door = kb_front_door_new(self->session, G_LIST_MODEL(self->packs));
    turn_to(self, self->door, self->browser);
}

/* The parameter, if there is one, is a pack's place in the list. */
static void show_levels(GtkWidget *widget, const char *action, GVariant *parameter)
{
    KbLibrary *self = KB_LIBRARY(widget);

    if (!self->browser)
        self->browser = kb_level_browser_new(self->session, G_LIST_MODEL(self->packs));
    if (parameter)
        kb_level_browser_show_pack(KB_LEVEL_BROWSER(self->browser),
                                   g_variant_get_uint32(parameter));
    turn_to(self, self->browser, self->door);
}

static void leave(GtkWidget *widget, const char *action, GVariant *parameter)
{
    gtk_widget_activate_action(widget, "win.leave-library", NULL);
}

/* The way that the user came. */
static void step_back(GtkWidget *widget, const char *action, GVariant *parameter)
{
    KbLibrary *self = KB_LIBRARY(widget);

    if (self->door && !is_shown(self->door))
        show_games(widget, NULL, NULL);
    else
        leave(widget, NULL, NULL);
}

GtkWidget *kb_library_new(KbSession *session)
{
    KbLibrary *self = g_object_new(KB_TYPE_LIBRARY, NULL);

    self->session = g_object_ref(session);
    kb_catalogue_scan(kb_session_get_records(session), self->packs);
    if (kb_session_get_mode(session)->shows_levels)
        show_levels(GTK_WIDGET(self), NULL, NULL);
    else
        show_games(GTK_WIDGET(self), NULL, NULL);
    return GTK_WIDGET(self);
}

static void finalize(GObject *object)
{
    g_object_unref(KB_LIBRARY(object)->packs);
    g_object_unref(KB_LIBRARY(object)->session);
    G_OBJECT_CLASS(kb_library_parent_class)->finalize(object);
}

static void kb_library_class_init(KbLibraryClass *class)
{
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(class);

    G_OBJECT_CLASS(class)->finalize = finalize;
    widget_class->grab_focus = grab_focus;
    gtk_widget_class_install_action(widget_class, "library.games", NULL, show_games);
    gtk_widget_class_install_action(widget_class, "library.levels", NULL, show_levels);
    gtk_widget_class_install_action(widget_class, "library.pack", "u", show_levels);
    gtk_widget_class_install_action(widget_class, "pad.back", NULL, step_back);
    gtk_widget_class_install_action(widget_class, "pad.pause", NULL, leave);
    gtk_widget_class_add_binding_action(widget_class, GDK_KEY_Escape, 0, "pad.back", NULL);
}

static void kb_library_init(KbLibrary *self)
{
    self->packs = g_list_store_new(KB_TYPE_PACK);
    gtk_widget_add_css_class(GTK_WIDGET(self), "library");
}
