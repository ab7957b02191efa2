#include "search-alert.h"

#include <glib/gi18n.h>

#include "session/signals.h"

#define PROGRESS_INTERVAL_MS 100

typedef struct {
    Play *from;
    int seconds;
    Search *search;
    Verdict verdict;
    GtkProgressBar *bar;
    guint timer;
} Enquiry;

static Enquiry *enquiry_of(gpointer alert)
{
    return g_object_get_data(alert, "enquiry");
}

static void free_enquiry(gpointer data)
{
    Enquiry *enquiry = data;

    play_free(enquiry->from);
    search_free(enquiry->search);
    g_free(enquiry);
}

static gboolean show_progress(gpointer data)
{
    Enquiry *enquiry = data;
    SearchProgress progress = search_progress(enquiry->search);
    g_autofree char *text = g_strdup_printf(_("Positions tried: %.0f"), (double)progress.positions);

    gtk_progress_bar_set_fraction(enquiry->bar, progress.fraction);
    gtk_progress_bar_set_text(enquiry->bar, text);
    return G_SOURCE_CONTINUE;
}

static void stop_showing_progress(KbAlert *alert)
{
    g_clear_handle_id(&enquiry_of(alert)->timer, g_source_remove);
}

static void run_search(GTask *task, gpointer source, gpointer search, GCancellable *cancellable)
{
    g_task_return_int(task, search_run(search, cancellable));
}

/* The alert is held here, and not by the task, which may be let go of on the other thread. */
static void on_searched(GObject *source, GAsyncResult *result, gpointer data)
{
    g_autoptr(KbAlert) alert = data;
    gssize verdict = g_task_propagate_int(G_TASK(result), NULL);

    if (verdict < 0) /* cancelled */
        return;
    enquiry_of(alert)->verdict = verdict;
    kb_alert_answer(alert, KB_ANSWER_ACCEPT);
}

KbAlert *kb_search_alert_new(const Play *from, int seconds)
{
    KbAlert *alert = kb_alert_new(KB_ALERT_NOTE, _("Looking for a way to win…"), NULL);
    Enquiry *enquiry = g_new0(Enquiry, 1);
    g_autoptr(GCancellable) cancellable = g_cancellable_new();
    g_autoptr(GTask) task = g_task_new(NULL, cancellable, on_searched, g_object_ref(alert));

    enquiry->from = play_copy(from);
    enquiry->seconds = seconds;
    enquiry->search = search_new(from, (SearchLimits){.seconds = seconds});
    enquiry->bar = g_object_new(GTK_TYPE_PROGRESS_BAR, "show-text", TRUE, NULL);
    enquiry->timer = g_timeout_add(PROGRESS_INTERVAL_MS, show_progress, enquiry);
    g_object_set_data_full(G_OBJECT(alert), "enquiry", enquiry, free_enquiry);
    gtk_progress_bar_set_text(enquiry->bar, " ");

    kb_alert_add_control(alert, GTK_WIDGET(enquiry->bar));
    kb_alert_add_button(alert, _("_Cancel"), KB_ANSWER_CANCEL);
    kb_connect(alert, "unmap", g_cancellable_cancel, cancellable);
    g_signal_connect(alert, "unmap", G_CALLBACK(stop_showing_progress), NULL);
    g_task_set_task_data(task, enquiry->search, NULL);
    g_task_run_in_thread(task, run_search);
    return alert;
}

Verdict kb_search_alert_get_verdict(KbAlert *alert)
{
    return enquiry_of(alert)->verdict;
}

int kb_search_alert_get_seconds(KbAlert *alert)
{
    return enquiry_of(alert)->seconds;
}

Play *kb_search_alert_get_win(KbAlert *alert)
{
    const Enquiry *enquiry = enquiry_of(alert);
    Play *win = play_copy(enquiry->from);

    play_run(win, search_inputs(enquiry->search));
    play_mark_helped(win);
    return win;
}
