/* A command of the session: what it does, and when it can be used. It becomes a win. action. */
#pragma once

#include "session.h"

/* A table of them ends with a NULL name. */
typedef struct {
    const char *name;
    KbModeKind modes;
    void (*run)(KbSession *session);
    gboolean (*is_possible)(KbSession *session); /* optional; grey-reasons.c says why not */

    /* In place of `run`, for one that is given a value: its parameter, or else its new state. */
    void (*run_with)(KbSession *session, GVariant *value);
    const char *parameter_type;                 /* optional */
    GVariant *(*get_state)(KbSession *session); /* optional; it must work in any mode, or none */
} KbCommand;

/* Asks a question whose handler is given the session. Takes the question. */
static inline void kb_session_ask(KbSession *session, KbQuestion *question, KbAnswerFunc on_answer)
{
    kb_prompter_ask(kb_session_get_prompter(session), question, on_answer, session, NULL);
}

/* A question for a file, which starts from the document's own. `name` is for one to save, or NULL.
 */
static inline KbQuestion *kb_file_question_new(KbSession *session, KbQuestionKind kind,
                                               const char *title, const char *name)
{
    KbQuestion *question = kb_question_new(kind, title, NULL);

    g_set_object(&question->file, kb_document_get_file(kb_session_get_document(session)));
    question->name = g_strdup(name);
    return question;
}
