/* What a new form begins with, and what it refuses. These are members of GameProperties. */
#pragma once

#include "core/model/level-set.h"

void quest_suggest_property(const LevelSet *set, guint index, Property *property);
guint quest_attach_property(const Level *room, guint chosen, Property *property);
int quest_check_property(const Level *room, const Property *former, const Property *property,
                         GError **error);
