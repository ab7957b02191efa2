/* Text as Pango layouts, unhinted so that the preview breaks lines just as paper does. */
#include "private.h"

#include "core/model/text.h"
#include "draw/typeface.h"

#define LONGEST_TEXT 2000
#define SHRINK_STEP 0.9
#define MAX_SHRINKS 4

#ifdef __SANITIZE_ADDRESS__
/* Fontconfig holds its tables by offsets, which the leak checker can't follow. And cairo 1.16
 * never lets go of its own copy of a recording that it has written into an SVG. GIO leaks
 * when it looks at the MIME database afresh. */
const char *__lsan_default_suppressions(void);
const char *__lsan_default_suppressions(void)
{
    return "leak:libfontconfig\nleak:cairo_recording_surface_create\nleak:libgio-2.0.so";
}
#endif

PangoContext *map_fonts_new(void)
{
    typeface_load();

    PangoContext *fonts = pango_font_map_create_context(pango_cairo_font_map_get_default());
    cairo_font_options_t *options = cairo_font_options_create();

    cairo_font_options_set_hint_metrics(options, CAIRO_HINT_METRICS_OFF);
    cairo_font_options_set_hint_style(options, CAIRO_HINT_STYLE_NONE);
    cairo_font_options_set_antialias(options, CAIRO_ANTIALIAS_GRAY);
    pango_cairo_context_set_font_options(fonts, options);
    pango_context_set_round_glyph_positions(fonts, FALSE);
    cairo_font_options_destroy(options);
    return fonts;
}

static void set_font(PangoLayout *text, double size, PangoWeight weight)
{
    g_autoptr(PangoFontDescription) font = pango_font_description_new();

    pango_font_description_set_family(font,
                                      weight == PANGO_WEIGHT_BOLD ? TYPEFACE_FAMILIES : "Sans");
    /* Each size is another font to load, so they go by quarters of a point. */
    pango_font_description_set_absolute_size(font, ceil(size * 4) / 4 * PANGO_SCALE);
    pango_font_description_set_weight(font, weight);
    pango_layout_set_font_description(text, font);
}

PangoLayout *map_text_new(Map *map, const char *text, double size, PangoWeight weight)
{
    PangoLayout *layout = pango_layout_new(map->fonts);
    g_autofree char *shown = text_shorten(text, LONGEST_TEXT);

    set_font(layout, size, weight);
    pango_layout_set_text(layout, g_strstrip(g_strdelimit(shown, "\t", ' ')), -1);
    return layout;
}

PangoLayout *map_text_new_number(Map *map, guint number, double size, PangoWeight weight)
{
    g_autofree char *digits = g_strdup_printf("%u", number);

    return map_text_new(map, digits, size, weight);
}

/* Keeps a text to one line. A short one is left alone, so it stays at the left in any script. */
void map_text_ellipsize(PangoLayout *text, double width)
{
    pango_layout_set_single_paragraph_mode(text, TRUE);
    if (map_text_width(text) <= width)
        return;
    pango_layout_set_width(text, pango_units_from_double(MAX(width, 1)));
    pango_layout_set_ellipsize(text, PANGO_ELLIPSIZE_END);
}

/* Wraps a text. One that is too tall is made smaller, and only after that cut short. */
void map_text_fit(PangoLayout *text, double width, double height)
{
    pango_layout_set_wrap(text, PANGO_WRAP_WORD_CHAR);
    pango_layout_set_width(text, pango_units_from_double(MAX(width, 1)));
    for (int i = 0; i < MAX_SHRINKS && map_text_height(text) > height; i++) {
        const PangoFontDescription *font = pango_layout_get_font_description(text);

        set_font(text, pango_units_to_double(pango_font_description_get_size(font)) * SHRINK_STEP,
                 pango_font_description_get_weight(font));
    }
    if (map_text_height(text) > height) {
        pango_layout_set_height(text, pango_units_from_double(height));
        pango_layout_set_ellipsize(text, PANGO_ELLIPSIZE_END);
    }
}

static PangoRectangle extents(PangoLayout *text)
{
    PangoRectangle logical;

    pango_layout_get_extents(text, NULL, &logical);
    return logical;
}

double map_text_width(PangoLayout *text)
{
    return pango_units_to_double(extents(text).width);
}

double map_text_height(PangoLayout *text)
{
    return pango_units_to_double(extents(text).height);
}

double map_text_baseline(PangoLayout *text)
{
    return pango_units_to_double(pango_layout_get_baseline(text));
}

void map_text_show(cairo_t *cr, PangoLayout *text, double x, double y, double grey)
{
    map_set_grey(cr, grey);
    cairo_move_to(cr, x, y);
    pango_cairo_show_layout(cr, text);
    cairo_new_path(cr);
}

/* `y` is the height of the text's middle. */
void map_text_show_centred(cairo_t *cr, PangoLayout *text, double x, double y, double grey)
{
    map_text_show(cr, text, x, y - map_text_height(text) / 2, grey);
}

void map_paint_line(cairo_t *cr, double x, double y, double width, double thickness, double grey)
{
    map_set_grey(cr, grey);
    cairo_rectangle(cr, x, y - thickness / 2, width, thickness);
    cairo_fill(cr);
}
