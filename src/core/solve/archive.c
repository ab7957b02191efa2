#include "archive.h"

enum {
    MAX_PATHS = 16,
    USES_TO_DOUBLE_COST = 4,
};

typedef struct {
    char *inputs;
    State *end;
    guint64 partition;
    guint heuristic, uses;
} Path;

struct Archive {
    Simulator *simulator;
    Path paths[MAX_PATHS + 1];
    guint count;
};

Archive *archive_new(Simulator *simulator)
{
    Archive *archive = g_new0(Archive, 1);

    archive->simulator = simulator;
    return archive;
}

static void remove_path(Archive *archive, Path *path)
{
    g_free(path->inputs);
    g_free(path->end);
    *path = archive->paths[--archive->count];
}

void archive_free(Archive *archive)
{
    while (archive->count > 0)
        remove_path(archive, archive->paths);
    g_free(archive);
}

static guint64 cost_of(const Path *path)
{
    return (guint64)path->heuristic * (USES_TO_DOUBLE_COST + path->uses);
}

static void evaluate(const Simulator *simulator, Path *path)
{
    Evaluation evaluation = {0};

    simulator->job->solving->evaluate(simulator->scratch, path->end, path->end, &evaluation);
    path->heuristic = evaluation.heuristic;
    path->partition = evaluation.partition;
}

/*
 * All are evaluated afresh, since the game may have learnt. A partition keeps one path, and finding
 * it again counts as a use.
 */
void archive_add(Archive *archive, const char *inputs, const State *end)
{
    Path *added = &archive->paths[archive->count++], *worst = added, *rival = NULL;

    *added = (Path){g_strdup(inputs), g_memdup2(end, archive->simulator->job->rules->state_size)};
    evaluate(archive->simulator, added);
    for (Path *path = archive->paths; path < added; path++) {
        evaluate(archive->simulator, path);
        if (path->partition == added->partition)
            rival = path;
        if (cost_of(path) > cost_of(worst))
            worst = path;
    }
    if (rival) {
        added->uses = ++rival->uses;
        remove_path(archive, added->heuristic <= rival->heuristic ? rival : added);
    } else if (archive->count > MAX_PATHS) {
        remove_path(archive, worst);
    }
}

const char *archive_choose(Archive *archive)
{
    Path *best = archive->paths;

    g_return_val_if_fail(archive->count > 0, "");
    for (guint i = 1; i < archive->count; i++) {
        if (cost_of(&archive->paths[i]) < cost_of(best))
            best = &archive->paths[i];
    }
    best->uses++;
    return best->inputs;
}
