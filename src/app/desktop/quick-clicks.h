/* Keeps a very quick click, such as a tap on a touchpad, from being lost on a busy machine. */
#pragma once

void kb_keep_quick_clicks(void);
