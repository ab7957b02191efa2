#include "controller.h"

#include "background.h"
#include "check-commands.h"
#include "edit-commands.h"
#include "endings.h"
#include "file-commands.h"
#include "grey-reasons.h"
#include "level-commands.h"
#include "library-commands.h"
#include "play-commands.h"
#include "replay-commands.h"
#include "show-me.h"
#include "signals.h"
#include "test-commands.h"

typedef struct {
    KbCommand command;
    GSimpleAction *action;
} Entry;

struct _KbController {
    GObject parent;
    KbSession *session;
    GActionMap *map;
    GArray *entries;
    guint play_summary;
    Level *digesting; /* another thread's to read, or NULL */
};

G_DEFINE_FINAL_TYPE(KbController, kb_controller, G_TYPE_OBJECT)

static gboolean has_high_scores(KbSession *session)
{
    return kb_session_get_sequence(session)->has_high_scores;
}

static const KbCommand score_commands[] = {
    {"high-scores", KB_ANY_MODE, kb_show_high_scores, has_high_scores},
    {0},
};

static const KbCommand *const tables[] = {
    kb_file_commands,    kb_edit_commands,    kb_level_commands, kb_play_commands,
    kb_replay_commands,  kb_show_me_commands, kb_test_commands,  kb_check_commands,
    kb_library_commands, score_commands,
};

/* All that a tick can change which bears on any command, as bits. */
static guint summarise_play(KbController *self)
{
    const Play *play = kb_session_get_shown_play(self->session);

    return play ? play_has_moved(play) | play_has_move_ahead(play) << 1 | play_outcome(play) << 2
                : 0;
}

static void update_entry(KbController *self, const Entry *entry)
{
    const KbCommand *command = &entry->command;

    g_simple_action_set_enabled(entry->action,
                                kb_session_is_in(self->session, command->modes) &&
                                    (!command->is_possible || command->is_possible(self->session)));
    if (command->get_state)
        g_simple_action_set_state(entry->action, command->get_state(self->session));
}

static void update_actions(KbController *self);

static void find_digest(gpointer data)
{
    g_free(level_digest(((KbController *)data)->digesting));
}

static void on_digest_found(gpointer data)
{
    g_autoptr(KbController) self = data;

    g_clear_pointer(&self->digesting, level_unref);
    update_actions(self);
}

static void update_actions(KbController *self)
{
    if (!self->digesting && kb_awaits_digest(self->session)) {
        self->digesting = level_ref(kb_session_get_level(self->session));
        kb_background_run(KB_QUEUE_READING, find_digest, on_digest_found, g_object_ref(self));
    }
    self->play_summary = summarise_play(self);
    for (guint i = 0; i < self->entries->len; i++)
        update_entry(self, &g_array_index(self->entries, Entry, i));
}

static void on_advanced(KbController *self)
{
    if (summarise_play(self) != self->play_summary)
        update_actions(self);
}

static const KbCommand *command_of(KbController *self, GSimpleAction *action)
{
    const Entry *entry = (const Entry *)self->entries->data;

    while (entry->action != action)
        entry++;
    return &entry->command;
}

/* A state can be changed even while its action is disabled. */
static void run(KbController *controller, GVariant *value, GSimpleAction *action)
{
    g_autoptr(KbController) self = g_object_ref(controller);
    const KbCommand *command = command_of(self, action);

    /* What has been drawn so far is kept, when a command comes in the middle of a stroke. */
    if (kb_session_get_editor(self->session))
        kb_editor_end_gesture(kb_session_get_editor(self->session));
    if (!g_action_get_enabled(G_ACTION(action)))
        g_signal_stop_emission_by_name(action, command->get_state ? "change-state" : "activate");
    else if (command->run_with)
        command->run_with(self->session, value);
    else if (command->run)
        command->run(self->session);
}

static GAction *add_command(KbController *self, const KbCommand *command)
{
    const GVariantType *type = (const GVariantType *)command->parameter_type;
    Entry entry = {*command, command->get_state
                                 ? g_simple_action_new_stateful(command->name, type,
                                                                command->get_state(self->session))
                                 : g_simple_action_new(command->name, type)};

    kb_connect(entry.action, command->get_state ? "change-state" : "activate", run, self);
    update_entry(self, &entry);
    g_array_append_val(self->entries, entry);
    g_action_map_add_action(self->map, G_ACTION(entry.action));
    return G_ACTION(entry.action);
}

GAction *kb_controller_add_action(KbController *self, const char *name, KbModeKind modes,
                                  gboolean (*is_possible)(KbSession *session))
{
    return add_command(self, &(KbCommand){name, modes, .is_possible = is_possible});
}

const char *kb_controller_explain_grey(KbController *self, const char *name)
{
    for (guint i = 0; i < self->entries->len; i++) {
        const Entry *entry = &g_array_index(self->entries, Entry, i);

        if (g_str_equal(entry->command.name, name))
            return kb_grey_reason(&entry->command, self->session);
    }
    return NULL;
}

static void on_ended(KbController *self)
{
    kb_announce_ending(self->session);
}

KbController *kb_controller_new(KbSession *session, GActionMap *map)
{
    static const char *const causes[] = {"notify::mode", "notify::level", "notify::title",
                                         "notify::paused", "edited"};
    KbController *self = g_object_new(KB_TYPE_CONTROLLER, NULL);

    self->session = g_object_ref(session);
    self->map = map;
    for (gsize i = 0; i < G_N_ELEMENTS(tables); i++) {
        for (const KbCommand *command = tables[i]; command->name; command++)
            add_command(self, command);
    }
    for (gsize i = 0; i < G_N_ELEMENTS(causes); i++)
        kb_connect(session, causes[i], update_actions, self);
    kb_connect(kb_session_get_records(session), "changed", update_actions, self);
    kb_connect(kb_session_get_deadlock_watch(session), "changed", update_actions, self);
    kb_connect(session, "advanced", on_advanced, self);
    kb_connect(session, "ended", on_ended, self);
    return self;
}

static void finalize(GObject *object)
{
    KbController *self = KB_CONTROLLER(object);

    g_array_unref(self->entries);
    g_object_unref(self->session);
    G_OBJECT_CLASS(kb_controller_parent_class)->finalize(object);
}

static void kb_controller_class_init(KbControllerClass *class)
{
    G_OBJECT_CLASS(class)->finalize = finalize;
}

static void clear_entry(gpointer entry)
{
    g_object_unref(((Entry *)entry)->action);
}

static void kb_controller_init(KbController *self)
{
    self->entries = g_array_new(FALSE, FALSE, sizeof(Entry));
    g_array_set_clear_func(self->entries, clear_entry);
}
