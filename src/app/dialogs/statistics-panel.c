#include "statistics-panel.h"

#include <glib/gi18n.h>

#include "app/classic/zoom.h"
#include "app/widgets/dialog.h"
#include "app/widgets/file-dialog.h"
#include "app/widgets/table-view.h"
#include "session/saving.h"
#include "session/settings.h"
#include "session/signals.h"

struct _KbStatistics {
    KbPanel parent;
    GtkScrolledWindow *frame;
    GtkWidget *easiest_first;
    GtkLabel *note;
    KbRecords *records;
    LevelSet *set;
};

G_DEFINE_FINAL_TYPE(KbStatistics, kb_statistics, KB_TYPE_PANEL)

/* Levels that were never tried have nothing to show but their names, which are passwords. */
static Table *tabulate(KbStatistics *self, GError **error)
{
    g_autoptr(GArray) stats = kb_records_load_statistics(self->records, self->set, error);

    for (guint i = stats->len; i-- > 0;) {
        if (g_array_index(stats, LevelStats, i).attempts == 0)
            g_array_remove_index(stats, i);
    }
    return statistics_tabulate(stats, self->set);
}

static void refresh(KbStatistics *self)
{
    g_autoptr(GError) error = NULL;
    g_autoptr(Table) table = tabulate(self, &error);
    g_autofree char *complaint =
        error ? g_strdup_printf(_("The statistics could not be read: %s"), error->message) : NULL;
    const char *note = table->rows->len > 1 ? _("Times are of wins without help.")
                                            : _("You have not played any of these levels yet.");

    gtk_label_set_text(self->note, complaint ? complaint : note);
    gtk_scrolled_window_set_child(self->frame, kb_table_view_new(table, _("Statistics")));
}

static void on_exported(gpointer data, const GError *error)
{
    g_autoptr(GtkWindow) self = data;
    g_autofree char *cause = error ? text_to_sentence(error->message) : NULL;

    if (error)
        kb_alert_present(
            kb_alert_new(KB_ALERT_STOP, _("The statistics could not be exported."), cause),
            gtk_widget_get_visible(data) ? self : NULL);
}

static void export_to(GtkWindow *self, GFile *file)
{
    g_autoptr(Table) table = tabulate(KB_STATISTICS(self), NULL);
    g_autoptr(GBytes) csv = table_to_csv(table);

    kb_write_file(file, csv, on_exported, g_object_ref(self));
}

static void on_export(GtkWidget *self, const char *action, GVariant *parameter)
{
    g_autofree char *name = g_strconcat(_("Statistics"), ".csv", NULL);

    kb_ask_where_to_save(GTK_WINDOW(self), _("Export Statistics"), NULL, name, export_to);
}

/* The order of play is worked out afresh, so that it is the one that the table shows. */
void kb_present_statistics(GtkWindow *parent, KbSession *session)
{
    KbStatistics *self = g_object_new(KB_TYPE_STATISTICS, "transient-for", parent, NULL);
    KbRecorder *recorder = kb_session_get_mode(session)->recorder;

    if (recorder)
        kb_recorder_count_attempt(recorder);
    kb_level_order_reset(kb_session_get_order(session));
    self->records = g_object_ref(kb_session_get_records(session));
    self->set = level_set_ref(kb_session_get_set(session));
    kb_connect(kb_settings(), "changed::easiest-first", refresh, self);
    kb_connect(self->records, "changed", refresh, self);
    kb_tie_to_mode(GTK_WINDOW(self), session);
    refresh(self);
    kb_zoom_and_present(GTK_WINDOW(self));
}

static void finalize(GObject *object)
{
    g_object_unref(KB_STATISTICS(object)->records);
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
