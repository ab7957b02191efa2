/* What becomes of one piece in a forecast, found by watching it. */
#pragma once

#include "forecast.h"

#define FATE_MOST_SHOTS 4

typedef enum {
    COURSE_STILL, /* it never moves */
    COURSE_STOPS,
    COURSE_GOES_ON, /* it is still moving when the forecast ends */
    COURSE_ENDS,    /* it is swallowed, or the like */
} CourseEnd;

typedef struct {
    GArray *path; /* of Point: each square that it comes to, from its first */
    guint first_tick;
    CourseEnd end;
    guint last_tick;  /* when it last moved, or went */
    const char *loss; /* how it went, translated */
} Course;

typedef struct {
    Course own;
    Course shots[FATE_MOST_SHOTS]; /* the first that it fires */
    Point shot_ways[FATE_MOST_SHOTS];
    int shot_count;
    GArray *reach; /* of Point: where it draws other pieces from, and where it holds them */
} Fate;

/* Of the piece that starts on a square. NULL if none does. */
Fate *fate_find(Forecast *forecast, Point square);
void fate_free(Fate *fate);

static inline gboolean fate_has_news(const Fate *fate)
{
    return fate->own.end != COURSE_STILL || fate->shot_count > 0 || fate->reach->len > 0;
}

static inline Point course_last_square(const Course *course)
{
    return g_array_index(course->path, Point, course->path->len - 1);
}

G_DEFINE_AUTOPTR_CLEANUP_FUNC(Fate, fate_free)
