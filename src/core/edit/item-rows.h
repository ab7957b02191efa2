/* Lays a game's items out for the toolbox, so that every row is full from side to side. */
#pragma once

#include "core/model/game.h"

#define ITEM_ROW_LENGTH 10

/* The items that share a group and a layer. */
typedef struct {
    GPtrArray *items;
    int shelf;   /* groups with the same number stand side by side */
    int columns; /* it has as many rows as its items need */
} ItemGroup;

/* Of ItemGroup, shelf by shelf. */
GArray *item_groups_arrange(const Game *game);
