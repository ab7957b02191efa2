/*
 * The best paths of earlier rounds, from which later ones start, so that a rare success outlives
 * its round. Only the thread that owns the simulator may use an archive.
 */
#pragma once

#include "simulator.h"

typedef struct Archive Archive;

/* The simulator must outlive the archive, which the caller frees. */
Archive *archive_new(Simulator *simulator);
void archive_free(Archive *archive);

/* Copies inputs from the job's start, and the state that they lead to. */
void archive_add(Archive *archive, const char *inputs, const State *end);

/* The inputs of a path that ends well and has seldom been chosen, valid until the next is added. */
const char *archive_choose(Archive *archive);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(Archive, archive_free)
