#include "scrap.h"

#include <glib/gi18n.h>

#include "clipboard.h"
#include "core/files/level-file.h"
#include "core/model/game-layers.h"
#include "core/model/game-mechanisms.h"
#include "selection.h"

/* Making a blank level means reading a file, and a scrapbook has a hundred scraps to measure. */
static const Level *blank_level(const Game *game)
{
    static GHashTable *levels;
    static GMutex mutex;
    g_autoptr(GMutexLocker) locker = g_mutex_locker_new(&mutex);

    if (!levels)
        levels = g_hash_table_new(NULL, NULL);
    if (!g_hash_table_contains(levels, game))
        g_hash_table_insert(levels, (gpointer)game, level_new_blank(game));
    return g_hash_table_lookup(levels, game);
}

static Cell blank_cell(const Game *game, int layer)
{
    return game->layers ? game->layers->list[layer].blank : ' ';
}

static Scrap *wrap(Scrap scrap)
{
    return g_memdup2(&scrap, sizeof scrap);
}

Scrap *scrap_new(const Game *game, const char *name, int layer, const char *rows, GError **error)
{
    const Grid *board =
        layer >= 0 && layer < LEVEL_MAX_LAYERS ? blank_level(game)->layers[layer] : NULL;
    g_auto(Clip) clip = {0};

    if (board && clip_parse(&clip, rows, game, grid_area(board), layer, NULL) && clip.squares)
        return wrap((Scrap){game, g_strdup(name), layer, g_steal_pointer(&clip.squares)});
    g_set_error_literal(error, G_IO_ERROR, G_IO_ERROR_INVALID_DATA,
                        _("its squares are not this game's, or would not fit on the board"));
    return NULL;
}

Scrap *scrap_new_mechanism(const Game *game, const Mechanism *mechanism)
{
    g_autoptr(Scrap) staged = scrap_new(game, "", 0, mechanism->demonstration.rows, NULL);
    Area inside = {1, 1, staged->squares->width - 2, staged->squares->height - 2};

    return wrap((Scrap){game, g_strdup(_(mechanism->name)), 0, grid_cut(staged->squares, inside),
                        mechanism});
}

void scrap_free(Scrap *scrap)
{
    g_free(scrap->name);
    g_free(scrap->squares);
    g_free(scrap);
}

Scene *scrap_show(const Scrap *scrap)
{
    const Game *game = scrap->game;
    const Grid *squares = scrap->squares;
    g_autoptr(Level) level = level_copy(blank_level(game));
    Grid *board = level->layers[scrap->layer];

    /* In the middle of an empty board, where its walls join on to no others. */
    Area area = {(board->width - squares->width) / 2, (board->height - squares->height) / 2,
                 squares->width, squares->height};

    for (int y = 0; y < board->height; y++) {
        for (int x = 0; x < board->width; x++)
            grid_set(board, x, y,
                     area_contains(area, (Point){x, y}) ? grid_get(squares, x - area.x, y - area.y)
                                                        : blank_cell(game, scrap->layer));
    }

    g_autoptr(Scene) whole =
        game->layers ? game->layers->show(level, scrap->layer) : game->view->show_level(level);
    Scene *scene = scene_new(area.width, area.height);

    for (int i = 0; i < area.width * area.height; i++)
        scene->backdrop[i] =
            whole->backdrop[(area.y + i / area.width) * whole->width + area.x + i % area.width];
    return scene;
}

/* What is covered comes first; the distance from the middle only settles a tie. */
static gint64 cost_of_covering(const Scrap *scrap, const Grid *board, const int *worths,
                               Point corner)
{
    int dx = 2 * corner.x + scrap->squares->width - board->width;
    int dy = 2 * corner.y + scrap->squares->height - board->height;
    gint64 covered = 0;

    for (int y = 0; y < scrap->squares->height; y++) {
        for (int x = 0; x < scrap->squares->width; x++)
            covered += worths[(corner.y + y) * board->width + corner.x + x];
    }
    return covered * G_MAXINT + (dx * dx + dy * dy);
}

/* The player, or any other piece that a level has just one of, is spared above all. */
static Point find_room(const Scrap *scrap, const Grid *board)
{
    int count = board->width * board->height;
    g_autofree int *worths = g_new0(int, count);
    Area space = inside_border(scrap->game, board);
    Point best = {space.x, space.y};
    gint64 least = G_MAXINT64;

    for (int i = 0; i < count; i++) {
        const Item *item = game_find_item(scrap->game, scrap->layer, board->cells[i]);

        if (item && board->cells[i] != blank_cell(scrap->game, scrap->layer))
            worths[i] = item->is_unique ? count : 1;
    }
    for (int y = space.y; y + scrap->squares->height <= space.y + space.height; y++) {
        for (int x = space.x; x + scrap->squares->width <= space.x + space.width; x++) {
            gint64 cost = cost_of_covering(scrap, board, worths, (Point){x, y});

            if (cost < least) {
                least = cost;
                best = (Point){x, y};
            }
        }
    }
    return best;
}

static gboolean scrap_stamp_at(const Scrap *scrap, Editor *editor, Point corner, GError **error)
{
    g_autoptr(GString) rows = g_string_new(NULL);

    grid_write(scrap->squares, rows);
    editor_cancel(editor);
    editor_set_layer(editor, scrap->layer);

    /* A machine would jam on whatever showed through its empty squares. */
    Brush brush = editor_brush(editor);

    brush.is_opaque = TRUE;
    editor_set_brush(editor, brush);
    editor_move(editor, corner);
    return editor_paste(editor, rows->str, error);
}

gboolean scrap_stamp(const Scrap *scrap, Editor *editor, GError **error)
{
    editor_cancel(editor);
    return scrap_stamp_at(scrap, editor,
                          find_room(scrap, editor_level(editor)->layers[scrap->layer]), error);
}
