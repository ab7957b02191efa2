#include "menu-names.h"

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

static void name_items_within(GtkWidget *widget)
{
    for (GtkWidget *child = gtk_widget_get_first_child(widget); child;
         child = gtk_widget_get_next_sibling(child)) {
        if (is_menu_item(child))
            name_after_label(child);
        name_items_within(child);
    }
}

void kb_name_menu_items(GtkWidget *menu_bar)
{
    for (GtkWidget *title = gtk_widget_get_first_child(menu_bar); title;
         title = gtk_widget_get_next_sibling(title)) {
        /* At each opening, since a menu's items may have changed. */
        for (GtkWidget *child = gtk_widget_get_first_child(title); child;
             child = gtk_widget_get_next_sibling(child)) {
            if (GTK_IS_POPOVER(child))
                g_signal_connect(child, "map", G_CALLBACK(name_items_within), NULL);
        }
    }
}
