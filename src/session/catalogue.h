/* The sets that the library lists: built in, in the user's own folder, and opened lately. */
#pragma once

#include "records.h"

/* A set of levels and its file. */
#define KB_TYPE_PACK kb_pack_get_type()
G_DECLARE_FINAL_TYPE(KbPack, kb_pack, KB, PACK, GObject)

struct _KbPack {
    GObject parent;
    GFile *file;
    char *title;
    LevelSet *set;       /* NULL if it will not open */
    char *reason;        /* and then why not, as a sentence */
    Standing *standings; /* as progress_list_standings gives them; only after a scan */
};

gboolean kb_pack_is_built_in(KbPack *self);
guint kb_pack_count_wins(KbPack *self);

/* The first level that is not won yet, or else the first of all. */
guint kb_pack_find_next(KbPack *self);

/* A new array of KbPack, game by game, and then those that will not open. It reads every file, so
 * call it off the main thread. */
GPtrArray *kb_catalogue_read(const GPtrArray *recent_files);

/* Adds them to a store of KbPack, once they have been read in the background. */
void kb_catalogue_scan(KbRecords *records, GListStore *packs);

/* The user's own folder of levels, which is made if need be. */
GFile *kb_make_own_folder(void);
