#include "job.h"

#include "app/widgets/portal-watch.h"
#include "page-setup.h"
#include "session/saving.h"

struct KbJob {
    GtkWindow *window;
    const KbJobWatcher *watcher;
    LevelSet *set;
    Map *map;
    gboolean is_cancelled, is_done;
    GError *error;

    GtkPrintOperation *printing;
    KbPortalWatch *portal; /* NULL once the printing is over */
    gboolean has_begun;
    guint pages_printed;

    MapExport *export;
    GFile *file;
};

static KbJob *job_new(const LevelSet *set, const MapOptions *options, GtkWindow *window,
                      const KbJobWatcher *watcher)
{
    KbJob *job = g_new(KbJob, 1);

    *job = (KbJob){g_object_ref(window), watcher, level_set_ref(set), map_new(set, options)};
    return job;
}

static void end(gpointer data)
{
    KbJob *job = data;

    job->watcher->on_end(job->window, job->is_done, job->error);
    g_clear_error(&job->error);
    g_clear_object(&job->printing);
    g_clear_pointer(&job->export, map_export_free);
    g_clear_object(&job->file);
    map_free(job->map);
    level_set_unref(job->set);
    g_object_unref(job->window);
    g_free(job);
}

static void end_printing(KbJob *job)
{
    g_signal_handlers_disconnect_by_data(job->printing, job);
    g_signal_handlers_disconnect_by_data(job->portal, job);
    g_clear_object(&job->portal);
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
    job->is_cancelled = TRUE;
    if (job->portal && job->has_begun)
        gtk_print_operation_cancel(job->printing);
    else if (job->portal)
        abandon_printing(job);
}

static void begin_print(GtkPrintOperation *printing, GtkPrintContext *context, KbJob *job)
{
    g_autoptr(Map) planned = job->map;
    MapOptions options = *map_options(planned);

    job->has_begun = TRUE;
    options.paper = kb_page_setup_paper(gtk_print_context_get_page_setup(context));
    job->map = map_new(job->set, &options);
    gtk_print_operation_set_n_pages(printing, (int)map_page_count(job->map));
}

static void draw_page(GtkPrintOperation *printing, GtkPrintContext *context, int page, KbJob *job)
{
    double fraction =
        (double)++job->pages_printed / gtk_print_operation_get_n_pages_to_print(printing);

    map_paint_page(job->map, gtk_print_context_get_cairo_context(context), page);
    job->watcher->on_progress(job->window, CLAMP(fraction, 0, 1));
}

/* GTK's preview needs another program, and is silent without it, so its button leads to ours. */
static gboolean skip_preview(GtkPrintOperation *printing, GtkPrintOperationPreview *preview,
                             GtkPrintContext *context, GtkWindow *parent, KbJob *job)
{
    g_autoptr(cairo_surface_t) nowhere = cairo_image_surface_create(CAIRO_FORMAT_A8, 1, 1);
    g_autoptr(cairo_t) cr = cairo_create(nowhere);

    job->is_cancelled = TRUE;
    kb_page_setup_save(gtk_print_operation_get_default_page_setup(printing));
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
        kb_page_setup_save(gtk_print_operation_get_default_page_setup(printing));
    }
    end_printing(job);
}

KbJob *kb_job_print(const LevelSet *set, const MapOptions *options, GtkWindow *window,
                    const KbJobWatcher *watcher)
{
    KbJob *job = job_new(set, options, window, watcher);
    g_autoptr(GtkPageSetup) setup = kb_page_setup_load();
    g_autoptr(GtkPrintSettings) settings = kb_print_settings_load();

    job->printing =
        g_object_new(GTK_TYPE_PRINT_OPERATION, "job-name", options->title, "default-page-setup",
                     setup, "print-settings", settings, "embed-page-setup", TRUE, "use-full-page",
                     TRUE, "unit", GTK_UNIT_POINTS, "allow-async", TRUE, NULL);
    job->portal = kb_portal_watch_new("Print");
    g_signal_connect_swapped(job->portal, "failed", G_CALLBACK(on_portal_failed), job);
    g_signal_connect(job->printing, "begin-print", G_CALLBACK(begin_print), job);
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

static gboolean export_page(gpointer data)
{
    KbJob *job = data;

    if (!job->is_cancelled && map_export_step(job->export)) {
        job->watcher->on_progress(job->window, map_export_progress(job->export));
        return G_SOURCE_CONTINUE;
    }

    g_autoptr(GBytes) bytes =
        job->is_cancelled ? NULL : map_export_finish(job->export, &job->error);

    if (bytes)
        kb_write_file(job->file, bytes, on_written, job);
    else
        end(job);
    return G_SOURCE_REMOVE;
}

KbJob *kb_job_export(const LevelSet *set, const MapOptions *options, MapFormat format, guint page,
                     GFile *file, GtkWindow *window, const KbJobWatcher *watcher)
{
    KbJob *job = job_new(set, options, window, watcher);

    job->export = map_export_new(job->map, format, page);
    job->file = g_object_ref(file);
    g_idle_add(export_page, job);
    return job;
}
