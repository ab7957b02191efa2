/* Going back and forth in a play, replay files, and the replays of them. */
#include "core/files/files.h"
#include "core/files/inputs.h"
#include "core/model/route.h"
#include "core/records/replay-store.h"
#include "support.h"

#define AN_HOUR 36000

static Play *play_of(const LevelSet *set, const char *inputs)
{
    Play *play = play_new(&(Setup){.set = set, .seed = 7});

    play_run(play, inputs);
    return play;
}

static void test_seeking_gives_the_same_states(void)
{
    g_autoptr(LevelSet) set = kye_set("K b B/ R   /55555/T E R/ F H /55555/*");
    g_autoptr(Play) play = play_of(set, "");
    g_autoptr(GRand) chance = g_rand_new_with_seed(1);

    for (int round = 0; round < 12; round++) {
        play_seek(play, g_rand_int_range(chance, 0, (int)play_length(play) + 1));
        for (int i = 0; i < 2500; i++)
            play_step(play, "45558"[g_rand_int_range(chance, 0, 5)]);
        g_assert_cmpuint(play_position(play), ==, play_length(play));

        guint position = g_rand_int_range(chance, 0, (int)play_length(play));
        g_autofree char *so_far = g_strndup(play_inputs(play), position);
        g_autoptr(Play) fresh = play_of(set, so_far);
        gsize size = set->game->rules->state_size;

        play_seek(play, position);
        g_assert_cmpmem(play_state(play), size, play_state(fresh), size);
    }
}

static void test_an_hour_is_small_and_can_be_gone_through(void)
{
    g_autoptr(LevelSet) set = kye_set("K   R/*");
    g_autofree char *inputs = g_strnfill(AN_HOUR, INPUT_STAY);
    g_autoptr(Play) play = play_of(set, inputs);

    g_assert_cmpuint(play_size(play), <, 10000000);
    play_seek(play, 12345);

    g_autofree char *board = print_play(play);

    g_assert_nonnull(strstr(board, "tick=12345 "));
}

static void test_going_back_past_a_loss(void)
{
    g_autoptr(LevelSet) set = kye_set("KH555/*5555/55555/55555/55555");
    g_autoptr(Play) play = play_of(set, "56666");

    g_assert_cmpint(play_outcome(play), ==, OUTCOME_LOST);
    g_assert_false(play_has_move_ahead(play));
    play_seek(play, play_find_last_move(play));
    g_assert_true(play_has_moved(play) && play_has_move_ahead(play));
    g_assert_cmpuint(play_find_next_move(play), ==, 5);
    g_assert_cmpint(play_run(play, "2"), ==, OUTCOME_WON);
    g_assert_cmpstr(play_inputs(play), ==, "56662");
    play_seek(play, 1);
    g_assert_false(play_has_moved(play));
}

static void test_inputs_as_text(void)
{
    g_autofree char *text = inputs_to_text("665555555588888812");
    g_autofree char *inputs = inputs_from_text(text, NULL);
    const char *bad[] = {"6x", "5*",   "5*0",          "66*2",
                         "*",  "5*-1", "5*2000000000", "5*5000000 5*999999"};

    g_assert_cmpstr(text, ==, "66 5*8 8*6 12");
    g_assert_cmpstr(inputs, ==, "665555555588888812");
    for (gsize i = 0; i < G_N_ELEMENTS(bad); i++)
        g_assert_null(inputs_from_text(bad[i], NULL));
}

/* Gives the error, or NULL if the sample, changed in this way, wins on that board. */
static char *refusal(const char *from, const char *to, const char *rows)
{
    g_autofree char *sample = read_source_file("tests/data/replay-1");
    g_autofree char *text = *from ? replace(sample, from, to) : g_strdup(sample);
    g_autoptr(GFile) file = scratch_file("a.replay", text);
    g_autoptr(LevelSet) set = kye_set(rows);
    g_autoptr(GError) error = NULL;
    g_autoptr(Replay) replay = replay_load(file, &error);
    g_autoptr(Play) play = replay ? replay_play(replay, set, 0, &error) : NULL;

    if (!play)
        return g_strdup(error->message);
    g_assert_cmpint(play_outcome(play), ==, OUTCOME_WON);
    g_assert_cmpuint(play_setup(play)->seed, ==, 7);
    g_assert_true(play_is_helped(play));
    return NULL;
}

static void test_version_1_and_its_refusals(void)
{
    const char *cases[][4] = {
        {"", "", "K  *", "has changed since"},
        {"name=", "name=Another ", "K  *", "not among these levels"},
        {"replay 1", "replay 2", "K *", "newer version"},
        {"rules=1", "rules=2", "K *", "version 2 of the rules"},
        {"game=kye", "game=chess", "K *", "not a replay of Kye"},
        {"seed=7", "seed=x", "K *", "“seed” line"},
        {"options=", "options=a=b;", "K *", "no option “a”"},
        {" 66", " 6", "K *", "gives “playing”"},
    };

    g_assert_null(refusal("", "", "K *"));
    for (gsize i = 0; i < G_N_ELEMENTS(cases); i++) {
        g_autofree char *message = refusal(cases[i][0], cases[i][1], cases[i][2]);

        g_test_message("%s", message);
        g_assert_nonnull(strstr(message, cases[i][3]));
    }
}

static void keep(ReplayStore *replays, ReplayKind kind, const LevelSet *set, const char *inputs)
{
    g_autoptr(Play) play = play_of(set, inputs);

    replay_store_put(replays, kind, play);
    g_assert_true(replay_store_flush(replays, kind, NULL));
}

static void test_store_keeps_the_quickest_win_and_the_last_play(void)
{
    g_autoptr(ReplayStore) replays = replay_store_new(scratch_folder());
    g_autoptr(LevelSet) set = kye_set("K *");
    g_autoptr(LevelSet) changed = kye_set("K **");
    const char *plays[] = {"55566", "566", "555566"};

    for (gsize i = 0; i < G_N_ELEMENTS(plays); i++) {
        keep(replays, REPLAY_BEST, set, plays[i]);
        keep(replays, REPLAY_LAST, set, plays[i]);
    }
    keep(replays, REPLAY_HELPED, set, "66");
    g_assert_cmpuint(replay_store_ticks(replays, REPLAY_BEST, set, 0), ==, 3);
    g_assert_cmpuint(replay_store_ticks(replays, REPLAY_LAST, set, 0), ==, 6);
    g_assert_true(replay_store_knows_win(replays, set, 0));
    g_assert_false(replay_store_knows_win(replays, changed, 0));
}

static void test_store_never_writes_over_what_it_cannot_read(void)
{
    g_autoptr(ReplayStore) replays = replay_store_new(scratch_folder());
    g_autoptr(LevelSet) set = kye_set("K *");
    g_autoptr(Play) play = play_of(set, "66");
    g_autofree char *digest = level_digest(level_set_get(set, 0));
    g_autofree char *name = g_strconcat("replays/kye/best/", digest, ".replay", NULL);
    g_autofree char *aside_name = g_strconcat(name, ".damaged-1", NULL);

    keep(replays, REPLAY_BEST, set, "566");

    g_autoptr(GFile) newer = scratch_file(name, "kyebox-replay 2\n");

    replay_store_put(replays, REPLAY_BEST, play);
    g_assert_false(replay_store_flush(replays, REPLAY_BEST, NULL));

    g_autoptr(GFile) damaged = scratch_file(name, "kyebox-replay 1\n[replay]\n");
    g_autoptr(GFile) aside = scratch_file(aside_name, NULL);

    g_assert_true(replay_store_flush(replays, REPLAY_BEST, NULL));
    g_assert_true(g_file_query_exists(aside, NULL));
}

/* The file of a best win of two ticks, changed in this way. */
static GFile *spoil_best_win(const LevelSet *set, const char *from, const char *to)
{
    g_autoptr(ReplayStore) replays = replay_store_new(scratch_folder());
    g_autofree char *digest = level_set_digest(set, 0);
    g_autofree char *name = g_strconcat("replays/kye/best/", digest, ".replay", NULL);
    g_autoptr(GFile) file = scratch_file(name, NULL);

    keep(replays, REPLAY_BEST, set, "66");

    g_autofree char *good = file_contents(file);
    g_autofree char *spoilt = replace(good, from, to);

    return scratch_file(name, spoilt);
}

static void assert_slower_win_gets_in(const LevelSet *set)
{
    g_autoptr(ReplayStore) replays = replay_store_new(scratch_folder());
    g_autoptr(ReplayStore) later = replay_store_new(scratch_folder());

    g_assert_null(replay_store_best_win(replays, set, 0));
    keep(replays, REPLAY_BEST, set, "5566");
    keep(replays, REPLAY_BEST, set, "55566");

    g_autoptr(Play) best = replay_store_best_win(later, set, 0);

    g_assert_nonnull(best);
    g_assert_cmpstr(play_inputs(best), ==, "5566");
}

static void test_a_win_by_other_rules_keeps_nothing_out(void)
{
    g_autoptr(LevelSet) set = kye_set("K *");
    g_autoptr(GFile) file = spoil_best_win(set, "rules=", "rules=9");
    g_autofree char *before = file_contents(file);

    assert_slower_win_gets_in(set);

    g_autofree char *after = file_contents(file);

    g_assert_cmpstr(after, ==, before);
}

static void test_a_win_that_no_longer_plays_keeps_nothing_out(void)
{
    g_autoptr(LevelSet) set = kye_set("K *");

    g_object_unref(spoil_best_win(set, "inputs=66", "inputs=22"));
    assert_slower_win_gets_in(set);
}

static void test_changes_show_before_they_are_written(void)
{
    g_autoptr(ReplayStore) replays = replay_store_new(scratch_folder());
    g_autoptr(ReplayStore) other = replay_store_new(scratch_folder());
    g_autoptr(LevelSet) set = kye_set("K *");
    g_autoptr(Play) quick = play_of(set, "66");
    g_autoptr(Play) slow = play_of(set, "566");

    replay_store_put(replays, REPLAY_BEST, quick);
    replay_store_put(replays, REPLAY_BEST, slow);

    g_autoptr(Play) best = replay_store_best_win(replays, set, 0);

    g_assert_cmpstr(play_inputs(best), ==, "66");
    g_assert_false(replay_store_has(other, REPLAY_BEST, set, 0));
    g_assert_true(replay_store_flush(replays, REPLAY_BEST, NULL));
    g_assert_cmpuint(replay_store_ticks(other, REPLAY_BEST, set, 0), ==, 2);

    replay_store_remove(replays, REPLAY_BEST, set, 0);
    g_assert_false(replay_store_has(replays, REPLAY_BEST, set, 0));
    g_assert_true(replay_store_has(other, REPLAY_BEST, set, 0));
    g_assert_true(replay_store_flush(replays, REPLAY_BEST, NULL));
    g_assert_false(replay_store_has(other, REPLAY_BEST, set, 0));
}

static void test_an_unwritten_bookmark_is_the_newest(void)
{
    g_autoptr(ReplayStore) replays = replay_store_new(scratch_folder());
    g_autoptr(LevelSet) set = kye_set("K *");
    g_autoptr(LevelSet) more = kye_set("K  *");
    guint index = 0;

    level_set_append_all(set, more);

    g_autoptr(Play) second = play_new(&(Setup){.set = set, .level = 1});

    keep(replays, REPLAY_BOOKMARK, set, "6");
    replay_store_put(replays, REPLAY_BOOKMARK, second);
    g_assert_true(replay_store_find_bookmark(replays, set, &index));
    g_assert_cmpuint(index, ==, 1);
    replay_store_remove(replays, REPLAY_BOOKMARK, set, 1);
    g_assert_true(replay_store_find_bookmark(replays, set, &index));
    g_assert_cmpuint(index, ==, 0);
    replay_store_remove(replays, REPLAY_BOOKMARK, set, 0);
    g_assert_false(replay_store_find_bookmark(replays, set, &index));
}

static void test_arrows_stop_where_the_way_doubles_back(void)
{
    g_autoptr(LevelSet) set = kye_set("K/     *");
    g_autoptr(Play) play = play_of(set, "66555555246");
    g_autoptr(GArray) route = route_of(play);

    play_run(play, "8");
    play_seek(play, 1);

    g_autoptr(GArray) arrows = route_ahead(play);

    g_assert_cmpuint(route->len, ==, 6);
    g_assert_cmpuint(arrows->len, ==, 3);
    g_assert_cmpint(g_array_index(arrows, Mark, 0).style, ==, MARK_ARROW);
    g_assert_cmpint(g_array_index(arrows, Mark, 1).style, ==, MARK_ARROW_AFTER_WAIT);
    g_assert_cmpint(g_array_index(arrows, Mark, 2).sprite_id, ==, '4');
}

int main(int argc, char **argv)
{
    init_tests(&argc, &argv);
    g_test_add_func("/play/seeking", test_seeking_gives_the_same_states);
    g_test_add_func("/play/an-hour", test_an_hour_is_small_and_can_be_gone_through);
    g_test_add_func("/play/past-a-loss", test_going_back_past_a_loss);
    g_test_add_func("/replay/inputs", test_inputs_as_text);
    g_test_add_func("/replay/version-1", test_version_1_and_its_refusals);
    g_test_add_func("/replays/keeps", test_store_keeps_the_quickest_win_and_the_last_play);
    g_test_add_func("/replays/unreadable", test_store_never_writes_over_what_it_cannot_read);
    g_test_add_func("/replays/other-rules", test_a_win_by_other_rules_keeps_nothing_out);
    g_test_add_func("/replays/unplayable", test_a_win_that_no_longer_plays_keeps_nothing_out);
    g_test_add_func("/replays/unwritten", test_changes_show_before_they_are_written);
    g_test_add_func("/replays/unwritten-bookmark", test_an_unwritten_bookmark_is_the_newest);
    g_test_add_func("/route/arrows", test_arrows_stop_where_the_way_doubles_back);
    return g_test_run();
}
