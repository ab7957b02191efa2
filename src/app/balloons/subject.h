/* Finds what a balloon should point at, and what it should say. Main thread only. */
#pragma once

#include <gtk/gtk.h>

#include "core/help/help-index.h"

typedef struct {
    GtkWidget *widget;      /* not referenced; NULL if there is nothing to say */
    graphene_rect_t bounds; /* in the widget's window or menu */
    gboolean is_in_menu, has_submenu_open;
    char *title, *text;
    const char *reason; /* why it is grey, or NULL */
} KbSubject;

/* The caller clears what these return. The point is in the coordinates of the native's surface. */
KbSubject kb_subject_at(HelpIndex *index, GtkNative *native, double x, double y);
KbSubject kb_subject_in_focus(HelpIndex *index, GtkRoot *window);

/* Whether a balloon for one would do for the other. */
gboolean kb_subject_equal(const KbSubject *a, const KbSubject *b);

void kb_subject_clear(KbSubject *subject);
