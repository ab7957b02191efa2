/* The pieces that are recorded as carrying our levels' ideas. bench-short-cuts searches for more.
 */
#include "core/files/built-in-levels.h"
#include "core/records/stored-wins.h"
#include "core/solve/touching.h"
#include "support.h"

static const char *const easy_sets[] = {"kye/first-steps.kye", "kye/playground.kye", NULL};

static gboolean wins_without(const Play *win, const GArray *squares)
{
    const Game *game = play_game(win);
    GameRules rules = guarded_rules(game);
    g_autoptr(Play) start = play_new(play_setup(win));
    g_autofree State *state =
        guarded_state_new(game, play_state(start), &g_array_index(squares, Point, 0), squares->len);

    for (const char *input = play_inputs(win); *input && rules.outcome(state) == OUTCOME_PLAYING;
         input++)
        rules.step(state, *input);
    return rules.outcome(state) == OUTCOME_WON;
}

/* Every win touches a goal, so a group with one in it would check nothing. */
static gboolean is_worth_guarding(const Play *win, const GArray *squares)
{
    const Setup *setup = play_setup(win);
    Area board = grid_area(level_set_get(setup->set, setup->level)->layers[0]);
    g_autoptr(Play) start = play_new(setup);

    for (guint i = 0; i < squares->len; i++) {
        Point square = g_array_index(squares, Point, i);
        Touchable kind =
            area_contains(board, square)
                ? play_game(win)->solving->touching->classify(play_state(start), square)
                : TOUCHABLE_NOTHING;

        if (kind == TOUCHABLE_NOTHING || kind == TOUCHABLE_GOAL)
            return FALSE;
    }
    return squares->len > 0;
}

static void test_stored_wins_use_them(gconstpointer data)
{
    const BuiltInSet *built_in = data;
    g_autoptr(LevelSet) set = load_built_in(built_in->file);
    g_autoptr(GPtrArray) wins = stored_wins_of(built_in, set);

    for (guint i = 0; i < wins->len; i++) {
        const Play *win = wins->pdata[i];
        const Level *level = level_set_get(set, play_setup(win)->level);
        const GPtrArray *carriers = built_in_level_find(set->game, level)->carriers;
        g_autoptr(GArray) nothing = g_array_sized_new(FALSE, FALSE, sizeof(Point), 1);

        g_assert_true(wins_without(win, nothing));
        if (carriers->len == 0 && !g_strv_contains(easy_sets, built_in->file))
            g_test_fail_printf("%s has no carriers", level_name(level));
        for (guint group = 0; group < carriers->len; group++) {
            if (!is_worth_guarding(win, carriers->pdata[group]) ||
                wins_without(win, carriers->pdata[group]))
                g_test_fail_printf("%s, group %u", level_name(level), group + 1);
        }
    }
}

int main(int argc, char **argv)
{
    init_tests(&argc, &argv);
    for (const Game *const *game = all_games; *game; game++) {
        for (const BuiltInSet *set = (*game)->built_in_sets; (*game)->solving && set->file; set++) {
            g_autofree char *path = g_strconcat("/stored-wins-use-them/", set->file, NULL);

            g_test_add_data_func(path, set, test_stored_wins_use_them);
        }
    }
    return g_test_run();
}
