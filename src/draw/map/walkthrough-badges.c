/* The numbers that tie sentences to a snapshot. Each stands where it hides least, on a leader. */
#include "walkthrough.h"

#define RADIUS 0.58 /* in multiples of the text's size */
#define DIRECTIONS 8
#define RINGS 3

/* What it costs to cover a thing. */
#define COVERS_PIECE 2
#define COVERS_LINE 5
#define COVERS_BADGE 100

typedef struct {
    double x, y;
} Spot;

/* A wait's is square and hollow, so that it can be told without colour. */
void map_paint_badge(Map *map, cairo_t *cr, const Leg *leg, guint instruction, double x, double y,
                     double text_size)
{
    InstructionKind kind = leg_instruction(leg, instruction)->kind;
    double radius = RADIUS * text_size;
    g_autoptr(PangoLayout) number = map_text_new_number(
        map, instruction + 1, (instruction < 9 ? 0.9 : 0.75) * text_size, PANGO_WEIGHT_BOLD);

    if (kind == INSTRUCTION_WAIT)
        cairo_rectangle(cr, x - 0.9 * radius, y - 0.9 * radius, 1.8 * radius, 1.8 * radius);
    else
        cairo_arc(cr, x, y, radius, 0, 2 * G_PI);
    map_set_line_colour(cr, map->options.ink, kind == INSTRUCTION_PUSH);
    cairo_set_line_width(cr, text_size / 6);
    cairo_stroke_preserve(cr);
    if (kind == INSTRUCTION_WAIT)
        map_set_grey(cr, 1);
    cairo_fill(cr);
    map_text_show_centred(cr, number, x - map_text_width(number) / 2, y, kind != INSTRUCTION_WAIT);
}

static Spot middle_of(const Snapshot *snapshot, Point square)
{
    return (Spot){(square.x - snapshot->window.x + 0.5) * snapshot->square,
                  (square.y - snapshot->window.y + 0.5) * snapshot->square};
}

static void mark_line(guint8 *costs, const Scene *scene, const GArray *line)
{
    for (guint i = 0; i < line->len; i++) {
        Point at = g_array_index(line, Point, i);

        if (area_contains((Area){0, 0, scene->width, scene->height}, at))
            costs[at.y * scene->width + at.x] = COVERS_LINE;
    }
}

static guint8 *price_squares(const Snapshot *snapshot)
{
    const Leg *leg = snapshot->leg;
    const Scene *scene = leg->scene;
    guint8 *costs = g_new0(guint8, (gsize)scene->width * scene->height);

    for (int i = 0; i < scene->width * scene->height; i++) {
        if (scene->backdrop[i] != SPRITE_FLOOR && !snapshot->walkthrough->walls[i])
            costs[i] = COVERS_PIECE;
    }
    for (guint i = 0; i < scene->sprites->len; i++) {
        const Sprite *sprite = &g_array_index(scene->sprites, Sprite, i);
        Point at = {(int)sprite->x, (int)sprite->y};

        if (area_contains(snapshot->window, at))
            costs[at.y * scene->width + at.x] = COVERS_PIECE;
    }
    for (guint i = leg->first_shown; i < leg->first_shown + leg->shown_count; i++) {
        mark_line(costs, scene, leg_instruction(leg, i)->route);
        mark_line(costs, scene, leg_instruction(leg, i)->track);
    }
    return costs;
}

static double price_spot(const Snapshot *snapshot, const guint8 *costs, const GArray *taken,
                         Spot spot)
{
    double radius = RADIUS * snapshot->text_size;
    double cost = 0;

    for (int corner = 0; corner < 4; corner++) {
        double x = spot.x + (corner % 2 ? 0.6 : -0.6) * radius;
        double y = spot.y + (corner / 2 ? 0.6 : -0.6) * radius;
        Point at = {snapshot->window.x + (int)floor(x / snapshot->square),
                    snapshot->window.y + (int)floor(y / snapshot->square)};

        cost += area_contains(snapshot->window, at)
                    ? costs[at.y * snapshot->leg->scene->width + at.x] / 4.0
                    : COVERS_BADGE;
    }
    for (guint i = 0; i < taken->len; i++) {
        Spot other = g_array_index(taken, Spot, i);

        cost += COVERS_BADGE * (hypot(other.x - spot.x, other.y - spot.y) < 2.3 * radius);
    }
    return cost;
}

static Spot choose_spot(const Snapshot *snapshot, const guint8 *costs, const GArray *taken,
                        Spot anchor)
{
    double reach = MAX(snapshot->square, 1.9 * RADIUS * snapshot->text_size);
    double least = G_MAXDOUBLE;
    Spot best = anchor;

    for (int i = 0; i < DIRECTIONS * RINGS; i++) {
        int ring = 1 + i / DIRECTIONS;
        double dx = ring * round(cos(2 * G_PI * i / DIRECTIONS));
        double dy = ring * round(-sin(2 * G_PI * i / DIRECTIONS));
        Spot spot = {anchor.x + dx * reach, anchor.y + dy * reach};
        double cost = price_spot(snapshot, costs, taken, spot) + 1.5 * hypot(dx, dy);

        if (cost < least) {
            least = cost;
            best = spot;
        }
    }
    return best;
}

void snapshot_paint_badges(const Snapshot *snapshot, Map *map, cairo_t *cr, Box board)
{
    const Leg *leg = snapshot->leg;
    g_autofree guint8 *costs = price_squares(snapshot);
    g_autoptr(GArray) spots = g_array_new(FALSE, FALSE, sizeof(Spot));

    cairo_save(cr);
    cairo_translate(cr, board.x, board.y);
    map_set_grey(cr, GREY_TEXT);
    cairo_set_line_width(cr, snapshot->text_size / 16);
    for (guint i = 0; i < leg->shown_count; i++) {
        const Instruction *instruction = leg_instruction(leg, leg->first_shown + i);
        Spot anchor = middle_of(snapshot, line_end(instruction->route));
        Spot spot = choose_spot(snapshot, costs, spots, anchor);

        g_array_append_val(spots, spot);
        cairo_move_to(cr, anchor.x, anchor.y);
        cairo_line_to(cr, spot.x, spot.y);
        cairo_stroke(cr);
        cairo_arc(cr, anchor.x, anchor.y, snapshot->text_size / 8, 0, 2 * G_PI);
        cairo_fill(cr);
    }
    for (guint i = 0; i < spots->len; i++)
        map_paint_badge(map, cr, leg, leg->first_shown + i, g_array_index(spots, Spot, i).x,
                        g_array_index(spots, Spot, i).y, snapshot->text_size);
    cairo_restore(cr);
}
