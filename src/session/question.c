#include "question.h"

#include "signals.h"

static guint closed_signal;

G_DEFINE_FINAL_TYPE(KbQuestion, kb_question, G_TYPE_OBJECT)

KbQuestion *kb_question_new(KbQuestionKind kind, const char *heading, const char *text)
{
    KbQuestion *self = g_object_new(KB_TYPE_QUESTION, NULL);

    self->kind = kind;
    self->heading = g_strdup(heading);
    self->text = g_strdup(text);
    return self;
}

void kb_question_add_button(KbQuestion *self, const char *label, KbAnswer answer)
{
    int count = 0;

    while (self->buttons[count].label)
        count++;
    g_return_if_fail(count < KB_MOST_BUTTONS);
    self->buttons[count] = (KbButton){label, answer};
}

gboolean kb_question_offers(const KbQuestion *self, KbAnswer answer)
{
    for (const KbButton *button = self->buttons; button->label; button++) {
        if (button->answer == answer)
            return TRUE;
    }
    return FALSE;
}

gboolean kb_question_is_result(const KbQuestion *self)
{
    return self->kind == KB_QUESTION_WON || self->kind == KB_QUESTION_LOST ||
           self->kind == KB_QUESTION_FINISHED;
}

void kb_question_set_handler(KbQuestion *self, KbAnswerFunc on_answer, gpointer data,
                             GDestroyNotify free_data)
{
    self->on_answer = on_answer;
    self->data = data;
    self->free_data = free_data;
}

/* Its dialog goes first, so that whatever the answer leads to is not opened behind it. */
static void close_question(KbQuestion *self, KbAnswerFunc on_answer, KbAnswer answer)
{
    if (self->is_closed)
        return;

    g_autoptr(KbQuestion) kept = g_object_ref(self);

    self->is_closed = TRUE;
    g_signal_emit(self, closed_signal, 0);
    if (on_answer)
        on_answer(self->data, answer, self);
    if (self->free_data)
        self->free_data(self->data);
}

void kb_question_answer(KbQuestion *self, KbAnswer answer)
{
    close_question(self, self->on_answer, answer);
}

void kb_question_withdraw(KbQuestion *self)
{
    close_question(self, NULL, KB_ANSWER_CANCEL);
}

void kb_question_answer_with_file(KbQuestion *self, GFile *file)
{
    g_set_object(&self->file, file);
    kb_question_answer(self, file ? KB_ANSWER_ACCEPT : KB_ANSWER_CANCEL);
}

static void finalize(GObject *object)
{
    KbQuestion *self = KB_QUESTION(object);

    g_free(self->heading);
    g_free(self->text);
    g_free(self->footnote);
    g_free(self->name);
    g_free(self->time);
    for (Award award = 0; award < AWARD_COUNT; award++)
        g_free(self->award_labels[award]);
    g_clear_object(&self->file);
    g_clear_pointer(&self->scores, g_array_unref);
    G_OBJECT_CLASS(kb_question_parent_class)->finalize(object);
}

static void kb_question_class_init(KbQuestionClass *class)
{
    G_OBJECT_CLASS(class)->finalize = finalize;
    closed_signal = kb_signal_new(class, "closed");
}

static void kb_question_init(KbQuestion *self)
{
    self->newest_score = -1;
}
