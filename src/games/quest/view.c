#include "view.h"

#include <glib/gi18n.h>

#include "art.h"
#include "depth-buffer.h"

#define TICKS_PER_FRAME 2

/* With the player's feet above this row, words at the top would cover the player. */
#define HIGHEST_CLEAR_ROW 27

static QuestBitmap hero_of(const QuestState *state)
{
    guint frame = (state->strides + TICKS_PER_FRAME - 1) / TICKS_PER_FRAME % QUEST_WALK_FRAMES;

    return quest_hero_bitmap(state->facing, (int)frame);
}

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

static Scene *show_state(const State *game_state)
{
    const QuestState *state = (const QuestState *)game_state;
    g_autofree char *items = list_facts(state, TRUE, ", ");
    QuestDepthBuffer buffer;

    quest_buffer_fill(&buffer, quest_room(state)->level, state);

    Scene *scene = show_buffer(&buffer);

    quest_buffer_add_sprites(&buffer, hero_of(state), state->feet, scene);
    scene->prompt =
        *items ? g_strdup_printf(_("Carrying: %s"), items) : g_strdup(_("Carrying nothing"));
    scene->message = g_strdup(state->words);
    scene->is_message_low = state->feet.y < HIGHEST_CLEAR_ROW;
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

static void print_state(const State *game_state, GString *out)
{
    const QuestState *state = (const QuestState *)game_state;
    g_autofree char *items = list_facts(state, TRUE, ",");
    g_autofree char *flags = list_facts(state, FALSE, ",");
    QuestDepthBuffer buffer;

    quest_buffer_fill(&buffer, quest_room(state)->level, state);
    quest_buffer_add(&buffer, hero_of(state), state->feet);
    for (int i = 0; i < QUEST_PIXELS; i++) {
        g_string_append_c(out, (char)QUEST_DIGIT(buffer.colours[i]));
        if (quest_pixel(i).x == QUEST_WIDTH - 1)
            g_string_append_c(out, '\n');
    }
    if (state->words)
        g_string_append_printf(out, "%s\n", state->words);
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
