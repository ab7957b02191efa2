#include "demonstration.h"

#include <string.h>

#include "core/files/level-file.h"
#include "core/model/play.h"

enum {
    MARGIN = 2, /* keeps the stage from joining on to the board's border */
    MOVES_PER_SECOND = 3,
    SEED = 1,
};

struct Performance {
    const Demonstration *demonstration;
    Area stage;
    Play *play;
    int tick; /* below 0 while it waits for the eye to find it */
};

static Area set_stage(Grid *grid, const char *rows)
{
    g_auto(GStrv) lines = g_strsplit(rows, "\n", -1);
    Area stage = {MARGIN, MARGIN, (int)strlen(lines[0]), (int)g_strv_length(lines)};

    for (int y = 0; y < grid->height; y++) {
        for (int x = 0; x < grid->width; x++)
            grid_set(grid, x, y,
                     area_contains(stage, (Point){x, y}) ? (guchar)lines[y - MARGIN][x - MARGIN]
                                                         : ' ');
    }
    return stage;
}

static const Game *game_of(const Performance *performance)
{
    return play_setup(performance->play)->set->game;
}

static void start(Performance *performance, const LevelSet *set)
{
    g_autoptr(Play) old = performance->play;
    Setup setup = setup_for(set, 0, SEED);

    if (performance->demonstration->option)
        setup_choose_option(&setup, performance->demonstration->option, NULL);
    performance->play = play_new(&setup);
    performance->tick = -set->game->ticks_per_second;
}

static LevelSet *build_set(const Game *game, const char *rows, Area *stage)
{
    LevelSet *set = level_set_new(game);
    g_autoptr(Level) level = level_new_blank(game);

    *stage = set_stage(level->layers[0], rows);
    level_set_append(set, level);
    return set;
}

static LevelSet *borrow_set(const Game *game, const char *name, Area *stage)
{
    g_autoptr(GFile) file = built_in_file(name ? name : game->built_in_sets[0].file);
    LevelSet *set = level_set_load(file, "", NULL);

    *stage = grid_area(level_set_get(set, 0)->layers[0]);
    return set;
}

Performance *performance_new(const Game *game, const Demonstration *demonstration)
{
    Performance *performance = g_new0(Performance, 1);
    g_autoptr(LevelSet) set = demonstration->pilot
                                  ? borrow_set(game, demonstration->file, &performance->stage)
                                  : build_set(game, demonstration->rows, &performance->stage);

    performance->demonstration = demonstration;
    start(performance, set);
    return performance;
}

void performance_free(Performance *performance)
{
    play_free(performance->play);
    g_free(performance);
}

/* Gives 0 when the show is over. */
static Input cue_input(const Performance *performance, int tick)
{
    const Demonstration *demonstration = performance->demonstration;

    if (demonstration->pilot && play_outcome(performance->play) != OUTCOME_PLAYING)
        return 0;
    if (demonstration->pilot)
        return demonstration->pilot(play_state(performance->play));

    int second = game_of(performance)->ticks_per_second;
    int beat = MAX(1, second / MOVES_PER_SECOND);
    int length = (int)strlen(demonstration->moves) * beat;

    if (tick >= length + second)
        return 0;
    if (tick < length && tick % beat == 0)
        return demonstration->moves[tick / beat];
    return INPUT_STAY;
}

gboolean performance_step(Performance *performance)
{
    int tick = performance->tick++;

    if (tick < 0)
        return TRUE;

    Input input = cue_input(performance, tick);

    if (input)
        play_step(performance->play, input);
    else
        start(performance, play_setup(performance->play)->set);
    return input != 0;
}

Scene *performance_show(const Performance *performance)
{
    g_autoptr(Scene) whole = game_of(performance)->view->show_state(play_state(performance->play));
    Area stage = performance->stage;
    Scene *scene = scene_new(stage.width, stage.height);

    for (int i = 0; i < stage.width * stage.height; i++)
        scene->backdrop[i] =
            whole->backdrop[(stage.y + i / stage.width) * whole->width + stage.x + i % stage.width];
    for (guint i = 0; i < whole->sprites->len; i++) {
        Sprite sprite = g_array_index(whole->sprites, Sprite, i);

        sprite.x -= (float)stage.x;
        sprite.y -= (float)stage.y;
        if (sprite.x > (float)-sprite.span && sprite.x < (float)stage.width &&
            sprite.y > (float)-sprite.span && sprite.y < (float)stage.height)
            g_array_append_val(scene->sprites, sprite);
    }
    return scene;
}
