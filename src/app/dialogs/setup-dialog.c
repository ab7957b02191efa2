#include "setup-dialog.h"

#include <glib/gi18n.h>

#include "app/widgets/label.h"
#include "app/widgets/stepper.h"
#include "core/model/game-options.h"
#include "session/play-commands.h"
#include "session/signals.h"

#define LONGEST_NAME 40

typedef struct {
    KbStepper *options[GAME_MAX_OPTIONS];
    KbStepper *level;
    GArray *levels; /* the index in the set of each of its values */
} KbSetupDialogPrivate;

G_DEFINE_TYPE_WITH_PRIVATE(KbSetupDialog, kb_setup_dialog, KB_TYPE_DIALOG)

static Setup read_steppers(KbSetupDialog *self)
{
    KbSetupDialogPrivate *private = kb_setup_dialog_get_instance_private(self);
    Setup setup = kb_current_setup(kb_dialog_get_session(self));

    for (int i = 0; i < GAME_MAX_OPTIONS && private->options[i]; i++)
        setup.options[i] = (int)kb_stepper_get_index(private->options[i]);
    if (private->level)
        setup.level = g_array_index(private->levels, guint, kb_stepper_get_index(private->level));
    setup.level = MIN(setup.level, level_set_count(setup.set) - 1);
    return setup;
}

gboolean kb_setup_dialog_has_changes(KbSetupDialog *self)
{
    Setup setup = read_steppers(self);

    return kb_setup_is_new(kb_dialog_get_session(self), &setup);
}

static void answered(KbAlert *alert, KbAnswer answer)
{
    Setup setup = read_steppers(KB_SETUP_DIALOG(alert));

    if (answer == KB_ANSWER_ACCEPT)
        kb_choose_setup(kb_dialog_get_session(alert), &setup);
    else if (answer == KB_ANSWER_CANCEL)
        kb_offer_setup(kb_dialog_get_session(alert), &setup);
}

static void on_stepped(KbSetupDialog *self)
{
    if (KB_SETUP_DIALOG_GET_CLASS(self)->changed)
        KB_SETUP_DIALOG_GET_CLASS(self)->changed(self);
}

static KbStepper *add_stepper(KbSetupDialog *self, const char *name, GStrvBuilder *values,
                              guint index)
{
    GtkWidget *stepper = kb_stepper_new(name, g_strv_builder_end(values), index);

    kb_connect(stepper, "stepped", on_stepped, self);
    kb_alert_add_control(KB_ALERT(self), stepper);
    return KB_STEPPER(stepper);
}

void kb_setup_dialog_add_options(KbSetupDialog *self)
{
    KbSetupDialogPrivate *private = kb_setup_dialog_get_instance_private(self);
    Setup setup = kb_current_setup(kb_dialog_get_session(self));
    const GameOption *options = setup.set->game->options;

    for (int i = 0; options && options[i].id; i++) {
        g_autoptr(GStrvBuilder) labels = g_strv_builder_new();

        for (const GameChoice *choice = options[i].choices; choice->id; choice++)
            g_strv_builder_add(labels, _(choice->label));
        private->options[i] = add_stepper(self, _(options[i].label), labels, setup.options[i]);
    }
}

void kb_setup_dialog_add_levels(KbSetupDialog *self)
{
    KbSetupDialogPrivate *private = kb_setup_dialog_get_instance_private(self);
    KbSession *session = kb_dialog_get_session(self);
    const LevelSet *set = kb_session_get_set(session);
    guint current = kb_session_get_start_level(session);
    g_autofree Standing *standings =
        progress_list_standings(kb_records_get_progress(kb_session_get_records(session)), set);
    g_autoptr(GStrvBuilder) labels = g_strv_builder_new();
    guint place = 0;

    for (guint i = 0; i < level_set_count(set); i++) {
        if (standings[i] == STANDING_UNSEEN && i != current)
            continue;

        g_autofree char *name =
            kb_text_for_display(level_name(level_set_get(set, i)), LONGEST_NAME);
        g_autofree char *label = g_strdup_printf(_("%u. %s"), i + 1, name);

        place += i < current;
        g_strv_builder_add(labels, label);
        g_array_append_val(private->levels, i);
    }
    private->level =
        add_stepper(self, _(kb_session_get_sequence(session)->start_label), labels, place);
}

gpointer kb_setup_dialog_new(GType type, KbSession *session, const char *heading, const char *text)
{
    KbSetupDialog *self = kb_dialog_new(type, session, heading, text);

    kb_dialog_use_game_icon(self);
    return self;
}

KbAlert *kb_options_dialog_new(KbSession *session)
{
    const KbSequence *sequence = kb_session_get_sequence(session);
    g_autofree char *heading =
        g_strdup_printf(_("Options for %s"), _(kb_session_get_game(session)->name));
    KbSetupDialog *self =
        kb_setup_dialog_new(KB_TYPE_SETUP_DIALOG, session, heading, _(sequence->options_note));

    kb_setup_dialog_add_options(self);
    if (sequence->has_high_scores)
        kb_setup_dialog_add_levels(self);
    kb_alert_add_button(KB_ALERT(self), _("_Cancel"), KB_ANSWER_OTHER);
    kb_alert_add_button(KB_ALERT(self), _("OK"), KB_ANSWER_ACCEPT);
    return KB_ALERT(self);
}

static void finalize(GObject *object)
{
    KbSetupDialogPrivate *private = kb_setup_dialog_get_instance_private(KB_SETUP_DIALOG(object));

    g_array_unref(private->levels);
    G_OBJECT_CLASS(kb_setup_dialog_parent_class)->finalize(object);
}

static void kb_setup_dialog_class_init(KbSetupDialogClass *class)
{
    G_OBJECT_CLASS(class)->finalize = finalize;
    KB_ALERT_CLASS(class)->answered = answered;
}

static void kb_setup_dialog_init(KbSetupDialog *self)
{
    KbSetupDialogPrivate *private = kb_setup_dialog_get_instance_private(self);

    private->levels = g_array_new(FALSE, FALSE, sizeof(guint));
}
