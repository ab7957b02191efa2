/*
 * What is kept of the user's play, for all sessions: progress, replays, statistics and high scores.
 * Nothing here waits for a lock or a write. Main thread only.
 *
 * Signals: "changed", from the main loop, after any change; "failed" (the cause, as a clause).
 */
#pragma once

#include "core/records/progress.h"
#include "core/records/replay-store.h"
#include "core/records/scores.h"
#include "core/records/statistics.h"

#define KB_TYPE_RECORDS kb_records_get_type()
G_DECLARE_FINAL_TYPE(KbRecords, kb_records, KB, RECORDS, GObject)

/* The error is NULL if the write succeeded. */
typedef void (*KbWrittenFunc)(gpointer data, const GError *error);

KbRecords *kb_records_new(const char *folder);
const char *kb_records_get_folder(KbRecords *self);

/* Reads the progress again, which another program may have added to. */
void kb_records_reload(KbRecords *self);

/* For reading, from any thread. */
Progress *kb_records_get_progress(KbRecords *self);
ReplayStore *kb_records_get_replays(KbRecords *self);

/* All that a level's wins have earned. For one that is won it may read a small file. Any thread
 * may call. */
Awards kb_records_get_awards(KbRecords *self, const LevelSet *set, guint level);

/* Keeps a win's standing, awards and replay. */
void kb_records_keep_win(KbRecords *self, const Play *win);

void kb_records_raise_standing(KbRecords *self, const Setup *setup, Standing standing);
void kb_records_count_play(KbRecords *self, const Play *play, gboolean is_new_attempt);
void kb_records_keep_replay(KbRecords *self, ReplayKind kind, const Play *play);
void kb_records_remove_replay(KbRecords *self, ReplayKind kind, const Setup *setup);

/* As kb_records_keep_replay, but the outcome goes to `on_written`, and not to "failed". */
void kb_records_keep_replay_full(KbRecords *self, ReplayKind kind, const Play *play,
                                 KbWrittenFunc on_written, gpointer data);

/* A new array of Score. */
GArray *kb_records_load_scores(KbRecords *self, const Setup *setup);
void kb_records_add_score(KbRecords *self, const Play *play, const char *name);

/* A new array of LevelStats for every level, in the order that they are to be played. */
GArray *kb_records_load_statistics(KbRecords *self, const LevelSet *set, GError **error);
