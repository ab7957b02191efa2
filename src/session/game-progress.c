#include "game-progress.h"

#include <glib/gi18n.h>

#include "options.h"

#define LONGEST_NAME 60

static int find_high_score(KbRecords *records, const LevelSet *set)
{
    Setup setup = setup_for(set, 0, 0);

    kb_options_recall(&setup);

    g_autoptr(GArray) scores = kb_records_load_scores(records, &setup);

    return scores->len > 0 ? g_array_index(scores, Score, 0).score : 0;
}

/* A story's bookmark is made as soon as it is opened, so only one with some length counts. */
static gboolean is_begun(KbRecords *records, const LevelSet *set)
{
    return replay_store_ticks(kb_records_get_replays(records), REPLAY_BOOKMARK, set, 0) > 0;
}

char *kb_describe_game_progress(KbRecords *records, GListModel *packs, const Game *game,
                                double *fraction)
{
    const KbSequence *sequence = kb_sequence_for(game);
    guint wins = 0;
    guint levels = 0;
    int high_score = 0;
    gboolean is_under_way = FALSE;

    for (guint i = 0; i < g_list_model_get_n_items(packs); i++) {
        g_autoptr(KbPack) pack = g_list_model_get_item(packs, i);

        if (!kb_pack_is_built_in(pack) || pack->set->game != game)
            continue;
        if (sequence->has_high_scores && levels == 0)
            high_score = find_high_score(records, pack->set);
        is_under_way |= sequence->is_one_play && is_begun(records, pack->set);
        wins += kb_pack_count_wins(pack);
        levels += level_set_count_starts(pack->set);
    }
    *fraction = (double)wins / MAX(levels, 1);
    if (high_score > 0)
        return g_strdup_printf(_("High score: %d"), high_score);
    if (sequence->is_one_play && wins == levels)
        return g_strdup(_("Finished"));
    if (sequence->is_one_play)
        return g_strdup(wins > 0 || is_under_way ? _("Under way") : _("Not begun"));
    return g_strdup_printf(ngettext("%u of %u level won", "%u of %u levels won", levels), wins,
                           levels);
}

char *kb_describe_place(KbSession *session)
{
    g_autofree char *set =
        text_shorten(kb_document_get_title(kb_session_get_document(session)), LONGEST_NAME);
    g_autofree char *level = text_shorten(level_name(kb_session_get_level(session)), LONGEST_NAME);

    if (kb_session_get_editor(session))
        return g_strdup_printf(_("Editing “%s”"), set);
    return *level ? g_strjoin(" – ", set, level, NULL) : g_steal_pointer(&set);
}
