/* Trying a level while editing it: tests, and the forecast. */
#pragma once

#include "command.h"

extern const KbCommand kb_test_commands[];

/* NULL unless there is an editor, for a game that has a forecast. */
KbForecaster *kb_session_get_forecaster(KbSession *session);

/* Whether there is an editor, which has kept such moves for this level. */
gboolean kb_has_trial(KbSession *session, KbTrialKind kind);

/* Tests the level as it is now, from where those moves lead; from just before, if that is a loss.
 */
void kb_resume_trial(KbSession *session, KbTrialKind kind);
