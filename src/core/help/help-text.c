#include "help-text.h"

#include <string.h>

#include "core/model/game-mechanisms.h"

#define KEYWORDS "@keywords "
#define IGNORE "@ignore "
#define FIRST "@first"

static const struct {
    const char *prefix;
    HelpBlockType type;
} markers[] = {
    {"#", HELP_HEADING},
    {"|", HELP_ROW},
    {"@pieces", HELP_PIECES},
    {"@piece ", HELP_PIECE},
    {"@hints", HELP_HINTS},
    {"@demonstration ", HELP_DEMONSTRATION},
    {"@mechanism ", HELP_MECHANISM},
};

static void clear_block(gpointer block)
{
    g_strfreev(((HelpBlock *)block)->cells);
    g_strfreev(((HelpBlock *)block)->keys);
}

static void free_topic(gpointer data)
{
    HelpTopic *topic = data;

    g_free(topic->title);
    g_free(topic->name);
    g_string_free(topic->keywords, TRUE);
    g_string_free(topic->ignored, TRUE);
    g_array_unref(topic->blocks);
    g_free(topic);
}

Help *help_new(void)
{
    return g_ptr_array_new_with_free_func(free_topic);
}

/* Reads "shown|name", or one text that is both. */
static void split_name(const char *text, char **shown, char **name)
{
    const char *bar = strchr(text, '|');

    *shown = g_strstrip(bar ? g_strndup(text, bar - text) : g_strdup(text));
    *name = g_strstrip(g_strdup(bar ? bar + 1 : text));
}

static HelpTopic *add_topic(Help *help, const Game *game, const char *heading)
{
    HelpTopic *topic = g_new0(HelpTopic, 1);

    topic->game = game;
    topic->keywords = g_string_new(NULL);
    topic->ignored = g_string_new(NULL);
    split_name(heading, &topic->title, &topic->name);
    topic->blocks = g_array_new(FALSE, FALSE, sizeof(HelpBlock));
    g_array_set_clear_func(topic->blocks, clear_block);
    g_ptr_array_add(help, topic);
    return topic;
}

/* Cuts "{one, two}" off the end of a cell. */
static GStrv take_keys(char *cell)
{
    char *open = strrchr(cell, '{');

    if (!open || !g_str_has_suffix(cell, "}"))
        return NULL;
    *strrchr(cell, '}') = '\0';
    *open = '\0';
    g_strchomp(cell);
    return g_strsplit(open + 1, ", ", -1);
}

static void add_block(HelpTopic *topic, const char *text)
{
    HelpBlock block = {HELP_PARAGRAPH};

    for (gsize i = 0; i < G_N_ELEMENTS(markers) && block.type == HELP_PARAGRAPH; i++) {
        if (g_str_has_prefix(text, markers[i].prefix)) {
            block.type = markers[i].type;
            text += strlen(markers[i].prefix);
        }
    }
    /* The spaces keep a link's bar from parting cells, and an empty text from giving none. */
    block.cells = g_strsplit(*text ? text : " ", " | ", block.type == HELP_ROW ? -1 : 1);
    for (char **cell = block.cells; *cell; cell++)
        g_strstrip(*cell);
    if (block.cells[0] && (block.type == HELP_ROW || block.type == HELP_HEADING))
        block.keys = take_keys(block.cells[0]);
    g_array_append_val(topic->blocks, block);
}

static void end_block(HelpTopic *topic, GString *pending)
{
    if (topic && g_str_has_prefix(pending->str, KEYWORDS))
        g_string_append_printf(topic->keywords, "%s,", pending->str + strlen(KEYWORDS));
    else if (topic && g_str_has_prefix(pending->str, IGNORE))
        g_string_append_printf(topic->ignored, "%s,", pending->str + strlen(IGNORE));
    else if (topic && g_str_equal(pending->str, FIRST))
        topic->is_first = TRUE;
    else if (topic && pending->len > 0)
        add_block(topic, pending->str);
    g_string_truncate(pending, 0);
}

static gboolean is_word_list(const char *line)
{
    return g_str_has_prefix(line, KEYWORDS) || g_str_has_prefix(line, IGNORE);
}

void help_parse(Help *help, const Game *game, GBytes *text)
{
    g_autoptr(Text) lines = text_decode(text, NULL);
    g_autoptr(GString) pending = g_string_new(NULL);
    HelpTopic *topic = NULL;

    for (guint i = 0; lines && i < text_line_count(lines); i++) {
        g_autofree char *line = line_to_message(text_line(lines, i));
        gboolean is_title = g_str_has_prefix(line, "::");

        if (is_title || !*line || strchr("#|@", *line))
            end_block(topic, pending);
        if (is_title)
            topic = add_topic(help, game, line + 2);
        else
            g_string_append_printf(pending, pending->len ? " %s" : "%s", g_strchug(line));
        if (*line == '#' || (*line == '@' && !is_word_list(line)))
            end_block(topic, pending);
    }
    end_block(topic, pending);
}

static void load_file(Help *help, const Game *game, GFile *folder, const char *const *languages)
{
    for (const char *const *language = languages; *language; language++) {
        g_autofree char *path =
            g_strdup_printf("%s/%s.txt", *language, game ? game->id : "general");
        g_autoptr(GFile) file = g_file_resolve_relative_path(folder, path);
        g_autoptr(GBytes) text = g_file_load_bytes(file, NULL, NULL, NULL);
        guint count = help->len;

        if (text)
            help_parse(help, game, text);
        if (help->len > count)
            return;
    }
}

static int compare_topics(gconstpointer a, gconstpointer b)
{
    return (*(HelpTopic *const *)b)->is_first - (*(HelpTopic *const *)a)->is_first;
}

Help *help_load(GFile *folder, const char *const *languages)
{
    Help *help = help_new();

    load_file(help, NULL, folder, languages);
    for (const Game *const *game = all_games; *game; game++)
        load_file(help, *game, folder, languages);
    g_ptr_array_sort(help, compare_topics); /* which is stable */
    return help;
}

static gboolean is_called(const HelpTopic *topic, const char *name)
{
    g_autofree char *full =
        topic->game ? g_strconcat(topic->game->id, "/", topic->name, NULL) : NULL;

    return g_ascii_strcasecmp(topic->name, name) == 0 || g_strcmp0(full, name) == 0;
}

const HelpTopic *help_find(const Help *help, const char *name, const Game *game)
{
    const HelpTopic *found = NULL;

    for (guint i = 0; i < help->len; i++) {
        const HelpTopic *topic = help->pdata[i];

        if (is_called(topic, name) && (!found || topic->game == game))
            found = topic;
    }
    return found;
}

const ItemKind *help_block_kind(const HelpTopic *topic, const HelpBlock *block)
{
    if (!topic->game || (block->type != HELP_PIECE && block->type != HELP_DEMONSTRATION))
        return NULL;
    for (const Item *item = topic->game->items; item->name; item++) {
        if (g_str_equal(item->kind->id, block->cells[0]))
            return item->kind;
    }
    return NULL;
}

const Mechanism *help_block_mechanism(const HelpTopic *topic, const HelpBlock *block)
{
    if (!topic->game || block->type != HELP_MECHANISM)
        return NULL;
    for (const Mechanism *each = topic->game->mechanisms; each && each->id; each++) {
        if (g_str_equal(each->id, block->cells[0]))
            return each;
    }
    return NULL;
}

static gboolean has_block(const HelpTopic *topic, HelpBlockType type, const ItemKind *kind)
{
    for (guint i = 0; i < topic->blocks->len; i++) {
        const HelpBlock *block = help_topic_block(topic, i);

        if (block->type == type && (!kind || help_block_kind(topic, block) == kind))
            return TRUE;
    }
    return FALSE;
}

gboolean help_topic_has(const HelpTopic *topic, HelpBlockType type)
{
    return has_block(topic, type, NULL);
}

const HelpTopic *help_find_block(const Help *help, const Game *game, HelpBlockType type,
                                 const ItemKind *kind)
{
    for (guint i = 0; i < help->len; i++) {
        const HelpTopic *topic = help->pdata[i];

        if (topic->game == game && has_block(topic, type, kind))
            return topic;
    }
    return NULL;
}

static void clear_span(gpointer span)
{
    g_free(((HelpSpan *)span)->text);
    g_free(((HelpSpan *)span)->link);
}

/* If the text starts with something between these marks, gives it and moves past. */
static char *take_between(const char **text, const char *open, const char *close)
{
    if (!g_str_has_prefix(*text, open))
        return NULL;

    const char *start = *text + strlen(open);
    const char *end = strstr(start, close);

    if (!end)
        return NULL;
    *text = end + strlen(close);
    return g_strndup(start, end - start);
}

static HelpSpan take_span(const char **text)
{
    HelpSpan span = {0};
    g_autofree char *link = take_between(text, "[[", "]]");

    if (link) {
        split_name(link, &span.text, &span.link);
        return span;
    }
    span.text = take_between(text, "**", "**");
    span.is_bold = span.text != NULL;
    if (!span.text) {
        gsize length = 1 + strcspn(*text + 1, "[*");

        span.text = g_strndup(*text, length);
        *text += length;
    }
    return span;
}

GArray *help_spans(const char *cell)
{
    GArray *spans = g_array_new(FALSE, FALSE, sizeof(HelpSpan));

    g_array_set_clear_func(spans, clear_span);
    while (*cell) {
        HelpSpan span = take_span(&cell);

        g_array_append_val(spans, span);
    }
    return spans;
}
