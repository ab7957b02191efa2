/* What the user is told when a play ends, and where each answer leads. */
#pragma once

#include "session.h"

void kb_announce_ending(KbSession *session);

/* The table for the options that the user has chosen. */
void kb_show_high_scores(KbSession *session);
