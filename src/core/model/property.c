#include "property.h"

#include <glib/gi18n.h>

char *game_choice_name(const GameChoice *choice)
{
    return choice->number ? g_strdup_printf("%s %d", _(choice->label), choice->number)
                          : g_strdup(_(choice->label));
}

Property *property_new(const PropertySchema *schema)
{
    Property *property = g_new0(Property, 1);

    property->schema = schema;
    for (int i = 0; schema->fields[i].label; i++)
        property->values[i] = g_strdup("");
    return property;
}

Property *property_copy(const Property *property)
{
    Property *copy = g_memdup2(property, sizeof *property);

    for (int i = 0; i < PROPERTY_MAX_FIELDS; i++)
        copy->values[i] = g_strdup(property->values[i]);
    return copy;
}

void property_free(Property *property)
{
    for (int i = 0; i < PROPERTY_MAX_FIELDS; i++)
        g_free(property->values[i]);
    g_free(property);
}

gboolean property_equal(const Property *a, const Property *b)
{
    for (int i = 0; i < PROPERTY_MAX_FIELDS; i++) {
        if (g_strcmp0(a->values[i], b->values[i]) != 0)
            return FALSE;
    }
    return a->schema == b->schema;
}

int property_find_field(const Property *property, PropertyType type)
{
    for (int i = 0; property->schema->fields[i].label; i++) {
        if (property->schema->fields[i].type == type)
            return i;
    }
    return -1;
}

gboolean property_applies(const Property *property, int field)
{
    const PropertyField *kind = &property->schema->fields[field];

    return !kind->applies || kind->applies(property);
}

const char *property_name_blank(const Property *property, int field)
{
    const PropertyField *kind = &property->schema->fields[field];

    return kind->name_blank ? kind->name_blank(property) : NULL;
}

void property_set(Property *property, int field, const char *value)
{
    char *copy = g_strdup(value);

    g_free(property->values[field]);
    property->values[field] = copy;
}

void property_set_number(Property *property, int field, int number)
{
    g_free(property->values[field]);
    property->values[field] = g_strdup_printf("%d", number);
}

int property_number(const Property *property, int field)
{
    const PropertyField *kind = &property->schema->fields[field];
    gint64 number = g_ascii_strtoll(property->values[field], NULL, 10);

    return (int)CLAMP(number, kind->least, kind->most);
}

void property_set_square(Property *property, int field, Point square)
{
    g_free(property->values[field]);
    property->values[field] = g_strdup_printf("%d,%d", square.x, square.y);
}

Point property_square(const Property *property, int field)
{
    char *rest = NULL;
    gint64 x = g_ascii_strtoll(property->values[field], &rest, 10);
    gint64 y = *rest == ',' ? g_ascii_strtoll(rest + 1, NULL, 10) : 0;

    return (Point){(int)CLAMP(x, 0, G_MAXINT16), (int)CLAMP(y, 0, G_MAXINT16)};
}

GArray *property_dup_stops(const Property *property, int field)
{
    g_auto(GStrv) numbers = g_strsplit_set(property->values[field], ", ", -1);
    GArray *stops = g_array_new(FALSE, FALSE, sizeof(Point));

    for (char **pair = numbers; pair[0] && pair[1]; pair += 2) {
        Point stop = {(int)g_ascii_strtoll(pair[0], NULL, 10),
                      (int)g_ascii_strtoll(pair[1], NULL, 10)};

        g_array_append_val(stops, stop);
    }
    return stops;
}

void property_set_stops(Property *property, int field, const GArray *stops)
{
    g_autoptr(GString) text = g_string_new(NULL);

    for (guint i = 0; i < stops->len; i++) {
        Point stop = g_array_index(stops, Point, i);

        g_string_append_printf(text, "%s%d,%d", i ? " " : "", stop.x, stop.y);
    }
    property_set(property, field, text->str);
}
