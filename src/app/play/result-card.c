#include "result-card.h"

#include "app/input/keys.h"
#include "app/widgets/announce.h"
#include "app/widgets/award-row.h"
#include "app/widgets/emblems.h"
#include "app/widgets/label.h"
#include "app/widgets/picture.h"
#include "app/widgets/wrap-box.h"
#include "session/signals.h"

enum {
    PICTURE_SIZE = 48,
    TROPHY_SIZE = 80,
    AWARD_SIZE = 22,
    LINE_LENGTH = 64,
    LONGEST_HEADING = 100,
    LONGEST_UNSCROLLED_TEXT = 240,
    SCROLLED_TEXT_HEIGHT = 70,
};

struct _KbResultCard {
    GtkBox parent;
    GtkBox *column, *buttons;
    GtkLabel *heading;
    GtkWidget *default_button;

    KbQuestion *question;
    GtkWidget *board;
    GString *speech;          /* all that it says, for a screen reader */
    GtkEventController *keys; /* on the window, while the card has hold of it */
};

G_DEFINE_FINAL_TYPE(KbResultCard, kb_result_card, GTK_TYPE_BOX)

static GtkWindow *window_of(KbResultCard *self)
{
    return GTK_WINDOW(gtk_widget_get_root(GTK_WIDGET(self)));
}

gboolean kb_result_card_has_focus(GtkWindow *window)
{
    GtkWidget *focus = gtk_window_get_focus(window);

    return focus && gtk_widget_get_ancestor(focus, KB_TYPE_RESULT_CARD);
}

/* Answering */

static void answer(KbResultCard *self, KbAnswer choice)
{
    g_autoptr(KbQuestion) question = g_object_ref(self->question); /* the card goes at once */

    kb_question_answer(question, choice);
}

static void on_answer(GtkWidget *widget, const char *name, GVariant *choice)
{
    answer(KB_RESULT_CARD(widget), g_variant_get_int32(choice));
}

static void on_pad_button(GtkWidget *widget, const char *name, GVariant *parameter)
{
    KbResultCard *self = KB_RESULT_CARD(widget);

    if (kb_question_offers(self->question, KB_ANSWER_REWIND))
        answer(self, KB_ANSWER_REWIND);
    else if (g_str_equal(name, "pad.back"))
        answer(self, KB_ANSWER_CANCEL);
}

/* It looks before the window's shortcuts do, for which Ctrl+Z would be one move only. */
static gboolean on_key_pressed(KbResultCard *self, guint keyval, guint keycode,
                               GdkModifierType held)
{
    if (!kb_result_card_has_focus(window_of(self)))
        return GDK_EVENT_PROPAGATE;
    if (keyval == GDK_KEY_Escape)
        answer(self, KB_ANSWER_CANCEL);
    else if (kb_question_offers(self->question, KB_ANSWER_REWIND) &&
             kb_key_goes_back(keyval, keycode, held))
        answer(self, KB_ANSWER_REWIND);
    else
        return GDK_EVENT_PROPAGATE;
    return GDK_EVENT_STOP;
}

/* Holding the keyboard */

/* A menu that closes gives the keyboard to the board. */
static void on_focus_moved(KbResultCard *self)
{
    if (gtk_widget_is_focus(self->board))
        gtk_widget_grab_focus(self->default_button);
}

static void map(GtkWidget *widget)
{
    KbResultCard *self = KB_RESULT_CARD(widget);

    GTK_WIDGET_CLASS(kb_result_card_parent_class)->map(widget);
    self->keys = gtk_event_controller_key_new();
    gtk_event_controller_set_propagation_phase(self->keys, GTK_PHASE_CAPTURE);
    kb_connect(self->keys, "key-pressed", on_key_pressed, self);
    gtk_widget_add_controller(GTK_WIDGET(window_of(self)), self->keys);
    kb_connect(window_of(self), "notify::focus-widget", on_focus_moved, self);
    gtk_window_set_default_widget(window_of(self), self->default_button);
    gtk_widget_grab_focus(self->default_button);
    kb_announce(self->default_button, self->speech->str);
}

static void let_go(KbResultCard *self)
{
    if (!self->keys)
        return;
    g_signal_handlers_disconnect_by_data(window_of(self), self);
    gtk_widget_remove_controller(GTK_WIDGET(window_of(self)), g_steal_pointer(&self->keys));
    gtk_window_set_default_widget(window_of(self), NULL);
    if (kb_result_card_has_focus(window_of(self)))
        gtk_widget_grab_focus(self->board);
}

static void unmap(GtkWidget *widget)
{
    let_go(KB_RESULT_CARD(widget));
    GTK_WIDGET_CLASS(kb_result_card_parent_class)->unmap(widget);
}

/* It lets go first, since by the time that it is unmapped GTK has dropped the focus. */
static void leave(KbResultCard *self)
{
    GtkWidget *parent = gtk_widget_get_parent(GTK_WIDGET(self));

    let_go(self);
    if (GTK_IS_OVERLAY(parent))
        gtk_overlay_remove_overlay(GTK_OVERLAY(parent), GTK_WIDGET(self));
    else if (parent)
        gtk_box_remove(GTK_BOX(parent), GTK_WIDGET(self));
}

/* What it shows */

static void say(KbResultCard *self, const char *text)
{
    g_string_append_printf(self->speech, "%s\n", text);
}

static GtkWidget *new_label(const char *text)
{
    GtkWidget *label = g_object_new(GTK_TYPE_LABEL, "xalign", 0.0, "wrap", TRUE, "max-width-chars",
                                    LINE_LENGTH, NULL);

    kb_label_show(GTK_LABEL(label), text, LONGEST_UNSCROLLED_TEXT);
    return label;
}

static void add_line(KbResultCard *self, const char *text, const char *style)
{
    if (!text || !*text)
        return;

    GtkWidget *line = text_is_longer_than(text, LONGEST_UNSCROLLED_TEXT)
                          ? kb_long_text_new(text, SCROLLED_TEXT_HEIGHT)
                          : new_label(text);

    gtk_widget_add_css_class(line, style);
    gtk_box_append(self->column, line);
    say(self, text);
}

static void add_award(KbResultCard *self, GtkBox *row, Award award)
{
    const char *text = self->question->award_labels[award];
    GtkWidget *picture = kb_award_row_new(AWARD_SIZE);
    GtkWidget *label = new_label(text);

    kb_award_row_show(KB_AWARD_ROW(picture), self->question->awards, award_bit(award));
    gtk_box_append(row, picture);
    gtk_box_append(row, label);
    if (awards_have(self->question->awards, award))
        say(self, text);
    else
        gtk_widget_add_css_class(label, "unearned");
}

static void add_awards(KbResultCard *self)
{
    GtkWidget *row = gtk_box_new(GTK_ORIENTATION_HORIZONTAL, 0);

    for (Award award = 0; award < AWARD_COUNT; award++) {
        if (self->question->award_labels[award])
            add_award(self, GTK_BOX(row), award);
    }
    gtk_widget_add_css_class(row, "awards");
    gtk_box_append(self->column, row);
}

static void add_button(KbResultCard *self, const KbButton *choice)
{
    GtkWidget *button = gtk_button_new_with_mnemonic(choice->label);

    gtk_actionable_set_action_target(GTK_ACTIONABLE(button), "i", choice->answer);
    gtk_actionable_set_action_name(GTK_ACTIONABLE(button), "card.answer");
    gtk_box_append(self->buttons, button);
    if (choice->answer == KB_ANSWER_ACCEPT)
        self->default_button = button;
}

static GtkWidget *new_picture(const KbQuestion *question)
{
    const GameView *view = question->game->view;

    if (question->kind == KB_QUESTION_FINISHED)
        return kb_trophy_new(TROPHY_SIZE);
    return kb_picture_new(question->game,
                          question->kind == KB_QUESTION_LOST ? view->lost_sprite : view->won_sprite,
                          PICTURE_SIZE);
}

GtkWidget *kb_result_card_new(KbQuestion *question, GtkWidget *board)
{
    KbResultCard *self = g_object_new(KB_TYPE_RESULT_CARD, NULL);

    self->question = g_object_ref(question);
    self->board = board;
    kb_connect(question, "closed", leave, self);
    gtk_box_prepend(GTK_BOX(self), new_picture(question));
    kb_label_show(self->heading, question->heading, LONGEST_HEADING);
    say(self, question->heading);
    add_line(self, question->text, "text");
    add_line(self, question->time, "time");
    if (question->award_labels[AWARD_WON])
        add_awards(self);
    add_line(self, question->footnote, "footnote");
    for (const KbButton *button = question->buttons; button->label; button++)
        add_button(self, button);
    gtk_accessible_update_property(GTK_ACCESSIBLE(self), GTK_ACCESSIBLE_PROPERTY_LABEL,
                                   gtk_label_get_text(self->heading), -1);
    return GTK_WIDGET(self);
}

static void finalize(GObject *object)
{
    g_object_unref(KB_RESULT_CARD(object)->question);
    g_string_free(KB_RESULT_CARD(object)->speech, TRUE);
    G_OBJECT_CLASS(kb_result_card_parent_class)->finalize(object);
}

static void kb_result_card_class_init(KbResultCardClass *class)
{
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(class);

    G_OBJECT_CLASS(class)->finalize = finalize;
    widget_class->map = map;
    widget_class->unmap = unmap;
    g_type_ensure(KB_TYPE_WRAP_BOX);
    gtk_widget_class_set_template_from_resource(widget_class,
                                                "/io/github/kyebox/Kyebox/result-card.ui");
    gtk_widget_class_bind_template_child(widget_class, KbResultCard, column);
    gtk_widget_class_bind_template_child(widget_class, KbResultCard, buttons);
    gtk_widget_class_bind_template_child(widget_class, KbResultCard, heading);
    gtk_widget_class_set_accessible_role(widget_class, GTK_ACCESSIBLE_ROLE_ALERT_DIALOG);
    gtk_widget_class_install_action(widget_class, "card.answer", "i", on_answer);
    gtk_widget_class_install_action(widget_class, "pad.back", NULL, on_pad_button);
    gtk_widget_class_install_action(widget_class, "pad.rewind", NULL, on_pad_button);
}

static void kb_result_card_init(KbResultCard *self)
{
    gtk_widget_init_template(GTK_WIDGET(self));
    self->speech = g_string_new(NULL);
}
