#include "hints.h"

#include "level-page.h"
#include "reached-levels.h"

struct _KbHints {
    GtkBox parent;
    GtkWidget *list, *page, *introduction;
};

G_DEFINE_FINAL_TYPE(KbHints, kb_hints, GTK_TYPE_BOX)

/* The focus moves before anything is hidden, or GTK would move it again, to the window's start. */
static void show_list(KbHints *self, gboolean takes_focus)
{
    gtk_widget_set_visible(self->list, TRUE);
    if (self->introduction)
        gtk_widget_set_visible(self->introduction, TRUE);
    if (takes_focus)
        gtk_widget_grab_focus(self->list);
    gtk_widget_set_visible(self->page, FALSE);
}

void kb_hints_show_list(KbHints *self)
{
    show_list(self, FALSE);
}

void kb_hints_show_level(KbHints *self, guint index)
{
    gtk_widget_set_visible(self->page, TRUE);
    kb_level_page_open(KB_LEVEL_PAGE(self->page), index);
    gtk_widget_set_visible(self->list, FALSE);
    gtk_widget_set_visible(self->introduction, FALSE);
}

void kb_hints_bind(KbHints *self, KbSession *session, GtkWidget *introduction)
{
    self->introduction = introduction;
    kb_reached_levels_bind(KB_REACHED_LEVELS(self->list), session);
    kb_level_page_bind(KB_LEVEL_PAGE(self->page), session);
}

static void on_show_level(GtkWidget *self, const char *action, GVariant *index)
{
    kb_hints_show_level(KB_HINTS(self), g_variant_get_uint32(index));
}

static void on_show_list(GtkWidget *self, const char *action, GVariant *parameter)
{
    show_list(KB_HINTS(self), TRUE);
}

static void kb_hints_class_init(KbHintsClass *class)
{
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(class);

    gtk_widget_class_install_action(widget_class, "hints.show-level", "u", on_show_level);
    gtk_widget_class_install_action(widget_class, "hints.show-list", NULL, on_show_list);
}

static void kb_hints_init(KbHints *self)
{
    self->list = g_object_new(KB_TYPE_REACHED_LEVELS, NULL);
    self->page = g_object_new(KB_TYPE_LEVEL_PAGE, "visible", FALSE, NULL);
    gtk_box_append(GTK_BOX(self), self->list);
    gtk_box_append(GTK_BOX(self), self->page);
}
