/*
 * The control for a PROPERTY_PICTURE: a pictured menu of the field's choices, and a button that
 * paints the one that is chosen. It emits "changed".
 */
#pragma once

#include <gtk/gtk.h>

#include "session/session.h"

#define KB_TYPE_PICTURE_FIELD kb_picture_field_get_type()
G_DECLARE_FINAL_TYPE(KbPictureField, kb_picture_field, KB, PICTURE_FIELD, GtkBox)

GtkWidget *kb_picture_field_new(KbSession *session, const PropertyField *field, const char *value);

/* It holds until the value changes. */
const char *kb_picture_field_get_value(KbPictureField *self);

/* This too emits "changed", if it is a change. */
void kb_picture_field_set_value(KbPictureField *self, const char *value);
