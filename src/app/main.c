#include <gtk/gtk.h>

#include "application.h"
#include "core/files/locations.h"
#include "desktop/gpu.h"
#include "desktop/theme.h"

/* Without a GPU, GTK would emulate one, at several times the cost of plain cairo. */
static void choose_renderer(void)
{
    if (g_getenv("GSK_RENDERER") || kb_has_gpu("/"))
        return;
    g_setenv("GSK_RENDERER", "cairo", TRUE);
    if (gtk_get_minor_version() >= 16)
        g_setenv("GDK_DISABLE", "gl,vulkan", FALSE);
    else
        g_setenv("GDK_DEBUG", "gl-disable", FALSE);
}

int main(int argc, char **argv)
{
    choose_renderer();
    kb_theme_prepare();
    start_translations();

    g_autoptr(KbApplication) application = kb_application_new();

    return g_application_run(G_APPLICATION(application), argc, argv);
}
