#include "folding.h"

char *text_fold(const char *utf8)
{
    GString *folded = g_string_new(NULL);
    gboolean follows_space = FALSE;
    int length = 0;

    for (const char *at = utf8; *at; at = g_utf8_next_char(at)) {
        gunichar character = g_unichar_iscntrl(g_utf8_get_char(at)) ? ' ' : g_utf8_get_char(at);

        if (at[0] == '\r' && at[1] == '\n')
            continue;
        if (length >= (follows_space ? FOLD_AFTER : FOLD_BY)) {
            g_string_append_c(folded, '\n');
            length = 0;
        }
        g_string_append_unichar(folded, character);
        follows_space = character == ' ';
        length++;
    }
    return g_string_free(folded, FALSE);
}

char *text_unfold(const char *folded)
{
    g_auto(GStrv) lines = g_strsplit(folded, "\n", -1);

    return g_strjoinv("", lines);
}
