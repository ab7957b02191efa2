/* Which recording to watch, leaving it, and replay files. */
#pragma once

#include "command.h"

extern const KbCommand kb_replay_commands[];

void kb_watch_last_play(KbSession *session);
void kb_watch_best_win(KbSession *session, guint level);

/* While watching: goes back (-1) or forward (1) by a second, or by a tick if paused. */
void kb_skip(KbSession *session, int direction);

void kb_report_lost_replay(KbSession *session);

/* Replays are found by a level's digest, which for a large level takes too long for each stroke.
 * Until another thread has worked it out, the editor offers none. */
gboolean kb_awaits_digest(KbSession *session);
