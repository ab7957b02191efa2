#include "text-list.h"

#include "label.h"

#define LONGEST_ROW 400

static void set_up_row(GtkSignalListItemFactory *factory, GtkListItem *row)
{
    gtk_list_item_set_child(row, g_object_new(GTK_TYPE_LABEL, "xalign", 0.0, "wrap", TRUE,
                                              "width-chars", 20, "max-width-chars", 40, NULL));
}

typedef struct {
    KbDescribeFunc describe;
    gpointer data;
} Describer;

static void bind_row(GtkSignalListItemFactory *factory, GtkListItem *row, Describer *describer)
{
    g_autofree char *text = describer->describe(gtk_list_item_get_item(row), describer->data);

    kb_label_show(GTK_LABEL(gtk_list_item_get_child(row)), text, LONGEST_ROW);
}

static void free_describer(gpointer describer, GClosure *closure)
{
    g_free(describer);
}

GtkListView *kb_text_list_new_full(GtkSelectionModel *model, const char *name,
                                   KbDescribeFunc describe, gpointer data)
{
    GtkListItemFactory *factory = gtk_signal_list_item_factory_new();
    Describer describer = {describe, data};

    g_signal_connect(factory, "setup", G_CALLBACK(set_up_row), NULL);
    g_signal_connect_data(factory, "bind", G_CALLBACK(bind_row),
                          g_memdup2(&describer, sizeof describer), free_describer, 0);

    GtkWidget *list = gtk_list_view_new(model, factory);

    gtk_accessible_update_property(GTK_ACCESSIBLE(list), GTK_ACCESSIBLE_PROPERTY_LABEL, name, -1);
    return GTK_LIST_VIEW(list);
}

static char *copy_string(gpointer item, gpointer data)
{
    return g_strdup(gtk_string_object_get_string(item));
}

GtkListView *kb_text_list_new(GtkSelectionModel *model, const char *name)
{
    return kb_text_list_new_full(model, name, copy_string, NULL);
}

GtkWidget *kb_text_list_frame(GtkListView *list, int height)
{
    return g_object_new(GTK_TYPE_SCROLLED_WINDOW, "child", list, "has-frame", TRUE,
                        "hscrollbar-policy", GTK_POLICY_NEVER, "min-content-height", height, NULL);
}
