/* The desktop never sees a gamepad, and would lock the screen in the middle of a game. */
#pragma once

/* Call on each use of a pad. The screen then stays on, until none has been used for a while. */
void kb_keep_screen_awake(void);
