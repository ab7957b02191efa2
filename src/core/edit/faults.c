#include "faults.h"

#include <glib/gi18n.h>

#include "core/model/game-editing.h"
#include "core/model/game-limits.h"

char *describe_long_text(const Game *game, Field field, const char *text)
{
    int limit = game_limits(game)->text_lengths[field];

    if (limit == 0 || !text_is_longer_than(text, limit))
        return NULL;
    if (field == FIELD_NAME)
        return g_strdup_printf(ngettext("the original game holds only %d character of the name",
                                        "the original game holds only %d characters of the name",
                                        limit),
                               limit);
    if (field == FIELD_HINT)
        return g_strdup_printf(ngettext("the original game holds only %d character of the hint",
                                        "the original game holds only %d characters of the hint",
                                        limit),
                               limit);
    return g_strdup_printf(
        ngettext("the original game holds only %d character of the congratulation",
                 "the original game holds only %d characters of the congratulation", limit),
        limit);
}

static void check_name(const LevelSet *set, guint index, const Level *level, Problems *problems)
{
    const char *key = level_key(level);

    if (!*key) {
        problems_warn(problems, 0, _("the level has no name for Goto Level to find it by"));
        return;
    }
    for (guint i = 0; i < level_set_count(set); i++) {
        if (i != index && g_str_equal(level_key(level_set_get(set, i)), key)) {
            problems_warn(problems, 0,
                          set->game->story ? _("room %u has the same name")
                                           : _("level %u has the same name"),
                          i + 1);
            return;
        }
    }
}

Problems *find_faults(const LevelSet *set, guint index, const Level *level)
{
    Problems *problems = problems_new();

    set->game->editing->find_faults(level, problems);
    check_name(set, index, level, problems);
    for (int field = 0; field < FIELD_COUNT; field++) {
        g_autofree char *text = describe_long_text(set->game, field, level->fields[field]);

        if (text)
            problems_warn(problems, 0, "%s", text);
    }
    return problems;
}

gboolean fault_is_repeat(const Problems *faults, guint index)
{
    return index > 0 &&
           g_str_equal(problems_get(faults, index)->text, problems_get(faults, index - 1)->text);
}
