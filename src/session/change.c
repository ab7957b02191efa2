#include "change.h"

#include <glib/gi18n.h>

#include "opening.h"
#include "saving.h"
#include "signals.h"

struct _KbPendingChange {
    GObject parent;
    KbChange change;
    KbDocument *current;
    KbPrompter *prompter;
    KbQuestion *question; /* the one that it awaits an answer to */
    KbAnswerFunc on_answer;
    gboolean has_read_file;
    gboolean loses_place;
    LevelSet *given_up; /* the levels as they were when the user chose not to save them */
    gboolean is_over;
};

static guint settled_signal;

G_DEFINE_FINAL_TYPE(KbPendingChange, kb_pending_change, G_TYPE_OBJECT)

static void go_on(KbPendingChange *self);

static void settle(KbPendingChange *self, gboolean is_allowed)
{
    if (self->is_over)
        return;
    self->is_over = TRUE;
    g_signal_emit(self, settled_signal, 0, is_allowed);
}

static void on_answered(gpointer data, KbAnswer answer, KbQuestion *question)
{
    KbPendingChange *self = data;

    g_clear_object(&self->question);
    self->on_answer(self, answer, question);
}

/* A question that was withdrawn must not leave the session waiting for ever. */
static void end_question(gpointer data)
{
    g_autoptr(KbPendingChange) self = data;

    if (self->question && self->question->is_closed)
        settle(self, FALSE);
}

static void ask(KbPendingChange *self, KbQuestion *question, KbAnswerFunc on_answer)
{
    g_set_object(&self->question, question);
    self->on_answer = on_answer;
    kb_prompter_ask(self->prompter, question, on_answered, g_object_ref(self), end_question);
}

static void on_opened(gpointer data, KbOpened opened)
{
    g_autoptr(KbPendingChange) self = data;

    g_clear_pointer(&self->change.repairs, problems_free);
    self->change.document = opened.document;
    self->change.repairs = opened.problems;
    if (opened.document) {
        go_on(self);
    } else if (!self->is_over) {
        kb_prompter_report_unreadable(self->prompter, opened.problems);
        settle(self, FALSE);
    }
}

static void read_file(KbPendingChange *self)
{
    self->has_read_file = TRUE;
    g_clear_object(&self->change.document);
    kb_open(self->change.file, on_opened, g_object_ref(self));
}

/* The file is read again, since the work may have been saved to that very file. */
static void on_current_saved(KbPendingChange *self)
{
    self->has_read_file = FALSE;
}

static void on_save_ended(gpointer data, gboolean is_saved)
{
    g_autoptr(KbPendingChange) self = data;

    if (is_saved)
        go_on(self);
    else
        settle(self, FALSE);
}

static void on_unsaved_answered(gpointer data, KbAnswer answer, KbQuestion *question)
{
    KbPendingChange *self = data;

    if (answer == KB_ANSWER_ACCEPT) {
        kb_save(self->current, self->prompter, on_save_ended, g_object_ref(self));
    } else if (answer == KB_ANSWER_OTHER) {
        g_clear_pointer(&self->given_up, level_set_unref);
        self->given_up = level_set_ref(kb_document_get_set(self->current));
        go_on(self);
    } else {
        settle(self, FALSE);
    }
}

static void ask_about_edits(KbPendingChange *self)
{
    g_autofree char *heading =
        g_strdup_printf(_("Save the changes to “%s”?"), kb_document_get_title(self->current));
    KbQuestion *question =
        kb_question_new(KB_QUESTION_CAUTION, heading, _("If you don't, they will be lost."));

    kb_question_add_button(question, _("_Don't Save"), KB_ANSWER_OTHER);
    kb_question_add_button(question, _("_Cancel"), KB_ANSWER_CANCEL);
    kb_question_add_button(question, _("_Save"), KB_ANSWER_ACCEPT);
    ask(self, question, on_unsaved_answered);
}

static void on_place_answered(gpointer data, KbAnswer answer, KbQuestion *question)
{
    KbPendingChange *self = data;

    self->loses_place = FALSE;
    if (answer == KB_ANSWER_ACCEPT)
        go_on(self);
    else
        settle(self, FALSE);
}

static void ask_about_place(KbPendingChange *self)
{
    gboolean restarts = play_position(self->change.play) == 0;
    KbQuestion *question = restarts
                               ? kb_question_new(KB_QUESTION_CAUTION, _("Start the story again?"),
                                                 _("You will go back to the very beginning."))
                               : kb_question_new(KB_QUESTION_CAUTION, _("Play on from here?"),
                                                 _("You will lose your own place in the story."));

    kb_question_add_button(question, restarts ? _("_Keep Playing") : _("_Cancel"),
                           KB_ANSWER_CANCEL);
    kb_question_add_button(question, restarts ? _("_Start Again") : _("_Take Over"),
                           KB_ANSWER_ACCEPT);
    ask(self, question, on_place_answered);
}

static void on_game_chosen(gpointer data, KbAnswer answer, KbQuestion *question)
{
    KbPendingChange *self = data;

    if (answer != KB_ANSWER_ACCEPT) {
        settle(self, FALSE);
        return;
    }
    self->change.document = kb_document_new(document_new_blank(question->game), NULL);
    go_on(self);
}

static void ask_which_game(KbPendingChange *self)
{
    KbQuestion *question =
        kb_question_new(KB_QUESTION_WHICH_GAME, _("A new level for which game?"), NULL);

    question->game = kb_document_get_set(self->current)->game;
    kb_question_add_button(question, _("_Cancel"), KB_ANSWER_CANCEL);
    ask(self, question, on_game_chosen);
}

static gboolean is_about_document(const KbChange *change)
{
    return change->kind == KB_CHANGE_OPEN || change->kind == KB_CHANGE_NEW ||
           change->kind == KB_CHANGE_REVERT || change->kind == KB_CHANGE_CLOSE;
}

/* A document has one game for good, so a file that has become another game's is a new document. */
gboolean kb_change_replaces_document(const KbChange *change, KbDocument *current)
{
    if (change->kind == KB_CHANGE_REVERT)
        return kb_document_get_set(change->document)->game != kb_document_get_set(current)->game;
    return is_about_document(change);
}

static gboolean loses_edits(KbPendingChange *self)
{
    return self->current && kb_document_is_modified(self->current) &&
           self->given_up != kb_document_get_set(self->current) &&
           kb_change_replaces_document(&self->change, self->current);
}

/* The file comes first, so that nobody is asked to give up work for one that won't open. */
static void take_next_step(gpointer data)
{
    g_autoptr(KbPendingChange) self = data;

    if (self->is_over)
        return;
    if (self->change.file && !self->has_read_file)
        read_file(self);
    else if (loses_edits(self))
        ask_about_edits(self);
    else if (self->loses_place)
        ask_about_place(self);
    else if (self->change.kind == KB_CHANGE_NEW && !self->change.document)
        ask_which_game(self);
    else
        settle(self, TRUE);
}

static void go_on(KbPendingChange *self)
{
    if (self->current && is_about_document(&self->change))
        kb_document_when_idle(self->current, take_next_step, g_object_ref(self));
    else
        take_next_step(g_object_ref(self));
}

void kb_pending_change_start(KbPendingChange *self)
{
    go_on(self);
}

void kb_pending_change_cancel(KbPendingChange *self)
{
    self->is_over = TRUE;
    if (self->question)
        kb_question_withdraw(self->question);
}

KbChange *kb_pending_change_get(KbPendingChange *self)
{
    return &self->change;
}

KbPendingChange *kb_pending_change_new(KbChange change, KbDocument *current, KbPrompter *prompter,
                                       gboolean loses_place)
{
    KbPendingChange *self = g_object_new(KB_TYPE_PENDING_CHANGE, NULL);

    self->change = change;
    self->loses_place = loses_place;
    self->prompter = g_object_ref(prompter);
    if (g_set_object(&self->current, current))
        kb_connect(current, "saved", on_current_saved, self);
    return self;
}

void kb_change_clear(KbChange *change)
{
    g_clear_object(&change->file);
    g_clear_object(&change->document);
    g_clear_pointer(&change->repairs, problems_free);
    g_clear_pointer(&change->play, play_free);
    if (change->free_data)
        change->free_data(change->data);
}

static void finalize(GObject *object)
{
    KbPendingChange *self = KB_PENDING_CHANGE(object);

    kb_change_clear(&self->change);
    g_clear_object(&self->current);
    g_clear_object(&self->question);
    g_clear_pointer(&self->given_up, level_set_unref);
    g_object_unref(self->prompter);
    G_OBJECT_CLASS(kb_pending_change_parent_class)->finalize(object);
}

static void kb_pending_change_class_init(KbPendingChangeClass *class)
{
    G_OBJECT_CLASS(class)->finalize = finalize;
    settled_signal = kb_signal_new_with(class, "settled", G_TYPE_BOOLEAN);
}

static void kb_pending_change_init(KbPendingChange *self)
{
}
