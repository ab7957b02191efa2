/* Offering back the drafts that a crash left behind. */
#pragma once

#include "session.h"

/* Opens a restored document in a new session. The document is the caller's. */
typedef void (*KbOpenElsewhereFunc)(gpointer data, KbDocument *document);

/* All the questions are asked in this session before any draft is opened, so that no new window
 * can hide one. */
void kb_offer_drafts(KbSession *session, KbOpenElsewhereFunc open_elsewhere, gpointer data);
