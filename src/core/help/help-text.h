/*
 * The help's text as topics of plain data. Any bytes will parse. docs/help.md gives the markup.
 *
 * A Help owns its topics, and the const pointers that are returned are good while it lives. The
 * caller owns the rest.
 */
#pragma once

#include <gio/gio.h>

#include "core/model/game.h"

typedef enum {
    HELP_PARAGRAPH,
    HELP_HEADING,
    HELP_ROW,           /* of a table; the only block with several cells */
    HELP_PIECE,         /* every variant of the kind whose id is in its cell */
    HELP_DEMONSTRATION, /* of a kind, likewise */
    HELP_MECHANISM,     /* of the game, whose id is in its cell */
    HELP_PIECES,        /* an index of the game's kinds */
    HELP_HINTS,         /* of the open file */
} HelpBlockType;

typedef struct {
    HelpBlockType type;
    GStrv cells; /* at least one, with bold and links still marked up */
    GStrv keys;  /* of the controls that a row or a heading explains, or NULL */
} HelpBlock;

typedef struct {
    const Game *game; /* NULL for a general topic */
    char *title;
    char *name;        /* what links call it, in every language */
    GString *keywords; /* phrases that find it, with commas between */
    GString *ignored;  /* words that any search leaves out, likewise */
    gboolean is_first; /* says how to play, and so is listed before the rest */
    GArray *blocks;
} HelpTopic;

typedef struct {
    char *text;
    char *link; /* a topic's name, or NULL */
    gboolean is_bold;
} HelpSpan;

/* An array of HelpTopic pointers. */
typedef GPtrArray Help;

Help *help_new(void);
void help_parse(Help *help, const Game *game, GBytes *text);

/* The general file and each game's, each from the first of these subfolders that has it. */
Help *help_load(GFile *folder, const char *const *languages);

/* Where several topics have the name, this game's comes first. “ID/Name” picks a game's. */
const HelpTopic *help_find(const Help *help, const char *name, const Game *game);

/* The first topic with such a block. `kind` is NULL for the blocks that name none. */
const HelpTopic *help_find_block(const Help *help, const Game *game, HelpBlockType type,
                                 const ItemKind *kind);

gboolean help_topic_has(const HelpTopic *topic, HelpBlockType type);

/* The kind that a block names, or NULL. */
const ItemKind *help_block_kind(const HelpTopic *topic, const HelpBlock *block);

/* The mechanism that a block names, or NULL. */
const Mechanism *help_block_mechanism(const HelpTopic *topic, const HelpBlock *block);

/* A cell as an array of HelpSpan. */
GArray *help_spans(const char *cell);

static inline const HelpBlock *help_topic_block(const HelpTopic *topic, guint index)
{
    return &g_array_index(topic->blocks, HelpBlock, index);
}

G_DEFINE_AUTOPTR_CLEANUP_FUNC(Help, g_ptr_array_unref)
