#include "vectors.h"

#include "core/solve/deadlock.h"
#include "support.h"

/* A case's first lines. Then come the board, and checkpoints each with a board. */
enum {
    LINE_NAME,
    LINE_SEED,
    LINE_MOVES,
    LINE_BOARD,
};

typedef struct {
    char **lines;
    const char *before, *after;
    int height;
} Vector;

static void vector_free(gpointer data)
{
    g_strfreev(((Vector *)data)->lines);
    g_free(data);
}

static char *join_lines(char **lines, int count)
{
    GString *text = g_string_new(NULL);

    for (int i = 0; i < count; i++)
        g_string_append_printf(text, "%s\n", lines[i]);
    return g_string_free(text, FALSE);
}

static void assert_no_deadlock_on_the_way(Play *win)
{
    Deadlock deadlock;

    for (guint position = 0; position < play_length(win); position++) {
        play_seek(win, position);
        g_assert_false(play_find_deadlock(win, &deadlock));
    }
}

static void test_vector(gconstpointer data)
{
    const Vector *vector = data;
    char **lines = vector->lines;
    g_autofree char *board = join_lines(lines + LINE_BOARD, vector->height);
    g_autofree char *text = g_strconcat(vector->before, board, vector->after, NULL);
    g_autoptr(LevelSet) set = parse_text(text, NULL);
    Setup setup = setup_for(set, 0, g_ascii_strtoull(lines[LINE_SEED] + strlen("seed "), NULL, 10));
    char **checkpoint = lines + LINE_BOARD + vector->height;

    g_assert_true(g_str_has_prefix(*checkpoint, "@ "));
    for (; *checkpoint && **checkpoint == '@'; checkpoint += 1 + vector->height) {
        char *status = NULL;
        g_autofree char *moves = g_strndup(lines[LINE_MOVES] + strlen("moves "),
                                           g_ascii_strtoull(*checkpoint + 2, &status, 10));
        g_autofree char *rows = join_lines(checkpoint + 1, vector->height);
        g_autofree char *expected = g_strconcat(rows, status + 1, "\n", NULL);
        g_autoptr(Play) play = play_new(&setup);

        play_run(play, moves);

        g_autofree char *printed = print_play(play);

        g_assert_cmpstr(printed, ==, expected);
        if (play_outcome(play) == OUTCOME_WON)
            assert_no_deadlock_on_the_way(play);
    }
}

void add_vector_tests(const char *path, const char *before, int height, const char *after)
{
    g_autofree char *vectors = read_source_file(path);
    g_auto(GStrv) cases = g_strsplit(vectors, "\n= ", -1);

    g_assert_cmpuint(g_strv_length(cases), >, 1);
    for (char **text = cases + 1; *text; text++) {
        Vector vector = {g_strsplit(*text, "\n", -1), before, after, height};
        g_autofree char *name = g_strconcat("/vector/", vector.lines[LINE_NAME], NULL);

        g_test_add_data_func_full(name, g_memdup2(&vector, sizeof vector), test_vector,
                                  vector_free);
    }
}
