/* What the core's tests share. */
#pragma once

#include <string.h>

#include "core/edit/document.h"
#include "core/files/level-file.h"
#include "core/model/play.h"

void init_tests(int *argc, char ***argv);

/* A Kye level's lines, ending in LF. `rows` fills the top left corner, and "/" parts its rows. */
char *kye_level_text(const char *name, const char *rows);

LevelSet *parse_text(const char *text, Problems *problems);

/* A set of the one level that kye_level_text describes. */
LevelSet *kye_set(const char *rows);

/* A Bombz board of 15 whole rows, filled likewise, and then `notes`. */
char *bombz_level_text(const char *rows, const char *notes);

/* A set of one such level, with a time limit of 20 seconds. */
LevelSet *bombz_set(const char *rows);

LevelSet *load_built_in(const char *name);
char *read_source_file(const char *path);
char *replace(const char *text, const char *from, const char *to);
char *print_play(const Play *play);
void edit_text(Document *document, Field field, const char *text);

const char *scratch_folder(void);
void remove_tree(const char *path);

/* A path in this test's own folder, with these contents unless they are NULL. */
GFile *scratch_file(const char *name, const char *contents);
char *file_contents(GFile *file);

/* The files in KYEBOX_REAL_LEVELS/GAME. If there are none it skips the test and returns NULL. */
GPtrArray *list_real_level_files(const char *game);
