#include "announce.h"

#include "core/model/text.h"

#define LONGEST_ANNOUNCEMENT 2000

void kb_announce(GtkWidget *widget, const char *text)
{
    GtkRoot *window = gtk_widget_get_root(widget);
    g_autofree char *start = text_shorten(text, LONGEST_ANNOUNCEMENT);

#if GTK_CHECK_VERSION(4, 14, 0)
    G_GNUC_BEGIN_IGNORE_DEPRECATIONS /* which is how GTK flags what is newer than 4.8 */
        if (window && *start) gtk_accessible_announce(GTK_ACCESSIBLE(window), start,
                                                      GTK_ACCESSIBLE_ANNOUNCEMENT_PRIORITY_MEDIUM);
    G_GNUC_END_IGNORE_DEPRECATIONS
#else
    /* Screen readers do read a change in the description of what has the focus. */
    if (window && gtk_root_get_focus(window) == widget)
        gtk_accessible_update_property(GTK_ACCESSIBLE(widget), GTK_ACCESSIBLE_PROPERTY_DESCRIPTION,
                                       start, -1);
#endif
}
