#include "demo-board.h"

#include "core/help/demonstration.h"

typedef struct {
    const Game *game;
    DemoPlayer *demo;
    gint64 next_tick;
} Show;

static void free_show(gpointer show)
{
    demo_player_free(((Show *)show)->demo);
    g_free(show);
}

/* Frames drive it, and not a timer, so that it stops whenever its window is not being drawn. */
static gboolean on_frame(GtkWidget *board, GdkFrameClock *clock, gpointer data)
{
    Show *show = data;
    gint64 now = gdk_frame_clock_get_frame_time(clock);
    gint64 tick_length = G_TIME_SPAN_SECOND / show->game->ticks_per_second;

    if (now < show->next_tick)
        return G_SOURCE_CONTINUE;

    gboolean goes_on = demo_player_step(show->demo);

    show->next_tick = MAX(show->next_tick, now - tick_length / 2) + tick_length;
    kb_board_show(KB_BOARD(board), show->game, demo_player_show(show->demo),
                  goes_on ? tick_length : 0);
    return G_SOURCE_CONTINUE;
}

void kb_board_demonstrate(KbBoard *board, const Game *game, const Demonstration *demonstration)
{
    Show show = {game, demo_player_new(game, demonstration)};

    kb_board_show(board, game, demo_player_show(show.demo), 0);
    gtk_widget_add_tick_callback(GTK_WIDGET(board), on_frame, g_memdup2(&show, sizeof show),
                                 free_show);
}
