/* A plain modal alert: an icon, a heading, some text, perhaps a control or two, and buttons. */
#pragma once

#include "alert-icon.h"

#define KB_TYPE_ALERT kb_alert_get_type()
G_DECLARE_FINAL_TYPE(KbAlert, kb_alert, KB, ALERT, GtkWindow)

typedef enum {
    KB_ANSWER_CANCEL, /* also what Escape gives */
    KB_ANSWER_ACCEPT, /* its button is the default one */
    KB_ANSWER_OTHER,  /* a list of choices may go on counting from here */
} KbAnswer;

/* Called once, after the alert has left the screen. */
typedef void (*KbAnswerFunc)(gpointer data, KbAnswer answer, KbAlert *alert);

/* Whether the alert may be accepted as it stands. If not, it stays open. */
typedef gboolean (*KbAlertCheck)(KbAlert *alert);

/* Both texts are shown exactly as they are. `text` may be NULL. */
KbAlert *kb_alert_new(KbAlertKind kind, const char *heading, const char *text);

void kb_alert_set_icon(KbAlert *self, GtkWidget *icon);
void kb_alert_set_text(KbAlert *self, const char *text);
void kb_alert_add_control(KbAlert *self, GtkWidget *control);
void kb_alert_set_check(KbAlert *self, KbAlertCheck check);

/* Buttons go from left to right. An alert that is given no way to answer has OK. */
void kb_alert_add_button(KbAlert *self, const char *label, KbAnswer answer);

/* A button as wide as the alert, among its controls. The first has the focus to begin with. */
void kb_alert_add_choice(KbAlert *self, GtkWidget *button, KbAnswer answer);

/* `on_answer` may be NULL. */
void kb_alert_present(KbAlert *self, GtkWindow *parent, KbAnswerFunc on_answer, gpointer data);
void kb_alert_answer(KbAlert *self, KbAnswer answer);
