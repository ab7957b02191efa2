#include "help-search.h"

#include <string.h>

#include "core/model/game-mechanisms.h"
#include "words.h"

/* What a word is worth, by where it stands. */
typedef enum {
    IN_TEXT = 2,
    IN_LABEL = 5, /* a heading, a row's first cell, or a name in bold */
    IN_KEYWORD = 10,
    IN_TITLE = 14,
} Weight;

typedef struct {
    char *text;
    GArray *words;
    Weight weight;
} Phrase;

struct HelpSearch {
    const Help *help;
    HelpTranslate translate;
    GHashTable *ignored; /* of plain words */
    GPtrArray *phrases;  /* for each topic, an array of Phrase */
};

static gboolean is_ignored(const HelpSearch *search, const Word *word)
{
    return g_hash_table_contains(search->ignored, word->plain);
}

/* Without such words as “the” and “how”, unless there are no others. */
static GArray *telling_words(const HelpSearch *search, const char *text)
{
    GArray *words = words_split(text);
    guint ignored = 0;

    for (guint i = 0; i < words->len; i++)
        ignored += is_ignored(search, word_at(words, i));
    for (guint i = ignored < words->len ? words->len : 0; i > 0; i--) {
        if (is_ignored(search, word_at(words, i - 1)))
            g_array_remove_index(words, i - 1);
    }
    return words;
}

static void clear_phrase(gpointer phrase)
{
    g_free(((Phrase *)phrase)->text);
    g_array_unref(((Phrase *)phrase)->words);
}

/* To the topic that is being indexed, which is the last. */
static void add_phrase(HelpSearch *search, const char *text, Weight weight)
{
    Phrase phrase = {g_strdup(text), telling_words(search, text), weight};

    g_array_append_val(search->phrases->pdata[search->phrases->len - 1], phrase);
}

static void add_if_translated(HelpSearch *search, const char *english, Weight weight)
{
    const char *translation = search->translate(english);

    if (translation == english)
        return;

    g_autoptr(GString) shown = g_string_new(translation);

    g_string_replace(shown, "_", "", 1);
    add_phrase(search, shown->str, weight);
}

/* The controls may be in a language that the help is not. The help leaves out a label's mnemonic,
 * and often its dots, so each form that the catalogue might have is tried. */
static void add_label(HelpSearch *search, const char *label, Weight weight)
{
    add_phrase(search, label, weight);
    add_if_translated(search, label, weight);
    for (const char *letter = label; *letter; letter = g_utf8_next_char(letter)) {
        g_autofree char *marked = g_strdup_printf("%.*s_%s", (int)(letter - label), label, letter);
        g_autofree char *dotted = g_strconcat(marked, "…", NULL);

        add_if_translated(search, marked, weight);
        add_if_translated(search, dotted, weight);
    }
}

static void add_cell(HelpSearch *search, const char *cell, gboolean is_label)
{
    g_autoptr(GArray) spans = help_spans(cell);

    for (guint i = 0; i < spans->len; i++) {
        const HelpSpan *span = &g_array_index(spans, HelpSpan, i);
        const char *menu_item = strrchr(span->text, '>');

        if (is_label || span->is_bold)
            add_label(search, menu_item ? menu_item + 1 + (menu_item[1] == ' ') : span->text,
                      IN_LABEL);
        add_phrase(search, span->text, IN_TEXT);
    }
}

static void add_piece(HelpSearch *search, const Game *game, const ItemKind *kind)
{
    add_phrase(search, search->translate(kind->name), IN_TITLE);
    add_phrase(search, search->translate(kind->description), IN_TEXT);
    for (const Item *item = game->items; item->name; item++) {
        if (item->kind == kind)
            add_phrase(search, search->translate(item->name), IN_KEYWORD);
    }
}

static void add_block(HelpSearch *search, const HelpTopic *topic, const HelpBlock *block)
{
    const ItemKind *kind = help_block_kind(topic, block);
    const Mechanism *mechanism = help_block_mechanism(topic, block);

    if (topic->game && kind && block->type == HELP_PIECE) {
        add_piece(search, topic->game, kind);
    } else if (mechanism) {
        add_phrase(search, search->translate(mechanism->name), IN_KEYWORD);
        add_phrase(search, search->translate(mechanism->description), IN_TEXT);
    } else if (!kind) {
        for (char **cell = block->cells; *cell; cell++)
            add_cell(search, *cell, cell == block->cells && block->type != HELP_PARAGRAPH);
    }
}

static void add_topic(HelpSearch *search, const HelpTopic *topic)
{
    GArray *phrases = g_array_new(FALSE, FALSE, sizeof(Phrase));
    g_auto(GStrv) keywords = g_strsplit(topic->keywords->str, ",", -1);

    g_array_set_clear_func(phrases, clear_phrase);
    g_ptr_array_add(search->phrases, phrases);
    add_label(search, topic->title, IN_TITLE);
    if (topic->game)
        add_phrase(search, search->translate(topic->game->name), IN_LABEL);
    for (char **keyword = keywords; *keyword; keyword++)
        add_phrase(search, *keyword, IN_KEYWORD);
    for (guint i = 0; i < topic->blocks->len; i++)
        add_block(search, topic, help_topic_block(topic, i));
}

HelpSearch *help_search_new(const Help *help, HelpTranslate translate)
{
    HelpSearch *search = g_new(HelpSearch, 1);

    *search =
        (HelpSearch){help, translate, g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL),
                     g_ptr_array_new_with_free_func((GDestroyNotify)g_array_unref)};
    for (guint i = 0; i < help->len; i++) {
        g_autoptr(GArray) words = words_split(((HelpTopic *)help->pdata[i])->ignored->str);

        for (guint j = 0; j < words->len; j++)
            g_hash_table_add(search->ignored, g_strdup(word_at(words, j)->plain));
    }
    for (guint i = 0; i < help->len; i++)
        add_topic(search, help->pdata[i]);
    return search;
}

void help_search_free(HelpSearch *search)
{
    g_hash_table_unref(search->ignored);
    g_ptr_array_unref(search->phrases);
    g_free(search);
}

static Likeness likeness_in(const Word *asked, const GArray *words)
{
    Likeness best = LIKENESS_NONE;

    for (guint i = 0; i < words->len; i++) {
        Likeness likeness = word_likeness(asked, word_at(words, i));

        best = MAX(best, likeness);
    }
    return best;
}

/* A word is taken for a slip only if the help has it nowhere. */
static Likeness least_likeness(const HelpSearch *search, const Word *asked)
{
    for (guint i = 0; i < search->phrases->len; i++) {
        const GArray *phrases = search->phrases->pdata[i];

        for (guint j = 0; j < phrases->len; j++) {
            if (likeness_in(asked, g_array_index(phrases, Phrase, j).words) >= LIKENESS_START)
                return LIKENESS_START;
        }
    }
    return LIKENESS_MISSPELT;
}

static gboolean has_all(const GArray *words, const GArray *wanted)
{
    for (guint i = 0; i < wanted->len; i++) {
        if (likeness_in(word_at(wanted, i), words) != LIKENESS_SAME)
            return FALSE;
    }
    return TRUE;
}

/* The word's best place counts. A phrase that the query has all of counts double. */
static guint score_word(const GArray *phrases, const GArray *query, guint index, Likeness least)
{
    guint best = 0;

    for (guint i = 0; i < phrases->len; i++) {
        const Phrase *phrase = &g_array_index(phrases, Phrase, i);
        Likeness likeness = likeness_in(word_at(query, index), phrase->words);

        if (likeness < least)
            continue;

        guint score = phrase->weight * (likeness == LIKENESS_SAME ? 4 : 2);

        if (phrase->weight != IN_TEXT && has_all(query, phrase->words))
            score *= 2;
        score += phrase->words->len == query->len; /* so “dimond” prefers Diamond to a keyword */
        best = MAX(best, score);
    }
    return best;
}

typedef struct {
    const HelpTopic *topic;
    guint score;
    guint words; /* how many of the query's it has */
} Result;

static void score_words(const HelpSearch *search, const char *query, GArray *results)
{
    g_autoptr(GArray) words = telling_words(search, query);
    guint most = 0;

    for (guint i = 0; i < words->len; i++) {
        Likeness least = least_likeness(search, word_at(words, i));

        for (guint j = 0; j < results->len; j++) {
            Result *result = &g_array_index(results, Result, j);
            guint score = score_word(search->phrases->pdata[j], words, i, least);

            result->score += score;
            result->words += score > 0;
            most = MAX(most, result->words);
        }
    }
    /* A topic with fewer of the words than another stays only for a whole keyword or better. */
    for (guint i = 0; i < results->len; i++) {
        Result *result = &g_array_index(results, Result, i);

        if (result->words == most)
            result->score += result->score / 2;
        else if (result->score < IN_KEYWORD * 8)
            result->score = 0;
    }
}

/* NULL unless the query is like “Ctrl+R”, which is looked for whole. */
static GRegex *keys_regex(const char *query)
{
    if (!g_regex_match_simple("^\\s*\\w+\\+\\S*\\s*$", query, 0, 0))
        return NULL;

    g_autofree char *keys = g_strstrip(g_strdup(query));
    g_autofree char *escaped = g_regex_escape_string(keys, -1);
    g_autofree char *pattern = g_strconcat("\\b", escaped, NULL);

    return g_regex_new(pattern, G_REGEX_CASELESS, 0, NULL);
}

static gboolean mentions(const GArray *phrases, const GRegex *keys)
{
    for (guint i = 0; i < phrases->len; i++) {
        if (g_regex_match(keys, g_array_index(phrases, Phrase, i).text, 0, NULL))
            return TRUE;
    }
    return FALSE;
}

static int standing(const Result *result, const Game *game)
{
    return 2 * (int)result->score + (!result->topic->game || result->topic->game == game);
}

static int compare_results(gconstpointer a, gconstpointer b, gpointer game)
{
    return standing(b, game) - standing(a, game);
}

GPtrArray *help_search_find(const HelpSearch *search, const char *query, const Game *game)
{
    g_autoptr(GArray) results = g_array_new(FALSE, FALSE, sizeof(Result));
    g_autoptr(GRegex) keys = keys_regex(query);
    gboolean is_blank = query[strspn(query, " ")] == '\0';
    GPtrArray *topics = g_ptr_array_new();

    for (guint i = 0; i < search->help->len; i++) {
        Result result = {search->help->pdata[i]};

        /* The first topics name keys only in passing. */
        if (keys && mentions(search->phrases->pdata[i], keys))
            result.score = result.topic->is_first ? 1 : 2;
        g_array_append_val(results, result);
    }
    if (!keys)
        score_words(search, query, results);
    if (!is_blank)
        g_array_sort_with_data(results, compare_results, (gpointer)game); /* which is stable */
    for (guint i = 0; i < results->len; i++) {
        const Result *result = &g_array_index(results, Result, i);

        if (is_blank || result->score > 0)
            g_ptr_array_add(topics, (gpointer)result->topic);
    }
    return topics;
}

GRegex *help_search_regex(const HelpSearch *search, const char *query)
{
    GRegex *keys = keys_regex(query);
    g_autoptr(GArray) words = telling_words(search, query);
    g_autoptr(GString) pattern = g_string_new(NULL);

    if (keys || words->len == 0)
        return keys;
    /* Words are only letters and digits, so they need no escaping. */
    for (guint i = 0; i < words->len; i++)
        g_string_append_printf(pattern, "%s\\b%s\\w*|\\b%s(e|y|ie|ed|en|ing)?s?\\b", i ? "|" : "",
                               word_at(words, i)->typed, word_at(words, i)->stem);
    return g_regex_new(pattern->str, G_REGEX_CASELESS, 0, NULL);
}
