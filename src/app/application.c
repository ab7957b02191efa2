#include "application.h"

#include <glib-unix.h>
#include <glib/gi18n.h>

#include "balloons/balloon-help.h"
#include "config.h"
#include "core/files/level-file.h"
#include "core/files/locations.h"
#include "desktop/display-loss.h"
#include "desktop/quick-clicks.h"
#include "desktop/theme.h"
#include "gamepad/gamepad.h"
#include "input/layouts.h"
#include "level-resources.h"
#include "session/background.h"
#include "session/library-commands.h"
#include "session/opening.h"
#include "session/recovery.h"
#include "widgets/first-frame.h"
#include "widgets/inner-names.h"
#include "widgets/still-pointer.h"
#include "window/accelerators.h"
#include "window/window.h"

/* How long the last writes may take, if something else holds a lock. */
#define LONGEST_EXIT (5 * G_TIME_SPAN_SECOND)

struct _KbApplication {
    GtkApplication parent;
    KbRecords *records;
    gboolean has_offered_drafts;

    /* Files are opened one at a time, so that their windows come up in order. */
    GQueue to_open;       /* of GFile; NULL stands for any window at all */
    Problems *unreadable; /* waiting for a window to be reported in */
};

G_DEFINE_FINAL_TYPE(KbApplication, kb_application, GTK_TYPE_APPLICATION)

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

/* There is nobody to ask, so unsaved work is left to its drafts. */
static void keep_all(void)
{
    GtkApplication *application = GTK_APPLICATION(g_application_get_default());
    g_autoptr(GPtrArray) sessions = g_ptr_array_new();

    for (GList *link = gtk_application_get_windows(application); link; link = link->next) {
        if (KB_IS_WINDOW(link->data))
            g_ptr_array_add(sessions, kb_window_get_session(link->data));
    }
    for (guint i = 0; i < sessions->len; i++)
        kb_session_keep_all(sessions->pdata[i]);
    kb_clear_opening_marks();
    kb_background_wait_for_writes(LONGEST_EXIT);
}

static gboolean on_told_to_stop(gpointer application)
{
    g_application_quit(application);
    return G_SOURCE_CONTINUE;
}

static void open_restored(gpointer application, KbDocument *document);

/* This reads the whole icon theme, so it waits until the board can be seen. */
static void give_windows_icons(gpointer unused)
{
    g_autoptr(GList) windows = gtk_window_list_toplevels();

    gtk_window_set_default_icon_name(APP_ID);
    for (GList *link = windows; link; link = link->next)
        gtk_window_set_icon_name(link->data, APP_ID);
}

static void present(KbApplication *self, KbWindow *window)
{
    KbSession *session = kb_window_get_session(window);
    g_autoptr(Problems) unreadable = g_steal_pointer(&self->unreadable);

    gtk_window_present(GTK_WINDOW(window));
    if (unreadable)
        kb_prompter_report_unreadable(kb_session_get_prompter(session), unreadable);
    if (!self->has_offered_drafts)
        kb_offer_drafts(session, open_restored, self);
    self->has_offered_drafts = TRUE;
}

/* Takes the document, and any problems. The session is the new window's. */
static KbSession *open_window(KbApplication *self, KbOpened opened)
{
    g_autoptr(KbSession) session = kb_session_new(self->records);

    kb_session_change(session, (KbChange){KB_CHANGE_OPEN, .document = opened.document,
                                          .repairs = opened.problems});

    /* The window comes before the door, so that it takes its size from the board. */
    KbWindow *window = kb_window_new(GTK_APPLICATION(self), session);

    if (!gtk_window_get_default_icon_name())
        kb_after_first_frame(GTK_WIDGET(window), give_windows_icons, NULL);
    if (opened.is_fallback)
        kb_start_at_front_door(session);
    present(self, window);
    return session;
}

static void open_restored(gpointer application, KbDocument *document)
{
    open_window(application, (KbOpened){g_object_ref(document)});
}

static void new_level(GSimpleAction *action, GVariant *parameter, gpointer application)
{
    open_window(application, (KbOpened){kb_document_new(document_new_blank(all_games[0]), NULL)});
}

static void open_first_in_queue(KbApplication *self);

static void end_opening(KbApplication *self)
{
    g_autoptr(GFile) opened = g_queue_pop_head(&self->to_open);

    g_application_release(G_APPLICATION(self));
    if (self->to_open.length > 0)
        open_first_in_queue(self);
}

static void present_any_window(KbApplication *self);

static void mention_passed_over(KbSession *session, const char *title)
{
    g_autofree char *text = g_strdup_printf(
        _("Kyebox stopped while opening “%s”, so it was not reopened. It is in Open Recent."),
        title);

    kb_prompter_show_notice(kb_session_get_prompter(session), text);
}

/* Each file gets a window of its own, so nothing that is going on in another is disturbed. */
static void on_opened(gpointer data, KbOpened opened)
{
    KbApplication *self = data;
    g_autofree char *passed_over = opened.passed_over;

    if (opened.document) {
        KbSession *session = open_window(self, opened);

        if (passed_over)
            mention_passed_over(session, passed_over);
        end_opening(self);
    } else {
        self->unreadable = opened.problems;
        present_any_window(self);
    }
}

static void present_any_window(KbApplication *self)
{
    KbWindow *window = latest_window(GTK_APPLICATION(self));

    if (window) {
        present(self, window);
        end_opening(self);
    } else {
        kb_open_default(on_opened, self);
    }
}

static void open_first_in_queue(KbApplication *self)
{
    GFile *file = g_queue_peek_head(&self->to_open);

    if (file)
        kb_open(file, on_opened, self);
    else
        present_any_window(self);
}

static void queue_to_open(KbApplication *self, GFile *file)
{
    g_application_hold(G_APPLICATION(self));
    g_queue_push_tail(&self->to_open, file ? g_object_ref(file) : NULL);
    if (self->to_open.length == 1)
        open_first_in_queue(self);
}

/* Not the file that was used last: that is open already, and two windows would save over each
 * other. */
static void new_window(GSimpleAction *action, GVariant *parameter, gpointer application)
{
    g_autoptr(GFile) first_levels = built_in_file(all_games[0]->built_in_sets[0].file);

    queue_to_open(application, first_levels);
}

/* The icons are installed beside the app, which may be somewhere that the desktop does not look. */
static void find_own_icons(void)
{
    g_autofree char *folder = locate_data("icons", "data/desktop");

    gtk_icon_theme_add_search_path(gtk_icon_theme_get_for_display(gdk_display_get_default()),
                                   folder);
}

static void startup(GApplication *application)
{
    static const GActionEntry actions[] = {
        {"new-level", new_level}, {"new-window", new_window}, {"quit", quit}};
    g_autofree char *folder = locate_user_data(NULL);

    g_set_prgname(APP_ID); /* which X11 takes for the window's class, to match it to the launcher */
    G_APPLICATION_CLASS(kb_application_parent_class)->startup(application);

    /* GIO can deadlock if another thread is the first to need this, while the settings start. */
    g_vfs_get_default();
    KB_APPLICATION(application)->records = kb_records_new(folder);
    kb_records_reload(KB_APPLICATION(application)->records);
    kb_on_display_lost(keep_all);
    g_unix_signal_add(SIGTERM, on_told_to_stop, application);
    g_unix_signal_add(SIGINT, on_told_to_stop, application);
    g_unix_signal_add(SIGHUP, on_told_to_stop, application);
    g_action_map_add_action_entries(G_ACTION_MAP(application), actions, G_N_ELEMENTS(actions),
                                    application);
    kb_add_balloon_actions(G_ACTION_MAP(application));
    find_own_icons();
    kb_theme_start();
    kb_name_inner_widgets();
    kb_follow_still_pointer();
    kb_keep_quick_clicks();
    kb_follow_key_places();
#ifdef HAVE_GAMEPAD
    kb_gamepad_start(GTK_APPLICATION(application));
#endif
    kb_add_accelerators(GTK_APPLICATION(application));
}

static void activate(GApplication *application)
{
    queue_to_open(KB_APPLICATION(application), NULL);
}

static void open_files(GApplication *application, GFile **files, int count, const char *hint)
{
    for (int i = 0; i < count; i++)
        queue_to_open(KB_APPLICATION(application), files[i]);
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
    keep_all();
    g_settings_sync();

    /* Nothing waits for work that only reads. It may still be opening a built-in set when exit()
     * unregisters them, so they are registered once more. */
    g_resources_register(levels_get_resource());
    g_clear_object(&KB_APPLICATION(application)->records);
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
