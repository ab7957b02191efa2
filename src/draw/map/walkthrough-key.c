/* The key at the head of a walkthrough: a sample of each mark that it uses, and its caveat. */
#include "walkthrough.h"

/* In multiples of the text's size. */
#define ENTRY_WIDTH 19
#define SAMPLE_WIDTH 3.9
#define SAMPLE_SQUARE 1.1
#define ROW_GAP 0.5

typedef struct {
    Map *map;
    cairo_t *cr;
    double size;
    guint columns, count;
    double top, bottom; /* of the row that is being filled */
} Key;

/* Returns the place for its sample. */
static Box add_entry(Key *key, const char *meaning)
{
    double width = key->map->body.width / key->columns;
    guint column = key->count++ % key->columns;
    double x = key->map->body.x + column * width;
    g_autoptr(PangoLayout) text = map_text_new(key->map, meaning, key->size, PANGO_WEIGHT_NORMAL);

    if (column == 0)
        key->top = key->bottom;
    map_text_fit(text, width - (SAMPLE_WIDTH + 0.5) * key->size, 4 * key->size);
    key->bottom = MAX(key->bottom, key->top + map_text_height(text) + ROW_GAP * key->size);
    if (key->cr)
        map_text_show(key->cr, text, x + SAMPLE_WIDTH * key->size, key->top, GREY_SECONDARY);
    return (Box){x, key->top};
}

static void add_text(Key *key, const char *sample, const char *meaning)
{
    Box place = add_entry(key, meaning);
    g_autoptr(PangoLayout) text = map_text_new(key->map, sample, key->size, PANGO_WEIGHT_NORMAL);

    if (key->cr)
        map_text_show(key->cr, text, place.x, place.y, GREY_TEXT);
}

static void paint_way(cairo_t *cr, const GArray *line, Ink ink)
{
    map_paint_route_part(cr, line, ink, TRUE);
}

static void add_line(Key *key, void (*paint)(cairo_t *, const GArray *, Ink), int squares,
                     const char *meaning)
{
    Box place = add_entry(key, meaning);
    g_autoptr(GArray) line = g_array_new(FALSE, FALSE, sizeof(Point));

    if (!key->cr)
        return;
    for (Point at = {0}; at.x < squares; at.x++)
        g_array_append_val(line, at);
    cairo_save(key->cr);
    cairo_translate(key->cr, place.x, place.y);
    cairo_scale(key->cr, SAMPLE_SQUARE * key->size, SAMPLE_SQUARE * key->size);
    paint(key->cr, line, key->map->options.ink);
    cairo_restore(key->cr);
}

double map_paint_walkthrough_key(Map *map, cairo_t *cr, const Walkthrough *walkthrough, double y,
                                 double text_size)
{
    Key key = {map, cr, text_size, MAX(1, (guint)(map->body.width / (ENTRY_WIDTH * text_size))),
               .bottom = y};
    gboolean has_arrow = FALSE, has_frame = FALSE, has_moves = FALSE, has_pause = FALSE;

    for (guint i = 0; i < walkthrough->leg_count; i++) {
        for (guint j = 0; j < walkthrough->legs[i].instructions->len; j++) {
            const Instruction *instruction = leg_instruction(&walkthrough->legs[i], j);

            has_arrow |= instruction->track->len > 1;
            has_frame |= instruction->track->len == 1;
            has_moves |= *instruction->moves != 0;
            has_pause |= strstr(instruction->moves, "•") != NULL;
        }
    }
    add_line(&key, paint_way, 3, _("Your way, from the ring"));
    if (has_arrow)
        add_line(&key, map_paint_track, 3, _("Where a piece goes"));
    if (has_frame)
        add_line(&key, map_paint_track, 1, _("A square to watch"));
    add_text(&key, "(4, 7)", _("Column 4, row 7"));
    if (has_moves)
        add_text(&key, "→3", _("Three moves to the right"));
    if (has_pause)
        add_text(&key, "•2", _("A pause of two moves: in Step Mode, press Space twice"));
    if (!walkthrough->caveat)
        return key.bottom - y;

    g_autoptr(PangoLayout) caveat =
        map_text_new(map, walkthrough->caveat, text_size, PANGO_WEIGHT_NORMAL);

    map_text_fit(caveat, map->body.width, map->body.height / 8);
    if (cr)
        map_text_show(cr, caveat, map->body.x, key.bottom, GREY_TEXT);
    return key.bottom - y + map_text_height(caveat) + ROW_GAP * text_size;
}
