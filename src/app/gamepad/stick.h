/* Reads a stick as one of eight ways, or none, and keeps to that while the thumb trembles. */
#pragma once

#include "core/model/geometry.h"

typedef struct {
    double x, y; /* from -1 to 1 */
    Point way;
} KbStick;

void kb_stick_move(KbStick *self, double x, double y);
