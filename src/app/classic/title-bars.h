/* Gives every window but the front one the CSS class "behind", and gives GTK's own dialogs a title
 * bar with nothing on it but the title. */
#pragma once

void kb_title_bars_start(void);
