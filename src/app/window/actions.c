/* Every command of the window: its name, its shortcuts, what it does and when it can be used. */
#include "private.h"

typedef struct {
    const char *name;
    void (*run)(KbWindow *self);
    const char *shortcuts[3];
} Command;

static void close_window(KbWindow *self)
{
    gtk_window_close(GTK_WINDOW(self));
}

static void dismiss_notice(KbWindow *self)
{
    gtk_widget_set_visible(self->notice, FALSE);
    gtk_widget_grab_focus(GTK_WIDGET(self->board));
}

static const Command commands[] = {
    {"open", kb_window_choose_file, {"<Control>o"}},
    {"close", close_window, {"<Control>w"}},
    {"restart-game", kb_window_restart_game, {"<Control><Shift>r"}},
    {"restart-level", kb_window_restart_level, {"<Control>r"}},
    {"goto-level", kb_window_goto_level, {"<Control>g"}},
    {"show-level-texts", kb_window_show_level_texts},
    {"show-repairs", kb_window_show_repairs},
    {"dismiss-notice", dismiss_notice},
    {"about", kb_window_show_about},
};

/* For the actions that are not plain commands. */
static const struct {
    const char *action;
    const char *shortcuts[3];
} other_shortcuts[] = {
    {"app.quit", {"<Control>q"}},
    {"win.pause", {"p", "Pause"}},
    {"win.full-screen", {"F11"}},
    {"win.show-grid", {"<Control>apostrophe"}},
};

static const char *const setting_toggles[] = {"show-grid", "name-pieces"};

static void run_command(GSimpleAction *action, GVariant *parameter, gpointer self)
{
    for (gsize i = 0; i < G_N_ELEMENTS(commands); i++) {
        if (g_str_equal(commands[i].name, g_action_get_name(G_ACTION(action))))
            commands[i].run(self);
    }
}

static void open_recent(GSimpleAction *action, GVariant *uri, gpointer self)
{
    g_autoptr(GFile) file = g_file_new_for_uri(g_variant_get_string(uri, NULL));

    kb_window_open(self, file);
}

static void set_paused(GSimpleAction *action, GVariant *state, gpointer self)
{
    KB_WINDOW(self)->paused_by_user = g_variant_get_boolean(state);
    kb_window_refresh(self);
}

static void set_full_screen(GSimpleAction *action, GVariant *state, gpointer self)
{
    g_object_set(self, "fullscreened", g_variant_get_boolean(state), NULL);
}

void kb_window_add_actions(KbWindow *self)
{
    static const GActionEntry entries[] = {
        {"open-recent", open_recent, "s"},
        {"pause", .state = "false", .change_state = set_paused},
        {"full-screen", .state = "false", .change_state = set_full_screen},
    };

    for (gsize i = 0; i < G_N_ELEMENTS(commands); i++) {
        GActionEntry entry = {commands[i].name, run_command};

        g_action_map_add_action_entries(G_ACTION_MAP(self), &entry, 1, self);
    }
    g_action_map_add_action_entries(G_ACTION_MAP(self), entries, G_N_ELEMENTS(entries), self);
    for (gsize i = 0; i < G_N_ELEMENTS(setting_toggles); i++) {
        g_autoptr(GAction) toggle = g_settings_create_action(kb_settings(), setting_toggles[i]);

        g_action_map_add_action(G_ACTION_MAP(self), toggle);
    }
    g_signal_connect(self, "notify::fullscreened", G_CALLBACK(kb_window_update_actions), NULL);
}

static GSimpleAction *find_action(KbWindow *self, const char *name)
{
    return G_SIMPLE_ACTION(g_action_map_lookup_action(G_ACTION_MAP(self), name));
}

void kb_window_update_actions(KbWindow *self)
{
    g_simple_action_set_state(find_action(self, "pause"),
                              g_variant_new_boolean(self->paused_by_user));
    g_simple_action_set_state(find_action(self, "full-screen"),
                              g_variant_new_boolean(gtk_window_is_fullscreen(GTK_WINDOW(self))));
}

void kb_window_add_shortcuts(GtkApplication *application)
{
    for (gsize i = 0; i < G_N_ELEMENTS(commands); i++) {
        g_autofree char *action = g_strconcat("win.", commands[i].name, NULL);

        gtk_application_set_accels_for_action(application, action, commands[i].shortcuts);
    }
    for (gsize i = 0; i < G_N_ELEMENTS(other_shortcuts); i++)
        gtk_application_set_accels_for_action(application, other_shortcuts[i].action,
                                              other_shortcuts[i].shortcuts);
}
