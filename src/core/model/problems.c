#include "problems.h"

#include <glib/gi18n.h>

/* A file of noise could have a fault on every square of every level. */
#define MAX_WARNINGS 20000

struct Problems {
    GArray *list;
    GStringChunk *files;
    const char *file;
};

static void clear_problem(gpointer problem)
{
    g_free(((Problem *)problem)->text);
}

Problems *problems_new(void)
{
    Problems *problems = g_new0(Problems, 1);

    problems->list = g_array_new(FALSE, FALSE, sizeof(Problem));
    g_array_set_clear_func(problems->list, clear_problem);
    problems->files = g_string_chunk_new(128);
    return problems;
}

void problems_free(Problems *problems)
{
    g_array_unref(problems->list);
    g_string_chunk_free(problems->files);
    g_free(problems);
}

void problems_enter_file(Problems *problems, const char *file)
{
    if (problems)
        problems->file = g_string_chunk_insert(problems->files, file);
}

G_GNUC_PRINTF(3, 0)
static void add(Problems *problems, Problem problem, const char *format, va_list arguments)
{
    if (!problems)
        return;
    if (problem.severity == SEVERITY_ERROR || problems->list->len < MAX_WARNINGS)
        problem.text = g_strdup_vprintf(format, arguments);
    else if (problems->list->len == MAX_WARNINGS)
        problem.text = g_strdup(_("there are more warnings, too many to list"));
    else
        return;
    problem.file = problems->file;
    g_array_append_val(problems->list, problem);
}

void problems_warn(Problems *problems, guint line, const char *format, ...)
{
    va_list arguments;

    va_start(arguments, format);
    add(problems, (Problem){.line = line}, format, arguments);
    va_end(arguments);
}

void problems_fail(Problems *problems, guint line, const char *format, ...)
{
    va_list arguments;

    va_start(arguments, format);
    add(problems, (Problem){.severity = SEVERITY_ERROR, .line = line}, format, arguments);
    va_end(arguments);
}

void problems_mark(Problems *problems, Area squares, const char *format, ...)
{
    va_list arguments;

    va_start(arguments, format);
    add(problems, (Problem){.squares = squares}, format, arguments);
    va_end(arguments);
}

void problems_add_all(Problems *problems, const Problems *more)
{
    for (guint i = 0; i < problems_count(more); i++) {
        const Problem *problem = problems_get(more, i);

        if (problem->severity == SEVERITY_ERROR)
            problems_fail(problems, problem->line, "%s", problem->text);
        else
            problems_warn(problems, problem->line, "%s", problem->text);
    }
}

guint problems_count(const Problems *problems)
{
    return problems->list->len;
}

const Problem *problems_get(const Problems *problems, guint index)
{
    return &g_array_index(problems->list, Problem, index);
}

const Problem *problems_first_error(const Problems *problems)
{
    for (guint i = 0; i < problems->list->len; i++) {
        if (problems_get(problems, i)->severity == SEVERITY_ERROR)
            return problems_get(problems, i);
    }
    return NULL;
}
