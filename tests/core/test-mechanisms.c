/* Each mechanism does what its name says: on every square, and flipped or turned in every way. */
#include "core/edit/scrap.h"
#include "core/edit/selection.h"
#include "core/help/demonstration.h"
#include "core/model/game-mechanisms.h"
#include "support.h"

enum {
    ORIENTATIONS = 8
}; /* up to three turns, and then perhaps a flip */

/* A mechanism in play. Tests speak of its squares and directions as it is drawn in the book. */
typedef struct {
    const Scrap *scrap;
    int orientation;
    Area area;
    Play *play;
} Rig;

static Point orient(const Rig *rig, Point point, int width, int height)
{
    for (int turn = 0; turn < rig->orientation % 4; turn++)
        point = (Point){(turn % 2 ? width : height) - 1 - point.y, point.x};
    if (rig->orientation >= 4)
        point.x = (rig->orientation % 2 ? height : width) - 1 - point.x;
    return point;
}

static Point on_board(const Rig *rig, int x, int y)
{
    const Grid *squares = rig->scrap->squares;
    Point point = orient(rig, (Point){x, y}, squares->width, squares->height);

    return (Point){rig->area.x + point.x, rig->area.y + point.y};
}

static gboolean holds(const Rig *rig, int x, int y, const char *cells)
{
    Cell cell = rig->scrap->game->view->cell_at(play_state(rig->play), on_board(rig, x, y));

    return strchr(cells, (int)cell) != NULL;
}

static int count(const Rig *rig, Area area, const char *cells)
{
    int found = 0;

    for (int i = 0; i < area.width * area.height; i++)
        found += holds(rig, area.x + i % area.width, area.y + i / area.width, cells);
    return found;
}

static gboolean player_is_at(const Rig *rig, int x, int y)
{
    return point_equal(rig->scrap->game->rules->player_square(play_state(rig->play)),
                       on_board(rig, x, y));
}

static void idle(const Rig *rig, int ticks)
{
    for (int i = 0; i < ticks; i++)
        play_step(rig->play, INPUT_STAY);
}

/* As fast as the player can go. */
static void walk(const Rig *rig, const char *moves)
{
    for (const char *move = moves; *move; move++) {
        Point step = orient(rig, input_direction(*move), 1, 1);

        play_step(rig->play, input_toward(step.x, step.y));
        while (play_is_mid_move(rig->play) && play_outcome(rig->play) == OUTCOME_PLAYING)
            idle(rig, 1);
    }
}

/* The ticks until that square holds one of those, which it must within `most`. */
static int await(const Rig *rig, int x, int y, const char *cells, int most)
{
    int ticks = 0;

    for (; !holds(rig, x, y, cells); ticks++) {
        g_assert_cmpint(ticks, <, most);
        idle(rig, 1);
    }
    return ticks;
}

#define SLIDER "rudl"
#define ROCKY "><^v"
#define SHOOTER_TURN 7

static void gate(const Rig *rig)
{
    walk(rig, "8866666");
    g_assert_true(player_is_at(rig, 2, 1));
    walk(rig, "444226664448866668");
    g_assert_true(player_is_at(rig, 3, 0));
}

static void one_shot_trap(const Rig *rig)
{
    idle(rig, 30);
    walk(rig, "666666");
    g_assert_true(player_is_at(rig, 5, 2));
    walk(rig, "444444");
    g_assert_true(player_is_at(rig, 4, 2));
}

static void jail(const Rig *rig)
{
    walk(rig, "86");
    g_assert_true(player_is_at(rig, 0, 1));
    walk(rig, "42");
    idle(rig, 300);
    g_assert_cmpint(count(rig, (Area){1, 1, 5, 3}, "E"), ==, 1);
}

static void delay(const Rig *rig)
{
    walk(rig, "66666");
    idle(rig, 114);
    g_assert_true(player_is_at(rig, 1, 1));
    g_assert_cmpint(await(rig, 2, 1, " ", 5), ==, 1);
    walk(rig, "68");
    g_assert_true(player_is_at(rig, 2, 0));
}

static void deadline(const Rig *rig)
{
    idle(rig, 112);
    walk(rig, "666666");
    g_assert_true(player_is_at(rig, 5, 3));
    walk(rig, "55444444");
    g_assert_true(player_is_at(rig, 4, 3));
}

static void loop(const Rig *rig)
{
    for (int lap = 0; lap < 5; lap++) {
        await(rig, 6, 2, SLIDER, 8);
        await(rig, 6, 4, SLIDER, 8);
        await(rig, 2, 4, SLIDER, 8);
        await(rig, 2, 2, SLIDER, 8);
    }
}

static void shuttle(const Rig *rig)
{
    for (int trip = 0; trip < 5; trip++) {
        await(rig, 7, 2, SLIDER, 8);
        await(rig, 2, 2, SLIDER, 8);
    }
}

static void avalanche(const Rig *rig)
{
    idle(rig, 30);
    g_assert_cmpint(count(rig, (Area){1, 1, 5, 2}, ROCKY), ==, 8);
    walk(rig, "6666666");
    g_assert_true(player_is_at(rig, 6, 3));
    idle(rig, 20);
    g_assert_cmpint(count(rig, (Area){1, 4, 5, 3}, ROCKY), ==, 8);
}

/* The wait for its row, and then for the one open side to come round. */
static int longest_reload(Point shooter)
{
    return (shooter.y + 4) * SHOOTER_TURN + 1;
}

static void gun(const Rig *rig)
{
    int longest = longest_reload(on_board(rig, 1, 1));

    for (int shot = 0; shot < 3; shot++) {
        await(rig, 2, 1, SLIDER, longest);
        await(rig, 7, 1, SLIDER, 6);
        await(rig, 7, 1, " ", 2);
    }
}

static void hourglass(const Rig *rig)
{
    Area glass = {1, 2, 5, 3};

    idle(rig, 10 * longest_reload(on_board(rig, 3, 1)));
    g_assert_cmpint(count(rig, (Area){3, 2, 1, 3}, ROCKY), ==, 3);
    g_assert_cmpint(count(rig, glass, ROCKY), >=, 7);
}

static void ratchet(const Rig *rig)
{
    for (int x = 4; x <= 6; x++)
        g_assert_cmpint(await(rig, x, 1, "b", 60), >=, 10);
}

static void tow(const Rig *rig)
{
    walk(rig, "2226644866662");
    g_assert_true(holds(rig, 7, 2, "*"));
    walk(rig, "66");
    g_assert_true(player_is_at(rig, 7, 2));
}

static void powder_trail(const Rig *rig)
{
    walk(rig, "66664");
    g_assert_true(holds(rig, 8, 1, "B"));
    idle(rig, 100);
    walk(rig, "6666666");
    g_assert_true(player_is_at(rig, 8, 1));
}

static void time_bomb(const Rig *rig)
{
    walk(rig, "6");
    g_assert_cmpint(count(rig, (Area){2, 2, 3, 1}, "B"), ==, 3);
    idle(rig, 80);
    walk(rig, "666666");
    g_assert_true(player_is_at(rig, 6, 2));
}

typedef struct {
    const char *id;
    void (*check)(const Rig *rig);
} Trial;

static const Trial trials[] = {
    {"gate", gate},
    {"one-shot-trap", one_shot_trap},
    {"jail", jail},
    {"delay", delay},
    {"deadline", deadline},
    {"loop", loop},
    {"shuttle", shuttle},
    {"avalanche", avalanche},
    {"gun", gun},
    {"hourglass", hourglass},
    {"ratchet", ratchet},
    {"tow", tow},
    {"powder-trail", powder_trail},
    {"time-bomb", time_bomb},
};

/* Where the demonstration has the player, and his character. */
static Point find_start(const Scrap *scrap, Cell *player)
{
    const char *rows = scrap->mechanism->demonstration.rows;
    int stride = scrap->squares->width + 3;

    for (int i = 0; rows[i]; i++) {
        const Item *item = game_find_item(scrap->game, 0, rows[i]);

        if (item && item->is_unique) {
            *player = item->cell;
            return (Point){i % stride - 1, i / stride - 1};
        }
    }
    g_assert_not_reached();
}

/* An empty board, and the mechanism floating over it in the rig's orientation. */
static Editor *stamp_on_empty_board(const Rig *rig, Document *document)
{
    Editor *editor = editor_new(document);
    g_autoptr(Level) level = level_copy(document_level(document));
    Grid *board = level->layers[0];

    for (int i = 0; i < board->width * board->height; i++)
        draw_cell(rig->scrap->game, level, 0, (Point){i % board->width, i / board->width}, ' ');
    document_commit_level(document, level);
    g_assert_true(scrap_stamp(rig->scrap, editor, NULL));
    for (int turn = 0; turn < rig->orientation % 4; turn++)
        editor_transform(editor, TRANSFORM_TURN_CLOCKWISE);
    if (rig->orientation >= 4)
        editor_transform(editor, TRANSFORM_FLIP_LEFT_RIGHT);
    return editor;
}

static Area drag_selection(Editor *editor, Point corner)
{
    Area from = editor_selection(editor);

    editor_move(editor, (Point){from.x, from.y});
    editor_press(editor, PRESS_DRAW);
    editor_move(editor, corner);
    editor_release(editor);
    return editor_selection(editor);
}

/* The player goes beside it. A diamond goes in the far corner, or Kye would supply one. */
static gboolean start_play(Rig *rig, const Level *stamped, Area space)
{
    const Game *game = rig->scrap->game;
    g_autoptr(Level) level = level_copy(stamped);
    g_autoptr(LevelSet) set = level_set_new(game);
    Cell player = 0;
    Point start = find_start(rig->scrap, &player);

    start = on_board(rig, start.x, start.y);
    if (!area_contains(space, start))
        return FALSE;
    draw_cell(game, level, 0, start, player);
    if (game_find_item(game, 0, '*'))
        draw_cell(game, level, 0, (Point){rig->area.x > 5 ? 1 : space.width, 1}, '*');
    level_set_append(set, level);

    Setup setup = setup_for(set, 0, rig->area.x * 100 + rig->area.y);

    rig->play = play_new(&setup);
    return TRUE;
}

static void try_everywhere(const Scrap *scrap, const Trial *trial, int orientation)
{
    Rig rig = {scrap, orientation};
    g_autoptr(Document) document = document_new_blank(scrap->game);
    g_autoptr(Editor) editor = stamp_on_empty_board(&rig, document);
    Area space = inside_border(scrap->game, editor_level(editor)->layers[0]);
    Area size = editor_selection(editor);
    int tried = 0;

    for (int y = space.y; y + size.height <= space.y + space.height; y++) {
        for (int x = space.x; x + size.width <= space.x + space.width; x++) {
            rig.area = drag_selection(editor, (Point){x, y});
            g_assert_true(rig.area.x == x && rig.area.y == y);
            if (!start_play(&rig, editor_level(editor), space))
                continue;
            trial->check(&rig);
            g_assert_cmpint(play_outcome(rig.play), ==, OUTCOME_PLAYING);
            play_free(rig.play);
            tried++;
        }
    }
    g_assert_cmpint(tried, >, 100);
}

static void assert_demonstration_moves(const Scrap *scrap)
{
    g_autoptr(DemoPlayer) demo = demo_player_new(scrap->game, &scrap->mechanism->demonstration);
    g_autoptr(Scene) first = demo_player_show(demo);
    gboolean has_moved = FALSE;

    while (demo_player_step(demo)) {
        g_autoptr(Scene) scene = demo_player_show(demo);

        has_moved |= !scene_same_sprites(first, scene);
    }
    g_assert_true(has_moved);
}

static void test_mechanism(gconstpointer data)
{
    const Scrap *scrap = data;
    gsize i = 0;

    while (!g_str_equal(trials[i].id, scrap->mechanism->id))
        g_assert_cmpuint(++i, <, G_N_ELEMENTS(trials));
    assert_demonstration_moves(scrap);
    for (int orientation = 0; orientation < ORIENTATIONS; orientation++)
        try_everywhere(scrap, &trials[i], orientation);
}

int main(int argc, char **argv)
{
    init_tests(&argc, &argv);
    for (const Game *const *game = all_games; *game; game++) {
        for (const Mechanism *each = (*game)->mechanisms; each && each->id; each++) {
            g_autofree char *path = g_strdup_printf("/mechanisms/%s/%s", (*game)->id, each->id);

            g_test_add_data_func_full(path, scrap_new_mechanism(*game, each), test_mechanism,
                                      (GDestroyNotify)scrap_free);
        }
    }
    return g_test_run();
}
