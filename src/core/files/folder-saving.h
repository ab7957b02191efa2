/*
 * Saving a set as a folder of level files.
 *
 * Any thread may call these, and those that touch the disk block. They borrow their arguments, and
 * the caller owns what they return that is not const.
 */
#pragma once

#include <gio/gio.h>

#include "core/model/game.h"

/*
 * For games whose files hold one level. Only the files that would change are written: all of them,
 * or none. One whose level has gone is kept, with ~ after its name. Returns the set, with its new
 * levels' files named.
 */
LevelSet *level_folder_save(GFile *folder, const LevelSet *set, GError **error);

/* Identifies the folder's level files as they are now. NULL if they can't be read. */
char *level_folder_stamp(GFile *folder);

gboolean level_folder_is_empty(GFile *folder);

/* A sentence on why a typed name will not do for a folder that the library lists, or NULL. */
const char *level_folder_name_fault(const char *name);
