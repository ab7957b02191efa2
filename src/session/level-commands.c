#include "level-commands.h"

#include <glib/gi18n.h>

#include "core/edit/set-edits.h"
#include "opening.h"

static Document *begin_edit(KbSession *session)
{
    return kb_document_begin_edit(kb_session_get_document(session));
}

static void end_edit(KbSession *session)
{
    kb_document_end_edit(kb_session_get_document(session));
}

static gboolean has_earlier_level(KbSession *session)
{
    return kb_session_get_index(session) > 0;
}

static gboolean has_later_level(KbSession *session)
{
    return kb_session_get_index(session) + 1 < level_set_count(kb_session_get_set(session));
}

/* A folder's order is that of its files' names. */
static gboolean can_move_earlier(KbSession *session)
{
    return has_earlier_level(session) && !kb_session_get_game(session)->format->holds_one_level;
}

static gboolean can_move_later(KbSession *session)
{
    return has_later_level(session) && !kb_session_get_game(session)->format->holds_one_level;
}

static gboolean has_other_levels(KbSession *session)
{
    return level_set_count(kb_session_get_set(session)) > 1;
}

static void end_addition(KbSession *session, const GError *error)
{
    end_edit(session);
    if (error)
        kb_prompter_report(kb_session_get_prompter(session), _("No level was added."), error);
}

static void add_level(KbSession *session)
{
    g_autoptr(GError) error = NULL;

    edit_add_level(begin_edit(session), &error);
    end_addition(session, error);
}

static void duplicate_level(KbSession *session)
{
    g_autoptr(GError) error = NULL;

    edit_duplicate_level(begin_edit(session), &error);
    end_addition(session, error);
}

/* The editor that asked for the levels. They are dropped if the session has left it meanwhile. */
typedef struct {
    KbSession *session;
    KbEditor *editor;
} Addition;

static void on_levels_read(gpointer data, KbOpened opened)
{
    g_autofree Addition *addition = data;
    g_autoptr(KbSession) session = addition->session;
    g_autoptr(KbEditor) editor = addition->editor;
    g_autoptr(KbDocument) more = opened.document;
    g_autoptr(Problems) problems = opened.problems;
    g_autoptr(GError) error = NULL;

    if (!more) {
        kb_prompter_report_unreadable(kb_session_get_prompter(session), problems);
    } else if (kb_session_is_in(session, KB_MODE_EDITING) &&
               kb_session_get_editor(session) == editor) {
        if (edit_insert_levels(begin_edit(session), kb_document_get_set(more), &error))
            kb_prompter_show_repairs(kb_session_get_prompter(session), g_steal_pointer(&problems));
        end_addition(session, error);
    }
}

static void on_file_to_add(gpointer session, KbAnswer answer, KbQuestion *question)
{
    if (answer != KB_ANSWER_ACCEPT)
        return;

    Addition addition = {g_object_ref(session), g_object_ref(kb_session_get_editor(session))};

    kb_open(question->file, on_levels_read, g_memdup2(&addition, sizeof addition));
}

static void add_levels_from_file(KbSession *session)
{
    kb_session_ask(session,
                   kb_file_question_new(session, KB_QUESTION_LEVEL_FILE, _("Add Levels"), NULL),
                   on_file_to_add);
}

static void delete_level(KbSession *session)
{
    edit_delete_level(begin_edit(session));
    end_edit(session);
}

static void move_level(KbSession *session, guint from, guint to)
{
    edit_move_level(begin_edit(session), from, to);
    end_edit(session);
}

static void move_earlier(KbSession *session)
{
    move_level(session, kb_session_get_index(session), kb_session_get_index(session) - 1);
}

static void move_later(KbSession *session)
{
    move_level(session, kb_session_get_index(session), kb_session_get_index(session) + 1);
}

static void move_between(KbSession *session, GVariant *places)
{
    guint from = 0;
    guint to = 0;

    g_variant_get(places, "(uu)", &from, &to);
    move_level(session, from, to);
}

static void previous_level(KbSession *session)
{
    kb_session_show_level(session, kb_session_get_index(session) - 1);
}

static void next_level(KbSession *session)
{
    kb_session_show_level(session, kb_session_get_index(session) + 1);
}

static gboolean has_editor(KbSession *session)
{
    return kb_session_get_editor(session) != NULL;
}

static void show_level(KbSession *session, GVariant *index)
{
    if (g_variant_get_uint32(index) < level_set_count(kb_session_get_set(session)))
        kb_session_show_level(session, g_variant_get_uint32(index));
}

const KbCommand kb_level_commands[] = {
    {"add-level", KB_MODE_EDITING, add_level},
    {"duplicate-level", KB_MODE_EDITING, duplicate_level},
    {"add-levels-from-file", KB_MODE_EDITING, add_levels_from_file},
    {"delete-level", KB_MODE_EDITING, delete_level, has_other_levels},
    {"move-earlier", KB_MODE_EDITING, move_earlier, can_move_earlier},
    {"move-later", KB_MODE_EDITING, move_later, can_move_later},
    {"move-level", KB_MODE_EDITING, .run_with = move_between, .parameter_type = "(uu)"},
    {"previous-level", KB_MODE_EDITING, previous_level, has_earlier_level},
    {"next-level", KB_MODE_EDITING, next_level, has_later_level},
    {"show-level", KB_ANY_MODE, NULL, has_editor, show_level, "u"},
    {0},
};
