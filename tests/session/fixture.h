/*
 * Stands in for the app: it drives sessions as a window does, with no display. Each test starts
 * with no records, the usual settings and the same seed, and its windows are freed when it ends.
 */
#pragma once

#include "samples.h"
#include "session/background.h"
#include "session/clock.h"
#include "session/controller.h"
#include "session/file-commands.h"
#include "session/settings.h"

typedef struct {
    KbSession *session;
    KbController *controller;
    GActionGroup *actions;
    int closings;
} Window;

void init_session_tests(int *argc, char ***argv);
void add_test(const char *path, void (*test)(void));
void add_test_for_each_game(const char *path, void (*test)(const Sample *sample));

/* Windows. The newest is the active one. */
Window *new_window(void);
Window *open_window(GFile *file);
Window *open_sample(const Sample *sample);
void focus(Window *window); /* NULL for another program's */
void free_window(Window *window);

/* Frees the windows and the records, so that what follows has only what is on disk. */
void restart_app(void);

/* Finishes all the background work. */
void settle(void);
void pass_time(gint64 duration);

/* An action must be enabled. `start` leaves its background work unfinished. */
gboolean is_enabled(Window *window, const char *action);
void start(Window *window, const char *action, GVariant *parameter);
void act(Window *window, const char *action);

/* Questions. These are about the newest, whose heading must contain the text. */
guint count_questions(Window *window);
KbQuestion *expect(Window *window, const char *heading);
void answer(Window *window, const char *heading, KbAnswer answer);
void choose_file(Window *window, const char *heading, GFile *file);
gboolean notice_has(Window *window, const char *text);

/* Play */
const Play *shown_play(Window *window);
void tap(Window *window, Input input);

/* Holds a key for that many ticks, or until the play ends. */
void hold(Window *window, Input input, guint ticks);

/* These stop in the moment before the end is announced. */
void play_to_end(Window *window, Input input);
void win(Window *window);
void await_ending(void);

/* Editing. Each stroke changes the level; `press` leaves it unfinished. */
void press(Window *window);
void draw(Window *window);
void commit_level(Window *window, const Level *level);
gboolean is_modified(Window *window);

/* What is on disk */
LevelSet *load_set(GFile *file);
Play *load_replay(ReplayKind kind, const LevelSet *set, guint level);
GArray *load_scores(const LevelSet *set);
guint count_drafts(void);

void assert_mode_is_whole(Window *window);

#define assert_mode(window, expected)                                                              \
    G_STMT_START                                                                                   \
    {                                                                                              \
        g_assert_cmpint(kb_session_get_mode((window)->session)->kind, ==, expected);               \
        assert_mode_is_whole(window);                                                              \
    }                                                                                              \
    G_STMT_END
