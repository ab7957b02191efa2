/* What our own story promises, beyond having a win and no way to strand the player. */
#include "core/records/stored-wins.h"
#include "games/quest/deeds.h"
#include "games/quest/rules.h"
#include "games/quest/verbs.h"
#include "quests.h"

#define STORY "quest/story.quest"

static gboolean is_still(const Play *start)
{
    g_autoptr(Play) play = play_copy(start);
    g_autoptr(Scene) before = play_game(play)->view->show_state(play_state(play));

    for (int i = 0; i < 2 * QUEST_TICKS_PER_SECOND; i++)
        play_step(play, INPUT_STAY);

    g_autoptr(Scene) after = play_game(play)->view->show_state(play_state(play));

    return memcmp(before->backdrop, after->backdrop, QUEST_PIXELS * sizeof(SpriteId)) == 0;
}

static void test_something_moves_in_every_room(void)
{
    g_autoptr(LevelSet) set = load_built_in(STORY);

    for (guint i = 0; i < level_set_count(set); i++) {
        g_autoptr(Play) play = play_new(&(Setup){set, i, 1});

        if (is_still(play))
            g_test_fail_printf("%s", level_name(level_set_get(set, i)));
    }
}

static void assert_all_is_answered(const QuestState *state)
{
    QuestOptions verbs, targets;

    quest_list_verbs(state, &verbs);
    quest_list_targets(state, &targets);
    for (int i = QUEST_VERB_LOOK; i < verbs.count; i++) {
        for (int j = 0; j < targets.count; j++) {
            Deed deed = {verbs.ids[i], targets.ids[j]};
            QuestState trial = *state;

            quest_do(&trial, deed);
            if (trial.words && trial.are_words_stock && !strstr(trial.words, "reach"))
                g_test_fail_printf("%s", quest_verbs.describe((const State *)state, deed));
        }
    }
}

/* At each choice that the stored win makes, every other has an answer of the story's own. */
static void test_no_answer_is_a_stock_one(void)
{
    g_autoptr(LevelSet) set = load_built_in(STORY);
    g_autoptr(Play) win = stored_win_for(set, 0);
    guint uses = 0;

    for (guint i = 0; i < play_length(win); i++) {
        play_seek(win, i);
        if (!quest_state(win)->is_choosing || play_inputs(win)[i] != INPUT_BUTTON)
            continue;
        assert_all_is_answered(quest_state(win));
        uses += quest_state(win)->choice.verb >= QUEST_VERB_USE;
    }
    g_assert_cmpuint(uses, >=, 6);
}

static void test_no_hint_is_in_a_speech(void)
{
    g_autoptr(LevelSet) set = load_built_in(STORY);

    for (guint i = 0; i < level_set_count(set); i++) {
        const Level *room = level_set_get(set, i);

        for (guint j = 0; j < room->properties->len; j++) {
            const Property *property = level_property(room, j);

            if (quest_kind(property) == QUEST_SAY)
                g_assert_null(
                    strstr(property->values[QUEST_ACTION_OBJECT], room->fields[FIELD_HINT]));
        }
    }
}

static void test_every_errand_ends(void)
{
    g_autoptr(LevelSet) set = load_built_in(STORY);

    for (guint i = 0; i < level_set_count(set); i++) {
        g_autoptr(Play) play = play_new(&(Setup){set, i, 1});
        QuestState start = *quest_state(play);
        QuestOptions targets;

        while (quest_is_busy(&start))
            quest_step(&start, INPUT_BUTTON);
        quest_list_targets(&start, &targets);
        for (int j = 0; j < targets.count; j++) {
            QuestState state = start;
            Deed deed = {QUEST_VERB_TOUCH, targets.ids[j]};
            Input input;

            while ((input = quest_verbs.approach((const State *)&state, deed)) != INPUT_STAY) {
                quest_step(&state, input);
                g_assert_cmpuint(state.tick - start.tick, <, QUEST_WIDTH + QUEST_WIDTH);
            }
            if (quest_is_touchable(&state, deed.target))
                g_assert_true(quest_is_in_reach(&state, deed.target, state.feet));
        }
    }
}

int main(int argc, char **argv)
{
    init_tests(&argc, &argv);
    g_test_add_func("/something-moves-in-every-room", test_something_moves_in_every_room);
    g_test_add_func("/no-answer-is-a-stock-one", test_no_answer_is_a_stock_one);
    g_test_add_func("/every-errand-ends", test_every_errand_ends);
    g_test_add_func("/no-hint-is-in-a-speech", test_no_hint_is_in_a_speech);
    return g_test_run();
}
