#include "level-hints.h"

#include "core/files/built-in-levels.h"

static const char *translate(const char *text)
{
    return text ? g_dpgettext2(NULL, "level", text) : NULL;
}

const char *level_shown_text(const Game *game, const Level *level, Field field)
{
    const char *text = level->fields[field];
    const BuiltInLevel *ours =
        field != FIELD_NAME && *text ? built_in_level_find(game, level) : NULL;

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
