#include "menu-conditions.h"

static gboolean holds(KbSession *session, const char *name)
{
    const Game *game = kb_session_get_game(session);
    const KbSequence *sequence = kb_session_get_sequence(session);
    const struct {
        const char *name;
        gboolean holds;
    } conditions[] = {
        {"editor", kb_session_shows_editor(session)}, /* during a test too */
        {"editing", kb_session_is_in(session, KB_MODE_EDITING)},
        {"story", sequence->is_one_play && !kb_session_get_editor(session)},
        {"scores", sequence->has_high_scores},
        {"options", game->options != NULL},
        {"solver", game->solving != NULL},
        {"guide", game->solving || sequence->is_one_play},
        {"forecast", game->inspector != NULL},
        {"order", !game->format->holds_one_level},
    };

    for (gsize i = 0; i < G_N_ELEMENTS(conditions); i++) {
        if (g_str_equal(conditions[i].name, name))
            return conditions[i].holds;
    }
    g_return_val_if_reached(TRUE);
}

gboolean kb_session_meets(KbSession *session, const char *conditions)
{
    g_auto(GStrv) names = g_strsplit(conditions, " ", -1);

    for (char **name = names; *name; name++) {
        if (**name == '!' ? holds(session, *name + 1) : !holds(session, *name))
            return FALSE;
    }
    return TRUE;
}
