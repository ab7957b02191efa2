/* Why a command can't be used, in words. */
#pragma once

#include "command.h"

/* A translated sentence, or NULL if the command can be used now. */
const char *kb_grey_reason(const KbCommand *command, KbSession *session);

/* What is said when nothing better is known. */
const char *kb_vague_grey_reason(void);
