/* Opening, saving and closing. */
#pragma once

#include "command.h"

extern const KbCommand kb_file_commands[];

/* Opens it where play left off. */
void kb_open_file(KbSession *session, GFile *file);

/* Opens it to play one level, or to watch the best win of that level. */
void kb_open_level(KbSession *session, GFile *file, guint level, gboolean watches);
