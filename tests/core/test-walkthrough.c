/* Wins told in legs: what holds for every stored win, and the words for each kind of step. */
#include "core/records/stored-wins.h"
#include "core/solve/walkthrough.h"
#include "games/bombz/state.h"
#include "games/kye/state.h"
#include "support.h"

static const Instruction *instruction_at(const Walkthrough *walkthrough, guint position)
{
    for (const Leg *leg = walkthrough->legs; leg < walkthrough->legs + walkthrough->leg_count;
         leg++) {
        for (guint i = 0; i < leg->instructions->len; i++) {
            if (position < g_array_index(leg->instructions, Instruction, i).end)
                return &g_array_index(leg->instructions, Instruction, i);
        }
    }
    g_assert_not_reached();
}

static void check_cover(const Walkthrough *walkthrough)
{
    guint position = 0;

    g_assert_cmpuint(walkthrough->leg_count, >=, WALKTHROUGH_FEWEST_LEGS);
    g_assert_cmpuint(walkthrough->leg_count, <=, WALKTHROUGH_MOST_LEGS);
    for (const Leg *leg = walkthrough->legs; leg < walkthrough->legs + walkthrough->leg_count;
         leg++) {
        g_assert_cmpuint(leg->start, ==, position);
        g_assert_cmpuint(leg->shown_count, >, 0);
        for (guint i = 0; i < leg->instructions->len; i++) {
            const Instruction *instruction = &g_array_index(leg->instructions, Instruction, i);

            g_assert_cmpuint(instruction->start, ==, position);
            g_assert_cmpuint(instruction->action, >=, position);
            g_assert_cmpuint(instruction->end, >, position);
            g_assert_cmpuint(instruction->route->len, >, 0);
            g_assert_nonnull(strstr(leg->text, instruction->sentence));
            position = instruction->end;
        }
        g_assert_cmpuint(leg->end, ==, position);
    }
    g_assert_cmpuint(position, ==, play_length(walkthrough->win));
}

static void check_pushes_and_waits(const Walkthrough *walkthrough, Events push)
{
    g_autoptr(Play) play = play_new(play_setup(walkthrough->win));
    const char *inputs = play_inputs(walkthrough->win);
    gsize second = play_game(play)->ticks_per_second;

    for (guint position = 0; inputs[position]; position++) {
        const Instruction *instruction = instruction_at(walkthrough, position);
        gboolean is_waiting = !play_is_mid_move(play) && strspn(inputs + position, "5") >= second;

        if (is_waiting)
            g_assert_cmpint(instruction->kind, ==, INSTRUCTION_WAIT);
        if (play_step(play, inputs[position]) & push) {
            g_assert_cmpint(instruction->kind, ==, INSTRUCTION_PUSH);
            g_assert_cmpuint(instruction->track->len, >=, 2);
        }
    }
}

static gboolean write_out_pair(const GMatchInfo *match, GString *out, gpointer data)
{
    g_auto(GStrv) parts = g_match_info_fetch_all(match);

    for (guint64 i = 0; i < g_ascii_strtoull(parts[3], NULL, 10); i++)
        g_string_append_printf(out, "%s%s %s", i ? " " : "", parts[1], parts[2]);
    return FALSE;
}

/* Where pauses are not listed, a reader waits when told to, and for as long as the win did. */
static void follow_moves(Play *play, const Instruction *instruction)
{
    static const char arrows[] = "↙↓↘←•→↖↑↗";
    g_autoptr(GRegex) pair = g_regex_new("\\((.+?)\u00a0(.+?)\\)×(\\d+)", 0, 0, NULL);
    g_autofree char *plain =
        g_regex_replace_eval(pair, instruction->moves, -1, 0, 0, write_out_pair, NULL, NULL);
    g_auto(GStrv) moves = g_strsplit(plain, " ", -1);

    for (char **move = moves; *move; move++) {
        const char *arrow = g_utf8_strchr(arrows, -1, g_utf8_get_char(*move));
        guint64 count = g_ascii_strtoull(g_utf8_next_char(*move), NULL, 10);

        for (guint64 i = 0; i < MAX(count, 1); i++) {
            play_step(play, (Input)('1' + g_utf8_pointer_to_offset(arrows, arrow)));
            while (play_is_mid_move(play))
                play_step(play, INPUT_STAY);
        }
    }
    for (guint i = instruction->action;
         !play_game(play)->narration->lists_pauses && instruction->kind == INSTRUCTION_WAIT &&
         i < instruction->end;
         i++)
        play_step(play, INPUT_STAY);
}

static void check_moves_win(const Walkthrough *walkthrough)
{
    g_autoptr(Play) play = play_new(play_setup(walkthrough->win));

    for (const Leg *leg = walkthrough->legs; leg < walkthrough->legs + walkthrough->leg_count;
         leg++) {
        for (guint i = 0; i < leg->instructions->len; i++)
            follow_moves(play, &g_array_index(leg->instructions, Instruction, i));
    }
    g_assert_cmpint(play_outcome(play), ==, OUTCOME_WON);
}

static void test_stored_wins(gconstpointer data)
{
    const Game *game = data;

    for (const BuiltInSet *built_in = game->built_in_sets; built_in->file; built_in++) {
        g_autoptr(LevelSet) set = load_built_in(built_in->file);
        g_autoptr(GPtrArray) wins = stored_wins_of(built_in, set);

        g_assert_cmpuint(wins->len, >, 0);
        for (guint i = 0; i < wins->len; i++) {
            g_test_message("%s, level %u", built_in->file, play_setup(wins->pdata[i])->level + 1);

            g_autoptr(Walkthrough) walkthrough = walkthrough_new(wins->pdata[i], NULL);
            g_autofree char *nudge = walkthrough_nudge(walkthrough);
            g_autofree char *method = walkthrough_method(walkthrough);

            check_cover(walkthrough);
            g_assert_null(strchr(nudge, '('));
            g_assert_nonnull(strchr(method, '('));
            if (game->narration && game->narration->lists_moves) {
                check_pushes_and_waits(
                    walkthrough, g_str_equal(game->id, "kye") ? KYE_EVENT_PUSH : BOMBZ_EVENT_PUSH);
                check_moves_win(walkthrough);
            }
        }
    }
}

static Play *kye_play(const char *rows, const char *inputs)
{
    g_autoptr(LevelSet) set = kye_set(rows);
    Setup setup = setup_for(set, 0, 1);
    Play *play = play_new(&setup);

    play_run(play, inputs);
    return play;
}

static void assert_tells(const char *rows, const char *inputs, const char *expected)
{
    g_autoptr(Play) play = kye_play(rows, inputs);
    g_autoptr(Walkthrough) walkthrough = walkthrough_new(play, NULL);
    g_autoptr(GString) text = g_string_new(NULL);

    g_assert_nonnull(walkthrough);
    for (guint i = 0; i < walkthrough->leg_count; i++)
        g_string_append_printf(text, "%s%s", i ? " " : "", walkthrough->legs[i].text);
    g_string_replace(text, "\u00a0", " ", 0);
    g_assert_cmpstr(text->str, ==, expected);
}

static void test_words(void)
{
    g_autofree char *pause = g_strnfill(120, INPUT_STAY);
    g_autofree char *patience = g_strconcat(pause, "66", NULL);

    assert_tells(
        "/Kc/*", "668624442",
        "Push the clocker at (2, 2) 2 squares right, then one square down. Take the diamond "
        "at (1, 3).");
    assert_tells("KbH/*", "642",
                 "Push the block at (2, 1) one square right. The blacky swallows the piece. "
                 "Take the diamond at (1, 2).");
    assert_tells(" ddd/Keee*/55555", "6666",
                 "Eat the soft blocks from (2, 2) to (4, 2). That frees some pieces. "
                 "Take the diamond at (5, 2).");
    assert_tells("K}*", patience,
                 "Wait until the timer at (2, 1) is gone. That takes about 12 seconds. "
                 "Take the diamond at (3, 1).");
    assert_tells(
        "SK  *", "666",
        "Let the sticker at (1, 1) follow you 2 squares right. Take the diamond at (5, 1).");
}

static void assert_mentions(const char *rows, const char *inputs, const char *expected)
{
    g_autoptr(Play) play = kye_play(rows, inputs);
    g_autoptr(Walkthrough) walkthrough = walkthrough_new(play, NULL);

    g_assert_nonnull(strstr(walkthrough->legs[0].text, expected));
}

static void test_freed_piece_is_named(void)
{
    assert_mentions(" d/K* *", "666", "That frees a slider.");
    assert_mentions(" v/K* *", "666", "That frees a rocky.");
}

static char *tell_stored_win(const char *file, guint level)
{
    g_autoptr(LevelSet) set = load_built_in(file);
    g_autoptr(Play) win = stored_win_for(set, level);
    g_autoptr(Walkthrough) walkthrough = walkthrough_new(win, NULL);
    GString *text = g_string_new(NULL);

    for (guint i = 0; i < walkthrough->leg_count; i++)
        g_string_append(text, walkthrough->legs[i].text);
    return g_string_free(text, FALSE);
}

static void test_what_to_wait_for(void)
{
    g_autofree char *bottleneck = tell_stored_win("kye/head-scratchers.kye", 4);
    g_autofree char *woodpeckers = tell_stored_win("kye/clockwork.kye", 3);

    g_assert_nonnull(strstr(bottleneck, "beasts have come near"));
    g_assert_nonnull(
        strstr(woodpeckers, "a bouncer is at (22,\u00a017). You have only a moment. Push"));
}

static void test_nothing_needed_is_left_unsaid(void)
{
    g_autofree char *pile_drivers = tell_stored_win("kye/clockwork.kye", 12);
    g_autofree char *jack = tell_stored_win("kye/head-scratchers.kye", 9);
    g_autofree char *two_by_two = tell_stored_win("kye/head-scratchers.kye", 6);

    g_assert_nonnull(strstr(pile_drivers, "Eat the soft block at (8,\u00a04)."));
    g_assert_nonnull(strstr(pile_drivers, "Eat the soft block at (15,\u00a06)."));
    g_assert_nonnull(strstr(pile_drivers, "Eat the soft block at (22,\u00a05)."));
    g_assert_nonnull(strstr(jack, "right. When it sticks, keep pushing."));
    g_assert_nonnull(strstr(two_by_two, "3 beasts in all are stuck"));
    g_assert_nonnull(strstr(two_by_two, "6 beasts in all are stuck"));
    g_assert_nonnull(strstr(two_by_two, "seconds. If it takes longer, walk to and fro"));
    assert_tells("Ke*", "66", "Take the diamond at (3, 1).");
}

static void assert_moves(const char *rows, const char *inputs, const char *expected)
{
    g_autoptr(Play) play = kye_play(rows, inputs);
    g_autoptr(Walkthrough) walkthrough = walkthrough_new(play, NULL);

    g_assert_cmpstr(instruction_at(walkthrough, 0)->moves, ==, expected);
}

static void test_only_needed_pauses(void)
{
    assert_moves("K  *", "55655656", "→3");

    /* The slider has to leave first. */
    assert_moves("Kd*", "55566", "•3 →2");
}

static void test_round_corners(void)
{
    g_autoptr(Play) play = kye_play("K*7358", "6");
    g_autoptr(Walkthrough) walkthrough = walkthrough_new(play, NULL);
    const guint8 expected[] = {1, 4, 0, 1 | 2};

    g_assert_cmpmem(walkthrough->round_corners + KYE_WIDTH + 3, 4, expected, 4);
}

static void test_nudge_for_a_mere_walk(void)
{
    g_autoptr(Play) play = kye_play("K *", "66");
    g_autoptr(Walkthrough) walkthrough = walkthrough_new(play, NULL);
    g_autofree char *nudge = walkthrough_nudge(walkthrough);

    g_assert_cmpstr(nudge, ==, "There is no trick here: just find a safe way.");
}

static void test_nudge_and_method(void)
{
    g_autoptr(Play) play = kye_play("/Kc/*", "668624442");
    g_autoptr(Walkthrough) walkthrough = walkthrough_new(play, NULL);
    g_autofree char *nudge = walkthrough_nudge(walkthrough);
    g_autofree char *method = walkthrough_method(walkthrough);

    g_assert_true(g_str_has_suffix(nudge, " Look near the top left corner."));
    g_assert_true(g_str_has_prefix(method, "Push the clocker"));
    g_assert_null(strstr(method, "…"));
}

/* A person's win has pauses for thought, which nobody need copy. */
static void test_idle_bombz(void)
{
    g_autoptr(LevelSet) set = load_built_in("bombz/short-fuses");
    g_autoptr(Play) win = stored_win_for(set, 0);
    g_autoptr(Play) slow = play_new(play_setup(win));
    g_autofree char *pause = g_strnfill(BOMBZ_TICKS_PER_SECOND, INPUT_STAY);

    play_run(slow, pause);
    play_run(slow, play_inputs(win));

    g_autoptr(Walkthrough) walkthrough = walkthrough_new(slow, NULL);

    check_cover(walkthrough);
    g_assert_cmpint(instruction_at(walkthrough, 0)->kind, !=, INSTRUCTION_WAIT);
}

static void test_no_walkthrough(void)
{
    g_autoptr(Play) unfinished = kye_play("K *", "6");
    g_autoptr(Play) won = kye_play("K *", "66");
    g_autoptr(GCancellable) cancellable = g_cancellable_new();

    g_assert_null(walkthrough_new(unfinished, NULL));
    g_cancellable_cancel(cancellable);
    g_assert_null(walkthrough_new(won, cancellable));
}

static void test_chance_is_owned_up_to(void)
{
    g_autoptr(Play) calm = kye_play("K*", "6");
    g_autoptr(Play) hunted = kye_play("K*       E", "6");
    g_autoptr(Walkthrough) certain = walkthrough_new(calm, NULL);
    g_autoptr(Walkthrough) uncertain = walkthrough_new(hunted, NULL);

    g_assert_cmpuint(certain->leg_count, ==, 1);
    g_assert_null(certain->caveat);
    g_assert_nonnull(strstr(uncertain->caveat, "by chance"));
}

int main(int argc, char **argv)
{
    init_tests(&argc, &argv);
    for (const Game *const *game = all_games; *game; game++) {
        g_autofree char *path = g_strconcat("/walkthrough/stored-wins/", (*game)->id, NULL);

        g_test_add_data_func(path, *game, test_stored_wins);
    }
    g_test_add_func("/walkthrough/words", test_words);
    g_test_add_func("/walkthrough/freed", test_freed_piece_is_named);
    g_test_add_func("/walkthrough/what-to-wait-for", test_what_to_wait_for);
    g_test_add_func("/walkthrough/unsaid", test_nothing_needed_is_left_unsaid);
    g_test_add_func("/walkthrough/pauses", test_only_needed_pauses);
    g_test_add_func("/walkthrough/corners", test_round_corners);
    g_test_add_func("/walkthrough/nudge-and-method", test_nudge_and_method);
    g_test_add_func("/walkthrough/mere-walk", test_nudge_for_a_mere_walk);
    g_test_add_func("/walkthrough/idle", test_idle_bombz);
    g_test_add_func("/walkthrough/none", test_no_walkthrough);
    g_test_add_func("/walkthrough/chance", test_chance_is_owned_up_to);
    return g_test_run();
}
