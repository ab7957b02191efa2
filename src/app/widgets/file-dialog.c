#include "file-dialog.h"

#include <glib/gi18n.h>

#include "core/files/files.h"
#include "core/files/locations.h"
#include "core/files/replay.h"

typedef struct {
    GtkWindow *parent;
    KbFileFunc on_file;
    gpointer data;
} Request;

static void on_response(GtkNativeDialog *dialog, int response, Request *request)
{
    g_autoptr(GFile) file = response == GTK_RESPONSE_ACCEPT
                                ? gtk_file_chooser_get_file(GTK_FILE_CHOOSER(dialog))
                                : NULL;

    if (gtk_widget_get_visible(GTK_WIDGET(request->parent)))
        request->on_file(request->data, file);
    g_object_unref(request->parent);
    g_free(request);
    g_object_unref(dialog);
}

static void show(GtkFileChooserNative *dialog, GFile *near, Request request)
{
    g_autoptr(GFile) folder = near && g_file_is_native(near) ? file_folder(near) : NULL;

    if (folder && g_file_query_exists(folder, NULL))
        gtk_file_chooser_set_current_folder(GTK_FILE_CHOOSER(dialog), folder, NULL);
    g_object_ref(request.parent);
    g_signal_connect(dialog, "response", G_CALLBACK(on_response),
                     g_memdup2(&request, sizeof request));
    gtk_native_dialog_set_modal(GTK_NATIVE_DIALOG(dialog), TRUE);
    gtk_native_dialog_show(GTK_NATIVE_DIALOG(dialog));
}

static void add_filters(GtkFileChooserNative *dialog, GtkFileFilter *wanted)
{
    g_autoptr(GtkFileFilter) everything = gtk_file_filter_new();

    gtk_file_filter_set_name(everything, _("All files"));
    gtk_file_filter_add_pattern(everything, "*");
    gtk_file_chooser_add_filter(GTK_FILE_CHOOSER(dialog), wanted);
    gtk_file_chooser_add_filter(GTK_FILE_CHOOSER(dialog), everything);
}

void kb_ask_for_levels(GtkWindow *parent, const char *title, GFile *near, KbFileFunc on_file,
                       gpointer data)
{
    GtkFileChooserNative *dialog =
        gtk_file_chooser_native_new(title, parent, GTK_FILE_CHOOSER_ACTION_OPEN, NULL, NULL);
    g_autoptr(GtkFileFilter) levels = gtk_file_filter_new();

    gtk_file_filter_set_name(levels, _("Level files"));
    for (const Game *const *game = all_games; *game; game++)
        gtk_file_filter_add_suffix(levels, (*game)->extension);
    add_filters(dialog, levels);
    show(dialog, near, (Request){parent, on_file, data});
}

void kb_ask_for_folder(GtkWindow *parent, const char *title, GFile *near, KbFileFunc on_file,
                       gpointer data)
{
    show(gtk_file_chooser_native_new(title, parent, GTK_FILE_CHOOSER_ACTION_SELECT_FOLDER, NULL,
                                     NULL),
         near, (Request){parent, on_file, data});
}

/* Not as a name to be typed, since a sandbox would be granted only a file of that name. */
void kb_ask_for_empty_folder(GtkWindow *parent, GFile *near, KbFileFunc on_file, gpointer data)
{
    GtkFileChooserNative *dialog =
        gtk_file_chooser_native_new(_("Choose an Empty Folder for the Levels"), parent,
                                    GTK_FILE_CHOOSER_ACTION_SELECT_FOLDER, _("_Save"), NULL);
    g_autofree char *path = locate_user_data("levels");
    g_autoptr(GFile) among_own = g_file_new_build_filename(path, "new", NULL);

    if (!near || !g_file_is_native(near)) {
        g_mkdir_with_parents(path, 0777);
        near = among_own;
    }
    show(dialog, near, (Request){parent, on_file, data});
}

void kb_ask_for_replay(GtkWindow *parent, GFile *near, KbFileFunc on_file, gpointer data)
{
    GtkFileChooserNative *dialog = gtk_file_chooser_native_new(
        _("Open Replay"), parent, GTK_FILE_CHOOSER_ACTION_OPEN, NULL, NULL);
    g_autoptr(GtkFileFilter) replays = gtk_file_filter_new();

    gtk_file_filter_set_name(replays, _("Replays"));
    gtk_file_filter_add_suffix(replays, REPLAY_EXTENSION);
    add_filters(dialog, replays);
    show(dialog, near, (Request){parent, on_file, data});
}

void kb_ask_where_to_save(GtkWindow *parent, const char *title, GFile *near, const char *name,
                          KbFileFunc on_file, gpointer data)
{
    GtkFileChooserNative *dialog =
        gtk_file_chooser_native_new(title, parent, GTK_FILE_CHOOSER_ACTION_SAVE, NULL, NULL);

    gtk_file_chooser_set_current_name(GTK_FILE_CHOOSER(dialog), name);
    show(dialog, near, (Request){parent, on_file, data});
}
