#include "prompter.h"

#include <glib/gi18n.h>

#include "signals.h"

struct _KbPrompter {
    GObject parent;
    GPtrArray *questions;
    gboolean is_closed;
    char *notice;
    gboolean is_notice_of_repairs;
    Problems *repairs;
};

enum {
    PROP_ASKING = 1,
    PROP_NOTICE,
    PROP_REPAIRS_NOTICED,
    PROP_COUNT,
};

static GParamSpec *properties[PROP_COUNT];
static guint asked_signal, sound_signal;

G_DEFINE_FINAL_TYPE(KbPrompter, kb_prompter, G_TYPE_OBJECT)

static void forget_question(KbPrompter *self, KbQuestion *question)
{
    g_ptr_array_remove(self->questions, question);
    g_object_notify_by_pspec(G_OBJECT(self), properties[PROP_ASKING]);
}

void kb_prompter_ask(KbPrompter *self, KbQuestion *question, KbAnswerFunc on_answer, gpointer data,
                     GDestroyNotify free_data)
{
    g_autoptr(KbQuestion) taken = question;

    kb_question_set_handler(question, on_answer, data, free_data);
    if (self->is_closed) {
        kb_question_withdraw(question);
        return;
    }
    g_ptr_array_add(self->questions, g_object_ref(question));
    kb_connect(question, "closed", forget_question, self);
    g_object_notify_by_pspec(G_OBJECT(self), properties[PROP_ASKING]);
    g_signal_emit(self, asked_signal, 0, question);
}

const GPtrArray *kb_prompter_get_questions(KbPrompter *self)
{
    return self->questions;
}

static gboolean is_to_withdraw(gconstpointer question, gconstpointer prompter)
{
    return ((const KbQuestion *)question)->data || ((const KbPrompter *)prompter)->is_closed;
}

void kb_prompter_withdraw_questions(KbPrompter *self)
{
    guint place = 0;

    while (g_ptr_array_find_with_equal_func(self->questions, self, is_to_withdraw, &place))
        kb_question_withdraw(self->questions->pdata[place]);
}

void kb_prompter_close(KbPrompter *self)
{
    self->is_closed = TRUE;
    kb_prompter_withdraw_questions(self);
}

void kb_prompter_report(KbPrompter *self, const char *heading, const GError *error)
{
    g_autofree char *text = text_to_sentence(error->message);

    kb_prompter_ask(self, kb_question_new(KB_QUESTION_ERROR, heading, text), NULL, NULL, NULL);
}

char *kb_describe_problem(const Problem *problem)
{
    if (problem->line == 0)
        return text_to_sentence(problem->text);
    return g_strdup_printf(_("Line %u: %s."), problem->line, problem->text);
}

void kb_prompter_report_unreadable(KbPrompter *self, const Problems *problems)
{
    const Problem *error = problems_first_error(problems);
    g_autofree char *heading = g_strdup_printf(_("“%s” could not be opened."), error->file);
    g_autofree char *text = kb_describe_problem(error);

    kb_prompter_ask(self, kb_question_new(KB_QUESTION_ERROR, heading, text), NULL, NULL, NULL);
}

static void set_notice(KbPrompter *self, const char *text, gboolean is_of_repairs)
{
    g_free(self->notice);
    self->notice = g_strdup(text);
    self->is_notice_of_repairs = is_of_repairs;
    g_object_notify_by_pspec(G_OBJECT(self), properties[PROP_REPAIRS_NOTICED]);
    g_object_notify_by_pspec(G_OBJECT(self), properties[PROP_NOTICE]);
}

void kb_prompter_show_notice(KbPrompter *self, const char *text)
{
    set_notice(self, text, FALSE);
}

void kb_prompter_withdraw_notice(KbPrompter *self, const char *text)
{
    if (g_strcmp0(self->notice, text) == 0)
        set_notice(self, NULL, FALSE);
}

void kb_prompter_show_repairs(KbPrompter *self, Problems *repairs)
{
    problems_free(self->repairs);
    self->repairs = repairs ? repairs : problems_new();

    guint count = problems_count(self->repairs);
    g_autofree char *text = g_strdup_printf(
        ngettext("%u thing was repaired for play. The file itself is unchanged.",
                 "%u things were repaired for play. The file itself is unchanged.", count),
        count);

    set_notice(self, count > 0 ? text : NULL, TRUE);
}

const Problems *kb_prompter_get_repairs(KbPrompter *self)
{
    return self->repairs;
}

void kb_prompter_play_sound(KbPrompter *self, const char *name)
{
    g_signal_emit(self, sound_signal, 0, name);
}

static void get_property(GObject *object, guint id, GValue *value, GParamSpec *spec)
{
    KbPrompter *self = KB_PROMPTER(object);

    if (id == PROP_NOTICE)
        g_value_set_string(value, self->notice);
    else if (id == PROP_ASKING)
        g_value_set_boolean(value, self->questions->len > 0);
    else
        g_value_set_boolean(value, self->is_notice_of_repairs);
}

static void finalize(GObject *object)
{
    KbPrompter *self = KB_PROMPTER(object);

    g_ptr_array_unref(self->questions);
    g_free(self->notice);
    problems_free(self->repairs);
    G_OBJECT_CLASS(kb_prompter_parent_class)->finalize(object);
}

static void kb_prompter_class_init(KbPrompterClass *class)
{
    G_OBJECT_CLASS(class)->get_property = get_property;
    G_OBJECT_CLASS(class)->finalize = finalize;
    properties[PROP_ASKING] = kb_boolean_property("asking");
    properties[PROP_NOTICE] = kb_string_property("notice");
    properties[PROP_REPAIRS_NOTICED] = kb_boolean_property("repairs-noticed");
    g_object_class_install_properties(G_OBJECT_CLASS(class), PROP_COUNT, properties);
    asked_signal = kb_signal_new_with(class, "asked", KB_TYPE_QUESTION);
    sound_signal = kb_signal_new_with(class, "sound", G_TYPE_STRING);
}

static void kb_prompter_init(KbPrompter *self)
{
    self->questions = g_ptr_array_new_with_free_func(g_object_unref);
    self->repairs = problems_new();
}
