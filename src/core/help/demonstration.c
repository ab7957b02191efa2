#include "demonstration.h"

#include <string.h>

#include "core/files/level-file.h"
#include "core/model/game-demonstration.h"
#include "core/model/game-options.h"
#include "core/model/play.h"

enum {
    MARGIN = 2, /* keeps the rows from joining on to the board's border */
    MOVES_PER_SECOND = 3,
    SEED = 1,
};

struct DemoPlayer {
    const Demonstration *demonstration;
    Area area;
    Play *play;
    int tick; /* below 0 during the pause before it starts */
};

static Area lay_out_rows(Grid *grid, const char *rows)
{
    g_auto(GStrv) lines = g_strsplit(rows, "\n", -1);
    Area area = {MARGIN, MARGIN, (int)strlen(lines[0]), (int)g_strv_length(lines)};

    for (int y = 0; y < grid->height; y++) {
        for (int x = 0; x < grid->width; x++)
            grid_set(grid, x, y,
                     area_contains(area, (Point){x, y}) ? (guchar)lines[y - MARGIN][x - MARGIN]
                                                        : ' ');
    }
    return area;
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

static LevelSet *build_set(const Game *game, const char *rows, Area *area)
{
    LevelSet *set = level_set_new(game);
    g_autoptr(Level) level = level_new_blank(game);

    *area = lay_out_rows(level->layers[0], rows);
    level_set_append(set, level);
    return set;
}

static LevelSet *load_built_in_set(const Game *game, const char *name, Area *area)
{
    g_autoptr(GFile) file = built_in_file(name ? name : game->built_in_sets[0].file);
    LevelSet *set = level_set_load(file, "", NULL);

    *area = grid_area(level_set_get(set, 0)->layers[0]);
    return set;
}

DemoPlayer *demo_player_new(const Game *game, const Demonstration *demonstration)
{
    DemoPlayer *demo = g_new0(DemoPlayer, 1);
    g_autoptr(LevelSet) set = demonstration->pilot
                                  ? load_built_in_set(game, demonstration->file, &demo->area)
                                  : build_set(game, demonstration->rows, &demo->area);

    demo->demonstration = demonstration;
    start(demo, set);
    return demo;
}

void demo_player_free(DemoPlayer *demo)
{
    play_free(demo->play);
    g_free(demo);
}

/* Returns 0 when the demonstration is over. */
static Input input_at(const DemoPlayer *demo, int tick)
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

    Input input = input_at(demo, tick);

    if (input)
        play_step(demo->play, input);
    else
        start(demo, play_setup(demo->play)->set);
    return input != 0;
}

Scene *demo_player_show(const DemoPlayer *demo)
{
    g_autoptr(Scene) whole = game_of(demo)->view->show_state(play_state(demo->play));
    Area area = demo->area;
    Scene *scene = scene_new(area.width, area.height);

    for (int i = 0; i < area.width * area.height; i++)
        scene->backdrop[i] =
            whole->backdrop[(area.y + i / area.width) * whole->width + area.x + i % area.width];
    for (guint i = 0; i < whole->sprites->len; i++) {
        Sprite sprite = g_array_index(whole->sprites, Sprite, i);

        sprite.x -= (float)area.x;
        sprite.y -= (float)area.y;
        if (sprite.x > (float)-sprite.span && sprite.x < (float)area.width &&
            sprite.y > (float)-sprite.span && sprite.y < (float)area.height)
            g_array_append_val(scene->sprites, sprite);
    }
    return scene;
}
