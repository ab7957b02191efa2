#include "step-board.h"

#include "core/edit/forecast-view.h"
#include "numbered-board.h"
#include "session/sequence.h"
#include "session/signals.h"

#define HEIGHT 320 /* so that a step and its words fit the smallest screen */

struct _KbStepBoard {
    GtkBox parent;
    KbNumberedBoard *board;
    GtkViewport *viewport;

    Play *play;
    guint from, to;
    guint route_level;
    GArray *route; /* of Mark */

    guint frame_callback, update_source;
    gint64 next_tick; /* 0 when it has just been set going */
};

G_DEFINE_FINAL_TYPE(KbStepBoard, kb_step_board, GTK_TYPE_BOX)

static guint level_on_show(KbStepBoard *self)
{
    return kb_sequence_for(play_game(self->play))->current_level(self->play);
}

static void show_position(KbStepBoard *self, guint position, gint64 glide_time)
{
    const Game *game = play_game(self->play);

    play_seek(self->play, position);

    Scene *scene = game->view->show_state(play_state(self->play));

    if (level_on_show(self) == self->route_level)
        g_array_append_vals(scene->marks, self->route->data, self->route->len);
    kb_numbered_board_show(self->board, game, scene, glide_time);
}

/* Frames drive it, so it stops with a window that is not being drawn. It rests at each end. */
static gboolean on_frame(GtkWidget *widget, GdkFrameClock *clock, gpointer data)
{
    KbStepBoard *self = KB_STEP_BOARD(widget);
    gint64 now = gdk_frame_clock_get_frame_time(clock);
    gint64 tick_length = G_TIME_SPAN_SECOND / play_game(self->play)->ticks_per_second;
    guint position = play_position(self->play);

    if (!self->next_tick)
        self->next_tick = now + G_TIME_SPAN_SECOND;
    if (now < self->next_tick)
        return G_SOURCE_CONTINUE;

    if (position == self->to)
        show_position(self, self->from, 0);
    else
        show_position(self, position + 1, tick_length);
    self->next_tick = position == self->to || position + 1 == self->to
                          ? now + G_TIME_SPAN_SECOND
                          : MAX(self->next_tick, now - tick_length / 2) + tick_length;
    return G_SOURCE_CONTINUE;
}

/* Its middle must be, so that seldom more than one is moving. */
static gboolean is_in_view(KbStepBoard *self)
{
    graphene_rect_t bounds;

    if (!gtk_widget_get_mapped(GTK_WIDGET(self)) ||
        !gtk_widget_compute_bounds(GTK_WIDGET(self), gtk_viewport_get_child(self->viewport),
                                   &bounds))
        return FALSE;

    GtkAdjustment *view = gtk_scrollable_get_vadjustment(GTK_SCROLLABLE(self->viewport));
    double middle = bounds.origin.y + bounds.size.height / 2 - gtk_adjustment_get_value(view);

    return middle >= 0 && middle <= gtk_adjustment_get_page_size(view);
}

static void update_running(gpointer data)
{
    KbStepBoard *self = data;
    GtkWidget *widget = GTK_WIDGET(self);
    gboolean runs = FALSE;

    self->update_source = 0;
    if (is_in_view(self))
        g_object_get(gtk_widget_get_settings(widget), "gtk-enable-animations", &runs, NULL);
    if (runs && !self->frame_callback) {
        self->next_tick = 0;
        self->frame_callback = gtk_widget_add_tick_callback(widget, on_frame, NULL, NULL);
    } else if (!runs && self->frame_callback) {
        gtk_widget_remove_tick_callback(widget, self->frame_callback);
        self->frame_callback = 0;
        show_position(self, self->from, 0);
    }
}

/* When the adjustment speaks, the page may be only half laid out. */
static void update_soon(KbStepBoard *self)
{
    if (!self->update_source)
        self->update_source = g_idle_add_once(update_running, self);
}

static GArray *mark_step(KbStepBoard *self)
{
    g_autoptr(GArray) squares = g_array_new(FALSE, FALSE, sizeof(Point));

    for (guint position = self->from; position <= self->to; position++) {
        play_seek(self->play, position);
        if (level_on_show(self) != self->route_level)
            continue;

        Point square = play_game(self->play)->rules->player_square(play_state(self->play));

        g_array_append_val(squares, square);
    }
    return mark_route(squares);
}

GtkWidget *kb_step_board_new(const Play *win, const Leg *leg, GtkViewport *viewport)
{
    KbStepBoard *self = g_object_new(KB_TYPE_STEP_BOARD, NULL);
    GtkAdjustment *adjustment = gtk_scrollable_get_vadjustment(GTK_SCROLLABLE(viewport));

    self->viewport = viewport;
    self->play = play_copy(win);
    self->from = leg->start;
    self->to = leg->end;
    self->route_level = leg->level;
    self->route = mark_step(self);
    show_position(self, leg->start, 0);
    kb_connect(adjustment, "changed", update_soon, self);
    kb_connect(adjustment, "value-changed", update_soon, self);
    kb_connect(gtk_widget_get_settings(GTK_WIDGET(viewport)), "notify::gtk-enable-animations",
               update_soon, self);
    return GTK_WIDGET(self);
}

static void finalize(GObject *object)
{
    KbStepBoard *self = KB_STEP_BOARD(object);

    g_clear_handle_id(&self->update_source, g_source_remove);
    g_array_unref(self->route);
    play_free(self->play);
    G_OBJECT_CLASS(kb_step_board_parent_class)->finalize(object);
}

static void kb_step_board_class_init(KbStepBoardClass *class)
{
    G_OBJECT_CLASS(class)->finalize = finalize;
}

static void kb_step_board_init(KbStepBoard *self)
{
    self->board = kb_numbered_board_new(HEIGHT);
    gtk_box_append(GTK_BOX(self), GTK_WIDGET(self->board));
    g_signal_connect(self, "map", G_CALLBACK(update_soon), NULL);
    g_signal_connect(self, "unmap", G_CALLBACK(update_soon), NULL);
}
