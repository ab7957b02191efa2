/* bench-forecast FILE...: the time from a stroke to the new forecast. `./run bench` runs it. */
#include <stdio.h>

#include "core/edit/editor.h"
#include "core/edit/forecast-view.h"
#include "core/model/game-inspector.h"

enum {
    STROKES = 40,
    MOST_MICROSECONDS = 16000,
};

static Point find_a_piece(Forecast *forecast, int skipped)
{
    const Play *start = forecast_at(forecast, 0);
    const Grid *grid = forecast_level(forecast)->layers[0];
    Point last = {0};

    for (int i = 0; i < grid->width * grid->height && skipped >= 0; i++) {
        Point square = {i % grid->width, i / grid->width};

        if (play_game(start)->inspector->piece_at(play_state(start), square)) {
            last = square;
            skipped--;
        }
    }
    return last;
}

/* As the editor does it: the fate of a piece that is pointed at, and the scene at two minutes. */
static gint64 time_a_stroke(Editor *editor, const Game *game, int number)
{
    static const int options[GAME_MAX_OPTIONS];
    gint64 began = g_get_monotonic_time();

    editor_move(editor, (Point){8 + number % 10, 1});
    editor_press(editor, PRESS_DRAW);
    editor_release(editor);

    g_autoptr(Forecast) forecast = forecast_new(game, editor_level(editor), NULL, options);
    g_autoptr(Fate) fate = fate_find(forecast, find_a_piece(forecast, number));
    g_autoptr(Scene) scene = forecast_show(forecast, forecast_length(game));

    if (fate)
        scene_add_fate(scene, fate, game);
    return g_get_monotonic_time() - began;
}

static int compare_times(const void *a, const void *b)
{
    return sign((int)(*(const gint64 *)a - *(const gint64 *)b));
}

int main(int argc, char **argv)
{
    int status = EXIT_SUCCESS;

    for (int i = 1; i < argc; i++) {
        g_autoptr(GFile) file = g_file_new_for_path(argv[i]);
        g_autoptr(Document) document = document_open(file, NULL);
        gint64 times[STROKES];

        if (!document)
            return EXIT_FAILURE;

        g_autoptr(Editor) editor = editor_new(document);
        g_autofree char *name = g_file_get_basename(file);

        for (int stroke = 0; stroke < STROKES; stroke++)
            times[stroke] = time_a_stroke(editor, document_set(document)->game, stroke);
        qsort(times, STROKES, sizeof *times, compare_times);

        gint64 median = times[STROKES / 2];

        printf("%s: median %.1f ms, slowest %.1f ms (target %d)\n", name, (double)median / 1000,
               (double)times[STROKES - 1] / 1000, MOST_MICROSECONDS / 1000);
        if (times[STROKES - 1] > MOST_MICROSECONDS)
            status = EXIT_FAILURE;
    }
    return status;
}
