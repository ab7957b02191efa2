#include "table-view.h"

#include "counted-list.h"

#define NAME_WIDTH 16 /* in characters */

static guint column_of(GtkListItemFactory *factory)
{
    return GPOINTER_TO_UINT(g_object_get_data(G_OBJECT(factory), "column"));
}

static void bind_cell(GtkListItemFactory *factory, GtkListItem *item, const Table *table)
{
    guint column = column_of(factory);
    GtkWidget *label =
        gtk_label_new(table_get(table, gtk_list_item_get_position(item) + 1, column));

    gtk_label_set_xalign(GTK_LABEL(label), column == table->name_column ? 0 : 1);
    if (column == table->name_column)
        g_object_set(label, "ellipsize", PANGO_ELLIPSIZE_END, "width-chars", NAME_WIDTH,
                     "max-width-chars", NAME_WIDTH, NULL);
    gtk_list_item_set_child(item, label);
}

static void add_column(GtkColumnView *view, Table *table, guint index)
{
    GtkListItemFactory *factory = gtk_signal_list_item_factory_new();
    g_autoptr(GtkColumnViewColumn) column =
        gtk_column_view_column_new(table_get(table, 0, index), factory);

    g_object_set_data(G_OBJECT(factory), "column", GUINT_TO_POINTER(index));
    g_signal_connect(factory, "bind", G_CALLBACK(bind_cell), table);
    gtk_column_view_column_set_expand(column, index == table->name_column);
    gtk_column_view_append_column(view, column);
}

GtkWidget *kb_table_view_new(Table *table, const char *name)
{
    GListModel *rows = G_LIST_MODEL(kb_counted_list_new(table->rows->len - 1));
    GtkWidget *view = gtk_column_view_new(GTK_SELECTION_MODEL(gtk_no_selection_new(rows)));

    g_object_set_data_full(G_OBJECT(view), "table", table, (GDestroyNotify)table_free);
    gtk_column_view_set_reorderable(GTK_COLUMN_VIEW(view), FALSE);
    gtk_accessible_update_property(GTK_ACCESSIBLE(view), GTK_ACCESSIBLE_PROPERTY_LABEL, name, -1);
    for (guint i = 0; i < table_column_count(table); i++)
        add_column(GTK_COLUMN_VIEW(view), table, i);
    return view;
}
