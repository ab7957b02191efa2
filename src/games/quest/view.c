#include "view.h"

#include <glib/gi18n.h>
#include <string.h>

#include "art.h"
#include "deeds.h"
#include "depth-buffer.h"
#include "verbs.h"

/* With the player's feet above this row, words at the top would cover the player. */
#define HIGHEST_CLEAR_ROW 27

/* Roughly how many rows a speech covers, in a window of the usual size. */
enum {
    ROWS_OF_FRAME = 5,
    ROWS_PER_LINE = 2,
    ROWS_PER_REPLY = 3,
    BYTES_PER_LINE = 56,
    HEEDED_WEIGHT = 3, /* what is spoken of matters more than the hero */
};

static Scene *show_buffer(const QuestDepthBuffer *buffer)
{
    Scene *scene = scene_new(QUEST_WIDTH, QUEST_HEIGHT);

    for (int i = 0; i < QUEST_PIXELS; i++)
        scene->backdrop[i] = QUEST_SPRITE(QUEST_ART_PIXEL, buffer->colours[i]);
    return scene;
}

static char *list_facts(const QuestState *state, gboolean wants_items, const char *separator)
{
    GString *list = g_string_new(NULL);

    for (int i = 0; i < (int)state->story->facts.spellings->len; i++) {
        if (quest_bits_has(&state->facts, i) &&
            quest_bits_has(&state->story->items, i) == wants_items)
            g_string_append_printf(list, "%s%s", list->len ? separator : "",
                                   quest_name(&state->story->facts, i));
    }
    return g_string_free(list, FALSE);
}

static const char *words_of(const QuestState *state)
{
    return state->words && state->are_words_stock ? _(state->words) : state->words;
}

static GStrv list_replies(const QuestState *state)
{
    g_autoptr(GStrvBuilder) replies = g_strv_builder_new();

    for (int i = 0; state->is_asking && i < QUEST_MOST_REPLIES; i++) {
        const char *reply = state->question->property->values[QUEST_ACTION_REPLIES + i];

        if (*reply)
            g_strv_builder_add(replies, reply);
    }
    return state->is_asking ? g_strv_builder_end(replies) : NULL;
}

static void mark_target(const QuestState *state, Scene *scene)
{
    const QuestRule *prop = quest_find_target(state, state->choice.target);

    if (!state->is_choosing || state->choice.verb == QUEST_VERB_WALK || !prop)
        return;

    QuestPose pose = quest_pose(state, prop);
    Area area = quest_bitmap_area(pose.bitmap, pose.feet);
    Area frame = area_intersection((Area){area.x - 1, area.y - 1, area.width + 2, area.height + 2},
                                   QUEST_ROOM_AREA);

    if (!area_is_empty(frame))
        scene_add_mark(scene, MARK_TARGET, frame, 0);
}

static int percent_covered(Area thing, Area cover)
{
    Area covered = area_intersection(thing, cover);

    return area_is_empty(covered) ? 0 : 100 * covered.height / thing.height;
}

static int cost_of_covering(const QuestState *state, Area cover)
{
    return HEEDED_WEIGHT * percent_covered(state->heeded, cover) +
           percent_covered(quest_bitmap_area(quest_hero(state), state->feet), cover);
}

static gboolean is_message_low(const QuestState *state, const Scene *scene)
{
    if (state->story->version == 1 || !scene->message)
        return state->feet.y < HIGHEST_CLEAR_ROW;

    int lines = 1 + (int)(strlen(scene->message) / BYTES_PER_LINE);
    int replies = scene->replies ? (int)g_strv_length(scene->replies) : 0;
    int rows =
        MIN(ROWS_OF_FRAME + ROWS_PER_LINE * lines + ROWS_PER_REPLY * replies, QUEST_HEIGHT / 2);

    /* In a smaller window it covers more, so a clear half of the room settles a tie. */
    for (; rows <= QUEST_HEIGHT / 2; rows++) {
        int high = cost_of_covering(state, (Area){0, 0, QUEST_WIDTH, rows});
        int low = cost_of_covering(state, (Area){0, QUEST_HEIGHT - rows, QUEST_WIDTH, rows});

        if (high != low)
            return low < high;
    }
    return FALSE;
}

static Scene *show_room(const QuestState *state)
{
    QuestDepthBuffer buffer;

    quest_buffer_fill(&buffer, quest_room(state)->level, state);

    Scene *scene = show_buffer(&buffer);

    if (!state->is_aboard)
        quest_buffer_add_sprites(&buffer, quest_hero(state), state->feet, scene);
    return scene;
}

static Scene *show_state(const State *game_state)
{
    const QuestState *state = (const QuestState *)game_state;
    g_autofree char *items = list_facts(state, TRUE, ", ");
    Scene *scene = show_room(state);

    if (state->story->version == 1) /* later ones show the items among their verbs */
        scene->prompt =
            *items ? g_strdup_printf(_("Carrying: %s"), items) : g_strdup(_("Carrying nothing"));
    scene->message = g_strdup(words_of(state));
    scene->replies = list_replies(state);
    scene->is_message_low = is_message_low(state, scene);
    scene->chosen_reply = state->reply;
    mark_target(state, scene);
    return scene;
}

static Scene *show_level(const Level *level)
{
    QuestDepthBuffer buffer;

    quest_buffer_fill(&buffer, level, NULL);
    return show_buffer(&buffer);
}

/* A colour has no name worth showing beside the pointer. */
static Cell cell_at(const State *state, Point square)
{
    return ' ';
}

static void print_choices(const QuestState *state, GString *out)
{
    g_auto(GStrv) replies = list_replies(state);

    for (int i = 0; replies && replies[i]; i++)
        g_string_append_printf(out, "%c %s\n", i == state->reply ? '>' : '-', replies[i]);
    if (state->is_choosing) {
        g_autofree char *choice = quest_verbs.describe((const State *)state, state->choice);

        g_string_append_printf(out, "> %s\n", choice ? choice : _("Walk"));
    }
}

static void print_state(const State *game_state, GString *out)
{
    const QuestState *state = (const QuestState *)game_state;
    g_autofree char *items = list_facts(state, TRUE, ",");
    g_autofree char *flags = list_facts(state, FALSE, ",");
    QuestDepthBuffer buffer;

    quest_buffer_fill(&buffer, quest_room(state)->level, state);
    if (!state->is_aboard)
        quest_buffer_add(&buffer, quest_hero(state), state->feet);
    for (int i = 0; i < QUEST_PIXELS; i++) {
        g_string_append_c(out, (char)QUEST_DIGIT(buffer.colours[i]));
        if (quest_pixel(i).x == QUEST_WIDTH - 1)
            g_string_append_c(out, '\n');
    }
    if (state->words)
        g_string_append_printf(out, "%s\n", words_of(state));
    print_choices(state, out);
    g_string_append_printf(
        out, "tick=%u state=%s room=%u x=%d y=%d saying=%d items=\"%s\" flags=\"%s\"\n",
        state->tick, outcome_to_string(state->outcome), state->room + 1, state->feet.x,
        state->feet.y, state->words != NULL, items, flags);
}

const GameView quest_view = {
    .show_state = show_state,
    .show_level = show_level,
    .paint = quest_paint,
    .print_state = print_state,
    .cell_at = cell_at,
    .pointer_sprite = QUEST_ART_TARGET,
    .won_sprite = QUEST_ART_HERO,
    .lost_sprite = QUEST_ART_HERO,
};
