#include "games/kye/rules.h"
#include "support.h"

static char *join_lines(char **lines, int count)
{
    GString *text = g_string_new(NULL);

    for (int i = 0; i < count; i++)
        g_string_append_printf(text, "%s\n", lines[i]);
    return g_string_free(text, FALSE);
}

/* The lines are a name, a seed, moves, a board, then checkpoints each with a board. */
static void test_vector(gconstpointer data)
{
    g_auto(GStrv) lines = g_strsplit(data, "\n", -1);
    g_autofree char *board = join_lines(lines + 3, KYE_HEIGHT);
    g_autofree char *text = g_strconcat("1\nName\nHint\nDone\n", board, NULL);
    g_autoptr(LevelSet) set = parse_text(text, NULL);
    Setup setup = {.set = set, .seed = g_ascii_strtoull(lines[1] + strlen("seed "), NULL, 10)};
    char **checkpoint = lines + 3 + KYE_HEIGHT;

    g_assert_true(g_str_has_prefix(*checkpoint, "@ "));
    for (; *checkpoint && **checkpoint == '@'; checkpoint += 1 + KYE_HEIGHT) {
        char *status = NULL;
        g_autofree char *moves =
            g_strndup(lines[2] + strlen("moves "), g_ascii_strtoull(*checkpoint + 2, &status, 10));
        g_autofree char *rows = join_lines(checkpoint + 1, KYE_HEIGHT);
        g_autofree char *expected = g_strconcat(rows, status + 1, "\n", NULL);
        g_autoptr(Play) play = play_new(&setup);

        play_run(play, moves);

        g_autofree char *printed = print_play(play);

        g_assert_cmpstr(printed, ==, expected);
    }
}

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
        KyeState drowsy;

        kye_start(&drowsy, level, round);
        drowsy.lives = 200;

        KyeState wakeful = drowsy;

        for (int tick = 0; tick < 200 && drowsy.outcome == OUTCOME_PLAYING; tick++) {
            Input input = (Input)g_rand_int_range(random, '1', '9' + 1);

            for (int position = 0; position < wakeful.piece_count; position++)
                kye_positions_add(&wakeful.awake, position);
            kye_step(&drowsy, input);
            kye_step(&wakeful, input);
            g_assert_cmpmem(drowsy.board, KYE_SQUARES, wakeful.board, KYE_SQUARES);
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

int main(int argc, char **argv)
{
    init_tests(&argc, &argv);

    g_autofree char *vectors = read_source_file("tests/data/kye-vectors.txt");
    g_auto(GStrv) cases = g_strsplit(vectors, "\n= ", -1);

    g_assert_cmpuint(g_strv_length(cases), >, 1);
    for (char **text = cases + 1; *text; text++) {
        g_autofree char *path = g_strdup_printf("/vector/%.*s", (int)strcspn(*text, "\n"), *text);

        g_test_add_data_func(path, *text, test_vector);
    }
    g_test_add_func("/sleeping-changes-nothing", test_sleeping_changes_nothing);
    g_test_add_func("/steering", test_steering);
    return g_test_run();
}
