#include "words.h"

#include <string.h>

enum {
    SHORTEST_STEM = 3,
    SHORTEST_MISSPELLING = 5, /* shorter words are one letter away from too many others */
};

static void clear_word(gpointer data)
{
    Word *word = data;

    g_free(word->typed);
    g_free(word->plain);
    g_free(word->stem);
}

static char *without_accents(const char *word)
{
    g_autofree char *ascii = g_str_to_ascii(word, "C");
    GString *plain = g_string_new(strchr(ascii, '?') ? word : ascii);

    /* This is how German is typed on a keyboard with no umlauts. */
    g_string_replace(plain, "ae", "a", 0);
    g_string_replace(plain, "oe", "o", 0);
    g_string_replace(plain, "ue", "u", 0);
    return g_string_free(plain, FALSE);
}

static gboolean cut_ending(char *word, const char *ending)
{
    gboolean has_it =
        strlen(word) >= SHORTEST_STEM + strlen(ending) && g_str_has_suffix(word, ending);

    if (has_it)
        word[strlen(word) - strlen(ending)] = '\0';
    return has_it;
}

/* A stem need not be a word, so long as a word's forms share it. One rule serves every language. */
static char *stem_of(const char *plain)
{
    static const char *const endings[] = {"ing", "ied", "ed", "ie", "en", "e", "y"};
    char *stem = g_strdup(plain);

    if (!g_str_has_suffix(stem, "ss"))
        cut_ending(stem, "s");
    for (gsize i = 0; i < G_N_ELEMENTS(endings); i++) {
        if (cut_ending(stem, endings[i]))
            break;
    }
    return stem;
}

GArray *words_split(const char *text)
{
    g_auto(GStrv) tokens = g_str_tokenize_and_fold(text, NULL, NULL);
    GArray *words = g_array_new(FALSE, FALSE, sizeof(Word));

    g_array_set_clear_func(words, clear_word);
    for (char **token = tokens; *token; token++) {
        char *plain = without_accents(*token);
        Word word = {g_strdup(*token), plain, stem_of(plain)};

        g_array_append_val(words, word);
    }
    return words;
}

/* Whether they differ by a letter that is wrong, added or missing, or by two that are swapped. */
static gboolean is_one_slip_apart(const char *a, const char *b)
{
    while (*a && *a == *b) {
        a++;
        b++;
    }
    if (!*a || !*b)
        return strlen(a) + strlen(b) == 1;
    return g_str_equal(a + 1, b + 1) || g_str_equal(a + 1, b) || g_str_equal(a, b + 1) ||
           (a[0] == b[1] && a[1] == b[0] && g_str_equal(a + 2, b + 2));
}

Likeness word_likeness(const Word *asked, const Word *written)
{
    if (g_str_equal(asked->stem, written->stem))
        return LIKENESS_SAME;
    if (g_str_has_prefix(written->plain, asked->plain))
        return LIKENESS_START;
    if (strlen(asked->plain) >= SHORTEST_MISSPELLING &&
        (is_one_slip_apart(asked->plain, written->plain) ||
         is_one_slip_apart(asked->stem, written->stem)))
        return LIKENESS_MISSPELT;
    return LIKENESS_NONE;
}
