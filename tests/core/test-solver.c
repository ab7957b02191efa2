/* No search here is limited by time: each ends with a verdict, or after so many positions. */
#include "core/solve/archive.h"
#include "core/solve/best-first.h"
#include "core/solve/exhaustive.h"
#include "core/solve/optimiser-passes.h"
#include "core/solve/search.h"
#include "games/kye/solve/bitboards.h"
#include "support.h"

#define MEGABYTE ((gsize)1024 * 1024)

static const SearchLimits no_time_limit = {.seconds = 1e6, .threads = 1, .memory = 16 * MEGABYTE};

/*
 * Either diamond shuts the player in; but there are too many states to try, and the proof about
 * doors does not hold where there is a blacky to be reborn by.
 */
static const char endless[] = "5555555/5*g f*5/555 555//   K  b  b  b//  b  b  b  b  b  H";

static Play *play_rows(const char *rows, const char *inputs)
{
    g_autoptr(LevelSet) set = kye_set(rows);
    Play *play = play_new(&(Setup){.set = set, .seed = 1});

    play_run(play, inputs);
    return play;
}

static Job job_from(const Play *play)
{
    return (Job){
        .rules = play_game(play)->rules,
        .solving = play_game(play)->solving,
        .start = (State *)play_state(play),
        .deadline = G_MAXINT64,
        .max_positions = G_MAXUINT64,
    };
}

/* Returns in how many of the ticks an event happened. */
static guint assert_wins(const Play *from, const char *inputs, Events event)
{
    g_autoptr(Play) play = play_copy(from);
    guint count = 0;

    for (; *inputs; inputs++) {
        g_assert_cmpint(play_outcome(play), ==, OUTCOME_PLAYING);
        count += (play_step(play, *inputs) & event) != 0;
    }
    g_assert_cmpint(play_outcome(play), ==, OUTCOME_WON);
    return count;
}

static char *solve(const Play *play, SearchLimits limits)
{
    g_autoptr(Search) search = search_new(play, limits);

    g_assert_cmpint(search_run(search, NULL), ==, VERDICT_WON);
    assert_wins(play, search_inputs(search), 0);
    return g_strdup(search_inputs(search));
}

static Verdict verdict_of(const char *rows, const char *inputs)
{
    g_autoptr(Play) play = play_rows(rows, inputs);
    g_autoptr(Search) search = search_new(play, no_time_limit);

    return search_run(search, NULL);
}

/* In most of these the diamond looks sealed, and one rule alone lets the player at it. */
static void test_wins(void)
{
    static const char *const levels[] = {
        "K///          *   *//    *",
        "*  b K/55 5",          /* the block must not be pushed */
        "Kb H5/55 55/55*5/555", /* a blacky swallows the block */
        "*w K/55",              /* a timer runs out */
        "*b/55//  S K",         /* a sticker draws the block out */
        "5/*b/5 5/5U5/555/K",   /* a bouncer shifts it */
        "KfH5/5555/*  5/5555",  /* the player is reborn beyond the wall */
        "K  5  T  5/   5     5/        *5/   5  E  5/5555555555",
    };

    for (gsize i = 0; i < G_N_ELEMENTS(levels); i++) {
        g_autoptr(Play) play = play_rows(levels[i], "");

        g_test_message("%s", levels[i]);
        g_free(solve(play, no_time_limit));
    }
}

static void test_threads(void)
{
    g_autoptr(Play) play = play_rows("*b/55//  S K", "");

    g_free(solve(play, (SearchLimits){.seconds = 1e6, .threads = 3}));
}

static void test_from_mid_play(void)
{
    g_autoptr(Play) play = play_rows("K * * *", "6666");
    g_autofree char *from_the_end = solve(play, no_time_limit);

    play_seek(play, 1);

    g_autofree char *from_earlier = solve(play, no_time_limit);

    play_run(play, from_earlier);

    g_autofree char *from_the_win = solve(play, no_time_limit);

    g_assert_cmpstr(from_the_end, ==, "66");
    g_assert_cmpstr(from_earlier, ==, "66666");
    g_assert_cmpstr(from_the_win, ==, "");
}

static void test_impossible(void)
{
    /* These have too many states to try, so only the sealed diamond shows it. */
    g_assert_cmpint(verdict_of("*5K/55//  T  b  b  b", ""), ==, VERDICT_IMPOSSIBLE);
    g_assert_cmpint(verdict_of("*bb/bbb//K  b  b  b", ""), ==, VERDICT_IMPOSSIBLE);

    /* These have no sealed diamond, until every state has been tried. */
    g_assert_cmpint(verdict_of("*gKf*5/555555", ""), ==, VERDICT_IMPOSSIBLE);
    g_assert_cmpint(verdict_of("K  b  *5/55555555", ""), ==, VERDICT_IMPOSSIBLE);
    g_assert_cmpint(verdict_of("*gKf*5U5F5/555555 5 5/     55555", ""), ==, VERDICT_IMPOSSIBLE);

    /* And these could be won at first. */
    g_assert_cmpint(verdict_of("*  b K/55 5", "444"), ==, VERDICT_IMPOSSIBLE);
    g_assert_cmpint(verdict_of("K H *", "66666666"), ==, VERDICT_IMPOSSIBLE);
}

typedef struct {
    Search *search;
    GCancellable *cancellable;
} Watcher;

static gpointer cancel_once_busy(gpointer data)
{
    Watcher *watcher = data;

    while (search_progress(watcher->search).positions < 2000)
        g_usleep(1000);
    g_cancellable_cancel(watcher->cancellable);
    return NULL;
}

static void test_cancel(void)
{
    g_autoptr(Play) play = play_rows(endless, "");
    g_autoptr(Search) search = search_new(play, (SearchLimits){.seconds = 1e6, .threads = 2});
    g_autoptr(GCancellable) cancellable = g_cancellable_new();
    Watcher watcher = {search, cancellable};
    GThread *thread = g_thread_new("watcher", cancel_once_busy, &watcher);

    g_assert_cmpint(search_run(search, cancellable), ==, VERDICT_NOTHING_FOUND);
    g_assert_null(search_inputs(search));
    g_thread_join(thread);
}

/* One round that would never reach its stall limit, and so has to be stopped by its store. */
static void test_memory(void)
{
    g_autoptr(Play) play = play_rows(endless, "");
    Job job = job_from(play);
    g_autoptr(Simulator) simulator = simulator_new(&job, 1);
    g_autoptr(Store) store = store_new(&job, MEGABYTE);
    RoundResult round = best_first_search(&job, simulator, store, "", 1 << 24);

    g_free(round.best_inputs);
    g_assert_null(round.inputs);
    g_assert_cmpuint(round.kept, >, 100);
    g_assert_false(store_has_room(store));
    g_assert_cmpuint(store_capacity(store), ==, MEGABYTE);

    /* Running out of room is no proof. */
    g_assert_false(exhaustive_search(simulator, store, G_MAXSIZE).is_impossible);
}

static guint heuristic_after(const Simulator *simulator, const char *rows, const char *inputs)
{
    g_autoptr(Play) play = play_rows(rows, inputs);
    Evaluation evaluation = {0};

    simulator->job->solving->evaluate(simulator->scratch, play_state(play), play_state(play),
                                      &evaluation);
    return evaluation.heuristic;
}

static void test_diamond_left_behind_comes_first(void)
{
    static const char rows[] = "**K*";
    g_autoptr(Play) failed = play_rows(rows, "44");
    Job job = job_from(failed);
    g_autoptr(Simulator) simulator = simulator_new(&job, 1);

    g_assert_cmpuint(heuristic_after(simulator, rows, "6"), >,
                     heuristic_after(simulator, rows, "44"));
    trial_begin(simulator->trial, job.start);
    job.solving->adapt(simulator->scratch, simulator->trial);
    g_assert_cmpuint(heuristic_after(simulator, rows, "6"), <,
                     heuristic_after(simulator, rows, "44"));
}

static void test_jailing_a_beast_pays(void)
{
    g_autoptr(Play) play = play_rows("K*", "");
    Job job = job_from(play);
    g_autoptr(Simulator) simulator = simulator_new(&job, 1);

    g_assert_cmpuint(heuristic_after(simulator, "Tb  K*/55", ""), <,
                     heuristic_after(simulator, "T  bK*/55", ""));
}

static void archive_path(Archive *archive, const char *rows, const char *inputs)
{
    g_autoptr(Play) play = play_rows(rows, inputs);

    archive_add(archive, inputs, play_state(play));
}

static void test_archive(void)
{
    static const char rows[] = "K****";
    g_autoptr(Play) play = play_rows(rows, "");
    Job job = job_from(play);
    g_autoptr(Simulator) simulator = simulator_new(&job, 1);
    g_autoptr(Archive) archive = archive_new(simulator);
    guint uses_of_worse = 0;

    /* The best is chosen although it is not the last, and a partition keeps its latest path. */
    archive_path(archive, rows, "666");
    archive_path(archive, rows, "6665");
    archive_path(archive, rows, "6");
    g_assert_cmpstr(archive_choose(archive), ==, "6665");
    for (int i = 0; i < 20; i++) {
        const char *inputs = archive_choose(archive);

        g_assert_cmpstr(inputs, !=, "666");
        uses_of_worse += g_str_equal(inputs, "6");
    }
    g_assert_cmpuint(uses_of_worse, >, 0);
    g_assert_cmpuint(uses_of_worse, <, 10);
}

static Mask flood_step_by_step(Mask reach, const KyeWalkable *walkable)
{
    for (guint count = 0; count < mask_count(reach);) {
        count = mask_count(reach);
        for (int heading = 0; heading < KYE_HEADINGS; heading++)
            reach =
                mask_or(reach, mask_and(mask_after(reach, heading), walkable->entries[heading]));
    }
    return reach;
}

static void test_flood(void)
{
    g_autoptr(GRand) random = g_rand_new_with_seed(1);

    for (int board = 0; board < 60; board++) {
        Mask reach = mask_of(g_rand_int_range(random, 0, KYE_SQUARES));
        KyeWalkable walkable = {0};

        for (int i = 0; i < KYE_HEADINGS * KYE_SQUARES; i++) {
            if (g_rand_int_range(random, 0, 100) < 35 + board)
                mask_toggle(&walkable.entries[i / KYE_SQUARES], i % KYE_SQUARES);
        }

        Mask expected = flood_step_by_step(reach, &walkable);

        kye_flood(&reach, &walkable);
        g_assert_cmpmem(&reach, sizeof reach, &expected, sizeof expected);
    }
}

static void test_optimise(void)
{
    static const struct {
        const char *rows, *raw, *optimised;
    } cases[] = {
        {"K   *", "6426855466866", "6666"},                              /* dithering */
        {"K////    *", "66662222", "3333"},                              /* a crooked walk */
        {"K  */b", "2288666", "666"},                                    /* a needless push */
        {"K  */H", "2866", "666"},                                       /* a needless death */
        {"K      */*/       *", "6666666444444423666666", "2966666622"}, /* a zigzag */
        {"Kb/5 5/5*5/555", "6666664444422", "622"},                      /* pushed too far */
    };

    for (gsize i = 0; i < G_N_ELEMENTS(cases); i++) {
        g_autoptr(Play) play = play_rows(cases[i].rows, "");
        Job job = job_from(play);

        g_test_message("%s", cases[i].rows);
        assert_wins(play, cases[i].raw, 0);

        g_autofree char *optimised = optimise_solution(&job, cases[i].raw).inputs;

        g_assert_cmpstr(optimised, ==, cases[i].optimised);
    }
}

static void test_optimising_stops_when_told(void)
{
    static const char raw[] = "6426855466866";
    g_autoptr(Play) play = play_rows("K   *", "");
    g_autoptr(GCancellable) cancellable = g_cancellable_new();
    Job late = job_from(play), cancelled = job_from(play);

    late.deadline = 0;
    cancelled.cancellable = cancellable;
    g_cancellable_cancel(cancellable);

    g_autofree char *when_late = optimise_solution(&late, raw).inputs;
    g_autofree char *when_cancelled = optimise_solution(&cancelled, raw).inputs;

    g_assert_cmpstr(when_late, ==, raw);
    g_assert_cmpstr(when_cancelled, ==, raw);
}

static void test_solutions_are_sensible(void)
{
    g_autoptr(Play) cluttered = play_rows("K  b  B  H   */ b   e  b/H   b    */  a  H//  *", "");
    g_autofree char *round_the_clutter = solve(cluttered, no_time_limit);
    g_autoptr(Play) timed = play_rows("*} K/55", "");
    g_autofree char *after_the_timer = solve(timed, no_time_limit);

    g_assert_cmpuint(assert_wins(cluttered, round_the_clutter, KYE_EVENT_HURT | KYE_EVENT_PUSH), ==,
                     0);
    g_assert_cmpuint(strlen(round_the_clutter), <=, 22);
    g_assert_true(g_regex_match_simple("^5*45*44$", after_the_timer, 0, 0));
}

int main(int argc, char **argv)
{
    init_tests(&argc, &argv);
    g_test_add_func("/wins", test_wins);
    g_test_add_func("/threads", test_threads);
    g_test_add_func("/from-mid-play", test_from_mid_play);
    g_test_add_func("/impossible", test_impossible);
    g_test_add_func("/cancel", test_cancel);
    g_test_add_func("/memory", test_memory);
    g_test_add_func("/diamond-left-behind-comes-first", test_diamond_left_behind_comes_first);
    g_test_add_func("/jailing-a-beast-pays", test_jailing_a_beast_pays);
    g_test_add_func("/archive", test_archive);
    g_test_add_func("/flood", test_flood);
    g_test_add_func("/optimise", test_optimise);
    g_test_add_func("/optimising-stops-when-told", test_optimising_stops_when_told);
    g_test_add_func("/solutions-are-sensible", test_solutions_are_sensible);
    return g_test_run();
}
