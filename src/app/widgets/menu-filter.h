/* Takes out of a menu whatever has a "when" attribute that does not hold, and puts it back later.
 */
#pragma once

#include "session/session.h"

typedef struct KbMenuFilter KbMenuFilter;

/* It covers the sections and submenus too. Where one has an item with a condition, nothing else may
 * add to that one or take from it. */
KbMenuFilter *kb_menu_filter_new(GMenu *menu);
void kb_menu_filter_free(KbMenuFilter *filter);

/* Only what differs is changed, since one of the other items may be carrying out the change. */
void kb_menu_filter_apply(KbMenuFilter *filter, KbSession *session);
