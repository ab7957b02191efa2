/* What the user is told of a win, a loss and a finished set, and where each answer leads. */
#pragma once

#include "session.h"

/* Each is about the session's play, which has ended. It is withdrawn if that is rewound. */
void kb_announce_win(KbSession *session);
void kb_announce_loss(KbSession *session, KbAnswerFunc on_answer);
void kb_announce_end_of_story(KbSession *session);
