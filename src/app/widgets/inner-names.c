#include "inner-names.h"

#include <gtk/gtk.h>

#include "app/classic/look.h"

static gboolean is_menu_item(GtkWidget *widget)
{
    GtkAccessibleRole role = gtk_accessible_get_accessible_role(GTK_ACCESSIBLE(widget));

    return role == GTK_ACCESSIBLE_ROLE_MENU_ITEM ||
           role == GTK_ACCESSIBLE_ROLE_MENU_ITEM_CHECKBOX ||
           role == GTK_ACCESSIBLE_ROLE_MENU_ITEM_RADIO;
}

static void name_after_label(GtkWidget *item)
{
    GtkWidget *label = gtk_widget_get_first_child(item);

    while (label && !GTK_IS_LABEL(label))
        label = gtk_widget_get_next_sibling(label);
    if (!label)
        return;
    gtk_accessible_reset_relation(GTK_ACCESSIBLE(item), GTK_ACCESSIBLE_RELATION_LABELLED_BY);
    gtk_accessible_update_property(GTK_ACCESSIBLE(item), GTK_ACCESSIBLE_PROPERTY_LABEL,
                                   gtk_label_get_text(GTK_LABEL(label)), -1);
}

/* The part that takes the focus, in a widget that has the name. */
static gboolean is_working_part(GtkWidget *widget)
{
    GtkWidget *whole = gtk_widget_get_parent(widget);

    return (GTK_IS_DROP_DOWN(whole) && GTK_IS_BUTTON(widget)) ||
           (GTK_IS_COLUMN_VIEW(whole) && GTK_IS_LIST_VIEW(widget));
}

static void name_after_whole(GtkWidget *part)
{
    GtkWidget *whole = gtk_widget_get_parent(part);
    g_autoptr(GList) labels = gtk_widget_list_mnemonic_labels(whole);

    gtk_accessible_update_relation(GTK_ACCESSIBLE(part), GTK_ACCESSIBLE_RELATION_LABELLED_BY,
                                   labels ? labels->data : whole, NULL, -1);
}

static void on_any_map(GtkWidget *widget)
{
    if (is_menu_item(widget))
        name_after_label(widget);
    else if (is_working_part(widget))
        name_after_whole(widget);
}

void kb_name_inner_widgets(void)
{
    kb_on_every_widget("map", on_any_map);
}
