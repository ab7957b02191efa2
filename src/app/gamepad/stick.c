#include "stick.h"

#include <math.h>

/* How far out it starts to point, and how far back it stops. */
#define PUSHED 0.55
#define RELEASED 0.3

/* In degrees. The straight ways get more than their share, since they are wanted more often. */
#define STRAIGHT_SPREAD 28
#define DIAGONAL_SPREAD (45 - STRAIGHT_SPREAD)
#define STICKINESS 11

static gboolean is_near(const KbStick *self, Point way, double slack)
{
    double spread = way.x && way.y ? DIAGONAL_SPREAD : STRAIGHT_SPREAD;
    double along = self->x * way.x + self->y * way.y;
    double across = self->x * way.y - self->y * way.x;

    return (way.x || way.y) && fabs(atan2(across, along)) <= (spread + slack) * G_PI / 180;
}

static Point nearest_way(const KbStick *self)
{
    Point diagonal = {self->x < 0 ? -1 : 1, self->y < 0 ? -1 : 1};

    if (is_near(self, diagonal, 0))
        return diagonal;
    return fabs(self->x) > fabs(self->y) ? (Point){diagonal.x, 0} : (Point){0, diagonal.y};
}

void kb_stick_move(KbStick *self, double x, double y)
{
    double reach = hypot(x, y);

    self->x = x;
    self->y = y;
    if (reach >= PUSHED && !is_near(self, self->way, STICKINESS))
        self->way = nearest_way(self);
    else if (reach < RELEASED || x * self->way.x + y * self->way.y <= 0)
        self->way = (Point){0};
}
