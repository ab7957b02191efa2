/* Watching a recording, and coming back from it or taking it over. */
#include "private.h"

#include "app/play/keys.h"

static void on_finished(KbWindow *self)
{
    if (self->takes_over_at_end) {
        kb_window_take_over(self);
        return;
    }
    self->paused_by_user = TRUE;
    kb_window_refresh(self);
}

static void build_viewer(KbWindow *self)
{
    self->viewer = kb_viewer_new(self->board);
    gtk_box_insert_child_after(self->column, GTK_WIDGET(self->viewer),
                               GTK_WIDGET(self->status_bar));
    kb_connect(self->viewer, "shown", kb_window_show_state, self);
    kb_connect(self->viewer, "finished", on_finished, self);
}

/* Takes the play, which is watched as far as its position. */
void kb_window_watch(KbWindow *self, Play *play, guint from)
{
    const Play *live = kb_player_get_play(self->player);

    if (!self->viewer)
        build_viewer(self);
    kb_window_count_attempt(self);
    if (live)
        self->set_aside = play_copy(live);
    kb_player_stop(self->player);
    play_truncate(play);
    play_seek(play, from);
    document_go_to(self->document, play_setup(play)->level);
    self->mode = MODE_WATCHING;
    self->paused_by_user = FALSE;
    self->takes_over_at_end = FALSE;
    kb_viewer_start(self->viewer, play);
    kb_window_show_bar(self, GTK_WIDGET(self->viewer), TRUE);
    gtk_widget_grab_focus(GTK_WIDGET(self->board));
    kb_window_refresh(self);
}

void kb_window_end_watching(KbWindow *self)
{
    g_clear_pointer(&self->set_aside, play_free);
    if (self->mode != MODE_WATCHING)
        return;
    self->mode = self->editor ? MODE_TESTING : MODE_PLAYING;
    kb_viewer_stop(self->viewer);
    kb_window_show_bar(self, GTK_WIDGET(self->viewer), FALSE);
}

void kb_window_stop_watching(KbWindow *self)
{
    if (self->set_aside)
        kb_window_play(self, g_steal_pointer(&self->set_aside));
    else
        kb_window_edit(self);
}

gboolean kb_window_can_take_over(KbWindow *self)
{
    return play_outcome(kb_viewer_get_play(self->viewer)) == OUTCOME_PLAYING;
}

void kb_window_take_over(KbWindow *self)
{
    Play *play = play_copy(kb_viewer_get_play(self->viewer));

    play_truncate(play);
    play_mark_helped(play);
    kb_window_play(self, play);
}

void kb_window_skip(KbWindow *self, int way)
{
    int stride = self->paused_by_user ? 1 : kb_window_game(self)->ticks_per_second;

    kb_viewer_skip(self->viewer, way * stride);
}

gboolean kb_window_watch_key(KbWindow *self, guint keyval, guint keycode)
{
    KbControl control = kb_key_to_control(keyval, keycode);
    Input input = kb_control_to_input(control);

    if (!gtk_widget_is_focus(GTK_WIDGET(self->board)))
        return FALSE;
    if (keyval == GDK_KEY_Return && kb_window_can_take_over(self))
        kb_window_take_over(self);
    else if (control == KB_CONTROL_WAIT)
        g_action_group_activate_action(G_ACTION_GROUP(self), "pause", NULL);
    else if (control == KB_CONTROL_REWIND || input == input_toward(-1, 0))
        kb_window_skip(self, -1);
    else if (input == input_toward(1, 0))
        kb_window_skip(self, 1);
    else
        return FALSE;
    return TRUE;
}
