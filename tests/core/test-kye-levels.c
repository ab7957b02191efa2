/* What Kye's own levels promise, beyond being winnable. */
#include "core/records/stored-wins.h"
#include "games/kye/kye.h"
#include "games/kye/player.h"
#include "support.h"

enum {
    SEEDS = 3,
    FEW_DIAMONDS = 8,
    PATIENCE = 3000, /* ticks; long enough for every timer and avalanche to have run its course */
};

static const char *const easy_sets[] = {"kye/first-steps.kye", "kye/playground.kye", NULL};

static gboolean can_walk(const KyeState *state, KyeSquare from, Point way)
{
    KyeThing thing = state->board[from + kye_square(way.x, way.y)];

    if (kye_is_squeezed(state, from, way))
        return FALSE;
    if (kye_is(thing, KYE_KIND_DOOR))
        return kye_steps[kye_heading_of(thing)] == kye_square(way.x, way.y);
    return thing == KYE_EMPTY || thing == KYE_SOFT_BLOCK || thing == KYE_DIAMOND;
}

/* It eats soft blocks and takes doors, pushes nothing, and waits while no diamond is in reach. */
static Input toward_nearest_diamond(const KyeState *state)
{
    Input first[KYE_SQUARES] = {0};
    KyeSquare queue[KYE_SQUARES + 1] = {state->kye};

    for (int next = 0, length = 1; next < length; next++) {
        for (const char *input = "24681379"; *input; input++) {
            Point way = input_direction(*input);
            KyeSquare to = queue[next] + kye_square(way.x, way.y);

            if (first[to] || !can_walk(state, queue[next], way))
                continue;
            first[to] = *(next == 0 ? input : &first[queue[next]]);
            if (state->board[to] == KYE_DIAMOND)
                return first[to];
            queue[length++] = to;
        }
    }
    return INPUT_STAY;
}

static gboolean is_won_by_walking(const LevelSet *set, guint index, guint seed)
{
    g_autoptr(Play) play = play_new(&(Setup){set, index, seed});

    while (play_outcome(play) == OUTCOME_PLAYING && play_length(play) < PATIENCE)
        play_step(play, toward_nearest_diamond((const KyeState *)play_state(play)));
    return play_outcome(play) == OUTCOME_WON;
}

static void test_the_walker_can_win(void)
{
    g_autoptr(LevelSet) open = kye_set("K e*/   5/*  5");
    g_autoptr(LevelSet) shut = kye_set("Kb  *5/555555");

    g_assert_true(is_won_by_walking(open, 0, 1));
    g_assert_false(is_won_by_walking(shut, 0, 1));
}

static void test_walking_never_wins(void)
{
    for (const BuiltInSet *built_in = kye_game.built_in_sets; built_in->file; built_in++) {
        g_autoptr(LevelSet) set = load_built_in(built_in->file);

        for (guint i = 0; i < level_set_count(set) * SEEDS; i++) {
            if (!g_strv_contains(easy_sets, built_in->file) &&
                is_won_by_walking(set, i / SEEDS, i % SEEDS + 1))
                g_test_fail_printf("%s, level %u", built_in->file, i / SEEDS + 1);
        }
    }
}

static gboolean has_beasts(const Play *play)
{
    g_autoptr(Play) start = play_new(play_setup(play));
    const KyeState *state = (const KyeState *)play_state(start);

    for (KyeSquare square = 0; square < KYE_SQUARES; square++) {
        if (kye_is(state->board[square], KYE_KIND_BEAST))
            return TRUE;
    }
    return FALSE;
}

static guint count_seeds(const GPtrArray *wins, guint level)
{
    g_autoptr(GHashTable) seeds = g_hash_table_new(NULL, NULL);

    for (guint i = 0; i < wins->len; i++) {
        if (play_setup(wins->pdata[i])->level == level)
            g_hash_table_add(seeds, GUINT_TO_POINTER(play_setup(wins->pdata[i])->seed));
    }
    return g_hash_table_size(seeds);
}

static void test_beasts_are_beaten_on_three_seeds(void)
{
    for (const BuiltInSet *built_in = kye_game.built_in_sets; built_in->file; built_in++) {
        g_autoptr(LevelSet) set = load_built_in(built_in->file);
        g_autoptr(GPtrArray) wins = stored_wins_of(built_in, set);

        for (guint i = 0; i < wins->len; i++) {
            guint level = play_setup(wins->pdata[i])->level;

            if (has_beasts(wins->pdata[i]) && count_seeds(wins, level) < SEEDS)
                g_test_fail_printf("%s, level %u", built_in->file, level + 1);
        }
    }
}

static void test_the_experts_set(void)
{
    g_autoptr(GFile) file = built_in_file("kye/wits-end.kye");
    g_autoptr(LevelSet) set = load_built_in("kye/wits-end.kye");
    g_autoptr(GPtrArray) wins = stored_wins_of(built_in_set_for(file), set);
    guint with_beasts = 0;

    for (guint i = 0; i < level_set_count(set); i++) {
        g_autoptr(Play) win = stored_win_for(set, i);

        with_beasts += has_beasts(win);
        play_seek(win, 0);
        g_assert_cmpint(((const KyeState *)play_state(win))->diamonds, <=, FEW_DIAMONDS);
    }
    g_assert_cmpuint(with_beasts, >=, level_set_count(set) - with_beasts);
    for (guint i = 0; i < wins->len; i++)
        g_assert_cmpint(((const KyeState *)play_state(wins->pdata[i]))->lives, ==, KYE_LIVES);
}

int main(int argc, char **argv)
{
    init_tests(&argc, &argv);
    g_test_add_func("/the-walker-can-win", test_the_walker_can_win);
    g_test_add_func("/walking-never-wins", test_walking_never_wins);
    g_test_add_func("/beasts-are-beaten-on-three-seeds", test_beasts_are_beaten_on_three_seeds);
    g_test_add_func("/the-experts-set", test_the_experts_set);
    return g_test_run();
}
