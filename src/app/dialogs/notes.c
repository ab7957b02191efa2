#include "notes.h"

#include <glib/gi18n.h>

#include "app/widgets/picture.h"
#include "app/widgets/text-list.h"
#include "config.h"

#define REPAIRS_HEIGHT 240

KbAlert *kb_about_dialog_new(KbSession *session)
{
    g_autofree char *heading = g_strdup_printf(_("Kyebox %s"), VERSION);
    g_autoptr(GString) text = g_string_new(_("Classic games to play, draw and print."));
    /* Translators: one line that says who or what made this translation. */
    const char *translators = _("translator-credits");
    KbAlert *dialog = kb_dialog_new(KB_TYPE_DIALOG, session, heading, NULL);

    for (const Game *const *game = all_games; *game; game++)
        g_string_append_printf(text, "\n\n%s", _((*game)->credit));
    g_string_append_printf(text, "\n\n%s", _("Kyebox is free software, under the MIT licence."));
    if (!g_str_equal(translators, "translator-credits"))
        g_string_append_printf(text, "\n%s", translators);
    kb_alert_set_text(dialog, text->str); /* whole, since no credit should be scrolled away */
    kb_alert_set_icon(
        dialog, kb_picture_new(all_games[0], all_games[0]->items[0].sprite_id, KB_ALERT_ICON_SIZE));
    return dialog;
}

KbAlert *kb_repairs_dialog_new(KbSession *session)
{
    KbAlert *dialog = kb_dialog_new(KB_TYPE_DIALOG, session, _("Repairs"),
                                    _("These are for play only. The file itself is unchanged."));
    const Problems *repairs = kb_prompter_get_repairs(kb_session_get_prompter(session));
    const char *title = kb_document_get_title(kb_session_get_document(session));
    GtkStringList *lines = gtk_string_list_new(NULL);

    for (guint i = 0; i < problems_count(repairs); i++) {
        const Problem *problem = problems_get(repairs, i);
        g_autofree char *text = kb_describe_problem(problem);
        g_autoptr(GString) line = g_string_new(text);

        if (!g_str_equal(problem->file, title)) /* one of a folder's files */
            g_string_prepend(g_string_prepend(line, "\n"), problem->file);
        gtk_string_list_append(lines, line->str);
    }

    GtkListView *list = kb_text_list_new(
        GTK_SELECTION_MODEL(gtk_no_selection_new(G_LIST_MODEL(lines))), _("Repairs"));

    kb_alert_add_control(dialog, kb_text_list_frame(list, REPAIRS_HEIGHT));
    return dialog;
}
