/* The sets that the library lists. */
#pragma once

#include <gio/gio.h>

#include "core/records/progress.h"

typedef struct {
    GFile *file;
    char *title;
    LevelSet *set;
    Standing *standings; /* as progress_list_standings gives them */
} KbVolume;

/* A new array of KbVolume, game by game: built in, the player's own, and opened lately. */
GPtrArray *kb_catalogue_load(void);

/* Opens the player's own levels folder in the file manager, making it first if need be. */
gboolean kb_catalogue_show_own_folder(GError **error);

guint kb_volume_count_wins(const KbVolume *volume);

/* The first level that is not won yet, or else the first of all. */
guint kb_volume_find_next(const KbVolume *volume);
