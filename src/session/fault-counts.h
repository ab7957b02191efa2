/*
 * How many faults each level of a set has. Only the levels that are asked about are checked, in the
 * background. It emits "changed" when it is worth asking again.
 */
#pragma once

#include <glib-object.h>

#include "core/model/game.h"

#define KB_TYPE_FAULT_COUNTS kb_fault_counts_get_type()
G_DECLARE_FINAL_TYPE(KbFaultCounts, kb_fault_counts, KB, FAULT_COUNTS, GObject)

KbFaultCounts *kb_fault_counts_new(void);
void kb_fault_counts_follow(KbFaultCounts *self, const LevelSet *set);

/* The last count for that place in the set, which may be an edit or two behind. At first it is 0.
 */
guint kb_fault_counts_ask(KbFaultCounts *self, guint index);
