#include "typeface.h"

#include <fontconfig/fontconfig.h>
#include <glib.h>

#include "core/files/locations.h"

void typeface_load(void)
{
    static GMutex lock;
    g_autoptr(GMutexLocker) locker = g_mutex_locker_new(&lock);
    const FcFontSet *own_fonts = FcConfigGetFonts(NULL, FcSetApplication);

    if (own_fonts && own_fonts->nfont > 0)
        return;

    g_autofree char *path = locate_data("kyebox/fonts/Kyeville.ttf", "data/fonts/Kyeville.ttf");

    FcConfigAppFontAddFile(NULL, (const FcChar8 *)path);
}
