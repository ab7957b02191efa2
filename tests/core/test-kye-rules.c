#include "games/kye/items.h"
#include "games/kye/rules.h"
#include "support.h"
#include "vectors.h"

static Level *random_level(GRand *random)
{
    static const guchar things[] = "123456789efghibBudlr^v<>UDLRsSsSsSTEC~[acAFH}w***";
    Level *level = level_new(KYE_WIDTH, KYE_HEIGHT, 1);
    double density = g_rand_double_range(random, 0.1, 0.8);

    for (int square = 0; square < KYE_SQUARES; square++) {
        if (g_rand_double(random) < density)
            level->layers[0]->cells[square] =
                things[g_rand_int_range(random, 0, sizeof things - 1)];
    }
    return level;
}

static void test_sleeping_changes_nothing(void)
{
    g_autoptr(GRand) random = g_rand_new_with_seed(1992);

    for (int round = 0; round < 200; round++) {
        g_autoptr(Level) level = random_level(random);
        KyeState sleeping;

        kye_start(&sleeping, level, round);
        sleeping.lives = 200;

        KyeState awake = sleeping;

        for (int tick = 0; tick < 200 && sleeping.outcome == OUTCOME_PLAYING; tick++) {
            Input input = (Input)g_rand_int_range(random, '1', '9' + 1);

            for (int position = 0; position < awake.piece_count; position++)
                kye_positions_add(&awake.awake, position);
            kye_step(&sleeping, input);
            kye_step(&awake, input);
            g_assert_cmpmem(sleeping.board, KYE_SQUARES, awake.board, KYE_SQUARES);
        }
    }
}

static void test_steering(void)
{
    static const struct {
        const char *rows;
        Point target;
        Input steer, walk;
    } cases[] = {
        {"K///     *", {5, 4}, '3', '6'},
        {"K/5//     *", {5, 4}, '6', '6'},  /* a squeezed diagonal gives way to its horizontal */
        {"K5///     *", {5, 4}, '2', '2'},  /* or else to its vertical */
        {"K/ 5//     *", {5, 4}, '6', '6'}, /* a wall on the diagonal: the first way nearer */
        {"K5///     *", {4, 1}, '5', '2'},  /* no way is nearer, but there is a way round */
        {"Kb///     *", {5, 1}, '6', '2'},  /* steering pushes, and walking does not */
        {"K5/55//   *", {4, 4}, '5', '5'},
        {"K///     *", {1, 1}, '5', '5'},
    };

    for (gsize i = 0; i < G_N_ELEMENTS(cases); i++) {
        g_autoptr(LevelSet) set = kye_set(cases[i].rows);
        g_autoptr(Play) play = play_new(&(Setup){.set = set});

        g_test_message("%s", cases[i].rows);
        g_assert_cmpint(kye_rules.steer(play_state(play), cases[i].target), ==, cases[i].steer);
        g_assert_cmpint(kye_rules.walk(play_state(play), cases[i].target), ==, cases[i].walk);
    }
}

static void test_the_table_of_things_is_consistent(void)
{
    for (KyeThing thing = 0; thing < KYE_THINGS; thing++) {
        const KyeThingInfo *info = &kye_things[thing];

        g_assert_cmpint(__builtin_popcount(info->kind), ==, 1);
        g_assert_cmpint(kye_thing_from_character(info->character, 0) == thing, !=,
                        info->is_play_only);
        if (kye_is(thing, KYE_KIND_SHOOTER | KYE_KIND_SLIDER | KYE_KIND_ROCKY | KYE_KIND_BOUNCER)) {
            g_assert_cmpint(kye_heading_of(info->next), ==, kye_left_of(info->heading));
            g_assert_cmpint(kye_turn_thing(thing, KYE_HEADINGS), ==, thing);
        }
        if (kye_is(thing, KYE_KIND_SHOOTER))
            g_assert_cmpint(kye_heading_of(info->missile), ==, info->heading);
        if (info->digit > 0)
            g_assert_cmpint(kye_things[info->next].digit, ==, info->digit - 1);
    }
}

static void test_each_item_shows_its_own_thing(void)
{
    for (const Item *item = kye_items; item->name; item++) {
        if (item_is_piece(item))
            g_assert_cmpint(item->sprite_id, ==, kye_thing_from_character(item->cell, 0));
    }
}

int main(int argc, char **argv)
{
    init_tests(&argc, &argv);
    add_vector_tests("tests/data/kye-vectors.txt", "1\nName\nHint\nDone\n", KYE_HEIGHT, "");
    g_test_add_func("/sleeping-changes-nothing", test_sleeping_changes_nothing);
    g_test_add_func("/the-table-of-things-is-consistent", test_the_table_of_things_is_consistent);
    g_test_add_func("/each-item-shows-its-own-thing", test_each_item_shows_its_own_thing);
    g_test_add_func("/steering", test_steering);
    return g_test_run();
}
