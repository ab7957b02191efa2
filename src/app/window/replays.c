/* Which recording to watch, and replay files. */
#include "private.h"

#include "app/library/catalogue.h"
#include "app/sound.h"
#include "app/widgets/file-dialog.h"
#include "core/files/files.h"
#include "core/files/level-file.h"

static gboolean has_on(KbWindow *self, ReplayKind kind)
{
    return replay_store_has(kb_archive(), kind, kb_window_set(self), kb_window_start_index(self));
}

static Play *take_from(KbWindow *self, ReplayKind kind)
{
    return replay_store_play(kb_archive(), kind, kb_window_set(self), kb_window_start_index(self));
}

gboolean kb_window_has_replay(KbWindow *self)
{
    return self->mode == MODE_WATCHING || kb_window_can_undo_move(self) || self->has_last_play;
}

gboolean kb_window_has_best_win(KbWindow *self)
{
    return has_on(self, REPLAY_BEST) || has_on(self, REPLAY_HELPED);
}

void kb_window_look_for_last_play(KbWindow *self)
{
    self->has_last_play = has_on(self, REPLAY_LAST);
}

/* What is being watched; or this play, once it has a move; or else the last one. */
static Play *copy_replay(KbWindow *self)
{
    if (self->mode != MODE_WATCHING && !kb_window_can_undo_move(self))
        return take_from(self, REPLAY_LAST);

    Play *play = play_copy(kb_window_shown_play(self));

    if (self->mode == MODE_WATCHING)
        play_seek(play, play_length(play));
    return play;
}

static void report_lost_replay(KbWindow *self)
{
    kb_window_tell(self, KB_ALERT_STOP, _("That replay can't be played."),
                   _("It is damaged, or was made by another version of Kyebox."));
}

static void watch_from_the_start(KbWindow *self, Play *play)
{
    if (play)
        kb_window_watch(self, play, 0);
    else
        report_lost_replay(self);
}

void kb_window_watch_last_play(KbWindow *self)
{
    watch_from_the_start(self, copy_replay(self));
}

void kb_window_watch_best_win_of(KbWindow *self, guint index)
{
    Play *win = replay_store_play(kb_archive(), REPLAY_BEST, kb_window_set(self), index);

    watch_from_the_start(
        self,
        win ? win : replay_store_play(kb_archive(), REPLAY_HELPED, kb_window_set(self), index));
}

void kb_window_watch_best_win(KbWindow *self)
{
    kb_window_watch_best_win_of(self, kb_window_start_index(self));
}

gboolean kb_window_has_saved_place(KbWindow *self)
{
    return has_on(self, REPLAY_SAVED);
}

void kb_window_save_place(KbWindow *self)
{
    kb_window_keep(self, REPLAY_SAVED, kb_player_get_play(self->player));
    kb_play_sound("save");
    kb_window_show_notice(self, _("Your place is saved. F9 comes back to it."), FALSE);
    kb_window_refresh(self);
}

static void on_going_back(KbWindow *self, KbAnswer answer, KbAlert *alert)
{
    if (answer != KB_ANSWER_ACCEPT)
        return;

    Play *play = take_from(self, REPLAY_SAVED);

    if (!play) {
        report_lost_replay(self);
        return;
    }
    play_mark_helped(play);
    kb_window_play(self, play);
}

void kb_window_restore_place(KbWindow *self)
{
    KbAlert *alert = kb_alert_new(KB_ALERT_CAUTION, _("Go back to your saved place?"),
                                  _("You will lose what you have done since."));

    kb_alert_add_button(alert, _("_Keep Playing"), KB_ANSWER_CANCEL);
    kb_alert_add_button(alert, _("_Go Back"), KB_ANSWER_ACCEPT);
    kb_window_ask(self, alert, on_going_back);
}

void kb_window_watch_file(KbWindow *self, GFile *file)
{
    g_autoptr(GError) error = NULL;
    g_autoptr(Replay) replay = replay_load(file, &error);
    g_autofree char *name = file_display_name(file);
    g_autofree char *heading = g_strdup_printf(_("“%s” can't be played."), name);
    Play *play = replay
                     ? replay_play(replay, kb_window_set(self), kb_window_start_index(self), &error)
                     : NULL;

    if (play)
        kb_window_watch(self, play, 0);
    else
        kb_window_report(self, heading, error);
}

static gboolean fits(const Replay *replay, const LevelSet *set)
{
    g_autoptr(Play) play = replay_play(replay, set, 0, NULL);

    return play != NULL;
}

/* The library's levels that a replay is for, if those are not the open ones; else NULL. */
static GFile *find_other_levels(KbWindow *self, GFile *file)
{
    g_autoptr(Replay) replay = replay_load(file, NULL);

    if (!replay || self->editor || fits(replay, kb_window_set(self)))
        return NULL;

    g_autoptr(GPtrArray) volumes = kb_catalogue_load();

    for (guint i = 0; i < volumes->len; i++) {
        const KbVolume *volume = volumes->pdata[i];

        if (fits(replay, volume->set))
            return g_object_ref(volume->file);
    }
    return NULL;
}

static void on_replay_chosen(gpointer self, GFile *file)
{
    g_autoptr(GFile) levels = file ? find_other_levels(self, file) : NULL;

    kb_window_resume(self);
    if (levels)
        kb_window_open_to_watch(self, levels, file);
    else if (file)
        kb_window_watch_file(self, file);
}

void kb_window_open_replay(KbWindow *self)
{
    kb_window_interrupt(self);
    kb_ask_for_replay(GTK_WINDOW(self), document_file(self->document), on_replay_chosen, self);
}

static void write_replay(KbWindow *self, const Play *play, GFile *file)
{
    g_autoptr(Replay) replay = replay_from_play(play);
    g_autoptr(GBytes) bytes = replay_to_bytes(replay);
    g_autoptr(GError) error = NULL;

    if (file_write(file, bytes, &error))
        kb_play_sound("save");
    else
        kb_window_report(self, _("The replay could not be saved."), error);
}

static void on_place_chosen(gpointer data, GFile *file)
{
    KbWindow *self = data;
    g_autoptr(Play) play = copy_replay(self);

    kb_window_resume(self);
    if (file && play)
        write_replay(self, play, file);
    else if (file)
        report_lost_replay(self);
}

void kb_window_save_replay(KbWindow *self)
{
    g_autofree char *name =
        level_file_name(kb_window_set(self), kb_window_start_index(self), REPLAY_EXTENSION);

    kb_window_interrupt(self);
    kb_ask_where_to_save(GTK_WINDOW(self), _("Save Replay"), document_file(self->document), name,
                         on_place_chosen, self);
}
