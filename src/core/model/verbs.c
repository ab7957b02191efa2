#include "game-verbs.h"

gboolean game_offers_verbs(const Game *game, const State *state)
{
    g_autoptr(GArray) verbs = game->verbs ? game->verbs->list(state) : NULL;

    return verbs && verbs->len > 0;
}

const Verb *verbs_find(const GArray *verbs, int id)
{
    for (guint i = 0; i < verbs->len; i++) {
        if (g_array_index(verbs, Verb, i).id == id)
            return &g_array_index(verbs, Verb, i);
    }
    return NULL;
}
