/*
 * A text file of any age as lines of UTF-8, remembering enough to write it back as it came.
 *
 * It is reference-counted and never changes, so any thread may read it. A Line points into its
 * text. The caller owns the strings that are returned, unless they are const.
 */
#pragma once

#include "problems.h"

/* Four times what the largest allowed set needs. It bounds the memory that a file can cost. */
#define TEXT_MAX_LINES 1000000

typedef struct Text Text;

/* Not NUL-terminated, and it may hold NULs. Its line end follows it in memory. */
typedef struct {
    const char *start;
    gsize length;
    gsize end_length;
} Line;

/* Returns NULL, with an error among the problems, if the bytes cannot be read as text. */
Text *text_decode(GBytes *bytes, Problems *problems);

/* Encodes UTF-8 as `model` was, if that can hold it and would be read back the same. */
GBytes *text_encode_like(const Text *model, const GString *utf8);

/* What is left of `wrapped` without its wrapping; given NULL, the same lines. `file` is all that it
 * came from. Its lines must be no more than those of `wrapped`. */
Text *text_new_unwrapped(const Text *wrapped, GBytes *file, const GString *utf8);
gboolean text_is_unwrapped(const Text *text);

Text *text_ref(Text *text);
void text_unref(Text *text);

/* The bytes that it was decoded from. They belong to the text. */
GBytes *text_bytes(const Text *text);

/* Ctrl-Z and whatever follows it, undecoded. They belong to the text too. */
GBytes *text_tail(const Text *text);

/* The bytes that an ASCII character takes in its encoding. */
gsize text_unit_size(const Text *text);

guint text_line_count(const Text *text);
Line text_line(const Text *text, guint index);

/* The commonest line end, or NULL if the text has none. */
const char *text_line_end(const Text *text);

/* As much of a line as can be needed to tell what kind it is. */
Line line_head(Line line);

gboolean line_is_blank(Line line);

/* A name or message as it is shown: control characters as spaces, and no trailing ones. */
char *line_to_message(Line line);
char *text_to_message(const char *utf8);

/* The text, or its first characters and an ellipsis. */
char *text_shorten(const char *utf8, glong most_characters);

/* It looks no further than it must, however long the text is. */
gboolean text_is_longer_than(const char *utf8, glong characters);

/* A clause, such as an error's message, with a capital letter and a full stop. */
char *text_to_sentence(const char *clause);

/* The start of its SHA-256, in hexadecimal. */
char *text_digest(const char *text, gsize length);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(Text, text_unref)
