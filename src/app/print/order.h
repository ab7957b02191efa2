/*
 * All that a map is made from, in one piece that can be handed to another thread. It is
 * reference-counted and never changes.
 */
#pragma once

#include "draw/map/wins.h"

typedef struct {
    const LevelSet *set;
    MapOptions options;
} KbOrder;

/* Copies the options and their texts, and takes a reference to the set and to any wins. */
KbOrder *kb_order_new(const LevelSet *set, const MapOptions *options);
KbOrder *kb_order_ref(KbOrder *order);
void kb_order_unref(KbOrder *order);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(KbOrder, kb_order_unref)
