/* The files that were opened last, kept in the settings. */
#pragma once

#include <gio/gio.h>

void kb_recent_add(GFile *file);
void kb_recent_remove(GFile *file);

/* A new array of GFile, newest first. */
GPtrArray *kb_recent_list(void);

/* Keeps a menu filled with an item for each, bound to win.open-recent. */
void kb_recent_fill_menu(GMenu *menu);
