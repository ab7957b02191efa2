#include "readers.h"

#include <glib/gstdio.h>

#include "core/edit/draft.h"
#include "core/edit/faults.h"
#include "core/edit/scrapbook.h"
#include "core/files/level-file.h"
#include "core/files/level-zip.h"
#include "core/files/replay.h"
#include "core/help/help-search.h"
#include "core/model/game-arcade.h"
#include "core/model/game-overlay.h"
#include "core/model/game-story.h"
#include "core/records/progress.h"
#include "core/records/scores.h"
#include "core/records/statistics.h"
#include "draw/painter.h"

enum {
    TICKS = 240,
    MOST_LEVELS_PLAYED = 2,
    LONGEST_REPLAY = 3000,
};

static gpointer cached(const char *what, const Game *game, gpointer (*make)(const Game *game))
{
    static GHashTable *all;
    g_autofree char *key = g_strconcat(what, game->id, NULL);

    if (!all)
        all = g_hash_table_new(g_str_hash, g_str_equal);
    if (!g_hash_table_contains(all, key))
        g_hash_table_insert(all, g_strdup(key), make(game));
    return g_hash_table_lookup(all, key);
}

static gpointer make_tiles(const Game *game)
{
    return tiles_new(game, INK_COLOUR, 1);
}

static gpointer load_first_set(const Game *game)
{
    g_autoptr(GFile) file = built_in_file(game->built_in_sets[0].file);

    return level_set_load(file, "", NULL);
}

static Play *new_sample_play(const Game *game)
{
    Setup setup = setup_for(cached("set", game, load_first_set), 0, 1);

    return play_new(&setup);
}

static void draw(const Game *game, Scene *scene)
{
    cairo_surface_destroy(tiles_paint_scene(cached("tiles", game, make_tiles), scene));
    scene_free(scene);
}

static void draw_play(const Play *play)
{
    const GameView *view = play_game(play)->view;
    Scene *scene = view->show_state(play_state(play));
    g_autoptr(GString) printed = g_string_new(NULL);

    if (play_game(play)->overlay)
        play_game(play)->overlay->add_sprites(play_state(play), scene);
    draw(play_game(play), scene);
    view->print_state(play_state(play), printed);
}

static void play_level(const LevelSet *set, guint index, guint32 seed)
{
    const Level *level = level_set_get(set, index);
    Setup setup = setup_for(set, index, seed);
    g_autoptr(Play) play = play_new(&setup);
    g_autoptr(Problems) faults = find_faults(set, index, level);

    if (set->game->story)
        set->game->story->find_faults(set, index, faults);
    scene_free(set->game->view->show_level(level));
    for (int tick = 0; tick < TICKS; tick++) {
        if (tick % 8 == 0)
            seed = seed * 1664525 + 1013904223;
        play_step(play, (Input)('0' + (seed >> 16) % 10));
    }
    draw_play(play);
}

static void write_and_compare(const LevelSet *set)
{
    g_autoptr(GBytes) written = level_set_to_bytes(set);
    g_autoptr(LevelSet) reread = level_set_parse(written, NULL);

    g_assert_nonnull(reread);
    g_assert_true(level_set_equal(set, reread));
}

static void check_outcome(const LevelSet *set, const Problems *problems)
{
    g_assert_true(!set == !!problems_first_error(problems));
    for (guint i = 0; i < problems_count(problems); i++)
        g_assert_true(g_utf8_validate(problems_get(problems, i)->text, -1, NULL));
}

static void exercise_zip(GBytes *bytes, const char *folder)
{
    g_autoptr(Problems) problems = problems_new();
    g_autoptr(LevelSet) set = level_zip_parse(bytes, "zip", problems);

    check_outcome(set, problems);
    for (guint i = 0; i < problems_count(problems); i++)
        g_assert_true(g_utf8_validate(problems_get(problems, i)->file, -1, NULL));
    if (set)
        g_bytes_unref(level_to_bytes(set, level_set_count(set) - 1));
}

static void exercise_levels(GBytes *bytes)
{
    g_autoptr(Problems) problems = problems_new();
    g_autoptr(LevelSet) set = level_set_parse(bytes, problems);

    check_outcome(set, problems);
    if (!set)
        return;
    for (guint i = 0; i < MIN(level_set_count(set), MOST_LEVELS_PLAYED); i++)
        play_level(set, i, g_bytes_get_size(bytes));
    write_and_compare(set);
}

static Replay *parse_replay(GBytes *bytes)
{
    g_autoptr(GKeyFile) keys = keyfile_parse(&replay_format, bytes, NULL);

    return keys ? replay_from_keys(keys, NULL) : NULL;
}

/* It is pointed at a level that exists, which chance alone would never do. */
static void play_replay(Replay *replay, const Game *game)
{
    const LevelSet *set = cached("set", game, load_first_set);

    g_free(replay->digest);
    replay->digest = level_set_digest(set, 0);

    g_autoptr(Play) play = replay_play(replay, set, 0, NULL);

    if (play)
        draw_play(play);
}

static void exercise_replay(GBytes *bytes, const char *folder)
{
    g_autoptr(Replay) replay = parse_replay(bytes);

    if (!replay || strlen(replay->inputs) > LONGEST_REPLAY)
        return;

    g_autoptr(GBytes) written = replay_to_bytes(replay);
    g_autoptr(Replay) reread = parse_replay(written);

    g_assert_nonnull(reread);
    g_assert_cmpstr(reread->inputs, ==, replay->inputs);
    g_assert_cmpuint(reread->seed, ==, replay->seed);
    g_assert_cmpmem(reread->carried, sizeof reread->carried, replay->carried,
                    sizeof replay->carried);
    for (const Game *const *game = all_games; *game; game++)
        play_replay(replay, *game);
}

static void lay_out_file(const char *folder, const char *name, GBytes *bytes)
{
    g_autoptr(GDir) old = g_dir_open(folder, 0, NULL);
    g_autofree char *path = g_build_filename(folder, name, NULL);

    for (const char *entry; (entry = g_dir_read_name(old));) {
        g_autofree char *litter = g_build_filename(folder, entry, NULL);

        g_unlink(litter);
    }
    g_assert_true(keyfile_write(path, bytes, NULL));
}

static void exercise_progress(GBytes *bytes, const char *folder)
{
    const LevelSet *set = cached("set", all_games[0], load_first_set);
    g_autoptr(Progress) progress = progress_new(folder);
    g_autoptr(Progress) reread = progress_new(folder);

    lay_out_file(folder, "progress", bytes);
    progress_raise(progress, set, 0, STANDING_WON);
    if (!progress_save(progress, NULL))
        return;
    g_assert_true(progress_reload(reread, NULL));
    g_assert_cmpint(progress_standing(reread, set, 0), ==, STANDING_WON);
}

static void exercise_statistics(GBytes *bytes, const char *folder)
{
    lay_out_file(folder, "statistics", bytes);
    for (const Game *const *game = all_games; *game; game++) {
        g_autoptr(Play) play = new_sample_play(*game);
        const LevelSet *set = play_setup(play)->set;
        g_autoptr(GArray) before = statistics_load(folder, set, NULL);

        if (!statistics_count(folder, play, TRUE, NULL))
            return;

        g_autoptr(GArray) after = statistics_load(folder, set, NULL);
        g_autoptr(Table) table = statistics_tabulate(after, set);

        g_assert_cmpuint(g_array_index(after, LevelStats, 0).attempts, ==,
                         g_array_index(before, LevelStats, 0).attempts + 1);
        statistics_sort_easiest_first(after);
        g_bytes_unref(table_to_csv(table));
    }
}

static void add_score(const Game *game, const char *folder)
{
    g_autoptr(Play) play = new_sample_play(game);

    while (game->arcade->score(play_state(play)) == 0 && play_length(play) < LONGEST_REPLAY)
        play_step(play, "4826"[play_length(play) / 30 % 4]);

    int place = scores_add(folder, play, "Name", NULL);
    g_autoptr(GArray) scores = scores_load(folder, play_setup(play), NULL);

    if (place >= 0)
        g_assert_cmpstr(g_array_index(scores, Score, place).name, ==, "Name");
    for (guint i = 0; i < scores->len; i++)
        g_assert_true(g_utf8_validate(g_array_index(scores, Score, i).name, -1, NULL));
}

static void exercise_scores(GBytes *bytes, const char *folder)
{
    lay_out_file(folder, "scores", bytes);
    for (const Game *const *game = all_games; *game; game++) {
        if ((*game)->arcade)
            add_score(*game, folder);
    }
}

static void exercise_scraps(const Game *game, const char *folder)
{
    g_autoptr(GPtrArray) scraps = scrapbook_load(folder, game, NULL);

    if (scraps->len == 0)
        return;

    const Scrap *scrap = scraps->pdata[0];
    g_autoptr(Document) document = document_new_blank(game);
    g_autoptr(Editor) editor = editor_new(document);

    g_assert_true(g_utf8_validate(scrap->name, -1, NULL));
    draw(game, scrap_show(scrap));
    g_assert_true(scrap_stamp(scrap, editor, NULL));
    editor_transform(editor, TRANSFORM_TURN_CLOCKWISE);
    g_assert_true(scrapbook_remove(folder, game, scrap->name, NULL));

    /* It is refused if a scrap that was left out has taken its name or its place. */
    gboolean is_back = scrapbook_add(folder, scrap, NULL);
    g_autoptr(GPtrArray) reread = scrapbook_load(folder, game, NULL);

    g_assert_cmpuint(reread->len, ==, scraps->len);
    if (is_back)
        g_assert_cmpstr(((Scrap *)reread->pdata[reread->len - 1])->name, ==, scrap->name);
}

static void exercise_scrapbook(GBytes *bytes, const char *folder)
{
    lay_out_file(folder, "scrapbook", bytes);
    for (const Game *const *game = all_games; *game; game++)
        exercise_scraps(*game, folder);
}

static void exercise_draft(GBytes *bytes, const char *folder)
{
    lay_out_file(folder, "a.draft", bytes);

    g_autoptr(GPtrArray) orphans = draft_claim_orphans(folder);
    g_autoptr(Document) document = draft_recover(orphans->pdata[0], NULL);

    if (!document)
        return;
    g_free(document_title(document));
    play_level(document_set(document), document_index(document), 1);
    g_assert_true(draft_write(orphans->pdata[0], document, NULL));
    g_ptr_array_unref(orphans);
    orphans = draft_claim_orphans(folder);

    g_autoptr(Document) reread = draft_recover(orphans->pdata[0], NULL);

    g_assert_nonnull(reread);
    g_assert_true(level_set_equal(document_set(document), document_set(reread)));
}

static const char *in_english(const char *text)
{
    return text;
}

static void exercise_help_block(const Help *help, const HelpTopic *topic, const HelpBlock *block)
{
    help_block_kind(topic, block);
    for (char **cell = block->cells; *cell; cell++) {
        g_autoptr(GArray) spans = help_spans(*cell);

        for (guint i = 0; i < spans->len; i++) {
            const HelpSpan *span = &g_array_index(spans, HelpSpan, i);

            g_assert_true(g_utf8_validate(span->text, -1, NULL));
            if (span->link)
                help_find(help, span->link, topic->game);
        }
    }
}

static void exercise_help(GBytes *bytes, const char *folder)
{
    g_autoptr(Help) help = help_new();

    help_parse(help, all_games[0], bytes);

    g_autoptr(HelpSearch) search = help_search_new(help, in_english);

    for (guint i = 0; i < help->len; i++) {
        const HelpTopic *topic = help->pdata[i];

        g_ptr_array_unref(help_search_find(search, topic->title, NULL));
        for (guint block = 0; block < topic->blocks->len; block++)
            exercise_help_block(help, topic, help_topic_block(topic, block));
    }
}

void exercise_reader(const char *reader, GBytes *bytes, const char *folder)
{
    static const struct {
        const char *name;
        void (*exercise)(GBytes *bytes, const char *folder);
    } readers[] = {
        {"draft", exercise_draft},         {"help", exercise_help},
        {"progress", exercise_progress},   {"replay", exercise_replay},
        {"scores", exercise_scores},       {"statistics", exercise_statistics},
        {"scrapbook", exercise_scrapbook}, {"zip", exercise_zip},
    };

    for (gsize i = 0; i < G_N_ELEMENTS(readers); i++) {
        if (g_str_equal(reader, readers[i].name)) {
            readers[i].exercise(bytes, folder);
            return;
        }
    }
    exercise_levels(bytes); /* whose game is told by their contents */
}
