#include "question-dialog.h"

#include "app/input/keys.h"
#include "app/widgets/picture.h"
#include "session/signals.h"

typedef struct {
    KbQuestion *question;
} KbQuestionDialogPrivate;

G_DEFINE_TYPE_WITH_PRIVATE(KbQuestionDialog, kb_question_dialog, KB_TYPE_ALERT)

KbQuestion *kb_question_dialog_get_question(gpointer self)
{
    KbQuestionDialogPrivate *private = kb_question_dialog_get_instance_private(self);

    return private->question;
}

static void answered(KbAlert *self, KbAnswer answer)
{
    kb_question_answer(kb_question_dialog_get_question(self), answer);
}

static gboolean rewind_on_key(KbAlert *self, guint keyval, guint keycode, GdkModifierType held)
{
    gboolean rewinds = kb_key_goes_back(keyval, keycode, held);

    if (rewinds)
        kb_alert_answer(self, KB_ANSWER_REWIND);
    return rewinds;
}

static void rewind_on_button(GSimpleAction *action, GVariant *parameter, gpointer self)
{
    kb_alert_answer(self, KB_ANSWER_REWIND);
}

static void take_rewinding_keys(KbAlert *self)
{
    static const GActionEntry buttons[] = {{"rewind", rewind_on_button},
                                           {"back", rewind_on_button}};
    GtkEventController *keys = gtk_event_controller_key_new();
    g_autoptr(GSimpleActionGroup) pad = g_simple_action_group_new();

    kb_connect(keys, "key-pressed", rewind_on_key, self);
    gtk_widget_add_controller(GTK_WIDGET(self), keys);
    g_action_map_add_action_entries(G_ACTION_MAP(pad), buttons, G_N_ELEMENTS(buttons), self);
    gtk_widget_insert_action_group(GTK_WIDGET(self), "pad", G_ACTION_GROUP(pad));
}

static KbAlertKind icon_for(KbQuestionKind kind)
{
    if (kind == KB_QUESTION_ERROR)
        return KB_ALERT_STOP;
    return kind == KB_QUESTION_CAUTION ? KB_ALERT_CAUTION : KB_ALERT_NOTE;
}

gpointer kb_question_dialog_new(GType type, KbQuestion *question)
{
    KbAlert *self =
        kb_alert_new_of_type(type, icon_for(question->kind), question->heading, question->text);
    KbQuestionDialogPrivate *private =
        kb_question_dialog_get_instance_private(KB_QUESTION_DIALOG(self));
    const Game *game = question->kind == KB_QUESTION_WHICH_GAME ? NULL : question->game;

    private->question = g_object_ref(question);
    if (game)
        kb_alert_set_icon(self, kb_picture_new(game, game->view->won_sprite, KB_ALERT_ICON_SIZE));
    if (question->footnote)
        kb_alert_add_control(
            self, g_object_new(GTK_TYPE_LABEL, "label", question->footnote, "xalign", 0.0, NULL));
    for (const KbButton *button = question->buttons; button->label; button++)
        kb_alert_add_button(self, button->label, button->answer);
    if (kb_question_offers(question, KB_ANSWER_REWIND))
        take_rewinding_keys(self);
    kb_connect(question, "closed", kb_alert_dismiss, self);
    return self;
}

static void finalize(GObject *object)
{
    g_object_unref(kb_question_dialog_get_question(object));
    G_OBJECT_CLASS(kb_question_dialog_parent_class)->finalize(object);
}

static void kb_question_dialog_class_init(KbQuestionDialogClass *class)
{
    G_OBJECT_CLASS(class)->finalize = finalize;
    KB_ALERT_CLASS(class)->answered = answered;
}

static void kb_question_dialog_init(KbQuestionDialog *self)
{
}
