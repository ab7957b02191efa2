#include "forecast.h"

#include <string.h>

#include "core/model/game-inspector.h"

#define SEED 1

struct Forecast {
    Level *level;
    Moves *moves; /* may be NULL */
    gsize move_count;
    Play *play;
};

/* Texts may be long, and make no difference to play. */
static Level *copy_board(const Level *level)
{
    Level bare = {.fields = {(char *)"", (char *)"", (char *)""},
                  .properties = level->properties,
                  .theme = level->theme};

    memcpy(bare.layers, level->layers, sizeof bare.layers);
    return level_copy(&bare);
}

Forecast *forecast_new(const Game *game, const Level *level, Moves *moves, const int *options)
{
    Forecast *forecast = g_new0(Forecast, 1);
    g_autoptr(LevelSet) set = level_set_new(game);

    forecast->level = copy_board(level);
    level_set_append(set, forecast->level);
    if (moves) {
        forecast->moves = moves_ref(moves);
        forecast->move_count = strlen(moves_inputs(moves));
        forecast->play = moves_begin(moves, set, 0);
    } else {
        Setup setup = setup_for(set, 0, SEED);

        memcpy(setup.options, options, sizeof setup.options);
        forecast->play = play_new(&setup);
    }
    return forecast;
}

void forecast_free(Forecast *forecast)
{
    play_free(forecast->play);
    g_clear_pointer(&forecast->moves, moves_unref);
    level_unref(forecast->level);
    g_free(forecast);
}

gboolean forecast_is_of(const Forecast *forecast, const Level *level, const Moves *moves)
{
    return moves == forecast->moves && level->theme == forecast->level->theme &&
           level_same_board(level, forecast->level);
}

static Input next_input(const Forecast *forecast)
{
    const GameInspector *inspector = play_game(forecast->play)->inspector;
    guint position = play_position(forecast->play);

    if (position < forecast->move_count)
        return moves_inputs(forecast->moves)[position];
    return inspector->idle_input ? inspector->idle_input(play_state(forecast->play)) : INPUT_STAY;
}

const Play *forecast_at(Forecast *forecast, guint tick)
{
    Play *play = forecast->play;

    play_seek(play, tick);
    while (play_position(play) < tick && play_outcome(play) == OUTCOME_PLAYING)
        play_step(play, next_input(forecast));
    return play;
}

const Level *forecast_level(const Forecast *forecast)
{
    return forecast->level;
}
