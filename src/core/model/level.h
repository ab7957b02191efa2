/*
 * A level as its file has it, faults and all. Once shared it never changes: edit a copy.
 *
 * It is reference-counted, and any thread may read a shared one or take a reference. A copy is
 * deep. The caller frees the digests and keys.
 */
#pragma once

#include "grid.h"
#include "property.h"

#define LEVEL_MAX_LAYERS 3

typedef enum {
    FIELD_NAME,
    FIELD_HINT,
    FIELD_CONGRATULATION,
    FIELD_COUNT,
} Field;

/* The lines that a level was read from, so that saving can leave them as they were. */
typedef struct {
    Text *text;  /* NULL for a level that is in no file yet */
    guint lead;  /* the first of any blank or stray lines before it */
    guint start; /* its own first line */
    guint board; /* its first row */
    guint end;   /* the line after its last */
} Origin;

struct Level {
    Grid *layers[LEVEL_MAX_LAYERS]; /* of one size; those that a game has no use for are NULL */
    char *fields[FIELD_COUNT];      /* never NULL */
    GPtrArray *properties;          /* of Property */
    int theme; /* which of its game's colour schemes it is shown in; 0 unless it is built in */
    Origin origin;
    char *file_name; /* in its set's folder; NULL if the set is no folder, or it is new there */
    char *digest;    /* kept by level_digest */
    char *name_key;  /* kept by level_key */
};

Level *level_new(int width, int height, int layer_count);
Level *level_copy(const Level *level);
Level *level_ref(const Level *level);
void level_unref(Level *level);

void level_write_field(Level *level, Field field, const char *text);
void level_forget_origin(Level *level);

gboolean level_same_properties(const Level *a, const Level *b);

/* The properties count as part of the board, since play depends on them. */
gboolean level_same_board(const Level *a, const Level *b);
gboolean level_equal(const Level *a, const Level *b);

/* Identifies the board, whatever the level is called and wherever it is kept. It is worked out
 * once, so ask only when the level will change no more. */
char *level_digest(const Level *level);
gboolean level_has_digest(const Level *level); /* whether that has been done */

/* Identifies it by its name instead, unless it has none. */
char *level_name_digest(const Level *level);

/* The name in the form in which names are compared: letter case and outer spaces don't count. */
char *level_name_key(const char *name);

/* A level's own name in that form. The level owns it, until it is given another name. */
const char *level_key(const Level *level);

static inline const char *level_name(const Level *level)
{
    return level->fields[FIELD_NAME];
}

static inline Property *level_property(const Level *level, guint index)
{
    return g_ptr_array_index(level->properties, index);
}

G_DEFINE_AUTOPTR_CLEANUP_FUNC(Level, level_unref)
