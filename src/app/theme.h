/* Keeps the app in its classic look, or the desktop's when the user or high contrast asks. */
#pragma once

void kb_theme_start(void);
