/* The command that file managers run, to show a level file as its first board. */
#include <glib/gi18n.h>

#include "draw/painter.h"
#include "output.h"

#define LARGEST_SIZE 2048

/* Art drawn much smaller than this is mud, so small pictures are scaled down from it. */
#define SMALLEST_TILE 16

static char *output;
static int size = 256;

static cairo_surface_t *paint_thumbnail(const Game *game, const Level *level)
{
    g_autoptr(Scene) scene = game->view->show_level(level);
    double square = (double)size / MAX(scene->width, scene->height);
    int tile = MAX((int)square + 1, SMALLEST_TILE);
    g_autoptr(Tiles) tiles = tiles_new(game, INK_COLOUR, tile);
    g_autoptr(cairo_surface_t) large = tiles_paint_scene(tiles, scene);
    cairo_surface_t *image =
        cairo_image_surface_create(CAIRO_FORMAT_RGB24, MAX((int)(scene->width * square + 0.5), 1),
                                   MAX((int)(scene->height * square + 0.5), 1));
    g_autoptr(cairo_t) cr = cairo_create(image);

    cairo_scale(cr, square / tile, square / tile);
    cairo_set_source_surface(cr, large, 0, 0);
    cairo_pattern_set_extend(cairo_get_source(cr), CAIRO_EXTEND_PAD);
    cairo_paint(cr);
    return image;
}

static cairo_status_t append_bytes(void *bytes, const unsigned char *data, unsigned length)
{
    g_byte_array_append(bytes, data, length);
    return CAIRO_STATUS_SUCCESS;
}

static Status thumbnail(char **files)
{
    if (!output)
        return tool_complain(STATUS_USAGE, _("say where to write, with -o"));
    if (size < 1 || size > LARGEST_SIZE)
        return tool_complain(STATUS_USAGE, _("--size takes a number from 1 to %d, not %d"),
                             LARGEST_SIZE, size);

    g_autoptr(LevelSet) set = tool_load(files[0]);

    if (!set || output_check(output) != STATUS_YES)
        return STATUS_NO;

    g_autoptr(cairo_surface_t) image = paint_thumbnail(set->game, level_set_get(set, 0));
    GByteArray *png = g_byte_array_new();

    cairo_surface_write_to_png_stream(image, append_bytes, png);

    g_autoptr(GBytes) bytes = g_byte_array_free_to_bytes(png);

    return output_write(output, bytes);
}

const Command thumbnail_command = {
    .name = "thumbnail",
    .arguments = "FILE -o OUT",
    .summary = N_("Draw the first board as a small PNG"),
    .least_files = 1,
    .most_files = 1,
    .options =
        (const GOptionEntry[]){
            {"output", 'o', 0, G_OPTION_ARG_FILENAME, &output, N_("The file to write"), N_("OUT")},
            {"size", 0, 0, G_OPTION_ARG_INT, &size, N_("Its longer side, in pixels (256)"), "N"},
            {0},
        },
    .run = thumbnail,
};
