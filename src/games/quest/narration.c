/* Tells a story's win by its scenes: a walk, and all that the step at its end sets off. */
#include "narration.h"

#include <glib/gi18n.h>

#include "deeds.h"
#include "rules.h"
#include "verbs.h"

#define QUOTE_LENGTH 36U /* in characters, and then to the end of the word */

typedef struct {
    QuestState before, after;
    Input input; /* of the step */
    Point feet;  /* where it led, in the room where it began */
    gboolean is_exit;
    const char *words; /* the first that were said */
    Deed deed;         /* what was chosen, if anything */
    GPtrArray *replies;
} Episode;

static void append_about(Instruction *instruction, const char *format, const char *subject)
{
    g_autofree char *sentence = narration_fill(format, subject, NULL);

    narration_append(instruction, sentence);
}

static const char *describe_exit(const Episode *episode)
{
    Point direction = input_direction(episode->input);
    int x = episode->before.feet.x + direction.x;

    if (x < 0)
        return _("Leave by the left edge, for “%s”.");
    if (x >= QUEST_WIDTH)
        return _("Leave by the right edge, for “%s”.");
    return direction.y < 0 ? _("Leave by the top edge, for “%s”.")
                           : _("Leave by the bottom edge, for “%s”.");
}

/* Whole words, and without quotation marks, since it is put between some. */
static char *quote_opening(const char *words)
{
    GString *quote = g_string_new(NULL);
    guint length = 0;

    for (const char *at = words; *at; at = g_utf8_next_char(at)) {
        gunichar character = g_utf8_get_char(at);
        gboolean is_space = g_unichar_isspace(character);

        if (++length > (is_space ? 1 : 2) * QUOTE_LENGTH) {
            while (quote->len && g_ascii_ispunct(quote->str[quote->len - 1]))
                g_string_truncate(quote, quote->len - 1);
            g_string_append(quote, "…");
            break;
        }
        if (!g_utf8_strchr("\"“”„«»", -1, character))
            g_string_append_unichar(quote, is_space ? ' ' : character);
    }
    return g_string_free(quote, FALSE);
}

static void tell_of_items(Instruction *instruction, const Episode *episode)
{
    const QuestStory *story = episode->after.story;

    for (int i = 0; i < (int)story->facts.spellings->len; i++) {
        gboolean has = quest_bits_has(&episode->after.facts, i);

        if (has == quest_bits_has(&episode->before.facts, i))
            continue;
        instruction->weight = MAX(instruction->weight, WEIGHT_USEFUL);
        if (!quest_bits_has(&story->items, i))
            continue;
        append_about(instruction, has ? _("You get: %s.") : _("You part with: %s."),
                     quest_name(&story->facts, i));
        instruction->weight = WEIGHT_KEY;
        if (!has)
            instruction->nudge = _("Talk to everyone, and think who might want what you carry.");
        else if (!instruction->nudge && story->version > 1)
            instruction->nudge =
                _("There is something to be had here. Look at everything, and talk to everyone.");
        else if (!instruction->nudge)
            instruction->nudge = _("There is something to be had here. Walk up to everything.");
    }
}

static void tell_of_deed(Instruction *instruction, const Episode *episode)
{
    const QuestRule *prop = quest_find_target(&episode->before, episode->deed.target);
    g_autofree char *deed = quest_verbs.describe((const State *)&episode->before, episode->deed);
    g_autofree char *place = prop && !prop->prop->goes_round
                                 ? narration_square(quest_pose(&episode->before, prop).feet)
                                 : NULL;
    /* Translators: these make a sentence of a choice, such as "Look at the door", and its place. */
    g_autofree char *sentence = narration_fill(place ? _("%s, at %s.") : _("%s."), deed, place);

    narration_append(instruction, sentence);
}

static void tell(GArray *instructions, const Episode *episode, guint action, guint end)
{
    Instruction *instruction = narration_add(instructions, INSTRUCTION_OTHER, action, end, NULL);
    const char *room = quest_room(&episode->after)->level->fields[FIELD_NAME];
    g_autofree char *place = narration_square(episode->feet);

    instruction->weight = WEIGHT_SLIGHT;
    if (episode->is_exit) {
        append_about(instruction, describe_exit(episode), room);
    } else {
        if (episode->deed.verb != QUEST_VERB_WALK)
            tell_of_deed(instruction, episode);
        else if (!episode->before.is_asking)
            append_about(instruction, _("Go to %s."), place);
        if (episode->words) {
            g_autofree char *quote = quote_opening(episode->words);

            append_about(instruction, _("You read: “%s”"), quote);
        }
    }
    for (guint i = 0; i < episode->replies->len; i++) {
        g_autofree char *quote = quote_opening(episode->replies->pdata[i]);

        append_about(instruction, _("Reply “%s”"), quote);
        instruction->weight = WEIGHT_USEFUL;
    }
    if (!episode->is_exit && episode->after.room != episode->before.room)
        append_about(instruction, _("That takes you to “%s”."), room);
    tell_of_items(instruction, episode);
    if (episode->after.outcome == OUTCOME_WON)
        narration_append(instruction, _("That ends the story."));
}

static gboolean is_eventful(const Episode *episode)
{
    const QuestState *before = &episode->before, *after = &episode->after;

    return episode->words || after->room != before->room || after->outcome != OUTCOME_PLAYING ||
           !point_equal(after->feet, episode->feet) ||
           memcmp(&before->facts, &after->facts, sizeof after->facts) != 0 ||
           memcmp(&before->props, &after->props, sizeof after->props) != 0;
}

static void follow(Episode *episode, QuestState *state, Input input)
{
    QuestState before = *state;

    if (!episode->words && state->words)
        episode->words = state->are_words_stock ? _(state->words) : state->words;
    quest_step(state, input);
    if (before.is_choosing)
        episode->deed = before.choice;

    /* The button is heard only once it has rested, and then it begins another rest. */
    if (before.is_asking && input == INPUT_BUTTON && state->button_rest > before.button_rest)
        g_ptr_array_add(
            episode->replies,
            (gpointer)quest_name(&state->story->replies, before.question->replies[before.reply]));
}

/* Walking into a prop is told as going up to it, since standing beside it would do nothing. */
static void note_bump(Episode *episode, const QuestState *after_step, Point ahead)
{
    const QuestState *before = &episode->before;
    const QuestRule *prop = quest_find_blocker(before, ahead);

    if (prop && !quest_is_busy(before) && after_step->strides == 0)
        episode->deed = (Deed){QUEST_VERB_TOUCH, prop->object};
}

static void narrate(Play *win, GArray *instructions)
{
    const char *inputs = play_inputs(win);
    guint position = 0;

    play_seek(win, 0);

    QuestState state = *(const QuestState *)play_state(win);

    while (inputs[position] && quest_is_busy(&state) && !state.is_asking)
        quest_step(&state, inputs[position++]);
    while (inputs[position]) {
        g_autoptr(GPtrArray) replies = g_ptr_array_new();
        Episode episode = {.before = state, .input = inputs[position], .replies = replies};
        Point direction = input_direction(episode.input);
        Point ahead = {state.feet.x + direction.x, state.feet.y + direction.y};
        guint action = position;

        follow(&episode, &state, inputs[position++]);
        note_bump(&episode, &state, ahead);

        gboolean is_moved_away = state.room != episode.before.room ||
                                 quest_distance(state.feet, episode.before.feet) > 2;

        episode.is_exit = is_moved_away && !area_contains(QUEST_ROOM_AREA, ahead);
        episode.feet = is_moved_away ? ahead : state.feet;
        while (inputs[position] && quest_is_busy(&state))
            follow(&episode, &state, inputs[position++]);
        episode.after = state;
        if (is_eventful(&episode))
            tell(instructions, &episode, action, position);
    }
}

static char *describe_walk(guint pickups, const char *destination)
{
    return g_strdup_printf(_("Go to %s."), destination);
}

static const char *caveat(const Play *win)
{
    return _("It is your feet that count. Press Space to read on. Each picture shows one room of "
             "its part, and every room has the same numbers.");
}

const GameNarration quest_narration = {
    .narrate = narrate,
    .describe_walk = describe_walk,
    .caveat = caveat,
};
