/* What a window remembers for the next one: its size, and the brush. */
#include "private.h"

#include "app/edit/tools.h"

void kb_window_recall_size(KbWindow *self)
{
    int width = 0;
    int height = 0;

    g_settings_get(kb_settings(), "window-size", "(ii)", &width, &height);
    if (width > 0 && height > 0)
        gtk_window_set_default_size(GTK_WINDOW(self), width, height);
    if (g_settings_get_boolean(kb_settings(), "window-maximized"))
        gtk_window_maximize(GTK_WINDOW(self));
}

void kb_window_remember_size(KbWindow *self)
{
    int width = 0;
    int height = 0;

    gtk_window_get_default_size(GTK_WINDOW(self), &width, &height);
    g_settings_set(kb_settings(), "window-size", "(ii)", width, height - self->growth);
    g_settings_set_boolean(kb_settings(), "window-maximized",
                           gtk_window_is_maximized(GTK_WINDOW(self)));
}

void kb_window_recall_brush(KbWindow *self)
{
    Brush brush = editor_brush(self->editor);
    g_autofree char *tool = NULL;
    g_autofree char *chosen = NULL;

    g_settings_get(kb_settings(), "brush", "(ssbb)", &tool, &chosen, &brush.mirrors_left_right,
                   &brush.mirrors_top_bottom);
    brush.tool = kb_tool_named(tool);
    for (const Item *item = kb_window_game(self)->items; item->name; item++) {
        if (g_str_equal(item->name, chosen) && item->number == 0)
            brush.item = item;
    }
    editor_set_brush(self->editor, brush);
}

void kb_window_remember_brush(KbWindow *self)
{
    Brush brush = editor_brush(self->editor);

    g_settings_set(kb_settings(), "brush", "(ssbb)", kb_tool_buttons[brush.tool].target,
                   brush.item->name, brush.mirrors_left_right, brush.mirrors_top_bottom);
}
