#include "accelerators.h"

#include "app/input/keys.h"
#include "core/model/game.h"
#include "session/settings.h"
#include "session/signals.h"

static const struct {
    const char *action;
    const char *keys[4];
} accelerators[] = {
    {"win.new", {"<Control>n"}},
    {"app.new-window", {"<Control><Alt>n"}},
    {"win.open", {"<Control>o"}},
    {"win.open-folder", {"<Control><Shift>o"}},
    {"win.save", {"<Control>s"}},
    {"win.save-as", {"<Control><Shift>s"}},
    {"win.page-setup", {"<Control><Shift>p"}},
    {"win.print", {"<Control>p"}},
    {"win.close", {"<Control>w"}},
    {"win.edit-game", {"<Control>e"}},
    {"win.finish-editing", {"<Control><Shift>e"}},
    {"win.switch-focus", {"F6"}},
    {"win.preferences", {"<Control>comma"}},
    {"win.shortcuts", {"<Control>question"}},
    {"win.restart-game", {"<Control><Shift>r"}},
    {"win.restart-level", {"<Control>r"}},
    {"win.test-from-here", {"<Control>Return"}},
    {"win.resume-test", {"<Control><Shift>Return"}},
    {"win.forecast-runs", {"k"}},
    {"win.forecast-back", {"comma"}},
    {"win.forecast-forward", {"period"}},
    {"win.forecast-start", {"Home"}},
    {"win.goto-level", {"<Control>g"}},
    {"win.front-door", {"<Control>0"}},
    {"win.library", {"<Control>l"}},
    {"win.save-place", {"F8"}},
    {"win.restore-place", {"F9"}},
    {"win.show-me", {"<Control>m"}},
    {"win.check-level", {"<Control>k"}},
    {"win.check-all-levels", {"<Control><Shift>k"}},
    {"win.check-untouched", {"<Control>u"}},
    {"win.stop-checking", {"<Control>period"}},
    {"win.help", {"F1"}},
    {"win.help-on-piece", {"<Shift>F1"}},
    {"win.undo", {"<Control>z"}},
    {"win.redo", {"<Control><Shift>z", "<Control>y"}},
    {"win.cut", {"<Control>x"}},
    {"win.copy", {"<Control>c"}},
    {"win.paste", {"<Control>v"}},
    {"win.scrapbook", {"<Control>b"}},
    {"win.clear", {"Delete", "BackSpace"}},
    {"win.select-all", {"<Control>a"}},
    {"win.edit-name", {"F2"}},
    {"win.edit-hint", {"F3"}},
    {"win.edit-congratulation", {"F4"}},
    {"win.edit-details", {"F5"}},
    {"win.do-chore", {"F7"}},
    {"win.flip-left-right", {"h"}},
    {"win.flip-top-bottom", {"v"}},
    {"win.turn", {"t"}},
    {"win.add-level", {"<Control><Shift>n"}},
    {"win.duplicate-level", {"<Control>d"}},
    {"win.move-earlier", {"<Control><Shift>Page_Up"}},
    {"win.move-later", {"<Control><Shift>Page_Down"}},
    {"win.previous-level", {"Page_Up"}},
    {"win.next-level", {"Page_Down"}},
    {"win.overview", {"<Control><Shift>l"}},
    {"app.quit", {"<Control>q", "<Control>End"}},
    {"win.full-screen", {"F11"}},
    {"win.show-grid", {"<Control>apostrophe"}},
    {"win.zoom-in", {"<Control>plus", "<Control>equal", "<Control>KP_Add"}},
    {"win.zoom-out", {"<Control>minus", "<Control>KP_Subtract"}},
    {"win.zoom-to-fit", {"0"}},
    {"win.next-brush-size", {"s"}},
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
    {"win.tool::oval", {"o"}},
    {"win.tool::replace", {"a"}},
    {"win.tool::eraser", {"e"}},
    {"win.find-piece", {"<Control>f", "slash"}},
    {"win.recent-item(0)", {"4"}},
    {"win.recent-item(1)", {"5"}},
    {"win.recent-item(2)", {"6"}},
    {"win.recent-item(3)", {"7"}},
    {"win.recent-item(4)", {"8"}},
    {"win.recent-item(5)", {"9"}},
};

static void add_chosen_keys(GtkApplication *application)
{
    g_autofree char *pause = gtk_accelerator_name(kb_control_keyval(KB_CONTROL_PAUSE), 0);

    gtk_application_set_accels_for_action(application, "win.pause",
                                          (const char *[]){pause, "Pause", NULL});
}

void kb_add_accelerators(GtkApplication *application)
{
    kb_connect(kb_settings(), "changed::keys", add_chosen_keys, application);
    add_chosen_keys(application);
    for (int i = 0; all_games[i]; i++) {
        g_autofree char *action = g_strconcat("win.game::", all_games[i]->id, NULL);
        g_autofree char *key = g_strdup_printf("<Control>%d", i + 1);

        gtk_application_set_accels_for_action(application, action, (const char *[]){key, NULL});
    }
    for (gsize i = 0; i < G_N_ELEMENTS(accelerators); i++)
        gtk_application_set_accels_for_action(application, accelerators[i].action,
                                              accelerators[i].keys);
}
