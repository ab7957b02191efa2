/* Makes every scroll bar, GTK's own too, work as System 7's. The theme draws an arrow in a square
 * of padding at each end; this makes those scroll, and the track turn pages, for as long as they
 * are held. A view of a fixed height keeps its bar when there is nothing to scroll. */
#pragma once

void kb_scroll_bars_start(void);
