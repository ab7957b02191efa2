/* The window's widgets and life, and when play in it is paused. */
#include "private.h"

#include "app/recent.h"

G_DEFINE_FINAL_TYPE(KbWindow, kb_window, GTK_TYPE_APPLICATION_WINDOW)

static void update_pause(KbWindow *self)
{
    if (!self->player)
        return;

    gboolean is_away = !gtk_window_is_active(GTK_WINDOW(self));

    kb_player_set_paused(self->player, self->paused_by_user || self->interruptions > 0 || is_away);
    gtk_widget_set_visible(self->banner, self->paused_by_user);
}

void kb_window_refresh(KbWindow *self)
{
    g_autofree char *name = document_title(self->document);
    /* Translators: the window's title; %s is the name of a file or a set of levels. */
    g_autofree char *title = g_strdup_printf(_("%s – Kyebox"), name);

    gtk_window_set_title(GTK_WINDOW(self), title);
    kb_status_bar_show_level(self->status_bar, kb_window_set(self), document_index(self->document));
    kb_window_update_actions(self);
    update_pause(self);
}

void kb_window_interrupt(KbWindow *self)
{
    self->interruptions++;
    update_pause(self);
}

void kb_window_resume(KbWindow *self)
{
    self->interruptions--;
    update_pause(self);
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

void kb_window_show_notice(KbWindow *self, const char *text, gboolean opens_repairs)
{
    gtk_label_set_text(self->notice_label, text ? text : "");
    gtk_widget_set_visible(self->notice_details, opens_repairs);
    gtk_widget_set_visible(self->notice, text != NULL);
}

/* The bar has no signal for a menu opening, but each of its items has a popover for a child. */
static void pause_for_menus(KbWindow *self)
{
    for (GtkWidget *item = gtk_widget_get_first_child(self->menu_bar); item;
         item = gtk_widget_get_next_sibling(item)) {
        for (GtkWidget *child = gtk_widget_get_first_child(item); child;
             child = gtk_widget_get_next_sibling(child)) {
            if (GTK_IS_POPOVER(child))
                kb_window_pause_for(self, child);
        }
    }
}

KbWindow *kb_window_new(GtkApplication *application)
{
    KbWindow *self = g_object_new(KB_TYPE_WINDOW, "application", application, NULL);
    g_autoptr(GtkWindowGroup) group = gtk_window_group_new();

    /* In a group of its own, its alerts block no other window. */
    gtk_window_group_add_window(group, GTK_WINDOW(self));
    return self;
}

static void dispose(GObject *object)
{
    KbWindow *self = KB_WINDOW(object);

    g_clear_object(&self->player);
    G_OBJECT_CLASS(kb_window_parent_class)->dispose(object);
}

static void finalize(GObject *object)
{
    KbWindow *self = KB_WINDOW(object);

    g_clear_pointer(&self->document, document_free);
    g_clear_pointer(&self->repairs, problems_free);
    G_OBJECT_CLASS(kb_window_parent_class)->finalize(object);
}

static void kb_window_class_init(KbWindowClass *class)
{
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(class);

    G_OBJECT_CLASS(class)->dispose = dispose;
    G_OBJECT_CLASS(class)->finalize = finalize;
    g_type_ensure(KB_TYPE_BOARD);
    g_type_ensure(KB_TYPE_STATUS_BAR);
    gtk_widget_class_set_template_from_resource(widget_class, "/io/github/kyebox/Kyebox/window.ui");
    gtk_widget_class_bind_template_child(widget_class, KbWindow, menu_bar);
    gtk_widget_class_bind_template_child(widget_class, KbWindow, notice);
    gtk_widget_class_bind_template_child(widget_class, KbWindow, notice_label);
    gtk_widget_class_bind_template_child(widget_class, KbWindow, notice_details);
    gtk_widget_class_bind_template_child(widget_class, KbWindow, banner);
    gtk_widget_class_bind_template_child(widget_class, KbWindow, board);
    gtk_widget_class_bind_template_child(widget_class, KbWindow, status_bar);
}

static void add_menus(KbWindow *self)
{
    g_autoptr(GtkBuilder) builder =
        gtk_builder_new_from_resource("/io/github/kyebox/Kyebox/menus.ui");

    kb_recent_fill_menu(G_MENU(gtk_builder_get_object(builder, "recent")));
    gtk_popover_menu_bar_set_menu_model(GTK_POPOVER_MENU_BAR(self->menu_bar),
                                        G_MENU_MODEL(gtk_builder_get_object(builder, "menu_bar")));
    pause_for_menus(self);
}

static void kb_window_init(KbWindow *self)
{
    gtk_widget_init_template(GTK_WIDGET(self));
    kb_window_add_actions(self);
    add_menus(self);
    kb_window_set_up_player(self);
    kb_window_accept_drops(self);
    gtk_window_set_focus(GTK_WINDOW(self), GTK_WIDGET(self->board));
    g_signal_connect(self, "notify::is-active", G_CALLBACK(update_pause), NULL);
}
