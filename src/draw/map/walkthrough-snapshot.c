/*
 * One leg's picture: the part of the board that it crosses, with its lines. Walls are one pale
 * shape, which lets the lines stand out, and costs a book far less than a sprite for each would.
 */
#include "walkthrough.h"

#include "core/model/game-layers.h"

#define GUTTER 1.2 /* in multiples of the text's size */
#define GREY_WALL 0.8
#define GREY_FAINT_GRID 0.86
#define PIXELS_PER_STEP 3 /* where a square is a pixel, lines are drawn on a coarser grid */
#define PIXELS_PER_NUMBER 10

/* In squares. */
#define SURROUND 2
#define LEAST_WIDTH 14
#define LEAST_HEIGHT 7
#define TRACK_WIDTH 0.24
#define TRACK_EDGE 0.06
#define HEAD_TIP 0.36 /* from the middle of the last square */
#define HEAD_BACK 0.2
#define HEAD_SPREAD 0.34

static void include_line(Area *area, const GArray *line)
{
    for (guint i = 0; i < line->len; i++) {
        Point at = g_array_index(line, Point, i);

        *area = area_between(
            (Point){MIN(area->x, at.x), MIN(area->y, at.y)},
            (Point){MAX(area->x + area->width - 1, at.x), MAX(area->y + area->height - 1, at.y)});
    }
}

static void widen(int *start, int *length, int least, int whole)
{
    int wanted = MIN(MAX(*length, least), whole);

    *start = CLAMP(*start - (wanted - *length) / 2, 0, whole - wanted);
    *length = wanted;
}

static Area find_window(const Leg *leg)
{
    Point start = g_array_index(leg_instruction(leg, 0)->route, Point, 0);
    Area window = area_between(start, start);

    for (guint i = 0; i < leg->instructions->len; i++) {
        include_line(&window, leg_instruction(leg, i)->route);
        include_line(&window, leg_instruction(leg, i)->track);
    }
    widen(&window.x, &window.width, MAX(window.width + 2 * SURROUND, LEAST_WIDTH),
          leg->scene->width);
    widen(&window.y, &window.height, MAX(window.height + 2 * SURROUND, LEAST_HEIGHT),
          leg->scene->height);
    return window;
}

Snapshot snapshot_fit(const Walkthrough *walkthrough, guint leg, Box most, double text_size)
{
    Snapshot snapshot = {walkthrough, &walkthrough->legs[leg], .text_size = text_size};
    const Scene *scene = snapshot.leg->scene;
    Area *window = &snapshot.window;
    double width = MAX(most.width - GUTTER * text_size, 1);
    double height = MAX(most.height - GUTTER * text_size, 1);

    *window = (Area){0, 0, scene->width, scene->height};
    if (!game_is_pixel_art(play_game(walkthrough->win)))
        *window = find_window(snapshot.leg);

    /* A tall window takes in more columns, so that snapshots are of one width. */
    widen(&window->x, &window->width, (int)ceil(window->height * width / height), scene->width);
    snapshot.square = MIN(width / window->width, height / window->height);
    snapshot.height = GUTTER * text_size + window->height * snapshot.square;
    return snapshot;
}

static void trace_round_wall(cairo_t *cr, int x, int y, guint8 round_corners)
{
    static const Point clockwise[] = {{0, 0}, {1, 0}, {1, 1}, {0, 1}};

    cairo_new_sub_path(cr);
    for (int i = 0; i < 4; i++) {
        if (round_corners >> i & 1)
            cairo_arc(cr, x + 0.5, y + 0.5, 0.5, (i + 2) * G_PI_2, (i + 3) * G_PI_2);
        else
            cairo_line_to(cr, x + clockwise[i].x, y + clockwise[i].y);
    }
    cairo_close_path(cr);
}

static void paint_ground(const Snapshot *snapshot, cairo_t *cr)
{
    Area window = snapshot->window;
    int right = window.x + window.width;
    int bottom = window.y + window.height;

    for (int x = window.x + 1; x < right; x++) {
        cairo_move_to(cr, x, window.y);
        cairo_line_to(cr, x, bottom);
    }
    for (int y = window.y + 1; y < bottom; y++) {
        cairo_move_to(cr, window.x, y);
        cairo_line_to(cr, right, y);
    }
    map_set_grey(cr, GREY_FAINT_GRID);
    cairo_set_line_width(cr, 0.03);
    cairo_stroke(cr);

    for (int y = window.y; y < bottom; y++) {
        gsize first = (gsize)y * snapshot->leg->scene->width;
        const gboolean *row = snapshot->walkthrough->walls + first;
        const guint8 *corners = snapshot->walkthrough->round_corners + first;

        for (int x = window.x, end = x; x < right; x = end) {
            if (corners[x]) {
                trace_round_wall(cr, end++, y, corners[x]);
                continue;
            }
            while (end < right && row[end] == row[x] && !corners[end])
                end++;
            if (row[x])
                cairo_rectangle(cr, x, y, end - x, 1);
        }
    }
    map_set_grey(cr, GREY_WALL);
    cairo_fill(cr);
}

/* Whether the player, or a piece that an instruction is about, starts there. */
static gboolean is_subject(const Leg *leg, Point square)
{
    for (guint i = 0; i < leg->instructions->len; i++) {
        const GArray *track = leg_instruction(leg, i)->track;

        if (track->len && point_equal(square, g_array_index(track, Point, 0)))
            return TRUE;
    }
    return point_equal(square, g_array_index(leg_instruction(leg, 0)->route, Point, 0));
}

static void paint_pieces(const Snapshot *snapshot, Map *map, cairo_t *cr, gboolean are_subjects)
{
    const Scene *scene = snapshot->leg->scene;

    for (int i = 0; i < scene->width * scene->height; i++) {
        Point at = {i % scene->width, i / scene->width};

        if (scene->backdrop[i] != SPRITE_FLOOR && !snapshot->walkthrough->walls[i] &&
            area_contains(snapshot->window, at) && is_subject(snapshot->leg, at) == are_subjects)
            map_paint_sprite(map, cr, scene->backdrop[i], at.x, at.y, 1);
    }
    for (guint i = 0; i < scene->sprites->len; i++) {
        const Sprite *sprite = &g_array_index(scene->sprites, Sprite, i);
        Point at = {(int)lroundf(sprite->x), (int)lroundf(sprite->y)};

        if (!sprite->particle_rank && area_contains(snapshot->window, at) &&
            is_subject(snapshot->leg, at) == are_subjects)
            map_paint_sprite(map, cr, sprite->sprite_id, sprite->x, sprite->y, sprite->span);
    }
}

static void paint_arrow(cairo_t *cr, const GArray *track, double edge)
{
    Point end = line_end(track);
    Point before = g_array_index(track, Point, track->len - 2);

    for (guint i = 0; i + 1 < track->len; i++)
        cairo_line_to(cr, g_array_index(track, Point, i).x + 0.5,
                      g_array_index(track, Point, i).y + 0.5);
    cairo_save(cr);
    cairo_translate(cr, end.x + 0.5, end.y + 0.5);
    cairo_rotate(cr, atan2(end.y - before.y, end.x - before.x));
    cairo_line_to(cr, 0, 0);
    cairo_set_line_cap(cr, CAIRO_LINE_CAP_BUTT);
    cairo_set_line_width(cr, TRACK_WIDTH + 2 * edge);
    cairo_stroke(cr);

    cairo_move_to(cr, HEAD_TIP, 0);
    cairo_line_to(cr, -HEAD_BACK, HEAD_SPREAD);
    cairo_line_to(cr, -HEAD_BACK, -HEAD_SPREAD);
    cairo_close_path(cr);
    cairo_set_line_join(cr, CAIRO_LINE_JOIN_MITER);
    cairo_set_line_width(cr, 2 * edge);
    cairo_stroke_preserve(cr);
    cairo_fill(cr);
    cairo_restore(cr);
}

void map_paint_track(cairo_t *cr, const GArray *track, Ink ink)
{
    Point end = line_end(track);

    map_set_line_colour(cr, ink, TRUE);
    cairo_set_line_width(cr, track->len < 2 ? 0.08 : 0.04);
    cairo_rectangle(cr, end.x - 0.04, end.y - 0.04, 1.08, 1.08);
    cairo_stroke(cr);
    if (track->len < 2)
        return;
    paint_arrow(cr, track, TRACK_EDGE);
    if (ink == INK_COLOUR)
        cairo_set_source_rgb(cr, 0.62, 0.8, 1);
    else
        map_set_grey(cr, 1);
    paint_arrow(cr, track, 0);
}

/* Walks that follow on from each other make one line. It breaks off while a piece is moved. */
static void paint_routes(const Leg *leg, cairo_t *cr, Ink ink, int step)
{
    g_autoptr(GArray) line = g_array_new(FALSE, FALSE, sizeof(Point));
    gboolean is_first = TRUE;

    cairo_save(cr);
    cairo_scale(cr, step, step);
    for (guint i = leg->first_shown, end = i + leg->shown_count; i < end; i++) {
        const GArray *route = leg_instruction(leg, i)->route;

        for (guint j = 0; j < route->len; j++) {
            Point at = g_array_index(route, Point, j);

            g_array_append_vals(line, &(Point){at.x / step, at.y / step}, 1);
        }
        if (i + 1 == end ||
            !point_equal(line_end(route),
                         g_array_index(leg_instruction(leg, i + 1)->route, Point, 0))) {
            map_paint_route_part(cr, line, ink, is_first);
            g_array_set_size(line, 0);
            is_first = FALSE;
        }
    }
    cairo_restore(cr);
}

static void paint_squares(const Snapshot *snapshot, Map *map, cairo_t *cr)
{
    const Leg *leg = snapshot->leg;

    paint_ground(snapshot, cr);
    paint_pieces(snapshot, map, cr, FALSE);
    cairo_set_line_join(cr, CAIRO_LINE_JOIN_ROUND);
    for (guint i = 0; i < leg->instructions->len; i++) {
        if (leg_instruction(leg, i)->track->len)
            map_paint_track(cr, leg_instruction(leg, i)->track, map->options.ink);
    }
    paint_routes(leg, cr, map->options.ink, 1);
    paint_pieces(snapshot, map, cr, TRUE);
}

static void paint_numbers(const Snapshot *snapshot, Map *map, cairo_t *cr, Box board, int every)
{
    Area window = snapshot->window;
    double size = MIN(0.62 * snapshot->text_size, 0.62 * every * snapshot->square);

    for (int i = 0; i < MAX(window.x + window.width, window.y + window.height); i += every) {
        g_autoptr(PangoLayout) number = map_text_new_number(map, i, size, PANGO_WEIGHT_NORMAL);
        double width = map_text_width(number);

        if (i >= window.x && i < window.x + window.width)
            map_text_show_centred(cr, number,
                                  board.x + (i - window.x + 0.5) * snapshot->square - width / 2,
                                  board.y - 0.8 * size, GREY_SECONDARY);
        if (i >= window.y && i < window.y + window.height)
            map_text_show_centred(cr, number, board.x - size / 3 - width,
                                  board.y + (i - window.y + 0.5) * snapshot->square,
                                  GREY_SECONDARY);
    }
}

void snapshot_paint(const Snapshot *snapshot, Map *map, cairo_t *cr, double x, double y)
{
    Area window = snapshot->window;
    double gutter = GUTTER * snapshot->text_size;
    Box board = {x + gutter, y + gutter, window.width * snapshot->square,
                 window.height * snapshot->square};
    gboolean is_pixel_art = game_is_pixel_art(map->set->game);

    paint_numbers(snapshot, map, cr, board, is_pixel_art ? PIXELS_PER_NUMBER : 1);
    if (is_pixel_art)
        map_paint_squares(map, cr, &(BoardContent){.scene = snapshot->leg->scene}, board);
    cairo_save(cr);
    cairo_rectangle(cr, board.x, board.y, board.width, board.height);
    map_set_grey(cr, GREY_SECONDARY);
    cairo_set_line_width(cr, snapshot->text_size / 10);
    cairo_stroke_preserve(cr);
    cairo_clip(cr);
    cairo_translate(cr, board.x, board.y);
    cairo_scale(cr, snapshot->square, snapshot->square);
    cairo_translate(cr, -window.x, -window.y);
    if (is_pixel_art)
        paint_routes(snapshot->leg, cr, map->options.ink, PIXELS_PER_STEP);
    else
        paint_squares(snapshot, map, cr);
    cairo_restore(cr);
    snapshot_paint_badges(snapshot, map, cr, board);
}
