/* The alerts for winning, losing, and finishing a file. */
#include "private.h"

#include "app/gamepad/gamepad.h"
#include "app/play/keys.h"
#include "app/widgets/picture.h"

KbAlert *kb_window_new_game_alert(KbWindow *self, Outcome mood, const char *heading,
                                  const char *text)
{
    const GameView *view = kb_window_game(self)->view;
    SpriteId sprite_id = mood == OUTCOME_LOST ? view->lost_sprite : view->won_sprite;
    KbAlert *alert = kb_alert_new(KB_ALERT_NOTE, heading, text);

    kb_alert_set_icon(alert, kb_picture_new(kb_window_game(self), sprite_id, KB_ALERT_ICON_SIZE));
    return alert;
}

static void on_finish_seen(KbWindow *self, KbAnswer answer, KbAlert *alert)
{
    kb_window_restart_game(self);
    if (answer == KB_ANSWER_ACCEPT)
        kb_window_show_library(self);
}

static void announce_finish(KbWindow *self)
{
    g_autofree char *title = document_title(self->document);
    g_autofree char *heading = g_strdup_printf(_("You have finished “%s”!"), title);
    KbAlert *alert =
        kb_window_new_game_alert(self, OUTCOME_WON, heading, _("The library has more to play."));

    kb_alert_add_button(alert, _("_Play Again"), KB_ANSWER_CANCEL);
    kb_alert_add_button(alert, _("_Library…"), KB_ANSWER_ACCEPT);
    kb_window_ask(self, alert, on_finish_seen);
}

/* A story ends in some other room, from which the next test would prove little. */
static void edit_where_test_began(KbWindow *self)
{
    document_go_to(self->document, play_setup(kb_player_get_play(self->player))->level);
    kb_window_edit(self);
}

static void on_win_seen(KbWindow *self, KbAnswer answer, KbAlert *alert)
{
    guint next = 0;

    if (answer == KB_ANSWER_OTHER)
        kb_window_watch_last_play(self);
    else if (self->editor)
        edit_where_test_began(self);
    else if (kb_window_find_next_level(self, &next))
        kb_window_play_level(self, next);
    else
        announce_finish(self);
}

static const char *label_for_going_on(KbWindow *self)
{
    guint next = 0;

    if (self->editor)
        return _("_Back to the Editor");
    return kb_window_find_next_level(self, &next) ? _("_Next Level") : _("OK");
}

static char *describe_time(KbWindow *self, const Play *win)
{
    const Setup *setup = play_setup(win);
    guint best_ticks = replay_store_ticks(kb_archive(), REPLAY_BEST, setup->set, setup->level);
    g_autofree char *time = ticks_to_time(play_game(win), play_position(win));
    g_autofree char *best = ticks_to_time(play_game(win), best_ticks);

    if (play_is_helped(win))
        return g_strdup_printf(_("Time: %s, with help"), time);
    if (self->editor || !best_ticks)
        return g_strdup_printf(_("Time: %s"), time);
    if (best_ticks >= play_position(win))
        return g_strdup_printf(_("Time: %s, your best"), time);
    return g_strdup_printf(_("Time: %s. Your best is %s."), time, best);
}

static void announce_win(KbWindow *self, const Play *win)
{
    const Level *level = document_level(self->document);
    g_autofree char *time = describe_time(self, win);
    g_autofree char *heading = *level_name(level) && !play_game(win)->story
                                   ? g_strdup_printf(_("You won “%s”!"), level_name(level))
                                   : g_strdup(_("You won!"));
    KbAlert *alert =
        kb_window_new_game_alert(self, OUTCOME_WON, heading, level->fields[FIELD_CONGRATULATION]);

    kb_alert_add_control(alert, g_object_new(GTK_TYPE_LABEL, "label", time, "xalign", 0.0, NULL));
    kb_alert_add_button(alert, _("_Watch"), KB_ANSWER_OTHER);
    kb_alert_add_button(alert, label_for_going_on(self), KB_ANSWER_ACCEPT);
    kb_window_ask(self, alert, on_win_seen);
}

static void on_loss_seen(KbWindow *self, KbAnswer answer, KbAlert *alert)
{
    if (answer == KB_ANSWER_OTHER)
        kb_window_rewind(self);
    else if (answer == KB_ANSWER_CANCEL && self->editor)
        kb_window_edit(self);
    else
        kb_window_restart_level(self);
}

static gboolean rewind_on_key(KbAlert *alert, guint keyval, guint keycode, GdkModifierType held)
{
    gboolean rewinds = kb_key_to_control(keyval, keycode) == KB_CONTROL_REWIND ||
                       (keyval == GDK_KEY_z && held & GDK_CONTROL_MASK);

    if (rewinds)
        kb_alert_answer(alert, KB_ANSWER_OTHER);
    return rewinds;
}

/* It answers KB_ANSWER_OTHER. */
void kb_window_offer_rewind(KbAlert *alert)
{
    GtkEventController *keys = gtk_event_controller_key_new();

    kb_connect(keys, "key-pressed", rewind_on_key, alert);
    gtk_widget_add_controller(GTK_WIDGET(alert), keys);
    kb_pad_set_answer(alert, KB_PAD_REWIND, KB_ANSWER_OTHER);
    kb_pad_set_answer(alert, KB_PAD_BACK, KB_ANSWER_OTHER);
    kb_alert_add_button(alert, _("_Rewind"), KB_ANSWER_OTHER);
}

static void announce_loss(KbWindow *self, const Play *play)
{
    const GameView *view = play_game(play)->view;
    const char *why = view->explain_end ? view->explain_end(play_state(play)) : NULL;
    gboolean is_lost = play_outcome(play) == OUTCOME_LOST;
    KbAlert *alert = kb_window_new_game_alert(self, play_outcome(play),
                                              is_lost ? _("The level is lost.") : _("Nearly!"),
                                              why ? why : _("Never mind. Have another go!"));

    kb_window_offer_rewind(alert);
    kb_alert_add_button(alert, _("_Try Again"), KB_ANSWER_ACCEPT);
    kb_window_ask(self, alert, on_loss_seen);
}

void kb_window_announce_end(KbWindow *self)
{
    const Play *play = kb_player_get_play(self->player);

    if (play_game(play)->arcade && !self->editor)
        kb_window_end_screen(self, play);
    else if (play_game(play)->story && !self->editor && play_counts_as_won(play))
        announce_finish(self);
    else if (play_counts_as_won(play))
        announce_win(self, play);
    else
        announce_loss(self, play);
}
