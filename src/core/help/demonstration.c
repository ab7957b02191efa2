#include "demonstration.h"

#include <string.h>

#include "core/files/level-file.h"
#include "core/model/game-demonstration.h"
#include "core/model/game-options.h"
#include "core/model/play.h"

enum {
    MARGIN = 2, /* keeps the stage from joining on to the board's border */
    MOVES_PER_SECOND = 3,
    SEED = 1,
};

struct DemoPlayer {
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

static const Game *game_of(const DemoPlayer *demo)
{
    return play_setup(demo->play)->set->game;
}

static void start(DemoPlayer *demo, const LevelSet *set)
{
    g_autoptr(Play) old = demo->play;
    Setup setup = setup_for(set, 0, SEED);

    if (demo->demonstration->option)
        setup_choose_option(&setup, demo->demonstration->option, NULL);
    demo->play = play_new(&setup);
    demo->tick = -set->game->ticks_per_second;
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

DemoPlayer *demo_player_new(const Game *game, const Demonstration *demonstration)
{
    DemoPlayer *demo = g_new0(DemoPlayer, 1);
    g_autoptr(LevelSet) set = demonstration->pilot
                                  ? borrow_set(game, demonstration->file, &demo->stage)
                                  : build_set(game, demonstration->rows, &demo->stage);

    demo->demonstration = demonstration;
    start(demo, set);
    return demo;
}

void demo_player_free(DemoPlayer *demo)
{
    play_free(demo->play);
    g_free(demo);
}

/* Gives 0 when the show is over. */
static Input cue_input(const DemoPlayer *demo, int tick)
{
    const Demonstration *demonstration = demo->demonstration;

    if (demonstration->pilot && play_outcome(demo->play) != OUTCOME_PLAYING)
        return 0;
    if (demonstration->pilot)
        return demonstration->pilot(play_state(demo->play));

    int second = game_of(demo)->ticks_per_second;
    int beat = MAX(1, second / MOVES_PER_SECOND);
    int length = (int)strlen(demonstration->moves) * beat;

    if (tick >= length + second)
        return 0;
    if (tick < length && tick % beat == 0)
        return demonstration->moves[tick / beat];
    return INPUT_STAY;
}

gboolean demo_player_step(DemoPlayer *demo)
{
    int tick = demo->tick++;

    if (tick < 0)
        return TRUE;

    Input input = cue_input(demo, tick);

    if (input)
        play_step(demo->play, input);
    else
        start(demo, play_setup(demo->play)->set);
    return input != 0;
}

Scene *demo_player_show(const DemoPlayer *demo)
{
    g_autoptr(Scene) whole = game_of(demo)->view->show_state(play_state(demo->play));
    Area stage = demo->stage;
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
