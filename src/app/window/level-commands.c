/* The commands of the Levels menu, and the actions of the strip. */
#include "commands.h"

#include "app/widgets/file-dialog.h"
#include "core/edit/set-edits.h"
#include "core/files/level-file.h"

static gboolean has_earlier_level(KbWindow *self)
{
    return document_index(self->document) > 0;
}

static gboolean has_later_level(KbWindow *self)
{
    return document_index(self->document) + 1 < level_set_count(kb_window_set(self));
}

/* A folder's order is that of its files' names. */
static gboolean can_move_earlier(KbWindow *self)
{
    return has_earlier_level(self) && !kb_window_game(self)->format->holds_one_level;
}

static gboolean can_move_later(KbWindow *self)
{
    return has_later_level(self) && !kb_window_game(self)->format->holds_one_level;
}

static gboolean has_other_levels(KbWindow *self)
{
    return level_set_count(kb_window_set(self)) > 1;
}

static void show_addition(KbWindow *self, const GError *error)
{
    if (error)
        kb_window_report(self, _("No level was added."), error);
    kb_window_show_change(self);
}

static void add_level(KbWindow *self)
{
    g_autoptr(GError) error = NULL;

    edit_add_level(self->document, &error);
    show_addition(self, error);
}

static void duplicate_level(KbWindow *self)
{
    g_autoptr(GError) error = NULL;

    edit_duplicate_level(self->document, &error);
    show_addition(self, error);
}

static void on_file_to_add(gpointer data, GFile *file)
{
    KbWindow *self = data;

    if (!file)
        return;

    g_autoptr(Problems) problems = problems_new();
    g_autofree char *title = level_file_title(file);
    g_autoptr(LevelSet) more = level_set_load(file, title, problems);
    g_autoptr(GError) error = NULL;

    if (!more)
        kb_window_report_unreadable(self, problems);
    else if (edit_insert_levels(self->document, more, &error))
        kb_window_take_repairs(self, g_steal_pointer(&problems));
    show_addition(self, error);
}

static void add_levels_from_file(KbWindow *self)
{
    kb_ask_for_levels(GTK_WINDOW(self), _("Add Levels"), document_file(self->document),
                      on_file_to_add, self);
}

static void delete_level(KbWindow *self)
{
    edit_delete_level(self->document);
    kb_window_show_change(self);
}

static void move_by(KbWindow *self, int places)
{
    guint index = document_index(self->document);

    edit_move_level(self->document, index, index + places);
    kb_window_show_change(self);
}

static void move_earlier(KbWindow *self)
{
    move_by(self, -1);
}

static void move_later(KbWindow *self)
{
    move_by(self, 1);
}

static void previous_level(KbWindow *self)
{
    kb_window_show_level(self, document_index(self->document) - 1);
}

static void next_level(KbWindow *self)
{
    kb_window_show_level(self, document_index(self->document) + 1);
}

const Command kb_level_commands[] = {
    {"add-level", add_level, MODE_EDITING, {"<Control><Shift>n"}},
    {"duplicate-level", duplicate_level, MODE_EDITING, {"<Control>d"}},
    {"add-levels-from-file", add_levels_from_file, MODE_EDITING},
    {"delete-level", delete_level, MODE_EDITING, {NULL}, has_other_levels},
    {"move-earlier", move_earlier, MODE_EDITING, {"<Control><Shift>Page_Up"}, can_move_earlier},
    {"move-later", move_later, MODE_EDITING, {"<Control><Shift>Page_Down"}, can_move_later},
    {"previous-level", previous_level, MODE_EDITING, {"Page_Up"}, has_earlier_level},
    {"next-level", next_level, MODE_EDITING, {"Page_Down"}, has_later_level},
    {0},
};

static void show_level(GSimpleAction *action, GVariant *index, gpointer self)
{
    if (g_variant_get_uint32(index) < level_set_count(kb_window_set(self)))
        kb_window_show_level(self, g_variant_get_uint32(index));
}

static void move_level(GSimpleAction *action, GVariant *places, gpointer self)
{
    guint from = 0;
    guint to = 0;

    g_variant_get(places, "(uu)", &from, &to);
    edit_move_level(KB_WINDOW(self)->document, from, to);
    kb_window_show_change(self);
}

static const GActionEntry entries[] = {
    {"move-level", move_level, "(uu)"},
    {"show-level", show_level, "u"},
};

void kb_window_add_level_actions(KbWindow *self)
{
    g_action_map_add_action_entries(G_ACTION_MAP(self), entries, G_N_ELEMENTS(entries), self);
}

void kb_window_update_level_actions(KbWindow *self)
{
    g_simple_action_set_enabled(kb_window_find_action(self, "move-level"),
                                self->mode == MODE_EDITING);
    g_simple_action_set_enabled(kb_window_find_action(self, "show-level"), self->editor != NULL);
}
