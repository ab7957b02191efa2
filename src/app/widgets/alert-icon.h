/* The three icons of a classic alert. */
#pragma once

#include <gtk/gtk.h>

#define KB_ALERT_ICON_SIZE 48

typedef enum {
    KB_ALERT_NOTE,
    KB_ALERT_CAUTION,
    KB_ALERT_STOP,
} KbAlertKind;

GtkWidget *kb_alert_icon_new(KbAlertKind kind);
