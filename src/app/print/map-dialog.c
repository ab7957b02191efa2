/* A change of choice leads to its wins being found, if it needs any, and then to a new preview. */
#include "map-dialog.h"

#include <glib/gi18n.h>

#include "app/widgets/alert.h"
#include "app/widgets/announce.h"
#include "app/widgets/file-dialog.h"
#include "app/widgets/label.h"
#include "app/widgets/screen.h"
#include "job.h"
#include "kind-buttons.h"
#include "options-panel.h"
#include "page-setup.h"
#include "preview.h"
#include "session/settings.h"
#include "session/signals.h"
#include "win-finder.h"

struct _KbMapDialog {
    GtkWindow parent;
    GtkWidget *options, *progress, *search, *stop;
    GtkBox *kinds;
    KbPrintPanel *panel;
    GtkLabel *place, *note;
    GtkButton *accept;
    KbPreview *preview;

    KbMapPurpose purpose;
    KbRecords *records;
    KbPrintChoices *choices;
    char *name;
    GFile *source; /* may be NULL */
    KbOrder *order;
    guint page;

    MapWins *wins; /* the last that were found; may be NULL */
    KbWinFinder *finder;
    gboolean has_searched; /* for those wins, or is doing so */
    gboolean is_accepted;  /* while the finder is still at work */
    KbJob *job;
};

G_DEFINE_FINAL_TYPE(KbMapDialog, kb_map_dialog, GTK_TYPE_WINDOW)

static gboolean is_for_printer(KbMapDialog *self)
{
    return self->purpose == KB_MAP_PRINT && self->order->options.kind != MAP_PICTURE;
}

static guint count_missing_wins(KbMapDialog *self)
{
    const MapOptions *options = &self->order->options;

    return options->wins ? map_wins_count_missing(options->wins, options) : 0;
}

static char *describe_missing_wins(KbMapDialog *self, guint missing)
{
    if (self->order->set->game->story)
        return g_strdup(_("No win is known. Play the story to its end first."));
    if (self->order->options.count == 1)
        return g_strdup(self->has_searched ? _("No win was found. Win the level, and try again.")
                                           : _("No win is known for this level."));
    return g_strdup_printf(
        ngettext("No win is known for %u level.", "No win is known for %u levels.", missing),
        missing);
}

static char *choose_note(KbMapDialog *self)
{
    g_autofree char *extension = kb_print_choices_get_extension(self->choices);
    guint missing = count_missing_wins(self);

    if (missing > 0)
        return describe_missing_wins(self, missing);
    if (self->order->options.is_booklet)
        return g_strdup(_("Print on both sides, flipped on the short edge."));
    if (!is_for_printer(self) && kb_preview_get_page_count(self->preview) > 1 &&
        !g_str_equal(extension, "pdf"))
        return g_strdup(_("A picture holds only the page shown."));
    return g_strdup("");
}

static void show_state(KbMapDialog *self)
{
    const MapOptions *options = &self->order->options;
    guint missing = count_missing_wins(self);
    gboolean is_empty = options->kind == MAP_WALKTHROUGH && missing == options->count;
    gboolean is_busy = self->job || self->finder;

    gtk_button_set_label(self->accept, is_for_printer(self) ? _("_Print…") : _("_Export…"));
    gtk_widget_set_sensitive(self->options, !self->job);
    gtk_widget_action_set_enabled(GTK_WIDGET(self), "map.accept", !self->job && !is_empty);
    gtk_widget_set_visible(self->search, !is_busy && missing > 0 && !self->has_searched &&
                                             self->order->set->game->solving);
    if (is_busy)
        return;

    g_autofree char *note = choose_note(self);

    gtk_widget_set_visible(self->progress, FALSE);
    gtk_widget_set_visible(self->stop, FALSE);
    if (!g_str_equal(note, gtk_label_get_text(self->note)))
        kb_announce(GTK_WIDGET(self->accept), note);
    kb_label_update(self->note, note);
}

static void show_place(KbMapDialog *self)
{
    guint pages = MAX(kb_preview_get_page_count(self->preview), 1);
    Paper paper = kb_preview_get_paper(self->preview);

    self->page = MIN(self->page, pages - 1);

    g_autofree char *place =
        self->order->options.kind == MAP_PICTURE
            ? g_strdup_printf(_("%d × %d pixels"), (int)paper.width, (int)paper.height)
            : g_strdup_printf(_("Page %u of %u"), self->page + 1, pages);

    kb_label_update(self->place, place);
    gtk_widget_action_set_enabled(GTK_WIDGET(self), "map.previous", self->page > 0);
    gtk_widget_action_set_enabled(GTK_WIDGET(self), "map.next", self->page + 1 < pages);
    show_state(self);
}

static void show_progress(KbMapDialog *self, double fraction)
{
    gtk_widget_set_visible(self->progress, TRUE);
    gtk_progress_bar_set_fraction(GTK_PROGRESS_BAR(self->progress), fraction);
}

static void on_finding(gpointer data, guint index, double fraction)
{
    KbMapDialog *self = data;
    g_autofree char *note =
        self->order->set->game->story
            ? g_strdup(_("Playing the story through…"))
            : g_strdup_printf(_("Looking for a way to win level %u…"), index + 1);

    kb_label_update(self->note, note);
    gtk_widget_set_visible(self->stop, self->has_searched);
    show_progress(self, fraction);
}

static void refresh(KbMapDialog *self);

static void on_found(gpointer data, MapWins *wins)
{
    KbMapDialog *self = data;
    gboolean is_accepted = self->is_accepted;

    self->finder = NULL;
    g_clear_pointer(&self->wins, map_wins_unref);
    self->wins = wins;
    refresh(self);
    if (is_accepted)
        gtk_widget_activate_action(GTK_WIDGET(self), "map.accept", NULL);
}

static void find_wins(KbMapDialog *self, gboolean searches)
{
    static const KbWinWatcher watcher = {on_finding, on_found};

    g_clear_pointer(&self->finder, kb_win_finder_abandon);
    g_clear_pointer(&self->wins, map_wins_unref);
    self->has_searched = searches && self->order->set->game->solving;
    self->finder = kb_win_finder_start(self->order, self->records, searches, &watcher, self);
}

static gboolean needs_same_wins(const MapOptions *a, const MapOptions *b)
{
    return a->kind == b->kind && a->first == b->first && a->count == b->count &&
           a->shows_routes == b->shows_routes && a->hides_hints == b->hides_hints &&
           a->hides_walkthroughs == b->hides_walkthroughs;
}

/* Searching a whole set can take minutes, so it waits to be asked. */
static gboolean deserves_search(const MapOptions *options)
{
    return options->kind == MAP_WALKTHROUGH && options->count == 1;
}

static gboolean has_wins_for(KbMapDialog *self, const MapOptions *options)
{
    return self->wins && map_wins_cover(self->wins, options) &&
           (self->has_searched || !deserves_search(options) || !self->choices->set->game->solving ||
            map_wins_count_missing(self->wins, options) == 0);
}

static void refresh(KbMapDialog *self)
{
    const LevelSet *set = self->choices->set;
    g_autoptr(GtkPageSetup) setup = kb_page_setup_load();
    g_autoptr(KbOrder) old = self->order;
    MapOptions options = kb_print_choices_get_options(self->choices, kb_page_setup_paper(setup));
    gboolean needs_wins = map_needs_wins(set->game, &options);

    kb_page_setup_turn_like(setup, options.paper);

    g_autofree char *paper = kb_page_setup_describe(setup);

    if (needs_wins && has_wins_for(self, &options))
        options.wins = self->wins;
    self->order = kb_order_new(set, &options);
    self->is_accepted = FALSE;
    if (old && old->options.kind != options.kind)
        self->page = 0;
    if (old && !needs_same_wins(&old->options, &options))
        g_clear_pointer(&self->finder, kb_win_finder_abandon);
    if (needs_wins && !options.wins && !self->finder)
        find_wins(self, deserves_search(&options));

    /* Until its wins are there, a walkthrough would only say that it has none. */
    if (options.kind == MAP_WALKTHROUGH && !options.wins)
        options.kind = MAP_MAPS;

    g_autoptr(KbOrder) shown = kb_order_new(set, &options);

    kb_preview_show(self->preview, shown, self->page);
    kb_print_panel_show_paper(self->panel, paper);
    show_state(self);
}

static void set_job(KbMapDialog *self, KbJob *job)
{
    self->job = job;
    show_state(self);
}

static void on_progress(GtkWindow *window, double fraction)
{
    KbMapDialog *self = KB_MAP_DIALOG(window);

    if (self->job)
        show_progress(self, fraction);
}

static void report(KbMapDialog *self, const char *cause)
{
    g_autofree char *text = text_to_sentence(cause);
    const char *heading = is_for_printer(self) ? _("The map could not be printed.")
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
    g_autofree char *extension = kb_print_choices_get_extension(self->choices);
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
        set_job(self,
                kb_job_export(self->order, format, self->page, file, GTK_WINDOW(self), &watcher));
    else
        ask_where(self, file, name);
}

static const char *suggest_name(KbMapDialog *self)
{
    const MapOptions *options = &self->order->options;

    if (options->kind == MAP_DESIGN_PAPER)
        return _("Design paper");
    return options->kind == MAP_BOOK ? options->title : self->name;
}

static void on_accept(GtkWidget *widget, const char *action, GVariant *parameter)
{
    KbMapDialog *self = KB_MAP_DIALOG(widget);

    kb_print_panel_commit(self->panel);

    /* GTK warns about an entry that has the focus when it is greyed. */
    gtk_widget_grab_focus(GTK_WIDGET(self->accept));
    if (self->finder)
        self->is_accepted = TRUE;
    else if (is_for_printer(self))
        set_job(self, kb_job_print(self->order, GTK_WINDOW(self), &watcher));
    else
        ask_where(self, self->source, suggest_name(self));
}

static void on_search(GtkWidget *widget, const char *action, GVariant *parameter)
{
    KbMapDialog *self = KB_MAP_DIALOG(widget);

    gtk_widget_grab_focus(GTK_WIDGET(self->accept));
    find_wins(self, TRUE);
    show_state(self);
}

static void on_stop(GtkWidget *widget, const char *action, GVariant *parameter)
{
    KbMapDialog *self = KB_MAP_DIALOG(widget);

    gtk_widget_grab_focus(GTK_WIDGET(self->accept));
    if (self->finder)
        kb_win_finder_stop_searching(self->finder);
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

    self->page = g_str_equal(action, "map.next") ? self->page + 1 : self->page - 1;
    show_place(self);
    kb_preview_turn_to(self->preview, self->page);
}

static void on_page_setup(GtkWidget *widget, const char *action, GVariant *parameter)
{
    gtk_window_present(kb_page_setup_dialog_new(GTK_WINDOW(widget)));
}

GtkWindow *kb_map_dialog_new(GtkWindow *parent, KbSession *session, KbMapPurpose purpose)
{
    const Document *document = kb_document_peek(kb_session_get_document(session));
    gboolean prints = purpose == KB_MAP_PRINT;
    KbMapDialog *self = g_object_new(KB_TYPE_MAP_DIALOG, "transient-for", parent, "title",
                                     prints ? _("Print Maps") : _("Export Map"), NULL);

    self->purpose = purpose;
    self->records = g_object_ref(kb_session_get_records(session));
    self->name = document_title(document);
    g_set_object(&self->source, document_file(document));
    self->choices = kb_print_choices_new(kb_settings(), document_set(document),
                                         document_index(document), self->name, self->source);

    gtk_widget_insert_action_group(GTK_WIDGET(self), "options", self->choices->actions);
    kb_append_kind_buttons(self->kinds);
    kb_print_panel_set_up(self->panel, self->choices, !prints);
    kb_connect(self->panel, "changed", refresh, self);
    kb_connect(self->preview, "painted", show_place, self);
    gtk_widget_action_set_enabled(GTK_WIDGET(self), "map.previous", FALSE);
    gtk_widget_action_set_enabled(GTK_WIDGET(self), "map.next", FALSE);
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
    g_clear_pointer(&self->finder, kb_win_finder_abandon);
    g_signal_handlers_disconnect_by_data(self->panel, self);
    kb_print_choices_save(self->choices);
    GTK_WIDGET_CLASS(kb_map_dialog_parent_class)->unrealize(widget);
}

static void finalize(GObject *object)
{
    KbMapDialog *self = KB_MAP_DIALOG(object);

    kb_order_unref(self->order);
    g_clear_pointer(&self->wins, map_wins_unref);
    kb_print_choices_free(self->choices);
    g_object_unref(self->records);
    g_free(self->name);
    g_clear_object(&self->source);
    G_OBJECT_CLASS(kb_map_dialog_parent_class)->finalize(object);
}

static void kb_map_dialog_class_init(KbMapDialogClass *class)
{
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(class);

    G_OBJECT_CLASS(class)->finalize = finalize;
    widget_class->unrealize = unrealize;
    g_type_ensure(KB_TYPE_PREVIEW);
    g_type_ensure(KB_TYPE_PRINT_PANEL);
    gtk_widget_class_set_template_from_resource(widget_class,
                                                "/io/github/kyebox/Kyebox/map-dialog.ui");
    gtk_widget_class_bind_template_child(widget_class, KbMapDialog, options);
    gtk_widget_class_bind_template_child(widget_class, KbMapDialog, progress);
    gtk_widget_class_bind_template_child(widget_class, KbMapDialog, search);
    gtk_widget_class_bind_template_child(widget_class, KbMapDialog, stop);
    gtk_widget_class_bind_template_child(widget_class, KbMapDialog, kinds);
    gtk_widget_class_bind_template_child(widget_class, KbMapDialog, panel);
    gtk_widget_class_bind_template_child(widget_class, KbMapDialog, place);
    gtk_widget_class_bind_template_child(widget_class, KbMapDialog, note);
    gtk_widget_class_bind_template_child(widget_class, KbMapDialog, accept);
    gtk_widget_class_bind_template_child(widget_class, KbMapDialog, preview);
    gtk_widget_class_install_action(widget_class, "map.search", NULL, on_search);
    gtk_widget_class_install_action(widget_class, "map.stop", NULL, on_stop);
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
    gtk_widget_init_template(GTK_WIDGET(self));
}
