/* The four ghosts. Each cloak has a cut of its own, and each face shows its owner's temper. */
#include "pictures.h"

#define EYE_X 11.7
#define EYE_Y 15.5

/* Each faces right, and trails off to the left. The frames differ in how the hem flutters. */
static const struct {
    Hue hue;
    const char *hood;
    const char *hems[MAZE_GHOST_FRAMES];
    const char *eye; /* the one on the left */
    const char *mouth;
} ghosts[MAZE_GHOSTS] = {
    {
        HUE_RED, /* horned and ragged */
        "M4.5 15 Q4.5 11.5 6.3 9.5 Q2.5 6 4 0.8 Q7 5.5 11.5 6 Q16 4.3 20.5 6 Q25 5.5 28 0.8 "
        "Q29.5 6 25.7 9.5 Q27.5 11.5 27.5 15",
        {"L31 21.5 L26 21.3 Q24.5 27 18.5 31 L18 26.8 L10.5 31 L11.3 26 L3 28.5 L6 21.3 L1 21.5 Z",
         "L31 19 L26 21.3 Q25 26 20.5 30 L18.5 26.5 L12.5 31 L12 26 L4.5 30 L6 21.3 L1 19 Z"},
        "M7.5 11 L15.6 14.6 C15 20.6 6.8 20 7.5 11 Z",
        "M12 22 L14 23.6 L16 22 L18 23.6 L20 22",
    },
    {
        HUE_VIOLET, /* an arrowhead */
        "M2 23.5 C6 16 8 6 16 0.8 C24 6 26 16 30 23.5",
        {"Q25 22 22.5 23.5 Q20 29.5 10 31.3 Q13.5 26.5 9.5 23.5 Q7 22 2 23.5 Z",
         "Q25 22 22.5 23.5 Q22 28.5 14.5 31.5 Q14.5 26.5 9.5 23.5 Q7 22 2 23.5 Z"},
        "M7.8 13.4 L15.3 13.4 C15.6 19.6 8 19.6 7.8 13.4 Z",
        "M14 22.3 Q18 23 20 20.6",
    },
    {
        HUE_ICE, /* stout and sleepy, in a bowler hat */
        "M2 20 C2 11 8 6.5 16 6.5 C24 6.5 30 11 30 20",
        {"C30 27 24 30 16 30 Q6 31 0.8 27.5 Q3.8 26.5 3 24 Q2 22 2 20 Z",
         "C30 27 24 30 16 30 Q8 30 1.8 30.3 Q4.3 27.5 3 24 Q2 22 2 20 Z"},
        "M7.6 15.2 L15.2 15.2 C15.2 21 7.6 21 7.6 15.2 Z",
        "M14 24 L18 24",
    },
    {
        HUE_ORANGE, /* a wandering flame */
        "M4.5 18.5 C4.5 14 6.5 12 5.8 7.5 Q9 8.5 10.3 10 C10 5 14 5.5 13 0.5 C20 2 21 6 22 8.5 "
        "Q24 7.5 24.3 5 C27 9 27.5 14 27.5 18.5",
        {"C27.5 27 20 31.5 8 30.8 Q11 29.3 10 27.5 C6.5 26 4.5 23 4.5 18.5 Z",
         "C27.5 28 18 32.5 4.5 28.8 Q8 28.3 8.3 26.3 C6 24.5 4.5 22 4.5 18.5 Z"},
        "M7.8 15.8 C7.8 10.4 15.4 10.4 15.4 15.8 C15.4 21.2 7.8 21.2 7.8 15.8 Z",
        "M12.5 23 Q16 27 19.5 23",
    },
};

Hue maze_ghost_hue(unsigned ghost)
{
    return ghosts[ghost].hue;
}

static Pen moved_towards(Pen pen, MazeHeading heading, double distance)
{
    return pen_moved(pen, maze_direction(heading).x * distance,
                     maze_direction(heading).y * distance);
}

static void draw_hat(Pen pen, Hue hue)
{
    pen = pen_turned(pen, -8);
    pen_path(pen, "M9.5 7.5 C9 -1.5 23 -1.5 22.5 7.5 Z");
    pen_solid(pen, hue);
    pen_box(pen, 5.5, 6.5, 21, 3, 1.5);
    pen_outlined(pen, hue);
}

static void draw_cloak(Pen pen, MazeSpriteParts parts, Hue hue)
{
    if (parts.heading == MAZE_LEFT)
        pen = pen_mirrored(pen);
    pen_path(pen, ghosts[parts.variant].hood);
    pen_path(pen, ghosts[parts.variant].hems[parts.frame]);
    pen_solid(pen, hue);
    if (ghosts[parts.variant].hue == HUE_ICE)
        draw_hat(pen, hue == HUE_ICE ? HUE_BLUE : hue);
}

/* The pupils travel further than the face does, and stay within the eyes. */
static void draw_gaze(Pen pen, const char *eye, MazeHeading heading)
{
    Pen pupils = moved_towards(pen, heading, 1.6);

    pen_path(pen, eye);
    pen_path(pen_mirrored(pen), eye);
    pen_outlined(pen, HUE_WHITE);
    cairo_save(pen.cr);
    pen_path(pen, eye);
    pen_path(pen_mirrored(pen), eye);
    cairo_clip(pen.cr);
    pen_circle(pupils, EYE_X, EYE_Y + 0.5, 1.9);
    pen_circle(pupils, GRID - EYE_X, EYE_Y + 0.5, 1.9);
    pen_fill(pen, HUE_INK);
    cairo_restore(pen.cr);
}

/* Eyes screwed shut, and a howl. */
static void draw_panic(Pen pen, Hue hue)
{
    static const char eye[] = "M9.5 12.8 L13.8 15.3 L9.5 17.8";

    pen_path(pen, eye);
    pen_path(pen_mirrored(pen), eye);
    pen_line(pen, hue, 1.9);
    pen_oval(pen, MIDDLE, 22, 2.4, 2.9);
    pen_fill(pen, hue);
}

void maze_draw_ghost(Pen pen, MazeSpriteParts parts)
{
    Pen face = moved_towards(pen, parts.heading, 1.3);

    if (parts.picture == MAZE_ART_BLUE_GHOST) {
        draw_cloak(pen, parts, HUE_NAVY);
        draw_panic(face, HUE_WHITE);
    } else if (parts.picture == MAZE_ART_WHITE_GHOST) {
        draw_cloak(pen, parts, HUE_WHITE);
        draw_panic(face, HUE_CRIMSON);
    } else {
        draw_cloak(pen, parts, ghosts[parts.variant].hue);
        draw_gaze(face, ghosts[parts.variant].eye, parts.heading);
        pen_path(face, ghosts[parts.variant].mouth);
        pen_line(pen, HUE_INK, 1.3);
    }
}

/* Its hood leads the way, and has only holes where the eyes were. */
void maze_draw_empty_cloak(Pen pen, MazeSpriteParts parts)
{
    if (parts.heading != MAZE_NO_HEADING)
        pen = maze_facing(pen, parts.heading);
    draw_cloak(pen, parts, ghosts[parts.variant].hue);
    pen_path(pen, ghosts[parts.variant].eye);
    pen_path(pen_mirrored(pen), ghosts[parts.variant].eye);
    pen_fill(pen, HUE_INK);
}

void maze_draw_eyes(Pen pen, MazeSpriteParts parts)
{
    draw_gaze(pen_scaled(pen, 1.2, 1.2), ghosts[parts.variant].eye, parts.heading);
}
