/* Keeps the app in its classic look, or the desktop's when the user or high contrast asks. */
#pragma once

/* Before GTK starts: spares it from reading a theme that kb_theme_start would only replace. */
void kb_theme_prepare(void);

void kb_theme_start(void);
