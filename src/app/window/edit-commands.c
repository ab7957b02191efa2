/* The commands of the Edit and Draw menus. */
#include "commands.h"

#include "app/edit/details.h"
#include "app/sound.h"
#include "core/model/game-editing.h"
#include "core/model/game-level-command.h"

static gboolean can_undo(KbWindow *self)
{
    return self->mode & IN_PLAY ? kb_window_can_undo_move(self) : document_can_undo(self->document);
}

static gboolean can_redo(KbWindow *self)
{
    return self->mode & IN_PLAY ? kb_window_can_redo_move(self) : document_can_redo(self->document);
}

static gboolean has_selection(KbWindow *self)
{
    return !area_is_empty(editor_selection(self->editor));
}

static gboolean has_congratulation(KbWindow *self)
{
    return kb_window_game(self)->format->field_count > FIELD_CONGRATULATION;
}

static gboolean has_properties(KbWindow *self)
{
    return kb_window_game(self)->properties != NULL;
}

static gboolean has_level_command(KbWindow *self)
{
    return kb_window_game(self)->level_command != NULL;
}

static void undo(KbWindow *self)
{
    if (self->mode & IN_PLAY)
        kb_window_undo_move(self);
    else
        document_undo(self->document);
    kb_play_sound("undo");
    kb_window_show_change(self);
}

static void redo(KbWindow *self)
{
    if (self->mode & IN_PLAY)
        kb_window_redo_move(self);
    else
        document_redo(self->document);
    kb_play_sound("redo");
    kb_window_show_change(self);
}

static void copy(KbWindow *self)
{
    g_autofree char *text = editor_copy(self->editor);

    gdk_clipboard_set_text(gtk_widget_get_clipboard(GTK_WIDGET(self)), text);
}

static void erase(KbWindow *self)
{
    const LevelSet *before = kb_window_set(self);

    if (has_selection(self) || kb_canvas_has_cursor(self->canvas))
        editor_delete(self->editor);
    if (kb_window_set(self) != before)
        kb_play_sound("erase");
    kb_window_refresh(self);
}

static void cut(KbWindow *self)
{
    copy(self);
    erase(self);
}

static void on_pasted(GObject *clipboard, GAsyncResult *result, gpointer data)
{
    g_autoptr(KbWindow) self = data;
    g_autofree char *text = gdk_clipboard_read_text_finish(GDK_CLIPBOARD(clipboard), result, NULL);
    g_autoptr(GError) error = NULL;

    if (!self->editor || self->mode != MODE_EDITING)
        return;
    if (editor_paste(self->editor, text ? text : "", &error))
        kb_play_sound("paste");
    else
        kb_window_report(self, _("Nothing was pasted."), error);
    kb_window_refresh(self);
}

static void paste(KbWindow *self)
{
    gdk_clipboard_read_text_async(gtk_widget_get_clipboard(GTK_WIDGET(self)), NULL, on_pasted,
                                  g_object_ref(self));
}

static void select_all(KbWindow *self)
{
    editor_select_all(self->editor);
    kb_window_refresh(self);
}

static void transform(KbWindow *self, Transform how)
{
    editor_transform(self->editor, how);
    kb_window_refresh(self);
}

static void flip_left_right(KbWindow *self)
{
    transform(self, TRANSFORM_FLIP_LEFT_RIGHT);
}

static void flip_top_bottom(KbWindow *self)
{
    transform(self, TRANSFORM_FLIP_TOP_BOTTOM);
}

static void turn(KbWindow *self)
{
    transform(self, TRANSFORM_TURN_CLOCKWISE);
}

static void on_properties_changed(GtkWindow *window)
{
    kb_window_show_change(KB_WINDOW(window));
}

static void edit_properties(KbWindow *self)
{
    kb_details_present(GTK_WINDOW(self), self->document, on_properties_changed);
}

static void run_level_command(KbWindow *self)
{
    g_autoptr(Level) level = level_copy(document_level(self->document));

    kb_window_game(self)->level_command->run(level);
    document_commit_level(self->document, level);
    kb_play_sound("draw");
    kb_window_show_change(self);
}

const Command kb_edit_commands[] = {
    {"undo", undo, MODE_EDITING | IN_PLAY, {"<Control>z"}, can_undo, TIMELY},
    {"redo", redo, MODE_EDITING | IN_PLAY, {"<Control><Shift>z", "<Control>y"}, can_redo, TIMELY},
    {"cut", cut, MODE_EDITING, {"<Control>x"}, has_selection},
    {"copy", copy, MODE_EDITING, {"<Control>c"}},
    {"paste", paste, MODE_EDITING, {"<Control>v"}},
    {"clear", erase, MODE_EDITING, {"Delete", "BackSpace"}},
    {"select-all", select_all, MODE_EDITING, {"<Control>a"}},
    {"edit-name", kb_window_edit_name, MODE_EDITING, {"F2"}},
    {"edit-hint", kb_window_edit_hint, MODE_EDITING, {"F3"}},
    {"edit-congratulation",
     kb_window_edit_congratulation,
     MODE_EDITING,
     {"F4"},
     has_congratulation},
    {"edit-details", edit_properties, MODE_EDITING, {"F5"}, has_properties},
    {"do-chore", run_level_command, MODE_EDITING, {"F7"}, has_level_command},
    {"flip-left-right", flip_left_right, MODE_EDITING, {"h"}, has_selection},
    {"flip-top-bottom", flip_top_bottom, MODE_EDITING, {"v"}, has_selection},
    {"turn", turn, MODE_EDITING, {"t"}, has_selection},
    {0},
};
