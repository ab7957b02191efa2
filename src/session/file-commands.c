#include "file-commands.h"

#include <glib/gi18n.h>

#include "replay-commands.h"
#include "saving.h"

void kb_open_file(KbSession *session, GFile *file)
{
    kb_session_change(session, (KbChange){KB_CHANGE_OPEN, .file = g_object_ref(file)});
}

static gboolean has_level(KbSession *session, gpointer level)
{
    return GPOINTER_TO_UINT(level) < level_set_count_starts(kb_session_get_set(session));
}

static void play_level(KbSession *session, gpointer level)
{
    if (has_level(session, level) && GPOINTER_TO_UINT(level) != kb_session_get_start_level(session))
        kb_session_show_level(session, GPOINTER_TO_UINT(level));
}

static void watch_level(KbSession *session, gpointer level)
{
    if (has_level(session, level))
        kb_watch_best_win(session, GPOINTER_TO_UINT(level));
}

void kb_open_level(KbSession *session, GFile *file, guint level, gboolean watches)
{
    kb_session_change(session, (KbChange){KB_CHANGE_OPEN, .file = g_object_ref(file),
                                          .then = watches ? watch_level : play_level,
                                          .data = GUINT_TO_POINTER(level)});
}

static void start_new(KbSession *session)
{
    kb_session_change(session, (KbChange){KB_CHANGE_NEW});
}

static void on_file_chosen(gpointer session, KbAnswer answer, KbQuestion *question)
{
    if (answer == KB_ANSWER_ACCEPT)
        kb_open_file(session, question->file);
}

static void choose_file(KbSession *session)
{
    kb_session_ask(session,
                   kb_file_question_new(session, KB_QUESTION_LEVEL_FILE, _("Open Levels"), NULL),
                   on_file_chosen);
}

static void choose_folder(KbSession *session)
{
    kb_session_ask(session,
                   kb_file_question_new(session, KB_QUESTION_LEVEL_FOLDER, _("Open Folder"), NULL),
                   on_file_chosen);
}

static void open_recent(KbSession *session, GVariant *uri)
{
    g_autoptr(GFile) file = g_file_new_for_uri(g_variant_get_string(uri, NULL));

    kb_open_file(session, file);
}

static gboolean has_work_to_save(KbSession *session)
{
    return kb_document_is_modified(kb_session_get_document(session)) ||
           kb_session_get_editor(session);
}

static void save(KbSession *session)
{
    kb_save(kb_session_get_document(session), kb_session_get_prompter(session), NULL, NULL);
}

static void save_as(KbSession *session)
{
    kb_save_as(kb_session_get_document(session), kb_session_get_prompter(session));
}

static gboolean can_revert(KbSession *session)
{
    return kb_document_get_file(kb_session_get_document(session)) && has_work_to_save(session);
}

static void on_revert_answered(gpointer session, KbAnswer answer, KbQuestion *question)
{
    GFile *file = kb_document_get_file(kb_session_get_document(session));

    if (answer == KB_ANSWER_ACCEPT)
        kb_session_change(session, (KbChange){KB_CHANGE_REVERT, .file = g_object_ref(file)});
}

static void revert(KbSession *session)
{
    g_autofree char *heading = g_strdup_printf(
        _("Go back to the saved “%s”?"), kb_document_get_title(kb_session_get_document(session)));
    KbQuestion *question = kb_question_new(KB_QUESTION_CAUTION, heading,
                                           _("In the editor, Undo brings your changes back."));

    kb_question_add_button(question, _("_Cancel"), KB_ANSWER_CANCEL);
    kb_question_add_button(question, _("_Revert"), KB_ANSWER_ACCEPT);
    kb_session_ask(session, question, on_revert_answered);
}

static void close_session(KbSession *session)
{
    kb_session_change(session, (KbChange){KB_CHANGE_CLOSE});
}

const KbCommand kb_file_commands[] = {
    {"new", KB_ANY_MODE, start_new},
    {"open", KB_ANY_MODE, choose_file},
    {"open-folder", KB_ANY_MODE, choose_folder},
    {"open-recent", KB_ANY_MODE, .run_with = open_recent, .parameter_type = "s"},
    {"save", KB_ANY_MODE, save, has_work_to_save},
    {"save-as", KB_ANY_MODE, save_as},
    {"revert", KB_ANY_MODE, revert, can_revert},
    {"close", KB_ANY_MODE, close_session},
    {0},
};
