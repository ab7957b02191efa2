/* A set's levels as a list model, for the strip, the library, Goto and the hints. */
#pragma once

#include <gio/gio.h>

#include "core/model/game.h"

/* It emits "changed" when another level has come to its place. */
#define KB_TYPE_LEVEL_ITEM kb_level_item_get_type()
G_DECLARE_FINAL_TYPE(KbLevelItem, kb_level_item, KB, LEVEL_ITEM, GObject)

struct _KbLevelItem {
    GObject parent;
    LevelSet *set;
    guint index;
};

static inline const Level *kb_level_item_get_level(KbLevelItem *self)
{
    return level_set_get(self->set, self->index);
}

/* Points it at the same place in another set. */
void kb_level_item_update(KbLevelItem *item, const LevelSet *set);

/* An empty store of KbLevelItem. */
GListStore *kb_level_list_new(void);
void kb_level_list_append(GListStore *list, const LevelSet *set, guint index);

/* Makes it hold the set's first so many levels. Items are kept, so that a view keeps its place. */
void kb_level_list_update(GListStore *list, const LevelSet *set, guint count);
