/*
 * An answer that is being tidied. Each attempt changes one stretch of it and acts out the rest, and
 * takes its place if it still wins and is less fuss.
 */
#pragma once

#include "simulator.h"

typedef struct {
    const Job *job;
    Actor *actor;
    Script *script;
    guint fuss;

    guint mark; /* the step at which the last attempt began */
    State *state_at_mark;
} Tidier;

Tidier *tidier_new(const Job *job, const char *inputs);
void tidier_free(Tidier *tidier);
gboolean tidier_can_go_on(const Tidier *tidier);

/* Brings the actor to just before a step. */
void tidier_begin_attempt(Tidier *tidier, guint step);

/* Whether what the actor has played since then is less fuss than the script's way to a step. */
gboolean tidier_is_promising(const Tidier *tidier, guint end);

/* Acts out the script from a step on. TRUE if the result is better, and is now the script. */
gboolean tidier_finish_attempt(Tidier *tidier, guint step);

static inline gboolean tidier_is_prize(const Tidier *tidier, const Step *step)
{
    return (step->events & tidier->job->solving->prizes) != 0;
}

G_DEFINE_AUTOPTR_CLEANUP_FUNC(Tidier, tidier_free)
