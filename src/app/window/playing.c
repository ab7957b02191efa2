/* What surrounds a play: starting a level, winning, losing, and finishing a file. */
#include "private.h"

#include "app/application.h"
#include "app/widgets/picture.h"

static void record_progress(KbWindow *self, Standing standing)
{
    g_autoptr(GError) error = NULL;

    if (self->mode == MODE_TESTING ||
        progress_raise(kb_progress(), kb_window_set(self), document_index(self->document), standing,
                       &error) ||
        self->has_reported_progress_error)
        return;

    /* Play can go on without it, so this is a notice and not an alert. */
    g_autofree char *text =
        g_strdup_printf(_("Your progress could not be saved: %s"), error->message);

    self->has_reported_progress_error = TRUE;
    kb_window_show_notice(self, text, FALSE);
}

void kb_window_play_level(KbWindow *self, guint index)
{
    Setup setup = {.set = kb_window_set(self), .level = index, .seed = g_random_int()};

    document_go_to(self->document, index);
    self->mode = self->editor ? MODE_TESTING : MODE_PLAYING;
    self->paused_by_user = FALSE;
    gtk_widget_grab_focus(GTK_WIDGET(self->board));
    if (self->toolbox && gtk_window_is_active(GTK_WINDOW(self->toolbox)))
        gtk_window_present(GTK_WINDOW(self));
    kb_player_start(self->player, &setup);
    record_progress(self, STANDING_REACHED);
    kb_window_refresh(self);
}

void kb_window_restart_level(KbWindow *self)
{
    kb_window_play_level(self, document_index(self->document));
}

void kb_window_restart_game(KbWindow *self)
{
    kb_window_play_level(self, 0);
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

static KbAlert *new_outcome_alert(KbWindow *self, Look look, const char *heading, const char *text,
                                  const char *button)
{
    KbAlert *alert = kb_alert_new(KB_ALERT_NOTE, heading, text);

    kb_alert_set_icon(alert, kb_picture_new(kb_window_game(self), look, KB_ALERT_ICON_SIZE));
    kb_alert_add_button(alert, button, KB_ANSWER_ACCEPT);
    return alert;
}

static void on_finish_seen(KbWindow *self, KbAnswer answer, KbAlert *alert)
{
    kb_window_restart_game(self);
}

static void announce_finish(KbWindow *self)
{
    g_autofree char *title = document_title(self->document);
    g_autofree char *heading = g_strdup_printf(_("You have finished “%s”!"), title);

    kb_window_ask(self,
                  new_outcome_alert(self, kb_window_game(self)->view->won_look, heading,
                                    _("That was its last level. File > Open finds you some more."),
                                    _("_Play Again")),
                  on_finish_seen);
}

static gboolean is_on_last_level(KbWindow *self)
{
    return document_index(self->document) + 1 == level_set_count(kb_window_set(self));
}

static void on_win_seen(KbWindow *self, KbAnswer answer, KbAlert *alert)
{
    if (self->mode != MODE_PLAYING)
        kb_window_edit(self);
    else if (is_on_last_level(self))
        announce_finish(self);
    else
        kb_window_play_level(self, document_index(self->document) + 1);
}

static const char *label_for_going_on(KbWindow *self)
{
    if (self->mode == MODE_TESTING)
        return _("_Back to the Editor");
    return is_on_last_level(self) ? _("OK") : _("_Next Level");
}

static void announce_win(KbWindow *self)
{
    const Level *level = document_level(self->document);
    g_autofree char *heading = *level_name(level)
                                   ? g_strdup_printf(_("You won “%s”!"), level_name(level))
                                   : g_strdup(_("You won!"));

    kb_window_ask(self,
                  new_outcome_alert(self, kb_window_game(self)->view->won_look, heading,
                                    level->fields[FIELD_CONGRATULATION], label_for_going_on(self)),
                  on_win_seen);
}

static void on_loss_seen(KbWindow *self, KbAnswer answer, KbAlert *alert)
{
    if (answer != KB_ANSWER_ACCEPT && self->mode == MODE_TESTING)
        kb_window_edit(self);
    else
        kb_window_restart_level(self);
}

static void announce_loss(KbWindow *self)
{
    kb_window_ask(self,
                  new_outcome_alert(self, kb_window_game(self)->view->lost_look,
                                    _("The level is lost."), _("Never mind. Have another go!"),
                                    _("_Try Again")),
                  on_loss_seen);
}

static void on_ended(KbWindow *self)
{
    if (play_outcome(kb_player_get_play(self->player)) == OUTCOME_WON)
        announce_win(self);
    else
        announce_loss(self);
}

static void name_pointed_square(KbWindow *self)
{
    const Play *play = kb_player_get_play(self->player);
    const Game *game = kb_window_game(self);
    const Item *item = NULL;

    if (!play)
        return;
    if (self->is_pointing && g_settings_get_boolean(kb_settings(), "name-pieces"))
        item = game_find_item(game, game->view->cell_at(play_state(play), self->pointed));
    kb_window_show_pointed(self, item ? _(item->name) : NULL, self->pointed);
}

static void on_shown(KbWindow *self)
{
    kb_status_bar_show_gauges(self->status_bar, kb_window_game(self),
                              kb_board_get_scene(self->board));
    name_pointed_square(self);

    /* At once, and not with the alert, so that quitting in between loses nothing. */
    if (play_outcome(kb_player_get_play(self->player)) == OUTCOME_WON)
        record_progress(self, STANDING_WON);
}

static void on_pointer_moved(KbWindow *self, double x, double y)
{
    self->is_pointing = kb_board_square_at(self->board, x, y, &self->pointed);
    name_pointed_square(self);
}

static void on_pointer_left(KbWindow *self)
{
    self->is_pointing = FALSE;
    if (self->player)
        name_pointed_square(self);
}

void kb_window_set_up_player(KbWindow *self)
{
    GtkEventController *motion = gtk_event_controller_motion_new();

    self->player = kb_player_new(self->board, GTK_WIDGET(self));
    kb_connect(self->player, "shown", on_shown, self);
    kb_connect(self->player, "ended", on_ended, self);
    kb_connect(motion, "motion", on_pointer_moved, self);
    kb_connect(motion, "leave", on_pointer_left, self);
    gtk_widget_add_controller(GTK_WIDGET(self->board), motion);
}
