/*
 * What kyebox-tool's commands share.
 *
 * The caller owns the sets and plays that are returned.
 */
#pragma once

#include <stdio.h>

#include "core/model/play.h"

typedef enum {
    STATUS_YES = 0,
    STATUS_NO = 1, /* or unreadable */
    STATUS_USAGE = 2,
} Status;

typedef struct {
    const char *name;
    const char *arguments; /* for the usage line */
    const char *summary;   /* marked for translation */
    int least_files, most_files;
    gboolean takes_setup;        /* --level, --seed and --option */
    gboolean searches;           /* --seconds, --threads and --memory */
    const GOptionEntry *options; /* optional: its own */
    Status (*run)(char **files);
} Command;

extern const Command list_command, check_command, run_command, join_command, split_command,
    map_command, solve_command, review_command, thumbnail_command, verify_command;

/* Results go to standard output in UTF-8, whatever the locale. */
void tool_print(const char *format, ...) G_GNUC_PRINTF(1, 2);

/* Writes a line to standard error, and returns the status. */
Status tool_complain(Status status, const char *format, ...) G_GNUC_PRINTF(2, 3);

/* Reads two whole numbers with a separator between them. */
gboolean tool_read_pair(const char *text, const char *separator, guint least, guint most,
                        guint64 pair[2]);

/* Reads a file or folder, writing its problems to `report`. NULL if it has an error. */
LevelSet *tool_load_reporting(const char *path, FILE *report);
LevelSet *tool_load(const char *path);

/* Plays a replay on its level. NULL, after saying why, unless it wins. */
Play *tool_load_win(const LevelSet *set, const char *path);

/* --level, --seed and --option, and the setup that they ask for. */
extern const GOptionEntry tool_setup_options[];
Status tool_read_setup(const LevelSet *set, Setup *setup);
gboolean tool_names_a_level(void);
