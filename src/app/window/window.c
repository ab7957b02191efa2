/* The window's widgets and life, and when play in it is paused. */
#include "private.h"

#include "app/widgets/panel.h"

G_DEFINE_FINAL_TYPE(KbWindow, kb_window, GTK_TYPE_APPLICATION_WINDOW)

void kb_window_update_pause(KbWindow *self)
{
    if (!self->player)
        return;

    gboolean is_active = gtk_window_is_active(GTK_WINDOW(self)) ||
                         (self->toolbox && kb_toolbox_is_active(self->toolbox));
    gboolean is_paused = self->paused_by_user || self->interruptions > 0 || !is_active;

    self->has_been_active |= is_active;
    kb_player_set_paused(self->player, is_paused);
    if (self->viewer)
        kb_viewer_set_paused(self->viewer, is_paused);
    kb_window_update_cue(self);
}

static void update_title(KbWindow *self)
{
    g_autofree char *name = document_title(self->document);
    /* Translators: the window's title; %s is the name of a file or a set of levels. */
    g_autofree char *title = document_is_modified(self->document)
                                 ? g_strdup_printf(_("%s (unsaved) – Kyebox"), name)
                                 : g_strdup_printf(_("%s – Kyebox"), name);

    gtk_window_set_title(GTK_WINDOW(self), title);
}

void kb_window_refresh(KbWindow *self)
{
    update_title(self);
    kb_status_bar_show_level(self->status_bar, kb_window_set(self), document_index(self->document));
    kb_window_refresh_editing(self);
    kb_window_look_for_last_play(self);
    kb_window_update_actions(self);
    kb_window_update_pause(self);
    kb_window_update_draft(self);
    kb_window_update_help(self);
}

void kb_window_interrupt(KbWindow *self)
{
    self->interruptions++;
    kb_window_update_pause(self);
}

void kb_window_resume(KbWindow *self)
{
    self->interruptions--;
    kb_window_update_pause(self);
}

void kb_window_pause_for(KbWindow *self, GtkWidget *menu_or_dialog)
{
    kb_connect(menu_or_dialog, "map", kb_window_interrupt, self);
    kb_connect(menu_or_dialog, "unmap", kb_window_resume, self);
}

void kb_window_ask(KbWindow *self, KbAlert *alert,
                   void (*on_answer)(KbWindow *self, KbAnswer answer, KbAlert *alert))
{
    kb_window_pause_for(self, GTK_WIDGET(alert));
    kb_alert_present(alert, GTK_WINDOW(self), (KbAnswerFunc)on_answer, self);
}

void kb_window_tell(KbWindow *self, KbAlertKind kind, const char *heading, const char *text)
{
    kb_window_ask(self, kb_alert_new(kind, heading, text), NULL);
}

void kb_window_report(KbWindow *self, const char *heading, const GError *error)
{
    g_autofree char *text = text_to_sentence(error->message);

    kb_window_tell(self, KB_ALERT_STOP, heading, text);
}

/* It lies over the board's edge, away from the square, so that no length of text moves anything. */
void kb_window_show_pointed(KbWindow *self, const char *text, Point square)
{
    GtkWidget *label = GTK_WIDGET(self->pointed_label);
    const Scene *scene = kb_board_get_scene(self->board);

    gtk_widget_set_visible(label, text != NULL);
    if (!text)
        return;
    gtk_widget_set_valign(label, square.y < scene->height - 3 ? GTK_ALIGN_END : GTK_ALIGN_START);
    if (!g_str_equal(text, gtk_label_get_text(self->pointed_label)))
        gtk_label_set_text(self->pointed_label, text);
}

void kb_window_show_notice(KbWindow *self, const char *text, gboolean opens_repairs)
{
    gtk_label_set_text(self->notice_label, text ? text : "");
    gtk_widget_set_visible(self->notice_details, opens_repairs);
    gtk_widget_set_visible(self->notice, text != NULL);
}

KbWindow *kb_window_new(GtkApplication *application)
{
    KbWindow *self = g_object_new(KB_TYPE_WINDOW, "application", application, NULL);
    g_autoptr(GtkWindowGroup) group = gtk_window_group_new();

    /* In a group of its own, its alerts block no other window. */
    gtk_window_group_add_window(group, GTK_WINDOW(self));
    kb_window_recall_size(self);
    return self;
}

static void destroy(KbWindow *self)
{
    kb_window_keep_place(self);
    kb_window_leave_play(self);
    kb_window_discard_draft(self);
    kb_window_remember_size(self);
    gtk_window_destroy(GTK_WINDOW(self));
}

static gboolean close_request(GtkWindow *window)
{
    kb_window_when_work_is_safe(KB_WINDOW(window), destroy);
    return GDK_EVENT_STOP;
}

/* The toolbox holds the window's actions, and so the window: it can't wait to be destroyed with it.
 */
static void unrealize(GtkWidget *widget)
{
    KbWindow *self = KB_WINDOW(widget);

    kb_window_end_watching(self);
    g_clear_object(&self->player);
    kb_window_stop_editing(self);
    g_clear_pointer(&self->toolbox, kb_toolbox_destroy);
    kb_destroy_dependants(GTK_WINDOW(self));
    GTK_WIDGET_CLASS(kb_window_parent_class)->unrealize(widget);
}

static void dispose(GObject *object)
{
    KbWindow *self = KB_WINDOW(object);

    g_clear_object(&self->player);
    g_clear_object(&self->canvas);
    g_clear_handle_id(&self->draft_timer, g_source_remove);
    G_OBJECT_CLASS(kb_window_parent_class)->dispose(object);
}

static void finalize(GObject *object)
{
    KbWindow *self = KB_WINDOW(object);

    g_clear_pointer(&self->document, document_free);
    g_clear_pointer(&self->repairs, problems_free);
    g_clear_pointer(&self->order, g_array_unref);
    g_clear_object(&self->next.file);
    g_clear_object(&self->next.replay);
    g_clear_object(&self->menus);
    G_OBJECT_CLASS(kb_window_parent_class)->finalize(object);
}

static void kb_window_class_init(KbWindowClass *class)
{
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(class);

    G_OBJECT_CLASS(class)->dispose = dispose;
    G_OBJECT_CLASS(class)->finalize = finalize;
    GTK_WINDOW_CLASS(class)->close_request = close_request;
    widget_class->unrealize = unrealize;
    g_type_ensure(KB_TYPE_BOARD);
    g_type_ensure(KB_TYPE_STATUS_BAR);
    gtk_widget_class_set_template_from_resource(widget_class, "/io/github/kyebox/Kyebox/window.ui");
    gtk_widget_class_bind_template_child(widget_class, KbWindow, menu_bar);
    gtk_widget_class_bind_template_child(widget_class, KbWindow, notice);
    gtk_widget_class_bind_template_child(widget_class, KbWindow, notice_label);
    gtk_widget_class_bind_template_child(widget_class, KbWindow, notice_details);
    gtk_widget_class_bind_template_child(widget_class, KbWindow, banner);
    gtk_widget_class_bind_template_child(widget_class, KbWindow, cue);
    gtk_widget_class_bind_template_child(widget_class, KbWindow, message_box);
    gtk_widget_class_bind_template_child(widget_class, KbWindow, message);
    gtk_widget_class_bind_template_child(widget_class, KbWindow, column);
    gtk_widget_class_bind_template_child(widget_class, KbWindow, pointed_label);
    gtk_widget_class_bind_template_child(widget_class, KbWindow, board);
    gtk_widget_class_bind_template_child(widget_class, KbWindow, status_bar);
}

static void kb_window_init(KbWindow *self)
{
    gtk_widget_init_template(GTK_WIDGET(self));
    kb_window_add_actions(self);
    kb_window_add_menus(self);
    kb_window_set_up_player(self);
    kb_window_set_up_help(self);
    kb_window_accept_drops(self);
    kb_window_watch_keys(self);
    gtk_window_set_focus(GTK_WINDOW(self), GTK_WIDGET(self->board));
    g_signal_connect(self, "notify::is-active", G_CALLBACK(kb_window_update_pause), NULL);
}
