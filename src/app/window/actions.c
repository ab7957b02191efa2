/* Turns commands into actions, and works out in one place which of them are enabled. */
#include "commands.h"

#include "app/library/catalogue.h"
#include "app/play/keys.h"
#include "app/preferences/preferences.h"
#include "app/preferences/shortcuts.h"
#include "core/records/stored-wins.h"

static void close_window(KbWindow *self)
{
    gtk_window_close(GTK_WINDOW(self));
}

static void dismiss_notice(KbWindow *self)
{
    gtk_widget_set_visible(self->notice, FALSE);
    gtk_widget_grab_focus(GTK_WIDGET(self->board));
}

static void show_preferences(KbWindow *self)
{
    kb_panel_present(KB_TYPE_PREFERENCES, GTK_WINDOW(self));
}

static void show_shortcuts(KbWindow *self)
{
    kb_panel_present(KB_TYPE_SHORTCUTS, GTK_WINDOW(self));
}

static void show_own_levels(KbWindow *self)
{
    g_autoptr(GError) error = NULL;

    if (!kb_catalogue_show_own_folder(&error))
        kb_window_report(self, _("Your levels folder could not be shown."), error);
}

static gboolean has_work_to_save(KbWindow *self)
{
    return document_is_modified(self->document) || self->editor;
}

static gboolean can_revert(KbWindow *self)
{
    return document_file(self->document) && has_work_to_save(self);
}

static gboolean can_edit(KbWindow *self)
{
    return kb_window_game(self)->editing != NULL;
}

static gboolean has_options(KbWindow *self)
{
    return kb_window_game(self)->options != NULL;
}

static gboolean is_arcade(KbWindow *self)
{
    return kb_window_game(self)->arcade != NULL;
}

static gboolean can_choose_level(KbWindow *self)
{
    return self->editor || !kb_window_game(self)->story;
}

static gboolean can_solve(KbWindow *self)
{
    return kb_window_game(self)->solving != NULL;
}

static gboolean can_show_way(KbWindow *self)
{
    return can_solve(self) ||
           (kb_window_game(self)->story && has_stored_win(kb_window_set(self), 0));
}

static gboolean is_editing(KbWindow *self)
{
    return self->editor != NULL;
}

static const Command commands[] = {
    {"new", kb_window_start_new, ANY_MODE, {"<Control>n"}},
    {"open", kb_window_choose_file, ANY_MODE, {"<Control>o"}},
    {"open-folder", kb_window_choose_folder, ANY_MODE, {"<Control><Shift>o"}},
    {"show-own-levels", show_own_levels, ANY_MODE},
    {"save", kb_window_save, ANY_MODE, {"<Control>s"}, has_work_to_save},
    {"save-as", kb_window_save_as, ANY_MODE, {"<Control><Shift>s"}},
    {"revert", kb_window_revert, ANY_MODE, {NULL}, can_revert},
    {"open-replay", kb_window_open_replay, ANY_MODE},
    {"save-replay", kb_window_save_replay, ANY_MODE, {NULL}, kb_window_has_replay, TIMELY},
    {"page-setup", kb_window_set_up_page, ANY_MODE, {"<Control><Shift>p"}},
    {"print", kb_window_print, ANY_MODE, {"<Control>p"}},
    {"export-map", kb_window_export_map, ANY_MODE},
    {"close", close_window, ANY_MODE, {"<Control>w"}},
    {"edit-game", kb_window_edit, IN_PLAY | MODE_WATCHING, {"<Control>e"}, can_edit},
    {"finish-editing", kb_window_finish_editing, ANY_MODE, {"<Control><Shift>e"}, is_editing},
    {"abort-edit", kb_window_abort_editing, ANY_MODE, {NULL}, is_editing},
    {"switch-focus", kb_window_switch_focus, MODE_EDITING, {"F6"}},
    {"preferences", show_preferences, ANY_MODE, {"<Control>comma"}},
    {"shortcuts", show_shortcuts, ANY_MODE, {"<Control>question"}},
    {"restart-game", kb_window_restart_game, ANY_MODE, {"<Control><Shift>r"}},
    {"restart-level", kb_window_restart_level, ANY_MODE, {"<Control>r"}},
    {"goto-level", kb_window_goto_level, ANY_MODE, {"<Control>g"}, can_choose_level},
    {"library", kb_window_show_library, ANY_MODE, {"<Control>l"}},
    {"statistics", kb_window_show_statistics, ANY_MODE},
    {"high-scores", kb_window_show_high_scores, ANY_MODE, {NULL}, is_arcade},
    {"options", kb_window_choose_options, ANY_MODE, {NULL}, has_options},
    {"pause-menu", kb_window_show_pause_menu, IN_PLAY},
    {"save-place", kb_window_save_place, MODE_PLAYING, {"F8"}},
    {"restore-place", kb_window_restore_place, MODE_PLAYING, {"F9"}, kb_window_has_saved_place},
    {"rewind", kb_window_rewind, IN_PLAY},
    {"show-me", kb_window_show_me, IN_PLAY, {"<Control>m"}, can_show_way},
    {"check-level", kb_window_check_level, MODE_EDITING, {"<Control>k"}, can_solve},
    {"watch-last-play",
     kb_window_watch_last_play,
     ANY_MODE & ~MODE_WATCHING,
     {NULL},
     kb_window_has_replay,
     TIMELY},
    {"watch-best-win", kb_window_watch_best_win, ANY_MODE, {NULL}, kb_window_has_best_win},
    {"take-over", kb_window_take_over, MODE_WATCHING, {NULL}, kb_window_can_take_over, TIMELY},
    {"stop-watching", kb_window_stop_watching, MODE_WATCHING},
    {"show-level-texts", kb_window_show_level_texts, ANY_MODE},
    {"show-repairs", kb_window_show_repairs, ANY_MODE},
    {"dismiss-notice", dismiss_notice, ANY_MODE},
    {"help", kb_window_show_help, ANY_MODE, {"F1"}},
    {"help-on-piece", kb_window_help_on_piece, ANY_MODE, {"<Shift>F1"}},
    {"level-hint", kb_window_show_hint, ANY_MODE},
    {"about", kb_window_show_about, ANY_MODE},
    {0},
};

static const Command *const command_tables[] = {commands, kb_edit_commands, kb_level_commands};

/* For the actions that have a state or a target. */
static const struct {
    const char *action;
    const char *shortcuts[3];
} other_shortcuts[] = {
    {"app.quit", {"<Control>q", "<Control>End"}},
    {"win.full-screen", {"F11"}},
    {"win.show-grid", {"<Control>apostrophe"}},
    {"win.show-toolbox", {"<Control>t"}},
    {"win.layer(0)", {"1"}},
    {"win.layer(1)", {"2"}},
    {"win.layer(2)", {"3"}},
    {"win.tool::pencil", {"d"}},
    {"win.tool::line", {"l"}},
    {"win.tool::rectangle", {"r"}},
    {"win.tool::filled-rectangle", {"b"}},
    {"win.tool::fill", {"f"}},
    {"win.tool::picker", {"i"}},
    {"win.tool::marquee", {"m"}},
};

static const char *const setting_toggles[] = {"show-grid", "name-pieces", "show-toolbox",
                                              "step-mode", "show-insight"};

static void run_command(GSimpleAction *action, GVariant *parameter, KbWindow *self)
{
    const Command *command = g_object_get_data(G_OBJECT(action), "command");

    kb_window_end_gesture(self);
    command->run(self);
}

static void open_recent(GSimpleAction *action, GVariant *uri, gpointer self)
{
    g_autoptr(GFile) file = g_file_new_for_uri(g_variant_get_string(uri, NULL));

    kb_window_open(self, file);
}

static void set_paused(GSimpleAction *action, GVariant *state, gpointer data)
{
    KbWindow *self = data;
    const Play *play = kb_window_shown_play(self);

    self->paused_by_user = g_variant_get_boolean(state);
    if (!self->paused_by_user)
        kb_player_set_pace(self->player, KB_PACE_LIVE);
    if (!self->paused_by_user && self->mode == MODE_WATCHING &&
        play_position(play) == play_length(play))
        kb_viewer_skip(self->viewer, -(int)play_length(play));
    kb_window_refresh(self);
}

static void set_full_screen(GSimpleAction *action, GVariant *state, gpointer self)
{
    g_object_set(self, "fullscreened", g_variant_get_boolean(state), NULL);
}

static void add_commands(KbWindow *self, const Command *table)
{
    for (const Command *command = table; command->name; command++) {
        g_autoptr(GSimpleAction) action = g_simple_action_new(command->name, NULL);

        g_object_set_data(G_OBJECT(action), "command", (gpointer)command);
        g_signal_connect(action, "activate", G_CALLBACK(run_command), self);
        g_action_map_add_action(G_ACTION_MAP(self), G_ACTION(action));
    }
}

void kb_window_add_actions(KbWindow *self)
{
    static const GActionEntry entries[] = {
        {"open-recent", open_recent, "s"},
        {"pause", .state = "false", .change_state = set_paused},
        {"full-screen", .state = "false", .change_state = set_full_screen},
    };

    for (gsize i = 0; i < G_N_ELEMENTS(command_tables); i++)
        add_commands(self, command_tables[i]);
    g_action_map_add_action_entries(G_ACTION_MAP(self), entries, G_N_ELEMENTS(entries), self);
    for (gsize i = 0; i < G_N_ELEMENTS(setting_toggles); i++) {
        g_autoptr(GAction) toggle = g_settings_create_action(kb_settings(), setting_toggles[i]);

        g_action_map_add_action(G_ACTION_MAP(self), toggle);
    }
    kb_window_add_brush_actions(self);
    kb_window_add_level_actions(self);
    g_signal_connect(self, "notify::fullscreened", G_CALLBACK(kb_window_update_actions), NULL);
}

GSimpleAction *kb_window_find_action(KbWindow *self, const char *name)
{
    return G_SIMPLE_ACTION(g_action_map_lookup_action(G_ACTION_MAP(self), name));
}

static void enable_commands(KbWindow *self, gboolean only_timely)
{
    for (gsize i = 0; i < G_N_ELEMENTS(command_tables); i++) {
        for (const Command *command = command_tables[i]; command->name; command++) {
            if (command->is_timely || !only_timely)
                g_simple_action_set_enabled(
                    kb_window_find_action(self, command->name),
                    command->modes & self->mode &&
                        (!command->is_possible || command->is_possible(self)));
        }
    }
}

void kb_window_update_timely_actions(KbWindow *self)
{
    enable_commands(self, TRUE);
}

void kb_window_update_actions(KbWindow *self)
{
    GSimpleAction *pause = kb_window_find_action(self, "pause");

    enable_commands(self, FALSE);
    g_simple_action_set_enabled(pause, self->mode != MODE_EDITING);
    g_simple_action_set_state(pause, g_variant_new_boolean(self->paused_by_user));
    g_simple_action_set_state(kb_window_find_action(self, "full-screen"),
                              g_variant_new_boolean(gtk_window_is_fullscreen(GTK_WINDOW(self))));
    kb_window_update_brush_actions(self);
    kb_window_update_level_actions(self);
}

static void add_chosen_shortcuts(GtkApplication *application)
{
    g_autofree char *pause = gtk_accelerator_name(kb_control_keyval(KB_CONTROL_PAUSE), 0);

    gtk_application_set_accels_for_action(application, "win.pause",
                                          (const char *[]){pause, "Pause", NULL});
}

void kb_window_add_shortcuts(GtkApplication *application)
{
    kb_connect(kb_settings(), "changed::keys", add_chosen_shortcuts, application);
    add_chosen_shortcuts(application);
    for (gsize i = 0; i < G_N_ELEMENTS(command_tables); i++) {
        for (const Command *command = command_tables[i]; command->name; command++) {
            g_autofree char *action = g_strconcat("win.", command->name, NULL);

            if (command->shortcuts[0])
                gtk_application_set_accels_for_action(application, action, command->shortcuts);
        }
    }
    for (gsize i = 0; i < G_N_ELEMENTS(other_shortcuts); i++)
        gtk_application_set_accels_for_action(application, other_shortcuts[i].action,
                                              other_shortcuts[i].shortcuts);
}
