#include "viewer.h"

#include <glib/gi18n.h>

#include "app/overlay.h"
#include "app/signals.h"
#include "app/sound.h"
#include "clock.h"
#include "core/files/replay.h"

#define SHORTEST_FRAME (G_USEC_PER_SEC / 60)
#define TIME_PER_LETTER (45 * G_TIME_SPAN_MILLISECOND)

static const double speeds[] = {0.25, 0.5, 1, 2, 4, 8}; /* as listed in viewer.ui */

struct _KbViewer {
    GtkBox parent;
    GtkButton *pause_button;
    GtkAdjustment *position;
    GtkLabel *time;
    GtkDropDown *speed;

    KbBoard *board;
    Play *play;
    GSource *clock;
    gboolean paused;
};

enum {
    SHOWN,
    FINISHED,
    SIGNALS,
};

static guint signals[SIGNALS];

G_DEFINE_FINAL_TYPE(KbViewer, kb_viewer, GTK_TYPE_BOX)

static gboolean is_running(KbViewer *self)
{
    return self->play && !self->paused && play_position(self->play) < play_length(self->play);
}

static gint64 tick_length(KbViewer *self)
{
    return (gint64)(G_USEC_PER_SEC / speeds[gtk_drop_down_get_selected(self->speed)] /
                    play_game(self->play)->ticks_per_second);
}

static guint ticks_per_frame(KbViewer *self)
{
    return MAX(1, (guint)((SHORTEST_FRAME + tick_length(self) / 2) / tick_length(self)));
}

static gint64 frame_length(KbViewer *self)
{
    return ticks_per_frame(self) * tick_length(self);
}

static void wind_clock(KbViewer *self, gint64 from)
{
    g_source_set_ready_time(self->clock, is_running(self) ? from + frame_length(self) : KB_NEVER);
}

static void show(KbViewer *self, gint64 glide_time)
{
    const Game *game = play_game(self->play);
    g_autofree char *now = ticks_to_time(game, play_position(self->play));
    g_autofree char *whole = ticks_to_time(game, play_length(self->play));
    /* Translators: how far a replay has got, and its whole length. */
    g_autofree char *time = g_strdup_printf(_("%s of %s"), now, whole);

    gtk_label_set_text(self->time, time);
    gtk_adjustment_set_value(self->position, play_position(self->play));
    kb_board_show(self->board, game, kb_show_play(self->play), glide_time);
    g_signal_emit(self, signals[SHOWN], 0);
}

/* Whoever made the replay may have known the words by heart, but the watcher has to read them. */
static gint64 time_to_read(KbViewer *self, const char *earlier_message)
{
    const char *message = kb_board_get_scene(self->board)->message;

    if (!message || g_strcmp0(message, earlier_message) == 0)
        return 0;
    return (gint64)((double)(TIME_PER_LETTER * g_utf8_strlen(message, -1)) /
                    speeds[gtk_drop_down_get_selected(self->speed)]);
}

static gboolean on_clock(gpointer data)
{
    KbViewer *self = data;
    gint64 now = g_get_monotonic_time();
    Events events = 0;

    if (!is_running(self))
        return G_SOURCE_CONTINUE;

    gint64 due = MAX(g_source_get_ready_time(self->clock), now - frame_length(self));
    g_autofree char *message = g_strdup(kb_board_get_scene(self->board)->message);

    for (guint i = 0; i < ticks_per_frame(self) && is_running(self); i++)
        events |= play_seek(self->play, play_position(self->play) + 1);
    kb_play_events(play_game(self->play), events);
    show(self, frame_length(self));
    wind_clock(self, due + time_to_read(self, message));
    if (!is_running(self))
        g_signal_emit(self, signals[FINISHED], 0);
    return G_SOURCE_CONTINUE;
}

static void on_scrubbed(KbViewer *self)
{
    guint position = (guint)gtk_adjustment_get_value(self->position);

    if (!self->play || position == play_position(self->play))
        return;
    play_seek(self->play, position);
    wind_clock(self, g_get_monotonic_time());
    show(self, 0);
}

void kb_viewer_skip(KbViewer *self, int ticks)
{
    gtk_adjustment_set_value(self->position, (double)play_position(self->play) + ticks);
}

void kb_viewer_start(KbViewer *self, Play *play)
{
    int second = play_game(play)->ticks_per_second;

    kb_viewer_stop(self);
    gtk_adjustment_configure(self->position, play_position(play), 0, play_length(play), 1,
                             5 * second, 0);
    self->play = play;
    wind_clock(self, g_get_monotonic_time());
    show(self, 0);
}

void kb_viewer_stop(KbViewer *self)
{
    g_clear_pointer(&self->play, play_free);
    wind_clock(self, 0);
}

void kb_viewer_set_paused(KbViewer *self, gboolean paused)
{
    if (paused == self->paused)
        return;
    self->paused = paused;
    gtk_button_set_label(self->pause_button, paused ? C_("replay", "Play") : _("Pause"));
    wind_clock(self, g_get_monotonic_time());
}

const Play *kb_viewer_get_play(KbViewer *self)
{
    return self->play;
}

KbViewer *kb_viewer_new(KbBoard *board)
{
    KbViewer *self = g_object_new(KB_TYPE_VIEWER, NULL);

    self->board = board;
    return self;
}

static void finalize(GObject *object)
{
    KbViewer *self = KB_VIEWER(object);

    kb_viewer_stop(self);
    kb_clock_free(self->clock);
    G_OBJECT_CLASS(kb_viewer_parent_class)->finalize(object);
}

static void kb_viewer_class_init(KbViewerClass *class)
{
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(class);

    G_OBJECT_CLASS(class)->finalize = finalize;
    signals[SHOWN] = kb_signal_new(class, "shown");
    signals[FINISHED] = kb_signal_new(class, "finished");
    gtk_widget_class_set_template_from_resource(widget_class, "/io/github/kyebox/Kyebox/viewer.ui");
    gtk_widget_class_bind_template_child(widget_class, KbViewer, pause_button);
    gtk_widget_class_bind_template_child(widget_class, KbViewer, position);
    gtk_widget_class_bind_template_child(widget_class, KbViewer, time);
    gtk_widget_class_bind_template_child(widget_class, KbViewer, speed);
}

static void kb_viewer_init(KbViewer *self)
{
    gtk_widget_init_template(GTK_WIDGET(self));
    self->clock = kb_clock_new(on_clock, self);
    kb_connect(self->position, "value-changed", on_scrubbed, self);
}
