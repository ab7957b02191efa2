/* A file's name made fit for a title page. */
#include <string.h>

#include "map.h"

static gboolean has_mixed_case(const char *text)
{
    gboolean has_upper = FALSE, has_lower = FALSE;

    for (const char *at = text; *at; at = g_utf8_next_char(at)) {
        has_upper |= g_unichar_isupper(g_utf8_get_char(at));
        has_lower |= g_unichar_islower(g_utf8_get_char(at));
    }
    return has_upper && has_lower;
}

static char *to_title_case(const char *text)
{
    GString *title = g_string_new(NULL);
    gboolean starts_word = TRUE;

    for (const char *at = text; *at; at = g_utf8_next_char(at)) {
        gunichar letter = *at == '_' || *at == '-' ? ' ' : g_utf8_get_char(at);

        g_string_append_unichar(title, starts_word ? g_unichar_totitle(letter)
                                                   : g_unichar_tolower(letter));
        starts_word = letter == ' ';
    }
    return g_string_free(title, FALSE);
}

char *map_title_for(const char *name, const Game *game)
{
    const char *dot = strrchr(name, '.');
    gboolean has_extension = dot && dot > name && g_ascii_strcasecmp(dot + 1, game->extension) == 0;
    g_autofree char *stem = has_extension ? g_strndup(name, dot - name) : g_strdup(name);

    return has_mixed_case(stem) ? g_steal_pointer(&stem) : to_title_case(stem);
}
