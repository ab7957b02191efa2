#include "recorder.h"

#include <glib/gi18n.h>

#include "clock.h"
#include "sequence.h"
#include "settings.h"
#include "signals.h"

#define BOOKMARK_DELAY G_TIME_SPAN_SECOND

struct _KbRecorder {
    GObject parent;
    KbRecords *records;
    KbPlayer *player;
    gboolean is_test;
    gboolean is_uncounted;
    gboolean has_kept_end, has_won_anew;
    Play *unclaimed_score;

    KbTimer *bookmark_timer;
    guint bookmarked_actions, bookmarked_position;
};

G_DEFINE_FINAL_TYPE(KbRecorder, kb_recorder, G_TYPE_OBJECT)

static const Play *play_of(KbRecorder *self)
{
    return kb_player_get_play(self->player);
}

static void bookmark(KbRecorder *self)
{
    kb_timer_set(self->bookmark_timer, KB_NEVER);
    self->bookmarked_actions = kb_player_count_actions(self->player);
    self->bookmarked_position = play_position(play_of(self));
    kb_records_keep_replay(self->records, REPLAY_BOOKMARK, play_of(self));
}

void kb_recorder_keep_place(KbRecorder *self)
{
    guint actions = kb_player_count_actions(self->player);

    if (!self->is_test && actions > 0 &&
        (actions != self->bookmarked_actions ||
         play_position(play_of(self)) != self->bookmarked_position))
        bookmark(self);
}

static void count(KbRecorder *self)
{
    kb_records_count_play(self->records, play_of(self), self->is_uncounted);
    self->is_uncounted = FALSE;
}

void kb_recorder_count_attempt(KbRecorder *self)
{
    if (self->is_uncounted && play_has_moved(play_of(self)))
        count(self);
}

char *kb_player_name(void)
{
    g_autofree char *name = g_settings_get_string(kb_settings(), "player-name");

    return g_strdup(*name ? name : _("Player"));
}

const Play *kb_recorder_get_unclaimed_score(KbRecorder *self)
{
    return self->unclaimed_score;
}

void kb_recorder_claim_score(KbRecorder *self, const char *name)
{
    g_autoptr(Play) play = g_steal_pointer(&self->unclaimed_score);

    if (play && name)
        kb_records_add_score(self->records, play, name);
}

static void note_score(KbRecorder *self, const Play *play)
{
    g_autoptr(GArray) scores = kb_records_load_scores(self->records, play_setup(play));

    if (!self->unclaimed_score && scores_find_place(scores, play) >= 0)
        self->unclaimed_score = play_copy(play);
}

static void keep_end(KbRecorder *self, const Play *play)
{
    if (self->is_test) {
        if (play_counts_as_won(play))
            kb_records_keep_replay(self->records, REPLAY_PROOF, play);
        return;
    }
    count(self);
    bookmark(self);
    if (kb_sequence_for(play_game(play))->ending(play) == KB_ENDING_GAME_OVER)
        note_score(self, play);
    if (!play_counts_as_won(play))
        return;
    self->has_won_anew |=
        progress_standing(kb_records_get_progress(self->records), play_setup(play)->set,
                          play_setup(play)->level) != STANDING_WON;
    kb_records_keep_win(self->records, play);
}

gboolean kb_recorder_has_won_anew(KbRecorder *self)
{
    return self->has_won_anew;
}

/* An end is kept at once, and not when it is announced, so that quitting in between loses nothing.
 */
static void on_advanced(KbRecorder *self)
{
    gboolean has_ended = play_outcome(play_of(self)) != OUTCOME_PLAYING;

    if (has_ended && !self->has_kept_end)
        keep_end(self, play_of(self));
    self->has_kept_end = has_ended;
    if (!self->is_test && kb_player_count_actions(self->player) != self->bookmarked_actions &&
        !kb_timer_is_set(self->bookmark_timer))
        kb_timer_set(self->bookmark_timer, kb_now() + BOOKMARK_DELAY);
}

void kb_recorder_finish(KbRecorder *self)
{
    g_autofree char *name = self->unclaimed_score ? kb_player_name() : NULL;

    kb_recorder_count_attempt(self);
    kb_recorder_keep_place(self);
    kb_recorder_claim_score(self, name);
    if (play_has_moved(play_of(self)))
        kb_records_keep_replay(self->records, REPLAY_LAST, play_of(self));
}

static void on_bookmark_due(gpointer self)
{
    kb_recorder_keep_place(self);
}

KbRecorder *kb_recorder_new(KbRecords *records, KbPlayer *player, gboolean is_test)
{
    KbRecorder *self = g_object_new(KB_TYPE_RECORDER, NULL);
    const Play *play = kb_player_get_play(player);

    self->records = g_object_ref(records);
    self->player = g_object_ref(player);
    self->is_test = is_test;
    self->is_uncounted = !is_test && !play_has_moved(play);
    self->bookmark_timer = kb_timer_new(on_bookmark_due, self);
    kb_connect(player, "advanced", on_advanced, self);
    if (!is_test)
        kb_records_raise_standing(records, play_setup(play), STANDING_REACHED);
    return self;
}

static void finalize(GObject *object)
{
    KbRecorder *self = KB_RECORDER(object);

    kb_timer_free(self->bookmark_timer);
    g_clear_pointer(&self->unclaimed_score, play_free);
    g_object_unref(self->player);
    g_object_unref(self->records);
    G_OBJECT_CLASS(kb_recorder_parent_class)->finalize(object);
}

static void kb_recorder_class_init(KbRecorderClass *class)
{
    G_OBJECT_CLASS(class)->finalize = finalize;
}

static void kb_recorder_init(KbRecorder *self)
{
}
