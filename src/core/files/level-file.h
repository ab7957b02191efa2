/*
 * Level sets to and from files, whichever game they are for.
 *
 * Any thread may call these, and those that touch the disk block. They borrow their arguments, and
 * the caller owns what they return that is not const.
 */
#pragma once

#include <gio/gio.h>

#include "level-reader.h"

/* Each of these returns NULL, with an error among the problems, if it can't be read. */
LevelSet *level_set_parse(GBytes *bytes, Problems *problems);
LevelSet *level_file_load(GFile *file, const char *shown_as, Problems *problems); /* or a zip */

gboolean file_is_zip(GFile *file);

/* As one of a folder's files, among which a zip is foreign. One that is too large to read is judged
 * by how it starts. */
Reading level_file_read(GFile *file);

/* Whether that finds it foreign. */
gboolean file_is_something_else(GFile *file);

/* For a file that is about to be replaced. A level file with a mistake counts, as does a zip. */
gboolean file_check_holds_no_levels(GFile *file, GError **error);

/* Reads a file, or a zip or folder of them in name order. Problems are said to be in `shown_as`. */
LevelSet *level_set_load(GFile *file, const char *shown_as, Problems *problems);

/* The file's contents, in the encoding and with the line ends that it came with. */
GBytes *level_set_to_bytes(const LevelSet *set);

/* Likewise for a file of just one level, without what stands before or after the set's levels. */
GBytes *level_to_bytes(const LevelSet *set, guint index);

/* Whether it has more levels than one of its game's files can hold. */
gboolean level_set_needs_folder(const LevelSet *set);

/* A new copy of the level that File > New starts from. */
Level *level_new_blank(const Game *game);

GFile *built_in_file(const char *name);

/* The set that ships as this file, or NULL if it is one of the user's. */
const BuiltInSet *built_in_set_for(GFile *file);

/* What to call the set in a file. */
char *level_file_title(GFile *file);

/* A name for a file that has to do with one level, such as "07-castle-keep.replay". */
char *level_file_name(const LevelSet *set, guint index, const char *extension);
