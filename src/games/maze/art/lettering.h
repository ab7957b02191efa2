/* The maze's own capitals: bent tubes, like its walls. */
#pragma once

#include "games/pen/pen.h"

/* Letters stand between y = 0 and this. Accents lie outside. */
#define MAZE_LETTER_HEIGHT 6.0

/* Gives the width, or FALSE if the text has a character that has not been drawn. */
gboolean maze_measure_lettering(const char *text, double *width);

/* Traces the text in capitals from x = 0, as lines to be stroked. */
void maze_trace_lettering(Pen pen, const char *text);
