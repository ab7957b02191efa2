#include "cues.h"

#include "game-sounds.h"

/* How the sound of an event that keeps happening is thinned out and faded. */
typedef struct {
    gint64 gap;  /* the least time from one hearing to the next */
    gint64 lull; /* how long it must stop for its count of repeats to be reset */
    int fade;    /* in decibels, for each repeat */
    int softest;
    int most_hearings;
} RepeatPolicy;

/* What the player does is always answered; what a machine does is soon ignored. */
static const RepeatPolicy for_player = {CUE_GAP, G_TIME_SPAN_SECOND, 1, -6, G_MAXINT};
static const RepeatPolicy for_machines = {G_TIME_SPAN_SECOND / 2, 8 * G_TIME_SPAN_SECOND, 3, -9, 4};

static gboolean was_heard_within(const CueRun *run, gint64 span, gint64 now)
{
    return run->times_heard > 0 && now - run->heard_at < span;
}

static void extend_run(CueRun *run, const RepeatPolicy *policy, gint64 now)
{
    if (now - run->happened_at > policy->lull)
        run->times_heard = 0;
    run->happened_at = now;
}

static gboolean may_sound(const CueRun *run, const RepeatPolicy *policy, gint64 now)
{
    return run->times_heard < policy->most_hearings && !was_heard_within(run, policy->gap, now);
}

Cue cues_choose(Cues *cues, const Game *game, Events events, gint64 now)
{
    Cue cue = {0};
    gboolean is_masked = FALSE; /* by something more important */

    if (cues->game != game)
        *cues = (Cues){.game = game};
    for (int bit = 0; game->sounds && game->sounds->names[bit]; bit++) {
        Events event = 1U << bit;
        const RepeatPolicy *policy =
            game->sounds->machine_events & event ? &for_machines : &for_player;
        CueRun *run = &cues->runs[bit];

        if (events & event) {
            extend_run(run, policy, now);
            if (!is_masked && may_sound(run, policy, now)) {
                cue.sound = game->sounds->names[bit];
                cue.decibels = MAX(-policy->fade * run->times_heard, policy->softest);
                run->heard_at = now;
                run->times_heard++;
            }
        }
        is_masked |= was_heard_within(run, CUE_GAP, now);
    }
    return cue;
}
