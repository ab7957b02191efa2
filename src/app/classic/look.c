#include "look.h"

gboolean kb_look_is_classic(void)
{
    g_autofree char *theme = NULL;

    g_object_get(gtk_settings_get_default(), "gtk-theme-name", &theme, NULL);
    return g_strcmp0(theme, KB_CLASSIC_THEME) == 0 && !g_getenv("GTK_THEME"); /* which overrules */
}

typedef struct {
    void (*function)(GtkWidget *widget);
} Hook;

static gboolean run_hook(GSignalInvocationHint *hint, guint count, const GValue *values,
                         gpointer data)
{
    Hook *hook = data;

    hook->function(g_value_get_object(&values[0]));
    return TRUE;
}

void kb_on_every_widget(const char *signal, void (*function)(GtkWidget *widget))
{
    Hook hook = {function};

    g_type_class_ref(GTK_TYPE_WIDGET); /* which makes its signals */
    g_signal_add_emission_hook(g_signal_lookup(signal, GTK_TYPE_WIDGET), 0, run_hook,
                               g_memdup2(&hook, sizeof hook), g_free);
}

void kb_set_css_class(GtkWidget *widget, const char *name, gboolean is_set)
{
    if (is_set)
        gtk_widget_add_css_class(widget, name);
    else
        gtk_widget_remove_css_class(widget, name);
}
