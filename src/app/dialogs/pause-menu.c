#include "pause-menu.h"

#include <glib/gi18n.h>

#include "app/widgets/stepper.h"
#include "session/play-commands.h"
#include "session/settings.h"

typedef enum {
    CHOICE_PLAY,
    CHOICE_GO_BACK,
    CHOICE_RESTART,
    CHOICE_LIBRARY,
} Choice;

struct _KbPauseMenu {
    KbSetupDialog parent;
    GtkButton *play_button;
    Choice choice;
};

G_DEFINE_FINAL_TYPE(KbPauseMenu, kb_pause_menu, KB_TYPE_SETUP_DIALOG)

static void answered(KbAlert *alert, KbAnswer answer)
{
    KbPauseMenu *self = KB_PAUSE_MENU(alert);
    KbSession *session = kb_dialog_get_session(self);
    KbDeadlockWatch *watch = kb_session_get_deadlock_watch(session);
    gboolean has_changes = kb_setup_dialog_has_changes(KB_SETUP_DIALOG(self));

    KB_ALERT_CLASS(kb_pause_menu_parent_class)->answered(alert, answer);
    if (self->choice == CHOICE_RESTART && !has_changes)
        kb_restart_level(session);
    else if (self->choice == CHOICE_LIBRARY)
        kb_session_request_library(session);
    else if (kb_session_is_paused(session))
        kb_session_set_paused(session, FALSE);
    if (self->choice == CHOICE_GO_BACK && kb_deadlock_watch_can_go_back(watch))
        kb_deadlock_watch_go_back(watch);
}

static void changed(KbSetupDialog *dialog)
{
    gtk_button_set_label(KB_PAUSE_MENU(dialog)->play_button, kb_setup_dialog_has_changes(dialog)
                                                                 ? _("_Start with These Changes")
                                                                 : _("_Play"));
}

static void on_chosen(GtkWidget *widget, const char *action, GVariant *choice)
{
    KB_PAUSE_MENU(widget)->choice = g_variant_get_int32(choice);
    kb_alert_answer(KB_ALERT(widget), KB_ANSWER_ACCEPT);
}

static void on_pause_button(GtkWidget *widget, const char *action, GVariant *parameter)
{
    kb_alert_answer(KB_ALERT(widget), KB_ANSWER_CANCEL);
}

static GtkButton *add_choice(KbPauseMenu *self, const char *label, Choice choice)
{
    GtkWidget *button = gtk_button_new_with_mnemonic(label);

    kb_alert_add_choice(KB_ALERT(self), button);
    gtk_actionable_set_action_target(GTK_ACTIONABLE(button), "i", choice);
    gtk_actionable_set_action_name(GTK_ACTIONABLE(button), "menu.choose");
    return GTK_BUTTON(button);
}

static void on_sound_stepped(KbStepper *stepper)
{
    g_settings_set_boolean(kb_settings(), "sound", kb_stepper_get_index(stepper) > 0);
}

static void add_sound(KbPauseMenu *self)
{
    GtkWidget *stepper = kb_stepper_new(_("Sound"), g_strdupv((char *[]){_("Off"), _("On"), NULL}),
                                        g_settings_get_boolean(kb_settings(), "sound"));

    g_signal_connect(stepper, "stepped", G_CALLBACK(on_sound_stepped), NULL);
    kb_alert_add_control(KB_ALERT(self), stepper);
}

static void on_particles_stepped(KbStepper *stepper)
{
    g_settings_set_int(kb_settings(), "particles", (int)kb_stepper_get_index(stepper));
}

static void add_particles(KbPauseMenu *self)
{
    char *amounts[SCENE_PARTICLE_RANKS + 2] = {_("None"), _("Few"), _("Some"), _("Many")};
    GtkWidget *stepper = kb_stepper_new(_("Particles"), g_strdupv(amounts),
                                        g_settings_get_int(kb_settings(), "particles"));

    g_signal_connect(stepper, "stepped", G_CALLBACK(on_particles_stepped), NULL);
    kb_alert_add_control(KB_ALERT(self), stepper);
}

KbAlert *kb_pause_menu_new(KbSession *session)
{
    KbPauseMenu *self = kb_setup_dialog_new(KB_TYPE_PAUSE_MENU, session, _("Paused"), NULL);
    const KbSequence *sequence = kb_session_get_sequence(session);
    gboolean tests_part = sequence->is_one_play && kb_session_get_editor(session);

    self->play_button = add_choice(self, _("_Play"), CHOICE_PLAY);
    if (kb_deadlock_watch_can_go_back(kb_session_get_deadlock_watch(session)))
        add_choice(self, _("Go _Back"), CHOICE_GO_BACK);
    add_choice(self, tests_part ? _("_Restart Level") : _(sequence->restart_label), CHOICE_RESTART);
    if (!sequence->is_one_play)
        kb_setup_dialog_add_levels(KB_SETUP_DIALOG(self));
    kb_setup_dialog_add_options(KB_SETUP_DIALOG(self));
    if (kb_session_get_game(session)->view->has_particles)
        add_particles(self);
    add_sound(self);
    add_choice(self, _("_Library…"), CHOICE_LIBRARY);
    return KB_ALERT(self);
}

static void kb_pause_menu_class_init(KbPauseMenuClass *class)
{
    KB_ALERT_CLASS(class)->answered = answered;
    KB_SETUP_DIALOG_CLASS(class)->changed = changed;
    gtk_widget_class_install_action(GTK_WIDGET_CLASS(class), "menu.choose", "i", on_chosen);
    gtk_widget_class_install_action(GTK_WIDGET_CLASS(class), "pad.pause", NULL, on_pause_button);
}

static void kb_pause_menu_init(KbPauseMenu *self)
{
}
