#include "level.h"

#include <string.h>

Level *level_new(int width, int height, int layer_count)
{
    Level *level = g_atomic_rc_box_new0(Level);

    for (int i = 0; i < layer_count; i++)
        level->layers[i] = grid_new(width, height);
    for (int i = 0; i < FIELD_COUNT; i++)
        level->fields[i] = g_strdup("");
    level->properties = g_ptr_array_new_with_free_func((GDestroyNotify)property_free);
    return level;
}

static gpointer copy_property(gconstpointer property, gpointer data)
{
    return property_copy(property);
}

Level *level_copy(const Level *level)
{
    Level *copy = g_atomic_rc_box_new0(Level);

    for (int i = 0; i < LEVEL_MAX_LAYERS && level->layers[i]; i++)
        copy->layers[i] = grid_copy(level->layers[i]);
    for (int i = 0; i < FIELD_COUNT; i++)
        copy->fields[i] = g_strdup(level->fields[i]);
    copy->name_key = g_strdup(g_atomic_pointer_get(&level->name_key));
    copy->properties = g_ptr_array_copy(level->properties, copy_property, NULL);
    copy->file_name = g_strdup(level->file_name);
    copy->theme = level->theme;
    copy->origin = level->origin;
    if (copy->origin.text)
        text_ref(copy->origin.text);
    return copy;
}

Level *level_ref(const Level *level)
{
    return g_atomic_rc_box_acquire((Level *)level);
}

static void clear_level(gpointer data)
{
    Level *level = data;

    for (int i = 0; i < LEVEL_MAX_LAYERS; i++)
        g_free(level->layers[i]);
    for (int i = 0; i < FIELD_COUNT; i++)
        g_free(level->fields[i]);
    g_ptr_array_unref(level->properties);
    g_free(level->file_name);
    g_free(level->digest);
    g_free(level->name_key);
    level_forget_origin(level);
}

void level_unref(Level *level)
{
    g_atomic_rc_box_release_full(level, clear_level);
}

void level_write_field(Level *level, Field field, const char *text)
{
    char *message = text_to_message(text);

    g_free(level->fields[field]);
    level->fields[field] = message;
    if (field == FIELD_NAME)
        g_clear_pointer(&level->name_key, g_free);
}

void level_forget_origin(Level *level)
{
    g_clear_pointer(&level->origin.text, text_unref);
    level->origin = (Origin){0};
}

gboolean level_same_properties(const Level *a, const Level *b)
{
    for (guint i = 0; i < MIN(a->properties->len, b->properties->len); i++) {
        if (!property_equal(level_property(a, i), level_property(b, i)))
            return FALSE;
    }
    return a->properties->len == b->properties->len;
}

gboolean level_same_board(const Level *a, const Level *b)
{
    for (int i = 0; i < LEVEL_MAX_LAYERS && a->layers[i]; i++) {
        if (!b->layers[i] || !grid_equal(a->layers[i], b->layers[i]))
            return FALSE;
    }
    return level_same_properties(a, b);
}

gboolean level_equal(const Level *a, const Level *b)
{
    if (a == b)
        return TRUE;
    for (int i = 0; i < FIELD_COUNT; i++) {
        if (strcmp(a->fields[i], b->fields[i]) != 0)
            return FALSE;
    }
    return level_same_board(a, b);
}

static char *compute_digest(const Level *level)
{
    g_autoptr(GString) rows = g_string_new(NULL);

    for (int i = 0; i < LEVEL_MAX_LAYERS && level->layers[i]; i++)
        grid_write(level->layers[i], rows);
    for (guint i = 0; i < level->properties->len; i++) {
        const Property *property = level_property(level, i);

        g_string_append(rows, property->schema->id);
        for (int field = 0; property->schema->fields[field].label; field++) {
            if (!property->schema->fields[field].is_optional)
                g_string_append(g_string_append_c(rows, '\t'), property->values[field]);
            else if (*property->values[field])
                g_string_append_printf(rows, "\t%d=%s", field, property->values[field]);
        }
        g_string_append_c(rows, '\n');
    }
    return text_digest(rows->str, rows->len);
}

char *level_digest(const Level *level)
{
    Level *keeper = (Level *)level;

    if (g_once_init_enter(&keeper->digest))
        g_once_init_leave(&keeper->digest, compute_digest(level));
    return g_strdup(level->digest);
}

gboolean level_has_digest(const Level *level)
{
    return g_atomic_pointer_get(&level->digest) != NULL;
}

char *level_name_digest(const Level *level)
{
    const char *key = level_key(level);

    return *key ? text_digest(key, strlen(key)) : level_digest(level);
}

char *level_name_key(const char *name)
{
    if (g_str_is_ascii(name)) /* the same, many times as fast */
        return g_strstrip(g_ascii_strdown(name, -1));

    g_autofree char *valid = g_utf8_make_valid(name, -1);
    g_autofree char *folded = g_utf8_casefold(g_strstrip(valid), -1);

    return g_utf8_normalize(folded, -1, G_NORMALIZE_DEFAULT);
}

const char *level_key(const Level *level)
{
    Level *keeper = (Level *)level;

    if (g_once_init_enter(&keeper->name_key))
        g_once_init_leave(&keeper->name_key, level_name_key(level_name(level)));
    return level->name_key;
}
