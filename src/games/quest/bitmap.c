#include "bitmap.h"

#include <string.h>

gboolean quest_is_size(const char *text)
{
    g_auto(GStrv) parts = g_strsplit(text, "x", 2);

    return g_strv_length(parts) == 2 &&
           g_ascii_string_to_unsigned(parts[0], 10, 1, QUEST_WIDTH, NULL, NULL) &&
           g_ascii_string_to_unsigned(parts[1], 10, 1, QUEST_HEIGHT, NULL, NULL);
}

QuestBitmap quest_bitmap_parse(const char *text)
{
    const char *row_end = strchr(text, QUEST_ROW_END);

    if (!row_end) {
        char *rest = NULL;
        int width = (int)g_ascii_strtoll(text, &rest, 10);

        return (QuestBitmap){NULL, width, *rest ? (int)g_ascii_strtoll(rest + 1, NULL, 10) : 0, 1};
    }

    int stride = (int)(row_end - text) + 1;
    int width = (int)strcspn(text, (const char[]){QUEST_FRAME_GAP, QUEST_ROW_END, '\0'});

    return (QuestBitmap){text, width, (int)strlen(text) / stride, stride / (width + 1)};
}

int quest_bitmap_colour(QuestBitmap bitmap, int x, int y)
{
    int column = bitmap.is_mirrored ? bitmap.width - 1 - x : x;
    int index = (y * bitmap.frames + bitmap.frame) * (bitmap.width + 1) + column;

    return bitmap.rows ? quest_cell_value(QUEST_PLANE_COLOUR, (guchar)bitmap.rows[index])
                       : QUEST_INVALID;
}

Area quest_bitmap_area(QuestBitmap bitmap, Point feet)
{
    return (Area){feet.x - bitmap.width / 2, feet.y + 1 - bitmap.height, bitmap.width,
                  bitmap.height};
}

static gboolean is_row_thin(QuestBitmap bitmap, int y)
{
    int pixels = 0;

    for (int x = 0; x < bitmap.width; x++)
        pixels += quest_bitmap_colour(bitmap, x, y) >= 0;
    return pixels < bitmap.width / 4;
}

Area quest_bitmap_body(QuestBitmap bitmap, Point feet)
{
    Area area = quest_bitmap_area(bitmap, feet);
    int top = 0;
    int end = bitmap.height;

    while (top < end && is_row_thin(bitmap, top))
        top++;
    while (top < end && is_row_thin(bitmap, end - 1))
        end--;
    return top < end ? (Area){area.x, area.y + top, area.width, end - top} : area;
}

GPtrArray *quest_bitmap_split(QuestBitmap bitmap)
{
    GPtrArray *frames = g_ptr_array_new_with_free_func(g_free);

    for (bitmap.frame = 0; bitmap.frame < bitmap.frames; bitmap.frame++) {
        Grid *grid = grid_new(bitmap.width, bitmap.height);

        for (int i = 0; i < bitmap.width * bitmap.height; i++) {
            int colour = quest_bitmap_colour(bitmap, i % bitmap.width, i / bitmap.width);

            grid->cells[i] = colour < 0 ? ' ' : QUEST_DIGIT(colour);
        }
        g_ptr_array_add(frames, grid);
    }
    return frames;
}

char *quest_bitmap_join(const GPtrArray *frames)
{
    const Grid *first = frames->pdata[0];
    GString *text = g_string_new(NULL);
    gboolean has_pixels = FALSE;

    for (guint i = 0; i < first->height * frames->len; i++) {
        for (int x = 0; x < first->width; x++) {
            Cell cell = grid_get(frames->pdata[i % frames->len], x, (int)(i / frames->len));

            has_pixels |= cell != ' ';
            g_string_append_unichar(text, cell == ' ' ? QUEST_BLANK_CELL : cell);
        }
        g_string_append_c(text, (i + 1) % frames->len ? QUEST_FRAME_GAP : QUEST_ROW_END);
    }
    if (!has_pixels)
        g_string_printf(text, "%dx%d", first->width, first->height);
    return g_string_free(text, FALSE);
}
