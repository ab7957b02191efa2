/* Starts a board's animations when a session gives cause, and skips them at any key. */
#pragma once

#include "app/widgets/board.h"
#include "session/session.h"

#define KB_TYPE_ANIMATOR kb_animator_get_type()
G_DECLARE_FINAL_TYPE(KbAnimator, kb_animator, KB, ANIMATOR, GObject)

/* The board is in a window, outlives the animator, and hears of a new mode before it. */
KbAnimator *kb_animator_new(KbSession *session, KbBoard *board);
