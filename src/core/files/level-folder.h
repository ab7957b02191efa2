/*
 * A folder of level files as one set, in the order of their names.
 *
 * Any thread may call these, and those that touch the disk block. They borrow their arguments, and
 * the caller owns what they return that is not const.
 */
#pragma once

#include <gio/gio.h>

#include "core/model/game.h"

/* The names, in order, without hidden files or backups. It first undoes a save that a crash cut
 * short. */
GPtrArray *level_folder_list(GFile *folder, gboolean with_folders, GError **error);

LevelSet *level_folder_load(GFile *folder, const char *shown_as, Problems *problems);
