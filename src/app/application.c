#include "application.h"

#include <glib-unix.h>
#include <glib/gi18n.h>

#include "config.h"
#include "core/files/locations.h"
#include "gamepad/gamepad.h"
#include "theme.h"
#include "widgets/inner-names.h"
#include "window/window.h"

struct _KbApplication {
    GtkApplication parent;
    Progress *progress;
    ReplayStore *replays;
    gboolean has_offered_drafts;
};

G_DEFINE_FINAL_TYPE(KbApplication, kb_application, GTK_TYPE_APPLICATION)

Progress *kb_progress(void)
{
    return KB_APPLICATION(g_application_get_default())->progress;
}

ReplayStore *kb_archive(void)
{
    return KB_APPLICATION(g_application_get_default())->replays;
}

/* The game window that was used last, if there is one. */
static KbWindow *latest_window(GtkApplication *application)
{
    for (GList *link = gtk_application_get_windows(application); link; link = link->next) {
        if (KB_IS_WINDOW(link->data))
            return link->data;
    }
    return NULL;
}

static void quit(GSimpleAction *action, GVariant *parameter, gpointer application)
{
    g_autolist(GtkWindow) windows = g_list_copy_deep(gtk_application_get_windows(application),
                                                     (GCopyFunc)(GCallback)g_object_ref, NULL);

    for (GList *link = windows; link; link = link->next) {
        if (KB_IS_WINDOW(link->data))
            gtk_window_close(link->data);
    }
}

gboolean kb_quit_shortcut(GtkWidget *widget, GVariant *arguments, gpointer data)
{
    quit(NULL, NULL, g_application_get_default());
    return GDK_EVENT_STOP;
}

/* As when logging out. There is nobody to ask, so unsaved work is left to its drafts. */
static gboolean on_told_to_stop(gpointer application)
{
    for (GList *link = gtk_application_get_windows(application); link; link = link->next) {
        if (KB_IS_WINDOW(link->data))
            kb_window_keep_place(link->data);
    }
    g_application_quit(application);
    return G_SOURCE_REMOVE;
}

static void present(GApplication *application, KbWindow *window)
{
    KbApplication *self = KB_APPLICATION(application);

    gtk_window_present(GTK_WINDOW(window));
    if (!self->has_offered_drafts)
        kb_window_offer_drafts(window);
    self->has_offered_drafts = TRUE;
}

static void new_level(GSimpleAction *action, GVariant *parameter, gpointer application)
{
    KbWindow *window = kb_window_new(application);

    kb_window_take_document(window, document_new_blank(all_games[0]), NULL);
    present(application, window);
}

/* The icons are installed beside the app, which may be somewhere that the desktop does not look. */
static void use_own_icon(void)
{
    g_autofree char *folder = locate_data("icons", "data/desktop");

    gtk_icon_theme_add_search_path(gtk_icon_theme_get_for_display(gdk_display_get_default()),
                                   folder);
    gtk_window_set_default_icon_name(APP_ID);
}

static void startup(GApplication *application)
{
    static const GActionEntry actions[] = {{"new-level", new_level}, {"quit", quit}};
    g_autofree char *folder = locate_user_data(NULL);

    g_set_prgname(APP_ID); /* which X11 takes for the window's class, to match it to the launcher */
    G_APPLICATION_CLASS(kb_application_parent_class)->startup(application);
    KB_APPLICATION(application)->progress = progress_new(folder);
    KB_APPLICATION(application)->replays = replay_store_new(folder);
    g_unix_signal_add(SIGTERM, on_told_to_stop, application);
    g_unix_signal_add(SIGINT, on_told_to_stop, application);
    g_unix_signal_add(SIGHUP, on_told_to_stop, application);
    g_action_map_add_action_entries(G_ACTION_MAP(application), actions, G_N_ELEMENTS(actions),
                                    application);
    use_own_icon();
    kb_theme_start();
    kb_name_inner_widgets();
#ifdef HAVE_GAMEPAD
    kb_gamepad_start(GTK_APPLICATION(application));
#endif
    kb_window_add_shortcuts(GTK_APPLICATION(application));
}

static void activate(GApplication *application)
{
    KbWindow *window = latest_window(GTK_APPLICATION(application));

    if (!window) {
        window = kb_window_new(GTK_APPLICATION(application));
        kb_window_open_default(window);
    }
    present(application, window);
}

/* Each file gets a window of its own, so nothing that is going on in another is disturbed. */
static void open_file(GApplication *application, GFile *file)
{
    g_autoptr(Problems) problems = problems_new();
    Document *document = document_open(file, problems);

    if (document) {
        KbWindow *window = kb_window_new(GTK_APPLICATION(application));

        kb_window_take_document(window, document, g_steal_pointer(&problems));
        present(application, window);
    } else {
        activate(application);
        kb_window_report_unreadable(latest_window(GTK_APPLICATION(application)), problems);
    }
}

static void open_files(GApplication *application, GFile **files, int count, const char *hint)
{
    for (int i = 0; i < count; i++)
        open_file(application, files[i]);
}

static int handle_local_options(GApplication *application, GVariantDict *options)
{
    if (g_variant_dict_contains(options, "version")) {
        g_print("kyebox %s\n", VERSION);
        return EXIT_SUCCESS;
    }
    if (g_variant_dict_contains(options, "new") && g_application_register(application, NULL, NULL))
        g_action_group_activate_action(G_ACTION_GROUP(application), "new-level", NULL);
    return -1; /* carry on */
}

static void shut_down(GApplication *application)
{
    g_settings_sync();
    g_clear_pointer(&KB_APPLICATION(application)->progress, progress_free);
    g_clear_pointer(&KB_APPLICATION(application)->replays, replay_store_free);
    G_APPLICATION_CLASS(kb_application_parent_class)->shutdown(application);
}

static void kb_application_class_init(KbApplicationClass *class)
{
    GApplicationClass *application_class = G_APPLICATION_CLASS(class);

    application_class->startup = startup;
    application_class->activate = activate;
    application_class->open = open_files;
    application_class->handle_local_options = handle_local_options;
    application_class->shutdown = shut_down;
}

static void kb_application_init(KbApplication *self)
{
    g_application_set_option_context_parameter_string(G_APPLICATION(self), _("[FILE…]"));
    g_application_add_main_option(G_APPLICATION(self), "new", 0, G_OPTION_FLAG_NONE,
                                  G_OPTION_ARG_NONE, _("Start drawing a new level"), NULL);
    g_application_add_main_option(G_APPLICATION(self), "version", 0, G_OPTION_FLAG_NONE,
                                  G_OPTION_ARG_NONE, _("Print the version"), NULL);
}

KbApplication *kb_application_new(void)
{
    g_set_application_name(_("Kyebox"));
    return g_object_new(KB_TYPE_APPLICATION, "application-id", APP_ID, "flags",
                        G_APPLICATION_HANDLES_OPEN, NULL);
}
