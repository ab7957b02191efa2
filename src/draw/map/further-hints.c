/*
 * A book's nudges, or its methods. They are shuffled and have only numbers, so an eye that slips
 * to the next one learns nothing about any level that it knows.
 */
#include "core/records/level-hints.h"
#include "pages.h"

/* In multiples of the text's size. */
#define NUMBER_SIZE 1.6
#define NUMBER_WIDTH 3.4
#define BACK_SIZE 0.75
#define FOOT 3.0 /* for the way back, and the gap after it */
#define COLUMN_WIDTH 22.0
#define COLUMN_GAP 2.5

typedef struct {
    guint index, page;
    char *text;
    Box box;
} Hint;

struct FurtherHints {
    Map *map;
    Part part;
    guint first_number;
    GArray *list; /* of Hint, as printed */
};

static Hint *hint_at(const FurtherHints *hints, guint place)
{
    return &g_array_index(hints->list, Hint, place);
}

static void clear_hint(gpointer hint)
{
    g_free(((Hint *)hint)->text);
}

static char *find_text(const Map *map, Part part, guint index)
{
    const Game *game = map->set->game;
    const Level *level = level_set_get(map->set, index);
    const char *written =
        part == PART_NUDGES ? level_nudge(game, level) : level_method(game, level);
    const Walkthrough *walkthrough = map_wins_get_walkthrough(map->wins, index);

    if (written || !walkthrough || game->story)
        return g_strdup(written);
    return part == PART_NUDGES ? walkthrough_nudge(walkthrough) : walkthrough_method(walkthrough);
}

/* Multiples of the golden ratio keep neighbours apart, and the order the same at every printing. */
static int compare_shuffled(gconstpointer a, gconstpointer b)
{
    guint32 first = (((const Hint *)a)->index + 1) * 0x9e3779b9U;
    guint32 second = (((const Hint *)b)->index + 1) * 0x9e3779b9U;

    return (first > second) - (first < second);
}

static PangoLayout *set_text(Map *map, const Hint *hint)
{
    double size = map_text_size(map->body);
    PangoLayout *text = map_text_new(map, hint->text, size, PANGO_WEIGHT_NORMAL);

    map_text_fit(text, hint->box.width - NUMBER_WIDTH * size, map_below_heading(map).height / 2);
    return text;
}

/* Fills columns of this height. Returns the number of pages. */
static guint flow(FurtherHints *hints, guint columns, double pitch, double height)
{
    Box space = map_below_heading(hints->map);
    guint column = 0; /* counted on from page to page */
    double y = 0;

    for (guint i = 0; i < hints->list->len; i++) {
        Hint *hint = hint_at(hints, i);

        if (y > 0 && y + hint->box.height > height) {
            column++;
            y = 0;
        }
        hint->page = column / columns;
        hint->box.x = space.x + column % columns * pitch;
        hint->box.y = space.y + y;
        y += hint->box.height;
    }
    return column / columns + 1;
}

/* The columns are as short as they can be without another page, so that they come out level. */
static void lay_out(FurtherHints *hints)
{
    Box space = map_below_heading(hints->map);
    double size = map_text_size(hints->map->body);
    guint columns = MAX((guint)(space.width / (COLUMN_WIDTH * size)), 1);
    double pitch = (space.width + COLUMN_GAP * size) / columns;

    for (guint i = 0; i < hints->list->len; i++) {
        Hint *hint = hint_at(hints, i);

        hint->box.width = pitch - COLUMN_GAP * size;

        g_autoptr(PangoLayout) text = set_text(hints->map, hint);

        hint->box.height = map_text_height(text) + FOOT * size;
    }

    double height = space.height;
    guint pages = flow(hints, columns, pitch, height);

    while (height > size && flow(hints, columns, pitch, height - size) == pages)
        height -= size;
    flow(hints, columns, pitch, height);
}

FurtherHints *further_hints_new(Map *map, Part part, guint first_number)
{
    const MapOptions *options = &map->options;
    guint count = options->kind == MAP_BOOK && !options->hides_hints ? options->count : 0;
    FurtherHints *hints = g_new(FurtherHints, 1);

    *hints = (FurtherHints){map, part, first_number, g_array_new(FALSE, FALSE, sizeof(Hint))};
    g_array_set_clear_func(hints->list, clear_hint);
    for (guint index = options->first; index < options->first + count; index++) {
        Hint hint = {index, .text = find_text(map, part, index)};

        if (hint.text)
            g_array_append_val(hints->list, hint);
    }
    g_array_sort(hints->list, compare_shuffled);
    lay_out(hints);
    return hints;
}

void further_hints_free(FurtherHints *hints)
{
    g_array_unref(hints->list);
    g_free(hints);
}

guint further_hints_count(const FurtherHints *hints)
{
    return hints->list->len;
}

guint further_hints_page_count(const FurtherHints *hints)
{
    return hints->list->len > 0 ? hint_at(hints, hints->list->len - 1)->page + 1 : 0;
}

/* The page is one of the whole book's. */
gboolean further_hints_find(const FurtherHints *hints, guint index, guint *number, guint *page)
{
    guint place;

    if (!g_array_binary_search(hints->list, &(Hint){index}, compare_shuffled, &place))
        return FALSE;
    *number = hints->first_number + place;
    *page = map_part_start(hints->map, hints->part) + hint_at(hints, place)->page;
    return TRUE;
}

static void paint_hint(const FurtherHints *hints, cairo_t *cr, guint place)
{
    Map *map = hints->map;
    const Hint *hint = hint_at(hints, place);
    Box box = hint->box;
    double size = map_text_size(map->body);
    guint level_page = map_level_page(map, hint->index);
    g_autofree char *back = g_strdup_printf(_("Back to page %u"), level_page + 1);
    g_autoptr(PangoLayout) text = set_text(map, hint);
    g_autoptr(PangoLayout) number = map_text_new_number(map, hints->first_number + place,
                                                        NUMBER_SIZE * size, PANGO_WEIGHT_BOLD);
    double x = box.x + NUMBER_WIDTH * size;

    map_text_show(cr, number, x - 0.7 * size - map_text_width(number), box.y - size / 4, GREY_TEXT);
    map_text_show(cr, text, x, box.y, GREY_TEXT);
    map_paint_reference(
        map, cr, back, level_page,
        (Box){box.x, box.y + map_text_height(text) + size / 5, box.width, BACK_SIZE * size});
    map_paint_line(cr, box.x, box.y + box.height - size, box.width, size / 25, GREY_GRID);
}

/* The page counts from the part's first. */
void further_hints_paint(const FurtherHints *hints, cairo_t *cr, guint page)
{
    map_paint_heading(
        hints->map, cr, map_part_title(hints->map, hints->part),
        hints->part == PART_NUDGES
            ? _("A little help. These are shuffled: read only the number that your level gives.")
            : _("How it is done. These are shuffled: read only the number that your level gives."));
    for (guint i = 0; i < hints->list->len; i++) {
        if (hint_at(hints, i)->page == page)
            paint_hint(hints, cr, i);
    }
}
