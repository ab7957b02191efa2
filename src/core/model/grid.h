/* A rectangle of characters: one layer of a level, or a piece cut from one. */
#pragma once

#include "text.h"

/* A square's character, exactly as it is in the file, known to the game or not. */
typedef gunichar Cell;

/* The character itself, or its code if it can't be seen. */
char *cell_name(Cell cell);

typedef struct {
    int width, height;
    Cell cells[];
} Grid;

/* Filled with spaces. Free it with g_free. */
Grid *grid_new(int width, int height);
Grid *grid_copy(const Grid *grid);
gboolean grid_equal(const Grid *a, const Grid *b);

static inline Area grid_area(const Grid *grid)
{
    return (Area){0, 0, grid->width, grid->height};
}

static inline Cell grid_get(const Grid *grid, int x, int y)
{
    return grid->cells[y * grid->width + x];
}

static inline void grid_set(Grid *grid, int x, int y, Cell cell)
{
    grid->cells[y * grid->width + x] = cell;
}

/* A copy of part of a grid. The area must lie within it. */
Grid *grid_cut(const Grid *grid, Area area);

/* A copy with left and right exchanged. */
Grid *grid_mirror(const Grid *grid);

/* A copy with every cell moved. What leaves by one side comes back by the other. */
Grid *grid_roll(const Grid *grid, Point step);

typedef enum {
    ROW_FITS,
    ROW_CUT,      /* something other than spaces lay beyond the width */
    ROW_BAD_TABS, /* it has tabs, and expanding them does not give the width */
} RowFit;

/* Fills row y from a line of a file, padding or cutting it to the grid's width. */
RowFit grid_read_row(Grid *grid, int y, Line line);
void grid_write_row(const Grid *grid, int y, GString *out);

/* Every row, each ending in a line feed. */
void grid_write(const Grid *grid, GString *out);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(Grid, g_free)
