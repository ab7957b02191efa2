/* Proofs rest on the reach's upper bound and on normalising, so both are checked by random play. */
#include "games/kye/rules.h"
#include "games/kye/solve/proof.h"
#include "games/kye/solve/reachability.h"
#include "support.h"

enum {
    LEVELS = 4000,
    TICKS = 200,
    KINDS_IN_A_LEVEL = 5,
};

static const Area room = {10, 10, 6, 5};

/* Each is one small room, with few kinds of thing, so that no rule hides behind another. */
static void start_random_level(KyeState *state, GRand *random)
{
    static const char things[] = "2468efghibbbBudlr^v<>UDLRsSTacAFH}";
    g_autoptr(Level) level = level_new(KYE_WIDTH, KYE_HEIGHT, 1);
    Cell *cells = level->layers[0]->cells;
    double density = g_rand_double_range(random, 0.4, 0.8);
    Cell kinds[KINDS_IN_A_LEVEL] = {'5'};

    for (int i = 1; i < KINDS_IN_A_LEVEL; i++)
        kinds[i] = (guchar)things[g_rand_int_range(random, 0, sizeof things - 1)];
    for (KyeSquare square = 0; square < KYE_SQUARES; square++) {
        if (!area_contains(room, (Point){kye_x(square), kye_y(square)}))
            cells[square] = '5';
        else if (g_rand_double(random) < density)
            cells[square] = kinds[g_rand_int_range(random, 0, KINDS_IN_A_LEVEL)];
    }
    cells[kye_square(room.x + 1, room.y + 1)] = 'K';
    kye_start(state, level, g_rand_int(random));
}

static Input random_input(GRand *random)
{
    return (Input)g_rand_int_range(random, '1', '9' + 1);
}

static void test_reach_is_an_upper_bound(void)
{
    g_autoptr(GRand) random = g_rand_new_with_seed(1992);
    static KyeBitboards bitboards;
    guint confined = 0;

    for (int level = 0; level < (g_test_thorough() ? 100 * LEVELS : LEVELS); level++) {
        KyeState state;

        start_random_level(&state, random);
        kye_bitboards_update(&bitboards, &state);

        Mask reach = kye_reach_upper_bound(&bitboards, &state);
        KyeReachability finer;

        kye_find_reachability(&finer, &bitboards, &state);
        reach = mask_and(reach, finer.reach);
        confined += mask_any(mask_without(bitboards.things[KYE_EMPTY], reach));
        for (int tick = 0; tick < TICKS && state.outcome == OUTCOME_PLAYING; tick++) {
            kye_step(&state, random_input(random));
            g_assert_true(mask_has(&reach, state.kye));
        }
    }
    g_assert_cmpuint(confined, >, LEVELS / 4);
}

static void test_normalising_changes_nothing(void)
{
    g_autoptr(GRand) random = g_rand_new_with_seed(1992);

    for (int level = 0; level < LEVELS / 10; level++) {
        KyeState plain;

        start_random_level(&plain, random);

        KyeState normal = plain;

        for (int tick = 0; tick < TICKS && plain.outcome == OUTCOME_PLAYING; tick++) {
            Input input = random_input(random);

            kye_normalise(&normal);
            g_assert_cmpuint(kye_step(&plain, input), ==, kye_step(&normal, input));
            g_assert_cmpmem(plain.board, KYE_SQUARES, normal.board, KYE_SQUARES);
        }
    }
}

int main(int argc, char **argv)
{
    init_tests(&argc, &argv);
    g_test_add_func("/reach-is-an-upper-bound", test_reach_is_an_upper_bound);
    g_test_add_func("/normalising-changes-nothing", test_normalising_changes_nothing);
    return g_test_run();
}
