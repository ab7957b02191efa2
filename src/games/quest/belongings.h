/* A prop and its actions as one thing, which is listed, moved, renamed, copied and removed whole.
 */
#pragma once

#include "core/model/level-set.h"

/* For each of the room's lines, the place of the prop whose action it is, or else its own. A
 * reply's actions go with the question. The caller frees the array. */
guint *quest_find_owners(const Level *room);

Area quest_prop_area(const Property *prop);

/* The place of the smallest prop that is drawn on a pixel, or else whose box has it; or -1. */
int quest_find_prop_at(const Level *room, Point pixel);

/* Moves a prop, and with it any hot-spot beside it that is there to pick it up. */
void quest_carry_prop(Level *room, guint place, Point to);

/* These are GameProperties' follow_change, remove and adopt. */
void quest_follow_change(LevelSet *set, guint index, guint place, const Property *former);
void quest_remove_property(LevelSet *set, guint index, guint place, gboolean for_good);
void quest_adopt_props(const LevelSet *set, Level *room, guint first, const Level *source);
