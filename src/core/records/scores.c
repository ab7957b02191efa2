#include "scores.h"

#include "core/files/versioned-keyfile.h"
#include "core/model/game-options.h"

static const KeyFileFormat format = {"kyebox-scores", 1};

const GameChoice *scores_league(const Setup *setup)
{
    const Game *game = setup->set->game;
    int option = game->arcade->league_option;

    return &game->options[option].choices[setup->options[option]];
}

static char *group_for(const Setup *setup, guint place)
{
    return g_strdup_printf("%s %s %u", setup->set->game->id, scores_league(setup)->id, place + 1);
}

static char *tidy_name(const char *name)
{
    g_autofree char *message = text_to_message(name ? name : "");

    return text_shorten(g_strstrip(message), SCORES_LONGEST_NAME);
}

static void clear_score(gpointer score)
{
    g_free(((Score *)score)->name);
}

static GArray *read_scores(GKeyFile *keys, const Setup *setup)
{
    GArray *scores = g_array_new(FALSE, FALSE, sizeof(Score));

    g_array_set_clear_func(scores, clear_score);
    for (guint place = 0; keys && place < SCORES_KEPT; place++) {
        g_autofree char *group = group_for(setup, place);
        g_autofree char *name = g_key_file_get_string(keys, group, "name", NULL);

        if (!g_key_file_has_group(keys, group))
            continue;

        Score score = {tidy_name(name), g_key_file_get_integer(keys, group, "score", NULL),
                       g_key_file_get_integer(keys, group, "screen", NULL)};

        g_array_append_val(scores, score);
    }
    return scores;
}

static void write_scores(GKeyFile *keys, const Setup *setup, const GArray *scores)
{
    for (guint place = 0; place < scores->len; place++) {
        const Score *score = &g_array_index(scores, Score, place);
        g_autofree char *group = group_for(setup, place);

        g_key_file_set_string(keys, group, "name", score->name);
        g_key_file_set_integer(keys, group, "score", score->score);
        g_key_file_set_integer(keys, group, "screen", score->screen);
    }
}

GArray *scores_load(const char *folder, const Setup *setup, GError **error)
{
    g_autofree char *path = g_build_filename(folder, "scores", NULL);
    g_autoptr(GKeyFile) keys = keyfile_load(&format, path, error);

    return read_scores(keys, setup);
}

int scores_find_place(const GArray *scores, const Play *play)
{
    int score = play_game(play)->arcade->score(play_state(play));
    guint place = 0;

    while (place < scores->len && g_array_index(scores, Score, place).score >= score)
        place++;
    return score > 0 && place < SCORES_KEPT && !play_is_helped(play) ? (int)place : -1;
}

int scores_insert(GArray *scores, const Play *play, const char *name)
{
    const GameArcade *arcade = play_game(play)->arcade;
    int place = scores_find_place(scores, play);

    if (place < 0)
        return -1;

    Score score = {tidy_name(name), arcade->score(play_state(play)),
                   arcade->screen(play_state(play))};

    g_array_insert_val(scores, place, score);
    g_array_set_size(scores, MIN(scores->len, SCORES_KEPT));
    return place;
}

int scores_add(const char *folder, const Play *play, const char *name, GError **error)
{
    g_autofree char *path = g_build_filename(folder, "scores", NULL);
    g_auto(FolderLock) lock = folder_lock(folder);
    g_autoptr(GKeyFile) keys = keyfile_load(&format, path, error);
    g_autoptr(GArray) scores = read_scores(keys, play_setup(play));
    int place = keys ? scores_insert(scores, play, name) : -1;

    if (place < 0)
        return -1;
    write_scores(keys, play_setup(play), scores);
    return keyfile_save(&format, path, keys, error) ? place : -1;
}
