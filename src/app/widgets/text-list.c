#include "text-list.h"

static void set_up_row(GtkSignalListItemFactory *factory, GtkListItem *row)
{
    gtk_list_item_set_child(row, g_object_new(GTK_TYPE_LABEL, "xalign", 0.0, "wrap", TRUE,
                                              "wrap-mode", PANGO_WRAP_WORD_CHAR, "width-chars", 20,
                                              "max-width-chars", 40, NULL));
}

static void bind_row(GtkSignalListItemFactory *factory, GtkListItem *row)
{
    gtk_label_set_text(GTK_LABEL(gtk_list_item_get_child(row)),
                       gtk_string_object_get_string(gtk_list_item_get_item(row)));
}

GtkListView *kb_text_list_new(GtkSelectionModel *model, const char *name)
{
    GtkListItemFactory *factory = gtk_signal_list_item_factory_new();

    g_signal_connect(factory, "setup", G_CALLBACK(set_up_row), NULL);
    g_signal_connect(factory, "bind", G_CALLBACK(bind_row), NULL);

    GtkWidget *list = gtk_list_view_new(model, factory);

    gtk_accessible_update_property(GTK_ACCESSIBLE(list), GTK_ACCESSIBLE_PROPERTY_LABEL, name, -1);
    return GTK_LIST_VIEW(list);
}

GtkWidget *kb_text_list_frame(GtkListView *list, int height)
{
    return g_object_new(GTK_TYPE_SCROLLED_WINDOW, "child", list, "has-frame", TRUE,
                        "hscrollbar-policy", GTK_POLICY_NEVER, "min-content-height", height, NULL);
}
