/* Optional part: what the editor needs to know about a game. */
#pragma once

#include "game.h"

typedef enum {
    TRANSFORM_FLIP_LEFT_RIGHT,
    TRANSFORM_FLIP_TOP_BOTTOM,
    TRANSFORM_TURN_CLOCKWISE,
} Transform;

struct GameEditing {
    const char *template_file; /* a built-in file, whose first level is the blank one */

    /* What a square becomes when something is drawn on it. A space erases. */
    Cell (*admit)(Point square, Cell present, Cell drawn);

    /* What a cell becomes when the squares that it is among are flipped or turned. */
    Cell (*transform)(Cell cell, Transform transform);

    void (*find_faults)(const Level *level, Problems *problems);

    /* Optional, marked for translation: how to begin a level, for the toolbox to say. */
    const char *instruction;
};

/* A gesture on a copy of the set's level at `index`. */
typedef struct {
    const Point *path; /* the squares dragged over; at least one */
    guint length;
    const Item *item;
    const LevelSet *set;
    guint index;
} Drag;

/* An item in the toolbox that does more than put its cell down. It has `settle` or `apply`. */
struct ItemTool {
    /* Makes it a brush, which fits what it drew or erased to the squares around. */
    void (*settle)(Level *level, Point square);

    /* Makes it a gesture of its own. */
    void (*apply)(Level *level, const Drag *drag);
    gboolean is_previewed; /* what a click would do is shown beforehand */
    gboolean
        chooses; /* the property that it adds at the end, or else the one that it is pressed on */

    /* Optional: adds sprites that follow the pointer while this item is the chosen one. */
    void (*hover)(const Level *level, Point square, Scene *scene);
};

static inline gboolean item_settles(const Item *item)
{
    return item->tool && item->tool->settle;
}

static inline gboolean item_chooses(const Item *item)
{
    return item->tool && item->tool->chooses;
}

static inline gboolean item_is_gesture(const Item *item)
{
    return item->tool && item->tool->apply;
}
