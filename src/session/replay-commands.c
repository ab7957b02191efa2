#include "replay-commands.h"

#include <glib/gi18n.h>

#include "background.h"
#include "catalogue.h"
#include "core/files/files.h"
#include "core/files/level-file.h"
#include "recent.h"
#include "saving.h"
#include "test-commands.h"

void kb_report_lost_replay(KbSession *session)
{
    kb_prompter_ask(kb_session_get_prompter(session),
                    kb_question_new(KB_QUESTION_ERROR, _("That replay can't be played."),
                                    _("It is damaged, or was made by another version of Kyebox.")),
                    NULL, NULL, NULL);
}

static void watch_from_the_start(KbSession *session, Play *play)
{
    if (play)
        kb_session_watch(session, play, 0);
    else
        kb_report_lost_replay(session);
}

static gboolean shows_a_replay(KbSession *session)
{
    const Play *play = kb_session_get_shown_play(session);

    return kb_session_is_in(session, KB_MODE_WATCHING) || (play && play_has_moved(play));
}

gboolean kb_awaits_digest(KbSession *session)
{
    return kb_session_is_in(session, KB_MODE_EDITING) &&
           !level_has_digest(kb_session_get_level(session));
}

static gboolean has_replay(KbSession *session)
{
    return shows_a_replay(session) || kb_has_trial(session, KB_TRIAL_LAST) ||
           (!kb_awaits_digest(session) &&
            replay_store_has(kb_session_get_replays(session), REPLAY_LAST,
                             kb_session_get_set(session), kb_session_get_start_level(session)));
}

/* What is being watched; or this play, once it has a move; or else the last one. */
static Play *copy_replay(KbSession *session)
{
    if (!shows_a_replay(session) && kb_has_trial(session, KB_TRIAL_LAST))
        return kb_trials_play(kb_editor_get_trials(kb_session_get_editor(session)), KB_TRIAL_LAST);
    if (!shows_a_replay(session))
        return replay_store_play(kb_session_get_replays(session), REPLAY_LAST,
                                 kb_session_get_set(session), kb_session_get_start_level(session));

    Play *play = play_copy(kb_session_get_shown_play(session));

    if (kb_session_is_in(session, KB_MODE_WATCHING))
        play_seek(play, play_length(play));
    return play;
}

void kb_watch_last_play(KbSession *session)
{
    watch_from_the_start(session, copy_replay(session));
}

static gboolean has_best_win(KbSession *session)
{
    return !kb_awaits_digest(session) &&
           replay_store_has_best_win(kb_session_get_replays(session), kb_session_get_set(session),
                                     kb_session_get_start_level(session));
}

void kb_watch_best_win(KbSession *session, guint level)
{
    watch_from_the_start(session, replay_store_best_win(kb_session_get_replays(session),
                                                        kb_session_get_set(session), level));
}

static void watch_best_win(KbSession *session)
{
    kb_watch_best_win(session, kb_session_get_start_level(session));
}

static gboolean can_take_over(KbSession *session)
{
    return play_outcome(kb_session_get_shown_play(session)) == OUTCOME_PLAYING;
}

static void stop_watching(KbSession *session)
{
    kb_session_change(session, (KbChange){KB_CHANGE_GO_BACK});
}

void kb_skip(KbSession *session, int direction)
{
    gint64 ticks =
        kb_session_is_paused(session) ? 1 : kb_session_get_game(session)->ticks_per_second;

    kb_viewer_seek(kb_session_get_viewer(session),
                   play_position(kb_session_get_shown_play(session)) + direction * ticks);
}

/* Open Replay */

typedef struct {
    KbSession *session;
    GFile *file;
    LevelSet *set;
    guint level;
    GPtrArray *recent; /* NULL if no other set is to be looked for */

    Play *play;
    GFile *other_levels; /* the play's, if those are not the open ones */
    GError *error;
} Opening;

static void find_in_library(Opening *opening, const Replay *replay)
{
    g_autoptr(GPtrArray) packs = kb_catalogue_read(opening->recent);

    for (guint i = 0; !opening->play && i < packs->len; i++) {
        KbPack *pack = packs->pdata[i];

        opening->play = pack->set ? replay_play(replay, pack->set, 0, NULL) : NULL;
        if (opening->play)
            opening->other_levels = g_object_ref(pack->file);
    }
}

static void read_replay(gpointer data)
{
    Opening *opening = data;
    g_autoptr(Replay) replay = replay_load(opening->file, &opening->error);

    if (replay)
        opening->play = replay_play(replay, opening->set, opening->level, &opening->error);
    if (replay && !opening->play && opening->recent)
        find_in_library(opening, replay);
}

static void watch_file(KbSession *session, Play *play)
{
    play_seek(play, 0);
    kb_session_change(session, (KbChange){KB_CHANGE_WATCH, .play = play, .is_from_file = TRUE});
}

static void watch_once_open(KbSession *session, gpointer play)
{
    watch_file(session, play_copy(play));
}

static void finish_opening(gpointer data)
{
    g_autofree Opening *opening = data;
    g_autofree char *name = file_display_name(opening->file);
    g_autofree char *heading = g_strdup_printf(_("“%s” can't be played."), name);

    if (opening->other_levels)
        kb_session_change(opening->session,
                          (KbChange){KB_CHANGE_OPEN, .file = opening->other_levels,
                                     .then = watch_once_open, .data = opening->play,
                                     .free_data = (GDestroyNotify)play_free});
    else if (opening->play)
        watch_file(opening->session, opening->play);
    else
        kb_prompter_report(kb_session_get_prompter(opening->session), heading, opening->error);
    kb_session_release(opening->session);
    g_object_unref(opening->session);
    g_object_unref(opening->file);
    level_set_unref(opening->set);
    g_clear_pointer(&opening->recent, g_ptr_array_unref);
    g_clear_error(&opening->error);
}

static void on_replay_chosen(gpointer session, KbAnswer answer, KbQuestion *question)
{
    if (answer != KB_ANSWER_ACCEPT)
        return;

    Opening opening = {g_object_ref(session), g_object_ref(question->file),
                       level_set_ref(kb_session_get_set(session)),
                       kb_session_get_start_level(session),
                       kb_session_get_editor(session) ? NULL : kb_recent_list()};

    kb_session_hold(session);
    kb_background_run_awaited(KB_QUEUE_READING, read_replay, finish_opening,
                              g_memdup2(&opening, sizeof opening));
}

static void open_replay(KbSession *session)
{
    kb_session_ask(session,
                   kb_file_question_new(session, KB_QUESTION_REPLAY_FILE, _("Open Replay"), NULL),
                   on_replay_chosen);
}

/* Save Replay */

static void on_replay_written(gpointer data, const GError *error)
{
    g_autoptr(KbPrompter) prompter = data;

    if (error)
        kb_prompter_report(prompter, _("The replay could not be saved."), error);
    else
        kb_prompter_play_sound(prompter, "save");
}

static void on_file_to_save(gpointer session, KbAnswer answer, KbQuestion *question)
{
    if (answer != KB_ANSWER_ACCEPT)
        return;

    g_autoptr(Play) play = copy_replay(session);

    if (!play) {
        kb_report_lost_replay(session);
        return;
    }

    g_autoptr(Replay) replay = replay_from_play(play);
    g_autoptr(GBytes) bytes = replay_to_bytes(replay);

    kb_write_file(question->file, bytes, on_replay_written,
                  g_object_ref(kb_session_get_prompter(session)));
}

static void save_replay(KbSession *session)
{
    g_autofree char *name = level_file_name(kb_session_get_set(session),
                                            kb_session_get_start_level(session), REPLAY_EXTENSION);

    kb_session_ask(session,
                   kb_file_question_new(session, KB_QUESTION_FILE_TO_SAVE, _("Save Replay"), name),
                   on_file_to_save);
}

const KbCommand kb_replay_commands[] = {
    {"open-replay", KB_ANY_MODE, open_replay},
    {"save-replay", KB_ANY_MODE, save_replay, has_replay},
    {"watch-last-play", KB_IN_PLAY | KB_MODE_EDITING, kb_watch_last_play, has_replay},
    {"watch-best-win", KB_ANY_MODE, watch_best_win, has_best_win},
    {"take-over", KB_MODE_WATCHING, kb_session_take_over, can_take_over},
    {"stop-watching", KB_MODE_WATCHING, stop_watching},
    {0},
};
