#include "workbench.h"

#include "app/input/layouts.h"
#include "app/widgets/board-copy.h"
#include "canvas.h"
#include "dock.h"
#include "session/edit-commands.h"
#include "session/settings.h"
#include "session/signals.h"
#include "strip.h"

struct _KbWorkbench {
    GObject parent;
    KbSession *session;
    GtkWindow *window;
    KbStage *stage;
    GtkWidget *board;
    KbMenus *menus;

    KbCanvas *canvas;
    KbStrip *strip;
    KbDock *dock;
    KbToolbox *toolbox; /* kept between edits of one game */
};

static guint activity_signal;

G_DEFINE_FINAL_TYPE(KbWorkbench, kb_workbench, G_TYPE_OBJECT)

static Editor *editor_of(KbWorkbench *self)
{
    return kb_editor_peek(kb_session_get_editor(self->session));
}

GtkWidget *kb_workbench_get_strip(KbWorkbench *self)
{
    return GTK_WIDGET(self->strip);
}

GtkWidget *kb_workbench_get_dock(KbWorkbench *self)
{
    return GTK_WIDGET(self->dock);
}

gboolean kb_workbench_toolbox_is_active(KbWorkbench *self)
{
    return kb_dock_palette_is_active(self->dock);
}

static void on_canvas_shown(KbWorkbench *self)
{
    g_autofree char *pointed = kb_canvas_describe_cursor(self->canvas);

    kb_stage_describe_square(self->stage, pointed, editor_cursor(editor_of(self)));
    kb_strip_show_faults(self->strip, kb_canvas_get_faults(self->canvas));
}

static gboolean forward_to_board(KbWorkbench *self, GtkEventControllerKey *keys)
{
    return !kb_dock_has_keyboard(self->dock) && gtk_event_controller_key_forward(keys, self->board);
}

static void on_toolbox_key_released(KbWorkbench *self, guint keyval, guint keycode,
                                    GdkModifierType held, GtkEventControllerKey *keys)
{
    forward_to_board(self, keys);
}

/* A menu's key is no action, so GTK would leave it with the toolbox, which has no menus. */
static gboolean on_toolbox_key_pressed(KbWorkbench *self, guint keyval, guint keycode,
                                       GdkModifierType held, GtkEventControllerKey *keys)
{
    if (keyval == GDK_KEY_Escape && kb_session_is_in(self->session, KB_MODE_TESTING))
        kb_session_change(self->session, (KbChange){KB_CHANGE_EDIT});
    else if (forward_to_board(self, keys))
        return GDK_EVENT_STOP;
    if (!kb_menus_open_for_key(self->menus, kb_shortcut_keyval(keyval, keycode), held) &&
        keyval != GDK_KEY_Escape)
        return GDK_EVENT_PROPAGATE;
    kb_dock_return_keyboard(self->dock);
    return GDK_EVENT_STOP;
}

static void on_toolbox_activity(KbWorkbench *self)
{
    g_signal_emit(self, activity_signal, 0);
}

static KbDock *new_dock(KbWorkbench *self)
{
    GtkEventController *keys = gtk_event_controller_key_new();
    KbDock *dock = g_object_ref_sink(kb_dock_new(self->board, keys));

    gtk_event_controller_set_propagation_phase(keys, GTK_PHASE_CAPTURE);
    kb_connect(keys, "key-pressed", on_toolbox_key_pressed, self);
    kb_connect(keys, "key-released", on_toolbox_key_released, self);
    kb_connect(dock, "activity-changed", on_toolbox_activity, self);
    return dock;
}

static void show_brush(KbWorkbench *self)
{
    kb_toolbox_set_brush(self->toolbox, editor_brush(editor_of(self)));
    kb_toolbox_set_recent(self->toolbox, editor_recent_items(editor_of(self)));
}

static void on_mode_changed(KbWorkbench *self)
{
    const Game *game =
        kb_session_shows_editor(self->session) ? kb_session_get_game(self->session) : NULL;

    if (kb_session_is_in(self->session, KB_IN_PLAY | KB_MODE_CHOOSING) &&
        kb_workbench_toolbox_is_active(self))
        gtk_window_present(self->window);
    if (game && (!self->toolbox || kb_toolbox_get_game(self->toolbox) != game)) {
        g_clear_object(&self->toolbox);
        self->toolbox = g_object_ref_sink(kb_toolbox_new(game));
    }
    if (game)
        show_brush(self);
    kb_dock_set_toolbox(self->dock, game ? self->toolbox : NULL);
}

void kb_workbench_switch_focus(KbWorkbench *self)
{
    if (kb_dock_has_keyboard(self->dock))
        kb_dock_return_keyboard(self->dock);
    else if (g_settings_get_boolean(kb_settings(), "show-toolbox"))
        kb_dock_take_keyboard(self->dock);
    else
        g_settings_set_boolean(kb_settings(), "show-toolbox", TRUE);
}

void kb_workbench_find_piece(KbWorkbench *self)
{
    g_settings_set_boolean(kb_settings(), "show-toolbox", TRUE);
    kb_dock_take_keyboard(self->dock);
    kb_toolbox_start_finding(self->toolbox);
}

gboolean kb_workbench_get_pointed_item(KbWorkbench *self, const Item **item)
{
    if (kb_canvas_has_cursor(self->canvas) && !kb_dock_has_keyboard(self->dock)) {
        *item = kb_stage_item_at(self->stage, editor_cursor(editor_of(self)));
        return TRUE;
    }
    *item = kb_toolbox_get_described(self->toolbox);
    return *item != NULL;
}

void kb_workbench_copy(KbWorkbench *self)
{
    g_autofree char *text = editor_copy(editor_of(self));
    const Game *game = kb_session_get_game(self->session);
    g_autoptr(Scene) scene = game->view->show_level(kb_session_get_level(self->session));

    kb_copy_board(self->board, game, scene, editor_selection(editor_of(self)), text);
}

void kb_workbench_clear(KbWorkbench *self)
{
    if (kb_has_selection(self->session) || kb_canvas_has_cursor(self->canvas))
        kb_erase(self->session);
}

void kb_workbench_cut(KbWorkbench *self)
{
    kb_workbench_copy(self);
    kb_cut(self->session);
}

static void on_pasted(GObject *clipboard, GAsyncResult *result, gpointer data)
{
    g_autoptr(KbSession) session = data;
    g_autofree char *text = gdk_clipboard_read_text_finish(GDK_CLIPBOARD(clipboard), result, NULL);

    if (kb_session_is_in(session, KB_MODE_EDITING))
        kb_paste(session, text ? text : "");
}

void kb_workbench_paste(KbWorkbench *self)
{
    gdk_clipboard_read_text_async(gtk_widget_get_clipboard(self->board), NULL, on_pasted,
                                  g_object_ref(self->session));
}

KbWorkbench *kb_workbench_new(KbSession *session, KbStage *stage, KbMenus *menus)
{
    KbWorkbench *self = g_object_new(KB_TYPE_WORKBENCH, NULL);

    self->session = g_object_ref(session);
    self->stage = stage;
    self->board = GTK_WIDGET(kb_stage_get_board(stage));
    self->window = GTK_WINDOW(gtk_widget_get_root(self->board));
    self->menus = g_object_ref(menus);
    self->strip = kb_strip_new(session);
    self->dock = new_dock(self);
    self->canvas = kb_canvas_new(kb_stage_get_board(stage), session);
    kb_connect(self->canvas, "shown", on_canvas_shown, self);
    kb_connect(session, "notify::mode", on_mode_changed, self);
    kb_connect(session, "edited", show_brush, self);
    on_canvas_shown(self);
    on_mode_changed(self);
    return self;
}

static void finalize(GObject *object)
{
    KbWorkbench *self = KB_WORKBENCH(object);

    kb_dock_set_toolbox(self->dock, NULL);
    g_object_unref(self->dock);
    g_clear_object(&self->toolbox);
    g_object_unref(self->canvas);
    g_object_unref(self->menus);
    g_object_unref(self->session);
    G_OBJECT_CLASS(kb_workbench_parent_class)->finalize(object);
}

static void kb_workbench_class_init(KbWorkbenchClass *class)
{
    G_OBJECT_CLASS(class)->finalize = finalize;
    activity_signal = kb_signal_new(class, "activity-changed");
}

static void kb_workbench_init(KbWorkbench *self)
{
}
