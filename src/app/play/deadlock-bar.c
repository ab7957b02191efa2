#include "deadlock-bar.h"

#include "app/widgets/announce.h"
#include "session/signals.h"

struct _KbDeadlockBar {
    GtkBox parent;
    GtkLabel *label;
    GtkWidget *go_back;
    GtkWidget *board;
};

G_DEFINE_FINAL_TYPE(KbDeadlockBar, kb_deadlock_bar, GTK_TYPE_BOX)

static void show_notice(KbDeadlockBar *self, KbDeadlockWatch *watch)
{
    const char *notice = kb_deadlock_watch_get_notice(watch);
    const char *text = notice ? notice : "";

    if (g_str_equal(text, gtk_label_get_text(self->label)))
        return;
    if (!notice && gtk_widget_get_focus_child(GTK_WIDGET(self)))
        gtk_widget_grab_focus(self->board);
    gtk_label_set_text(self->label, text);
    gtk_widget_set_tooltip_text(GTK_WIDGET(self->label), notice);
    gtk_widget_set_visible(self->go_back, kb_deadlock_watch_can_go_back(watch));
    gtk_widget_set_visible(GTK_WIDGET(self), notice != NULL);
    kb_announce(self->board, text);
}

void kb_deadlock_bar_bind(KbDeadlockBar *self, KbSession *session, GtkWidget *board)
{
    KbDeadlockWatch *watch = kb_session_get_deadlock_watch(session);

    self->board = board;
    kb_connect(watch, "changed", show_notice, self);
    show_notice(self, watch);
}

static void kb_deadlock_bar_class_init(KbDeadlockBarClass *class)
{
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(class);

    gtk_widget_class_set_template_from_resource(widget_class,
                                                "/io/github/kyebox/Kyebox/deadlock-bar.ui");
    gtk_widget_class_bind_template_child(widget_class, KbDeadlockBar, label);
    gtk_widget_class_bind_template_child(widget_class, KbDeadlockBar, go_back);
}

static void kb_deadlock_bar_init(KbDeadlockBar *self)
{
    gtk_widget_init_template(GTK_WIDGET(self));
}
