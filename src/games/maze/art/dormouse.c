/* The player: a dormouse, seen from above while running, and otherwise face to face. */
#include "pictures.h"

#define FUR HUE_LEMON

static void draw_ear(Pen pen, double x, double y, double radius)
{
    pen_circle(pen, x, y, radius);
    pen_solid(pen, FUR);
    pen_circle(pen, x, y, 0.58 * radius);
    pen_tint(pen, HUE_MAGENTA, TONE_LIGHT, 1);
    if (pen.ink == INK_COLOUR)
        return;
    pen_circle(pen, x, y, 0.55 * radius);
    pen_line(pen, HUE_INK, OUTLINE);
}

static void draw_eye(Pen pen, double x, double y)
{
    pen_oval(pen, x, y, 1.9, 2.3);
    pen_fill(pen, HUE_INK);
    pen_circle(pen, x - 0.5, y - 0.8, 0.7);
    pen_gloss(pen);
}

static void draw_half_expression(Pen pen, MazePicture mood)
{
    if (mood == MAZE_ART_FACE)
        draw_eye(pen, 11.3, 17);
    else
        pen_path(pen, mood == MAZE_ART_GLAD_FACE ? "M8.8 18 Q11.3 13.3 13.8 18"
                                                 : "M9.3 15 L13.3 19 M13.3 15 L9.3 19");
    pen_line(pen, HUE_INK, 1.6);
    pen_path(pen, "M10 22.2 L5.8 21.4 M10.3 24 L7 25");
    pen_groove(pen, FUR);
}

static void draw_mouth(Pen pen, MazePicture mood)
{
    if (mood == MAZE_ART_GLAD_FACE) {
        pen_path(pen, "M12 23.6 Q16 25 20 23.6 C19.5 29.6 12.5 29.6 12 23.6 Z");
        pen_outlined(pen, HUE_CRIMSON);
        return;
    }
    pen_path(pen, mood == MAZE_ART_FACE ? "M12.3 24.6 Q14.6 27 16 23.6 Q17.4 27 19.7 24.6"
                                        : "M13 27 Q16 24 19 27");
    pen_line(pen, HUE_INK, 1.1);
}

void maze_draw_face(Pen pen, MazeSpriteParts parts)
{
    draw_ear(pen, 7.3, 8.3, 6.5);
    draw_ear(pen, GRID - 7.3, 8.3, 6.5);
    pen_path(pen, "M16 8 C24 8 28.3 14.5 28.3 20.5 C28.3 27 21.5 30.3 16 30.3 "
                  "C10.5 30.3 3.7 27 3.7 20.5 C3.7 14.5 8 8 16 8 Z");
    pen_solid(pen, FUR);
    draw_half_expression(pen, parts.picture);
    draw_half_expression(pen_mirrored(pen), parts.picture);
    draw_mouth(pen, parts.picture);
    pen_oval(pen, MIDDLE, 21.7, 2.3, 1.7);
    pen_outlined(pen, HUE_CRIMSON);
}

void maze_draw_runner(Pen pen, MazeSpriteParts parts)
{
    static const double swing[MAZE_RUNNER_FRAMES] = {0, 1, 0, -1};
    static const char tail[] = "M16 26 Q15 32.5 22 31.8";
    Pen body = maze_facing(pen, parts.heading);
    Pen head = pen_turned(body, 5 * swing[parts.frame]);
    Pen rump = pen_turned(body, -7 * swing[parts.frame]);
    Pen tip = parts.frame < MAZE_RUNNER_FRAMES / 2 ? rump : pen_mirrored(rump);

    pen_path(tip, tail);
    pen_line(pen, HUE_INK, 3.6);
    pen_path(tip, tail);
    pen_line(pen, HUE_CANDY, 1.9);
    pen_oval(rump, 7.8, 24.5 + 1.8 * swing[parts.frame], 2.2, 2.6);
    pen_oval(rump, 24.2, 24.5 - 1.8 * swing[parts.frame], 2.2, 2.6);
    pen_outlined(pen, HUE_CANDY);
    pen_oval(rump, MIDDLE, 20.5, 8.8, 8.3);
    pen_solid(pen, FUR);
    draw_ear(head, 6.8, 15, 5.6);
    draw_ear(head, GRID - 6.8, 15, 5.6);
    pen_path(head, "M16 1 C19.5 1 24.3 8 24.3 12.5 C24.3 20.5 7.7 20.5 7.7 12.5 "
                   "C7.7 8 12.5 1 16 1 Z");
    pen_solid(pen, FUR);
    draw_eye(head, 12.6, 9.3);
    draw_eye(head, GRID - 12.6, 9.3);
    pen_circle(head, MIDDLE, 1.7, 2.2);
    pen_outlined(pen, HUE_CRIMSON);
}

void maze_draw_sparkle(Pen pen, MazeSpriteParts parts)
{
    pen_star(pen, 4, 4, 12);
    pen_outlined(pen, HUE_LEMON);
}

/* The player spins away to nothing, seeing stars. */
void maze_draw_swoon(Pen pen, MazeSpriteParts parts)
{
    enum {
        STARS = 5
    };
    double share = (double)parts.frame / MAZE_SWOON_FRAMES;
    Pen spun = pen_turned(pen, 450 * share);

    if (share < 0.8)
        maze_draw_face(pen_scaled(spun, 1 - share, 1 - share),
                       (MazeSpriteParts){MAZE_ART_DAZED_FACE});
    for (int i = 0; i < STARS; i++) {
        Pen orbit = pen_turned(pen, 360.0 * i / STARS - 200 * share);
        double size = 1 - share * share;

        pen_star(pen_moved(orbit, 0, -14), 5, 1.8 * size, 4 * size);
        pen_outlined(pen, HUE_WHITE);
    }
}
