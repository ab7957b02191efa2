/* How menus answer the pointer: they open with nothing chosen, and the item that is clicked blinks.
 * GTK's focus is still on the first item, so keys, gamepads and screen readers work as usual. */
#pragma once

void kb_menu_tracking_start(void);
