/* Its controls are bound to the settings, and the preview follows those. */
#include "map-dialog.h"

#include <glib/gi18n.h>

#include "app/widgets/alert.h"
#include "app/widgets/file-dialog.h"
#include "app/widgets/screen.h"
#include "draw/map/wins.h"
#include "job.h"
#include "page-setup.h"
#include "preview.h"
#include "session/settings.h"
#include "session/signals.h"

struct _KbMapDialog {
    GtkWindow parent;
    GtkWidget *options, *range, *planes, *routes, *formats, *progress;
    GtkSpinButton *first, *last;
    GtkLabel *paper, *place, *note;
    GtkButton *accept;
    KbPreview *preview;

    KbMapPurpose purpose;
    KbRecords *records;
    LevelSet *set;
    guint current;
    char *title;
    GFile *source; /* may be NULL */
    Map *map;
    guint page;
    KbJob *job;
};

G_DEFINE_FINAL_TYPE(KbMapDialog, kb_map_dialog, GTK_TYPE_WINDOW)

static gboolean is_chosen(const char *key, const char *choice)
{
    g_autofree char *chosen = g_settings_get_string(kb_settings(), key);

    return g_str_equal(chosen, choice);
}

static Play *find_win(const LevelSet *set, guint index, GCancellable *cancellable, gpointer replays)
{
    return replay_store_any_win(replays, set, index);
}

static MapOptions read_options(KbMapDialog *self, GtkPageSetup *setup)
{
    MapOptions options = {
        .title = self->title,
        .paper = kb_page_setup_paper(setup),
        .first = self->current,
        .count = 1,
        .per_page = g_settings_get_int(kb_settings(), "map-per-page"),
        .ink = g_settings_get_boolean(kb_settings(), "map-black-and-white") ? INK_BLACK_AND_WHITE
                                                                            : INK_COLOUR,
        .hides_names = !g_settings_get_boolean(kb_settings(), "map-names"),
        .hides_hints = !g_settings_get_boolean(kb_settings(), "map-hints"),
        .shows_layers = g_settings_get_boolean(kb_settings(), "map-planes"),
        .kind = is_chosen("map-levels", "blank") ? MAP_DESIGN_PAPER : MAP_MAPS,
        .shows_routes = g_settings_get_boolean(kb_settings(), "map-routes"),
    };

    if (is_chosen("map-levels", "all")) {
        options.first = 0;
        options.count = level_set_count(self->set);
    } else if (is_chosen("map-levels", "range")) {
        int first = gtk_spin_button_get_value_as_int(self->first);
        int last = gtk_spin_button_get_value_as_int(self->last);

        options.first = MIN(first, last) - 1;
        options.count = ABS(last - first) + 1;
    }
    return options;
}

static void show_page(KbMapDialog *self, guint page)
{
    guint pages = map_page_count(self->map);
    gboolean is_partial =
        self->purpose == KB_MAP_EXPORT && pages > 1 && !is_chosen("map-format", "pdf");

    self->page = MIN(page, pages - 1);

    g_autofree char *place = g_strdup_printf(_("Page %u of %u"), self->page + 1, pages);

    kb_preview_show(self->preview, self->map, self->page);
    gtk_label_set_text(self->place, place);
    gtk_label_set_text(self->note, is_partial ? _("A picture holds only the page shown.") : "");
    gtk_widget_action_set_enabled(GTK_WIDGET(self), "map.previous", self->page > 0);
    gtk_widget_action_set_enabled(GTK_WIDGET(self), "map.next", self->page + 1 < pages);
}

static void refresh(KbMapDialog *self)
{
    g_autoptr(GtkPageSetup) setup = kb_page_setup_load();
    g_autofree char *paper = kb_page_setup_describe(setup);
    MapOptions options = read_options(self, setup);
    MapWinSource source = {find_win, .data = kb_records_get_replays(self->records)};
    g_autoptr(MapWins) wins = map_wins_find(self->set, &options, &source, NULL);

    options.wins = wins;
    g_clear_pointer(&self->map, map_free);
    self->map = map_new(self->set, &options);
    gtk_label_set_text(self->paper, paper);
    gtk_widget_set_sensitive(self->range, is_chosen("map-levels", "range"));
    show_page(self, self->page);
}

static void set_job(KbMapDialog *self, KbJob *job)
{
    self->job = job;
    gtk_widget_set_visible(self->progress, FALSE);
    gtk_widget_set_sensitive(self->options, !job);
    gtk_widget_action_set_enabled(GTK_WIDGET(self), "map.accept", !job);
}

static void on_progress(GtkWindow *window, double fraction)
{
    KbMapDialog *self = KB_MAP_DIALOG(window);

    if (!self->job)
        return;
    gtk_widget_set_visible(self->progress, TRUE);
    gtk_progress_bar_set_fraction(GTK_PROGRESS_BAR(self->progress), fraction);
}

static void report(KbMapDialog *self, const char *cause)
{
    g_autofree char *text = text_to_sentence(cause);
    const char *heading = self->purpose == KB_MAP_PRINT ? _("The map could not be printed.")
                                                        : _("The map could not be exported.");

    kb_alert_present(kb_alert_new(KB_ALERT_STOP, heading, text), GTK_WINDOW(self));
}

static void on_job_ended(GtkWindow *window, gboolean is_done, const GError *error)
{
    KbMapDialog *self = KB_MAP_DIALOG(window);

    if (!self->job)
        return;
    set_job(self, NULL);
    gtk_widget_grab_focus(GTK_WIDGET(self->accept));
    if (error)
        report(self, error->message);
    else if (is_done)
        gtk_window_destroy(window);
}

static const KbJobWatcher watcher = {on_progress, on_job_ended};

static void export_to(GtkWindow *window, GFile *file);

static void ask_where(KbMapDialog *self, GFile *near, const char *stem)
{
    g_autofree char *extension = g_settings_get_string(kb_settings(), "map-format");
    g_autofree char *name = g_strconcat(stem, ".", extension, NULL);

    kb_ask_where_to_save(GTK_WINDOW(self), _("Save Map"), near,
                         g_strdelimit(name, G_DIR_SEPARATOR_S, '-'), export_to);
}

/* The extension decides the format. A name without one is offered again with one added, since
 * only the chooser can ask before replacing a file. */
static void export_to(GtkWindow *window, GFile *file)
{
    KbMapDialog *self = KB_MAP_DIALOG(window);
    g_autofree char *name = g_file_get_basename(file);
    MapFormat format;

    if (map_format_for_name(name, &format))
        set_job(self, kb_job_export(self->set, map_options(self->map), format, self->page, file,
                                    GTK_WINDOW(self), &watcher));
    else
        ask_where(self, file, name);
}

static void on_accept(GtkWidget *widget, const char *action, GVariant *parameter)
{
    KbMapDialog *self = KB_MAP_DIALOG(widget);

    /* A number that is still being typed counts. */
    gtk_spin_button_update(self->first);
    gtk_spin_button_update(self->last);
    if (self->purpose == KB_MAP_PRINT)
        set_job(self, kb_job_print(self->set, map_options(self->map), GTK_WINDOW(self), &watcher));
    else
        ask_where(self, self->source,
                  map_options(self->map)->kind == MAP_DESIGN_PAPER ? _("Design paper")
                                                                   : self->title);
}

static void on_cancel(GtkWidget *widget, const char *action, GVariant *parameter)
{
    KbMapDialog *self = KB_MAP_DIALOG(widget);

    if (self->job)
        kb_job_cancel(self->job);
    else
        gtk_window_destroy(GTK_WINDOW(self));
}

static void on_turn(GtkWidget *widget, const char *action, GVariant *parameter)
{
    KbMapDialog *self = KB_MAP_DIALOG(widget);

    show_page(self, g_str_equal(action, "map.next") ? self->page + 1 : self->page - 1);
}

static void on_page_setup(GtkWidget *widget, const char *action, GVariant *parameter)
{
    gtk_window_present(kb_page_setup_dialog_new(GTK_WINDOW(widget)));
}

static void set_up_range_end(KbMapDialog *self, GtkSpinButton *end, guint level_number)
{
    gtk_spin_button_set_adjustment(
        end, gtk_adjustment_new(level_number, 1, level_set_count(self->set), 1, 10, 0));
    kb_connect(end, "value-changed", refresh, self);
}

GtkWindow *kb_map_dialog_new(GtkWindow *parent, KbSession *session, KbMapPurpose purpose)
{
    const Document *document = kb_document_peek(kb_session_get_document(session));
    gboolean prints = purpose == KB_MAP_PRINT;
    KbMapDialog *self = g_object_new(KB_TYPE_MAP_DIALOG, "transient-for", parent, "title",
                                     prints ? _("Print Maps") : _("Export Map"), NULL);

    self->purpose = purpose;
    self->records = g_object_ref(kb_session_get_records(session));
    self->set = level_set_ref(document_set(document));
    self->current = document_index(document);
    self->title = document_title(document);
    g_set_object(&self->source, document_file(document));

    gtk_button_set_label(self->accept, prints ? _("_Print…") : _("_Export…"));
    gtk_widget_set_visible(self->formats, !prints);
    gtk_widget_set_visible(self->planes, self->set->game->layers != NULL);
    gtk_widget_set_visible(self->routes, !kb_session_get_sequence(session)->is_one_play);
    set_up_range_end(self, self->first, self->current + 1);
    set_up_range_end(self, self->last, level_set_count(self->set));
    kb_connect(kb_settings(), "changed", refresh, self);
    refresh(self);
    gtk_window_set_focus(GTK_WINDOW(self), GTK_WIDGET(self->accept));
    kb_shrink_to_screen(GTK_WINDOW(self));
    return GTK_WINDOW(self);
}

/* A job holds the window, so it can't wait to be stopped until the window is freed. */
static void unrealize(GtkWidget *widget)
{
    KbMapDialog *self = KB_MAP_DIALOG(widget);

    g_clear_pointer(&self->job, kb_job_cancel);
    g_signal_handlers_disconnect_by_data(kb_settings(), self);
    GTK_WIDGET_CLASS(kb_map_dialog_parent_class)->unrealize(widget);
}

static void finalize(GObject *object)
{
    KbMapDialog *self = KB_MAP_DIALOG(object);

    map_free(self->map);
    g_object_unref(self->records);
    level_set_unref(self->set);
    g_free(self->title);
    g_clear_object(&self->source);
    G_OBJECT_CLASS(kb_map_dialog_parent_class)->finalize(object);
}

static void kb_map_dialog_class_init(KbMapDialogClass *class)
{
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(class);

    G_OBJECT_CLASS(class)->finalize = finalize;
    widget_class->unrealize = unrealize;
    g_type_ensure(KB_TYPE_PREVIEW);
    gtk_widget_class_set_template_from_resource(widget_class,
                                                "/io/github/kyebox/Kyebox/map-dialog.ui");
    gtk_widget_class_bind_template_child(widget_class, KbMapDialog, options);
    gtk_widget_class_bind_template_child(widget_class, KbMapDialog, range);
    gtk_widget_class_bind_template_child(widget_class, KbMapDialog, planes);
    gtk_widget_class_bind_template_child(widget_class, KbMapDialog, routes);
    gtk_widget_class_bind_template_child(widget_class, KbMapDialog, formats);
    gtk_widget_class_bind_template_child(widget_class, KbMapDialog, progress);
    gtk_widget_class_bind_template_child(widget_class, KbMapDialog, first);
    gtk_widget_class_bind_template_child(widget_class, KbMapDialog, last);
    gtk_widget_class_bind_template_child(widget_class, KbMapDialog, paper);
    gtk_widget_class_bind_template_child(widget_class, KbMapDialog, place);
    gtk_widget_class_bind_template_child(widget_class, KbMapDialog, note);
    gtk_widget_class_bind_template_child(widget_class, KbMapDialog, accept);
    gtk_widget_class_bind_template_child(widget_class, KbMapDialog, preview);
    gtk_widget_class_install_action(widget_class, "map.accept", NULL, on_accept);
    gtk_widget_class_install_action(widget_class, "map.cancel", NULL, on_cancel);
    gtk_widget_class_install_action(widget_class, "map.previous", NULL, on_turn);
    gtk_widget_class_install_action(widget_class, "map.next", NULL, on_turn);
    gtk_widget_class_install_action(widget_class, "map.page-setup", NULL, on_page_setup);
    gtk_widget_class_add_binding_action(widget_class, GDK_KEY_Escape, 0, "map.cancel", NULL);
    gtk_widget_class_add_binding_action(widget_class, GDK_KEY_Page_Up, 0, "map.previous", NULL);
    gtk_widget_class_add_binding_action(widget_class, GDK_KEY_Page_Down, 0, "map.next", NULL);
}

static void kb_map_dialog_init(KbMapDialog *self)
{
    static const char *const keys[] = {"map-levels", "map-per-page", "map-black-and-white",
                                       "map-names",  "map-hints",    "map-routes",
                                       "map-planes", "map-format"};
    g_autoptr(GSimpleActionGroup) options = g_simple_action_group_new();

    for (gsize i = 0; i < G_N_ELEMENTS(keys); i++) {
        g_autoptr(GAction) action = g_settings_create_action(kb_settings(), keys[i]);

        g_action_map_add_action(G_ACTION_MAP(options), action);
    }
    gtk_widget_insert_action_group(GTK_WIDGET(self), "options", G_ACTION_GROUP(options));
    gtk_widget_init_template(GTK_WIDGET(self));
}
