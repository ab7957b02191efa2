/* Opening the help at the right page, and keeping it in step with the open file. */
#include "private.h"

void kb_window_update_help(KbWindow *self)
{
    if (self->help)
        kb_help_browser_set_level(self->help, kb_window_set(self), document_index(self->document));
}

static void forget_help(KbWindow *self)
{
    self->help = NULL;
}

static void close_help(KbWindow *self)
{
    if (self->help)
        gtk_window_destroy(GTK_WINDOW(g_steal_pointer(&self->help)));
}

static KbHelpBrowser *open_help(KbWindow *self)
{
    if (!self->help) {
        progress_reload(kb_progress(), NULL);
        self->help = kb_help_browser_new(gtk_window_get_application(GTK_WINDOW(self)));
        kb_connect(self->help, "unrealize", forget_help, self);
        kb_window_update_help(self);
    }
    gtk_window_present(GTK_WINDOW(self->help));
    return self->help;
}

void kb_window_show_help(KbWindow *self)
{
    open_help(self);
}

void kb_window_show_hint(KbWindow *self)
{
    kb_help_browser_show_hints(open_help(self));
}

static const Item *item_on(KbWindow *self, Point square)
{
    const Game *game = kb_window_game(self);
    const Item *item = NULL;

    if (self->mode != MODE_EDITING)
        return game_find_item(game, 0,
                              game->view->cell_at(play_state(kb_window_shown_play(self)), square));

    for (int layer = LEVEL_MAX_LAYERS - 1; layer >= 0 && !item; layer--) {
        const Grid *grid = editor_level(self->editor)->layers[layer];

        item = grid ? game_find_item(game, layer, grid_get(grid, square.x, square.y)) : NULL;
    }
    return item;
}

static void help_on(KbWindow *self, const Item *item)
{
    kb_help_browser_show_piece(open_help(self), item ? item->kind : NULL);
}

static void help_in_editor(KbWindow *self)
{
    g_autofree char *cursor = kb_canvas_describe_cursor(self->canvas);
    const Item *described = kb_toolbox_get_described(self->toolbox);

    if (cursor && !kb_toolbox_has_keyboard(self->toolbox))
        help_on(self, item_on(self, editor_cursor(self->editor)));
    else if (described)
        help_on(self, described);
    else
        kb_help_browser_show_topic(open_help(self), "Drawing Tools");
}

void kb_window_help_on_piece(KbWindow *self)
{
    if (self->mode == MODE_EDITING)
        help_in_editor(self);
    else
        help_on(self, self->is_pointing ? item_on(self, self->pointed) : NULL);
}

/* On release, since a window that appears during a click may not be given the keyboard. */
static void on_middle_click(KbWindow *self, int count, double x, double y)
{
    Point square;

    if (kb_board_square_at(self->board, x, y, &square))
        help_on(self, item_on(self, square));
}

void kb_window_set_up_help(KbWindow *self)
{
    GtkGesture *click = gtk_gesture_click_new();

    gtk_gesture_single_set_button(GTK_GESTURE_SINGLE(click), GDK_BUTTON_MIDDLE);
    kb_connect(click, "released", on_middle_click, self);
    gtk_widget_add_controller(GTK_WIDGET(self->board), GTK_EVENT_CONTROLLER(click));
    g_signal_connect(self, "unrealize", G_CALLBACK(close_help), NULL);
}
