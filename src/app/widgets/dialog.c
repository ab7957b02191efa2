#include "dialog.h"

#include "panel.h"
#include "picture.h"
#include "session/signals.h"

typedef struct {
    KbSession *session;
} KbDialogPrivate;

G_DEFINE_TYPE_WITH_PRIVATE(KbDialog, kb_dialog, KB_TYPE_ALERT)

void kb_hold_while_shown(GtkWidget *widget, KbSession *session)
{
    kb_connect(widget, "map", kb_session_hold, session);
    kb_connect(widget, "unmap", kb_session_release, session);
}

void kb_tie_to_mode(GtkWindow *window, KbSession *session)
{
    kb_hold_while_shown(GTK_WIDGET(window), session);
    kb_connect(session, "notify::mode", kb_destroy_window, window);
}

gpointer kb_dialog_new(GType type, KbSession *session, const char *heading, const char *text)
{
    KbDialog *self = kb_alert_new_of_type(type, KB_ALERT_NOTE, heading, text);
    KbDialogPrivate *private = kb_dialog_get_instance_private(self);

    private->session = g_object_ref(session);
    kb_tie_to_mode(GTK_WINDOW(self), session);
    return self;
}

KbSession *kb_dialog_get_session(gpointer self)
{
    KbDialogPrivate *private = kb_dialog_get_instance_private(self);

    return private->session;
}

void kb_dialog_use_game_icon(gpointer self)
{
    const Game *game = kb_session_get_game(kb_dialog_get_session(self));

    kb_alert_set_icon(self, kb_picture_new(game, game->view->won_sprite, KB_ALERT_ICON_SIZE));
}

static void finalize(GObject *object)
{
    g_object_unref(kb_dialog_get_session(object));
    G_OBJECT_CLASS(kb_dialog_parent_class)->finalize(object);
}

static void kb_dialog_class_init(KbDialogClass *class)
{
    G_OBJECT_CLASS(class)->finalize = finalize;
}

static void kb_dialog_init(KbDialog *self)
{
}
