/* The page that shows how a story's levels join: each one small, with arrows between. */
#include "private.h"

#include "core/model/floor-plan.h"
#include "core/model/game-story.h"

/* In multiples of the text's size. */
#define TITLE_SIZE 1.9
#define HEADING_HEIGHT 5.2

/* As shares of a picture's width. */
#define GAP 0.26
#define CAPTION 0.11
#define CLEARANCE 0.02
#define ARROW 0.05
#define LINE 0.009

#define LARGEST_SHARE 0.4 /* of the page's width, for one picture */
#define WORTH_TURNING                                                                              \
    1.25 /* how much larger the pictures must be on a page that is read sideways */

typedef struct {
    double x, y;
} Vec2;

typedef struct {
    Map *map;
    const FloorPlan *plan;
    double width, height; /* of a picture with its caption */
    Vec2 corner, pitch;
} Diagram;

static Diagram lay_out(Map *map, const FloorPlan *plan, Box space)
{
    const Grid *grid = level_set_get(map->set, 0)->layers[0];
    double aspect = (double)grid->height / grid->width + CAPTION;
    double across = plan->bounds.width * (1 + GAP) - GAP;
    double down = plan->bounds.height * (aspect + GAP) - GAP;
    double width = MIN(MIN(space.width / across, space.height / down), LARGEST_SHARE * space.width);

    return (Diagram){
        .map = map,
        .plan = plan,
        .width = width,
        .height = aspect * width,
        .corner = {space.x + (space.width - across * width) / 2,
                   space.y + (space.height - down * width) / 2},
        .pitch = {(1 + GAP) * width, (aspect + GAP) * width},
    };
}

static Vec2 middle_of(const Diagram *diagram, guint index)
{
    Point place = diagram->plan->places[index];
    Area bounds = diagram->plan->bounds;

    return (Vec2){diagram->corner.x + (place.x - bounds.x) * diagram->pitch.x + diagram->width / 2,
                  diagram->corner.y + (place.y - bounds.y) * diagram->pitch.y +
                      diagram->height / 2};
}

static void paint_level(const Diagram *diagram, cairo_t *cr, guint index)
{
    Map *map = diagram->map;
    Vec2 middle = middle_of(diagram, index);
    double caption = CAPTION * diagram->width;
    Box box = {middle.x - diagram->width / 2, middle.y - diagram->height / 2, diagram->width,
               diagram->height - caption};
    g_autoptr(Scene) scene = map->set->game->view->show_level(level_set_get(map->set, index));
    g_autofree char *name = map_level_label(map, index);
    g_autoptr(PangoLayout) label = map_text_new(map, name, 0.62 * caption, PANGO_WEIGHT_BOLD);

    map_paint_squares(map, cr, &(BoardContent){scene}, box);
    map_text_fit(label, box.width, 0.9 * caption);
    pango_layout_set_alignment(label, PANGO_ALIGN_CENTER);
    map_text_show_centred(cr, label, box.x, box.y + box.height + caption / 2, GREY_TEXT);
}

/* Where the line from a level's middle towards a point comes clear of the level. */
static Vec2 find_exit_point(const Diagram *diagram, Vec2 middle, Vec2 towards)
{
    double clearance = CLEARANCE * diagram->width;
    Vec2 offset = {towards.x - middle.x, towards.y - middle.y};
    double reach = MAX(fabs(offset.x) / (diagram->width / 2 + clearance),
                       fabs(offset.y) / (diagram->height / 2 + clearance));

    return (Vec2){middle.x + offset.x / reach, middle.y + offset.y / reach};
}

static gboolean are_neighbours(const Diagram *diagram, guint a, guint b)
{
    const Point *places = diagram->plan->places;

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

/* Each keeps to its right, so a way there and back shows as two. A long one skirts the levels. */
static void paint_arrow(const Diagram *diagram, cairo_t *cr, guint from, Passage passage)
{
    Vec2 start = find_exit_point(diagram, middle_of(diagram, from), middle_of(diagram, passage.to));
    Vec2 end = find_exit_point(diagram, middle_of(diagram, passage.to), middle_of(diagram, from));
    double heading = atan2(end.y - start.y, end.x - start.x);
    double head = ARROW * diagram->width;
    double half_extent = hypot(sin(heading) * diagram->width, cos(heading) * diagram->height) / 2;
    gboolean is_short = are_neighbours(diagram, from, passage.to);

    cairo_save(cr);
    cairo_translate(cr, start.x, start.y);
    cairo_rotate(cr, heading);
    cairo_translate(cr, 0, is_short ? 0.7 * head : half_extent - head);
    map_set_grey(cr, GREY_TEXT);
    cairo_set_line_width(cr, LINE * diagram->width);
    if (!passage.side.x && !passage.side.y)
        cairo_set_dash(cr, (double[]){head / 3}, 1, 0);
    draw_arrow(cr, hypot(end.x - start.x, end.y - start.y), is_short ? 0 : GAP * diagram->width,
               head);
    cairo_restore(cr);
}

static void paint_passages(const Diagram *diagram, cairo_t *cr, guint from)
{
    const LevelSet *set = diagram->map->set;
    g_autoptr(GArray) passages = set->game->story->list_passages(set, from);

    for (guint i = 0; i < passages->len; i++) {
        if (g_array_index(passages, Passage, i).to != from)
            paint_arrow(diagram, cr, from, g_array_index(passages, Passage, i));
    }
}

static Box below_heading(Box body)
{
    double taken = MIN(HEADING_HEIGHT * map_text_size(body), body.height / 2);

    return (Box){body.x, body.y + taken, body.width, body.height - taken};
}

static void paint_heading(Map *map, cairo_t *cr, Box body)
{
    double size = map_text_size(body);
    g_autoptr(PangoLayout) title =
        map_text_new(map, _("How the rooms join"), TITLE_SIZE * size, PANGO_WEIGHT_BOLD);
    g_autoptr(PangoLayout) note =
        map_text_new(map, _("A broken arrow is a door, or some other way than by the edge."), size,
                     PANGO_WEIGHT_NORMAL);
    double line_y = body.y + map_text_height(title);

    map_text_ellipsize(title, body.width);
    map_text_ellipsize(note, body.width);
    map_text_show(cr, title, body.x, body.y, GREY_TEXT);
    map_paint_line(cr, body.x, line_y + size / 6, body.width, size / 10, GREY_TEXT);
    map_text_show(cr, note, body.x, line_y + size / 2, GREY_SECONDARY);
}

void map_paint_joins(Map *map, cairo_t *cr)
{
    g_autoptr(FloorPlan) plan = floor_plan_new(map->set);
    Box body = map->body;
    Box turned = {0, 0, body.height - map_text_size(body), body.width};
    Diagram diagram = lay_out(map, plan, below_heading(body));
    Diagram sideways = lay_out(map, plan, below_heading(turned));

    cairo_save(cr);
    if (body.height > body.width && sideways.width > WORTH_TURNING * diagram.width) {
        cairo_translate(cr, body.x, body.y + turned.width);
        cairo_rotate(cr, -G_PI / 2);
        body = turned;
        diagram = sideways;
    }
    paint_heading(map, cr, body);
    for (guint i = 0; i < level_set_count(map->set); i++)
        paint_level(&diagram, cr, i);
    for (guint i = 0; i < level_set_count(map->set); i++)
        paint_passages(&diagram, cr, i);
    cairo_restore(cr);
}
