/* Which part of an atlas or a book is on which page. */
#include "pages.h"

#include "walkthrough.h"

/* In multiples of the text's size. */
#define REFERENCE_SIZE 0.8
#define REFERENCE_HEIGHT 1.4
#define REFERENCE_GAP 1.6

struct Pages {
    guint starts[PART_COUNT + 1];
    FurtherHints *nudges, *methods;
    guint *walkthrough_starts; /* from the part's start, for each level and then for the end */
};

static guint count_walkthrough_pages(Map *map, guint index)
{
    const Walkthrough *walkthrough = map_wins_get_walkthrough(map->wins, index);

    return walkthrough ? map_walkthrough_page_count(map, walkthrough) : 0;
}

static guint *plan_walkthroughs(Map *map)
{
    const MapOptions *options = &map->options;
    gboolean are_shown = options->kind == MAP_WALKTHROUGH ||
                         (options->kind == MAP_BOOK && !options->hides_walkthroughs);
    guint *starts = g_new0(guint, options->count + 1);

    for (guint i = 0; are_shown && i < options->count; i++)
        starts[i + 1] = starts[i] + count_walkthrough_pages(map, options->first + i);
    return starts;
}

static guint count_pages(const Map *map, const Pages *pages, Part part)
{
    const MapOptions *options = &map->options;
    gboolean is_book = options->kind == MAP_BOOK;

    if (options->kind == MAP_WALKTHROUGH)
        return part == PART_WALKTHROUGHS ? MAX(pages->walkthrough_starts[options->count], 1) : 0;
    switch (part) {
    case PART_COVER:
        return is_book;
    case PART_CONTENTS:
        return map_contents_page_count(map);
    case PART_PIECES:
        return is_book && map_has_pieces(map);
    case PART_JOINS:
        return map->set->game->story && map_is_atlas(map);
    case PART_LEVELS:
        return divide_rounding_up(options->count * map->layers, options->per_page);
    case PART_NUDGES:
        return further_hints_page_count(pages->nudges);
    case PART_METHODS:
        return further_hints_page_count(pages->methods);
    default:
        return pages->walkthrough_starts[options->count];
    }
}

Pages *pages_new(Map *map)
{
    Pages *pages = g_new0(Pages, 1);

    pages->nudges = further_hints_new(map, PART_NUDGES, 1);
    pages->methods = further_hints_new(map, PART_METHODS, 1 + further_hints_count(pages->nudges));
    pages->walkthrough_starts = plan_walkthroughs(map);
    for (Part part = 0; part < PART_COUNT; part++)
        pages->starts[part + 1] = pages->starts[part] + count_pages(map, pages, part);
    return pages;
}

void pages_free(Pages *pages)
{
    further_hints_free(pages->nudges);
    further_hints_free(pages->methods);
    g_free(pages->walkthrough_starts);
    g_free(pages);
}

guint map_part_start(const Map *map, Part part)
{
    return map->pages->starts[part];
}

const char *map_part_title(const Map *map, Part part)
{
    static const char *const titles[] = {
        [PART_COVER] = N_("Cover"),
        [PART_CONTENTS] = N_("Contents"),
        [PART_PIECES] = N_("What the pieces do"),
        [PART_JOINS] = N_("How the rooms join"),
        [PART_LEVELS] = N_("Levels"),
        [PART_NUDGES] = N_("Nudges"),
        [PART_METHODS] = N_("Methods"),
        [PART_WALKTHROUGHS] = N_("Walkthroughs"),
    };

    return part == PART_LEVELS && map->set->game->story ? _("Rooms") : _(titles[part]);
}

guint map_level_page(const Map *map, guint index)
{
    return map_part_start(map, PART_LEVELS) +
           (index - map->options.first) * map->layers / map->options.per_page;
}

gboolean map_find_walkthrough_page(const Map *map, guint index, guint *page)
{
    const guint *start = &map->pages->walkthrough_starts[index - map->options.first];

    *page = map_part_start(map, PART_WALKTHROUGHS) + start[0];
    return start[1] > start[0];
}

/* The line is filled from its right, and keeps what is left. */
static void add_reference(Map *map, cairo_t *cr, char *text, guint page, Box *line)
{
    line->width -= map_paint_reference(map, cr, text, page, *line) + REFERENCE_GAP * line->height;
    g_free(text);
}

/* Says at the foot of a level's box where its further help is. Returns the rest of the box. */
Box map_paint_references(Map *map, cairo_t *cr, guint index, Box box)
{
    if (map_part_start(map, PART_NUDGES) == map_part_start(map, PART_COUNT))
        return box;

    double size = MIN(map_panel_text_size(map, box), box.width / 36);
    Box line = {box.x, box.y + box.height - size, box.width, REFERENCE_SIZE * size};
    guint number, page;

    if (map_find_walkthrough_page(map, index, &page))
        add_reference(map, cr, g_strdup_printf(_("Walkthrough: page %u"), page + 1), page, &line);
    if (further_hints_find(map->pages->methods, index, &number, &page))
        add_reference(map, cr, g_strdup_printf(_("Method %u: page %u"), number, page + 1), page,
                      &line);
    if (further_hints_find(map->pages->nudges, index, &number, &page))
        add_reference(map, cr, g_strdup_printf(_("Nudge %u: page %u"), number, page + 1), page,
                      &line);
    box.height -= MIN(REFERENCE_HEIGHT * size, box.height / 2);
    return box;
}

static void paint_way_back(Map *map, cairo_t *cr, guint index)
{
    Box body = map->body;
    guint page = map_level_page(map, index);
    g_autofree char *text = g_strdup_printf(_("Back to page %u"), page + 1);

    map_paint_reference(
        map, cr, text, page,
        (Box){body.x, body.y + body.height, body.width, REFERENCE_SIZE * map_text_size(body)});
}

static void paint_walkthrough(Map *map, cairo_t *cr, guint page)
{
    const guint *starts = map->pages->walkthrough_starts;

    for (guint i = 0; i < map->options.count; i++) {
        guint index = map->options.first + i;

        if (page >= starts[i + 1])
            continue;
        map_paint_walkthrough(map, cr, map_wins_get_walkthrough(map->wins, index),
                              page - starts[i]);
        if (map->options.kind == MAP_BOOK)
            paint_way_back(map, cr, index);
        return;
    }
    map_paint_heading(map, cr, map_part_title(map, PART_WALKTHROUGHS),
                      _("No way to win is known."));
}

/* The page counts from the part's first. */
static void paint_part(Map *map, cairo_t *cr, Part part, guint page)
{
    switch (part) {
    case PART_COVER:
        map_paint_cover(map, cr);
        break;
    case PART_CONTENTS:
        map_paint_contents(map, cr, page);
        break;
    case PART_PIECES:
        map_paint_pieces(map, cr);
        break;
    case PART_JOINS:
        map_paint_joins(map, cr);
        break;
    case PART_LEVELS:
        map_paint_panels(map, cr, page * map->options.per_page);
        break;
    case PART_NUDGES:
        further_hints_paint(map->pages->nudges, cr, page);
        break;
    case PART_METHODS:
        further_hints_paint(map->pages->methods, cr, page);
        break;
    default:
        paint_walkthrough(map, cr, page);
    }
}

void map_paint_parts(Map *map, cairo_t *cr, guint page)
{
    Part part = 0;

    while (part < PART_WALKTHROUGHS && page >= map_part_start(map, part + 1))
        part++;
    map_mark_page(map, cr, page);
    paint_part(map, cr, part, page - map_part_start(map, part));
    if (part != PART_COVER)
        map_paint_footer(map, cr, page);
}
