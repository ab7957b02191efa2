/* The key to a board: each piece's pictures and name, with its count or its characters. */
#include "private.h"

#include "core/model/game-layers.h"

/* In multiples of the text's size. */
#define PICTURE 1.5
#define PICTURE_PITCH 1.65
#define CHARACTER_WIDTH 1.2
#define LINE_PITCH 1.95
#define WORD_GAP 0.4
#define COLUMN_GAP 1.0

#define MAX_PICTURES 5
#define SHRINK_STEP 0.95

typedef struct {
    const char *name; /* untranslated */
    const Item *variants[MAX_PICTURES];
    guint variant_count;
    guint count;
    PangoLayout *label, *count_label;
} Entry;

struct Legend {
    Map *map;
    GArray *entries;
    double size;
    gboolean shows_characters;
    double column_width;

    /* As it was last fitted */
    double scale, pitch;
    guint rows;
};

static void clear_entry(gpointer data)
{
    Entry *entry = data;

    g_object_unref(entry->label);
    g_object_unref(entry->count_label);
}

static guint count_item(const Level *level, const Item *item)
{
    const Grid *grid = level->layers[item->layer];
    guint count = 0;

    for (int i = 0; i < grid->width * grid->height; i++)
        count += grid->cells[i] == item->cell;
    return count;
}

/* Variants that are named after their kind, as “Slider, heading up” is, share an entry. */
static const char *shared_name(const Item *item)
{
    return g_str_has_prefix(item->name, item->kind->name) ? item->kind->name : item->name;
}

/* Nobody counts scenery, the player, or the pixels of a layer. */
static gboolean is_worth_counting(const Item *item)
{
    return item->layer == 0 && !item->is_unique && !item->kind->is_scenery;
}

static Entry *last_entry(Legend *legend)
{
    GArray *entries = legend->entries;

    return entries->len > 0 ? &g_array_index(entries, Entry, entries->len - 1) : NULL;
}

/* One picture can stand for the rest in a count, but every character needs its own. */
static void add_item(Legend *legend, const Item *item, guint count)
{
    Entry *entry = last_entry(legend);

    if (!entry || !g_str_equal(entry->name, shared_name(item)) ||
        entry->variants[0]->number != item->number ||
        (legend->shows_characters && entry->variant_count == MAX_PICTURES)) {
        g_array_append_vals(legend->entries, &(Entry){shared_name(item)}, 1);
        entry = last_entry(legend);
    }
    if (legend->shows_characters || entry->variant_count == 0)
        entry->variants[entry->variant_count++] = item;
    if (is_worth_counting(item))
        entry->count += count;
}

static double variant_pitch(const Legend *legend)
{
    return (PICTURE_PITCH + (legend->shows_characters ? CHARACTER_WIDTH : 0)) * legend->size;
}

/* Returns its width. */
static double lay_out_entry(Legend *legend, Entry *entry)
{
    g_autofree char *count = g_strdup_printf("×%u", entry->count);
    g_autofree char *name =
        entry->variants[0]->number ? item_name(entry->variants[0]) : g_strdup(_(entry->name));

    entry->label = map_text_new(legend->map, name, legend->size, PANGO_WEIGHT_NORMAL);
    entry->count_label =
        map_text_new(legend->map, entry->count > 0 ? count : "", legend->size, PANGO_WEIGHT_BOLD);
    return entry->variant_count * variant_pitch(legend) + 2 * WORD_GAP * legend->size +
           map_text_width(entry->label) + map_text_width(entry->count_label);
}

/* With no level, it lists every item, with the character that stands for it in a file. */
Legend *legend_new(Map *map, const Level *level, int layer, double text_size)
{
    Legend *legend = g_new(Legend, 1);

    *legend = (Legend){map, g_array_new(FALSE, FALSE, sizeof(Entry)), text_size, !level};
    g_array_set_clear_func(legend->entries, clear_entry);
    if (level && layer == 0 && game_is_pixel_art(map->set->game))
        return legend;
    for (const Item *item = map->set->game->items; item->name; item++) {
        guint count = level ? count_item(level, item) : 0;

        if (item_is_piece(item) && item->layer == layer && (count > 0 || !level))
            add_item(legend, item, count);
    }
    for (guint i = 0; i < legend->entries->len; i++) {
        double width = lay_out_entry(legend, &g_array_index(legend->entries, Entry, i));

        legend->column_width = MAX(legend->column_width, width);
    }
    return legend;
}

void legend_free(Legend *legend)
{
    g_array_unref(legend->entries);
    g_free(legend);
}

double legend_column_width(const Legend *legend)
{
    return legend->column_width;
}

/* Sets the legend in columns, shrinking it until it fits, and returns its height. */
double legend_fit(Legend *legend, double width, double max_height)
{
    double gap = COLUMN_GAP * legend->size;

    for (legend->scale = 1;; legend->scale *= SHRINK_STEP) {
        double space = width / legend->scale + gap;
        guint columns = (guint)(space / (legend->column_width + gap));

        if (columns == 0)
            continue;
        legend->pitch = space / columns;
        legend->rows = divide_rounding_up(legend->entries->len, columns);

        double height = legend->rows * LINE_PITCH * legend->size * legend->scale;

        if (height <= max_height)
            return height;
    }
}

static void paint_variant(const Legend *legend, cairo_t *cr, const Item *item, double x, double y)
{
    double picture = PICTURE * legend->size;
    char character[8] = "";

    map_paint_sprite(legend->map, cr, item->sprite_id, x, y - picture / 2, picture);
    if (!legend->shows_characters)
        return;
    g_unichar_to_utf8(item->cell, character);

    g_autoptr(PangoLayout) text =
        map_text_new(legend->map, character, legend->size, PANGO_WEIGHT_BOLD);

    map_text_show_centred(cr, text, x + PICTURE_PITCH * legend->size, y, GREY_TEXT);
}

static void paint_entry(const Legend *legend, cairo_t *cr, const Entry *entry, double x, double y)
{
    double gap = WORD_GAP * legend->size;

    for (guint i = 0; i < entry->variant_count; i++) {
        paint_variant(legend, cr, entry->variants[i], x, y);
        x += variant_pitch(legend);
    }
    map_text_show_centred(cr, entry->label, x + gap, y, GREY_TEXT);
    map_text_show_centred(cr, entry->count_label, x + 2 * gap + map_text_width(entry->label), y,
                          GREY_TEXT);
}

void legend_paint(const Legend *legend, cairo_t *cr, double x, double y)
{
    cairo_save(cr);
    cairo_translate(cr, x, y);
    cairo_scale(cr, legend->scale, legend->scale);
    for (guint i = 0; i < legend->entries->len; i++) {
        guint column = i / legend->rows;

        paint_entry(legend, cr, &g_array_index(legend->entries, Entry, i), column * legend->pitch,
                    (i % legend->rows + 0.5) * LINE_PITCH * legend->size);
    }
    cairo_restore(cr);
}
