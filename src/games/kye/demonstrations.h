/* A little room for each kind of thing, in which the help shows it at work. */
#pragma once

#include "core/model/game-demonstration.h"

typedef struct {
    Demonstration kye, diamond, soft_block, wall, door;
    Demonstration block, round_block, timer;
    Demonstration slider, rocky, bouncer;
    Demonstration sticker, clocker, anti_clocker, autoslider, autorocky, blacky;
    Demonstration beast;
} KyeDemonstrations;

extern const KyeDemonstrations kye_demonstrations;
