#include "form.h"

#include <glib/gi18n.h>

static int blank_of(gpointer control)
{
    return GPOINTER_TO_INT(g_object_get_data(control, "blank"));
}

static void on_typed(GtkEditable *control, Detail *detail)
{
    detail_set(detail, blank_of(control), gtk_editable_get_text(control));
    detail_set_number(detail, blank_of(control), detail_number(detail, blank_of(control)));
}

static void accept(GtkWidget *text)
{
    gtk_widget_activate_default(text);
}

static GtkWidget *new_number(Detail *detail, int index)
{
    const Blank *blank = &detail->form->blanks[index];
    GtkWidget *spin = gtk_spin_button_new_with_range(blank->least, blank->most, 1);

    gtk_spin_button_set_value(GTK_SPIN_BUTTON(spin), detail_number(detail, index));
    g_signal_connect(spin, "changed", G_CALLBACK(on_typed), detail);
    g_signal_connect(gtk_editable_get_delegate(GTK_EDITABLE(spin)), "activate", G_CALLBACK(accept),
                     NULL);
    return spin;
}

GtkWidget *kb_form_new(Detail *detail)
{
    GtkGrid *grid = g_object_new(GTK_TYPE_GRID, "row-spacing", 6, "column-spacing", 10, NULL);

    for (int i = 0; detail->form->blanks[i].label; i++) {
        const char *label = _(detail->form->blanks[i].label);
        GtkWidget *control = new_number(detail, i);

        g_object_set_data(G_OBJECT(control), "blank", GINT_TO_POINTER(i));
        gtk_accessible_update_property(GTK_ACCESSIBLE(control), GTK_ACCESSIBLE_PROPERTY_LABEL,
                                       label, -1);
        gtk_grid_attach(grid, g_object_new(GTK_TYPE_LABEL, "label", label, "xalign", 1.0, NULL), 0,
                        i, 1, 1);
        gtk_grid_attach(grid, control, 1, i, 1, 1);
    }
    return GTK_WIDGET(grid);
}
