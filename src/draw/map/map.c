/* Which levels go where on which page, and what stands at the foot of each. */
#include "private.h"

#include "core/model/game-layers.h"

#define MARGIN_SHARE 0.055 /* of the paper's shorter side */

/* In multiples of the page's text size. */
#define FOOTER_HEIGHT 2.0
#define FOOTER_SIZE 0.75
#define PANEL_GAP 1.8

/* The share of a panel's height that its board can expect. */
#define BOARD_SHARE 0.72

static Box find_body(Paper paper)
{
    double side = MIN(paper.width, paper.height);
    double margin = CLAMP(paper.margin, MARGIN_SHARE * side, side / 4);
    Box body = {margin, margin, paper.width - 2 * margin, paper.height - 2 * margin};

    body.height -= MIN(FOOTER_HEIGHT * map_text_size(body), body.height / 4);
    return body;
}

static char *without_extension(const char *title, const Game *game)
{
    const char *dot = strrchr(title, '.');

    if (dot && dot > title && g_ascii_strcasecmp(dot + 1, game->extension) == 0)
        return g_strndup(title, dot - title);
    return g_strdup(title);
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

Map *map_new(const LevelSet *set, const MapOptions *options)
{
    Map *map = g_new(Map, 1);

    *map = (Map){
        .set = level_set_ref(set),
        .options = *options,
        .title = without_extension(options->title, set->game),
        .author = g_strdup(options->author),
        .wins = options->wins ? map_wins_ref(options->wins) : NULL,
        .layers = options->shows_layers && options->kind != MAP_DESIGN_PAPER
                      ? count_layers(set->game)
                      : 1,
        .fonts = map_fonts_new(),
        .recordings = g_hash_table_new_full(NULL, NULL, NULL, free_recording),
        .body = find_body(options->paper),
    };
    map->options.title = map->title;
    map->options.author = map->author;
    map->options.per_page = MAX(options->per_page, 1);
    if (options->kind == MAP_PICTURE)
        map->options.paper = map_picture_size(set, options);
    if (options->kind == MAP_DESIGN_PAPER)
        map->options.count = options->per_page;
    return map;
}

void map_free(Map *map)
{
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

const LevelSet *map_set(const Map *map)
{
    return map->set;
}

static gboolean has_joins(const Map *map)
{
    return map->set->game->story && map_is_atlas(map);
}

guint map_page_of(const Map *map, guint index)
{
    return map_contents_page_count(map) + has_joins(map) +
           index * map->layers / map->options.per_page;
}

guint map_page_count(const Map *map)
{
    return map_page_of(map, 0) +
           divide_rounding_up(map->options.count * map->layers, map->options.per_page);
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

static Box panel_box(const Map *map, guint columns, guint place)
{
    guint rows = divide_rounding_up(map->options.per_page, columns);
    guint row = place / columns;
    double gap = MIN(PANEL_GAP * map_text_size(map->body),
                     MIN(map->body.width, map->body.height) / (2 * map->options.per_page));
    double across = (map->body.width + gap) / columns;
    double down = (map->body.height + gap) / rows;

    return (Box){map->body.x + place % columns * across, map->body.y + row * down, across - gap,
                 down - gap};
}

/* The arrangement that makes the boards largest. */
static guint choose_columns(const Map *map)
{
    const Grid *grid = level_set_get(map->set, map->options.first)->layers[0];
    double largest = 0;
    guint best = 1;

    for (guint columns = 1; columns <= map->options.per_page; columns++) {
        Box box = panel_box(map, columns, 0);
        double square = MIN(box.width / grid->width, BOARD_SHARE * box.height / grid->height);

        if (map->options.per_page % columns == 0 && square > largest) {
            largest = square;
            best = columns;
        }
    }
    return best;
}

static void paint_panels(Map *map, cairo_t *cr, guint skipped)
{
    const MapOptions *options = &map->options;
    guint columns = choose_columns(map);
    guint end = MIN(skipped + options->per_page, options->count * map->layers);

    for (guint panel = skipped; panel < end; panel++)
        map_paint_panel(
            map, cr, options->first + (options->kind == MAP_DESIGN_PAPER ? 0 : panel / map->layers),
            (int)(panel % map->layers), panel_box(map, columns, panel - skipped));
}

static void paint_footer(Map *map, cairo_t *cr, guint page)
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
    guint front = map_page_of(map, 0);

    if (map->options.kind == MAP_PICTURE) {
        map_paint_picture(map, cr);
        return;
    }
    cairo_save(cr);
    if (page < map_contents_page_count(map))
        map_paint_contents(map, cr, page);
    else if (page < front)
        map_paint_joins(map, cr);
    else
        paint_panels(map, cr, (page - front) * map->options.per_page);
    paint_footer(map, cr, page);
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
