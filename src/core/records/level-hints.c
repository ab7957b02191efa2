#include "level-hints.h"

#include "core/files/built-in-levels.h"

static const char *translate(const char *text)
{
    return text ? g_dpgettext2(NULL, "level", text) : NULL;
}

const char *level_shown_text(const Game *game, const Level *level, Field field)
{
    const char *text = level->fields[field];
    gboolean is_kept_apart =
        field == FIELD_CONGRATULATION && (int)field >= game->format->field_count;
    const BuiltInLevel *ours =
        field != FIELD_NAME && (*text || is_kept_apart) ? built_in_level_find(game, level) : NULL;

    if (is_kept_apart)
        return ours && ours->congratulation ? translate(ours->congratulation) : text;
    return ours && g_str_equal(text, ours->level->fields[field]) ? translate(text) : text;
}

const char *level_nudge(const Game *game, const Level *level)
{
    const BuiltInLevel *ours = built_in_level_find(game, level);

    return ours ? translate(ours->nudge) : NULL;
}

const char *level_method(const Game *game, const Level *level)
{
    const BuiltInLevel *ours = built_in_level_find(game, level);

    return ours ? translate(ours->method) : NULL;
}
