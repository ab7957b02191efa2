/* One question to the solver about one board, and what is known of it so far. Main thread only. */
#pragma once

#include "core/solve/deadlock.h"
#include "core/solve/difficulty.h"
#include "core/solve/review.h"
#include "records.h"

typedef enum {
    KB_CHECK_NONE, /* nobody has asked */
    KB_CHECK_WAITING,
    KB_CHECK_CHECKING,
    KB_CHECK_WON,
    KB_CHECK_UNKNOWN,
    KB_CHECK_IMPOSSIBLE,
    KB_CHECK_STATES,
} KbCheckState;

/* They are bits, and are taken in this order. */
typedef enum {
    KB_STEP_RECALL = 1 << 0, /* a win that is known already */
    KB_STEP_SEARCH = 1 << 1,
    KB_STEP_RATE = 1 << 2,
} KbCheckSteps;

typedef struct KbCheckTask KbCheckTask;

typedef struct {
    Setup setup;     /* it holds a reference to the set */
    GArray *guarded; /* of Point: what must be left untouched; NULL for a plain check */

    KbCheckSteps steps;         /* that are not finished */
    KbCheckTask *task;          /* the one that is under way, or NULL */
    gboolean is_wanted_in_full; /* so a known win does not spare it the search */
    int seconds;                /* of the longest search that ran its course; 0 if none has */
    gboolean was_stopped;
    gboolean is_impossible;
    Deadlock deadlock; /* why a plain check is impossible; its reason may be NULL */

    /* The quickest win so far, if there is a review. Its setup has no set. */
    Review *review;
    Setup win_setup;
    char *win_inputs;
    GArray *route_marks; /* of Mark */
    Difficulty difficulty;
} KbCheck;

/* Takes `guarded`. It has no steps yet. Freeing a check stops it. */
KbCheck *kb_check_new(const LevelSet *set, guint index, GArray *guarded);
void kb_check_free(KbCheck *check);

/* The check may be NULL. */
KbCheckState kb_check_get_state(const KbCheck *check);

/* How long its next search may take: each is longer than the last. */
int kb_check_next_seconds(const KbCheck *check);

/* Starts its first step. `on_done` is called from the main loop, even if the check has gone. */
void kb_check_start(KbCheck *check, KbRecords *records, void (*on_done)(gpointer data),
                    gpointer data);

/* Abandons the step that is under way, which stays among those to be taken. */
void kb_check_interrupt(KbCheck *check);

/* A new play of its win, at the end, on a level that has its board. */
Play *kb_check_play_win(const KbCheck *check, const LevelSet *set, guint index);

void kb_check_mark(const KbCheck *check, Scene *scene);
