/* The page that shows how a story's rooms join: each one small, with arrows between. */
#include "private.h"

#include "core/model/floor-plan.h"
#include "core/model/game-story.h"

/* In multiples of the text's size. */
#define TITLE_SIZE 1.9
#define HEAD_HEIGHT 5.2

/* As shares of a picture's width. */
#define GAP 0.26
#define CAPTION 0.11
#define CLEARANCE 0.02
#define ARROW 0.05
#define LINE 0.009

#define LARGEST_SHARE 0.4 /* of the page's width, for one picture */

typedef struct {
    double x, y;
} Spot;

typedef struct {
    Map *map;
    const FloorPlan *plan;
    double width, height; /* of a picture with its caption */
    Spot corner, pitch;
} Chart;

static Chart lay_out(Map *map, const FloorPlan *plan, Box room)
{
    const Grid *grid = level_set_get(map->set, 0)->layers[0];
    double shape = (double)grid->height / grid->width + CAPTION;
    double across = plan->bounds.width * (1 + GAP) - GAP;
    double down = plan->bounds.height * (shape + GAP) - GAP;
    double width = MIN(MIN(room.width / across, room.height / down), LARGEST_SHARE * room.width);

    return (Chart){
        .map = map,
        .plan = plan,
        .width = width,
        .height = shape * width,
        .corner = {room.x + (room.width - across * width) / 2,
                   room.y + (room.height - down * width) / 2},
        .pitch = {(1 + GAP) * width, (shape + GAP) * width},
    };
}

static Spot middle_of(const Chart *chart, guint index)
{
    Point place = chart->plan->places[index];
    Area bounds = chart->plan->bounds;

    return (Spot){chart->corner.x + (place.x - bounds.x) * chart->pitch.x + chart->width / 2,
                  chart->corner.y + (place.y - bounds.y) * chart->pitch.y + chart->height / 2};
}

static void paint_room(const Chart *chart, cairo_t *cr, guint index)
{
    Map *map = chart->map;
    Spot middle = middle_of(chart, index);
    double caption = CAPTION * chart->width;
    Box box = {middle.x - chart->width / 2, middle.y - chart->height / 2, chart->width,
               chart->height - caption};
    g_autoptr(Scene) scene = map->set->game->view->show_level(level_set_get(map->set, index));
    g_autofree char *name = map_level_label(map, index);
    g_autoptr(PangoLayout) label = map_text(map, name, 0.62 * caption, PANGO_WEIGHT_BOLD);

    map_paint_squares(map, cr, &(Plate){scene}, box);
    map_text_fit(label, box.width, 0.9 * caption);
    pango_layout_set_alignment(label, PANGO_ALIGN_CENTER);
    map_show_centred_on(cr, label, box.x, box.y + box.height + caption / 2, GREY_TEXT);
}

/* Where the line from a room's middle towards a spot comes clear of the room. */
static Spot leave(const Chart *chart, Spot middle, Spot towards)
{
    double clearance = CLEARANCE * chart->width;
    Spot way = {towards.x - middle.x, towards.y - middle.y};
    double reach = MAX(fabs(way.x) / (chart->width / 2 + clearance),
                       fabs(way.y) / (chart->height / 2 + clearance));

    return (Spot){middle.x + way.x / reach, middle.y + way.y / reach};
}

static gboolean are_neighbours(const Chart *chart, guint a, guint b)
{
    const Point *places = chart->plan->places;

    return ABS(places[a].x - places[b].x) <= 1 && ABS(places[a].y - places[b].y) <= 1;
}

/* Along the x axis, and bowed to its right. */
static void draw_arrow(cairo_t *cr, double length, double bow, double head)
{
    double landing = atan2(bow, length / 8);

    cairo_move_to(cr, 0, 0);
    cairo_curve_to(cr, length / 8, bow, length * 7 / 8, bow, length - head * cos(landing),
                   head * sin(landing));
    cairo_stroke(cr);
    cairo_translate(cr, length, 0);
    cairo_rotate(cr, -landing);
    cairo_move_to(cr, 0, 0);
    cairo_line_to(cr, -head, head / 2);
    cairo_line_to(cr, -head, -head / 2);
    cairo_fill(cr);
}

/* Each keeps to its right, so a way there and back shows as two. A long one skirts the rooms. */
static void paint_arrow(const Chart *chart, cairo_t *cr, guint from, Passage passage)
{
    Spot start = leave(chart, middle_of(chart, from), middle_of(chart, passage.to));
    Spot end = leave(chart, middle_of(chart, passage.to), middle_of(chart, from));
    double heading = atan2(end.y - start.y, end.x - start.x);
    double head = ARROW * chart->width;
    double flank = hypot(sin(heading) * chart->width, cos(heading) * chart->height) / 2;
    gboolean is_short = are_neighbours(chart, from, passage.to);

    cairo_save(cr);
    cairo_translate(cr, start.x, start.y);
    cairo_rotate(cr, heading);
    cairo_translate(cr, 0, is_short ? 0.7 * head : flank - head);
    map_set_grey(cr, GREY_TEXT);
    cairo_set_line_width(cr, LINE * chart->width);
    if (!passage.side.x && !passage.side.y)
        cairo_set_dash(cr, (double[]){head / 3}, 1, 0);
    draw_arrow(cr, hypot(end.x - start.x, end.y - start.y), is_short ? 0 : GAP * chart->width,
               head);
    cairo_restore(cr);
}

static void paint_passages(const Chart *chart, cairo_t *cr, guint from)
{
    const LevelSet *set = chart->map->set;
    g_autoptr(GArray) passages = set->game->story->list_passages(set, from);

    for (guint i = 0; i < passages->len; i++) {
        if (g_array_index(passages, Passage, i).to != from)
            paint_arrow(chart, cr, from, g_array_index(passages, Passage, i));
    }
}

/* Returns the room that is left. */
static Box paint_head(Map *map, cairo_t *cr)
{
    Box body = map->body;
    double size = map_text_size(body);
    g_autoptr(PangoLayout) title =
        map_text(map, _("How the rooms join"), TITLE_SIZE * size, PANGO_WEIGHT_BOLD);
    g_autoptr(PangoLayout) key =
        map_text(map, _("A broken arrow is a door, or some other way than by the edge."), size,
                 PANGO_WEIGHT_NORMAL);
    double rule = body.y + map_text_height(title);
    double taken = MIN(HEAD_HEIGHT * size, body.height / 2);

    map_text_cut(title, body.width);
    map_text_cut(key, body.width);
    map_show(cr, title, body.x, body.y, GREY_TEXT);
    map_rule(cr, body.x, rule + size / 6, body.width, size / 10, GREY_TEXT);
    map_show(cr, key, body.x, rule + size / 2, GREY_QUIET);
    return (Box){body.x, body.y + taken, body.width, body.height - taken};
}

void map_paint_joins(Map *map, cairo_t *cr)
{
    g_autoptr(FloorPlan) plan = floor_plan_new(map->set);
    Chart chart = lay_out(map, plan, paint_head(map, cr));

    for (guint i = 0; i < level_set_count(map->set); i++)
        paint_room(&chart, cr, i);
    for (guint i = 0; i < level_set_count(map->set); i++)
        paint_passages(&chart, cr, i);
}
