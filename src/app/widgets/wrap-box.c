#include "wrap-box.h"

struct _KbWrapBox {
    GtkWidget parent;
};

G_DEFINE_FINAL_TYPE(KbWrapBox, kb_wrap_box, GTK_TYPE_WIDGET)

GtkWidget *kb_wrap_box_new(GtkWidget *child)
{
    GtkWidget *self = g_object_new(KB_TYPE_WRAP_BOX, NULL);

    gtk_widget_set_parent(child, self);
    return self;
}

static GtkSizeRequestMode get_request_mode(GtkWidget *widget)
{
    return GTK_SIZE_REQUEST_HEIGHT_FOR_WIDTH;
}

static void measure(GtkWidget *widget, GtkOrientation orientation, int for_size, int *minimum,
                    int *natural, int *minimum_baseline, int *natural_baseline)
{
    gtk_widget_measure(gtk_widget_get_first_child(widget), orientation,
                       orientation == GTK_ORIENTATION_VERTICAL ? for_size : -1, minimum, natural,
                       minimum_baseline, natural_baseline);
}

static void size_allocate(GtkWidget *widget, int width, int height, int baseline)
{
    gtk_widget_allocate(gtk_widget_get_first_child(widget), width, height, baseline, NULL);
}

static void dispose(GObject *object)
{
    GtkWidget *child = gtk_widget_get_first_child(GTK_WIDGET(object));

    if (child)
        gtk_widget_unparent(child);
    G_OBJECT_CLASS(kb_wrap_box_parent_class)->dispose(object);
}

static void kb_wrap_box_class_init(KbWrapBoxClass *class)
{
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(class);

    G_OBJECT_CLASS(class)->dispose = dispose;
    widget_class->get_request_mode = get_request_mode;
    widget_class->measure = measure;
    widget_class->size_allocate = size_allocate;
    gtk_widget_class_set_accessible_role(widget_class, GTK_ACCESSIBLE_ROLE_GROUP);
}

static void kb_wrap_box_init(KbWrapBox *self)
{
    gtk_widget_set_hexpand(GTK_WIDGET(self), TRUE);
}
