#include "cursor.h"

#include <string.h>

char *quest_peek_line(const QuestCursor *cursor)
{
    if (cursor->next >= cursor->end)
        return g_strdup("");
    return g_strchug(line_to_message(text_line(cursor->text, cursor->next)));
}

gboolean quest_skip_comments(QuestCursor *cursor)
{
    for (; cursor->next < cursor->end; cursor->next++) {
        g_autofree char *line = quest_peek_line(cursor);

        if (*line && *line != '#')
            return TRUE;
    }
    return FALSE;
}

gboolean quest_comes_to(const QuestCursor *cursor, const char *word)
{
    g_autofree char *line = quest_peek_line(cursor);

    return g_str_has_prefix(line, word) && strcspn(line, " ") == strlen(word);
}
