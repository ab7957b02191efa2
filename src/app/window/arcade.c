/* The round of an arcade game: on to the next screen, game over, a name, and the high scores. */
#include "private.h"

#include "app/play/score-table.h"
#include "core/files/locations.h"
#include "core/model/game-arcade.h"
#include "session/options.h"

static GArray *load_scores(KbWindow *self, const Setup *setup)
{
    g_autofree char *folder = locate_user_data(NULL);
    g_autoptr(GError) error = NULL;
    GArray *scores = scores_load(folder, setup, &error);

    kb_window_mention_unkept(self, error);
    return scores;
}

static KbAlert *new_table_alert(KbWindow *self, const Setup *setup, const char *text, int newest)
{
    g_autoptr(GArray) scores = load_scores(self, setup);
    g_autofree char *heading =
        g_strdup_printf(_("High scores: %s"), _(scores_league(setup)->label));
    KbAlert *alert = kb_window_new_game_alert(self, OUTCOME_WON, heading, text);

    kb_alert_add_control(alert, kb_score_table_new(setup->set->game, scores, newest));
    return alert;
}

void kb_window_show_high_scores(KbWindow *self)
{
    Setup setup = setup_for(kb_window_set(self), 0, 0);

    kb_options_recall(&setup);
    kb_window_ask(self, new_table_alert(self, &setup, NULL, -1), NULL);
}

static void carry_on(KbWindow *self)
{
    kb_window_play(self, play_carry_on(kb_player_get_play(self->player), g_random_int()));
}

static void on_offer_answered(KbWindow *self, KbAnswer answer, KbAlert *alert)
{
    if (answer == KB_ANSWER_OTHER)
        kb_window_rewind(self);
    else
        carry_on(self);
}

static char *describe_score(const Play *play)
{
    int score = play_game(play)->arcade->score(play_state(play));

    if (play_is_helped(play))
        return g_strdup_printf(_("Game over. You scored %d, with help, so it is not in the table."),
                               score);
    return g_strdup_printf(_("Game over. You scored %d."), score);
}

static void offer_new_game(KbWindow *self, int newest)
{
    const Play *play = kb_player_get_play(self->player);
    g_autofree char *text = describe_score(play);
    KbAlert *alert = new_table_alert(self, play_setup(play), text, newest);

    kb_window_offer_rewind(alert);
    kb_alert_add_button(alert, _("_New Game"), KB_ANSWER_ACCEPT);
    kb_window_ask(self, alert, on_offer_answered);
}

static void on_named(KbWindow *self, KbAnswer answer, KbAlert *alert)
{
    const char *name = gtk_editable_get_text(g_object_get_data(G_OBJECT(alert), "entry"));
    g_autofree char *folder = locate_user_data(NULL);
    g_autoptr(GError) error = NULL;
    int place = -1;

    if (answer == KB_ANSWER_ACCEPT) {
        g_settings_set_string(kb_settings(), "player-name", name);
        place = scores_add(folder, kb_player_get_play(self->player), name, &error);
    }
    kb_window_mention_unkept(self, error);
    offer_new_game(self, place);
}

static void ask_for_name(KbWindow *self, const Play *play)
{
    g_autofree char *name = g_settings_get_string(kb_settings(), "player-name");
    g_autofree char *score = describe_score(play);
    KbAlert *alert =
        kb_window_new_game_alert(self, OUTCOME_WON, _("A high score! What is your name?"), score);
    GtkWidget *entry =
        g_object_new(GTK_TYPE_ENTRY, "text", *name ? name : _("Player"), "max-length",
                     SCORES_LONGEST_NAME, "activates-default", TRUE, NULL);

    g_object_set_data(G_OBJECT(alert), "entry", entry);
    gtk_accessible_update_property(GTK_ACCESSIBLE(entry), GTK_ACCESSIBLE_PROPERTY_LABEL, _("Name"),
                                   -1);
    kb_alert_add_control(alert, entry);
    kb_alert_add_button(alert, _("_Skip"), KB_ANSWER_CANCEL);
    kb_alert_add_button(alert, _("OK"), KB_ANSWER_ACCEPT);
    gtk_widget_grab_focus(entry);
    kb_window_ask(self, alert, on_named);
}

void kb_window_end_screen(KbWindow *self, const Play *play)
{
    if (play_outcome(play) == OUTCOME_WON) {
        carry_on(self);
        return;
    }

    g_autoptr(GArray) scores = load_scores(self, play_setup(play));

    if (scores_find_place(scores, play) >= 0)
        ask_for_name(self, play);
    else
        offer_new_game(self, -1);
}
