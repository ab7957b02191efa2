#include "file-dialog.h"

#include <glib/gi18n.h>

#include "alert.h"
#include "core/files/files.h"
#include "core/files/locations.h"
#include "core/files/replay.h"
#include "core/files/zip.h"
#include "portal-watch.h"
#include "session/signals.h"

static void add_filters(GtkFileChooser *chooser, const char *name, GtkFileFilter *wanted)
{
    g_autoptr(GtkFileFilter) everything = gtk_file_filter_new();

    gtk_file_filter_set_name(wanted, name);
    gtk_file_filter_set_name(everything, _("All files"));
    gtk_file_filter_add_pattern(everything, "*");
    gtk_file_chooser_add_filter(chooser, wanted);
    gtk_file_chooser_add_filter(chooser, everything);
}

static void offer_levels(GtkFileChooser *chooser)
{
    g_autoptr(GtkFileFilter) levels = gtk_file_filter_new();

    for (const Game *const *game = all_games; *game; game++)
        gtk_file_filter_add_suffix(levels, (*game)->extension);
    gtk_file_filter_add_suffix(levels, ZIP_EXTENSION);
    add_filters(chooser, _("Level files"), levels);
}

static void offer_replays(GtkFileChooser *chooser)
{
    g_autoptr(GtkFileFilter) replays = gtk_file_filter_new();

    gtk_file_filter_add_suffix(replays, REPLAY_EXTENSION);
    add_filters(chooser, _("Replays"), replays);
}

static GFile *find_start_folder(const KbQuestion *question)
{
    if (question->file && g_file_is_native(question->file))
        return file_folder(question->file);
    if (question->kind != KB_QUESTION_PARENT_FOLDER)
        return NULL;

    g_autofree char *own_levels = locate_user_data("levels");

    g_mkdir_with_parents(own_levels, 0777);
    return g_file_new_for_path(own_levels);
}

static GtkFileChooserAction action_for(KbQuestionKind kind)
{
    if (kind == KB_QUESTION_LEVEL_FOLDER || kind == KB_QUESTION_PARENT_FOLDER)
        return GTK_FILE_CHOOSER_ACTION_SELECT_FOLDER;
    return kind == KB_QUESTION_FILE_TO_SAVE ? GTK_FILE_CHOOSER_ACTION_SAVE
                                            : GTK_FILE_CHOOSER_ACTION_OPEN;
}

/* A chooser that is on show. It lasts until its question is closed. */
typedef struct {
    GtkWindow *parent;
    KbQuestion *question;
    GtkNativeDialog *dialog;
    KbPortalWatch *watch;
} Choosing;

static void on_closed(Choosing *choosing)
{
    g_signal_handlers_disconnect_by_data(choosing->watch, choosing);
    g_signal_handlers_disconnect_by_data(choosing->dialog, choosing);
    g_object_unref(choosing->watch);
    gtk_native_dialog_hide(choosing->dialog);

    /* GTK 4.22 trips if a chooser goes while it is still looking up its first folder. */
    g_timeout_add_once(1000, g_object_unref, choosing->dialog);
    g_object_unref(choosing->question);
    g_free(choosing);
}

/* Older GTKs fall back on a chooser of their own. */
static gboolean shows_own_chooser(GtkWindow *parent)
{
    g_autoptr(GList) windows = gtk_window_list_toplevels();

    for (GList *link = windows; link; link = link->next) {
        if (GTK_IS_FILE_CHOOSER(link->data) && gtk_widget_get_visible(link->data) &&
            gtk_window_get_transient_for(link->data) == parent)
            return TRUE;
    }
    return FALSE;
}

static void give_up(Choosing *choosing, const char *cause)
{
    g_autoptr(GtkWindow) parent = g_object_ref(choosing->parent);
    g_autofree char *text = text_to_sentence(cause);

    kb_question_answer_with_file(choosing->question, NULL);
    if (gtk_widget_get_visible(GTK_WIDGET(parent)))
        kb_alert_present(kb_alert_new(KB_ALERT_STOP, _("No file could be chosen."), text), parent);
}

static void on_portal_failed(Choosing *choosing, const char *cause)
{
    if (!shows_own_chooser(choosing->parent))
        give_up(choosing, cause);
}

/* A search that found nothing can be accepted too. */
static void on_response(Choosing *choosing, int response, GtkFileChooser *dialog)
{
    g_autoptr(GFile) file =
        response == GTK_RESPONSE_ACCEPT ? gtk_file_chooser_get_file(dialog) : NULL;

    if (response == GTK_RESPONSE_ACCEPT && !file)
        give_up(choosing, _("nothing was selected"));
    else
        kb_question_answer_with_file(choosing->question, file);
}

void kb_choose_file(GtkWindow *parent, KbQuestion *question)
{
    GtkFileChooserNative *dialog = gtk_file_chooser_native_new(
        question->heading, parent, action_for(question->kind),
        question->kind == KB_QUESTION_PARENT_FOLDER ? _("_Save") : NULL, NULL);
    g_autoptr(GFile) folder = find_start_folder(question);

    if (question->kind == KB_QUESTION_LEVEL_FILE)
        offer_levels(GTK_FILE_CHOOSER(dialog));
    else if (question->kind == KB_QUESTION_REPLAY_FILE)
        offer_replays(GTK_FILE_CHOOSER(dialog));
    else if (question->kind == KB_QUESTION_FILE_TO_SAVE)
        gtk_file_chooser_set_current_name(GTK_FILE_CHOOSER(dialog), question->name);
    if (folder && g_file_query_exists(folder, NULL))
        gtk_file_chooser_set_current_folder(GTK_FILE_CHOOSER(dialog), folder, NULL);

    Choosing *choosing = g_new(Choosing, 1);

    *choosing = (Choosing){parent, g_object_ref(question), GTK_NATIVE_DIALOG(dialog),
                           kb_portal_watch_new("FileChooser")};
    g_signal_connect_swapped(dialog, "response", G_CALLBACK(on_response), choosing);
    g_signal_connect_swapped(question, "closed", G_CALLBACK(on_closed), choosing);
    g_signal_connect_swapped(choosing->watch, "failed", G_CALLBACK(on_portal_failed), choosing);
    gtk_native_dialog_set_modal(GTK_NATIVE_DIALOG(dialog), TRUE);
    gtk_native_dialog_show(GTK_NATIVE_DIALOG(dialog));
}

typedef struct {
    GtkWindow *parent;
    void (*on_file)(GtkWindow *parent, GFile *file);
} Request;

static void on_answered(gpointer data, KbAnswer answer, KbQuestion *question)
{
    Request *request = data;

    if (answer == KB_ANSWER_ACCEPT)
        request->on_file(request->parent, question->file);
}

void kb_ask_where_to_save(GtkWindow *parent, const char *title, GFile *near, const char *name,
                          void (*on_file)(GtkWindow *parent, GFile *file))
{
    g_autoptr(KbQuestion) question = kb_question_new(KB_QUESTION_FILE_TO_SAVE, title, NULL);
    Request request = {parent, on_file};

    g_set_object(&question->file, near);
    question->name = g_strdup(name);
    kb_question_set_handler(question, on_answered, g_memdup2(&request, sizeof request), g_free);
    kb_connect(parent, "unmap", kb_question_withdraw, question);
    kb_choose_file(parent, question);
}
