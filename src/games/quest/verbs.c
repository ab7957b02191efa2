#include "verbs.h"

#include <glib/gi18n.h>

#include "art.h"
#include "deeds.h"
#include "pathfinding.h"
#include "rules.h"
#include "script.h"

// clang-format off
static const struct {
    const char *name, *picture;
} own_verbs[QUEST_VERB_USE] = {
    [QUEST_VERB_WALK] = {N_("Walk"),
        "..0000..../"
        "..0880..../"
        "..0880..../"
        "..0880..../"
        "..08800.../"
        ".08888800./"
        ".088888880/"
        ".077077770/"
        ".000.00000/"},
    [QUEST_VERB_TOUCH] = {N_("Go up to"),
        "...00.00../"
        "..0990990./"
        "..09909900/"
        "0009999990/"
        "0909999990/"
        "0999999990/"
        ".099999990/"
        "..0999990./"
        "..0AAAAA0./"
        "..0000000./"},
    [QUEST_VERB_LOOK] = {N_("Look at"),
        "...00000.../"
        ".00FFFFF00./"
        "0FFF222FFF0/"
        "0FF22022FF0/"
        "0FFF222FFF0/"
        ".00FFFFF00./"
        "...00000.../"},
};

static const char parcel[] =
    "..A...A../"
    "...A.A.../"
    "0000A0000/"
    "0999A9990/"
    "0AAAAAAA0/"
    "0999A9990/"
    "0888A8880/"
    "000000000/";
// clang-format on

static void clear_verb(gpointer verb)
{
    g_free(((Verb *)verb)->name);
}

static GArray *list(const State *game_state)
{
    const QuestState *state = (const QuestState *)game_state;
    GArray *verbs = g_array_new(FALSE, FALSE, sizeof(Verb));
    QuestOptions options;

    g_array_set_clear_func(verbs, clear_verb);
    quest_list_verbs(state, &options);
    for (int i = 0; i < options.count && state->story->version > 1; i++) {
        int item = options.ids[i] - QUEST_VERB_USE;
        const char *name = item < 0 ? _(own_verbs[i].name) : quest_name(&state->story->facts, item);
        Verb verb = {options.ids[i], g_strdup(name), item >= 0, QUEST_TARGET_ITEM + item};

        g_array_append_val(verbs, verb);
    }
    return verbs;
}

/* An item that has no picture of its own looks like the prop that has its name. */
static QuestBitmap picture_item(const QuestState *state, int item)
{
    const QuestStory *story = state->story;
    const QuestRule *own = quest_find_appearance(story, QUEST_ITEM, item, &state->facts);
    const char *name = quest_name(&story->facts, item);
    int namesake = quest_name_number(&story->props, name);

    if (own)
        return quest_bitmap(own->property->values[QUEST_ITEM_PICTURE]);
    for (const QuestRoom *room = story->rooms; room < story->rooms + story->room_count; room++) {
        for (const QuestRule *rule = room->rules; rule < room->rules + room->rule_count; rule++) {
            if (rule->prop && rule->prop->bitmap.rows && namesake != QUEST_NOTHING &&
                rule->object == namesake)
                return rule->prop->bitmap;
        }
    }
    for (const GameChoice *choice = quest_builtin_choices; choice->id; choice++) {
        if (g_ascii_strcasecmp(name, choice->id) == 0)
            return quest_bitmap(choice->id);
    }
    return quest_bitmap(parcel);
}

static Scene *show(const State *state, int verb)
{
    QuestBitmap bitmap = verb < QUEST_VERB_USE
                             ? quest_bitmap(own_verbs[verb].picture)
                             : picture_item((const QuestState *)state, verb - QUEST_VERB_USE);
    Scene *scene = scene_new(bitmap.width, bitmap.height);

    for (int y = 0; y < bitmap.height; y++) {
        for (int x = 0; x < bitmap.width; x++) {
            int colour = quest_bitmap_colour(bitmap, x, y);

            if (colour >= 0)
                scene_add_sprite(scene, 0, QUEST_SPRITE(QUEST_ART_PIXEL, colour), (float)x,
                                 (float)y);
        }
    }
    return scene;
}

static Activity get_activity(const State *game_state)
{
    const QuestState *state = (const QuestState *)game_state;

    if (state->is_choosing)
        return ACTIVITY_CHOOSING;
    if (state->is_asking)
        return ACTIVITY_REPLYING;
    return quest_is_busy(state) ? ACTIVITY_LISTENING : ACTIVITY_FREE;
}

static gboolean is_settling(const State *game_state)
{
    const QuestState *state = (const QuestState *)game_state;

    return (state->button_rest > 0 && state->story->version > 1) ||
           ((state->is_choosing || state->is_asking) && state->held != INPUT_STAY);
}

static gboolean has_target_at_hand(const State *game_state)
{
    const QuestState *state = (const QuestState *)game_state;
    QuestOptions targets;

    quest_list_targets(state, &targets);
    return targets.ids[0] != QUEST_TARGET_ROOM &&
           quest_is_in_reach(state, targets.ids[0], state->feet);
}

static gboolean get_choice(const State *game_state, Deed *deed)
{
    const QuestState *state = (const QuestState *)game_state;

    *deed = state->choice;
    return state->is_choosing;
}

/* The smaller the likelier. A pixel of a picture counts for far more than the box round it, which
 * is a little larger than a small thing so that it can be hit. G_MAXINT if it is missed. */
static int rank_hit(QuestPose pose, Point square)
{
    Area area = quest_bitmap_area(pose.bitmap, pose.feet);
    Area box = {area.x - 1, area.y - 1, area.width + 2, area.height + 2};
    gboolean is_inside = area_contains(area, square);
    int size = area.width * area.height;

    if (!pose.bitmap.rows)
        return is_inside ? size : G_MAXINT;
    if (is_inside && quest_bitmap_colour(pose.bitmap, square.x - area.x, square.y - area.y) >= 0)
        return size / 4;
    return area_contains(box, square) ? 3 * size : G_MAXINT;
}

static int target_at(const QuestState *state, Point square)
{
    const QuestRoom *room = quest_room(state);
    int target = QUEST_TARGET_ROOM;
    int best = G_MAXINT;

    for (const QuestRule *rule = room->rules; rule < room->rules + room->rule_count; rule++) {
        if (!quest_shows_prop(state, rule) || !quest_bits_has(&room->things, rule->object))
            continue;

        int rank = rank_hit(quest_pose(state, rule), square);

        if (rank < best) {
            best = rank;
            target = rule->object;
        }
    }
    return target;
}

/* Scenery does not get in the way of a click on the ground, or on a way out. */
static gboolean means_walking(const QuestState *state, int target, Point square)
{
    const QuestRule *prop = quest_find_target(state, target);
    const Level *room = quest_room(state)->level;
    Point aim = square;
    Point side = quest_aim_for_exit(state, &aim);

    if (quest_is_touchable(state, target))
        return FALSE;
    return !prop ||
           (quest_room_has_footing(room, square) && (side.x || side.y || !prop->prop->bitmap.rows));
}

static Deed point(const State *game_state, int verb, Point square)
{
    const QuestState *state = (const QuestState *)game_state;
    Deed deed = {verb, target_at(state, square)};

    if (state->story->version == 1 || !area_contains(QUEST_ROOM_AREA, square) ||
        (verb == QUEST_VERB_TOUCH && means_walking(state, deed.target, square)))
        deed.verb = QUEST_VERB_WALK;
    else if (verb == QUEST_VERB_TOUCH && !quest_is_touchable(state, deed.target))
        deed.verb = QUEST_VERB_LOOK;
    if (deed.verb == QUEST_VERB_WALK && area_contains(QUEST_ROOM_AREA, square)) {
        int room = quest_room_beyond(state, square);

        deed.target = room == QUEST_NOTHING ? deed.target : QUEST_TARGET_WAY + room;
    }
    return deed;
}

static char *describe(const State *game_state, Deed deed)
{
    const QuestState *state = (const QuestState *)game_state;
    const QuestStory *story = state->story;
    const char *target = NULL;

    if (deed.target >= QUEST_TARGET_WAY)
        /* Translators: %s is the name of a room. */
        return g_strdup_printf(_("Walk to %s"),
                               level_name(story->rooms[deed.target - QUEST_TARGET_WAY].level));
    if (deed.verb == QUEST_VERB_WALK)
        return NULL;
    if (deed.target >= QUEST_TARGET_ITEM)
        target = quest_name(&story->facts, deed.target - QUEST_TARGET_ITEM);
    else if (deed.target != QUEST_TARGET_ROOM)
        target = quest_name(&story->props, deed.target);
    if (deed.verb >= QUEST_VERB_USE) {
        const char *item = quest_name(&story->facts, deed.verb - QUEST_VERB_USE);

        return target ? g_strdup_printf(_("Use %s on %s"), item, target)
                      : g_strdup_printf(_("Use %s"), item);
    }
    if (!target)
        return g_strdup(_("Look round"));
    return deed.verb == QUEST_VERB_TOUCH && quest_is_touchable(state, deed.target)
               ? g_strdup_printf(_("Go up to %s"), target)
               : g_strdup_printf(_("Look at %s"), target);
}

static Input approach(const State *game_state, Deed deed)
{
    const QuestState *state = (const QuestState *)game_state;
    const QuestRule *prop = quest_find_target(state, deed.target);
    gboolean goes_near = deed.verb >= QUEST_VERB_USE ||
                         (deed.verb == QUEST_VERB_TOUCH && quest_is_touchable(state, deed.target));
    QuestState free_to_walk = *state;

    free_to_walk.is_choosing = FALSE;
    return prop && goes_near ? quest_walk_to_prop(&free_to_walk, prop) : INPUT_STAY;
}

/* A copy of a state, and the inputs that it has been given. */
typedef struct {
    QuestState state;
    GString *inputs;
} Rehearsal;

static void give(Rehearsal *rehearsal, Input input)
{
    quest_step(&rehearsal->state, input);
    g_string_append_c(rehearsal->inputs, input);
}

static void rest_the_button(Rehearsal *rehearsal)
{
    while (rehearsal->state.button_rest && rehearsal->state.outcome == OUTCOME_PLAYING)
        give(rehearsal, INPUT_STAY);
}

static void press(Rehearsal *rehearsal, Point axis, int times)
{
    Input input = input_toward(axis.x * times, axis.y * times);

    for (int i = 0; i < ABS(times); i++) {
        if (rehearsal->state.held == input)
            give(rehearsal, INPUT_STAY);
        give(rehearsal, input);
    }
}

static int presses_between(const QuestOptions *options, int from, int to)
{
    int count = options->count;
    int ahead =
        (quest_option_index(options, to) - quest_option_index(options, from) + count) % count;

    return ahead <= count / 2 ? ahead : ahead - count;
}

static char *perform(const State *game_state, Deed deed)
{
    Rehearsal rehearsal = {*(const QuestState *)game_state, g_string_new(NULL)};
    const QuestState *state = &rehearsal.state;
    QuestOptions verbs, targets;

    if (!quest_is_busy(state)) {
        rest_the_button(&rehearsal);
        give(&rehearsal, INPUT_BUTTON);
    }
    quest_list_verbs(state, &verbs);
    quest_list_targets(state, &targets);
    if (deed.verb == QUEST_VERB_WALK)
        deed.target = state->choice.target;
    if (!state->is_choosing || quest_option_index(&verbs, deed.verb) < 0 ||
        quest_option_index(&targets, deed.target) < 0)
        return g_string_free(g_string_truncate(rehearsal.inputs, 0), FALSE);
    press(&rehearsal, (Point){1, 0}, presses_between(&verbs, state->choice.verb, deed.verb));
    press(&rehearsal, (Point){0, 1}, presses_between(&targets, state->choice.target, deed.target));
    give(&rehearsal, INPUT_BUTTON);
    return g_string_free(rehearsal.inputs, FALSE);
}

static char *reply(const State *game_state, int index)
{
    Rehearsal rehearsal = {*(const QuestState *)game_state, g_string_new(NULL)};
    const QuestState *state = &rehearsal.state;

    if (state->is_asking && index >= 0 && index < quest_count_replies(state->question)) {
        press(&rehearsal, (Point){0, 1}, index - state->reply);
        rest_the_button(&rehearsal);
        give(&rehearsal, INPUT_BUTTON);
    }
    return g_string_free(rehearsal.inputs, FALSE);
}

const GameVerbs quest_verbs = {
    .walking = QUEST_VERB_WALK,
    .usual = QUEST_VERB_TOUCH,
    .looking = QUEST_VERB_LOOK,
    .list = list,
    .show = show,
    .get_activity = get_activity,
    .is_settling = is_settling,
    .has_target_at_hand = has_target_at_hand,
    .get_choice = get_choice,
    .point = point,
    .describe = describe,
    .approach = approach,
    .perform = perform,
    .reply = reply,
};
