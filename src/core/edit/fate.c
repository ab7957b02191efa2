#include "fate.h"

#include <string.h>

#include "core/model/game-inspector.h"

#define FARTHEST_REACH 3

static Course begin_course(Point square, guint tick)
{
    Course course = {g_array_new(FALSE, FALSE, sizeof(Point)), tick, COURSE_STILL, tick};

    g_array_append_val(course.path, square);
    return course;
}

static void follow(Course *course, PieceId piece, const State *before, const Play *play)
{
    const GameInspector *inspector = play_game(play)->inspector;
    Point square;

    if (course->end == COURSE_ENDS)
        return;
    if (!inspector->find_piece(play_state(play), piece, &square)) {
        course->end = COURSE_ENDS;
        course->last_tick = play_position(play);
        course->loss = inspector->explain_loss
                           ? inspector->explain_loss(before, play_state(play), piece)
                           : NULL;
    } else if (!point_equal(square, course_last_square(course))) {
        course->end = COURSE_GOES_ON;
        course->last_tick = play_position(play);
        g_array_append_val(course->path, square);
    }
}

/* It has stopped if it was at rest for the last three seconds, or one if the play was cut short. */
static void close_course(Course *course, const Play *play)
{
    guint rest =
        (play_outcome(play) == OUTCOME_PLAYING ? 3 : 1) * play_game(play)->ticks_per_second;

    if (course->end == COURSE_GOES_ON && course->last_tick + rest <= play_position(play))
        course->end = COURSE_STOPS;
}

static void look_for_shot(Fate *fate, PieceId *shots, PieceId piece, const State *before,
                          const Play *play)
{
    const GameInspector *inspector = play_game(play)->inspector;
    PieceId shot = inspector->find_shot && fate->shot_count < FATE_MOST_SHOTS
                       ? inspector->find_shot(before, play_state(play), piece)
                       : 0;
    Point gun = course_last_square(&fate->own);
    Point square;

    if (!shot || !inspector->find_piece(play_state(play), shot, &square))
        return;
    shots[fate->shot_count] = shot;
    fate->shot_ways[fate->shot_count] = (Point){square.x - gun.x, square.y - gun.y};
    fate->shots[fate->shot_count++] = begin_course(square, play_position(play));
}

static void watch(Fate *fate, Forecast *forecast, PieceId piece)
{
    const Play *play = forecast_at(forecast, 0);
    const Game *game = play_game(play);
    g_autofree State *before = g_malloc(game->rules->state_size);
    PieceId shots[FATE_MOST_SHOTS] = {0};

    for (guint tick = 1; tick <= forecast_length(game) && play_outcome(play) == OUTCOME_PLAYING;
         tick++) {
        memcpy(before, play_state(play), game->rules->state_size);
        play = forecast_at(forecast, tick);
        follow(&fate->own, piece, before, play);
        for (int i = 0; i < fate->shot_count; i++)
            follow(&fate->shots[i], shots[i], before, play);
        look_for_shot(fate, shots, piece, before, play);
        if (fate->own.end == COURSE_ENDS && fate->shot_count == 0)
            return;
    }
    close_course(&fate->own, play);
    for (int i = 0; i < fate->shot_count; i++)
        close_course(&fate->shots[i], play);
}

/* Where a probe that is put on a square is after one tick. */
static Point try_probe(const Game *game, const Level *level, Point square)
{
    static const int usual_options[GAME_MAX_OPTIONS];
    g_autoptr(Level) trial = level_copy(level);

    grid_set(trial->layers[0], square.x, square.y, game->inspector->probe);

    g_autoptr(Forecast) forecast = forecast_new(game, trial, NULL, usual_options);
    PieceId probe = game->inspector->piece_at(play_state(forecast_at(forecast, 0)), square);
    Point after = square;

    return probe && game->inspector->find_piece(play_state(forecast_at(forecast, 1)), probe, &after)
               ? after
               : square;
}

/* Wherever a probe moves because this piece is there. */
static void find_reach(Fate *fate, const Game *game, const Level *level, Point square)
{
    const Grid *grid = level->layers[0];
    g_autoptr(Level) without = level_copy(level);
    int side = 2 * FARTHEST_REACH + 1;

    grid_set(without->layers[0], square.x, square.y, ' ');
    for (int i = 0; i < side * side; i++) {
        Point from = {square.x + i % side - FARTHEST_REACH, square.y + i / side - FARTHEST_REACH};

        if (!area_contains(grid_area(grid), from) || grid_get(grid, from.x, from.y) != ' ')
            continue;

        Point to = try_probe(game, level, from);

        if (!point_equal(to, from) && !point_equal(to, try_probe(game, without, from)))
            g_array_append_vals(fate->reach, (Point[]){from, to}, 2);
    }
}

Fate *fate_find(Forecast *forecast, Point square)
{
    const Play *start = forecast_at(forecast, 0);
    const Game *game = play_game(start);
    PieceId piece = game->inspector->piece_at(play_state(start), square);

    if (!piece)
        return NULL;

    Fate *fate = g_new0(Fate, 1);

    fate->own = begin_course(square, 0);
    fate->reach = g_array_new(FALSE, FALSE, sizeof(Point));
    watch(fate, forecast, piece);
    if (game->inspector->probe)
        find_reach(fate, game, forecast_level(forecast), square);
    return fate;
}

void fate_free(Fate *fate)
{
    g_array_unref(fate->own.path);
    for (int i = 0; i < fate->shot_count; i++)
        g_array_unref(fate->shots[i].path);
    g_array_unref(fate->reach);
    g_free(fate);
}
