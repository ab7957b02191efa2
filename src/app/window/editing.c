/* Going into and out of the editor, and keeping its widgets up to date. */
#include "private.h"

static void on_canvas_shown(KbWindow *self)
{
    g_autofree char *pointed = kb_canvas_describe_cursor(self->canvas);

    kb_status_bar_show_gauges(self->status_bar, kb_window_game(self),
                              kb_board_get_scene(self->board));
    kb_window_show_message(self);
    kb_window_show_pointed(self, pointed, editor_cursor(self->editor));
    kb_strip_show_faults(self->strip, kb_canvas_get_faults(self->canvas));
}

static void update_toolbox(KbWindow *self)
{
    if (self->toolbox)
        kb_toolbox_set_shown(self->toolbox,
                             self->editor && gtk_widget_get_mapped(GTK_WIDGET(self)) &&
                                 g_settings_get_boolean(kb_settings(), "show-toolbox"));
}

static void build_widgets(KbWindow *self)
{
    self->canvas = kb_canvas_new(self->board);
    kb_connect(self->canvas, "shown", on_canvas_shown, self);
    kb_connect(self->canvas, "changed", kb_window_refresh, self);

    self->strip = g_object_new(KB_TYPE_STRIP, "visible", FALSE, NULL);
    gtk_box_append(self->column, GTK_WIDGET(self->strip));

    kb_connect(kb_settings(), "changed::show-toolbox", update_toolbox, self);
    kb_connect(kb_settings(), "changed::show-insight", kb_window_refresh_editing, self);
    g_signal_connect_after(self, "map", G_CALLBACK(update_toolbox), NULL);
}

static void build_toolbox(KbWindow *self)
{
    if (self->toolbox && kb_toolbox_get_game(self->toolbox) == kb_window_game(self))
        return;
    g_clear_pointer(&self->toolbox, kb_toolbox_destroy);
    self->toolbox = kb_toolbox_new(GTK_APPLICATION_WINDOW(self), kb_window_game(self));
    kb_connect(self->toolbox, "notify::is-active", kb_window_update_pause, self);
    kb_window_watch_toolbox_keys(self);
}

void kb_window_edit(KbWindow *self)
{
    kb_window_keep_place(self);
    kb_window_leave_play(self);
    if (!self->canvas)
        build_widgets(self);
    if (!self->editor) {
        self->editor = editor_new(self->document);
        kb_window_recall_brush(self);
        self->before_editing = level_set_ref(kb_window_set(self));
    }
    build_toolbox(self);
    self->mode = MODE_EDITING;
    self->paused_by_user = FALSE;
    gtk_widget_grab_focus(GTK_WIDGET(self->board));
    kb_window_refresh(self);
}

void kb_window_refresh_editing(KbWindow *self)
{
    if (!self->canvas)
        return;
    kb_canvas_show(self->canvas, self->document, self->mode == MODE_EDITING ? self->editor : NULL);
    if (self->editor) {
        kb_strip_show_levels(self->strip, kb_window_set(self), document_index(self->document));
        kb_strip_set_testing(self->strip, self->mode != MODE_EDITING);
        kb_toolbox_set_item(self->toolbox, editor_brush(self->editor).item);
    }
    kb_window_show_bar(self, GTK_WIDGET(self->strip), self->editor != NULL);
    update_toolbox(self);
}

/* What has been drawn so far is kept, when a command comes in the middle of a stroke. */
void kb_window_end_gesture(KbWindow *self)
{
    if (!self->editor || !editor_is_pressed(self->editor))
        return;
    editor_release(self->editor);
    kb_window_refresh(self);
}

void kb_window_stop_editing(KbWindow *self)
{
    if (self->canvas)
        kb_canvas_show(self->canvas, NULL, NULL);
    if (self->editor)
        kb_window_remember_brush(self);
    g_clear_pointer(&self->editor, editor_free);
    g_clear_pointer(&self->before_editing, level_set_unref);
    self->mode = MODE_PLAYING;
}

/* Play goes on from where it was, unless the level has changed and so has no bookmark. */
void kb_window_finish_editing(KbWindow *self)
{
    kb_window_leave_play(self);
    kb_window_stop_editing(self);

    g_autoptr(Play) play = replay_store_play(kb_archive(), REPLAY_BOOKMARK, kb_window_set(self),
                                             kb_window_start_index(self));

    if (play && play_outcome(play) == OUTCOME_PLAYING && play_has_moved(play))
        kb_window_play(self, g_steal_pointer(&play));
    else
        kb_window_restart_level(self);
}

static void on_abort_answered(KbWindow *self, KbAnswer answer, KbAlert *alert)
{
    if (answer != KB_ANSWER_ACCEPT)
        return;
    document_commit(self->document, self->before_editing, document_index(self->document));
    kb_window_finish_editing(self);
}

void kb_window_abort_editing(KbWindow *self)
{
    if (level_set_equal(self->before_editing, kb_window_set(self))) {
        kb_window_finish_editing(self);
        return;
    }

    KbAlert *alert =
        kb_alert_new(KB_ALERT_CAUTION, _("Abort this edit?"),
                     _("The levels will go back to how they were when editing began."));

    kb_alert_add_button(alert, _("_Keep Editing"), KB_ANSWER_CANCEL);
    kb_alert_add_button(alert, _("_Abort Edit"), KB_ANSWER_ACCEPT);
    kb_window_ask(self, alert, on_abort_answered);
}

void kb_window_switch_focus(KbWindow *self)
{
    if (kb_toolbox_has_keyboard(self->toolbox)) {
        gtk_widget_grab_focus(GTK_WIDGET(self->board));
        kb_toolbox_return_keyboard(self->toolbox);
    } else if (gtk_widget_get_visible(GTK_WIDGET(self->toolbox))) {
        kb_toolbox_take_keyboard(self->toolbox);
    } else {
        g_settings_set_boolean(kb_settings(), "show-toolbox", TRUE);
    }
}

/* A gesture that is under way belongs to the level as it was, so it ends with the change. */
void kb_window_show_change(KbWindow *self)
{
    if (self->editor)
        editor_cancel(self->editor);
    kb_window_refresh(self);
}
