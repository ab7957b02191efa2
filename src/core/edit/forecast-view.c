#include "forecast-view.h"

#include <glib/gi18n.h>

#include "core/files/replay.h"

/* Of a piece that wanders for ever, more than this would only be a tangle. */
#define LONGEST_WANDER 80

static char *describe_course(const Course *course, const Game *game)
{
    g_autofree char *time = ticks_to_time(game, course->last_tick);
    Point last = course_last_square(course);
    const char *loss = course->loss ? course->loss : _("gone");

    if (course->end == COURSE_STILL)
        return NULL;
    if (course->end == COURSE_GOES_ON)
        return g_strdup(_("keeps moving"));
    if (course->end == COURSE_STOPS)
        return g_strdup_printf(_("stops on (%d,%d) at %s"), last.x, last.y, time);
    if (course->path->len == 1) /* Translators: such as “runs out at 0:12.0”. */
        return g_strdup_printf(_("%s at %s"), loss, time);
    /* Translators: such as “swallowed from (4,7) at 0:12.0”. */
    return g_strdup_printf(_("%s from (%d,%d) at %s"), loss, last.x, last.y, time);
}

static const char *name_way(Point way)
{
    if (way.x)
        return way.x < 0 ? C_("shot", "left") : C_("shot", "right");
    return way.y < 0 ? C_("shot", "up") : C_("shot", "down");
}

/* Only the first shot's fate is told. The board shows the others'. */
static char *describe_shots(const Fate *fate, const Game *game)
{
    g_autoptr(GStrvBuilder) builder = g_strv_builder_new();

    for (int i = 0; i < fate->shot_count; i++) {
        g_autofree char *time = ticks_to_time(game, fate->shots[i].first_tick);
        g_autofree char *course = i == 0 ? describe_course(&fate->shots[i], game) : NULL;
        const char *way = name_way(fate->shot_ways[i]);
        /* Translators: such as “left at 0:03.5 (keeps moving)”. */
        g_autofree char *shot = course ? g_strdup_printf(_("%s at %s (%s)"), way, time, course)
                                       : g_strdup_printf(_("%s at %s"), way, time);

        g_strv_builder_add(builder, shot);
    }

    g_auto(GStrv) shots = g_strv_builder_end(builder);
    g_autofree char *list = g_strjoinv(", ", shots);

    /* Translators: %s is a list of directions and times. */
    return g_strdup_printf(_("fires %s"), list);
}

char *fate_describe(const Fate *fate, const Game *game)
{
    if (fate->shot_count)
        return describe_shots(fate, game);
    if (fate->own.end == COURSE_STILL && fate->reach->len)
        return g_strdup(_("pulls and holds pieces on the marked squares"));
    return describe_course(&fate->own, game);
}

static gboolean has_mark(const GArray *marks, MarkStyle style, Point square, const SpriteId *id)
{
    for (guint i = 0; i < marks->len; i++) {
        const Mark *mark = &g_array_index(marks, Mark, i);

        if (mark->style == style && area_contains(mark->area, square) &&
            (!id || mark->sprite_id == *id))
            return TRUE;
    }
    return FALSE;
}

/* A jump, as through a tunnel, has no line. */
static void add_step(GArray *marks, MarkStyle style, Point from, Point to)
{
    Mark step = {style, area_between(to, to), (SpriteId)input_toward(to.x - from.x, to.y - from.y)};

    if (MAX(ABS(to.x - from.x), ABS(to.y - from.y)) == 1 &&
        !has_mark(marks, style, to, &step.sprite_id))
        g_array_append_val(marks, step);
}

void scene_add_time(Scene *scene, Moment moment, const Game *game)
{
    if (!has_mark(scene->marks, MARK_TIME, moment.square, NULL))
        scene_add_mark(scene, MARK_TIME, area_between(moment.square, moment.square),
                       moment.tick * 10 / game->ticks_per_second);
}

static void add_path(Scene *scene, const Course *course)
{
    const Point *path = (const Point *)course->path->data;
    guint first = scene->marks->len;

    for (guint i = 1; i < course->path->len; i++) {
        if (course->end == COURSE_GOES_ON && scene->marks->len - first >= LONGEST_WANDER)
            break;
        add_step(scene->marks, MARK_PATH, path[i - 1], path[i]);
    }
}

static void add_end(Scene *scene, const Course *course, const Game *game)
{
    Point last = course_last_square(course);

    if (course->end != COURSE_STOPS && course->end != COURSE_ENDS)
        return;
    scene_add_mark(scene, course->end == COURSE_STOPS ? MARK_STOP : MARK_END,
                   area_between(last, last), 0);
    scene_add_time(scene, (Moment){course->last_tick, last}, game);
}

/* The times come last, so that no line runs through one. */
void scene_add_fate(Scene *scene, const Fate *fate, const Game *game)
{
    for (guint i = 0; i < fate->reach->len; i++) {
        Point square = g_array_index(fate->reach, Point, i);

        scene_add_mark(scene, MARK_REACH, area_between(square, square), 0);
    }
    add_path(scene, &fate->own);
    for (int i = 0; i < fate->shot_count; i++) {
        Point muzzle = g_array_index(fate->shots[i].path, Point, 0);
        Point way = fate->shot_ways[i];

        add_step(scene->marks, MARK_PATH, (Point){muzzle.x - way.x, muzzle.y - way.y}, muzzle);
        add_path(scene, &fate->shots[i]);
    }
    for (int i = 0; i < fate->shot_count; i++)
        scene_add_time(
            scene,
            (Moment){fate->shots[i].first_tick, g_array_index(fate->shots[i].path, Point, 0)},
            game);
    add_end(scene, &fate->own, game);
    for (int i = 0; i < fate->shot_count; i++)
        add_end(scene, &fate->shots[i], game);
}

GArray *forecast_mark_trail(Forecast *forecast, guint ticks)
{
    const Play *play = forecast_at(forecast, 0);
    const GameRules *rules = play_game(play)->rules;
    GArray *marks = g_array_new(FALSE, FALSE, sizeof(Mark));
    Point from = rules->player_square(play_state(play));

    for (guint tick = 1; tick <= ticks && play_outcome(play) == OUTCOME_PLAYING; tick++) {
        Point to = rules->player_square(play_state(forecast_at(forecast, tick)));

        add_step(marks, MARK_TRAIL, from, to);
        from = to;
    }
    return marks;
}

GArray *mark_route(const GArray *squares)
{
    const Point *route = (const Point *)squares->data;
    GArray *marks = g_array_new(FALSE, FALSE, sizeof(Mark));

    for (guint i = 1; i < squares->len; i++)
        add_step(marks, MARK_ROUTE, route[i - 1], route[i]);
    return marks;
}

Scene *forecast_show(Forecast *forecast, guint tick)
{
    const Play *play = forecast_at(forecast, tick);
    const GameView *view = play_game(play)->view;
    const Grid *grid = forecast_level(forecast)->layers[0];
    g_autoptr(Scene) start = view->show_level(forecast_level(forecast));
    Scene *scene = view->show_state(play_state(play));

    for (int i = 0; i < grid->width * grid->height; i++) {
        Point square = {i % grid->width, i / grid->width};

        if (grid->cells[i] != ' ' && view->cell_at(play_state(play), square) == ' ')
            scene_add_mark(scene, MARK_GHOST, area_between(square, square), start->backdrop[i]);
    }
    g_clear_pointer(&scene->prompt, g_free); /* whose line would change the board's size */
    scene_add_mark(scene, MARK_FUTURE, grid_area(grid), 0);
    return scene;
}
