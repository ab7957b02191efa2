#include "opening.h"

#include <glib/gstdio.h>
#include <string.h>

#include "background.h"
#include "clock.h"
#include "core/files/level-file.h"
#include "core/files/locations.h"
#include "recent.h"

/* Long enough for the first frames and ticks. */
#define PROVING_TIME G_TIME_SPAN_SECOND

typedef struct {
    GPtrArray *files; /* the first that opens is the one; the last is tried even if it is marked */
    KbOpenedFunc on_opened;
    gpointer data;
    char *marks_folder;
    gboolean has_fallback; /* as its last file */

    Document *contents;
    KbOpened opened;
    char *mark;
    gboolean has_gone;
} Open;

static GPtrArray *marks; /* the paths of those to take away */
static KbTimer *marks_timer;

static void remove_marks(gpointer data)
{
    g_autoptr(GPtrArray) paths = data;

    for (guint i = 0; i < paths->len; i++)
        g_unlink(paths->pdata[i]);
}

void kb_clear_opening_marks(void)
{
    g_clear_pointer(&marks_timer, kb_timer_free);
    if (marks)
        kb_background_run(KB_QUEUE_DRAFTS, remove_marks, NULL, g_steal_pointer(&marks));
}

static void on_proven(gpointer data)
{
    kb_clear_opening_marks();
}

/* Takes the path. */
static void clear_mark_soon(char *path)
{
    if (!marks) {
        marks = g_ptr_array_new_with_free_func(g_free);
        marks_timer = kb_timer_new(on_proven, NULL);
    }
    g_ptr_array_add(marks, path);
    kb_timer_set(marks_timer, kb_now() + PROVING_TIME);
}

static void try_file(Open *open, GFile *file, gboolean is_last)
{
    g_autofree char *uri = g_file_get_uri(file);
    g_autofree char *digest = text_digest(uri, strlen(uri));
    g_autofree char *mark = g_build_filename(open->marks_folder, digest, NULL);

    if (!is_last && g_file_test(mark, G_FILE_TEST_EXISTS)) {
        if (file == open->files->pdata[0])
            open->opened.passed_over = level_file_title(file);
        return;
    }
    g_mkdir_with_parents(open->marks_folder, 0700);
    g_file_set_contents_full(mark, "", 0, G_FILE_SET_CONTENTS_NONE, 0600, NULL);
    g_clear_pointer(&open->opened.problems, problems_free);
    open->opened.problems = problems_new();
    open->contents = document_open(file, open->opened.problems);
    open->opened.is_fallback = is_last && open->has_fallback;
    if (open->contents)
        open->mark = g_steal_pointer(&mark);
    else
        g_unlink(mark);
}

static void read_first_file(gpointer data)
{
    Open *open = data;

    for (guint i = 0; !open->contents && i < open->files->len; i++)
        try_file(open, open->files->pdata[i], i + 1 == open->files->len);
    open->has_gone = !open->contents && !g_file_query_exists(open->files->pdata[0], NULL);

    /* Levels remember their digests, which the main thread is about to need. */
    for (guint i = 0; open->contents && i < level_set_count(document_set(open->contents)); i++)
        g_free(level_digest(level_set_get(document_set(open->contents), i)));
}

static void finish_open(gpointer data)
{
    g_autofree Open *open = data;

    if (open->has_gone)
        kb_recent_remove(open->files->pdata[0]);
    if (open->contents) {
        open->opened.document = kb_document_new(open->contents, NULL);
        clear_mark_soon(open->mark);
    }
    open->on_opened(open->data, open->opened);
    g_ptr_array_unref(open->files);
    g_free(open->marks_folder);
}

/* Takes the files. */
static void open_first(GPtrArray *files, gboolean has_fallback, KbOpenedFunc on_opened,
                       gpointer data)
{
    Open open = {files, on_opened, data, locate_user_data("opening"), has_fallback};

    kb_background_run_awaited(KB_QUEUE_READING, read_first_file, finish_open,
                              g_memdup2(&open, sizeof open));
}

void kb_open(GFile *file, KbOpenedFunc on_opened, gpointer data)
{
    GPtrArray *files = g_ptr_array_new_with_free_func(g_object_unref);

    g_ptr_array_add(files, g_object_ref(file));
    open_first(files, FALSE, on_opened, data);
}

void kb_open_default(KbOpenedFunc on_opened, gpointer data)
{
    GPtrArray *files = kb_recent_list();

    g_ptr_array_add(files, built_in_file(all_games[0]->built_in_sets[0].file));
    open_first(files, TRUE, on_opened, data);
}
