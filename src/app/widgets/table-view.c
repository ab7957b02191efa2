#include "table-view.h"

#include "label.h"

/* In characters. */
#define NAME_WIDTH 16
#define LONGEST_CELL 100

/* A row's cells, as a list model's item. */
#define KB_TYPE_TABLE_ROW kb_table_row_get_type()
G_DECLARE_FINAL_TYPE(KbTableRow, kb_table_row, KB, TABLE_ROW, GObject)

struct _KbTableRow {
    GObject parent;
    GPtrArray *cells;
};

G_DEFINE_FINAL_TYPE(KbTableRow, kb_table_row, G_TYPE_OBJECT)

static void finalize(GObject *object)
{
    g_ptr_array_unref(KB_TABLE_ROW(object)->cells);
    G_OBJECT_CLASS(kb_table_row_parent_class)->finalize(object);
}

static void kb_table_row_class_init(KbTableRowClass *class)
{
    G_OBJECT_CLASS(class)->finalize = finalize;
}

static void kb_table_row_init(KbTableRow *self)
{
}

static void set_up_cell(GtkListItemFactory *factory, GtkListItem *item, gpointer is_name)
{
    GtkWidget *label = g_object_new(GTK_TYPE_LABEL, "xalign", is_name ? 0.0 : 1.0, NULL);

    if (is_name)
        g_object_set(label, "ellipsize", PANGO_ELLIPSIZE_END, "width-chars", NAME_WIDTH,
                     "max-width-chars", NAME_WIDTH, NULL);
    gtk_list_item_set_child(item, label);
}

static void bind_cell(GtkListItemFactory *factory, GtkListItem *item, gpointer data)
{
    const GPtrArray *cells = KB_TABLE_ROW(gtk_list_item_get_item(item))->cells;
    guint column = GPOINTER_TO_UINT(data);

    kb_label_show(GTK_LABEL(gtk_list_item_get_child(item)),
                  column < cells->len ? cells->pdata[column] : "", LONGEST_CELL);
}

static void add_column(GtkColumnView *view, const Table *table, guint index)
{
    GtkListItemFactory *factory = gtk_signal_list_item_factory_new();
    g_autoptr(GtkColumnViewColumn) column =
        gtk_column_view_column_new(table_get(table, 0, index), factory);

    g_signal_connect(factory, "setup", G_CALLBACK(set_up_cell),
                     GINT_TO_POINTER(index == table->name_column));
    g_signal_connect(factory, "bind", G_CALLBACK(bind_cell), GUINT_TO_POINTER(index));
    gtk_column_view_column_set_expand(column, index == table->name_column);
    gtk_column_view_append_column(view, column);
}

GtkWidget *kb_table_view_new(const Table *table, const char *name)
{
    GListStore *rows = g_list_store_new(KB_TYPE_TABLE_ROW);

    for (guint i = 1; i < table->rows->len; i++) {
        g_autoptr(KbTableRow) row = g_object_new(KB_TYPE_TABLE_ROW, NULL);

        row->cells = g_ptr_array_ref(table->rows->pdata[i]);
        g_list_store_append(rows, row);
    }

    GtkWidget *view =
        gtk_column_view_new(GTK_SELECTION_MODEL(gtk_no_selection_new(G_LIST_MODEL(rows))));

    gtk_column_view_set_reorderable(GTK_COLUMN_VIEW(view), FALSE);
    gtk_accessible_update_property(GTK_ACCESSIBLE(view), GTK_ACCESSIBLE_PROPERTY_LABEL, name, -1);
    for (guint i = 0; i < table_column_count(table); i++)
        add_column(GTK_COLUMN_VIEW(view), table, i);
    return view;
}
