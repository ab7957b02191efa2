#include "reply-list.h"

#include "app/widgets/label.h"
#include "app/widgets/wrap-box.h"
#include "core/model/text.h"
#include "session/signals.h"

/* In characters. A reply gets two lines, and a tooltip if those may not be enough. */
enum {
    LINE = 50,
    LONGEST_REPLY = 200,
    LONGEST_TOOLTIP = 1000,
};

struct _KbReplyList {
    GtkBox parent;
    GStrv replies;
    int chosen;
};

static guint clicked_signal;

G_DEFINE_FINAL_TYPE(KbReplyList, kb_reply_list, GTK_TYPE_BOX)

static void on_clicked(KbReplyList *self, GtkWidget *row)
{
    int index = 0;

    while ((row = gtk_widget_get_prev_sibling(row)))
        index++;
    g_signal_emit(self, clicked_signal, 0, index);
}

static void add_row(KbReplyList *self, const char *reply)
{
    GtkWidget *box = gtk_box_new(GTK_ORIENTATION_HORIZONTAL, 8);
    GtkWidget *arrow = g_object_new(GTK_TYPE_LABEL, "label", "→", "valign", GTK_ALIGN_START,
                                    "accessible-role", GTK_ACCESSIBLE_ROLE_PRESENTATION, NULL);
    GtkLabel *label =
        g_object_new(GTK_TYPE_LABEL, "wrap", TRUE, "lines", 2, "ellipsize", PANGO_ELLIPSIZE_END,
                     "xalign", 0.0, "max-width-chars", LINE, NULL);
    GtkWidget *row = g_object_new(GTK_TYPE_BUTTON, "child", box, "focusable", FALSE, NULL);
    g_autofree char *whole = kb_text_for_display(reply, LONGEST_TOOLTIP);

    kb_label_show(label, reply, LONGEST_REPLY);
    gtk_widget_add_css_class(arrow, "arrow");
    gtk_widget_add_css_class(row, "reply");
    gtk_box_append(GTK_BOX(box), arrow);
    gtk_box_append(GTK_BOX(box), kb_wrap_box_new(GTK_WIDGET(label)));
    gtk_accessible_update_property(GTK_ACCESSIBLE(row), GTK_ACCESSIBLE_PROPERTY_LABEL, whole, -1);
    if (text_is_longer_than(reply, LINE))
        gtk_widget_set_tooltip_text(row, whole);
    kb_connect(row, "clicked", on_clicked, self);
    gtk_box_append(GTK_BOX(self), row);
}

static void set_replies(KbReplyList *self, GStrv replies)
{
    GtkWidget *row = NULL;

    g_strfreev(self->replies);
    self->replies = g_strdupv(replies);
    while ((row = gtk_widget_get_first_child(GTK_WIDGET(self))))
        gtk_box_remove(GTK_BOX(self), row);
    for (int i = 0; replies && replies[i]; i++)
        add_row(self, replies[i]);
    gtk_widget_set_visible(GTK_WIDGET(self), replies != NULL);
}

gboolean kb_reply_list_show(KbReplyList *self, GStrv replies, int chosen)
{
    gboolean are_same =
        replies && self->replies &&
        g_strv_equal((const char *const *)replies, (const char *const *)self->replies);
    gboolean has_moved = are_same && chosen != self->chosen;
    int index = 0;

    if (!are_same)
        set_replies(self, replies);
    self->chosen = chosen;
    for (GtkWidget *row = gtk_widget_get_first_child(GTK_WIDGET(self)); row;
         row = gtk_widget_get_next_sibling(row)) {
        if (index++ == chosen)
            gtk_widget_add_css_class(row, "chosen");
        else
            gtk_widget_remove_css_class(row, "chosen");
    }
    return has_moved;
}

static void finalize(GObject *object)
{
    g_strfreev(KB_REPLY_LIST(object)->replies);
    G_OBJECT_CLASS(kb_reply_list_parent_class)->finalize(object);
}

static void kb_reply_list_class_init(KbReplyListClass *class)
{
    G_OBJECT_CLASS(class)->finalize = finalize;
    clicked_signal = kb_signal_new_with(class, "clicked", G_TYPE_INT);
}

static void kb_reply_list_init(KbReplyList *self)
{
    gtk_orientable_set_orientation(GTK_ORIENTABLE(self), GTK_ORIENTATION_VERTICAL);
    gtk_widget_add_css_class(GTK_WIDGET(self), "replies");
    gtk_widget_set_visible(GTK_WIDGET(self), FALSE);
}
