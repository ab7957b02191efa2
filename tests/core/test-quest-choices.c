/* Looking, touching, using and replying, by the directions and by pointing. */
#include "core/solve/walkthrough.h"
#include "games/quest/deeds.h"
#include "games/quest/narration.h"
#include "games/quest/verbs.h"
#include "quests.h"

#define YARD                                                                                       \
    QUEST_2 "room A\nstart 10,44\n"                                                                \
            "prop cat at 14,44 shown as cat\n"                                                     \
            "prop door at 60,30 shown as door\n"                                                   \
            "prop moon at 40,8 shown as gem\n"                                                     \
            "prop lawn at 40,49 shown as 80x15\n"                                                  \
            "prop weed at 30,44 shown as flower\n"                                                 \
            "@collision # 0,0 79,29\n"                                                             \
            "item key as key looks Brass refuses \"No keyhole\"\n"                                 \
            "on enter give key\non enter give fish\n"                                              \
            "on touch cat say Purr\non look cat say Ginger\non use fish on cat say Gulp\n"         \
            "on use key on door say Click\non use * on door say Thud\n"                            \
            "on look moon say Round\non touch moon say Got\non look lawn say Green\n"

static void assert_says(Play *play, const char *words)
{
    g_assert_cmpstr(quest_state(play)->words, ==, words);
    play_step(play, INPUT_BUTTON);
}

static void assert_deed(Play *play, const char *verb, const char *target, const char *words)
{
    quest_play_deed(play, verb, target);
    assert_says(play, words);
}

static void assert_choice(const Play *play, const char *sentence)
{
    Deed deed;

    g_assert_true(quest_verbs.get_choice(play_state(play), &deed));

    g_autofree char *text = quest_verbs.describe(play_state(play), deed);

    g_assert_cmpstr(text, ==, sentence);
}

static void test_what_answers(void)
{
    g_autoptr(Play) play = quest_play(YARD, "");
    g_autoptr(Play) wider =
        quest_play(YARD "on look * say Yard\non use fish on * say Flap\non use * on * say Hm", "");

    assert_deed(play, "look", "moon", "Round");
    g_assert_cmpint(quest_state(play)->feet.x, ==, 10);
    assert_deed(play, "touch", "moon", "That is out of reach from here.");
    assert_deed(play, "touch", "lawn", "Green");
    assert_deed(play, "look", "door", "There is nothing special to see.");
    assert_deed(play, "look", "key", "Brass");
    assert_deed(play, "key", "door", "Click");
    assert_deed(play, "fish", "door", "Thud");
    assert_deed(play, "key", "cat", "No keyhole");
    assert_deed(play, "fish", "moon", "That doesn't seem to help.");
    assert_deed(play, "fish", "cat", "Gulp");
    assert_deed(wider, "look", "door", "Yard");
    assert_deed(wider, "fish", "moon", "Flap");
    assert_deed(wider, "key", "moon", "Hm");
}

static void test_choosing_with_the_directions(void)
{
    g_autoptr(Play) play = quest_play(YARD, "0");
    guint clock = quest_state(play)->clock;

    assert_choice(play, "Go up to cat");
    quest_play_on(play, "6666");
    assert_choice(play, "Look at cat");
    quest_play_on(play, "56 2");
    assert_choice(play, "Use key on lawn");
    quest_play_on(play, "5252");
    assert_choice(play, "Use key on door");
    g_assert_cmpuint(quest_state(play)->clock, ==, clock);
    quest_play_on(play, "0");
    assert_says(play, "That is out of reach from here.");
    quest_play_on(play, "5*8 0 4");
    assert_choice(play, NULL);
    quest_play_on(play, "0");
    g_assert_false(quest_is_busy(quest_state(play)));
}

static void test_no_choice_is_made_by_accident(void)
{
    g_autoptr(Play) hurried = quest_play(YARD, "00 0 550 5550 55550 0");
    g_autoptr(Play) walking = quest_play(YARD, "66 0 666");
    g_autoptr(Play) old = quest_play("room A\nprop cat at 40,44 shown as cat", "0");
    g_autoptr(GArray) verbs = quest_verbs.list(play_state(old));

    g_assert_false(quest_is_busy(quest_state(hurried)));
    assert_choice(walking, "Go up to cat");
    g_assert_false(quest_is_busy(quest_state(old)));
    g_assert_cmpuint(verbs->len, ==, 0);
}

static void assert_click(const Play *play, int verb, Point square, const char *sentence)
{
    Deed deed = quest_verbs.point(play_state(play), verb, square);
    g_autofree char *text = quest_verbs.describe(play_state(play), deed);

    g_assert_cmpstr(text, ==, sentence);
}

static void test_what_a_click_means(void)
{
    g_autoptr(Play) play = quest_play(YARD, "");

    assert_click(play, QUEST_VERB_TOUCH, (Point){13, 42}, "Go up to cat");
    assert_click(play, QUEST_VERB_TOUCH, (Point){60, 25}, "Look at door");
    assert_click(play, QUEST_VERB_TOUCH, (Point){30, 43}, NULL);
    assert_click(play, QUEST_VERB_TOUCH, (Point){3, 3}, NULL);
    assert_click(play, QUEST_VERB_LOOK, (Point){30, 43}, "Look at lawn");
    assert_click(play, QUEST_VERB_LOOK, (Point){3, 3}, "Look round");
    assert_click(play, QUEST_VERB_WALK, (Point){13, 42}, NULL);
    assert_click(play, QUEST_VERB_USE, (Point){60, 25}, "Use key on door");
}

static void test_items_have_pictures(void)
{
    g_autoptr(Play) play = quest_play(YARD "on enter give weed\non enter give gem", "");
    g_autoptr(GArray) verbs = quest_verbs.list(play_state(play));
    static const int widths[] = {9, 9, 5, 7}; /* its own, a parcel, its prop's, a built-in one */

    g_assert_cmpuint(verbs->len, ==, QUEST_VERB_USE + G_N_ELEMENTS(widths));
    for (gsize i = 0; i < G_N_ELEMENTS(widths); i++) {
        const Verb *verb = &g_array_index(verbs, Verb, QUEST_VERB_USE + i);
        g_autoptr(Scene) picture = quest_verbs.show(play_state(play), verb->id);

        g_assert_true(verb->is_carried && picture->sprites->len > 0);
        g_assert_cmpint(picture->width, ==, widths[i]);
    }
}

#define RIDDLE                                                                                     \
    QUEST_2 "room A\non enter ask Which? reply Red or \"\" or Blue\non enter say First\n"          \
            "on reply red say Wrong\non reply Blue say Right\n"

static void test_replies(void)
{
    g_autoptr(Play) play = quest_play(RIDDLE, "");
    g_autoptr(Play) pointed = quest_play(RIDDLE, "0");

    assert_says(play, "First");
    quest_play_on(play, "0 222");

    g_autoptr(Scene) scene = play_game(play)->view->show_state(play_state(play));

    g_assert_cmpstr(scene->message, ==, "Which?");
    g_assert_cmpstrv(scene->replies, ((const char *const[]){"Red", "Blue", NULL}));
    g_assert_cmpint(scene->chosen_reply, ==, 1);
    quest_play_on(play, "52 5*8 0");
    assert_says(play, "Wrong");
    g_assert_false(quest_is_busy(quest_state(play)));
    quest_play_reply(pointed, 1);
    assert_says(pointed, "Right");
}

static void test_a_question_is_left_with_its_room(void)
{
    g_autoptr(Play) play = quest_play(RIDDLE "on enter go B at 9,9\nroom B", "0");

    g_assert_false(quest_is_busy(quest_state(play)));
}

static void test_a_win_is_told_by_its_choices(void)
{
    g_autofree char *text = read_source_file("tests/data/quest-2");
    g_autoptr(LevelSet) set = parse_text(text, NULL);
    g_autoptr(Play) play = play_new(&(Setup){set, 0, 1});
    g_autoptr(GArray) told = narration_new();

    quest_play_deed(play, "touch", "the guard");
    quest_play_reply(play, 0);
    quest_play_deed(play, "a ticket", "the cart");
    quest_play_on(play, "5*40");
    g_assert_cmpint(play_outcome(play), ==, OUTCOME_WON);
    quest_narration.narrate(play, told);
    g_assert_cmpuint(told->len, ==, 2);
    g_assert_cmpstr(
        g_array_index(told, Instruction, 0).sentence, ==,
        "Go up to the guard, at (30,\u00a044). You read: “Where to?” Reply “Anywhere.” You "
        "get: a ticket.");
    g_assert_cmpstr(g_array_index(told, Instruction, 1).sentence, ==,
                    "Use a ticket on the cart, at (60,\u00a044). That ends the story.");
}

static void assert_told(const char *sketch, const char *moves, const char *sentence)
{
    g_autoptr(Play) play = quest_play(sketch, moves);
    g_autoptr(GArray) told = narration_new();

    g_assert_cmpint(play_outcome(play), ==, OUTCOME_WON);
    quest_narration.narrate(play, told);
    g_assert_cmpuint(told->len, ==, 1);
    g_assert_cmpstr(g_array_index(told, Instruction, 0).sentence, ==, sentence);
}

static void test_no_walk_is_told_that_would_do_nothing(void)
{
    assert_told(QUEST_2 "room A\nprop cat at 60,44 shown as cat blocking foot\non touch cat end",
                "6*20", "Go up to cat, at (60,\u00a044). That ends the story.");
    assert_told(QUEST_2 "room A\non enter ask Well? reply Yes or No\non reply Yes end", "0",
                "You read: “Well?” Reply “Yes” That ends the story.");
}

#define MEETING                                                                                    \
    QUEST_2 "room A\nstart 10,47\nprop farmer at 40,40 shown as farmer\n"                          \
            "on touch farmer say Hello\n"

static Point where_he_talks(const char *sketch)
{
    g_autoptr(Play) play = quest_play(sketch, "");

    assert_deed(play, "touch", "farmer", "Hello");
    return quest_state(play)->feet;
}

static void test_where_he_stands(void)
{
    Point beside = where_he_talks(MEETING);
    Point clear_of_a_post = where_he_talks(MEETING "@depth n 28,20 36,49\n");
    Point marked = where_he_talks(MEETING "prop farmer at 70,45 shown as 1x1\n");

    g_assert_cmpint(beside.y, ==, 40);
    g_assert_cmpint(beside.x, <, 34);
    g_assert_cmpint(clear_of_a_post.x, >, 46);
    g_assert_true(point_equal(marked, (Point){70, 45}));
}

static void assert_click_says(const Play *play, Point square, const char *sentence)
{
    const State *state = play_state(play);
    g_autofree char *text =
        quest_verbs.describe(state, quest_verbs.point(state, QUEST_VERB_TOUCH, square));

    g_assert_cmpstr(text, ==, sentence);
}

static void test_ways_out_are_named(void)
{
    g_autoptr(Play) play = quest_play(
        QUEST_2 "room A\nexit left to B\non 2 go C at 40,44\non 3 go B at 40,44 if key\n"
                "@collision # 0,0 79,29\n@collision 2 38,30 42,32\n@collision 3 58,30 62,32\n"
                "room B\nroom C\n",
        "");

    assert_click_says(play, (Point){1, 40}, "Walk to B");
    assert_click_says(play, (Point){40, 20}, "Walk to C");
    assert_click_says(play, (Point){60, 31}, NULL);
    assert_click_says(play, (Point){78, 40}, NULL);
}

static void test_a_speech_spares_the_speaker_not_her_thread(void)
{
    GString *sketch = g_string_new(QUEST_2 "room A\nstart 10,44\non look spider say Hello\n"
                                           "prop spider at 40,24 shown as drawn\n");

    for (int y = 0; y < 25; y++)
        g_string_append(sketch, y < 18 ? "| ....0....\n" : "| 000000000\n");

    g_autofree char *text = g_string_free(sketch, FALSE);
    g_autoptr(Play) play = quest_play(text, "");

    quest_play_deed(play, "look", "spider");

    g_autoptr(Scene) scene = play_game(play)->view->show_state(play_state(play));

    g_assert_cmpstr(scene->message, ==, "Hello");
    g_assert_false(scene->is_message_low);
}

int main(int argc, char **argv)
{
    init_tests(&argc, &argv);
    g_test_add_func("/what-answers", test_what_answers);
    g_test_add_func("/choosing-with-the-directions", test_choosing_with_the_directions);
    g_test_add_func("/no-choice-by-accident", test_no_choice_is_made_by_accident);
    g_test_add_func("/what-a-click-means", test_what_a_click_means);
    g_test_add_func("/where-he-stands", test_where_he_stands);
    g_test_add_func("/ways-out-are-named", test_ways_out_are_named);
    g_test_add_func("/a-speech-spares-the-speaker",
                    test_a_speech_spares_the_speaker_not_her_thread);
    g_test_add_func("/items-have-pictures", test_items_have_pictures);
    g_test_add_func("/replies", test_replies);
    g_test_add_func("/a-question-is-left-with-its-room", test_a_question_is_left_with_its_room);
    g_test_add_func("/a-win-is-told-by-its-choices", test_a_win_is_told_by_its_choices);
    g_test_add_func("/no-idle-walk-is-told", test_no_walk_is_told_that_would_do_nothing);
    return g_test_run();
}
