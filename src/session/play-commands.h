/* Starting again, pausing, going back in a play, and saved places. */
#pragma once

#include "command.h"

extern const KbCommand kb_play_commands[];

void kb_restart_level(KbSession *session);
void kb_restart_game(KbSession *session);

/* Goes back two seconds. */
void kb_rewind(KbSession *session);

/* The options that the user has chosen, and the level that is on show. */
Setup kb_current_setup(KbSession *session);

/* Whether a setup differs from that. If it does, kb_choose_setup keeps its options and starts
 * again with it, since a play can't change its options half-way. */
gboolean kb_setup_is_new(KbSession *session, const Setup *setup);
void kb_choose_setup(KbSession *session, const Setup *setup);

/* The same, but it asks first. */
void kb_offer_setup(KbSession *session, const Setup *setup);
