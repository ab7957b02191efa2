/*
 * A level's first two minutes, played by the real rules. The game must have an inspector.
 * One thread at a time may use a forecast.
 */
#pragma once

#include "moves.h"

#define FORECAST_SECONDS 120

typedef struct Forecast Forecast;

/*
 * The player makes the moves, if there are any, and then stands still. Without them, `options` are
 * those of a Setup. Ticks are played only when they are asked for.
 */
Forecast *forecast_new(const Game *game, const Level *level, Moves *moves, const int *options);
void forecast_free(Forecast *forecast);

/* Whether it is still the forecast of this level with these moves. */
gboolean forecast_is_of(const Forecast *forecast, const Level *level, const Moves *moves);

static inline guint forecast_length(const Game *game)
{
    return FORECAST_SECONDS * game->ticks_per_second;
}

/* The play at a tick, or at its end if that comes sooner. It lasts until the next call. */
const Play *forecast_at(Forecast *forecast, guint tick);

/* The board at its start, without its texts. */
const Level *forecast_level(const Forecast *forecast);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(Forecast, forecast_free)
