#include "forecaster.h"

#include <string.h>

#include "clock.h"
#include "core/edit/forecast-view.h"
#include "options.h"
#include "signals.h"

struct _KbForecaster {
    GObject parent;
    KbDocument *document;
    KbTrials *trials;
    guint index;

    guint tick, loop_end;
    gboolean switches[KB_FORECAST_SWITCHES];
    KbTimer *timer;
    gint64 due;

    Forecast *shown;
    GArray *trail; /* of that; NULL until it is needed */

    Forecast *held;              /* with a piece that is only held over its square */
    const Forecast *fate_source; /* one of those two, or NULL if the fate is out of date */
    Point pointed_square;
    Fate *fate;
};

static guint advanced_signal, changed_signal;

G_DEFINE_FINAL_TYPE(KbForecaster, kb_forecaster, G_TYPE_OBJECT)

static const Game *game_of(KbForecaster *self)
{
    return kb_document_get_set(self->document)->game;
}

static Moves *moves_of(KbForecaster *self)
{
    return self->switches[KB_FORECAST_USES_MOVES] ? kb_trials_get(self->trials, KB_TRIAL_LAST)
                                                  : NULL;
}

/* Returns whether it had to make a new one. */
static gboolean refresh(KbForecaster *self, Forecast **forecast, const Level *level)
{
    if (*forecast && forecast_is_of(*forecast, level, moves_of(self)))
        return FALSE;

    Setup setup = setup_for(kb_document_get_set(self->document), 0, 0);

    kb_options_recall(&setup);
    if (self->fate_source == *forecast)
        self->fate_source = NULL;
    g_clear_pointer(forecast, forecast_free);
    *forecast = forecast_new(game_of(self), level, moves_of(self), setup.options);
    return TRUE;
}

static Forecast *forecast_for(KbForecaster *self, const Level *level)
{
    if (refresh(self, &self->shown, level))
        g_clear_pointer(&self->trail, g_array_unref);
    return self->shown;
}

const Play *kb_forecaster_get_play(KbForecaster *self, const Level *level)
{
    return forecast_at(forecast_for(self, level), self->tick);
}

const Fate *kb_forecaster_get_fate(KbForecaster *self, const Level *level, Point square,
                                   gboolean is_held)
{
    if (is_held)
        refresh(self, &self->held, level);

    Forecast *source = is_held ? self->held : forecast_for(self, level);

    if (source != self->fate_source || !point_equal(square, self->pointed_square)) {
        g_clear_pointer(&self->fate, fate_free);
        self->fate = fate_find(source, square);
        self->fate_source = source;
        self->pointed_square = square;
    }
    return self->fate;
}

Scene *kb_forecaster_show(KbForecaster *self, const Level *level)
{
    Forecast *forecast = forecast_for(self, level);
    Scene *scene =
        self->tick ? forecast_show(forecast, self->tick) : game_of(self)->view->show_level(level);
    const Moves *moves = moves_of(self);

    if (moves && !self->trail)
        self->trail = forecast_mark_trail(
            forecast, MIN(strlen(moves_inputs(moves)), forecast_length(game_of(self))));
    if (moves)
        g_array_append_vals(scene->marks, self->trail->data, self->trail->len);
    return scene;
}

/* The moment */

guint kb_forecaster_get_tick(KbForecaster *self)
{
    return self->tick;
}

guint kb_forecaster_get_last_tick(KbForecaster *self)
{
    return self->switches[KB_FORECAST_LOOPS] ? self->loop_end : forecast_length(game_of(self));
}

void kb_forecaster_seek(KbForecaster *self, gint64 tick)
{
    guint target = CLAMP(tick, 0, forecast_length(game_of(self)));

    if (target == self->tick)
        return;
    self->tick = target;
    g_signal_emit(self, advanced_signal, 0, (gint64)0);
}

static gint64 tick_length(KbForecaster *self)
{
    return G_USEC_PER_SEC / game_of(self)->ticks_per_second;
}

static void schedule_tick(KbForecaster *self, gint64 from)
{
    self->due = from + tick_length(self);
    kb_timer_set(self->timer, self->switches[KB_FORECAST_RUNS] ? self->due : KB_NEVER);
}

static gboolean is_over(KbForecaster *self)
{
    const Level *level = document_level(kb_document_peek(self->document));

    return self->tick >= kb_forecaster_get_last_tick(self) ||
           play_outcome(kb_forecaster_get_play(self, level)) != OUTCOME_PLAYING;
}

static void on_time(gpointer data)
{
    g_autoptr(KbForecaster) self = g_object_ref(data);

    if (is_over(self) && !self->switches[KB_FORECAST_LOOPS]) {
        kb_forecaster_switch(self, KB_FORECAST_RUNS, FALSE);
        return;
    }
    self->tick = is_over(self) ? 0 : self->tick + 1;
    schedule_tick(self, MAX(self->due, kb_now() - tick_length(self)));
    g_signal_emit(self, advanced_signal, 0, self->tick ? tick_length(self) : 0);
}

gboolean kb_forecaster_is_on(KbForecaster *self, KbForecastSwitch which)
{
    return self->switches[which];
}

void kb_forecaster_switch(KbForecaster *self, KbForecastSwitch which, gboolean is_on)
{
    if (is_on == self->switches[which])
        return;
    if (which == KB_FORECAST_LOOPS)
        self->loop_end = self->tick ? self->tick : forecast_length(game_of(self));
    if (which == KB_FORECAST_RUNS && is_on && is_over(self))
        kb_forecaster_seek(self, 0);
    self->switches[which] = is_on;
    if (which == KB_FORECAST_RUNS)
        schedule_tick(self, kb_now());
    g_signal_emit(self, changed_signal, 0);
}

static void on_level_changed(KbForecaster *self)
{
    if (self->index == kb_document_get_index(self->document))
        return;
    self->index = kb_document_get_index(self->document);
    kb_forecaster_switch(self, KB_FORECAST_RUNS, FALSE);
    kb_forecaster_switch(self, KB_FORECAST_LOOPS, FALSE);
    kb_forecaster_seek(self, 0);
}

KbForecaster *kb_forecaster_new(KbDocument *document, KbTrials *trials)
{
    KbForecaster *self = g_object_new(KB_TYPE_FORECASTER, NULL);

    self->document = g_object_ref(document);
    self->trials = g_object_ref(trials);
    self->index = kb_document_get_index(document);
    self->switches[KB_FORECAST_USES_MOVES] = TRUE;
    self->timer = kb_timer_new(on_time, self);
    kb_connect(document, "notify::level", on_level_changed, self);
    return self;
}

static void finalize(GObject *object)
{
    KbForecaster *self = KB_FORECASTER(object);

    g_clear_pointer(&self->fate, fate_free);
    g_clear_pointer(&self->held, forecast_free);
    g_clear_pointer(&self->trail, g_array_unref);
    g_clear_pointer(&self->shown, forecast_free);
    kb_timer_free(self->timer);
    g_object_unref(self->trials);
    g_object_unref(self->document);
    G_OBJECT_CLASS(kb_forecaster_parent_class)->finalize(object);
}

static void kb_forecaster_class_init(KbForecasterClass *class)
{
    G_OBJECT_CLASS(class)->finalize = finalize;
    advanced_signal = kb_signal_new_with(class, "advanced", G_TYPE_INT64);
    changed_signal = kb_signal_new(class, "changed");
}

static void kb_forecaster_init(KbForecaster *self)
{
}
