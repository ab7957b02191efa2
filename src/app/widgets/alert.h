/* A plain modal alert: an icon, a heading, some text, perhaps a control or two, and buttons. */
#pragma once

#include "alert-icon.h"
#include "session/question.h"

#define KB_TYPE_ALERT kb_alert_get_type()
G_DECLARE_DERIVABLE_TYPE(KbAlert, kb_alert, KB, ALERT, GtkWindow)

struct _KbAlertClass {
    GtkWindowClass parent;

    /* Optional: whether the alert may be accepted as it stands. If not, it stays open. */
    gboolean (*can_accept)(KbAlert *self);

    /* Optional: called once, after the alert has left the screen. */
    void (*answered)(KbAlert *self, KbAnswer answer);
};

/* Both texts are shown exactly as they are. `text` may be NULL. */
KbAlert *kb_alert_new(KbAlertKind kind, const char *heading, const char *text);

/* The same, for a subclass. */
gpointer kb_alert_new_of_type(GType type, KbAlertKind kind, const char *heading, const char *text);

void kb_alert_set_icon(KbAlert *self, GtkWidget *icon);
void kb_alert_set_text(KbAlert *self, const char *text);
void kb_alert_add_control(KbAlert *self, GtkWidget *control);

/* Buttons go from left to right. An alert that is given no way to answer has OK. */
void kb_alert_add_button(KbAlert *self, const char *label, KbAnswer answer);

/* A button as wide as the alert, among its controls, which its own handler answers for. The first
 * has the focus to begin with. */
void kb_alert_add_choice(KbAlert *self, GtkWidget *button);

void kb_alert_present(KbAlert *self, GtkWindow *parent);
void kb_alert_answer(KbAlert *self, KbAnswer answer);

/* Closes it with no answer. */
void kb_alert_dismiss(KbAlert *self);
