/* The sets that the library lists. */
#pragma once

#include <gio/gio.h>

#include "core/progress.h"

typedef struct {
    GFile *file;
    char *title;
    LevelSet *set;
    Standing *standings; /* as progress_survey gives them */
} KbVolume;

/* A new array of KbVolume, game by game: the built-in sets, then those opened lately. */
GPtrArray *kb_catalogue_load(void);

guint kb_volume_count_wins(const KbVolume *volume);

/* The first level that is not won yet, or else the first of all. */
guint kb_volume_find_next(const KbVolume *volume);
