/*
 * The editor's view of the future: which moment is showing, and whether that is running. It keeps
 * the last forecast, and makes another when it is asked about another board.
 *
 * Signals: "advanced" (the time to glide for), when the moment has changed; "changed", when
 * anything else has.
 */
#pragma once

#include "core/edit/fate.h"
#include "trials.h"

#define KB_TYPE_FORECASTER kb_forecaster_get_type()
G_DECLARE_FINAL_TYPE(KbForecaster, kb_forecaster, KB, FORECASTER, GObject)

/* For a game that has an inspector. */
KbForecaster *kb_forecaster_new(KbDocument *document, KbTrials *trials);

/* 0 is the level as it is drawn. */
guint kb_forecaster_get_tick(KbForecaster *self);
void kb_forecaster_seek(KbForecaster *self, gint64 tick);

typedef enum {
    KB_FORECAST_RUNS,
    KB_FORECAST_LOOPS,      /* from the start to the moment at which this was switched on */
    KB_FORECAST_USES_MOVES, /* those of the last test, if there was one */
    KB_FORECAST_SWITCHES,
} KbForecastSwitch;

gboolean kb_forecaster_is_on(KbForecaster *self, KbForecastSwitch which);
void kb_forecaster_switch(KbForecaster *self, KbForecastSwitch which, gboolean is_on);

/* The tick after which it goes back to the start. */
guint kb_forecaster_get_last_tick(KbForecaster *self);

/* These are about a version of the current level, such as one with a stroke half drawn. What they
 * return lasts until the next call. */
const Play *kb_forecaster_get_play(KbForecaster *self, const Level *level);

/* `is_held` if the piece is in this version only because it is held over the square. Finding a fate
 * plays the whole forecast, so ask for it before any moment. */
const Fate *kb_forecaster_get_fate(KbForecaster *self, const Level *level, Point square,
                                   gboolean is_held);

/* A new scene of the moment, with the last test's trail. */
Scene *kb_forecaster_show(KbForecaster *self, const Level *level);
