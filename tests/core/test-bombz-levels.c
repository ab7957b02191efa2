/* What Bombz's own levels promise, beyond being winnable. */
#include "core/records/level-hints.h"
#include "core/records/stored-wins.h"
#include "games/bombz/burning.h"
#include "games/bombz/rules.h"
#include "games/bombz/steering.h"
#include "support.h"

enum {
    TEACHING_LEVELS = 5,
    SEVERAL = 3,
    HESITATION = 6, /* ticks lost at each change of key */
};

/* Both sets as one, which starts with the teaching levels. */
static LevelSet *load_all(void)
{
    LevelSet *all = load_built_in("bombz/short-fuses");
    g_autoptr(LevelSet) experts = load_built_in("bombz/burning-questions");

    level_set_append_all(all, experts);
    return all;
}

static BombzState start(const Level *level)
{
    BombzState state;

    bombz_start(&state, level, BOMBZ_DIFFICULT);
    return state;
}

static gboolean is_won_by(const Level *level, const char *inputs, int hesitation)
{
    BombzState state = start(level);

    for (const char *input = inputs; *input; input++) {
        gboolean is_new_key = input > inputs && input[0] != input[-1];

        for (int i = 0; is_new_key && i < hesitation; i++)
            bombz_step(&state, INPUT_STAY);
        bombz_step(&state, *input);
    }
    return state.outcome == OUTCOME_WON;
}

static Input toward_bomb(const BombzState *state, BombzSquare square)
{
    for (BombzHeading heading = 0; heading < BOMBZ_HEADINGS; heading++) {
        BombzSquare next = bombz_beside(square, heading);

        if (next != BOMBZ_NOWHERE && state->board[next] == BOMBZ_BOMB)
            return bombz_input(heading);
    }
    return INPUT_STAY;
}

/* In turn, someone with no plan wants shelter, the edge, a bomb to light, and a match. */
static gboolean is_wanted(const BombzState *state, const BombzDanger *dangers, BombzSquare square)
{
    Point at = bombz_point(square);

    if (state->hot_rows)
        return dangers[square].until == 0;
    if (state->bombs == 0)
        return at.x == 0 || at.y == 0 || at.x == BOMBZ_WIDTH - 1 || at.y == BOMBZ_HEIGHT - 1;
    if (state->has_match)
        return toward_bomb(state, square) != INPUT_STAY;
    return state->board[square] == BOMBZ_MATCH;
}

static Input toward_nearest_want(const BombzState *state)
{
    BombzDanger dangers[BOMBZ_SQUARES];
    Input first[BOMBZ_SQUARES] = {0};
    BombzSquare queue[BOMBZ_SQUARES + 1] = {state->pusher};

    bombz_forecast(state, dangers);
    if (is_wanted(state, dangers, state->pusher)) {
        if (state->hot_rows)
            return INPUT_STAY;
        return state->bombs ? toward_bomb(state, state->pusher)
                            : bombz_walk((const State *)state, bombz_point(state->pusher));
    }
    for (int next = 0, length = 1; next < length; next++) {
        for (BombzHeading heading = 0; heading < BOMBZ_HEADINGS; heading++) {
            BombzSquare to = bombz_beside(queue[next], heading);

            if (to == BOMBZ_NOWHERE || first[to] || state->board[to] > BOMBZ_MATCH)
                continue;
            first[to] = *(next == 0 ? &(Input){bombz_input(heading)} : &first[queue[next]]);
            if (is_wanted(state, dangers, to))
                return first[to];
            queue[length++] = to;
        }
    }
    return INPUT_STAY;
}

/* On Difficult the clock ends it, if nothing else does. */
static gboolean is_won_without_a_plan(const Level *level)
{
    BombzState state = start(level);

    while (state.outcome == OUTCOME_PLAYING) {
        Input input = state.stride ? INPUT_STAY : toward_nearest_want(&state);

        if (input == INPUT_STAY && !state.stride && !state.hot_rows)
            return FALSE;
        bombz_step(&state, input);
    }
    return state.outcome == OUTCOME_WON;
}

static void test_only_teaching_levels_need_no_plan(void)
{
    g_autoptr(LevelSet) set = load_all();

    g_assert_true(is_won_without_a_plan(level_set_get(set, 0)));
    for (guint i = TEACHING_LEVELS; i < level_set_count(set); i++) {
        if (is_won_without_a_plan(level_set_get(set, i)))
            g_test_fail_printf("level %u", i + 1);
    }
}

/* Progress goes by title, so two alike would be won together. */
static void test_titles_differ(void)
{
    g_autoptr(LevelSet) set = load_all();
    g_autoptr(GHashTable) titles = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);

    for (guint i = 0; i < level_set_count(set); i++)
        g_hash_table_add(titles, g_utf8_casefold(level_set_get(set, i)->fields[FIELD_NAME], -1));
    g_assert_cmpuint(g_hash_table_size(titles), ==, level_set_count(set));
}

static void test_the_clock_leaves_room(void)
{
    g_autoptr(LevelSet) set = load_built_in("bombz/short-fuses");

    for (guint i = 0; i < level_set_count(set); i++) {
        g_autoptr(Play) win = stored_win_for(set, i);
        guint times_over = i < TEACHING_LEVELS ? 6 : 4;

        g_assert_cmpint(play_setup(win)->options[BOMBZ_OPTION_DIFFICULTY], ==, BOMBZ_DIFFICULT);
        if (play_length(win) * times_over > start(level_set_get(set, i)).deadline)
            g_test_fail_printf("level %u", i + 1);
    }
}

static void test_the_clock_matters_to_experts(void)
{
    g_autoptr(LevelSet) set = load_built_in("bombz/burning-questions");

    for (guint i = 0; i < level_set_count(set); i++) {
        g_autoptr(Play) win = stored_win_for(set, i);
        guint deadline = start(level_set_get(set, i)).deadline;

        g_assert_cmpint(play_setup(win)->options[BOMBZ_OPTION_DIFFICULTY], ==, BOMBZ_DIFFICULT);
        if (deadline < 2 * play_length(win) || deadline > 4 * play_length(win))
            g_test_fail_printf("level %u", i + 1);
    }
}

static void test_slow_fingers_still_win(void)
{
    g_autoptr(LevelSet) set = load_all();

    for (guint i = 0; i < level_set_count(set); i++) {
        g_autoptr(Play) win = stored_win_for(set, i);

        if (!is_won_by(level_set_get(set, i), play_inputs(win), HESITATION))
            g_test_fail_printf("level %u", i + 1);
    }
}

static gboolean win_relies_on(const LevelSet *set, guint index, Cell piece)
{
    g_autoptr(Play) win = stored_win_for(set, index);
    g_autoptr(Level) level = level_copy(level_set_get(set, index));

    for (BombzSquare square = 0; square < BOMBZ_SQUARES; square++) {
        if (level->layers[0]->cells[square] == piece)
            level->layers[0]->cells[square] = 'X';
    }
    return !is_won_by(level, play_inputs(win), 0);
}

static void test_every_piece_matters(void)
{
    g_autoptr(LevelSet) set = load_all();

    for (const char *piece = "B.DO0"; *piece; piece++) {
        int levels = 0;

        for (guint i = 0; i < level_set_count(set); i++)
            levels += win_relies_on(set, i, (guchar)*piece);
        if (levels < SEVERAL)
            g_test_fail_printf("%c matters in %d levels", *piece, levels);
    }
}

static void test_experts_are_congratulated(void)
{
    g_autoptr(LevelSet) set = load_built_in("bombz/burning-questions");

    for (guint i = 0; i < level_set_count(set); i++)
        g_assert_cmpstr(level_shown_text(set->game, level_set_get(set, i), FIELD_CONGRATULATION),
                        !=, "");
}

int main(int argc, char **argv)
{
    init_tests(&argc, &argv);
    g_test_add_func("/only-teaching-levels-need-no-plan", test_only_teaching_levels_need_no_plan);
    g_test_add_func("/titles-differ", test_titles_differ);
    g_test_add_func("/the-clock-leaves-room", test_the_clock_leaves_room);
    g_test_add_func("/the-clock-matters-to-experts", test_the_clock_matters_to_experts);
    g_test_add_func("/slow-fingers-still-win", test_slow_fingers_still_win);
    g_test_add_func("/every-piece-matters", test_every_piece_matters);
    g_test_add_func("/experts-are-congratulated", test_experts_are_congratulated);
    return g_test_run();
}
