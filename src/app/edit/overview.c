#include "overview.h"

#include <glib/gi18n.h>

#include "app/classic/zoom.h"
#include "app/widgets/dialog.h"
#include "app/widgets/first-frame.h"
#include "app/widgets/label.h"
#include "app/widgets/list-scroll.h"
#include "app/widgets/screen.h"
#include "level-grid.h"
#include "session/signals.h"

struct _KbOverview {
    KbPanel parent;
    GtkBox *body;
    GtkLabel *count, *advice;
    GtkWidget *check_all;
    KbSession *session;
};

G_DEFINE_FINAL_TYPE(KbOverview, kb_overview, KB_TYPE_PANEL)

static void show_count(KbOverview *self)
{
    const LevelSet *set = kb_session_get_set(self->session);
    guint count = level_set_count(set);
    g_autofree char *text = g_strdup_printf(ngettext("%u level", "%u levels", count), count);

    kb_label_update(self->count, text);
    gtk_widget_set_visible(self->check_all, set->game->solving != NULL);
    kb_label_update(self->advice, set->game->format->holds_one_level
                                      ? _("These levels go in the order of their files’ names.")
                                      : _("Drag a level to move it."));
}

/* The main window's keys would also reach the board, so only those for whole levels are lent. */
static void borrow_keys(KbOverview *self, GtkApplication *application)
{
    static const char *const actions[] = {
        "win.undo",
        "win.redo",
        "win.save",
        "win.add-level",
        "win.duplicate-level",
        "win.move-earlier",
        "win.move-later",
        "win.edit-name",
        "win.edit-hint",
        "win.edit-congratulation",
        "win.check-level",
        "win.check-all-levels",
        "win.stop-checking",
    };
    GtkEventController *keys = gtk_shortcut_controller_new();

    for (gsize i = 0; i < G_N_ELEMENTS(actions); i++) {
        g_auto(GStrv) names = gtk_application_get_accels_for_action(application, actions[i]);

        for (char **name = names; *name; name++)
            gtk_shortcut_controller_add_shortcut(
                GTK_SHORTCUT_CONTROLLER(keys),
                gtk_shortcut_new(gtk_shortcut_trigger_parse_string(*name),
                                 gtk_named_action_new(actions[i])));
    }
    gtk_event_controller_set_propagation_phase(keys, GTK_PHASE_CAPTURE);
    gtk_widget_add_controller(GTK_WIDGET(self), keys);
}

static void focus_current(gpointer view)
{
    kb_focus_selected_item(GTK_WIDGET(view));
}

static KbOverview *new_overview(GtkWindow *parent, KbSession *session)
{
    KbOverview *self = g_object_new(KB_TYPE_OVERVIEW, "transient-for", parent, NULL);
    KbLevelGrid *grid = kb_level_grid_new(session, GTK_ORIENTATION_VERTICAL);
    GtkGridView *view = kb_level_grid_get_view(grid);

    self->session = g_object_ref(session);
    gtk_widget_insert_action_group(GTK_WIDGET(self), "win", G_ACTION_GROUP(parent));
    gtk_widget_set_vexpand(GTK_WIDGET(grid), TRUE);
    gtk_box_prepend(self->body, GTK_WIDGET(grid));
    borrow_keys(self, gtk_window_get_application(parent));
    kb_tie_to_mode(GTK_WINDOW(self), session);
    kb_connect(session, "notify::level", show_count, self);
    kb_connect(view, "activate", gtk_window_close, self);
    kb_after_first_frame(GTK_WIDGET(view), focus_current, view);
    show_count(self);
    kb_shrink_to_screen(GTK_WINDOW(self));
    return self;
}

void kb_present_overview(GtkWindow *parent, KbSession *session)
{
    g_autoptr(GList) windows = gtk_window_list_toplevels();
    GList *link = windows;

    while (link &&
           !(KB_IS_OVERVIEW(link->data) && gtk_window_get_transient_for(link->data) == parent))
        link = link->next;
    kb_zoom_and_present(link ? link->data : GTK_WINDOW(new_overview(parent, session)));
}

static void finalize(GObject *object)
{
    g_object_unref(KB_OVERVIEW(object)->session);
    G_OBJECT_CLASS(kb_overview_parent_class)->finalize(object);
}

static void kb_overview_class_init(KbOverviewClass *class)
{
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(class);

    G_OBJECT_CLASS(class)->finalize = finalize;
    gtk_widget_class_set_template_from_resource(widget_class,
                                                "/io/github/kyebox/Kyebox/overview.ui");
    gtk_widget_class_bind_template_child(widget_class, KbOverview, body);
    gtk_widget_class_bind_template_child(widget_class, KbOverview, count);
    gtk_widget_class_bind_template_child(widget_class, KbOverview, advice);
    gtk_widget_class_bind_template_child(widget_class, KbOverview, check_all);
    gtk_widget_class_add_binding_action(widget_class, GDK_KEY_Delete, 0, "win.delete-level", NULL);
}

static void kb_overview_init(KbOverview *self)
{
    gtk_widget_init_template(GTK_WIDGET(self));
}
