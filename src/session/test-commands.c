#include "test-commands.h"

#include "play-commands.h"

static KbTrials *trials_of(KbSession *session)
{
    return kb_editor_get_trials(kb_session_get_editor(session));
}

KbForecaster *kb_session_get_forecaster(KbSession *session)
{
    KbEditor *editor = kb_session_get_editor(session);

    return editor ? kb_editor_get_forecaster(editor) : NULL;
}

static gboolean has_editor(KbSession *session)
{
    return kb_session_get_editor(session) != NULL;
}

static gboolean has_forecast(KbSession *session)
{
    return kb_session_get_forecaster(session) != NULL;
}

gboolean kb_has_trial(KbSession *session, KbTrialKind kind)
{
    return has_editor(session) && kb_trials_get(trials_of(session), kind);
}

static gboolean has_last_test(KbSession *session)
{
    return kb_has_trial(session, KB_TRIAL_LAST);
}

static gboolean has_moves_to_forecast(KbSession *session)
{
    return has_forecast(session) && has_last_test(session);
}

static void test_from_here(KbSession *session)
{
    Point cursor = editor_cursor(kb_editor_peek(kb_session_get_editor(session)));

    kb_session_play(session, kb_trials_play_from(trials_of(session), cursor));
}

void kb_resume_trial(KbSession *session, KbTrialKind kind)
{
    Play *play = kb_trials_play(trials_of(session), kind);
    guint second = play_game(play)->ticks_per_second;

    if (play_outcome(play) == OUTCOME_LOST) {
        play_seek(play, play_position(play) - MIN(second, play_position(play)));
        play_truncate(play);
    }
    kb_session_play(session, play);
}

static void resume_test(KbSession *session)
{
    kb_resume_trial(session, KB_TRIAL_LAST);
}

/* The forecast */

static void seek_by(KbSession *session, gint64 ticks)
{
    KbForecaster *forecaster = kb_session_get_forecaster(session);

    kb_forecaster_switch(forecaster, KB_FORECAST_RUNS, FALSE);
    kb_forecaster_seek(forecaster, kb_forecaster_get_tick(forecaster) + ticks);
}

static void step_forward(KbSession *session)
{
    seek_by(session, 1);
}

static void step_back(KbSession *session)
{
    seek_by(session, -1);
}

static void go_to_start(KbSession *session)
{
    seek_by(session, -G_MAXINT);
}

static GVariant *get_switch(KbSession *session, KbForecastSwitch which)
{
    return g_variant_new_boolean(has_forecast(session) &&
                                 kb_forecaster_is_on(kb_session_get_forecaster(session), which));
}

static GVariant *get_runs(KbSession *session)
{
    return get_switch(session, KB_FORECAST_RUNS);
}

static GVariant *get_loops(KbSession *session)
{
    return get_switch(session, KB_FORECAST_LOOPS);
}

static GVariant *get_uses_moves(KbSession *session)
{
    return has_last_test(session) ? get_switch(session, KB_FORECAST_USES_MOVES)
                                  : g_variant_new_boolean(FALSE);
}

static void set_switch(KbSession *session, KbForecastSwitch which, GVariant *is_on)
{
    kb_forecaster_switch(kb_session_get_forecaster(session), which, g_variant_get_boolean(is_on));
}

static void set_runs(KbSession *session, GVariant *is_on)
{
    set_switch(session, KB_FORECAST_RUNS, is_on);
}

static void set_loops(KbSession *session, GVariant *is_on)
{
    set_switch(session, KB_FORECAST_LOOPS, is_on);
}

static void set_uses_moves(KbSession *session, GVariant *is_on)
{
    set_switch(session, KB_FORECAST_USES_MOVES, is_on);
}

const KbCommand kb_test_commands[] = {
    {"test-level", KB_ANY_MODE, kb_restart_level, has_editor},
    {"test-from-here", KB_MODE_EDITING, test_from_here, has_forecast},
    {"resume-test", KB_MODE_EDITING, resume_test, has_last_test},
    {"forecast-start", KB_MODE_EDITING, go_to_start, has_forecast},
    {"forecast-back", KB_MODE_EDITING, step_back, has_forecast},
    {"forecast-forward", KB_MODE_EDITING, step_forward, has_forecast},
    {"forecast-runs", KB_MODE_EDITING, NULL, has_forecast, set_runs, .get_state = get_runs},
    {"forecast-loops", KB_MODE_EDITING, NULL, has_forecast, set_loops, .get_state = get_loops},
    {"forecast-uses-moves", KB_MODE_EDITING, NULL, has_moves_to_forecast, set_uses_moves,
     .get_state = get_uses_moves},
    {0},
};
