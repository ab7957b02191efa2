#include "replay.h"

#include <glib/gi18n.h>
#include <string.h>

#include "core/model/game-options.h"
#include "editions.h"
#include "files.h"
#include "inputs.h"

#define GROUP "replay"
#define LONGEST_NAME 80

const KeyFileFormat replay_format = {"kyebox-replay", 1};

static GStrv list_options(const Setup *setup)
{
    const GameOption *options = setup->set->game->options;
    g_autoptr(GStrvBuilder) builder = g_strv_builder_new();

    for (int i = 0; options && options[i].id; i++) {
        g_autofree char *option =
            g_strjoin("=", options[i].id, options[i].choices[setup->options[i]].id, NULL);

        g_strv_builder_add(builder, option);
    }
    return g_strv_builder_end(builder);
}

Replay *replay_from_play(const Play *play)
{
    const Setup *setup = play_setup(play);
    const Level *level = level_set_get(setup->set, setup->level);
    Replay replay = {
        .game = g_strdup(play_game(play)->id),
        .rules_version = play_game(play)->rules->version,
        .digest = level_set_digest(setup->set, setup->level),
        .level_name = text_shorten(level_name(level), LONGEST_NAME),
        .seed = setup->seed,
        .options = list_options(setup),
        .inputs = g_strndup(play_inputs(play), play_position(play)),
        .outcome = play_outcome(play),
        .is_helped = play_is_helped(play),
        .is_shown = play_is_shown(play),
    };

    memcpy(replay.carried, setup->carried, sizeof replay.carried);
    return g_memdup2(&replay, sizeof replay);
}

void replay_free(Replay *replay)
{
    g_free(replay->game);
    g_free(replay->digest);
    g_free(replay->level_name);
    g_strfreev(replay->options);
    g_free(replay->inputs);
    g_free(replay);
}

GBytes *replay_to_bytes(const Replay *replay)
{
    g_autoptr(GKeyFile) keys = g_key_file_new();
    g_autofree char *inputs = inputs_to_text(replay->inputs);

    g_key_file_set_string(keys, GROUP, "game", replay->game);
    g_key_file_set_uint64(keys, GROUP, "rules", replay->rules_version);
    g_key_file_set_string(keys, GROUP, "level", replay->digest);
    g_key_file_set_string(keys, GROUP, "name", replay->level_name);
    g_key_file_set_uint64(keys, GROUP, "seed", replay->seed);
    g_key_file_set_string_list(keys, GROUP, "options", (const char *const *)replay->options,
                               g_strv_length(replay->options));
    if (memcmp(replay->carried, (int[GAME_MAX_CARRIED]){0}, sizeof replay->carried) != 0)
        g_key_file_set_integer_list(keys, GROUP, "carried", (int *)replay->carried,
                                    GAME_MAX_CARRIED);
    g_key_file_set_string(keys, GROUP, "outcome", outcome_to_string(replay->outcome));
    g_key_file_set_boolean(keys, GROUP, "helped", replay->is_helped);
    if (replay->is_helped)
        g_key_file_set_boolean(keys, GROUP, "shown", replay->is_shown);
    g_key_file_set_string(keys, GROUP, "inputs", inputs);
    return keyfile_to_bytes(&replay_format, keys);
}

static gboolean complain_of(const char *key, GError **error)
{
    g_set_error(error, KEYFILE_ERROR, KEYFILE_ERROR_DAMAGED, _("its “%s” line is missing or wrong"),
                key);
    return FALSE;
}

static gboolean read_text(GKeyFile *keys, const char *key, char **text, GError **error)
{
    g_autofree char *value = g_key_file_get_string(keys, GROUP, key, NULL);

    *text = value ? text_to_message(value) : NULL;
    return value || complain_of(key, error);
}

static gboolean read_number(GKeyFile *keys, const char *key, guint *number, GError **error)
{
    g_autofree char *text = g_key_file_get_string(keys, GROUP, key, NULL);
    guint64 value = 0;

    if (!text || !g_ascii_string_to_unsigned(text, 10, 0, G_MAXUINT32, &value, NULL))
        return complain_of(key, error);
    *number = value;
    return TRUE;
}

static gboolean read_outcome(GKeyFile *keys, Outcome *outcome, GError **error)
{
    g_autofree char *word = g_key_file_get_string(keys, GROUP, "outcome", NULL);

    for (*outcome = OUTCOME_PLAYING; *outcome <= OUTCOME_LOST; ++*outcome) {
        if (g_strcmp0(word, outcome_to_string(*outcome)) == 0)
            return TRUE;
    }
    return complain_of("outcome", error);
}

static gboolean read_carried(GKeyFile *keys, int *carried, GError **error)
{
    gsize count = 0;
    g_autofree int *list = g_key_file_get_integer_list(keys, GROUP, "carried", &count, NULL);

    if (count != GAME_MAX_CARRIED)
        return !g_key_file_has_key(keys, GROUP, "carried", NULL) || complain_of("carried", error);
    memcpy(carried, list, count * sizeof *list);
    return TRUE;
}

Replay *replay_from_keys(GKeyFile *keys, GError **error)
{
    g_autoptr(Replay) replay = g_new0(Replay, 1);
    g_autofree char *inputs = NULL;

    if (!read_text(keys, "game", &replay->game, error) ||
        !read_number(keys, "rules", &replay->rules_version, error) ||
        !read_text(keys, "level", &replay->digest, error) ||
        !read_text(keys, "name", &replay->level_name, error) ||
        !read_number(keys, "seed", &replay->seed, error) ||
        !read_carried(keys, replay->carried, error) ||
        !read_outcome(keys, &replay->outcome, error) || !read_text(keys, "inputs", &inputs, error))
        return NULL;

    replay->options = g_key_file_get_string_list(keys, GROUP, "options", NULL, NULL);
    if (!replay->options)
        replay->options = g_new0(char *, 1);
    replay->is_helped = g_key_file_get_boolean(keys, GROUP, "helped", NULL);

    /* A replay that does not say what its help was may have had any. */
    replay->is_shown = g_key_file_has_key(keys, GROUP, "shown", NULL)
                           ? g_key_file_get_boolean(keys, GROUP, "shown", NULL)
                           : replay->is_helped;
    replay->inputs = inputs_from_text(inputs, error);
    return replay->inputs ? g_steal_pointer(&replay) : NULL;
}

Replay *replay_load(GFile *file, GError **error)
{
    g_autoptr(GBytes) bytes = file_read(file, error);
    g_autoptr(GKeyFile) keys = bytes ? keyfile_parse(&replay_format, bytes, error) : NULL;

    return keys ? replay_from_keys(keys, error) : NULL;
}

/* The set with the edition of that level which the replay is for; NULL if it is for none. */
static LevelSet *find_edition(const Replay *replay, const LevelSet *set, guint index)
{
    g_autoptr(GPtrArray) editions = level_set_list_editions(set, index);

    for (guint i = 0; i < editions->len; i++) {
        g_autofree char *digest = level_set_digest(editions->pdata[i], index);

        if (g_str_equal(digest, replay->digest))
            return level_set_ref(editions->pdata[i]);
    }
    return NULL;
}

static LevelSet *find_level(const Replay *replay, const LevelSet *set, guint *index, GError **error)
{
    LevelSet *found = find_edition(replay, set, *index);

    for (guint i = 0; !found && i < level_set_count(set); i++) {
        found = find_edition(replay, set, i);
        *index = i;
    }
    if (found)
        return found;

    g_autofree char *name = text_shorten(replay->level_name, LONGEST_NAME);

    if (level_set_find(set, replay->level_name, index))
        g_set_error(error, G_IO_ERROR, G_IO_ERROR_WRONG_ETAG,
                    _("the level “%s” has changed since this was recorded"), name);
    else
        g_set_error(error, G_IO_ERROR, G_IO_ERROR_NOT_FOUND,
                    _("it is for a level called “%s”, which is not among these levels"), name);
    return NULL;
}

static gboolean check_rules(const Replay *replay, const Game *game, GError **error)
{
    if (!g_str_equal(replay->game, game->id)) {
        g_set_error(error, G_IO_ERROR, G_IO_ERROR_NOT_FOUND, _("it is not a replay of %s"),
                    _(game->name));
        return FALSE;
    }
    if (replay->rules_version != game->rules->version) {
        g_set_error(error, KEYFILE_ERROR, KEYFILE_ERROR_TOO_NEW,
                    _("it was played by version %u of the rules, and this Kyebox has version %u"),
                    replay->rules_version, game->rules->version);
        return FALSE;
    }
    return TRUE;
}

Play *replay_play(const Replay *replay, const LevelSet *set, guint likely, GError **error)
{
    guint index = likely;
    g_autoptr(LevelSet) edition =
        check_rules(replay, set->game, error) ? find_level(replay, set, &index, error) : NULL;

    if (!edition)
        return NULL;

    Setup setup = setup_for(edition, index, replay->seed);

    memcpy(setup.carried, replay->carried, sizeof setup.carried);
    for (char **option = replay->options; *option; option++) {
        if (!setup_choose_option(&setup, *option, error))
            return NULL;
    }

    g_autoptr(Play) play = play_new(&setup);

    if (play_run(play, replay->inputs) != replay->outcome) {
        g_set_error(error, KEYFILE_ERROR, KEYFILE_ERROR_DAMAGED,
                    _("its outcome is “%s”, but playing its moves gives “%s”"),
                    outcome_to_string(replay->outcome), outcome_to_string(play_outcome(play)));
        return NULL;
    }
    if (replay->is_helped)
        play_mark_helped(play);
    if (replay->is_shown)
        play_mark_shown(play);
    return g_steal_pointer(&play);
}

char *ticks_to_time(const Game *game, guint ticks)
{
    guint tenths = ticks * 10 / game->ticks_per_second;

    /* Translators: a time in minutes, seconds and tenths. */
    return g_strdup_printf(_("%u:%02u.%u"), tenths / 600, tenths / 10 % 60, tenths % 10);
}
