#include "job.h"

#include "app/widgets/portal-watch.h"
#include "page-setup.h"
#include "session/background.h"
#include "session/saving.h"

#define PROGRESS_INTERVAL 100

/* The worker's queue can't hold NULL, so it has pages counted from 1, and then this. */
#define NO_MORE_PAGES GINT_TO_POINTER(-1)

struct KbJob {
    GtkWindow *window;
    const KbJobWatcher *watcher;
    KbOrder *order;
    int is_cancelled; /* atomic */
    gboolean is_done;
    GError *error;

    GtkPrintOperation *printing;
    KbPortalWatch *portal; /* NULL once the printing is over */
    gboolean is_turned;    /* the paper, from the way that the user keeps it */
    GAsyncQueue *pages;    /* for the worker to paint; NULL until it has begun */
    cairo_t *cr;           /* the worker's, while it has a page to paint */
    int page_count;        /* atomic; 0 until the worker has laid the map out */
    guint pages_printed;

    /* An export. The worker has `bytes` and `error` to itself. */
    MapFormat format;
    guint page;
    GFile *file;
    GBytes *bytes;
    int thousandths_done; /* atomic */
    guint timer;
};

static KbJob *job_new(KbOrder *order, GtkWindow *window, const KbJobWatcher *watcher)
{
    KbJob *job = g_new(KbJob, 1);

    *job = (KbJob){g_object_ref(window), watcher, kb_order_ref(order)};
    return job;
}

static void end(gpointer data)
{
    KbJob *job = data;

    job->watcher->on_end(job->window, job->is_done, job->error);
    g_clear_error(&job->error);
    g_clear_object(&job->printing);
    g_clear_pointer(&job->pages, g_async_queue_unref);
    g_clear_object(&job->file);
    g_clear_pointer(&job->bytes, g_bytes_unref);
    kb_order_unref(job->order);
    g_object_unref(job->window);
    g_free(job);
}

static void end_printing(KbJob *job)
{
    g_signal_handlers_disconnect_by_data(job->printing, job);
    g_signal_handlers_disconnect_by_data(job->portal, job);
    g_clear_object(&job->portal);
    if (job->pages)
        g_async_queue_push(job->pages, NO_MORE_PAGES);
    else
        g_idle_add_once(end, job);
}

/* GTK may never be done with it. If it does go on, it needs a page to cancel. */
static void abandon_printing(KbJob *job)
{
    gtk_print_operation_set_n_pages(job->printing, 1);
    gtk_print_operation_cancel(job->printing);
    end_printing(job);
}

static void on_portal_failed(KbJob *job, const char *cause)
{
    job->error = g_error_new_literal(G_IO_ERROR, G_IO_ERROR_FAILED, cause);
    abandon_printing(job);
}

void kb_job_cancel(KbJob *job)
{
    g_atomic_int_set(&job->is_cancelled, TRUE);
    if (job->portal && job->pages)
        gtk_print_operation_cancel(job->printing);
    else if (job->portal)
        abandon_printing(job);
}

static gboolean on_page_painted(gpointer data)
{
    KbJob *job = data;
    double fraction =
        (double)++job->pages_printed / gtk_print_operation_get_n_pages_to_print(job->printing);

    g_clear_pointer(&job->cr, cairo_destroy);
    gtk_print_operation_draw_page_finish(job->printing);
    job->watcher->on_progress(job->window, CLAMP(fraction, 0, 1));
    return G_SOURCE_REMOVE;
}

/* A map belongs to one thread, so one worker stays for the whole job. */
static void paint_pages(gpointer data)
{
    KbJob *job = data;
    g_autoptr(Map) map = map_new(job->order->set, &job->order->options);
    gpointer number;

    g_atomic_int_set(&job->page_count, (int)map_page_count(map));
    while ((number = g_async_queue_pop(job->pages)) != NO_MORE_PAGES) {
        map_paint_page(map, job->cr, GPOINTER_TO_INT(number) - 1);

        /* At this priority it comes before the job's end. */
        g_idle_add_full(G_PRIORITY_DEFAULT, on_page_painted, job, NULL);
    }
}

static void begin_print(GtkPrintOperation *printing, GtkPrintContext *context, KbJob *job)
{
    g_autoptr(KbOrder) planned = job->order;
    MapOptions options = planned->options;

    options.paper = kb_page_setup_paper(gtk_print_context_get_page_setup(context));
    job->order = kb_order_new(planned->set, &options);
    job->pages = g_async_queue_new();
    gtk_print_operation_set_n_pages(printing, 1);
    kb_background_run(KB_QUEUE_READING, paint_pages, end, job);
}

/* GTK asks again and again, until the answer is yes. */
static gboolean paginate(GtkPrintOperation *printing, GtkPrintContext *context, KbJob *job)
{
    int count = g_atomic_int_get(&job->page_count);

    if (count > 0)
        gtk_print_operation_set_n_pages(printing, count);
    return count > 0;
}

static void draw_page(GtkPrintOperation *printing, GtkPrintContext *context, int page, KbJob *job)
{
    /* GTK asks for one more page after a cancel, and does not wait for it. */
    if (job->is_cancelled)
        return;
    gtk_print_operation_set_defer_drawing(printing);
    job->cr = cairo_reference(gtk_print_context_get_cairo_context(context));
    g_async_queue_push(job->pages, GINT_TO_POINTER(page + 1));
}

static void save_page_setup(KbJob *job)
{
    g_autoptr(GtkPageSetup) usual = kb_page_setup_load();
    g_autoptr(GtkPageSetup) setup =
        gtk_page_setup_copy(gtk_print_operation_get_default_page_setup(job->printing));

    if (job->is_turned)
        gtk_page_setup_set_orientation(setup, gtk_page_setup_get_orientation(usual));
    kb_page_setup_save(setup);
}

/* GTK's preview needs another program, and is silent without it, so its button leads to ours. */
static gboolean skip_preview(GtkPrintOperation *printing, GtkPrintOperationPreview *preview,
                             GtkPrintContext *context, GtkWindow *parent, KbJob *job)
{
    g_autoptr(cairo_surface_t) nowhere = cairo_image_surface_create(CAIRO_FORMAT_A8, 1, 1);
    g_autoptr(cairo_t) cr = cairo_create(nowhere);

    g_atomic_int_set(&job->is_cancelled, TRUE);
    save_page_setup(job);
    gtk_print_context_set_cairo_context(context, cr, 72, 72);
    g_signal_connect(preview, "ready", G_CALLBACK(gtk_print_operation_preview_end_preview), NULL);
    return TRUE;
}

static void on_printed(GtkPrintOperation *printing, GtkPrintOperationResult result, KbJob *job)
{
    job->is_done = result == GTK_PRINT_OPERATION_RESULT_APPLY && !job->is_cancelled;
    if (result == GTK_PRINT_OPERATION_RESULT_ERROR)
        gtk_print_operation_get_error(printing, &job->error);
    if (job->is_done) {
        kb_print_settings_save(gtk_print_operation_get_print_settings(printing));
        save_page_setup(job);
    }
    end_printing(job);
}

KbJob *kb_job_print(KbOrder *order, GtkWindow *window, const KbJobWatcher *watcher)
{
    KbJob *job = job_new(order, window, watcher);
    g_autoptr(GtkPageSetup) setup = kb_page_setup_load();
    g_autoptr(GtkPrintSettings) settings = kb_print_settings_load();

    job->is_turned = kb_page_setup_turn_like(setup, order->options.paper);
    job->printing = g_object_new(GTK_TYPE_PRINT_OPERATION, "job-name", order->options.title,
                                 "default-page-setup", setup, "print-settings", settings,
                                 "embed-page-setup", TRUE, "use-full-page", TRUE, "unit",
                                 GTK_UNIT_POINTS, "allow-async", TRUE, NULL);
    job->portal = kb_portal_watch_new("Print");
    g_signal_connect_swapped(job->portal, "failed", G_CALLBACK(on_portal_failed), job);
    g_signal_connect(job->printing, "begin-print", G_CALLBACK(begin_print), job);
    g_signal_connect(job->printing, "paginate", G_CALLBACK(paginate), job);
    g_signal_connect(job->printing, "draw-page", G_CALLBACK(draw_page), job);
    g_signal_connect(job->printing, "preview", G_CALLBACK(skip_preview), job);
    g_signal_connect(job->printing, "done", G_CALLBACK(on_printed), job);
    gtk_print_operation_run(job->printing, GTK_PRINT_OPERATION_ACTION_PRINT_DIALOG, window, NULL);
    return job;
}

static void on_written(gpointer data, const GError *error)
{
    KbJob *job = data;

    job->is_done = !error;
    job->error = error ? g_error_copy(error) : NULL;
    end(job);
}

static void export_pages(gpointer data)
{
    KbJob *job = data;
    g_autoptr(Map) map = map_new(job->order->set, &job->order->options);
    g_autoptr(MapExport) export =
        map_export_new(map, job->format, MIN(job->page, map_page_count(map) - 1));

    while (!g_atomic_int_get(&job->is_cancelled) && map_export_step(export))
        g_atomic_int_set(&job->thousandths_done, (int)(1000 * map_export_progress(export)));
    if (!g_atomic_int_get(&job->is_cancelled))
        job->bytes = map_export_finish(export, &job->error);
}

static void on_exported(gpointer data)
{
    KbJob *job = data;

    g_source_remove(job->timer);
    if (job->bytes && !job->is_cancelled)
        kb_write_file(job->file, job->bytes, on_written, job);
    else
        end(job);
}

static gboolean report_export(gpointer data)
{
    KbJob *job = data;

    job->watcher->on_progress(job->window, g_atomic_int_get(&job->thousandths_done) / 1000.0);
    return G_SOURCE_CONTINUE;
}

KbJob *kb_job_export(KbOrder *order, MapFormat format, guint page, GFile *file, GtkWindow *window,
                     const KbJobWatcher *watcher)
{
    KbJob *job = job_new(order, window, watcher);

    job->format = format;
    job->page = page;
    job->file = g_object_ref(file);
    job->timer = g_timeout_add(PROGRESS_INTERVAL, report_export, job);
    kb_background_run(KB_QUEUE_READING, export_pages, on_exported, job);
    return job;
}
