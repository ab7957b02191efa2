/* What the pause menu and the options share: steppers for a level and for the game's options. */
#pragma once

#include "app/widgets/dialog.h"

#define KB_TYPE_SETUP_DIALOG kb_setup_dialog_get_type()
G_DECLARE_DERIVABLE_TYPE(KbSetupDialog, kb_setup_dialog, KB, SETUP_DIALOG, KbDialog)

/* Accepting it starts again with what was chosen, if that is new. Escape asks whether to. */
struct _KbSetupDialogClass {
    KbDialogClass parent;

    /* Optional: called when a stepper has changed the choice. */
    void (*changed)(KbSetupDialog *self);
};

/* The type is KB_TYPE_SETUP_DIALOG or a subclass. */
gpointer kb_setup_dialog_new(GType type, KbSession *session, const char *heading, const char *text);

void kb_setup_dialog_add_levels(KbSetupDialog *self);
void kb_setup_dialog_add_options(KbSetupDialog *self);

/* Whether what is chosen differs from what is being played. */
gboolean kb_setup_dialog_has_changes(KbSetupDialog *self);

/* Game > Options. */
KbAlert *kb_options_dialog_new(KbSession *session);
