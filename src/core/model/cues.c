#include "cues.h"

#include "game-sounds.h"

/* How the ear tires of an event that keeps happening. */
typedef struct {
    gint64 gap;  /* the least time from one hearing to the next */
    gint64 lull; /* how long it must stop to be news again */
    int fade;    /* in decibels, for each repeat */
    int softest;
    int most_hearings;
} Patience;

/* What the player does is always answered; what a machine does is soon ignored. */
static const Patience for_player = {CUE_GAP, G_TIME_SPAN_SECOND, 1, -6, G_MAXINT};
static const Patience for_machines = {G_TIME_SPAN_SECOND / 2, 8 * G_TIME_SPAN_SECOND, 3, -9, 4};

static gboolean was_heard_within(const CueRun *run, gint64 span, gint64 now)
{
    return run->times_heard > 0 && now - run->heard_at < span;
}

static void extend_run(CueRun *run, const Patience *patience, gint64 now)
{
    if (now - run->happened_at > patience->lull)
        run->times_heard = 0;
    run->happened_at = now;
}

static gboolean is_welcome(const CueRun *run, const Patience *patience, gint64 now)
{
    return run->times_heard < patience->most_hearings && !was_heard_within(run, patience->gap, now);
}

Cue cues_choose(Cues *cues, const Game *game, Events events, gint64 now)
{
    Cue cue = {0};
    gboolean is_drowned = FALSE; /* by something more important */

    if (cues->game != game)
        *cues = (Cues){.game = game};
    for (int bit = 0; game->sounds && game->sounds->names[bit]; bit++) {
        Events event = 1U << bit;
        const Patience *patience =
            game->sounds->machine_events & event ? &for_machines : &for_player;
        CueRun *run = &cues->runs[bit];

        if (events & event) {
            extend_run(run, patience, now);
            if (!is_drowned && is_welcome(run, patience, now)) {
                cue.sound = game->sounds->names[bit];
                cue.decibels = MAX(-patience->fade * run->times_heard, patience->softest);
                run->heard_at = now;
                run->times_heard++;
            }
        }
        is_drowned |= was_heard_within(run, CUE_GAP, now);
    }
    return cue;
}
