#include "page-setup.h"

#include <glib/gi18n.h>
#include <gtk/gtkunixprint.h>

#include "session/settings.h"

GtkPageSetup *kb_page_setup_load(void)
{
    g_autoptr(GVariant) saved = g_settings_get_value(kb_settings(), "page-setup");

    if (g_variant_n_children(saved) > 0)
        return gtk_page_setup_new_from_gvariant(saved);

    GtkPageSetup *setup = gtk_page_setup_new();

    gtk_page_setup_set_orientation(setup, GTK_PAGE_ORIENTATION_LANDSCAPE);
    return setup;
}

void kb_page_setup_save(GtkPageSetup *setup)
{
    g_settings_set_value(kb_settings(), "page-setup", gtk_page_setup_to_gvariant(setup));
}

/* For a portal, GTK prints to a temporary file, and leaves that in the settings. */
static void forget_temporary_file(GtkPrintSettings *settings)
{
    const char *uri = gtk_print_settings_get(settings, GTK_PRINT_SETTINGS_OUTPUT_URI);

    if (uri && g_regex_match_simple("/gtkprint[[:alnum:]]{6}$", uri, 0, 0))
        gtk_print_settings_unset(settings, GTK_PRINT_SETTINGS_OUTPUT_URI);
}

GtkPrintSettings *kb_print_settings_load(void)
{
    g_autoptr(GVariant) saved = g_settings_get_value(kb_settings(), "print-settings");
    GtkPrintSettings *settings = gtk_print_settings_new_from_gvariant(saved);

    forget_temporary_file(settings);
    return settings;
}

/* Which pages, and how many copies, would be a nasty surprise in the next job. */
void kb_print_settings_save(GtkPrintSettings *settings)
{
    g_autoptr(GtkPrintSettings) kept = gtk_print_settings_copy(settings);

    forget_temporary_file(kept);
    gtk_print_settings_unset(kept, GTK_PRINT_SETTINGS_N_COPIES);
    gtk_print_settings_unset(kept, GTK_PRINT_SETTINGS_PRINT_PAGES);
    gtk_print_settings_unset(kept, GTK_PRINT_SETTINGS_PAGE_RANGES);
    g_settings_set_value(kb_settings(), "print-settings", gtk_print_settings_to_gvariant(kept));
}

Paper kb_page_setup_paper(GtkPageSetup *setup)
{
    double across = MAX(gtk_page_setup_get_left_margin(setup, GTK_UNIT_POINTS),
                        gtk_page_setup_get_right_margin(setup, GTK_UNIT_POINTS));
    double down = MAX(gtk_page_setup_get_top_margin(setup, GTK_UNIT_POINTS),
                      gtk_page_setup_get_bottom_margin(setup, GTK_UNIT_POINTS));

    /* A custom size can be as small as nothing. */
    return (Paper){MAX(gtk_page_setup_get_paper_width(setup, GTK_UNIT_POINTS), 72),
                   MAX(gtk_page_setup_get_paper_height(setup, GTK_UNIT_POINTS), 72),
                   MAX(across, down)};
}

gboolean kb_page_setup_turn_like(GtkPageSetup *setup, Paper paper)
{
    Paper now = kb_page_setup_paper(setup);
    GtkPageOrientation was = gtk_page_setup_get_orientation(setup);
    gboolean is_upright =
        was == GTK_PAGE_ORIENTATION_PORTRAIT || was == GTK_PAGE_ORIENTATION_REVERSE_PORTRAIT;

    if ((now.width > now.height) == (paper.width > paper.height))
        return FALSE;
    gtk_page_setup_set_orientation(setup, is_upright ? GTK_PAGE_ORIENTATION_LANDSCAPE
                                                     : GTK_PAGE_ORIENTATION_PORTRAIT);
    return TRUE;
}

char *kb_page_setup_describe(GtkPageSetup *setup)
{
    const char *name = gtk_paper_size_get_display_name(gtk_page_setup_get_paper_size(setup));
    Paper paper = kb_page_setup_paper(setup);

    return paper.width > paper.height ? g_strdup_printf(_("%s, landscape"), name)
                                      : g_strdup_printf(_("%s, portrait"), name);
}

static void on_response(GtkPageSetupUnixDialog *dialog, int response)
{
    if (response == GTK_RESPONSE_OK) {
        g_autoptr(GtkPageSetup) setup = gtk_page_setup_unix_dialog_get_page_setup(dialog);

        kb_page_setup_save(setup);
    }
    gtk_window_destroy(GTK_WINDOW(dialog));
}

/* GTK 4.8's dialog starts with three orientations chosen at once, and then answers “portrait”.
 * Choosing the fourth clears them. */
static void show_setup(GtkPageSetupUnixDialog *dialog, GtkPageSetup *setup)
{
    g_autoptr(GtkPageSetup) fourth = gtk_page_setup_copy(setup);

    gtk_page_setup_set_orientation(fourth, GTK_PAGE_ORIENTATION_REVERSE_LANDSCAPE);
    gtk_page_setup_unix_dialog_set_page_setup(dialog, fourth);
    gtk_page_setup_unix_dialog_set_page_setup(dialog, setup);
}

GtkWindow *kb_page_setup_dialog_new(GtkWindow *parent)
{
    g_autoptr(GtkPageSetup) setup = kb_page_setup_load();
    g_autoptr(GtkPrintSettings) settings = kb_print_settings_load();
    GtkWidget *dialog = gtk_page_setup_unix_dialog_new(NULL, parent);

    gtk_page_setup_unix_dialog_set_print_settings(GTK_PAGE_SETUP_UNIX_DIALOG(dialog), settings);
    show_setup(GTK_PAGE_SETUP_UNIX_DIALOG(dialog), setup);
    g_signal_connect(dialog, "response", G_CALLBACK(on_response), NULL);
    gtk_window_set_modal(GTK_WINDOW(dialog), TRUE);
    gtk_window_set_destroy_with_parent(GTK_WINDOW(dialog), TRUE);
    return GTK_WINDOW(dialog);
}
