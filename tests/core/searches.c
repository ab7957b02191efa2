#include "searches.h"

#include "core/solve/exhaustive.h"
#include "core/solve/worker.h"

#define MEMORY_FOR_EACH_STATE 512
#define LEAST_MEMORY ((gsize)1024 * 1024)

static Job make_job(const Play *play, const GameSolving *solving, guint64 positions)
{
    const GameRules *rules = play_game(play)->rules;

    return (Job){
        .rules = rules,
        .solving = solving,
        .start = g_memdup2(play_state(play), rules->state_size),
        .deadline = G_MAXINT64,
        .max_positions = positions,
    };
}

char *find_win_within(const Play *play, guint64 positions)
{
    Job job = make_job(play, play_game(play)->solving, positions);
    JobResult result = worker_run(&job, LEAST_MEMORY + positions * MEMORY_FOR_EACH_STATE, 1);

    g_free(job.start);
    return result.inputs;
}

char *find_win_exhaustively(const Play *play, gsize states, void (*normalise)(State *state),
                            gboolean *is_exhausted)
{
    GameSolving solving = *play_game(play)->solving;

    solving.is_unwinnable = NULL;
    solving.find_deadlock = NULL;
    solving.normalise = normalise;

    Job job = make_job(play, &solving, G_MAXUINT64);
    Store *store = store_new(&job, LEAST_MEMORY + states * MEMORY_FOR_EACH_STATE);
    Simulator *simulator = simulator_new(&job, 0);
    JobResult result = exhaustive_search(simulator, store, states);

    simulator_free(simulator);
    store_free(store);
    g_free(job.start);
    *is_exhausted = result.is_impossible;
    return result.inputs;
}
