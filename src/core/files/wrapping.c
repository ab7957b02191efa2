#include "wrapping.h"

#include <glib/gi18n.h>
#include <string.h>

#define NO_BREAK_SPACE "\xc2\xa0"

enum {
    FEWEST_LINES = 8, /* no level is shorter, so less than this is a quotation of something else */
    LONGEST_TAG = 100,
};

enum {
    MACBINARY_HEADER_SIZE = 128,
    MACBINARY_LONGEST_NAME = 63,
    MACBINARY_FORK_SIZE_AT = 83,
};

/* What is left of a line once its marks are taken off. */
typedef struct {
    guint32 from, to;
    gboolean is_inside;
} Part;

typedef struct {
    const char *open, *close;
    char open_end; /* ends the opening tag, after any attributes; 0 for a fence */
} Delimiters;

/* Those that are for code come first, since a quotation may stand beside them. */
static const Delimiters all_delimiters[] = {
    {"```", "```"},
    {"~~~", "~~~"},
    {"[code", "[/code]", ']'},
    {"[pre", "[/pre]", ']'},
    {"[tt", "[/tt]", ']'},
    {"<pre", "</pre>", '>'},
    {"<code", "</code>", '>'},
    {"[font", "[/font]", ']'},
    {"[quote", "[/quote]", ']'},
};

static const char *const html_entities[][2] = {
    {"&lt;", "<"}, {"&gt;", ">"}, {"&amp;", "&"}, {"&quot;", "\""}, {"&nbsp;", " "}, {"&#39;", "'"},
};

/* The word is in lower case. */
static gboolean has_at(Line line, gsize at, const char *word)
{
    return at < line.length && g_ascii_tolower(line.start[at]) == *word &&
           at + strlen(word) <= line.length &&
           g_ascii_strncasecmp(line.start + at, word, strlen(word)) == 0;
}

static gsize skip_one_space(Line line, gsize at)
{
    if (at < line.length && (line.start[at] == ' ' || line.start[at] == '\t'))
        return at + 1;
    return has_at(line, at, NO_BREAK_SPACE) ? at + strlen(NO_BREAK_SPACE) : at;
}

static gsize indentation(Line line)
{
    gsize at = 0;

    while (skip_one_space(line, at) > at)
        at = skip_one_space(line, at);
    return at;
}

static gsize count_spaces(Line line)
{
    return g_utf8_strlen(line.start, (gssize)indentation(line));
}

static void reset(const Text *text, Part *parts)
{
    for (guint i = 0; i < text_line_count(text); i++)
        parts[i] = (Part){0, text_line(text, i).length, FALSE};
}

/* Lines without a margin between those that have one are inside too: a mailer may have folded them.
 */
static gboolean mark_margined(const Text *text, Part *parts)
{
    guint count = 0, first = 0, last = 0;

    for (guint i = 0; i < text_line_count(text); i++) {
        if (parts[i].from == 0)
            continue;
        first = count++ ? first : i;
        last = i;
    }
    for (guint i = first; count && i <= last; i++)
        parts[i].is_inside = TRUE;
    return count >= FEWEST_LINES;
}

static gboolean find_quotation(const Text *text, Part *parts)
{
    gboolean is_spaced = TRUE;

    reset(text, parts);
    for (guint i = 0; i < text_line_count(text); i++) {
        Line line = text_line(text, i);
        gsize after = indentation(line) + 1;

        if (!has_at(line, after - 1, ">"))
            continue;
        parts[i].from = after;
        is_spaced &=
            after == line.length || skip_one_space(line, after) > after || has_at(line, after, ">");
    }
    for (guint i = 0; is_spaced && i < text_line_count(text); i++) {
        if (parts[i].from)
            parts[i].from = skip_one_space(text_line(text, i), parts[i].from);
    }
    return mark_margined(text, parts);
}

static gboolean find_indentation(const Text *text, Part *parts)
{
    guint count = text_line_count(text);
    gsize margin = G_MAXSIZE;

    reset(text, parts);
    for (guint i = 0; i < count; i++) {
        Line line = text_line(text, i);

        if (indentation(line) > 0 && !line_is_blank(line))
            margin = MIN(margin, count_spaces(line));
    }
    for (guint i = 0; margin != G_MAXSIZE && i < count; i++) {
        Line line = text_line(text, i);

        for (gsize left = MIN(margin, count_spaces(line)); left > 0; left--)
            parts[i].from = skip_one_space(line, parts[i].from);
    }
    if (!mark_margined(text, parts))
        return FALSE;

    /* What follows with no gap may be a title that was not indented with its board. */
    for (guint i = 1; i < count; i++)
        parts[i].is_inside |= parts[i - 1].is_inside && !line_is_blank(text_line(text, i));
    return TRUE;
}

/* These two give the mark's place in the line. A fence has a line to itself. */

static gboolean find_mark(Line line, const Delimiters *delimiters, const char *mark, Part *place)
{
    if (!delimiters->open_end) {
        *place = (Part){0, line.length};
        return has_at(line, indentation(line), mark);
    }
    for (const char *at = line.start;
         (at = memchr(at, *mark, line.start + line.length - at)) != NULL; at++) {
        *place = (Part){at - line.start, at - line.start + strlen(mark)};
        if (has_at(line, place->from, mark))
            return TRUE;
    }
    return FALSE;
}

static gboolean find_opening(Line line, const Delimiters *delimiters, Part *place)
{
    if (!find_mark(line, delimiters, delimiters->open, place))
        return FALSE;
    if (!delimiters->open_end)
        return TRUE;

    const char *rest = line.start + place->to;
    const char *end = memchr(rest, delimiters->open_end, MIN(line.length - place->to, LONGEST_TAG));

    if (end)
        place->to = end + 1 - line.start;
    return end && !g_ascii_isalpha(*rest);
}

static gboolean find_blocks(const Text *text, const Delimiters *delimiters, Part *parts)
{
    guint count = text_line_count(text);
    gboolean has_block = FALSE;
    Part opening, closing;

    reset(text, parts);
    for (guint first = 0; first < count; first++) {
        if (!find_opening(text_line(text, first), delimiters, &opening))
            continue;

        guint last = first + !delimiters->open_end;

        while (last < count &&
               !find_mark(text_line(text, last), delimiters, delimiters->close, &closing))
            last++;
        if (last < count && last - first >= FEWEST_LINES) {
            for (guint i = first; i <= last; i++)
                parts[i].is_inside = TRUE;
            parts[first].from = opening.to;
            parts[last].to = closing.from;
            has_block = TRUE;
        }
        first = last;
    }
    return has_block;
}

static void append_unescaped(GString *out, Line line)
{
    for (gsize at = 0; at < line.length;) {
        gsize i = 0;

        while (i < G_N_ELEMENTS(html_entities) && !has_at(line, at, html_entities[i][0]))
            i++;
        g_string_append_c(out,
                          i < G_N_ELEMENTS(html_entities) ? *html_entities[i][1] : line.start[at]);
        at += i < G_N_ELEMENTS(html_entities) ? strlen(html_entities[i][0]) : 1;
    }
}

typedef enum {
    KEEP_INSIDE = 1,
    KEEP_OUTSIDE = 2,
    UNESCAPE_HTML = 4,
} Keep;

static Text *assemble(const Text *text, const Part *parts, Keep keep)
{
    g_autoptr(GString) out = g_string_new(NULL);
    gsize length = 0;

    for (guint i = 0; i < text_line_count(text); i++) {
        Line line = text_line(text, i);
        Line part = {line.start + parts[i].from, parts[i].to - parts[i].from};
        gboolean is_kept = keep & (parts[i].is_inside ? KEEP_INSIDE : KEEP_OUTSIDE);

        if (is_kept && (keep & UNESCAPE_HTML))
            append_unescaped(out, part);
        else if (is_kept)
            g_string_append_len(out, part.start, (gssize)part.length);

        /* One kind for all, since a mixture could run together round a line that is now empty. */
        g_string_append(out, text_line_end(text));
        if (is_kept && (part.length > 0 || parts[i].to == line.length))
            length = out->len;
    }
    return text_new_unwrapped(text, text_bytes(text), g_string_truncate(out, length));
}

static Wrapping find_wrapping(const Text *text, Part *parts, Keep *escaping)
{
    if (find_quotation(text, parts))
        return WRAPPING_QUOTATION;
    for (gsize i = 0; i < G_N_ELEMENTS(all_delimiters); i++) {
        if (!find_blocks(text, &all_delimiters[i], parts))
            continue;
        if (all_delimiters[i].open_end == '>')
            *escaping = UNESCAPE_HTML;
        return all_delimiters[i].open_end ? WRAPPING_TAGS : WRAPPING_FENCE;
    }
    return find_indentation(text, parts) ? WRAPPING_INDENTATION : WRAPPING_NONE;
}

gboolean wrapping_remove(const Text *text, Unwrapped *unwrapped)
{
    if (text_line_count(text) < FEWEST_LINES)
        return FALSE;

    g_autofree Part *parts = g_new0(Part, text_line_count(text));
    Keep escaping = 0;
    Wrapping wrapping = find_wrapping(text, parts, &escaping);
    guint first = 0;

    if (wrapping == WRAPPING_NONE)
        return FALSE;
    while (!parts[first].is_inside)
        first++;
    *unwrapped = (Unwrapped){
        .wrapping = wrapping,
        .line = first + 1,
        .inside = assemble(text, parts, KEEP_INSIDE | escaping),
        .outside = assemble(text, parts, KEEP_OUTSIDE),
        .whole = assemble(text, parts, KEEP_INSIDE | KEEP_OUTSIDE | escaping),
    };
    return TRUE;
}

/* The first version of the format has no signature, only bytes that must be zero. */
GBytes *wrapping_remove_macbinary(GBytes *bytes)
{
    gsize size = 0;
    const guint8 *header = g_bytes_get_data(bytes, &size);
    guint32 fork_size = 0;

    if (size <= MACBINARY_HEADER_SIZE || header[0] || header[74] || header[82] || header[1] == 0 ||
        header[1] > MACBINARY_LONGEST_NAME || memchr(header + 2, '\0', header[1]))
        return NULL;
    memcpy(&fork_size, header + MACBINARY_FORK_SIZE_AT, sizeof fork_size);
    fork_size = GUINT32_FROM_BE(fork_size);
    if (fork_size == 0 || fork_size > size - MACBINARY_HEADER_SIZE)
        return NULL;
    return g_bytes_new_from_bytes(bytes, MACBINARY_HEADER_SIZE, fork_size);
}

const char *wrapping_describe(Wrapping wrapping)
{
    static const char *const warnings[] = {
        [WRAPPING_QUOTATION] = N_("the levels are quoted with “>”, as in a mail; the marks and any "
                                  "message round them are left out"),
        [WRAPPING_FENCE] = N_("the levels are in a code fence; the fence and any message round it "
                              "are left out"),
        [WRAPPING_TAGS] = N_("the levels are between tags, as in a forum; the tags and any message "
                             "round them are left out"),
        [WRAPPING_INDENTATION] = N_("the levels are indented; the margin and any message round "
                                    "them are left out"),
        [WRAPPING_MACBINARY] = N_("the file is packed as MacBinary; the packing is left out"),
    };

    return _(warnings[wrapping]);
}

void unwrapped_clear(Unwrapped *unwrapped)
{
    g_clear_pointer(&unwrapped->inside, text_unref);
    g_clear_pointer(&unwrapped->outside, text_unref);
    g_clear_pointer(&unwrapped->whole, text_unref);
}
