/* Keeping the window in step with a story, whose play goes from level to level. */
#include "private.h"

#include "core/model/game-story.h"

/* The level that a play of what is on show starts from. */
guint kb_window_start_index(KbWindow *self)
{
    return kb_window_game(self)->story && !self->editor ? 0 : document_index(self->document);
}

static void on_restart_answered(KbWindow *self, KbAnswer answer, KbAlert *alert)
{
    if (answer == KB_ANSWER_ACCEPT)
        kb_window_play_level(self, 0);
}

/* If a restart would lose a story that is under way, this asks first, and returns TRUE. */
gboolean kb_window_guard_story(KbWindow *self)
{
    const Play *play = kb_player_get_play(self->player);

    if (!kb_window_game(self)->story || self->editor || !play || !play_has_moved(play) ||
        play_outcome(play) != OUTCOME_PLAYING)
        return FALSE;

    KbAlert *alert = kb_alert_new(KB_ALERT_CAUTION, _("Start the story again?"),
                                  _("You will go back to the very beginning."));

    kb_alert_add_button(alert, _("_Keep Playing"), KB_ANSWER_CANCEL);
    kb_alert_add_button(alert, _("_Start Again"), KB_ANSWER_ACCEPT);
    kb_window_ask(self, alert, on_restart_answered);
    return TRUE;
}

void kb_window_follow_story(KbWindow *self, const Play *play)
{
    const GameStory *story = play_game(play)->story;

    if (!story || story->current_level(play_state(play)) == document_index(self->document))
        return;
    document_go_to(self->document, story->current_level(play_state(play)));
    if (self->mode == MODE_PLAYING && kb_player_get_pace(self->player) == KB_PACE_LIVE)
        kb_window_keep(self, REPLAY_BOOKMARK, play);
    kb_window_refresh(self);
}

void kb_window_show_message(KbWindow *self)
{
    const Scene *scene = kb_board_get_scene(self->board);

    gtk_widget_set_visible(self->message_box, scene->message != NULL);
    if (!scene->message)
        return;
    gtk_widget_set_valign(self->message_box,
                          scene->is_message_low ? GTK_ALIGN_END : GTK_ALIGN_START);
    if (!g_str_equal(scene->message, gtk_label_get_text(self->message)))
        gtk_label_set_text(self->message, scene->message);
}
