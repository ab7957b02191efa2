#include "moves.h"

#include "core/model/game-inspector.h"
#include "stroke.h"

struct Moves {
    Play *play; /* only copies of it are sought in */
    gboolean has_start;
    Point start;
};

static Point player_square(const Play *play)
{
    return play_game(play)->rules->player_square(play_state(play));
}

Moves *moves_from_play(const Play *play, const Point *start)
{
    Moves *moves = g_atomic_rc_box_new0(Moves);

    *moves = (Moves){play_copy(play), start != NULL, start ? *start : (Point){0}};
    play_truncate(moves->play);
    return moves;
}

Moves *moves_ref(Moves *moves)
{
    return g_atomic_rc_box_acquire(moves);
}

static void clear_moves(gpointer moves)
{
    play_free(((Moves *)moves)->play);
}

void moves_unref(Moves *moves)
{
    g_atomic_rc_box_release_full(moves, clear_moves);
}

const char *moves_inputs(const Moves *moves)
{
    return play_inputs(moves->play);
}

const Point *moves_start(const Moves *moves)
{
    return moves->has_start ? &moves->start : NULL;
}

static Point find_open_ground(const Game *game, const Grid *grid, Point near, Point own)
{
    Point best = own;

    for (int i = 0; i < grid->width * grid->height; i++) {
        Point square = {i % grid->width, i / grid->width};

        if (g_utf8_strchr(game->inspector->open_ground, -1, grid->cells[i]) &&
            ABS(square.x - near.x) + ABS(square.y - near.y) <
                ABS(best.x - near.x) + ABS(best.y - near.y))
            best = square;
    }
    return best;
}

LevelSet *level_set_move_start(const LevelSet *set, guint index, Point start)
{
    Setup setup = setup_for(set, index, 1);
    g_autoptr(Play) play = play_new(&setup);
    g_autoptr(Level) level = level_copy(level_set_get(set, index));
    LevelSet *moved = level_set_copy(set);

    draw_cell(set->game, level, 0,
              find_open_ground(set->game, level->layers[0], start, player_square(play)),
              set->game->view->cell_at(play_state(play), player_square(play)));
    level_set_replace(moved, index, level);
    return moved;
}

Play *moves_begin(const Moves *moves, const LevelSet *set, guint index)
{
    g_autoptr(LevelSet) moved =
        moves->has_start ? level_set_move_start(set, index, moves->start) : NULL;
    Setup setup = *play_setup(moves->play);

    setup.set = moved ? moved : set;
    setup.level = index;
    return play_new(&setup);
}

Play *moves_play(const Moves *moves, const LevelSet *set, guint index)
{
    Play *play = moves_begin(moves, set, index);

    play_run(play, moves_inputs(moves));
    return play;
}

Moment moves_find_parting(const Moves *moves, const Play *play)
{
    g_autoptr(Play) then = play_copy(moves->play);
    g_autoptr(Play) now = play_copy(play);
    Moment moment = {0};

    for (; moment.tick <= play_length(now); moment.tick++) {
        Point before = moment.square;

        play_seek(then, moment.tick);
        play_seek(now, moment.tick);
        moment.square = player_square(now);
        if (point_equal(moment.square, player_square(then)))
            continue;

        /* A player who has lost a life is already back at the start. */
        if (moment.tick > 0 &&
            MAX(ABS(moment.square.x - before.x), ABS(moment.square.y - before.y)) > 1)
            moment.square = before;
        return moment;
    }
    return (Moment){play_length(now), moment.square};
}
