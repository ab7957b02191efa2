#include "quest.h"

#include <gio/gio.h>
#include <glib/gi18n.h>

#include "core/model/game-limits.h"
#include "core/model/game-sounds.h"
#include "core/model/game-story.h"
#include "editing.h"
#include "faults.h"
#include "items.h"
#include "narration.h"
#include "reader.h"
#include "rules.h"
#include "verbs.h"
#include "view.h"
#include "writer.h"

static const BuiltInSet built_in_sets[] = {
    {"quest/story.quest", N_("Who Had the Horizon Last?")},
    {0},
};

/* In the order of QuestEvent. */
static const char *const sound_names[] = {
    "won",          "quest-chime", "quest-magic",  "quest-knock", "quest-creak",
    "quest-splash", "quest-bird",  "quest-rumble", "quest-bell",  "quest-given",
    "quest-taken",  "quest-said",  NULL,
};

static const GameSounds sounds = {.names = sound_names};

static const GameFormat format = {
    .field_count = FIELD_HINT + 1,
    .recognise = quest_recognise,
    .read = quest_read,
    .write = quest_write,
    .write_level = quest_write_room,
};

static guint current_room(const State *state)
{
    return ((const QuestState *)state)->room;
}

static gboolean has_passage(const GArray *passages, Passage passage)
{
    for (guint i = 0; i < passages->len; i++) {
        const Passage *other = &g_array_index(passages, Passage, i);

        if (other->to == passage.to && point_equal(other->side, passage.side))
            return TRUE;
    }
    return FALSE;
}

static GArray *list_passages(const LevelSet *set, guint index)
{
    const QuestRoom *room = &quest_story_of(set)->rooms[index];
    GArray *passages = g_array_new(FALSE, FALSE, sizeof(Passage));

    for (const QuestRule *rule = room->rules; rule < room->rules + room->rule_count; rule++) {
        Passage passage = {rule->object, rule->kind == QUEST_EXIT ? rule->place : (Point){0}};

        if ((rule->kind == QUEST_EXIT || rule->kind == QUEST_GO) && rule->object != QUEST_NOTHING &&
            passage.to != index && !has_passage(passages, passage))
            g_array_append_val(passages, passage);
    }
    return passages;
}

static const GameStory story = {
    .current_level = current_room,
    .list_passages = list_passages,
    .find_faults = quest_find_story_faults,
};

static gboolean check_limits(const LevelSet *set, GError **error)
{
    for (guint i = 0; i < level_set_count(set); i++) {
        if (level_set_get(set, i)->properties->len >
            QUEST_MOST_PROPERTIES + 1) { /* and its start */
            g_set_error(error, G_IO_ERROR, G_IO_ERROR_INVALID_DATA,
                        _("the room would have more exits, props and actions than the limit of %d"),
                        QUEST_MOST_PROPERTIES);
            return FALSE;
        }
    }
    if (quest_story_of(set)->overflowing)
        g_set_error(
            error, G_IO_ERROR, G_IO_ERROR_INVALID_DATA,
            _("the flags and items, or the props, would have more names than the limit of %d"),
            QUEST_MOST_NAMES);
    return !quest_story_of(set)->overflowing;
}

static const GameLimits limits = {.most_levels = QUEST_MOST_ROOMS, .check = check_limits};

static const GameControls controls = {
    .handling = HANDLING_STEER,
    .has_button = TRUE,
};

const Game quest_game = {
    .id = "quest",
    .name = N_("Quest"),
    .summary = N_("Walk through painted rooms, and see a story to its end."),
    .credit = N_("Quest follows a design by Morten Hjerl-Hansen."),
    .extension = "quest",
    .ticks_per_second = QUEST_TICKS_PER_SECOND,
    .format = &format,
    .rules = &quest_rules,
    .controls = &controls,
    .view = &quest_view,
    .items = quest_items,
    .built_in_sets = built_in_sets,
    .sounds = &sounds,
    .layers = &quest_layers,
    .properties = &quest_properties,
    .limits = &limits,
    .editing = &quest_editing,
    .story = &story,
    .verbs = &quest_verbs,
    .narration = &quest_narration,
};
