/* The brush as actions, which the toolbox and the Draw menu both show. */
#include "commands.h"

#include "app/edit/tools.h"

static const Item *item_at(const Game *game, int index)
{
    const Item *item = game->items;

    while (item - game->items < index && item[1].name)
        item++;
    return item;
}

static void change_brush(GSimpleAction *action, GVariant *state, gpointer data)
{
    KbWindow *self = data;
    const char *name = g_action_get_name(G_ACTION(action));

    if (self->mode != MODE_EDITING)
        return;

    Brush brush = editor_brush(self->editor);

    if (g_str_equal(name, "tool"))
        brush.tool = kb_tool_named(g_variant_get_string(state, NULL));
    else if (g_str_equal(name, "item"))
        brush.item = item_at(kb_window_game(self), g_variant_get_int32(state));
    else if (g_str_equal(name, "mirror-left-right"))
        brush.mirrors_left_right = g_variant_get_boolean(state);
    else
        brush.mirrors_top_bottom = g_variant_get_boolean(state);
    editor_set_brush(self->editor, brush);
    kb_window_refresh(self);
}

static void change_layer(GSimpleAction *action, GVariant *state, gpointer data)
{
    KbWindow *self = data;
    int layer = g_variant_get_int32(state);

    if (self->mode != MODE_EDITING || layer < 0 || layer >= LEVEL_MAX_LAYERS ||
        !document_level(self->document)->layers[layer])
        return;
    editor_set_layer(self->editor, layer);
    kb_window_refresh(self);
}

static const GActionEntry entries[] = {
    {"tool", NULL, "s", "'pencil'", change_brush},
    {"item", NULL, "i", "0", change_brush},
    {"layer", NULL, "i", "0", change_layer},
    {"mirror-left-right", NULL, NULL, "false", change_brush},
    {"mirror-top-bottom", NULL, NULL, "false", change_brush},
};

void kb_window_add_brush_actions(KbWindow *self)
{
    g_action_map_add_action_entries(G_ACTION_MAP(self), entries, G_N_ELEMENTS(entries), self);
}

static void set_state(KbWindow *self, const char *name, GVariant *state)
{
    g_simple_action_set_state(kb_window_find_action(self, name), state);
}

void kb_window_update_brush_actions(KbWindow *self)
{
    for (gsize i = 0; i < G_N_ELEMENTS(entries); i++)
        g_simple_action_set_enabled(kb_window_find_action(self, entries[i].name),
                                    self->mode == MODE_EDITING);
    if (!self->editor)
        return;

    Brush brush = editor_brush(self->editor);

    set_state(self, "tool", g_variant_new_string(kb_tool_buttons[brush.tool].target));
    set_state(self, "item", g_variant_new_int32((int)(brush.item - kb_window_game(self)->items)));
    set_state(self, "layer", g_variant_new_int32(brush.item->layer));
    set_state(self, "mirror-left-right", g_variant_new_boolean(brush.mirrors_left_right));
    set_state(self, "mirror-top-bottom", g_variant_new_boolean(brush.mirrors_top_bottom));
}
