/* A route over a board: a line from a ring to a square, with arrowheads. Lengths are in squares. */
#include "walkthrough.h"

#define LINE_WIDTH 0.11
#define CASING 0.11 /* a white edge, which sets the route off from whatever it crosses */
#define LANE 0.17   /* the line keeps to its right, so a way there and back shows as two */
#define ARROW 0.26
#define STEPS_PER_ARROW 3
#define START_RADIUS 0.6
#define END_SIZE 0.3

typedef struct {
    double x, y;
} Vec2;

typedef struct {
    Vec2 from, to;
    double heading;
    gboolean is_jump; /* to a square that is not next door */
} Step;

static Vec2 in_lane(Point square, double heading, double along)
{
    return (Vec2){square.x + 0.5 - LANE * sin(heading) + along * cos(heading),
                  square.y + 0.5 + LANE * cos(heading) + along * sin(heading)};
}

/* Waiting makes no step. Each stops short of its squares' middles, leaving room to turn. */
static GArray *list_steps(const GArray *route)
{
    GArray *steps = g_array_new(FALSE, FALSE, sizeof(Step));

    for (guint i = 1; i < route->len; i++) {
        Point from = g_array_index(route, Point, i - 1);
        Point to = g_array_index(route, Point, i);
        double heading = atan2(to.y - from.y, to.x - from.x);
        Step step = {in_lane(from, heading, LANE), in_lane(to, heading, -LANE), heading,
                     ABS(to.x - from.x) > 1 || ABS(to.y - from.y) > 1};

        if (!point_equal(from, to))
            g_array_append_val(steps, step);
    }
    return steps;
}

static void trace_walk(cairo_t *cr, const GArray *steps)
{
    for (guint i = 0; i < steps->len; i++) {
        const Step *step = &g_array_index(steps, Step, i);

        cairo_line_to(cr, step->from.x, step->from.y);
        (step->is_jump ? cairo_move_to : cairo_line_to)(cr, step->to.x, step->to.y);
    }
}

static void stroke_jumps(cairo_t *cr, const GArray *steps)
{
    cairo_set_dash(cr, (double[]){0, 2.5 * LINE_WIDTH}, 2, 0);
    for (guint i = 0; i < steps->len; i++) {
        const Step *step = &g_array_index(steps, Step, i);

        if (step->is_jump) {
            cairo_move_to(cr, step->from.x, step->from.y);
            cairo_line_to(cr, step->to.x, step->to.y);
        }
    }
    cairo_stroke(cr);
    cairo_set_dash(cr, NULL, 0, 0);
}

static void trace_arrowhead(cairo_t *cr, const Step *step)
{
    cairo_save(cr);
    cairo_translate(cr, (step->from.x + step->to.x) / 2, (step->from.y + step->to.y) / 2);
    cairo_rotate(cr, step->heading);
    cairo_move_to(cr, ARROW, 0);
    cairo_line_to(cr, -ARROW, 0.75 * ARROW);
    cairo_line_to(cr, -ARROW, -0.75 * ARROW);
    cairo_close_path(cr);
    cairo_restore(cr);
}

static void trace_marks(cairo_t *cr, const GArray *steps, gboolean has_end)
{
    for (guint i = MIN(1, steps->len / 2); i < steps->len; i += STEPS_PER_ARROW)
        trace_arrowhead(cr, &g_array_index(steps, Step, i));
    if (has_end && steps->len > 0) {
        Vec2 end = g_array_index(steps, Step, steps->len - 1).to;

        cairo_rectangle(cr, end.x - END_SIZE / 2, end.y - END_SIZE / 2, END_SIZE, END_SIZE);
    }
}

static void paint_pass(cairo_t *cr, const Point *start, const GArray *steps, gboolean has_end,
                       double extra_width)
{
    cairo_set_line_width(cr, LINE_WIDTH + extra_width);
    trace_walk(cr, steps);
    cairo_new_sub_path(cr);
    if (start)
        cairo_arc(cr, start->x + 0.5, start->y + 0.5, START_RADIUS, 0, 2 * G_PI);
    cairo_stroke(cr);
    stroke_jumps(cr, steps);

    cairo_set_line_width(cr, extra_width);
    trace_marks(cr, steps, has_end);
    cairo_stroke_preserve(cr);
    cairo_fill(cr);
}

static void paint_line(cairo_t *cr, const GArray *route, Ink ink, gboolean has_ring,
                       gboolean has_end)
{
    if (route->len == 0)
        return;

    g_autoptr(GArray) steps = list_steps(route);
    const Point *start = has_ring ? &g_array_index(route, Point, 0) : NULL;

    cairo_set_line_cap(cr, CAIRO_LINE_CAP_ROUND);
    cairo_set_line_join(cr, CAIRO_LINE_JOIN_ROUND);
    map_set_grey(cr, 1);
    paint_pass(cr, start, steps, has_end, CASING);
    map_set_line_colour(cr, ink, FALSE);
    paint_pass(cr, start, steps, has_end, 0);
}

void map_paint_route(cairo_t *cr, const GArray *route, Ink ink)
{
    paint_line(cr, route, ink, TRUE, TRUE);
}

void map_paint_route_part(cairo_t *cr, const GArray *route, Ink ink, gboolean is_first)
{
    paint_line(cr, route, ink, is_first, FALSE);
}
