#include "pointer-art.h"

#define SIDE (KB_POINTER_SIZE - 2)

/* '#' is black and '.' white. */
static const struct {
    const char *standard_name;
    Point hotspot;
    char rows[SIDE][SIDE + 1];
} pictures[KB_POINTER_COUNT] = {
    /* clang-format off */
    [KB_POINTER_PENCIL] = {"crosshair", {3, 15}, {
        "        ###     ",
        "       #...##   ",
        "       #....#   ",
        "      ###..#    ",
        "      #..###    ",
        "     #....#     ",
        "     #...#      ",
        "    #....#      ",
        "    #...#       ",
        "   #....#       ",
        "   #...#        ",
        "   ##..#        ",
        "   ####         ",
        "   ###          ",
        "   ##           ",
        "   #            ",
    }},
    [KB_POINTER_CROSS] = {"crosshair", {7, 7}, {
        "       #        ",
        "       #        ",
        "       #        ",
        "       #        ",
        "       #        ",
        "       #        ",
        "       #        ",
        "####### ####### ",
        "       #        ",
        "       #        ",
        "       #        ",
        "       #        ",
        "       #        ",
        "       #        ",
        "       #        ",
    }},
    [KB_POINTER_BUCKET] = {"crosshair", {14, 15}, {
        "     ###        ",
        "    #   ##      ",
        "    #  #..#     ",
        "    # #....#    ",
        "    ##......#   ",
        "    #...##...#  ",
        "   #....##....# ",
        "  #............#",
        " ###############",
        " ############ ##",
        "  ##########  ##",
        "   ########   ##",
        "    ######    ##",
        "     ####    ###",
        "      ##     ###",
        "              # ",
    }},
    [KB_POINTER_WAND] = {"crosshair", {4, 4}, {
        "    #           ",
        " #  #  #        ",
        "  #   #         ",
        "                ",
        "##  #  ##       ",
        "                ",
        "  #   ##        ",
        " #  # #.#       ",
        "    #  #.#      ",
        "        ###     ",
        "         ###    ",
        "          ###   ",
        "           ###  ",
        "            ### ",
        "             ###",
        "              # ",
    }},
    [KB_POINTER_ERASER] = {"crosshair", {3, 12}, {
        "                ",
        "                ",
        "        ########",
        "       #......##",
        "      #......#.#",
        "     #......#..#",
        "    #......#..# ",
        "   #......#..#  ",
        "  #......#..#   ",
        " #......#..#    ",
        "########..#     ",
        "#......#.#      ",
        "#......##       ",
        "########        ",
    }},
    [KB_POINTER_DROPPER] = {"crosshair", {0, 15}, {
        "            ### ",
        "           #####",
        "           #####",
        "        ########",
        "         ###### ",
        "        #.####  ",
        "       #...##   ",
        "      #...#.#   ",
        "     #...#      ",
        "    #...#       ",
        "   #...#        ",
        "  #...#         ",
        " #...#          ",
        " #..#           ",
        "#.##            ",
        "##              ",
    }},
    [KB_POINTER_MARQUEE] = {"crosshair", {7, 7}, {
        "       #        ",
        "       #        ",
        "       .        ",
        "       #        ",
        "       #        ",
        "       .        ",
        "       #        ",
        "##.##.###.##.## ",
        "       #        ",
        "       .        ",
        "       #        ",
        "       #        ",
        "       .        ",
        "       #        ",
        "       #        ",
    }},
    [KB_POINTER_HAND] = {"move", {8, 8}, {
        "       ##       ",
        "    ###..###    ",
        "   #..#..#..#   ",
        "   #..#..#..### ",
        "   #..#..#..#..#",
        "   #..#..#..#..#",
        "   #..#..#..#..#",
        "## #...........#",
        "#.##...........#",
        "#..#...........#",
        " #.............#",
        "  #...........# ",
        "   #..........# ",
        "    #........#  ",
        "    ##########  ",
        "    ##########  ",
    }},
    [KB_POINTER_WATCH] = {"progress", {7, 8}, {
        "    #######     ",
        "    #######     ",
        "    #######     ",
        "   #.......#    ",
        "  #....#....#   ",
        " #.....#.....#  ",
        " #.....#.....#  ",
        " #.....#.....## ",
        " #..####.....## ",
        " #...........#  ",
        " #...........#  ",
        "  #.........#   ",
        "   #.......#    ",
        "    #######     ",
        "    #######     ",
        "    #######     ",
    }},
    /* clang-format on */
};

/* Adds each pixel of this kind to the path, and `margin` pixels round it. */
static void trace(cairo_t *cr, KbPointer pointer, char kind, int margin)
{
    for (int y = 0; y < SIDE; y++) {
        for (int x = 0; x < SIDE; x++) {
            if (pictures[pointer].rows[y][x] != kind)
                continue;
            cairo_rectangle(cr, x - margin, y, 1 + 2 * margin, 1);
            cairo_rectangle(cr, x, y - margin, 1, 1 + 2 * margin);
        }
    }
}

cairo_surface_t *kb_pointer_paint(KbPointer pointer, int zoom)
{
    cairo_surface_t *image = cairo_image_surface_create(CAIRO_FORMAT_ARGB32, KB_POINTER_SIZE * zoom,
                                                        KB_POINTER_SIZE * zoom);
    cairo_t *cr = cairo_create(image);

    cairo_scale(cr, zoom, zoom);
    cairo_translate(cr, 1, 1);
    trace(cr, pointer, '#', 1);
    trace(cr, pointer, '.', 0);
    cairo_set_source_rgb(cr, 1, 1, 1);
    cairo_fill(cr);
    trace(cr, pointer, '#', 0);
    cairo_set_source_rgb(cr, 0, 0, 0);
    cairo_fill(cr);
    cairo_destroy(cr);
    cairo_surface_flush(image);
    return image;
}

Point kb_pointer_hotspot(KbPointer pointer)
{
    return (Point){pictures[pointer].hotspot.x + 1, pictures[pointer].hotspot.y + 1};
}

const char *kb_pointer_standard_name(KbPointer pointer)
{
    return pictures[pointer].standard_name;
}
