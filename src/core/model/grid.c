#include "grid.h"

#include <string.h>

#define TAB_STOP 8
#define NO_BREAK_SPACE 0xa0

char *cell_name(Cell cell)
{
    return g_unichar_isgraph(cell) ? g_ucs4_to_utf8(&cell, 1, NULL, NULL, NULL)
                                   : g_strdup_printf("U+%04X", cell);
}

static gsize size_of(int width, int height)
{
    return sizeof(Grid) + sizeof(Cell) * width * height;
}

Grid *grid_new(int width, int height)
{
    Grid *grid = g_malloc(size_of(width, height));

    grid->width = width;
    grid->height = height;
    for (int i = 0; i < width * height; i++)
        grid->cells[i] = ' ';
    return grid;
}

Grid *grid_copy(const Grid *grid)
{
    return g_memdup2(grid, size_of(grid->width, grid->height));
}

gboolean grid_equal(const Grid *a, const Grid *b)
{
    return a->width == b->width && a->height == b->height &&
           memcmp(a, b, size_of(a->width, a->height)) == 0;
}

Grid *grid_mirror(const Grid *grid)
{
    Grid *mirrored = grid_new(grid->width, grid->height);

    for (int i = 0; i < grid->width * grid->height; i++)
        grid_set(mirrored, grid->width - 1 - i % grid->width, i / grid->width, grid->cells[i]);
    return mirrored;
}

Grid *grid_roll(const Grid *grid, Point step)
{
    Grid *rolled = grid_new(grid->width, grid->height);

    for (int i = 0; i < grid->width * grid->height; i++) {
        Point to = {i % grid->width + step.x % grid->width + grid->width,
                    i / grid->width + step.y % grid->height + grid->height};

        grid_set(rolled, to.x % grid->width, to.y % grid->height, grid->cells[i]);
    }
    return rolled;
}

Grid *grid_cut(const Grid *grid, Area area)
{
    Grid *part = grid_new(area.width, area.height);

    for (int y = 0; y < area.height; y++) {
        for (int x = 0; x < area.width; x++)
            grid_set(part, x, y, grid_get(grid, area.x + x, area.y + y));
    }
    return part;
}

RowFit grid_read_row(Grid *grid, int y, Line line)
{
    gboolean has_tabs = FALSE;
    int inked_width = 0;
    int x = 0;

    for (int column = 0; column < grid->width; column++)
        grid_set(grid, column, y, ' ');

    for (const char *at = line.start; at < line.start + line.length; at = g_utf8_next_char(at)) {
        Cell cell = (guchar)*at < 0x80 ? (Cell)*at : g_utf8_get_char(at);

        if (cell == '\t') {
            has_tabs = TRUE;
            x += TAB_STOP - x % TAB_STOP;
        } else if (cell == ' ' || cell == NO_BREAK_SPACE) {
            x++;
        } else {
            if (x < grid->width)
                grid_set(grid, x, y, cell);
            inked_width = ++x;
        }
    }
    if (has_tabs && x != grid->width && inked_width != grid->width)
        return ROW_BAD_TABS;
    return inked_width > grid->width ? ROW_CUT : ROW_FITS;
}

void grid_write_row(const Grid *grid, int y, GString *out)
{
    for (int x = 0; x < grid->width; x++)
        g_string_append_unichar(out, grid_get(grid, x, y));
}

void grid_write(const Grid *grid, GString *out)
{
    for (int y = 0; y < grid->height; y++) {
        grid_write_row(grid, y, out);
        g_string_append_c(out, '\n');
    }
}
