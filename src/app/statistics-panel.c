#include "statistics-panel.h"

#include <glib/gi18n.h>

#include "core/files/files.h"
#include "core/files/locations.h"
#include "core/records/statistics.h"
#include "session/settings.h"
#include "session/signals.h"
#include "widgets/alert.h"
#include "widgets/file-dialog.h"
#include "widgets/table-view.h"

struct _KbStatistics {
    KbPanel parent;
    GtkScrolledWindow *frame;
    GtkWidget *easiest_first;
    GtkLabel *note;
    LevelSet *set;
};

G_DEFINE_FINAL_TYPE(KbStatistics, kb_statistics, KB_TYPE_PANEL)

GArray *kb_statistics_load(const LevelSet *set, GError **error)
{
    g_autofree char *folder = locate_user_data(NULL);
    GArray *stats = statistics_load(folder, set, error);

    if (g_settings_get_boolean(kb_settings(), "easiest-first"))
        statistics_sort_easiest_first(stats);
    return stats;
}

/* Levels that were never tried have nothing to show but their names, which are passwords. */
static Table *tabulate(KbStatistics *self, GError **error)
{
    g_autoptr(GArray) stats = kb_statistics_load(self->set, error);

    for (guint i = stats->len; i-- > 0;) {
        if (g_array_index(stats, LevelStats, i).attempts == 0)
            g_array_remove_index(stats, i);
    }
    return statistics_tabulate(stats, self->set);
}

static void refresh(KbStatistics *self)
{
    g_autoptr(GError) error = NULL;
    Table *table = tabulate(self, &error);
    g_autofree char *complaint =
        error ? g_strdup_printf(_("The statistics could not be read: %s"), error->message) : NULL;
    const char *note = table->rows->len > 1 ? _("Times are of wins without help.")
                                            : _("You have not played any of these levels yet.");

    gtk_label_set_text(self->note, complaint ? complaint : note);
    gtk_scrolled_window_set_child(self->frame, kb_table_view_new(table, _("Statistics")));
}

static void export_to(gpointer self, GFile *file)
{
    g_autoptr(Table) table = tabulate(self, NULL);
    g_autoptr(GBytes) csv = table_to_csv(table);
    g_autoptr(GError) error = NULL;

    if (!file || file_write(file, csv, &error))
        return;

    g_autofree char *cause = text_to_sentence(error->message);

    kb_alert_present(kb_alert_new(KB_ALERT_STOP, _("The statistics could not be exported."), cause),
                     self, NULL, NULL);
}

static void on_export(GtkWidget *self, const char *action, GVariant *parameter)
{
    g_autofree char *name = g_strconcat(_("Statistics"), ".csv", NULL);

    kb_ask_where_to_save(GTK_WINDOW(self), _("Export Statistics"), NULL, name, export_to, self);
}

GtkWindow *kb_statistics_new(GtkWindow *parent, const LevelSet *set)
{
    KbStatistics *self = g_object_new(KB_TYPE_STATISTICS, "transient-for", parent, NULL);

    self->set = level_set_ref(set);
    kb_connect(kb_settings(), "changed::easiest-first", refresh, self);
    refresh(self);
    return GTK_WINDOW(self);
}

static void finalize(GObject *object)
{
    level_set_unref(KB_STATISTICS(object)->set);
    G_OBJECT_CLASS(kb_statistics_parent_class)->finalize(object);
}

static void kb_statistics_class_init(KbStatisticsClass *class)
{
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(class);

    G_OBJECT_CLASS(class)->finalize = finalize;
    gtk_widget_class_set_template_from_resource(widget_class,
                                                "/io/github/kyebox/Kyebox/statistics.ui");
    gtk_widget_class_bind_template_child(widget_class, KbStatistics, frame);
    gtk_widget_class_bind_template_child(widget_class, KbStatistics, easiest_first);
    gtk_widget_class_bind_template_child(widget_class, KbStatistics, note);
    gtk_widget_class_install_action(widget_class, "statistics.export", NULL, on_export);
}

static void kb_statistics_init(KbStatistics *self)
{
    gtk_widget_init_template(GTK_WIDGET(self));
    g_settings_bind(kb_settings(), "easiest-first", self->easiest_first, "active",
                    G_SETTINGS_BIND_DEFAULT);
}
