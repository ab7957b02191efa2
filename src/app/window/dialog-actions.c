#include "dialog-actions.h"

#include <glib/gi18n.h>

#include "app/dialogs/goto-dialog.h"
#include "app/dialogs/notes.h"
#include "app/dialogs/pause-menu.h"
#include "app/dialogs/statistics-panel.h"
#include "app/edit/level-info.h"
#include "app/edit/overview.h"
#include "app/edit/scrapbook-panel.h"
#include "app/preferences/preferences.h"
#include "app/preferences/shortcuts.h"
#include "app/print/map-dialog.h"
#include "app/print/page-setup.h"
#include "session/catalogue.h"

typedef struct {
    const char *name;
    KbModeKind modes;

    /* One of these two. */
    KbAlert *(*new_dialog)(KbSession *session);
    void (*present)(GtkWindow *parent, KbSession *session);

    gboolean (*is_possible)(KbSession *session); /* optional */
} DialogAction;

static KbAlert *new_name_dialog(KbSession *session)
{
    return kb_level_info_new(session, FIELD_NAME);
}

static KbAlert *new_hint_dialog(KbSession *session)
{
    return kb_level_info_new(session, FIELD_HINT);
}

static KbAlert *new_congratulation_dialog(KbSession *session)
{
    return kb_level_info_new(session, FIELD_CONGRATULATION);
}

static void present_preferences(GtkWindow *parent, KbSession *session)
{
    kb_panel_present(KB_TYPE_PREFERENCES, parent);
}

static void present_shortcuts(GtkWindow *parent, KbSession *session)
{
    kb_panel_present(KB_TYPE_SHORTCUTS, parent);
}

static void present_page_setup(GtkWindow *parent, KbSession *session)
{
    GtkWindow *dialog = kb_page_setup_dialog_new(parent);

    kb_hold_while_shown(GTK_WIDGET(dialog), session);
    gtk_window_present(dialog);
}

static void present_maps(GtkWindow *parent, KbSession *session, KbMapPurpose purpose)
{
    GtkWindow *dialog = kb_map_dialog_new(parent, session, purpose);

    kb_hold_while_shown(GTK_WIDGET(dialog), session);
    gtk_window_present(dialog);
}

static void present_print(GtkWindow *parent, KbSession *session)
{
    present_maps(parent, session, KB_MAP_PRINT);
}

static void present_export(GtkWindow *parent, KbSession *session)
{
    present_maps(parent, session, KB_MAP_EXPORT);
}

static void present_own_folder(GtkWindow *parent, KbSession *session)
{
    g_autoptr(GFile) folder = kb_make_own_folder();
    g_autofree char *uri = g_file_get_uri(folder);
    g_autofree char *shown = g_file_get_parse_name(folder);

    if (g_app_info_launch_default_for_uri(uri, NULL, NULL))
        return;

    g_autoptr(GError) error =
        g_error_new(G_IO_ERROR, G_IO_ERROR_FAILED, _("no file manager would open %s"), shown);

    kb_prompter_report(kb_session_get_prompter(session),
                       _("Your levels folder could not be shown."), error);
}

static gboolean can_choose_level(KbSession *session)
{
    return kb_session_get_editor(session) || !kb_session_get_sequence(session)->is_one_play;
}

static gboolean has_options(KbSession *session)
{
    return kb_session_get_game(session)->options != NULL;
}

static gboolean has_congratulation(KbSession *session)
{
    return kb_session_get_game(session)->format->field_count > FIELD_CONGRATULATION;
}

static const DialogAction actions[] = {
    {"about", KB_ANY_MODE, kb_about_dialog_new},
    {"show-repairs", KB_ANY_MODE, kb_repairs_dialog_new},
    {"goto-level", KB_ANY_MODE, kb_goto_dialog_new, NULL, can_choose_level},
    {"options", KB_ANY_MODE, kb_options_dialog_new, NULL, has_options},
    {"pause-menu", KB_IN_PLAY, kb_pause_menu_new},
    {"edit-name", KB_MODE_EDITING, new_name_dialog},
    {"edit-hint", KB_MODE_EDITING, new_hint_dialog},
    {"edit-congratulation", KB_MODE_EDITING, new_congratulation_dialog, NULL, has_congratulation},
    {"overview", KB_MODE_EDITING, NULL, kb_present_overview},
    {"scrapbook", KB_MODE_EDITING, NULL, kb_present_scrapbook},
    {"statistics", KB_ANY_MODE, NULL, kb_present_statistics},
    {"preferences", KB_ANY_MODE, NULL, present_preferences},
    {"shortcuts", KB_ANY_MODE, NULL, present_shortcuts},
    {"page-setup", KB_ANY_MODE, NULL, present_page_setup},
    {"print", KB_ANY_MODE, NULL, present_print},
    {"export-map", KB_ANY_MODE, NULL, present_export},
    {"show-own-levels", KB_ANY_MODE, NULL, present_own_folder},
};

/* The window owns the action, and outlives its use. */
typedef struct {
    const DialogAction *action;
    GtkWindow *window;
    KbSession *session;
} Binding;

static void on_activated(GAction *action, GVariant *parameter, const Binding *binding)
{
    if (binding->action->new_dialog)
        kb_alert_present(binding->action->new_dialog(binding->session), binding->window);
    else
        binding->action->present(binding->window, binding->session);
}

static void free_binding(gpointer binding, GClosure *closure)
{
    g_free(binding);
}

void kb_add_dialog_actions(GtkWindow *window, KbSession *session, KbController *controller)
{
    for (gsize i = 0; i < G_N_ELEMENTS(actions); i++) {
        Binding binding = {&actions[i], window, session};
        GAction *action = kb_controller_add_action(controller, actions[i].name, actions[i].modes,
                                                   actions[i].is_possible);

        g_signal_connect_data(action, "activate", G_CALLBACK(on_activated),
                              g_memdup2(&binding, sizeof binding), free_binding, 0);
    }
}
