/* An alert about a session. Play waits while it is open, and it closes if the mode changes. */
#pragma once

#include "alert.h"
#include "session/session.h"

#define KB_TYPE_DIALOG kb_dialog_get_type()
G_DECLARE_DERIVABLE_TYPE(KbDialog, kb_dialog, KB, DIALOG, KbAlert)

struct _KbDialogClass {
    KbAlertClass parent;
};

/* The type is KB_TYPE_DIALOG or a subclass. Show it with kb_alert_present. */
gpointer kb_dialog_new(GType type, KbSession *session, const char *heading, const char *text);
KbSession *kb_dialog_get_session(gpointer self);

/* Gives it the game's own picture. */
void kb_dialog_use_game_icon(gpointer self);

/* Play waits while this menu or window is on the screen. */
void kb_hold_while_shown(GtkWidget *widget, KbSession *session);

/* For a window that is not an alert: that, and it closes if the mode changes. */
void kb_tie_to_mode(GtkWindow *window, KbSession *session);
