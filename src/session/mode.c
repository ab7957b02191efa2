#include "mode.h"

static void stop_forecast(KbEditor *editor)
{
    if (editor && kb_editor_get_forecaster(editor))
        kb_forecaster_switch(kb_editor_get_forecaster(editor), KB_FORECAST_RUNS, FALSE);
}

KbMode kb_mode_playing(Play *play, KbEditor *editor, KbRecords *records)
{
    KbPlayer *player = kb_player_new(play);

    return (KbMode){
        .kind = editor ? KB_MODE_TESTING : KB_MODE_PLAYING,
        .editor = editor ? g_object_ref(editor) : NULL,
        .player = player,
        .recorder = kb_recorder_new(records, player, editor != NULL),
    };
}

KbMode kb_mode_editing(KbEditor *editor)
{
    return (KbMode){.kind = KB_MODE_EDITING, .editor = g_object_ref(editor)};
}

static KbMode set_aside(KbModeKind kind, KbMode previous, guint previous_level)
{
    if (previous.previous) {
        previous_level = previous.previous_level;
        previous = kb_mode_go_back(previous);
    }
    stop_forecast(previous.editor);
    if (previous.player) {
        kb_player_set_paused(previous.player, TRUE);
        kb_recorder_count_attempt(previous.recorder);
    }
    return (KbMode){
        .kind = kind,
        .previous = g_memdup2(&previous, sizeof previous),
        .previous_level = previous_level,
    };
}

KbMode kb_mode_watching(Play *play, KbMode previous, guint previous_level)
{
    KbMode mode = set_aside(KB_MODE_WATCHING, previous, previous_level);

    mode.viewer = kb_viewer_new(play);
    return mode;
}

KbMode kb_mode_choosing(KbMode previous, guint previous_level)
{
    return set_aside(KB_MODE_CHOOSING, previous, previous_level);
}

KbMode kb_mode_go_back(KbMode mode)
{
    g_autofree KbMode *previous = mode.previous;

    g_clear_object(&mode.viewer);
    return *previous;
}

const KbMode *kb_mode_base(const KbMode *mode)
{
    return mode->previous ? mode->previous : mode;
}

void kb_mode_end(KbMode mode)
{
    if (mode.previous)
        mode = kb_mode_go_back(mode);
    if (mode.player) {
        kb_player_set_paused(mode.player, TRUE);
        kb_recorder_finish(mode.recorder);
    }
    if (mode.kind == KB_MODE_TESTING && play_has_moved(kb_player_get_play(mode.player)))
        kb_trials_keep(kb_editor_get_trials(mode.editor), KB_TRIAL_LAST,
                       kb_player_get_play(mode.player));
    stop_forecast(mode.editor);
    g_clear_object(&mode.recorder);
    g_clear_object(&mode.player);
    g_clear_object(&mode.editor);
}
