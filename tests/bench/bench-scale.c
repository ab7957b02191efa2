/* Measures how the costs grow with the size of a set. `./run bench` runs it. */
#include <glib/gstdio.h>
#include <stdio.h>
#include <time.h>

#include "core/edit/editor.h"
#include "core/edit/faults.h"
#include "core/files/files.h"
#include "core/files/level-file.h"
#include "draw/map/export.h"

enum {
    STROKES = 20,
    TRIES = 5,
    MOST_RATIO = 10,
};

typedef void (*Job)(GFile *file, Document *document);

static GFile *write_set(const char *folder, guint count)
{
    g_autoptr(GFile) built_in = built_in_file(all_games[0]->built_in_sets[0].file);
    g_autoptr(LevelSet) models = level_set_load(built_in, "", NULL);
    g_autoptr(LevelSet) set = level_set_new(models->game);
    g_autofree char *name = g_strdup_printf("%u", count);
    GFile *file = g_file_new_build_filename(folder, name, NULL);

    for (guint i = 0; i < count; i++) {
        g_autoptr(Level) level = level_copy(level_set_get(models, i % 10));
        g_autofree char *title = g_strdup_printf("Level %u", i);

        level_forget_origin(level);
        level_write_field(level, FIELD_NAME, title);
        level_set_append(set, level);
    }

    g_autoptr(GBytes) bytes = level_set_to_bytes(set);

    file_write(file, bytes, NULL);
    return file;
}

static void open_it(GFile *file, Document *document)
{
    g_autoptr(Problems) problems = problems_new();

    document_free(document_open(file, problems));
}

static void edit_it(GFile *file, Document *document)
{
    g_autoptr(Editor) editor = editor_new(document);

    for (int i = 0; i < STROKES; i++) {
        editor_move(editor, (Point){2 + i, 2});
        editor_press(editor, PRESS_DRAW);
        editor_release(editor);
        problems_free(find_faults(document_set(document), 0, document_level(document)));
        document_is_modified(document);
    }
}

static void save_it(GFile *file, Document *document)
{
    document_save(document, file, NULL);
}

static void print_it(GFile *file, Document *document)
{
    MapOptions options = {
        "Atlas", {842, 595}, .count = level_set_count(document_set(document)), .per_page = 1};
    g_autoptr(Map) map = map_new(document_set(document), &options);
    g_autoptr(MapExport) export = map_export_new(map, MAP_FORMAT_PDF, 0);

    g_bytes_unref(map_export_finish(export, NULL));
}

/* The least of several tries, in milliseconds. */
static double time_job(Job job, GFile *file, int tries)
{
    g_autoptr(Document) document = document_open(file, NULL);
    double least = G_MAXDOUBLE;

    for (int i = 0; i < tries; i++) {
        gint64 start = g_get_monotonic_time();

        job(file, document);
        least = MIN(least, (double)(g_get_monotonic_time() - start) / 1000);
    }
    return least;
}

static gboolean compare(const char *what, Job job, GFile *hundred, GFile *thousand, int tries)
{
    double small = time_job(job, hundred, tries);
    double large = time_job(job, thousand, tries);

    printf("%s: 100 levels %.1f ms, 1,000 levels %.1f ms, ratio %.1f (target %d)\n", what, small,
           large, large / small, MOST_RATIO);
    return large / small <= MOST_RATIO;
}

int main(void)
{
    g_autofree char *folder = g_dir_make_tmp("kyebox-bench-XXXXXX", NULL);
    g_autoptr(GFile) hundred = write_set(folder, 100);
    g_autoptr(GFile) thousand = write_set(folder, 1000);
    g_autoptr(GFile) most = write_set(folder, LEVEL_SET_MAX_LEVELS);
    double opening = time_job(open_it, most, 1);
    gboolean are_met = opening < 1000;

    printf("Opening 10,000 levels: %.0f ms (target 1000)\n", opening);
    are_met &= compare("Opening", open_it, hundred, thousand, TRIES);
    are_met &= compare("Editing", edit_it, hundred, thousand, TRIES);
    are_met &= compare("Saving", save_it, hundred, thousand, TRIES);
    are_met &= compare("Printing", print_it, hundred, thousand, 1);
    g_file_delete(hundred, NULL, NULL);
    g_file_delete(thousand, NULL, NULL);
    g_file_delete(most, NULL, NULL);
    g_rmdir(folder);
    return are_met ? EXIT_SUCCESS : EXIT_FAILURE;
}
