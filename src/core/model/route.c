#include "route.h"

#define MOST_ARROWS 12

static Point square_at(Play *play, guint position)
{
    play_seek(play, position);
    return play_game(play)->rules->player_square(play_state(play));
}

GArray *route_of(const Play *play)
{
    g_autoptr(Play) copy = play_copy(play);
    GArray *route = g_array_new(FALSE, FALSE, sizeof(Point));

    for (guint position = 0; position <= play_length(copy); position++) {
        Point square = square_at(copy, position);

        if (!route->len || !point_equal(square, g_array_index(route, Point, route->len - 1)))
            g_array_append_val(route, square);
    }
    return route;
}

static gboolean is_marked(const GArray *marks, Point square)
{
    for (guint i = 0; i < marks->len; i++) {
        if (area_contains(g_array_index(marks, Mark, i).area, square))
            return TRUE;
    }
    return FALSE;
}

/* It stops where the way doubles back, since arrows on top of each other could not be read. */
GArray *route_ahead(const Play *play)
{
    g_autoptr(Play) copy = play_copy(play);
    GArray *marks = g_array_new(FALSE, FALSE, sizeof(Mark));
    Point start = square_at(copy, play_position(play));
    Point from = start;
    int waited = 0;

    while (play_position(copy) < play_length(copy) && marks->len < MOST_ARROWS) {
        Input input = play_inputs(copy)[play_position(copy)];
        Point to = square_at(copy, play_position(copy) + 1);

        waited += input == INPUT_STAY;
        if (point_equal(from, to))
            continue;
        if (point_equal(to, start) || is_marked(marks, to))
            break;

        gboolean is_after_wait = waited >= play_game(play)->ticks_per_second / 2;
        Mark arrow = {is_after_wait ? MARK_ARROW_AFTER_WAIT : MARK_ARROW, area_between(to, to),
                      (SpriteId)input_toward(to.x - from.x, to.y - from.y)};

        g_array_append_val(marks, arrow);
        from = to;
        waited = 0;
    }
    return marks;
}

void route_follow(GArray *arrows, Point square)
{
    if (arrows->len > 0 && area_contains(g_array_index(arrows, Mark, 0).area, square))
        g_array_remove_index(arrows, 0);
    else
        g_array_set_size(arrows, 0);
}
