/* The pause menu and the game's options, which four directions and one button can work. */
#include "private.h"

#include "app/gamepad/gamepad.h"
#include "app/widgets/stepper.h"
#include "core/model/game-options.h"
#include "session/options.h"

#define LONGEST_NAME 40

enum {
    ANSWER_RESTART = KB_ANSWER_OTHER,
    ANSWER_LIBRARY,
};

static Setup *wishes_of(KbAlert *alert)
{
    return g_object_get_data(G_OBJECT(alert), "wishes");
}

static KbAlert *new_menu(KbWindow *self, const char *heading, const char *text)
{
    KbAlert *alert = kb_window_new_game_alert(self, OUTCOME_PLAYING, heading, text);
    Setup wishes = setup_for(kb_window_set(self), kb_window_start_index(self), 0);

    kb_options_recall(&wishes);
    g_object_set_data_full(G_OBJECT(alert), "wishes", g_memdup2(&wishes, sizeof wishes), g_free);
    return alert;
}

static void add_options(KbAlert *alert)
{
    const GameOption *options = wishes_of(alert)->set->game->options;

    for (int i = 0; options && options[i].id; i++)
        kb_alert_add_control(alert, kb_option_stepper_new(wishes_of(alert), i));
}

static gboolean are_new(KbWindow *self, const Setup *wishes)
{
    Setup before = setup_for(wishes->set, kb_window_start_index(self), 0);

    kb_options_recall(&before);
    return wishes->level != before.level ||
           memcmp(wishes->options, before.options, sizeof before.options) != 0;
}

/* A play can't change its options half-way, so it starts again. Returns whether it did. */
static gboolean grant(KbWindow *self, const Setup *wishes)
{
    if (!are_new(self, wishes))
        return FALSE;
    kb_options_remember(wishes);
    kb_window_show_level(self, wishes->level);
    return TRUE;
}

static void on_level_stepped(KbAlert *alert, KbStepper *stepper)
{
    const GArray *levels = g_object_get_data(G_OBJECT(stepper), "levels");

    wishes_of(alert)->level = g_array_index(levels, guint, kb_stepper_get_index(stepper));
}

static void add_levels(KbAlert *alert)
{
    const Setup *wishes = wishes_of(alert);
    g_autofree Standing *standings = progress_list_standings(kb_progress(), wishes->set);
    g_autoptr(GStrvBuilder) labels = g_strv_builder_new();
    GArray *levels = g_array_new(FALSE, FALSE, sizeof(guint));
    guint place = 0;

    for (guint i = 0; i < level_set_count(wishes->set); i++) {
        if (standings[i] == STANDING_UNSEEN && i != wishes->level)
            continue;

        g_autofree char *name =
            text_shorten(level_name(level_set_get(wishes->set, i)), LONGEST_NAME);
        g_autofree char *label = g_strdup_printf(_("%u. %s"), i + 1, name);

        place += i < wishes->level;
        g_strv_builder_add(labels, label);
        g_array_append_val(levels, i);
    }

    GtkWidget *stepper = kb_stepper_new(wishes->set->game->arcade ? _("Start at") : _("Level"),
                                        g_strv_builder_end(labels), place);

    g_object_set_data_full(G_OBJECT(stepper), "levels", levels, (GDestroyNotify)g_array_unref);
    kb_connect(stepper, "stepped", on_level_stepped, alert);
    kb_alert_add_control(alert, stepper);
}

static void on_options_chosen(KbWindow *self, KbAnswer answer, KbAlert *alert)
{
    if (answer == KB_ANSWER_ACCEPT)
        grant(self, wishes_of(alert));
}

void kb_window_choose_options(KbWindow *self)
{
    g_autofree char *heading = g_strdup_printf(_("Options for %s"), _(kb_window_game(self)->name));
    KbAlert *alert =
        new_menu(self, heading,
                 kb_window_game(self)->arcade ? _("Changing one starts a new game.")
                                              : _("Changing one starts the level again."));

    add_options(alert);
    if (kb_window_game(self)->arcade)
        add_levels(alert);
    kb_alert_add_button(alert, _("_Cancel"), KB_ANSWER_CANCEL);
    kb_alert_add_button(alert, _("OK"), KB_ANSWER_ACCEPT);
    kb_window_ask(self, alert, on_options_chosen);
}

static void on_sound_stepped(KbStepper *stepper)
{
    g_settings_set_boolean(kb_settings(), "sound", kb_stepper_get_index(stepper) > 0);
}

static void add_sound(KbAlert *alert)
{
    GtkWidget *stepper = kb_stepper_new(_("Sound"), g_strdupv((char *[]){_("Off"), _("On"), NULL}),
                                        g_settings_get_boolean(kb_settings(), "sound"));

    g_signal_connect(stepper, "stepped", G_CALLBACK(on_sound_stepped), NULL);
    kb_alert_add_control(alert, stepper);
}

static void on_menu_left(KbWindow *self, KbAnswer answer, KbAlert *alert)
{
    gboolean has_restarted = answer != KB_ANSWER_CANCEL && grant(self, wishes_of(alert));

    if ((int)answer == ANSWER_RESTART && !has_restarted)
        kb_window_restart_level(self);
    else if ((int)answer == ANSWER_LIBRARY)
        kb_window_show_library(self);
    else if (self->paused_by_user)
        g_action_group_activate_action(G_ACTION_GROUP(self), "pause", NULL);
}

static void label_play_button(GtkButton *button)
{
    GtkWindow *alert = GTK_WINDOW(gtk_widget_get_root(GTK_WIDGET(button)));
    KbWindow *self = KB_WINDOW(gtk_window_get_transient_for(alert));

    gtk_button_set_label(button, are_new(self, wishes_of(KB_ALERT(alert)))
                                     ? _("_Start with These Changes")
                                     : _("_Play"));
}

static void follow_steppers(GtkWidget *play_button)
{
    for (GtkWidget *row = play_button; row; row = gtk_widget_get_next_sibling(row)) {
        if (KB_IS_STEPPER(row))
            kb_connect(row, "stepped", label_play_button, play_button);
    }
}

void kb_window_show_pause_menu(KbWindow *self)
{
    KbAlert *alert = new_menu(self, _("Paused"), NULL);
    GtkWidget *play = gtk_button_new_with_mnemonic(_("_Play"));
    const char *restart = kb_window_game(self)->arcade ? _("_New Game") : _("_Restart Level");

    if (kb_window_game(self)->story && !self->editor)
        restart = _("_Restart Story");
    kb_alert_add_choice(alert, play, KB_ANSWER_ACCEPT);
    kb_alert_add_choice(alert, gtk_button_new_with_mnemonic(restart), (KbAnswer)ANSWER_RESTART);
    if (!kb_window_game(self)->story)
        add_levels(alert);
    add_options(alert);
    follow_steppers(play);
    add_sound(alert);
    kb_alert_add_choice(alert, gtk_button_new_with_mnemonic(_("_Library…")),
                        (KbAnswer)ANSWER_LIBRARY);
    kb_pad_set_answer(alert, KB_PAD_PAUSE, KB_ANSWER_CANCEL);
    kb_window_ask(self, alert, on_menu_left);
    gtk_window_set_focus_visible(GTK_WINDOW(alert), TRUE);
}
