/*
 * A random walk over all that a user can do to two windows. After each step it checks that each
 * mode is whole, and that no edit, place in a story or high score has gone without a question.
 * WALK_SEEDS=N takes more walks.
 */
#include "core/model/game-arcade.h"
#include "fixture.h"
#include "session/bookmarks.h"

#define SEEDS 2
#define STEPS 250
#define WINDOWS 2

/* A window, and what the user is owed in it. */
typedef struct {
    Window *window;
    KbDocument *document; /* these three are as they were after the last step */
    LevelSet *set;
    gboolean was_editing;
    LevelSet *given_up;   /* what “Don't Save” was last said of */
    gboolean may_go_back; /* by Revert or Abort Edit */
    KbPlayer *scorer;     /* the last whose score was counted */
} Seat;

typedef struct {
    const Sample *sample;
    GRand *chance;
    GFile *file;
    LevelSet *original;
    Seat seats[WINDOWS];
    Seat *front;
    Play *place; /* the furthest that the user has come in the original story, or NULL */
    guint scores;
} Walk;

static Walk walk;

static int roll(guint sides)
{
    return g_rand_int_range(walk.chance, 0, (int)sides);
}

static KbSession *front_session(void)
{
    return walk.front->window->session;
}

static gboolean has_original(KbSession *session)
{
    return level_set_equal(kb_session_get_set(session), walk.original);
}

static gboolean is_in_the_story(KbSession *session)
{
    return kb_session_get_sequence(session)->is_one_play && has_original(session) &&
           !kb_session_get_editor(session);
}

static void give_up_place(void)
{
    if (is_in_the_story(front_session()))
        g_clear_pointer(&walk.place, play_free);
}

/* The checks */

static void note_document(Seat *seat)
{
    KbSession *session = seat->window->session;

    g_set_object(&seat->document, kb_session_get_document(session));
    g_clear_pointer(&seat->set, level_set_unref);
    seat->set = level_set_ref(kb_session_get_set(session));
    seat->was_editing = kb_session_is_in(session, KB_MODE_EDITING);
}

static void check_edits(Seat *seat)
{
    KbSession *session = seat->window->session;
    const LevelSet *set = kb_document_get_set(seat->document);

    if (seat->window->closings > 0 || kb_session_get_document(session) != seat->document) {
        g_assert_true(!kb_document_is_modified(seat->document) || set == seat->given_up);
    } else if (!level_set_equal(set, seat->set)) {
        const Document *document = kb_document_peek(seat->document);

        g_assert_true(document_can_undo(document) || document_can_redo(document));
        if (!seat->was_editing && !kb_session_is_in(session, KB_MODE_EDITING)) {
            g_assert_true(seat->may_go_back);
            seat->may_go_back = FALSE;
        }
    }
    note_document(seat);
}

static void check_place(void)
{
    KbSession *session = front_session();

    if (!walk.place)
        return;

    KbPlayer *player = kb_mode_base(kb_session_get_mode(session))->player;
    g_autoptr(Play) kept =
        replay_store_play(kb_session_get_replays(session), REPLAY_BOOKMARK, walk.original, 0);

    g_assert_true((kept && kb_play_continues(kept, walk.place)) ||
                  (player && is_in_the_story(session) &&
                   kb_play_continues(kb_player_get_play(player), walk.place)));
}

static void check_scores(void)
{
    if (!walk.original->game->arcade || kb_background_is_busy() || walk.scores > SCORES_KEPT)
        return;

    g_autoptr(GArray) scores = load_scores(walk.original);
    guint found = scores->len;

    for (Seat *seat = walk.seats; seat < walk.seats + WINDOWS; seat++) {
        KbRecorder *recorder = kb_mode_base(kb_session_get_mode(seat->window->session))->recorder;

        found += recorder && kb_recorder_get_unclaimed_score(recorder);
    }
    g_assert_cmpuint(found, ==, walk.scores);
}

/* A new controller works out afresh what the old one should have kept up to date. */
static void check_actions(Window *window)
{
    g_autoptr(GSimpleActionGroup) fresh = g_simple_action_group_new();
    g_autoptr(KbController) controller = kb_controller_new(window->session, G_ACTION_MAP(fresh));
    g_auto(GStrv) names = g_action_group_list_actions(window->actions);

    for (char **name = names; *name; name++) {
        if (is_enabled(window, *name) !=
            g_action_group_get_action_enabled(G_ACTION_GROUP(fresh), *name))
            g_error("%s is out of date", *name);
    }
}

static void count_score(Seat *seat)
{
    KbPlayer *player = kb_session_get_player(seat->window->session);
    const Play *play = shown_play(seat->window);
    const GameArcade *arcade = play_game(play)->arcade;

    if (arcade && kb_session_is_in(seat->window->session, KB_MODE_PLAYING) &&
        play_outcome(play) == OUTCOME_LOST && !play_is_helped(play) &&
        arcade->score(play_state(play)) > 0 && g_set_object(&seat->scorer, player))
        walk.scores++;
}

static void take_seat(Seat *seat)
{
    Window *window = open_window(walk.file);

    *seat = (Seat){window};
    g_signal_connect_swapped(window->session, "advanced", G_CALLBACK(count_score), seat);
    note_document(seat);
    walk.front = seat;
}

static void leave_seat(Seat *seat)
{
    g_signal_handlers_disconnect_by_data(seat->window->session, seat);
    g_clear_object(&seat->document);
    g_clear_object(&seat->scorer);
    g_clear_pointer(&seat->set, level_set_unref);
    g_clear_pointer(&seat->given_up, level_set_unref);
    free_window(seat->window);
}

/* The steps */

static GFile *choose_any_file(const KbQuestion *question)
{
    const char *names[] = {walk.sample->name, walk.sample->name, "copy", "other", "gone/file"};

    if (question->kind == KB_QUESTION_REPLAY_FILE || g_str_equal(question->heading, "Save Replay"))
        return scratch_file("a.replay", NULL);
    if (question->kind == KB_QUESTION_PARENT_FOLDER && roll(4))
        return g_file_new_for_path(scratch_folder());
    return g_file_new_build_filename(scratch_folder(), names[roll(G_N_ELEMENTS(names))], NULL);
}

static GVariant *make_parameter(const GVariantType *type, const char *action)
{
    if (!type)
        return NULL;
    if (g_str_equal(action, "open-recent"))
        return g_variant_new_take_string(g_file_get_uri(walk.file));
    if (g_str_equal(action, "game"))
        return g_variant_new_string(kb_session_get_game(front_session())->id);
    switch (*g_variant_type_peek_string(type)) {
    case 's':
        return g_variant_new_string(kb_tool_to_id(roll(TOOL_COUNT)));
    case 'i':
        return g_variant_new_int32(roll(5) - 1);
    case 'u':
        return g_variant_new_uint32(roll(4));
    default:
        return g_variant_new("(uu)", 0, roll(4));
    }
}

static int compare_names(const void *a, const void *b)
{
    return strcmp(*(char *const *)a, *(char *const *)b);
}

static void use_an_action(void)
{
    Window *window = walk.front->window;
    g_auto(GStrv) names = g_action_group_list_actions(window->actions);
    const char *name = NULL;

    qsort(names, g_strv_length(names), sizeof *names, compare_names);
    while (!name || !is_enabled(window, name))
        name = names[roll(g_strv_length(names))];
    g_test_message("%s", name);
    if (g_strv_contains((const char *[]){"undo", "redo", "rewind", NULL}, name))
        give_up_place();
    start(window, name,
          make_parameter(g_action_group_get_action_parameter_type(window->actions, name), name));

    /* Searches are slow, and one of any other levels could take all its ten seconds. */
    if ((!has_original(window->session) || roll(4)) && is_enabled(window, "stop-checking"))
        start(window, "stop-checking", NULL);
    if ((!has_original(window->session) || roll(4)) && count_questions(window) > 0 &&
        expect(window, "")->kind == KB_QUESTION_SEARCH)
        kb_question_answer(expect(window, ""), KB_ANSWER_CANCEL);
}

static void note_consent(const KbQuestion *question, KbAnswer given)
{
    const char *about_place[] = {"Start the story again?", "Play on from here?",
                                 "Go back to your saved place?", NULL};
    KbRecorder *recorder = kb_session_get_mode(front_session())->recorder;
    Seat *seat = walk.front;

    if (given == KB_ANSWER_OTHER && g_str_has_prefix(question->heading, "Save the changes")) {
        g_clear_pointer(&seat->given_up, level_set_unref);
        seat->given_up = level_set_ref(kb_session_get_set(front_session()));
    }
    if (given == KB_ANSWER_ACCEPT && (g_str_has_prefix(question->heading, "Go back to the saved") ||
                                      g_str_has_prefix(question->heading, "Abort")))
        seat->may_go_back = TRUE;
    if (given == KB_ANSWER_ACCEPT && g_strv_contains(about_place, question->heading))
        give_up_place();
    if (given == KB_ANSWER_CANCEL && question->kind == KB_QUESTION_PLAYER_NAME)
        walk.scores -= kb_recorder_get_unclaimed_score(recorder) != NULL;
}

static void answer_a_question(void)
{
    const GPtrArray *open = kb_prompter_get_questions(kb_session_get_prompter(front_session()));
    KbQuestion *question = open->pdata[roll(open->len)];
    KbAnswer given = KB_ANSWER_CANCEL;

    do
        given = roll(KB_ANSWER_REWIND + 1);
    while (given > KB_ANSWER_ACCEPT && !kb_question_offers(question, given));
    g_test_message("%s: %d", question->heading, given);
    note_consent(question, given);
    if (question->kind >= KB_QUESTION_LEVEL_FILE) {
        g_autoptr(GFile) file = roll(4) ? choose_any_file(question) : NULL;

        kb_question_answer_with_file(question, file);
    } else {
        kb_question_answer(question, given);
    }
}

static gboolean can_move(void)
{
    KbPlayer *player = kb_session_get_player(front_session());

    return player && kb_player_get_controls(player);
}

static void move(void)
{
    Window *window = walk.front->window;
    gboolean is_long = roll(4) == 0;

    hold(window, is_long ? "466"[roll(3)] : "24680"[roll(5)], is_long ? 100 : 1 + roll(6));
    if (!is_in_the_story(window->session))
        return;
    g_assert_true(!walk.place || kb_play_continues(shown_play(window), walk.place));
    g_clear_pointer(&walk.place, play_free);
    if (kb_play_is_under_way(shown_play(window)))
        walk.place = play_copy(shown_play(window));
}

/* Left to chance, a game would seldom end with a score and no help. */
static void play_for_a_score(void)
{
    kb_session_show_level(front_session(), 0);
    hold(walk.front->window, RIGHT, 1000);
    kb_clock_advance(G_TIME_SPAN_SECOND / 2);
    if (can_move())
        hold(walk.front->window, LEFT, 5000);
}

static void use_the_pointer(void)
{
    KbEditor *editor = kb_session_get_editor(front_session());
    Editor *core = kb_editor_begin_edit(editor);

    if (!editor_is_pressed(core))
        editor_press(core, roll(PRESS_COPY + 1));
    editor_move(core, (Point){roll(20), roll(15)});
    if (roll(3))
        editor_release(core);
    kb_editor_end_edit(editor);
}

static void use_the_board(void)
{
    KbSession *session = front_session();

    g_test_message("board");
    if (kb_session_is_in(session, KB_MODE_EDITING))
        use_the_pointer();
    else if (kb_session_is_in(session, KB_MODE_WATCHING))
        kb_viewer_seek(kb_session_get_viewer(session),
                       roll(play_length(shown_play(walk.front->window)) + 1));
    else if (kb_session_is_in(session, KB_MODE_CHOOSING))
        start(walk.front->window, "leave-library", NULL);
    else if (can_move() && kb_session_get_sequence(session)->has_high_scores && roll(5) == 0)
        play_for_a_score();
    else if (can_move())
        move();
    else if (kb_session_is_paused(session))
        start(walk.front->window, "pause", NULL);
}

static void change_focus(void)
{
    walk.front = &walk.seats[roll(WINDOWS)];
    g_test_message("focus %d", (int)(walk.front - walk.seats));
    focus(NULL);
    if (roll(8))
        focus(walk.front->window);
}

/* As another program would, once nothing of ours is being written. */
static void restore_the_file(void)
{
    g_test_message("file");
    g_assert_true(kb_background_wait_for_writes(G_TIME_SPAN_MINUTE));
    g_object_unref(write_sample(walk.sample, NULL));
}

static void take_a_step(void)
{
    int kind = roll(100);

    /* A dialog is modal, but a drop, a gamepad or another program can still send a command. */
    if (count_questions(walk.front->window) > 0 && roll(4))
        answer_a_question();
    else if (kind < 40)
        use_an_action();
    else if (kind < 75)
        use_the_board();
    else if (kind < 87)
        kb_clock_advance(roll(1500) * G_TIME_SPAN_MILLISECOND);
    else if (kind < 96)
        change_focus();
    else if (kind < 99)
        restore_the_file();
    else
        kb_session_keep_all(front_session());
    kb_clock_advance(0);
}

static void check_seats(void)
{
    for (Seat *seat = walk.seats; seat < walk.seats + WINDOWS; seat++) {
        assert_mode_is_whole(seat->window);
        check_edits(seat);
    }
}

static Seat *find_closed_seat(void)
{
    for (Seat *seat = walk.seats; seat < walk.seats + WINDOWS; seat++) {
        if (seat->window->closings > 0)
            return seat;
    }
    return NULL;
}

static void replace_closed_windows(void)
{
    for (Seat *seat; (seat = find_closed_seat());) {
        g_assert_cmpint(seat->window->closings, ==, 1);
        leave_seat(seat);
        restore_the_file();
        take_seat(seat);
        check_seats();
    }
}

static void finish_background_work(void)
{
    settle();
    check_seats();
    check_actions(walk.front->window);

    /* Nothing may be left waiting, with no question to end the wait. */
    g_assert_cmpint(kb_session_is_interrupted(front_session()), ==,
                    count_questions(walk.front->window) > 0);
}

/* What a signal would leave on disk. */
static void check_all_is_kept(void)
{
    guint modified = 0;

    for (Seat *seat = walk.seats; seat < walk.seats + WINDOWS; seat++)
        kb_session_keep_all(seat->window->session);
    settle();
    for (Seat *seat = walk.seats; seat < walk.seats + WINDOWS; seat++) {
        kb_session_keep_all(seat->window->session);
        modified += seat->window->closings == 0 && is_modified(seat->window);
    }
    settle();

    g_autoptr(Play) kept = load_replay(REPLAY_BOOKMARK, walk.original, 0);

    g_assert_cmpuint(count_drafts(), ==, modified);
    g_assert_true(!walk.place || (kept && kb_play_continues(kept, walk.place)));
    check_scores();
}

static void take_a_walk(const Sample *sample, guint32 seed)
{
    g_test_message("seed %u", seed);
    g_random_set_seed(seed);
    walk = (Walk){sample, g_rand_new_with_seed(seed), write_sample(sample, NULL)};
    walk.original = load_set(walk.file);
    g_object_unref(write_sample(all_samples[roll(4)], "other"));
    for (Seat *seat = walk.seats; seat < walk.seats + WINDOWS; seat++)
        take_seat(seat);
    for (int step = 0; step < STEPS; step++) {
        take_a_step();
        check_seats();
        if (roll(3))
            finish_background_work();
        replace_closed_windows();
        check_place();
        check_scores();
    }
    check_all_is_kept();
    for (Seat *seat = walk.seats; seat < walk.seats + WINDOWS; seat++)
        leave_seat(seat);
    restart_app();
    g_clear_pointer(&walk.place, play_free);
    level_set_unref(walk.original);
    g_object_unref(walk.file);
    g_rand_free(walk.chance);
    remove_tree(g_get_user_data_dir());
    remove_tree(scratch_folder());
}

static void test_walks(const Sample *sample)
{
    const char *wanted = g_getenv("WALK_SEEDS");
    guint64 seeds = wanted ? g_ascii_strtoull(wanted, NULL, 10) : SEEDS;

    for (guint32 seed = 1; seed <= seeds; seed++)
        take_a_walk(sample, seed);
}

int main(int argc, char **argv)
{
    init_session_tests(&argc, &argv);
    add_test_for_each_game("/walk", test_walks);
    return g_test_run();
}
