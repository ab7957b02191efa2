/* Starting and leaving a play, and keeping the window in step with it. */
#include "private.h"

#include "app/play/input.h"
#include "session/options.h"

KbPlayer *kb_window_get_player(KbWindow *self)
{
    return self->player;
}

Play *kb_window_new_play(KbWindow *self, guint index)
{
    Setup setup = setup_for(kb_window_set(self), index, g_random_int());

    kb_options_recall(&setup);
    return play_new(&setup);
}

void kb_window_leave_play(KbWindow *self)
{
    const Play *live = kb_player_get_play(self->player);

    kb_window_count_attempt(self);
    if (live || self->set_aside)
        kb_window_keep_last(self, live ? live : self->set_aside);
    kb_player_stop(self->player);
    kb_window_end_watching(self);
}

/* Takes the play. */
void kb_window_play(KbWindow *self, Play *play)
{
    kb_window_leave_play(self);
    kb_window_keep_start(self, play);
    document_go_to(self->document, play_setup(play)->level);
    self->mode = self->editor ? MODE_TESTING : MODE_PLAYING;
    self->paused_by_user = FALSE;
    gtk_widget_grab_focus(GTK_WIDGET(self->board));
    if (self->toolbox && gtk_window_is_active(GTK_WINDOW(self->toolbox)))
        gtk_window_present(GTK_WINDOW(self));
    kb_player_start(self->player, play);
    kb_window_refresh(self);
}

void kb_window_play_level(KbWindow *self, guint index)
{
    kb_window_play(self, kb_window_new_play(self, index));
}

void kb_window_restart_level(KbWindow *self)
{
    if (!kb_window_guard_story(self))
        kb_window_play_level(self, kb_window_start_index(self));
}

void kb_window_restart_game(KbWindow *self)
{
    if (!kb_window_guard_story(self))
        kb_window_play_level(self, kb_window_first_level(self));
}

void kb_window_show_level(KbWindow *self, guint index)
{
    if (self->mode != MODE_EDITING) {
        kb_window_play_level(self, index);
        return;
    }
    editor_cancel(self->editor);
    document_go_to(self->document, index);
    kb_window_refresh(self);
}

void kb_window_show_level_texts(KbWindow *self)
{
    const Level *level = document_level(self->document);
    g_autofree char *text = g_strjoin("\n\n", level_name(level), level->fields[FIELD_HINT], NULL);

    kb_window_tell(self, KB_ALERT_NOTE, _("Name and hint"), text);
}

/* NULL in the editor. */
const Play *kb_window_shown_play(KbWindow *self)
{
    if (self->mode == MODE_WATCHING)
        return kb_viewer_get_play(self->viewer);
    return self->player ? kb_player_get_play(self->player) : NULL;
}

static void name_pointed_square(KbWindow *self)
{
    const Play *play = kb_window_shown_play(self);
    const Game *game = kb_window_game(self);
    const Item *item = NULL;

    if (!play)
        return;
    if (self->is_pointing && g_settings_get_boolean(kb_settings(), "name-pieces"))
        item = game_find_item(game, 0, game->view->cell_at(play_state(play), self->pointed));
    kb_window_show_pointed(self, item ? _(item->name) : NULL, self->pointed);
}

void kb_window_show_state(KbWindow *self)
{
    kb_status_bar_show_gauges(self->status_bar, kb_window_game(self),
                              kb_board_get_scene(self->board));
    kb_window_follow_story(self, kb_window_shown_play(self));
    kb_window_show_message(self);
    name_pointed_square(self);
    kb_window_update_cue(self);
    kb_window_update_timely_actions(self);
}

static void on_shown(KbWindow *self)
{
    const Play *play = kb_player_get_play(self->player);
    gboolean has_ended = play_outcome(play) != OUTCOME_PLAYING;

    /* At once, and not with the alert, so that quitting in between loses nothing. */
    if (has_ended && !self->has_kept_end)
        kb_window_keep_end(self, play);
    self->has_kept_end = has_ended;
    kb_window_show_state(self);
}

static void on_pointer_moved(KbWindow *self, double x, double y)
{
    self->is_pointing = kb_board_square_at(self->board, x, y, &self->pointed);
    name_pointed_square(self);
}

static void on_pointer_left(KbWindow *self)
{
    self->is_pointing = FALSE;
    name_pointed_square(self);
}

void kb_window_set_up_player(KbWindow *self)
{
    GtkEventController *motion = gtk_event_controller_motion_new();

    self->player = kb_player_new(self->board);
    kb_input_attach(self->player, self->board, GTK_WINDOW(self));
    kb_connect(self->player, "shown", on_shown, self);
    kb_connect(self->player, "ended", kb_window_announce_end, self);
    kb_connect(motion, "motion", on_pointer_moved, self);
    kb_connect(motion, "leave", on_pointer_left, self);
    gtk_widget_add_controller(GTK_WIDGET(self->board), motion);
}
