/* Opening level files, and saying what was wrong with them. */
#include "private.h"

#include "app/widgets/file-dialog.h"
#include "app/widgets/text-list.h"
#include "core/files/level-file.h"
#include "session/recent.h"

#define REPAIRS_HEIGHT 240
#define LONGEST_REPAIR 400
#define WHERE_PLAY_LEFT_OFF G_MAXUINT

void kb_window_take_repairs(KbWindow *self, Problems *problems)
{
    g_clear_pointer(&self->repairs, problems_free);
    self->repairs = problems;

    guint count = self->repairs ? problems_count(self->repairs) : 0;
    g_autofree char *text = g_strdup_printf(
        ngettext("%u thing was repaired for play. The file itself is unchanged.",
                 "%u things were repaired for play. The file itself is unchanged.", count),
        count);

    kb_window_show_notice(self, count > 0 ? text : NULL, TRUE);
}

void kb_window_take_document(KbWindow *self, Document *document, Problems *problems)
{
    GFile *file = document_file(document);

    kb_window_keep_place(self);
    kb_window_leave_play(self);
    kb_window_stop_editing(self);
    kb_window_discard_draft(self);
    g_clear_pointer(&self->order, g_array_unref);
    g_clear_pointer(&self->document, document_free);
    self->document = document;
    kb_window_fit_menus(self);
    if (file)
        kb_recent_add(file);
    kb_window_take_repairs(self, problems);

    /* Work that is in no file, or not all in it, is work in hand. */
    if (!file || document_is_modified(document))
        kb_window_edit(self);
    else
        kb_window_resume_levels(self);
}

void kb_window_open_default(KbWindow *self)
{
    g_autoptr(GPtrArray) files = kb_recent_list();

    g_ptr_array_add(files, built_in_file(all_games[0]->built_in_sets[0].file));
    for (guint i = 0; !self->document; i++) {
        g_autoptr(Problems) problems = problems_new();
        Document *document = document_open(files->pdata[i], problems);

        if (document)
            kb_window_take_document(self, document, g_steal_pointer(&problems));
    }
}

static char *describe(const Problem *problem)
{
    if (problem->line == 0)
        return text_to_sentence(problem->text);
    return g_strdup_printf(_("Line %u: %s."), problem->line, problem->text);
}

void kb_window_report_unreadable(KbWindow *self, const Problems *problems)
{
    const Problem *error = problems_first_error(problems);
    g_autofree char *heading = g_strdup_printf(_("“%s” could not be opened."), error->file);
    g_autofree char *text = describe(error);

    kb_window_tell(self, KB_ALERT_STOP, heading, text);
}

static Document *read_document(KbWindow *self, GFile *file, Problems *problems)
{
    Document *document = document_open(file, problems);

    if (!document && !g_file_query_exists(file, NULL))
        kb_recent_remove(file);
    if (!document)
        kb_window_report_unreadable(self, problems);
    return document;
}

static void open_next_file(KbWindow *self)
{
    g_autoptr(GFile) file = g_steal_pointer(&self->next.file);
    g_autoptr(GFile) replay = g_steal_pointer(&self->next.replay);
    g_autoptr(Problems) problems = problems_new();
    Document *document = read_document(self, file, problems);

    if (!document)
        return;
    kb_window_take_document(self, document, g_steal_pointer(&problems));
    if (replay)
        kb_window_watch_file(self, replay);
    if (self->next.level >= level_set_count(kb_window_set(self)))
        return;
    if (self->next.is_to_watch)
        kb_window_watch_best_win_of(self, self->next.level);
    else if (self->next.level != kb_window_start_index(self))
        kb_window_play_level(self, self->next.level);
}

static void open_choice(GtkWindow *window, KbChoice choice)
{
    KbWindow *self = KB_WINDOW(window);

    /* Nobody is asked to give up work for a file that won't open. It is read again afterwards,
     * since the work may be saved to this very file. */
    if (self->document && document_is_modified(self->document)) {
        g_autoptr(Problems) problems = problems_new();
        g_autoptr(Document) trial = read_document(self, choice.file, problems);

        if (!trial)
            return;
    }
    g_set_object(&self->next.file, choice.file);
    g_set_object(&self->next.replay, choice.replay);
    self->next = choice;
    kb_window_when_work_is_safe(self, open_next_file);
}

void kb_window_open(KbWindow *self, GFile *file)
{
    open_choice(GTK_WINDOW(self), (KbChoice){file, WHERE_PLAY_LEFT_OFF});
}

void kb_window_open_to_watch(KbWindow *self, GFile *file, GFile *replay)
{
    open_choice(GTK_WINDOW(self), (KbChoice){file, WHERE_PLAY_LEFT_OFF, .replay = replay});
}

void kb_window_show_library(KbWindow *self)
{
    GtkWindow *library = kb_library_new(GTK_WINDOW(self), self->document, open_choice);

    kb_window_pause_for(self, GTK_WIDGET(library));
    gtk_window_present(library);
}

static void on_file_chosen(gpointer self, GFile *file)
{
    kb_window_resume(self);
    if (file)
        kb_window_open(self, file);
}

void kb_window_choose_file(KbWindow *self)
{
    kb_window_interrupt(self);
    kb_ask_for_levels(GTK_WINDOW(self), _("Open Levels"), document_file(self->document),
                      on_file_chosen, self);
}

void kb_window_choose_folder(KbWindow *self)
{
    kb_window_interrupt(self);
    kb_ask_for_folder(GTK_WINDOW(self), _("Open Folder"), document_file(self->document),
                      on_file_chosen, self);
}

static gboolean on_drop(KbWindow *self, const GValue *value)
{
    if (self->interruptions > 0)
        return FALSE;
    kb_window_open(self, g_value_get_object(value));
    gtk_window_present(GTK_WINDOW(self));
    return TRUE;
}

void kb_window_accept_drops(KbWindow *self)
{
    GtkDropTarget *target = gtk_drop_target_new(G_TYPE_FILE, GDK_ACTION_COPY);

    kb_connect(target, "drop", on_drop, self);
    gtk_widget_add_controller(GTK_WIDGET(self), GTK_EVENT_CONTROLLER(target));
}

void kb_window_show_repairs(KbWindow *self)
{
    KbAlert *alert = kb_alert_new(KB_ALERT_NOTE, _("Repairs"),
                                  _("These are for play only. The file itself is unchanged."));
    GtkStringList *lines = gtk_string_list_new(NULL);
    g_autofree char *title = document_title(self->document);

    for (guint i = 0; self->repairs && i < problems_count(self->repairs); i++) {
        const Problem *problem = problems_get(self->repairs, i);
        g_autofree char *text = describe(problem);
        g_autoptr(GString) line = g_string_new(text);

        if (!g_str_equal(problem->file, title)) /* one of a folder's files */
            g_string_prepend(g_string_prepend(line, "\n"), problem->file);
        gtk_string_list_take(lines, text_shorten(line->str, LONGEST_REPAIR));
    }

    GtkListView *list = kb_text_list_new(
        GTK_SELECTION_MODEL(gtk_no_selection_new(G_LIST_MODEL(lines))), _("Repairs"));

    kb_alert_add_control(alert, kb_text_list_frame(list, REPAIRS_HEIGHT));
    kb_window_ask(self, alert, NULL);
}
