/* A speech balloon whose tip is on its subject. It takes neither the keyboard nor the pointer. */
#pragma once

#include "subject.h"

#define KB_TYPE_BALLOON kb_balloon_get_type()
G_DECLARE_FINAL_TYPE(KbBalloon, kb_balloon, KB, BALLOON, GtkPopover)

/* Shows one, as a child of the subject's window or menu. Unparent it before that is unmapped. */
GtkWidget *kb_balloon_show(const KbSubject *subject);
