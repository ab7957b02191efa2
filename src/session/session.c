#include "session.h"

#include <glib/gi18n.h>

#include "bookmarks.h"
#include "clock.h"
#include "core/records/level-hints.h"
#include "options.h"
#include "recent.h"
#include "signals.h"
#include "transitions.h"

enum {
    DOCUMENT_SIGNALS,
    EDITOR_SIGNALS,
    PLAYER_SIGNALS,
    VIEWER_SIGNALS,
    SIGNAL_GROUPS,
};

struct _KbSession {
    GObject parent;
    KbRecords *records;
    KbPrompter *prompter;
    KbDeadlockWatch *deadlock_watch;
    KbLevelOrder *order;

    KbDocument *document;
    KbMode mode;
    KbPendingChange *pending;
    GSignalGroup *groups[SIGNAL_GROUPS];

    gboolean is_paused;
    gboolean is_active, has_been_active;
    int holds;
    gboolean has_reported_failure;
    gboolean is_closed;

    gboolean may_be_behind; /* another window may have gone further in the story */
    KbTimer *catch_up_timer;
};

enum {
    PROP_DOCUMENT = 1,
    PROP_MODE,
    PROP_TITLE,
    PROP_MODIFIED,
    PROP_LEVEL,
    PROP_PAUSED,
    PROP_INTERRUPTED,
    PROP_AWAY,
    PROP_COUNT,
};

enum {
    ADVANCED,
    EVENTS,
    ENDED,
    EDITED,
    CLOSED,
    SIGNAL_COUNT,
};

static GParamSpec *properties[PROP_COUNT];
static guint signals[SIGNAL_COUNT];

G_DEFINE_FINAL_TYPE(KbSession, kb_session, G_TYPE_OBJECT)

static void notify(KbSession *self, int property)
{
    g_object_notify_by_pspec(G_OBJECT(self), properties[property]);
}

/* The play that the user is in, or will come back to from watching. */
static KbRecorder *recorder_of(KbSession *self)
{
    return kb_mode_base(&self->mode)->recorder;
}

/* Pausing */

gboolean kb_session_is_interrupted(KbSession *self)
{
    return self->holds > 0 || self->pending || kb_prompter_get_questions(self->prompter)->len > 0;
}

gboolean kb_session_is_away(KbSession *self)
{
    return self->has_been_active && !self->is_active && !kb_session_is_interrupted(self);
}

static gboolean should_catch_up(KbSession *self)
{
    return self->may_be_behind && self->is_active && self->mode.player &&
           !kb_session_is_interrupted(self);
}

static void update_pause(KbSession *self)
{
    gboolean waits = self->is_paused || !self->is_active || kb_session_is_interrupted(self);

    if (self->mode.player && waits)
        kb_recorder_keep_place(self->mode.recorder);
    if (self->mode.player)
        kb_player_set_paused(self->mode.player, waits);
    if (self->mode.viewer)
        kb_viewer_set_paused(self->mode.viewer, waits);

    /* Not at once, since an answer or a change may be only half carried out. */
    kb_timer_set(self->catch_up_timer, should_catch_up(self) ? kb_now() : KB_NEVER);
    notify(self, PROP_INTERRUPTED);
    notify(self, PROP_AWAY);
}

void kb_session_set_paused(KbSession *self, gboolean paused)
{
    const Play *play = kb_session_get_shown_play(self);

    self->is_paused = paused;
    if (!paused && self->mode.player)
        kb_player_set_pace(self->mode.player, KB_PACE_LIVE);
    if (!paused && self->mode.viewer && play_position(play) == play_length(play))
        kb_viewer_seek(self->mode.viewer, 0);
    update_pause(self);
    notify(self, PROP_PAUSED);
}

void kb_session_hold(KbSession *self)
{
    self->holds++;
    update_pause(self);
}

void kb_session_release(KbSession *self)
{
    self->holds--;
    update_pause(self);
}

/* The user's place in a story, if `play` would not go on from it. */
static Play *find_place_left_behind(KbSession *self, const Play *play)
{
    if (!kb_session_get_sequence(self)->is_one_play || kb_session_get_editor(self))
        return NULL;

    g_autoptr(Play) place = kb_find_place(self->records, kb_session_get_set(self), 0);

    return place && !kb_play_continues(play, place) ? g_steal_pointer(&place) : NULL;
}

/* A story has one place, so a window catches up with what was played in another. */
static void catch_up(gpointer data)
{
    KbSession *self = data;

    if (!should_catch_up(self))
        return;
    self->may_be_behind = FALSE;
    kb_recorder_keep_place(self->mode.recorder);

    Play *place = find_place_left_behind(self, kb_session_get_shown_play(self));

    if (place)
        kb_session_play(self, place);
}

void kb_session_set_active(KbSession *self, gboolean active)
{
    self->may_be_behind |= active && !self->is_active;
    self->is_active = active;
    self->has_been_active |= active;
    catch_up(self);
    update_pause(self);
}

/* Changing the mode */

static void watch_mode(KbSession *self)
{
    g_signal_group_set_target(self->groups[DOCUMENT_SIGNALS], self->document);
    g_signal_group_set_target(self->groups[EDITOR_SIGNALS], kb_session_get_editor(self));
    g_signal_group_set_target(self->groups[PLAYER_SIGNALS], self->mode.player);
    g_signal_group_set_target(self->groups[VIEWER_SIGNALS], self->mode.viewer);
    kb_deadlock_watch_set_player(self->deadlock_watch, self->mode.player);
}

static KbMode replace_document(KbSession *self, KbMode old, KbChange *change)
{
    kb_mode_end(old);
    if (self->document)
        kb_document_discard_draft(self->document);
    if (change->kind == KB_CHANGE_CLOSE) {
        self->is_closed = TRUE;
        kb_prompter_close(self->prompter);
        return (KbMode){0};
    }

    GFile *file = kb_document_get_file(change->document);

    g_set_object(&self->document, change->document);
    kb_prompter_show_repairs(self->prompter, g_steal_pointer(&change->repairs));
    notify(self, PROP_DOCUMENT);
    if (file)
        kb_recent_add(file);
    return kb_first_mode(self);
}

static void follow_play(KbSession *self)
{
    const Play *play = kb_session_get_shown_play(self);

    if (play)
        kb_document_go_to(self->document, kb_session_get_sequence(self)->current_level(play));
}

static void explain_former_edition(KbSession *self)
{
    const Play *play = kb_session_get_shown_play(self);
    const char *level =
        _("This is an earlier edition of the level. Restart Level brings the new one.");
    const char *story =
        _("This is an earlier edition of the story. Restart Game brings the new one.");

    if (play && play_setup(play)->set->latest) {
        kb_prompter_show_notice(self->prompter, play_game(play)->story ? story : level);
    } else {
        kb_prompter_withdraw_notice(self->prompter, level);
        kb_prompter_withdraw_notice(self->prompter, story);
    }
}

/* Watchers hear nothing until the new mode is whole. */
static void make_change(KbSession *self, KbChange *change)
{
    kb_prompter_withdraw_questions(self->prompter);
    kb_deadlock_watch_set_player(self->deadlock_watch, NULL);
    g_object_freeze_notify(G_OBJECT(self));
    for (int i = 0; i < SIGNAL_GROUPS; i++)
        g_signal_group_set_target(self->groups[i], NULL);

    KbMode old = self->mode;

    self->mode = (KbMode){0};
    self->mode = kb_change_replaces_document(change, self->document)
                     ? replace_document(self, old, change)
                     : kb_next_mode(self, old, change);
    self->is_paused = FALSE;
    g_clear_object(&self->pending);
    follow_play(self);
    explain_former_edition(self);
    update_pause(self);
    if (change->kind != KB_CHANGE_CLOSE)
        watch_mode(self);
    for (int property = PROP_MODE; property < PROP_COUNT; property++)
        notify(self, property);
    g_object_thaw_notify(G_OBJECT(self));
}

/* A request may have waited for an answer while things moved on. */
static gboolean is_still_possible(KbSession *self, const KbChange *change)
{
    if (self->mode.kind == KB_MODE_NONE)
        return !self->is_closed &&
               (change->kind == KB_CHANGE_OPEN || change->kind == KB_CHANGE_CLOSE);
    if (change->play && kb_session_get_editor(self) &&
        kb_trials_has_moved_start(kb_editor_get_trials(kb_session_get_editor(self)), change->play))
        return TRUE;
    if (change->play)
        return level_set_equal(level_set_latest(play_setup(change->play)->set),
                               kb_session_get_set(self));
    return change->kind != KB_CHANGE_GO_BACK || self->mode.previous;
}

static void on_settled(KbSession *session, gboolean is_allowed, KbPendingChange *settled)
{
    g_autoptr(KbSession) self = g_object_ref(session);
    g_autoptr(KbPendingChange) pending = g_object_ref(settled);
    KbChange *change = kb_pending_change_get(pending);

    if (!is_allowed || !is_still_possible(self, change)) {
        g_clear_object(&self->pending);
        update_pause(self);
        return;
    }

    /* A stroke that was begun meanwhile is work that nobody has been asked about. */
    if (self->mode.editor && editor_is_pressed(kb_editor_peek(self->mode.editor))) {
        KbChange again = *change;

        *change = (KbChange){0};
        kb_session_change(self, again);
        return;
    }
    make_change(self, change);
    if (change->then)
        change->then(self, change->data);
    if (change->kind == KB_CHANGE_CLOSE)
        g_signal_emit(self, signals[CLOSED], 0);
}

static void keep_work_in_hand(KbSession *self)
{
    if (kb_session_get_editor(self))
        kb_editor_end_gesture(kb_session_get_editor(self));
    if (recorder_of(self))
        kb_recorder_keep_place(recorder_of(self));
}

void kb_session_change(KbSession *self, KbChange change)
{
    keep_work_in_hand(self);
    if (!is_still_possible(self, &change)) {
        kb_change_clear(&change);
        return;
    }

    g_autoptr(Play) place = change.kind == KB_CHANGE_PLAY && !change.may_lose_place
                                ? find_place_left_behind(self, change.play)
                                : NULL;
    g_autoptr(KbPendingChange) replaced = self->pending;
    g_autoptr(KbPendingChange) pending = kb_pending_change_new(
        change, self->mode.kind ? self->document : NULL, self->prompter, place != NULL);

    self->pending = g_object_ref(pending);
    if (replaced)
        kb_pending_change_cancel(replaced);
    kb_connect(pending, "settled", on_settled, self);
    kb_pending_change_start(pending);
    if (self->pending == pending)
        update_pause(self);
}

void kb_session_play(KbSession *self, Play *play)
{
    kb_session_change(self, (KbChange){KB_CHANGE_PLAY, .play = play});
}

void kb_session_watch(KbSession *self, Play *play, guint from)
{
    play_truncate(play);
    play_seek(play, from);
    kb_session_change(self, (KbChange){KB_CHANGE_WATCH, .play = play});
}

void kb_session_take_over(KbSession *self)
{
    Play *play = play_copy(kb_viewer_get_play(self->mode.viewer));

    play_truncate(play);
    play_mark_helped(play);
    if (self->mode.is_from_file)
        play_mark_shown(play);
    kb_session_play(self, play);
}

void kb_session_show_level(KbSession *self, guint index)
{
    if (self->mode.kind == KB_MODE_EDITING)
        kb_document_go_to(self->document, index);
    else
        kb_session_play(self, kb_play_new(kb_session_get_set(self), index));
}

void kb_session_keep_all(KbSession *self)
{
    keep_work_in_hand(self);
    kb_prompter_withdraw_questions(self->prompter);
    if (recorder_of(self))
        kb_recorder_finish(recorder_of(self));
    if (self->document)
        kb_document_flush_draft(self->document);
}

void kb_session_request_library(KbSession *self)
{
    kb_session_change(self, (KbChange){KB_CHANGE_CHOOSE, .shows_levels = TRUE});
}

/* What it hears from its parts */

static void on_advanced(KbSession *self, gint64 glide_time)
{
    follow_play(self);
    g_signal_emit(self, signals[ADVANCED], 0, glide_time);
}

static void on_events(KbSession *self, Events events)
{
    g_signal_emit(self, signals[EVENTS], 0, events);
}

static void on_ended(KbSession *self)
{
    g_signal_emit(self, signals[ENDED], 0);
}

static void on_watched_to_end(KbSession *self)
{
    if (self->mode.hands_over)
        kb_session_take_over(self);
    else
        kb_session_set_paused(self, TRUE);
}

static void on_edited(KbSession *self)
{
    g_signal_emit(self, signals[EDITED], 0);
}

static void on_document_changed(KbSession *self, GParamSpec *property)
{
    g_object_notify(G_OBJECT(self), property->name);
}

static void on_draft_failed(KbSession *self, const char *cause)
{
    g_autofree char *text =
        g_strdup_printf(_("No draft can be kept, so save your work often: %s"), cause);

    kb_prompter_show_notice(self->prompter, text);
}

static void on_change_refused(KbSession *self, const GError *cause)
{
    kb_prompter_report(self->prompter, _("That change was not made."), cause);
}

/* Play can go on without the records, so this is a notice, and is given once. */
static void on_records_failed(KbSession *self, const char *cause)
{
    g_autofree char *text = g_strdup_printf(_("Your progress could not be saved: %s"), cause);

    if (!self->has_reported_failure)
        kb_prompter_show_notice(self->prompter, text);
    self->has_reported_failure = TRUE;
}

/* The object */

KbPrompter *kb_session_get_prompter(KbSession *self)
{
    return self->prompter;
}

KbDeadlockWatch *kb_session_get_deadlock_watch(KbSession *self)
{
    return self->deadlock_watch;
}

KbRecords *kb_session_get_records(KbSession *self)
{
    return self->records;
}

KbLevelOrder *kb_session_get_order(KbSession *self)
{
    return self->order;
}

KbDocument *kb_session_get_document(KbSession *self)
{
    return self->document;
}

const KbMode *kb_session_get_mode(KbSession *self)
{
    return &self->mode;
}

KbEditor *kb_session_get_editor(KbSession *self)
{
    return kb_mode_base(&self->mode)->editor;
}

KbPlayer *kb_session_get_player(KbSession *self)
{
    return self->mode.player;
}

KbViewer *kb_session_get_viewer(KbSession *self)
{
    return self->mode.viewer;
}

const Play *kb_session_get_shown_play(KbSession *self)
{
    if (self->mode.viewer)
        return kb_viewer_get_play(self->mode.viewer);
    return self->mode.player ? kb_player_get_play(self->mode.player) : NULL;
}

const char *kb_session_get_text(KbSession *self, const Level *level, Field field)
{
    return self->mode.kind == KB_MODE_EDITING
               ? level->fields[field]
               : level_shown_text(kb_session_get_game(self), level, field);
}

guint kb_session_get_start_level(KbSession *self)
{
    return kb_session_get_sequence(self)->is_one_play && !kb_session_get_editor(self)
               ? 0
               : kb_session_get_index(self);
}

gboolean kb_session_is_paused(KbSession *self)
{
    return self->is_paused;
}

KbSession *kb_session_new(KbRecords *records)
{
    KbSession *self = g_object_new(KB_TYPE_SESSION, NULL);

    self->records = g_object_ref(records);
    self->order = kb_level_order_new(records);
    kb_connect(records, "failed", on_records_failed, self);
    return self;
}

static void get_property(GObject *object, guint id, GValue *value, GParamSpec *spec)
{
    KbSession *self = KB_SESSION(object);

    if (id == PROP_DOCUMENT)
        g_value_set_pointer(value, self->document);
    else if (id == PROP_MODE)
        g_value_set_pointer(value, &self->mode);
    else if (id == PROP_PAUSED)
        g_value_set_boolean(value, self->is_paused);
    else if (id == PROP_INTERRUPTED)
        g_value_set_boolean(value, kb_session_is_interrupted(self));
    else if (id == PROP_AWAY)
        g_value_set_boolean(value, kb_session_is_away(self));
    else if (self->document)
        g_object_get_property(G_OBJECT(self->document), spec->name, value);
}

static void finalize(GObject *object)
{
    KbSession *self = KB_SESSION(object);

    for (int i = 0; i < SIGNAL_GROUPS; i++)
        g_object_unref(self->groups[i]);
    if (self->pending)
        kb_pending_change_cancel(self->pending);
    g_clear_object(&self->pending);
    kb_prompter_close(self->prompter);
    kb_deadlock_watch_set_player(self->deadlock_watch, NULL);
    g_object_unref(self->deadlock_watch);
    kb_mode_end(self->mode);
    kb_timer_free(self->catch_up_timer);
    g_clear_object(&self->document);
    kb_level_order_free(self->order);
    g_object_unref(self->prompter);
    g_object_unref(self->records);
    G_OBJECT_CLASS(kb_session_parent_class)->finalize(object);
}

static void kb_session_class_init(KbSessionClass *class)
{
    G_OBJECT_CLASS(class)->get_property = get_property;
    G_OBJECT_CLASS(class)->finalize = finalize;
    properties[PROP_DOCUMENT] = kb_pointer_property("document");
    properties[PROP_MODE] = kb_pointer_property("mode");
    properties[PROP_TITLE] = kb_string_property("title");
    properties[PROP_MODIFIED] = kb_boolean_property("modified");
    properties[PROP_LEVEL] = kb_pointer_property("level");
    properties[PROP_PAUSED] = kb_boolean_property("paused");
    properties[PROP_INTERRUPTED] = kb_boolean_property("interrupted");
    properties[PROP_AWAY] = kb_boolean_property("away");
    g_object_class_install_properties(G_OBJECT_CLASS(class), PROP_COUNT, properties);
    signals[ADVANCED] = kb_signal_new_with(class, "advanced", G_TYPE_INT64);
    signals[EVENTS] = kb_signal_new_with(class, "events", G_TYPE_UINT);
    signals[ENDED] = kb_signal_new(class, "ended");
    signals[EDITED] = kb_signal_new(class, "edited");
    signals[CLOSED] = kb_signal_new(class, "closed");
}

static void kb_session_init(KbSession *self)
{
    const GType types[SIGNAL_GROUPS] = {KB_TYPE_DOCUMENT, KB_TYPE_EDITOR, KB_TYPE_PLAYER,
                                        KB_TYPE_VIEWER};
    static const struct {
        int group;
        const char *signal;
        GCallback handler;
    } handlers[] = {
        {DOCUMENT_SIGNALS, "notify", G_CALLBACK(on_document_changed)},
        {DOCUMENT_SIGNALS, "draft-failed", G_CALLBACK(on_draft_failed)},
        {DOCUMENT_SIGNALS, "refused", G_CALLBACK(on_change_refused)},
        {EDITOR_SIGNALS, "changed", G_CALLBACK(on_edited)},
        {PLAYER_SIGNALS, "advanced", G_CALLBACK(on_advanced)},
        {PLAYER_SIGNALS, "events", G_CALLBACK(on_events)},
        {PLAYER_SIGNALS, "ended", G_CALLBACK(on_ended)},
        {VIEWER_SIGNALS, "advanced", G_CALLBACK(on_advanced)},
        {VIEWER_SIGNALS, "events", G_CALLBACK(on_events)},
        {VIEWER_SIGNALS, "finished", G_CALLBACK(on_watched_to_end)},
    };

    for (int i = 0; i < SIGNAL_GROUPS; i++)
        self->groups[i] = g_signal_group_new(types[i]);
    for (gsize i = 0; i < G_N_ELEMENTS(handlers); i++)
        g_signal_group_connect_swapped(self->groups[handlers[i].group], handlers[i].signal,
                                       handlers[i].handler, self);
    self->catch_up_timer = kb_timer_new(catch_up, self);
    self->deadlock_watch = g_object_new(KB_TYPE_DEADLOCK_WATCH, NULL);
    self->prompter = g_object_new(KB_TYPE_PROMPTER, NULL);
    kb_connect(self->prompter, "notify::asking", update_pause, self);
}
