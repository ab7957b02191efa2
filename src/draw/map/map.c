/* Which levels go where on which page, and what stands at the foot of each. */
#include "core/model/game-layers.h"
#include "core/model/text.h"
#include "pages.h"

#define MARGIN_SHARE 0.055 /* of the paper's shorter side */

/* In multiples of the page's text size. */
#define FOOTER_HEIGHT 2.0
#define FOOTER_SIZE 0.75

static Box find_body(Paper paper)
{
    double side = MIN(paper.width, paper.height);
    double margin = CLAMP(paper.margin, MARGIN_SHARE * side, side / 4);
    Box body = {margin, margin, paper.width - 2 * margin, paper.height - 2 * margin};

    body.height -= MIN(FOOTER_HEIGHT * map_text_size(body), body.height / 4);
    return body;
}

/* A title that has the game's extension is still a file's name. */
static char *choose_title(const char *title, const Game *game)
{
    const char *dot = strrchr(title, '.');

    return dot && g_ascii_strcasecmp(dot + 1, game->extension) == 0 ? map_title_for(title, game)
                                                                    : text_to_message(title);
}

/* Cairo's SVG writer leaves a recording holding a reference to itself, until it is finished. */
static void free_recording(gpointer recording)
{
    cairo_surface_finish(recording);
    cairo_surface_destroy(recording);
}

static guint count_layers(const Game *game)
{
    const GameLayer *layers = game->layers ? game->layers->list : NULL;
    guint count = 1;

    while (layers && layers[count].name)
        count++;
    return count;
}

/* Two wide boards fill an upright page of a book. */
static guint choose_per_page(const LevelSet *set, const MapOptions *options)
{
    const Grid *grid = level_set_get(set, options->first)->layers[0];

    if (options->per_page > 0)
        return options->per_page;
    return options->kind == MAP_BOOK && options->paper.height > options->paper.width &&
                   grid->width > grid->height
               ? 2
               : 1;
}

static void plan(Map *map)
{
    MapOptions *options = &map->options;
    MapOptions inner;

    if (options->kind == MAP_PICTURE) {
        options->paper = map_picture_size(map->set, options);
    } else if (options->kind == MAP_POSTER || (options->kind == MAP_BOOK && options->is_booklet)) {
        inner = options->kind == MAP_POSTER ? poster_inner_options(options)
                                            : booklet_inner_options(options);
        map->inner = map_new(map->set, &inner);
        map->inner->is_poster = options->kind == MAP_POSTER;
    } else {
        options->per_page = choose_per_page(map->set, options);
        if (options->kind == MAP_DESIGN_PAPER)
            options->count = options->per_page;
        if (options->kind == MAP_WALKTHROUGH && map->set->game->story) {
            options->first = 0;
            options->count = 1;
        }
        map->pages = pages_new(map);
    }
}

Map *map_new(const LevelSet *set, const MapOptions *options)
{
    Map *map = g_new(Map, 1);

    *map = (Map){
        .set = level_set_ref(set),
        .options = *options,
        .title = choose_title(options->title, set->game),
        .author = options->author && *options->author ? text_to_message(options->author) : NULL,
        .wins = options->wins ? map_wins_ref(options->wins) : NULL,
        .layers = options->shows_layers && options->kind == MAP_MAPS ? count_layers(set->game) : 1,
        .fonts = map_fonts_new(),
        .recordings = g_hash_table_new_full(NULL, NULL, NULL, free_recording),
        .body = find_body(options->paper),
    };
    map->options.title = map->title;
    map->options.author = map->author;
    plan(map);
    return map;
}

void map_free(Map *map)
{
    g_clear_pointer(&map->inner, map_free);
    g_clear_pointer(&map->pages, pages_free);
    level_set_unref(map->set);
    g_free(map->title);
    g_free(map->author);
    g_clear_pointer(&map->wins, map_wins_unref);
    g_object_unref(map->fonts);
    g_hash_table_unref(map->recordings);
    g_free(map);
}

const MapOptions *map_options(const Map *map)
{
    return &map->options;
}

guint map_page_count(const Map *map)
{
    if (map->pages)
        return map_part_start(map, PART_COUNT);
    if (map->options.kind == MAP_POSTER)
        return map->options.columns * map->options.rows;
    return map->inner ? booklet_side_count(map) : 1;
}

char *map_level_number(const Map *map, guint index)
{
    return map->set->game->story ? g_strdup_printf(_("Room %u"), index + 1)
                                 : g_strdup_printf(_("Level %u"), index + 1);
}

/* Its name, if it has one that may be shown; or else its number. */
char *map_level_label(const Map *map, guint index)
{
    const char *name = level_name(level_set_get(map->set, index));

    return *name && !map->options.hides_names ? g_strdup(name) : map_level_number(map, index);
}

void map_paint_footer(Map *map, cairo_t *cr, guint page)
{
    Box body = map->body;
    double size = FOOTER_SIZE * map_text_size(body);
    double baseline = map->options.paper.height - body.y;
    g_autofree char *design = g_strdup_printf(_("Design paper for %s"), _(map->set->game->name));
    g_autofree char *page_label =
        g_strdup_printf(_("Page %u of %u"), page + 1, map_page_count(map));
    g_autoptr(PangoLayout) left =
        map_text_new(map, map->options.kind == MAP_DESIGN_PAPER ? design : map->title, size,
                     PANGO_WEIGHT_NORMAL);
    g_autoptr(PangoLayout) right = map_text_new(map, page_label, size, PANGO_WEIGHT_NORMAL);

    map_text_ellipsize(left, body.width - map_text_width(right) - size);
    map_text_show(cr, left, body.x, baseline - map_text_baseline(left), GREY_SECONDARY);
    if (map_page_count(map) > 1)
        map_text_show(cr, right, body.x + body.width - map_text_width(right),
                      baseline - map_text_baseline(right), GREY_SECONDARY);
}

void map_paint_page(Map *map, cairo_t *cr, guint page)
{
    cairo_save(cr);
    if (map->pages)
        map_paint_parts(map, cr, page);
    else if (map->options.kind == MAP_POSTER)
        poster_paint_sheet(map, cr, page);
    else if (map->inner)
        booklet_paint_side(map, cr, page);
    else
        map_paint_picture(map, cr);
    cairo_restore(cr);
}

cairo_surface_t *map_page_to_image(Map *map, guint page, double scale)
{
    Paper paper = map->options.paper;
    cairo_surface_t *image = cairo_image_surface_create(
        CAIRO_FORMAT_ARGB32, (int)lround(paper.width * scale), (int)lround(paper.height * scale));
    g_autoptr(cairo_t) cr = cairo_create(image);

    map_set_grey(cr, 1);
    cairo_paint(cr);
    cairo_scale(cr, scale, scale);
    map_paint_page(map, cr, page);
    return image;
}
