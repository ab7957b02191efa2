/* The editor's commands that ask the solver. */
#pragma once

#include "command.h"

extern const KbCommand kb_check_commands[];

/* NULL unless there is an editor, for a game that has a solver. */
KbChecker *kb_session_get_checker(KbSession *session);
