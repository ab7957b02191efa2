#include "lettering.h"

#define GAP 2.0
#define ROUND "M2 0 Q0 0 0 2 L0 4 Q0 6 2 6 Q4 6 4 4 L4 2 Q4 0 2 0 Z"
#define BOWL "M0 6 L0 0 L2.2 0 Q4 0 4 1.75 Q4 3.5 2.2 3.5 L0 3.5"

typedef struct {
    gunichar character;
    double width; /* of an accent, 0: it is centred on the letter before */
    const char *path;
} Glyph;

/* The figures are all of one width, so that a score counts up without jitter. */
static const Glyph glyphs[] = {
    {'A', 4, "M0 6 L0 2 Q0 0 2 0 Q4 0 4 2 L4 6 M0 3.8 L4 3.8"},
    {'B', 4, "M0 0 L2.2 0 C4.2 0 4.2 2.9 2.2 2.9 L0 2.9 L2.4 2.9 C4.6 2.9 4.6 6 2.4 6 L0 6 Z"},
    {'C', 3.8, "M3.8 0.9 Q3.3 0 2 0 Q0 0 0 2 L0 4 Q0 6 2 6 Q3.3 6 3.8 5.1"},
    {'D', 4, "M0 0 L1.7 0 Q4 0 4 2.3 L4 3.7 Q4 6 1.7 6 L0 6 Z"},
    {'E', 3.5, "M3.5 0 L0 0 L0 6 L3.5 6 M0 2.9 L2.8 2.9"},
    {'F', 3.4, "M3.4 0 L0 0 L0 6 M0 3.1 L2.7 3.1"},
    {'G', 4, "M3.7 0.7 Q3.2 0 2 0 Q0 0 0 2 L0 4 Q0 6 2 6 Q4 6 4 4.2 L4 3.2 L2.3 3.2"},
    {'H', 4, "M0 0 L0 6 M4 0 L4 6 M0 3 L4 3"},
    {'I', 0.4, "M0.2 0 L0.2 6"},
    {'J', 3.3, "M3.3 0 L3.3 4.2 Q3.3 6 1.6 6 Q0.3 6 0 4.8"},
    {'K', 3.8, "M0 0 L0 6 M3.6 0 L1 3 L0 3 M1 3 L3.8 6"},
    {'L', 3.2, "M0 0 L0 6 L3.3 6"},
    {'M', 5, "M0 6 L0 0 L2.5 3.8 L5 0 L5 6"},
    {'N', 4, "M0 6 L0 0 L4 6 L4 0"},
    {'O', 4, ROUND},
    {'P', 3.9, BOWL},
    {'Q', 4.1, ROUND "M2.5 4.4 L4.2 6.4"},
    {'R', 4, BOWL "M2.1 3.5 L4 6"},
    {'S', 3.8, "M3.6 0.7 Q3 0 1.9 0 C-0.4 0 -0.5 2.5 1.9 2.95 C4.5 3.4 4.4 6 1.9 6 Q0.6 6 0 5.2"},
    {'T', 3.8, "M-0.1 0 L3.9 0 M1.9 0 L1.9 6"},
    {'U', 4, "M0 0 L0 4 Q0 6 2 6 Q4 6 4 4 L4 0"},
    {'V', 4, "M-0.1 0 L2 6 L4.1 0"},
    {'W', 5.8, "M0 0 L1.2 6 L2.9 1.6 L4.6 6 L5.8 0"},
    {'X', 4, "M0 0 L4 6 M4 0 L0 6"},
    {'Y', 3.8, "M-0.1 0 L1.9 3.3 L3.9 0 M1.9 3.3 L1.9 6"},
    {'Z', 3.8, "M0 0 L3.8 0 L0 6 L3.8 6"},
    {0x152, 6.6, "M6.6 0 L2 0 Q0 0 0 2 L0 4 Q0 6 2 6 L6.6 6 M3.4 0 L3.4 6 M3.4 2.9 L6 2.9"},
    {'0', 3.6, "M1.8 0 Q0 0 0 2 L0 4 Q0 6 1.8 6 Q3.6 6 3.6 4 L3.6 2 Q3.6 0 1.8 0 Z"},
    {'1', 3.6, "M0.5 1.2 L2 0 L2 6 M0.5 6 L3.4 6"},
    {'2', 3.6, "M0 1.2 Q0.3 0 1.8 0 C3.8 0 4.1 2.1 2.6 3.2 L0 6 L3.6 6"},
    {'3', 3.6, "M0.1 0.7 Q0.7 0 1.7 0 C4 0 4 2.8 1.5 2.8 C4.3 2.8 4.3 6 1.7 6 Q0.6 6 0 5.2"},
    {'4', 3.6, "M2.9 6 L2.9 0 L-0.1 4.2 L3.8 4.2"},
    {'5', 3.6, "M3.3 0 L0.3 0 L0.2 2.5 L1.7 2.4 C4.3 2.4 4.3 6 1.7 6 Q0.6 6 0 5.3"},
    {'6', 3.6, "M3 0 C1 0 0 1.5 0 4 C0 6.7 3.6 6.7 3.6 4.2 C3.6 2 0.6 1.8 0 3.7"},
    {'7', 3.6, "M0 0 L3.6 0 L1.2 6"},
    {'8', 3.6,
     "M1.8 2.8 C-0.3 2.8 -0.3 0 1.8 0 C3.9 0 3.9 2.8 1.8 2.8 C-0.6 2.8 -0.6 6 1.8 6 "
     "C4.2 6 4.2 2.8 1.8 2.8"},
    {'9', 3.6, "M0.6 6 C2.6 6 3.6 4.5 3.6 2 C3.6 -0.7 0 -0.7 0 1.8 C0 4 3 4.2 3.6 2.3"},
    {' ', 1.2, ""},
    {'!', 0.4, "M0.2 0 L0.2 3.7 M0.2 5.9 L0.2 6"},
    {0xa1, 0.4, "M0.2 6 L0.2 2.3 M0.2 0.1 L0.2 0"},
    {'?', 3.2, "M0 0.9 Q0.4 0 1.6 0 C3.8 0 3.7 2.3 1.6 3 L1.6 3.7 M1.6 5.9 L1.6 6"},
    {0xbf, 3.2, "M3.2 5.1 Q2.8 6 1.6 6 C-0.6 6 -0.5 3.7 1.6 3 L1.6 2.3 M1.6 0.1 L1.6 0"},
    {'.', 0.1, "M0 5.9 L0 6"},
    {',', 0.4, "M0.4 5.7 L0 6.9"},
    {':', 0.1, "M0 1.9 L0 2 M0 5.9 L0 6"},
    {'\'', 0.3, "M0.3 0 L0 1.5"},
    {0x2019, 0.3, "M0.3 0 L0 1.5"},
    {'-', 2.4, "M0 3.3 L2.4 3.3"},
    {'+', 3.4, "M0 3.2 L3.4 3.2 M1.7 1.5 L1.7 4.9"},
    {0xd7, 2.8, "M0 2.6 L2.8 5.6 M2.8 2.6 L0 5.6"},
    {0x300, 0, "M-0.7 -2.3 L0.5 -1.6"},
    {0x301, 0, "M-0.5 -1.6 L0.7 -2.3"},
    {0x302, 0, "M-1.1 -1.6 L0 -2.3 L1.1 -1.6"},
    {0x303, 0, "M-1.4 -1.6 C-0.5 -3 0.5 -0.8 1.4 -2.2"},
    {0x308, 0, "M-1 -1.8 L-1 -1.7 M1 -1.8 L1 -1.7"},
    {0x327, 0, "M0.1 6.3 Q0.8 7.6 -0.5 7.8"},
};

static const Glyph *find_glyph(gunichar character)
{
    for (const Glyph *glyph = glyphs; glyph < glyphs + G_N_ELEMENTS(glyphs); glyph++) {
        if (glyph->character == character)
            return glyph;
    }
    return NULL;
}

/* It only measures if there is no pen. */
static gboolean set_text(const Pen *pen, const char *text, double *width)
{
    g_autofree char *capitals = g_utf8_strup(text, -1);
    g_autofree char *letters = g_utf8_normalize(capitals, -1, G_NORMALIZE_NFKD);
    double x = 0, middle = 0;

    for (const char *letter = letters; *letter; letter = g_utf8_next_char(letter)) {
        const Glyph *glyph = find_glyph(g_utf8_get_char(letter));

        if (!glyph)
            return FALSE;
        if (pen)
            pen_path(pen_moved(*pen, glyph->width > 0 ? x : middle, 0), glyph->path);
        if (glyph->width > 0) {
            middle = x + glyph->width / 2;
            x += glyph->width + GAP;
        }
    }
    *width = MAX(x - GAP, 0);
    return TRUE;
}

gboolean maze_measure_lettering(const char *text, double *width)
{
    return set_text(NULL, text, width);
}

void maze_trace_lettering(Pen pen, const char *text)
{
    double width = 0;

    set_text(&pen, text, &width);
}
