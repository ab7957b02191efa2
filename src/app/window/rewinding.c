/* Going back in a play, and the line over the board that says what time is doing. */
#include "private.h"

#include "app/play/keys.h"

#define SECONDS_REWOUND 2

gboolean kb_window_can_undo_move(KbWindow *self)
{
    return kb_window_shown_play(self) && play_has_moved(kb_window_shown_play(self));
}

gboolean kb_window_can_redo_move(KbWindow *self)
{
    return kb_window_shown_play(self) && play_has_move_ahead(kb_window_shown_play(self));
}

void kb_window_undo_move(KbWindow *self)
{
    kb_player_go_to(self->player, play_find_last_move(kb_window_shown_play(self)));
}

void kb_window_redo_move(KbWindow *self)
{
    kb_player_go_to(self->player, play_find_next_move(kb_window_shown_play(self)));
}

void kb_window_rewind(KbWindow *self)
{
    guint position = play_position(kb_window_shown_play(self));
    guint ticks = SECONDS_REWOUND * kb_window_game(self)->ticks_per_second;

    kb_player_go_to(self->player, position - MIN(ticks, position));
}

static char *describe_pace(KbWindow *self)
{
    const Play *play = kb_player_get_play(self->player);
    KbPace pace = kb_player_get_pace(self->player);

    if (pace == KB_PACE_LIVE || play_outcome(play) != OUTCOME_PLAYING)
        return NULL;

    g_autofree char *time = ticks_to_time(play_game(play), play_position(play));
    g_autofree char *rewind = kb_control_key_label(KB_CONTROL_REWIND);
    g_autofree char *wait = kb_control_key_label(KB_CONTROL_WAIT);

    if (pace == KB_PACE_REWINDING)
        return g_strdup_printf(_("Rewinding: %s"), time);
    if (self->paused_by_user)
        return g_strdup_printf(_("Paused at %s"), time);
    if (play_game(play)->controls->has_button)
        return g_strdup_printf(_("Move when you are ready. %s rewinds."), rewind);
    /* Translators: each %s is the name of a key. */
    return g_strdup_printf(_("Move when you are ready. %s waits, and %s rewinds."), wait, rewind);
}

void kb_window_update_cue(KbWindow *self)
{
    g_autofree char *cue = describe_pace(self);
    gboolean is_away =
        kb_player_is_paused(self->player) && self->has_been_active && self->interruptions == 0;

    if (cue && !g_str_equal(cue, gtk_label_get_text(self->cue)))
        gtk_label_set_text(self->cue, cue);
    gtk_widget_set_visible(GTK_WIDGET(self->cue), cue != NULL);
    gtk_widget_set_visible(self->banner, kb_player_get_play(self->player) && !cue &&
                                             (self->paused_by_user || is_away));
}
