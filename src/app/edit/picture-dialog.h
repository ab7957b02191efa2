/* Paints the value of a PROPERTY_PICTURE. On OK it emits "painted", if anything has changed. */
#pragma once

#include "app/widgets/dialog.h"

#define KB_TYPE_PICTURE_DIALOG kb_picture_dialog_get_type()
G_DECLARE_FINAL_TYPE(KbPictureDialog, kb_picture_dialog, KB, PICTURE_DIALOG, KbDialog)

/* Show it with kb_alert_present. */
KbAlert *kb_picture_dialog_new(KbSession *session, const char *value);

/* The caller frees it. */
char *kb_picture_dialog_dup_value(KbPictureDialog *self);
