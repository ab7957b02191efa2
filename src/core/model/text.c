#include "text.h"

#include <glib/gi18n.h>
#include <string.h>

#define CONTROL_Z 0x1a
#define NO_BREAK_SPACE 0xa0
#define BYTE_ORDER_MARK 0xfeff

#define HEAD_LENGTH 512

/* 96 bits will not collide by chance, and keep the files that hold them short. */
#define DIGEST_LENGTH 24

typedef struct {
    const char *name;
    const char *mark;
    const char *control_z;
    gsize unit_size;
} Encoding;

static const Encoding marked_encodings[] = {
    {"UTF-8", "\xef\xbb\xbf", "\x1a", 1},
    {"UTF-16LE", "\xff\xfe", "\x1a\0", 2},
    {"UTF-16BE", "\xfe\xff", "\0\x1a", 2},
};
static const Encoding plain_utf8 = {"UTF-8", "", "\x1a", 1};
static const Encoding mac_roman = {"MACINTOSH", "", "\x1a", 1};
static const Encoding windows = {"CP1252", "", "\x1a", 1};
static const Encoding dos = {"CP850", "", "\x1a", 1};

/* Longest first, so that the first to match is the right one. */
static const char *const line_ends[] = {"\r\r\n", "\r\n", "\n", "\r"};

typedef struct {
    guint32 offset, length;
} Span;

struct Text {
    const Encoding *encoding;
    GBytes *bytes;
    char *utf8;
    gsize length;
    GBytes *tail;
    GArray *lines;
    const char *line_end;
    gboolean is_unwrapped;
};

static const Encoding *encoding_by_mark(const char *data, gsize size)
{
    for (gsize i = 0; i < G_N_ELEMENTS(marked_encodings); i++) {
        const char *mark = marked_encodings[i].mark;

        if (size >= strlen(mark) && memcmp(data, mark, strlen(mark)) == 0)
            return &marked_encodings[i];
    }
    return &plain_utf8;
}

static gsize length_before_control_z(const char *data, gsize size, const Encoding *encoding)
{
    gsize unit = encoding->unit_size;

    for (const char *at = data; (at = memchr(at, CONTROL_Z, size - (at - data))); at++) {
        gsize offset = (at - data) / unit * unit;

        if (offset + unit <= size && memcmp(data + offset, encoding->control_z, unit) == 0)
            return offset;
    }
    return size;
}

static gboolean has_mac_line_ends(const char *data, gsize size)
{
    gsize returns = 0;
    gsize feeds = 0;

    for (gsize i = 0; i < size; i++) {
        returns += data[i] == '\r';
        feeds += data[i] == '\n';
    }
    /* Up to two returns belong to each feed. */
    return returns > 2 * feeds;
}

static gboolean try_encoding(Text *text, const Encoding *encoding, const char *data, gsize size,
                             gsize *good)
{
    text->encoding = encoding;
    text->utf8 = g_convert(data, (gssize)size, "UTF-8", encoding->name, good, &text->length, NULL);
    if (*good < size)
        g_clear_pointer(&text->utf8, g_free);
    return text->utf8 != NULL;
}

/* g_utf8_validate is stricter than iconv, but stops at a NUL, which old files may hold. */
static gboolean try_utf8(Text *text, const char *data, gsize size, gsize *good)
{
    const char *end = data;

    while (!g_utf8_validate_len(end, size - (end - data), &end)) {
        *good = end - data;
        if (*end++ != '\0')
            return FALSE;
    }
    text->utf8 = g_string_free(g_string_new_len(data, (gssize)size), FALSE);
    text->length = size;
    return TRUE;
}

static guint line_at(const char *data, gsize offset)
{
    guint line = 1;
    char end = memchr(data, '\n', offset) ? '\n' : '\r';

    for (gsize i = 0; i < offset; i++)
        line += data[i] == end;
    return line;
}

static gboolean convert(Text *text, const char *data, gsize size, Problems *problems)
{
    const Encoding *marked = text->encoding;
    gsize good = 0;

    if (marked->unit_size == 1 ? try_utf8(text, data, size, &good)
                               : try_encoding(text, marked, data, size, &good))
        return TRUE;
    if (marked == &plain_utf8 &&
        ((has_mac_line_ends(data, size) && try_encoding(text, &mac_roman, data, size, &good)) ||
         try_encoding(text, &windows, data, size, &good) ||
         try_encoding(text, &dos, data, size, &good)))
        return TRUE;
    problems_fail(problems, line_at(data, good), _("the text here is not valid %s"), marked->name);
    return FALSE;
}

static gboolean split_lines(Text *text, Problems *problems)
{
    guint counts[G_N_ELEMENTS(line_ends)] = {0};
    guint most = 0;

    for (gsize at = 0; at < text->length;) {
        Span span = {.offset = (guint32)at};

        if (text->lines->len == TEXT_MAX_LINES) {
            problems_fail(problems, TEXT_MAX_LINES, _("the file has more than 1,000,000 lines"));
            return FALSE;
        }
        while (at < text->length && text->utf8[at] != '\n' && text->utf8[at] != '\r')
            at++;
        span.length = (guint32)at - span.offset;
        g_array_append_val(text->lines, span);

        for (gsize i = 0; i < G_N_ELEMENTS(line_ends); i++) {
            if (strncmp(text->utf8 + at, line_ends[i], strlen(line_ends[i])) != 0)
                continue;
            at += strlen(line_ends[i]);
            if (++counts[i] > most) {
                most = counts[i];
                text->line_end = line_ends[i];
            }
            break;
        }
    }
    return TRUE;
}

Text *text_decode(GBytes *bytes, Problems *problems)
{
    g_autoptr(Text) text = g_atomic_rc_box_new0(Text);
    gsize size = g_bytes_get_size(bytes);
    const char *data = size ? g_bytes_get_data(bytes, NULL) : "";

    text->bytes = g_bytes_ref(bytes);
    text->encoding = encoding_by_mark(data, size);
    text->lines = g_array_new(FALSE, FALSE, sizeof(Span));

    gsize start = strlen(text->encoding->mark);
    gsize length = length_before_control_z(data + start, size - start, text->encoding);

    text->tail = g_bytes_new(data + start + length, size - start - length);
    if (!convert(text, data + start, length, problems) || !split_lines(text, problems))
        return NULL;
    return g_steal_pointer(&text);
}

Text *text_new_unwrapped(const Text *wrapped, GBytes *file, const GString *utf8)
{
    Text *text = g_atomic_rc_box_new0(Text);

    text->is_unwrapped = TRUE;
    text->encoding = wrapped->encoding;
    text->bytes = g_bytes_ref(file);
    text->tail = g_bytes_ref(wrapped->tail);
    text->length = utf8 ? utf8->len : wrapped->length;
    text->utf8 = g_memdup2(utf8 ? utf8->str : wrapped->utf8, text->length + 1);
    text->lines = g_array_new(FALSE, FALSE, sizeof(Span));
    split_lines(text, NULL);
    return text;
}

gboolean text_is_unwrapped(const Text *text)
{
    return text->is_unwrapped;
}

static GBytes *encode(const GString *utf8, const Encoding *encoding, GBytes *tail)
{
    gsize size = 0;
    g_autofree char *body =
        g_convert(utf8->str, (gssize)utf8->len, encoding->name, "UTF-8", NULL, &size, NULL);

    if (!body)
        return NULL;

    GString *file = g_string_new(encoding->mark);

    g_string_append_len(file, body, (gssize)size);
    g_string_append_len(file, g_bytes_get_data(tail, NULL), (gssize)g_bytes_get_size(tail));
    return g_string_free_to_bytes(file);
}

static gboolean reads_back_as(GBytes *bytes, const GString *utf8)
{
    g_autoptr(Text) text = text_decode(bytes, NULL);

    return text && text->length == utf8->len && memcmp(text->utf8, utf8->str, utf8->len) == 0;
}

GBytes *text_encode_like(const Text *model, const GString *utf8)
{
    if (!model)
        return g_bytes_new(utf8->str, utf8->len);

    g_autoptr(GBytes) bytes = encode(utf8, model->encoding, model->tail);

    /* The old code pages are only guessed at, and an edit can change the guess. */
    if (bytes && reads_back_as(bytes, utf8))
        return g_steal_pointer(&bytes);
    return encode(utf8, &plain_utf8, model->tail);
}

Text *text_ref(Text *text)
{
    return g_atomic_rc_box_acquire(text);
}

static void clear_text(gpointer data)
{
    Text *text = data;

    g_bytes_unref(text->bytes);
    g_free(text->utf8);
    g_bytes_unref(text->tail);
    g_array_unref(text->lines);
}

void text_unref(Text *text)
{
    g_atomic_rc_box_release_full(text, clear_text);
}

GBytes *text_bytes(const Text *text)
{
    return text->bytes;
}

GBytes *text_tail(const Text *text)
{
    return text->tail;
}

gsize text_unit_size(const Text *text)
{
    return text->encoding->unit_size;
}

guint text_line_count(const Text *text)
{
    return text->lines->len;
}

Line text_line(const Text *text, guint index)
{
    const Span *span = &g_array_index(text->lines, Span, index);
    gsize next = index + 1 < text->lines->len ? span[1].offset : text->length;

    return (Line){text->utf8 + span->offset, span->length, next - span->offset - span->length};
}

const char *text_line_end(const Text *text)
{
    return text->line_end;
}

static gboolean is_invisible(gunichar character)
{
    /* Files joined end to end have byte-order marks in the middle. */
    return g_unichar_iscntrl(character) || character == BYTE_ORDER_MARK;
}

Line line_head(Line line)
{
    if (line.length > HEAD_LENGTH)
        line.length = g_utf8_prev_char(line.start + HEAD_LENGTH) - line.start;
    return line;
}

gboolean line_is_blank(Line line)
{
    for (const char *at = line.start; at < line.start + line.length; at = g_utf8_next_char(at)) {
        gunichar character = g_utf8_get_char(at);

        if (character != ' ' && character != NO_BREAK_SPACE && !is_invisible(character))
            return FALSE;
    }
    return TRUE;
}

char *line_to_message(Line line)
{
    GString *message = g_string_sized_new(line.length);

    for (const char *at = line.start; at < line.start + line.length; at = g_utf8_next_char(at)) {
        if (g_ascii_isprint(*at))
            g_string_append_c(message, *at);
        else if (is_invisible(g_utf8_get_char(at)))
            g_string_append_c(message, ' ');
        else
            g_string_append_len(message, at, g_utf8_next_char(at) - at);
    }
    return g_strchomp(g_string_free(message, FALSE));
}

char *text_to_message(const char *utf8)
{
    return line_to_message((Line){.start = utf8, .length = strlen(utf8)});
}

gboolean text_is_longer_than(const char *utf8, glong characters)
{
    for (; *utf8 && characters > 0; characters--)
        utf8 = g_utf8_next_char(utf8);
    return *utf8 != '\0';
}

char *text_shorten(const char *utf8, glong most_characters)
{
    if (!text_is_longer_than(utf8, most_characters))
        return g_strdup(utf8);

    g_autofree char *start = g_utf8_substring(utf8, 0, most_characters - 1);

    return g_strconcat(start, "…", NULL);
}

char *text_to_sentence(const char *clause)
{
    GString *sentence = g_string_new(NULL);

    if (*clause) {
        g_string_append_unichar(sentence, g_unichar_totitle(g_utf8_get_char(clause)));
        g_string_append(sentence, g_utf8_next_char(clause));
        if (!g_str_has_suffix(clause, "."))
            g_string_append_c(sentence, '.');
    }
    return g_string_free(sentence, FALSE);
}

char *text_digest(const char *text, gsize length)
{
    char *digest = g_compute_checksum_for_data(G_CHECKSUM_SHA256, (const guchar *)text, length);

    digest[DIGEST_LENGTH] = '\0';
    return digest;
}
