/*
 * The figures that are built in: the hero, and some props. A figure is rows of one length, each
 * ending in a slash, with a colour's digit for a pixel and a full stop for none.
 */
#pragma once

#include "core/model/property.h"

#define QUEST_ROW_END '/'

typedef enum {
    QUEST_FACING_DOWN,
    QUEST_FACING_UP,
    QUEST_FACING_RIGHT,
    QUEST_FACING_LEFT,
} QuestFacing;

#define QUEST_WALK_FRAMES 4

typedef struct {
    const char *rows;
    int width, height;
    gboolean is_mirrored;
} QuestFigure;

extern const GameChoice quest_stock_choices[];

/* From a stock picture's id, or else from rows, which must outlive it. */
QuestFigure quest_figure(const char *picture);

/* In frame 0 he stands still. */
QuestFigure quest_hero_figure(QuestFacing facing, int frame);

/* Below 0 where it has no pixel. */
int quest_figure_colour(QuestFigure figure, int x, int y);

/* What it covers when the middle of its last row is at the point. */
Area quest_figure_area(QuestFigure figure, Point feet);
