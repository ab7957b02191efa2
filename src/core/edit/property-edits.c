#include "property-edits.h"

#include <glib/gi18n.h>

#include "core/model/game-properties.h"

static const GameProperties *part_of(const Document *document)
{
    return document_set(document)->game->properties;
}

GArray *property_lines_new(const Game *game, const Level *level)
{
    guint count = level->properties->len;
    g_autofree guint *owners = game->properties->find_owners(level);
    GArray *lines = g_array_sized_new(FALSE, FALSE, sizeof(PropertyLine), count);

    for (guint head = 0; head < count; head++) {
        if (owners[head] != head)
            continue;
        g_array_append_vals(lines, &(PropertyLine){head, head}, 1);
        for (guint i = 0; i < count; i++) {
            if (i != head && owners[i] == head)
                g_array_append_vals(lines, &(PropertyLine){i, head}, 1);
        }
    }
    return lines;
}

int property_find_neighbour(const Game *game, const Level *level, guint place, int way)
{
    g_autofree guint *owners = game->properties->find_owners(level);
    gboolean is_owned = owners[place] != place;

    if (level_property(level, place)->schema->is_fixed)
        return -1;
    for (int i = (int)place + way; i >= 0 && i < (int)level->properties->len; i += way) {
        gboolean is_head = owners[i] == (guint)i;

        if (is_owned ? !is_head && owners[i] == owners[place] : is_head)
            return level_property(level, i)->schema->is_fixed ? -1 : i;
    }
    return -1;
}

Level *property_propose(const Document *document, const PropertySchema *schema, int chosen,
                        guint *place)
{
    Level *level = level_copy(document_level(document));
    Property *property = property_new(schema);

    part_of(document)->suggest(document_set(document), document_index(document), property);
    *place = chosen < 0 ? level->properties->len
                        : part_of(document)->attach(level, (guint)chosen, property);
    g_ptr_array_insert(level->properties, (int)*place, property);
    return level;
}

LevelSet *property_try(const Document *document, const Level *level, guint place, int *field,
                       GError **error)
{
    const GameProperties *part = part_of(document);
    const Level *old = document_level(document);
    gboolean is_new = level->properties->len != old->properties->len;
    const Property *former = is_new ? NULL : level_property(old, place);
    g_autoptr(LevelSet) set = level_set_copy(document_set(document));
    g_autoptr(Level) tidy = level_copy(level);
    Property *property = level_property(tidy, place);

    for (int i = 0; property->schema->fields[i].label; i++) {
        if (!property_applies(property, i))
            property_set(property, i, "");
    }
    *field = part->check ? part->check(old, former, property, error) : -1;
    if (*field >= 0)
        return NULL;
    level_set_replace(set, document_index(document), tidy);
    if (former && part->follow_change)
        part->follow_change(set, document_index(document), place, former);
    return document_check_set(document, set, error) ? g_steal_pointer(&set) : NULL;
}

static void commit(Document *document, const LevelSet *set, const char *name)
{
    g_autoptr(LevelSet) before = level_set_ref(document_set(document));

    document_commit(document, set, document_index(document));
    document_name_step(document, before, name);
}

void edit_property(Document *document, const LevelSet *set, guint place)
{
    const Level *level = level_set_get(set, document_index(document));

    commit(document, set, _(level_property(level, place)->schema->name));
}

void edit_remove_property(Document *document, guint place, gboolean for_good)
{
    g_autoptr(LevelSet) set = level_set_copy(document_set(document));

    if (level_property(document_level(document), place)->schema->is_fixed)
        return;
    part_of(document)->remove(set, document_index(document), place, for_good);
    commit(document, set, _("Remove"));
}

void edit_swap_properties(Document *document, guint place, guint other)
{
    g_autoptr(LevelSet) set = level_set_copy(document_set(document));
    g_autoptr(Level) level = level_copy(document_level(document));
    Property *moved = level_property(level, place);

    level->properties->pdata[place] = level_property(level, other);
    level->properties->pdata[other] = moved;
    level_set_replace(set, document_index(document), level);
    commit(document, set, _("Change of Order"));
}
