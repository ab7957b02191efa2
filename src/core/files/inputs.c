#include "inputs.h"

#include <glib/gi18n.h>
#include <string.h>

#include "core/model/text.h"
#include "versioned-keyfile.h"

#define SHORTEST_RUN 6
#define LONGEST_QUOTATION 20

static void end_word(GString *text)
{
    if (text->len > 0 && text->str[text->len - 1] != ' ')
        g_string_append_c(text, ' ');
}

char *inputs_to_text(const char *inputs)
{
    GString *text = g_string_new(NULL);

    while (*inputs) {
        gsize run = strspn(inputs, (const char[]){*inputs, '\0'});

        if (run < SHORTEST_RUN) {
            g_string_append_len(text, inputs, (gssize)run);
        } else {
            end_word(text);
            g_string_append_printf(text, "%c*%zu ", *inputs, run);
        }
        inputs += run;
    }
    return g_strchomp(g_string_free(text, FALSE));
}

/* Gives how many times over the word's first `length` characters count, or 0 if it is no word. */
static guint64 read_word(const char *word, gsize *length)
{
    guint64 times = 0;

    for (*length = 0; input_is_valid(word[*length]);)
        ++*length;
    if (word[*length] == '\0')
        return 1;
    if (*length == 1 && word[1] == '*')
        g_ascii_string_to_unsigned(word + 2, 10, 1, G_MAXUINT32, &times, NULL);
    return times;
}

static gboolean append_word(GString *inputs, const char *word, GError **error)
{
    gsize length = 0;
    guint64 times = read_word(word, &length);

    if (times == 0) {
        g_autofree char *shown = text_shorten(word, LONGEST_QUOTATION);

        g_set_error(error, KEYFILE_ERROR, KEYFILE_ERROR_DAMAGED,
                    _("“%s” is not moves: those are keypad digits, or a run such as 5*20"), shown);
        return FALSE;
    }
    if (inputs->len + times * length > MOST_INPUTS) {
        g_set_error(error, KEYFILE_ERROR, KEYFILE_ERROR_DAMAGED,
                    ngettext("it is longer than the limit of %d tick",
                             "it is longer than the limit of %d ticks", MOST_INPUTS),
                    MOST_INPUTS);
        return FALSE;
    }
    while (times-- > 0)
        g_string_append_len(inputs, word, (gssize)length);
    return TRUE;
}

char *inputs_from_text(const char *text, GError **error)
{
    g_autoptr(GString) inputs = g_string_new(NULL);
    g_autofree char *words = g_strdup(text);
    char *rest = NULL;

    for (char *word = strtok_r(words, " ", &rest); word; word = strtok_r(NULL, " ", &rest)) {
        if (!append_word(inputs, word, error))
            return NULL;
    }
    return g_string_free(g_steal_pointer(&inputs), FALSE);
}
