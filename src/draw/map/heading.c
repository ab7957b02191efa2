/* What stands at the head of a page that is not a level's. */
#include "pages.h"

/* In multiples of the text's size. */
#define TITLE_SIZE 2.4
#define RULE_Y 3.0
#define NOTE_HEIGHT 2.8
#define HEIGHT 7.2

Box map_below_heading(const Map *map)
{
    Box body = map->body;
    double taken = MIN(HEIGHT * map_text_size(body), body.height / 2);

    return (Box){body.x, body.y + taken, body.width, body.height - taken};
}

void map_paint_heading(Map *map, cairo_t *cr, const char *title, const char *note)
{
    Box body = map->body;
    double size = map_text_size(body);
    double rule_y = body.y + RULE_Y * size;
    g_autoptr(PangoLayout) above = map_text_new(map, title, TITLE_SIZE * size, PANGO_WEIGHT_BOLD);
    g_autoptr(PangoLayout) below = map_text_new(map, note, size, PANGO_WEIGHT_NORMAL);

    map_text_ellipsize(above, body.width);
    map_text_fit(below, body.width, NOTE_HEIGHT * size);
    map_text_show(cr, above, body.x, rule_y - 0.8 * size - map_text_baseline(above), GREY_TEXT);
    map_paint_line(cr, body.x, rule_y, body.width, size / 6, GREY_TEXT);
    map_text_show(cr, below, body.x, rule_y + 0.6 * size, GREY_SECONDARY);
}

char *map_summary(const Map *map)
{
    const Game *game = map->set->game;
    guint count = map->options.count;

    if (map->options.kind == MAP_BOOK)
        return g_strdup_printf(
            game->story
                ? ngettext("A book of %u room for %s", "A book of %u rooms for %s", count)
                : ngettext("A book of %u level for %s", "A book of %u levels for %s", count),
            count, _(game->name));
    return g_strdup_printf(
        game->story
            ? ngettext("An atlas of %u room for %s", "An atlas of %u rooms for %s", count)
            : ngettext("An atlas of %u level for %s", "An atlas of %u levels for %s", count),
        count, _(game->name));
}
