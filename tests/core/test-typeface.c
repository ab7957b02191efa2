/* Our typeface, as Pango and FreeType draw it. */
#include <fontconfig/fontconfig.h>
#include <pango/pangocairo.h>

#include "draw/typeface.h"

#define FONT_FOLDER SOURCE_FOLDER "/data/fonts"
#define GLYPH_FOLDER FONT_FOLDER "/glyphs"

enum {
    SIDE = 24,
    MARGIN = 4,
    PLAINLY_OFF = 255 * 35 / 100,
    PLAINLY_ON = 255 * 65 / 100,
};

static PangoLayout *new_layout(const char *text, cairo_hint_style_t hinting)
{
    PangoContext *context = pango_font_map_create_context(pango_cairo_font_map_get_default());
    g_autoptr(PangoFontDescription) font =
        pango_font_description_from_string(TYPEFACE_FAMILIES " Bold");
    cairo_font_options_t *options = cairo_font_options_create();

    cairo_font_options_set_hint_style(options, hinting);
    cairo_font_options_set_antialias(options, CAIRO_ANTIALIAS_GRAY);
    pango_cairo_context_set_font_options(context, options);
    cairo_font_options_destroy(options);
    pango_font_description_set_absolute_size(font, TYPEFACE_NATIVE_SIZE * PANGO_SCALE);

    PangoLayout *layout = pango_layout_new(context);

    g_object_unref(context);
    pango_layout_set_font_description(layout, font);
    pango_layout_set_text(layout, text, -1);
    return layout;
}

/* The box round the ink, in the form of the source's pictures, with "?" for a grey pixel. */
static char *describe_pixels(const guchar *pixels, int stride)
{
    cairo_region_t *ink = cairo_region_create();
    cairo_rectangle_int_t box;
    GString *picture = g_string_new(NULL);

    for (int y = 0; y < SIDE; y++)
        for (int x = 0; x < SIDE; x++)
            if (pixels[y * stride + x] > PLAINLY_OFF)
                cairo_region_union_rectangle(ink, &(cairo_rectangle_int_t){x, y, 1, 1});
    cairo_region_get_extents(ink, &box);
    cairo_region_destroy(ink);
    for (int y = box.y; y < box.y + box.height; y++) {
        for (int x = box.x; x < box.x + box.width; x++) {
            int cover = pixels[y * stride + x];

            g_string_append(picture, cover >= PLAINLY_ON ? "#" : cover > PLAINLY_OFF ? "?" : ".");
        }
        g_string_append_c(picture, '\n');
    }
    return g_string_free(picture, FALSE);
}

static char *draw(const char *text, cairo_hint_style_t hinting)
{
    g_autoptr(PangoLayout) layout = new_layout(text, hinting);
    cairo_surface_t *surface = cairo_image_surface_create(CAIRO_FORMAT_A8, SIDE, SIDE);
    cairo_t *cr = cairo_create(surface);

    cairo_move_to(cr, MARGIN, MARGIN);
    pango_cairo_show_layout(cr, layout);
    cairo_destroy(cr);
    cairo_surface_flush(surface);

    char *picture = describe_pixels(cairo_image_surface_get_data(surface),
                                    cairo_image_surface_get_stride(surface));

    cairo_surface_destroy(surface);
    return picture;
}

/* `source` is what follows the word "glyph". */
static void check_glyph(const char *source, cairo_hint_style_t hinting)
{
    gunichar character = g_str_has_prefix(source, "U+") ? g_ascii_strtoull(source + 2, NULL, 16)
                                                        : g_utf8_get_char(source);
    g_auto(GStrv) lines = g_strsplit(source, "\n", -1);
    g_autoptr(GString) wanted = g_string_new(NULL);
    char text[8] = "";

    if (g_unichar_ismark(character))
        return; /* the font has accents only on letters */
    g_unichar_to_utf8(character, text);
    for (char **line = lines; *line; line++)
        if (g_str_has_prefix(*line, "    "))
            g_string_append_printf(wanted, "%s\n", g_strstrip(*line));

    g_autofree char *drawn = draw(text, hinting);

    if (!g_str_equal(drawn, wanted->str)) {
        g_printerr("%s is drawn as\n%s", text, drawn);
        g_test_fail();
    }
}

static void test_glyphs_match_their_pictures(gconstpointer hinting)
{
    g_autoptr(GDir) folder = g_dir_open(GLYPH_FOLDER, 0, NULL);
    int count = 0;

    for (const char *name; (name = g_dir_read_name(folder));) {
        g_autofree char *path = g_build_filename(GLYPH_FOLDER, name, NULL);
        g_autofree char *text = NULL;

        g_assert_true(g_file_get_contents(path, &text, NULL, NULL));

        g_auto(GStrv) glyphs = g_strsplit(text, "\nglyph ", -1);

        for (char **glyph = glyphs + 1; *glyph; glyph++, count++)
            check_glyph(*glyph, *(const cairo_hint_style_t *)hinting);
    }
    g_assert_cmpint(count, >, 100);
}

static int width_of(const char *text)
{
    g_autoptr(PangoLayout) layout = new_layout(text, CAIRO_HINT_STYLE_NONE);
    int width = 0;

    pango_layout_get_size(layout, &width, NULL);
    return width;
}

static void test_pairs_are_kerned_by_whole_pixels(void)
{
    g_assert_cmpint(width_of("To"), ==, width_of("oT") - PANGO_SCALE);
    g_assert_cmpint(width_of("Tö"), ==, width_of("öT"));
}

static void test_other_scripts_fall_back(void)
{
    g_autoptr(PangoLayout) layout = new_layout("Kye Привет Γειά", CAIRO_HINT_STYLE_NONE);

    g_assert_cmpint(pango_layout_get_unknown_glyphs_count(layout), ==, 0);
}

/* Fontconfig holds its tables by offsets, which the leak checker can't follow. */
/* NOLINTBEGIN(bugprone-reserved-identifier,cert-dcl37-c,cert-dcl51-cpp) */
const char *__lsan_default_suppressions(void);
const char *__lsan_default_suppressions(void)
{
    return "leak:libfontconfig\n";
}
/* NOLINTEND(bugprone-reserved-identifier,cert-dcl37-c,cert-dcl51-cpp) */

int main(int argc, char **argv)
{
    static const cairo_hint_style_t none = CAIRO_HINT_STYLE_NONE;
    static const cairo_hint_style_t slight = CAIRO_HINT_STYLE_SLIGHT;
    static const cairo_hint_style_t full = CAIRO_HINT_STYLE_FULL;

    g_test_init(&argc, &argv, NULL);
    g_assert_true(FcConfigAppFontAddFile(NULL, (const FcChar8 *)FONT_FOLDER "/Kyeville.ttf"));
    g_test_add_data_func("/typeface/pictures/unhinted", &none, test_glyphs_match_their_pictures);
    g_test_add_data_func("/typeface/pictures/slight", &slight, test_glyphs_match_their_pictures);
    g_test_add_data_func("/typeface/pictures/full", &full, test_glyphs_match_their_pictures);
    g_test_add_func("/typeface/kerning", test_pairs_are_kerned_by_whole_pixels);
    g_test_add_func("/typeface/fallback", test_other_scripts_fall_back);
    return g_test_run();
}
