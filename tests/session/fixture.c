#include "fixture.h"

#include "core/files/locations.h"
#include "session/draft-writer.h"

#define LONGEST_PLAY 5000
#define MOST_TESTS 100

typedef struct {
    void (*plain)(void);
    void (*with_sample)(const Sample *sample);
    const Sample *sample;
} Test;

static GList *windows;
static KbRecords *records;
static int strokes;

void settle(void)
{
    while (g_main_context_iteration(NULL, kb_background_is_busy()) || kb_background_is_busy())
        continue;
}

void pass_time(gint64 duration)
{
    kb_clock_advance(duration);
    settle();
}

static void count(int *counter)
{
    (*counter)++;
}

Window *new_window(void)
{
    Window *window = g_new0(Window, 1);

    if (!records) {
        g_autofree char *folder = locate_user_data(NULL);

        records = kb_records_new(folder);
        kb_records_reload(records);
    }
    window->session = kb_session_new(records);
    window->actions = G_ACTION_GROUP(g_simple_action_group_new());
    window->controller = kb_controller_new(window->session, G_ACTION_MAP(window->actions));
    g_signal_connect_swapped(window->session, "closed", G_CALLBACK(count), &window->closings);
    windows = g_list_append(windows, window);
    focus(window);
    return window;
}

Window *open_window(GFile *file)
{
    Window *window = new_window();

    kb_open_file(window->session, file);
    settle();
    assert_mode(window, KB_MODE_PLAYING);
    return window;
}

Window *open_sample(const Sample *sample)
{
    g_autoptr(GFile) file = write_sample(sample, NULL);
    Window *window = open_window(file);

    g_assert_cmpstr(kb_session_get_game(window->session)->id, ==, sample->game);
    return window;
}

void focus(Window *window)
{
    for (GList *link = windows; link; link = link->next) {
        if (link->data != window)
            kb_session_set_active(((Window *)link->data)->session, FALSE);
    }
    if (window)
        kb_session_set_active(window->session, TRUE);
}

void free_window(Window *window)
{
    windows = g_list_remove(windows, window);
    g_signal_handlers_disconnect_by_data(window->session, &window->closings);
    g_object_unref(window->controller);
    g_object_unref(window->actions);
    g_object_unref(window->session);
    g_free(window);
}

/* Every session holds the records, so they outlast this only if one has leaked. */
void restart_app(void)
{
    while (windows)
        free_window(windows->data);
    settle();
    if (records)
        g_assert_finalize_object(g_steal_pointer(&records));
}

static void reset_settings(void)
{
    g_autoptr(GSettingsSchema) schema = NULL;

    g_object_get(kb_settings(), "settings-schema", &schema, NULL);

    g_auto(GStrv) keys = g_settings_schema_list_keys(schema);

    for (char **key = keys; *key; key++)
        g_settings_reset(kb_settings(), *key);
}

static void run_test(gconstpointer data)
{
    const Test *test = data;

    g_random_set_seed(1);
    strokes = 0;
    if (test->plain)
        test->plain();
    else
        test->with_sample(test->sample);
    restart_app();
    reset_settings();
    remove_tree(g_get_user_data_dir());
}

/* GLib does not free the data of a test that is not run. */
static void add(const char *path, Test test)
{
    static Test tests[MOST_TESTS];
    static int added;

    g_assert_cmpint(added, <, MOST_TESTS);
    tests[added] = test;
    g_test_add_data_func(path, &tests[added++], run_test);
}

void add_test(const char *path, void (*test)(void))
{
    add(path, (Test){test});
}

void add_test_for_each_game(const char *path, void (*test)(const Sample *sample))
{
    for (const Sample *const *sample = all_samples; *sample; sample++) {
        g_autofree char *whole = g_strjoin("/", path, (*sample)->game, NULL);

        add(whole, (Test){NULL, test, *sample});
    }
}

void init_session_tests(int *argc, char ***argv)
{
    init_tests(argc, argv);

    g_autofree char *data_home = g_build_filename(scratch_folder(), "data-home", NULL);

    g_setenv("GSETTINGS_BACKEND", "memory", TRUE);
    g_setenv("XDG_DATA_HOME", data_home, TRUE);

    /* It is emptied after each test, so it must not be the user's own. */
    g_assert_cmpstr(g_get_user_data_dir(), ==, data_home);
    kb_clock_use_manual();
}

gboolean is_enabled(Window *window, const char *action)
{
    g_assert_true(g_action_group_has_action(window->actions, action));
    return g_action_group_get_action_enabled(window->actions, action);
}

void start(Window *window, const char *action, GVariant *parameter)
{
    if (!is_enabled(window, action))
        g_error("%s is not enabled", action);
    g_action_group_activate_action(window->actions, action, parameter);
}

void act(Window *window, const char *action)
{
    start(window, action, NULL);
    settle();
}

static const GPtrArray *questions_of(Window *window)
{
    return kb_prompter_get_questions(kb_session_get_prompter(window->session));
}

guint count_questions(Window *window)
{
    return questions_of(window)->len;
}

KbQuestion *expect(Window *window, const char *heading)
{
    guint open = count_questions(window);
    KbQuestion *question = open ? questions_of(window)->pdata[open - 1] : NULL;

    if (!question || !strstr(question->heading, heading))
        g_error("expected “%s”, but found %s", heading, question ? question->heading : "nothing");
    return question;
}

void answer(Window *window, const char *heading, KbAnswer answer)
{
    KbQuestion *question = expect(window, heading);

    g_assert_true(answer <= KB_ANSWER_ACCEPT || kb_question_offers(question, answer));
    kb_question_answer(question, answer);
    pass_time(0);
}

void choose_file(Window *window, const char *heading, GFile *file)
{
    kb_question_answer_with_file(expect(window, heading), file);
    settle();
}

gboolean notice_has(Window *window, const char *text)
{
    g_autofree char *notice = NULL;

    g_object_get(kb_session_get_prompter(window->session), "notice", &notice, NULL);
    return notice && strstr(notice, text);
}

const Play *shown_play(Window *window)
{
    return kb_session_get_shown_play(window->session);
}

void hold(Window *window, Input input, guint ticks)
{
    g_autoptr(KbPlayer) player = g_object_ref(kb_session_get_player(window->session));
    Controls *controls = kb_player_get_controls(player);

    g_assert_nonnull(controls);
    controls_press_key(controls, input, input, TRUE, kb_now());
    kb_player_react(player);
    for (guint i = 0; i < ticks && kb_player_get_controls(player); i++)
        kb_clock_advance(controls_tick_length(controls));
    controls_release_key(controls, input);
}

void tap(Window *window, Input input)
{
    KbPlayer *player = kb_session_get_player(window->session);
    Controls *controls = kb_player_get_controls(player);

    g_assert_nonnull(controls);
    controls_tap(controls, input);
    kb_player_react(player);
    kb_clock_advance(controls_tick_length(controls));
}

void play_to_end(Window *window, Input input)
{
    hold(window, input, LONGEST_PLAY);
    g_assert_cmpint(play_outcome(shown_play(window)), !=, OUTCOME_PLAYING);
}

void win(Window *window)
{
    play_to_end(window, RIGHT);
    g_assert_true(play_counts_as_won(shown_play(window)));
}

void await_ending(void)
{
    pass_time(G_TIME_SPAN_SECOND / 2);
}

void press(Window *window)
{
    KbEditor *editor = kb_session_get_editor(window->session);
    Editor *core = kb_editor_begin_edit(editor);

    editor_move(core, (Point){2 + strokes++, 10});
    editor_press(core, PRESS_DRAW);
    if (level_equal(editor_level(core), kb_session_get_level(window->session))) {
        editor_cancel(core);
        editor_press(core, PRESS_ERASE);
    }
    g_assert_false(level_equal(editor_level(core), kb_session_get_level(window->session)));
    kb_editor_end_edit(editor);
}

void draw(Window *window)
{
    KbEditor *editor = kb_session_get_editor(window->session);

    press(window);
    editor_release(kb_editor_begin_edit(editor));
    kb_editor_end_edit(editor);
}

void commit_level(Window *window, const Level *level)
{
    KbDocument *document = kb_session_get_document(window->session);

    document_commit_level(kb_document_begin_edit(document), level);
    kb_document_end_edit(document);
}

gboolean is_modified(Window *window)
{
    gboolean modified = FALSE;

    g_object_get(window->session, "modified", &modified, NULL);
    return modified;
}

LevelSet *load_set(GFile *file)
{
    LevelSet *set = level_set_load(file, "", NULL);

    g_assert_nonnull(set);
    return set;
}

Play *load_replay(ReplayKind kind, const LevelSet *set, guint level)
{
    g_autofree char *folder = locate_user_data(NULL);
    g_autoptr(ReplayStore) store = replay_store_new(folder);

    return replay_store_play(store, kind, set, level);
}

GArray *load_scores(const LevelSet *set)
{
    g_autofree char *folder = locate_user_data(NULL);
    Setup setup = setup_for(set, 0, 0);

    return scores_load(folder, &setup, NULL);
}

guint count_drafts(void)
{
    g_autofree char *path = kb_drafts_folder();
    g_autoptr(GDir) folder = g_dir_open(path, 0, NULL);
    guint drafts = 0;

    for (const char *name; folder && (name = g_dir_read_name(folder));)
        drafts += g_str_has_suffix(name, ".draft");
    return drafts;
}

static void assert_members(const KbMode *mode)
{
    KbModeKind kind = mode->kind;

    g_assert_cmpint(!mode->editor, ==, !(kind & (KB_MODE_EDITING | KB_MODE_TESTING)));
    g_assert_cmpint(!mode->player, ==, !(kind & KB_IN_PLAY));
    g_assert_cmpint(!mode->recorder, ==, !mode->player);
    g_assert_cmpint(!mode->viewer, ==, kind != KB_MODE_WATCHING);
    g_assert_cmpint(!mode->previous, ==, !(kind & (KB_MODE_WATCHING | KB_MODE_CHOOSING)));
    g_assert_true(mode->viewer || !mode->hands_over);
}

void assert_mode_is_whole(Window *window)
{
    KbSession *session = window->session;
    const KbMode *mode = kb_session_get_mode(session);
    const Play *play = shown_play(window);

    assert_members(mode);
    if (mode->previous) {
        assert_members(mode->previous);
        g_assert_true(mode->previous->kind & (KB_IN_PLAY | KB_MODE_EDITING));
        g_assert_true(!mode->previous->player || kb_player_is_paused(mode->previous->player));
    }
    if (mode->player && kb_session_is_interrupted(session))
        g_assert_true(kb_player_is_paused(mode->player));
    if (play) {
        KbEditor *editor = kb_session_get_editor(session);

        g_assert_true(
            level_set_equal(level_set_latest(play_setup(play)->set), kb_session_get_set(session)) ||
            (editor && kb_trials_has_moved_start(kb_editor_get_trials(editor), play)));
        g_assert_cmpuint(kb_session_get_sequence(session)->current_level(play), ==,
                         kb_session_get_index(session));
    }
    g_assert_cmpint(is_enabled(window, "close"), ==, mode->kind != KB_MODE_NONE);
    g_assert_cmpint(is_enabled(window, "stop-watching"), ==, mode->viewer != NULL);
    g_assert_cmpint(is_enabled(window, "finish-editing"), ==, !!kb_session_get_editor(session));
}
