#include "private.h"

#include "app/widgets/picture.h"
#include "config.h"

void kb_window_show_about(KbWindow *self)
{
    g_autofree char *heading = g_strdup_printf(_("Kyebox %s"), VERSION);
    g_autoptr(GString) text = g_string_new(_("Classic games to play, draw and print."));
    /* Translators: one line that says who or what made this translation. */
    const char *translators = _("translator-credits");

    for (const Game *const *game = all_games; *game; game++)
        g_string_append_printf(text, "\n\n%s", _((*game)->credit));
    g_string_append_printf(text, "\n\n%s", _("Kyebox is free software, under the MIT licence."));
    if (!g_str_equal(translators, "translator-credits"))
        g_string_append_printf(text, "\n%s", translators);

    KbAlert *alert = kb_alert_new(KB_ALERT_NOTE, heading, NULL);

    kb_alert_set_text(alert, text->str); /* whole, since no credit should be scrolled away */
    kb_alert_set_icon(
        alert, kb_picture_new(all_games[0], all_games[0]->items[0].sprite_id, KB_ALERT_ICON_SIZE));
    kb_window_ask(self, alert, NULL);
}
