/*
 * The mode that each change leads to. Only the session calls these, with its old mode taken out of
 * it, once all that might be lost has been asked about.
 */
#pragma once

#include "session.h"

/* For a change that keeps the document. Takes the old mode, and what it needs from the change. */
KbMode kb_next_mode(KbSession *session, KbMode old, KbChange *change);

/* For a document that the session has just been given. */
KbMode kb_first_mode(KbSession *session);
