/* No search here is limited by time: each ends with a verdict. */
#include "core/solve/search.h"
#include "games/bombz/rules.h"
#include "games/bombz/solve/solving.h"
#include "games/bombz/solve/tactics.h"
#include "support.h"

static const SearchLimits no_time_limit = {.seconds = 1e6, .threads = 1, .memory = 64 << 20};

/* The bomb must be pushed to the fence before the match is taken. */
static const char breach[] = "XXXXXXX/B  O SX/XXXXXDX/XXXXXXX";

/* Six steps to the edge and four ticks more: a little over a second. */
static const char corridor[] = "XXXXXXXX/      SX/XXXXXXXX";

static Play *play_rows(const char *rows, int seconds, BombzDifficulty difficulty)
{
    g_autofree char *notes = g_strdup_printf("%d\nPASSWORD\nTest\n", seconds);
    g_autofree char *text = bombz_level_text(rows, notes);
    g_autoptr(LevelSet) set = parse_text(text, NULL);

    return play_new(&(Setup){.set = set, .options[BOMBZ_OPTION_DIFFICULTY] = difficulty});
}

static const BombzState *state_of(const Play *play)
{
    return (const BombzState *)play_state(play);
}

/* Plays the solver's solution, which must win in time. Returns all its events. */
static Events solve(Play *play)
{
    g_autoptr(Search) search = search_new(play, no_time_limit);
    Events events = 0;

    g_assert_cmpint(search_run(search, NULL), ==, VERDICT_WON);
    for (const char *input = search_inputs(search); *input; input++)
        events |= play_step(play, *input);
    g_assert_cmpint(play_outcome(play), ==, OUTCOME_WON);
    g_assert_false(bombz_has_won_late(state_of(play)));
    return events;
}

static void assert_impossible(const Play *play)
{
    g_autoptr(Search) search = search_new(play, no_time_limit);

    g_assert_cmpint(search_run(search, NULL), ==, VERDICT_IMPOSSIBLE);
    g_assert_null(search_inputs(search));
}

static void test_wins(void)
{
    static const struct {
        const char *rows;
        Events needed;
    } cases[] = {
        {breach, BOMBZ_EVENT_PUSH | BOMBZ_EVENT_LIGHT},
        {"SD        XO", BOMBZ_EVENT_MATCH | BOMBZ_EVENT_LIGHT},
        {"O//    O     O/S//D", BOMBZ_EVENT_PUSH}, /* one match, so one chain */
        {"XXXXXXXX/B...O SX/X.XXXX X/X      X/XXXXXXDX/XXXXXXXX", BOMBZ_EVENT_DIG},
        {"XXXXXXXX/OOOO0XXX/XS   DDX/XXXXXXXX", BOMBZ_EVENT_MATCH}, /* cover is past the matches */
    };

    for (gsize i = 0; i < G_N_ELEMENTS(cases); i++) {
        g_autoptr(Play) play = play_rows(cases[i].rows, 20, i % (BOMBZ_DIFFICULT + 1));

        g_test_message("%s", cases[i].rows);
        g_assert_cmphex(solve(play) & cases[i].needed, ==, cases[i].needed);
    }
}

static void test_from_mid_push(void)
{
    g_autoptr(Play) play = play_rows(breach, 20, BOMBZ_MEDIUM);

    play_run(play, "4444444444");
    g_assert_true(state_of(play)->is_pushing);
    solve(play);
}

static void test_the_time_limit(void)
{
    g_autoptr(Play) tight = play_rows(breach, 4, BOMBZ_MEDIUM);
    g_autoptr(Play) easy = play_rows(corridor, 1, BOMBZ_EASY);
    g_autoptr(Play) medium = play_rows(corridor, 1, BOMBZ_MEDIUM);
    g_autoptr(Play) difficult = play_rows(corridor, 1, BOMBZ_DIFFICULT);

    solve(tight);
    solve(easy);
    g_assert_cmpuint(state_of(easy)->tick, >, state_of(easy)->deadline);
    assert_impossible(medium);
    assert_impossible(difficult);

    while (play_outcome(medium) == OUTCOME_PLAYING)
        play_step(medium, '4');
    g_assert_true(bombz_has_won_late(state_of(medium)));
    assert_impossible(medium);
}

static void test_impossible(void)
{
    static const char *const levels[] = {
        "S//  O  O",               /* no match */
        "O    S D           O",    /* two corners, and one match */
        "SD   O/XXX/XOX/XXX",      /* a bomb in a safe */
        "XXXXXXX/B XSDOX/XXXXXXX", /* no way out */
        "XXXX/BS0X/XXXX",          /* nowhere to hide */
    };

    for (gsize i = 0; i < G_N_ELEMENTS(levels); i++) {
        g_autoptr(Play) play = play_rows(levels[i], 20, BOMBZ_MEDIUM);

        g_test_message("%s", levels[i]);
        assert_impossible(play);
    }
}

/* A small room, whose only ways out are along its top. */
static Play *play_random_room(Trial *trial)
{
    static const char things[] = "        ..DDBBXOOO0";
    char rows[] = "XBXBXBX/X?????X/X?????X/X??S??X/X?????X/X?????X/XXXXXXX";

    for (char *square = rows; (square = strchr(square, '?'));)
        *square = things[trial_random(trial, sizeof things - 1)];
    return play_rows(rows, 20, trial_random(trial, BOMBZ_DIFFICULT + 1));
}

static void test_no_winning_play_is_ever_unwinnable(void)
{
    g_autoptr(Trial) trial = trial_new(&bombz_rules, 1990);
    guint wins = 0;

    for (int room = 0; room < 2000; room++) {
        g_autoptr(Play) play = play_random_room(trial);

        trial_begin(trial, play_state(play));
        for (guint move = 1; move < 30 && trial_can_continue(trial); move++)
            bombz_solving.play_move(NULL, trial, move);
        if (trial->outcome != OUTCOME_WON)
            continue;
        wins++;
        for (guint tick = 0; tick < trial->length; tick++) {
            g_assert_false(bombz_solving.is_unwinnable(NULL, play_state(play)));
            play_step(play, trial->inputs[tick]);
        }
    }
    g_test_message("%u wins", wins);
    g_assert_cmpuint(wins, >=, 50);
}

/* The bomb and the fence are each a rallying point in some rounds, and some rounds have none. */
static void test_tactics(void)
{
    g_autoptr(Play) play = play_rows(breach, 100, BOMBZ_MEDIUM);
    g_autoptr(Trial) trial = trial_new(play_game(play)->rules, 1);
    guint at_fence = 0, at_bomb = 0, plain = 0;
    BombzBitboards bitboards;

    bombz_bitboards_init(&bitboards, state_of(play));
    for (int round = 0; round < 50; round++) {
        BombzTactics tactics;
        const guint8 *row = &tactics.bomb_costs[bombz_square(0, 1)];

        bombz_draw_tactics(&tactics, &bitboards, trial);
        at_fence += row[0] == 0 && row[1] > 0 && row[3] == 3 * row[1];
        at_bomb += row[3] == 0 && row[2] > 0 && row[0] == 3 * row[2];
        plain += row[0] == 0 && row[3] == 0 && tactics.cluster_halvings == 0;
    }
    g_assert_true(at_fence > 0 && at_bomb > 0 && plain > 0);
    g_assert_cmpuint(at_fence + at_bomb + plain, ==, 50);
}

int main(int argc, char **argv)
{
    init_tests(&argc, &argv);
    g_test_add_func("/wins", test_wins);
    g_test_add_func("/from-mid-push", test_from_mid_push);
    g_test_add_func("/the-time-limit", test_the_time_limit);
    g_test_add_func("/tactics", test_tactics);
    g_test_add_func("/impossible", test_impossible);
    g_test_add_func("/no-winning-play-is-ever-unwinnable", test_no_winning_play_is_ever_unwinnable);
    return g_test_run();
}
