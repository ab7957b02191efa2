#include "locations.h"

#include <glib/gi18n.h>
#include <locale.h>

#include "config.h"

/* Meson puts the programs two folders down: src/app and src/tool. */
static char *find_build_folder(void)
{
    g_autofree char *program = g_file_read_link("/proc/self/exe", NULL);
    g_autofree char *folder = program ? g_canonicalize_filename("../../..", program) : NULL;
    g_autofree char *sign = folder ? g_build_filename(folder, "build.ninja", NULL) : NULL;

    return sign && g_file_test(sign, G_FILE_TEST_EXISTS) ? g_steal_pointer(&folder) : NULL;
}

char *locate_data(const char *installed, const char *built)
{
    g_autofree char *build_folder = find_build_folder();

    if (build_folder)
        return g_build_filename(build_folder, built, NULL);
    return g_build_filename(DATA_FOLDER, installed, NULL);
}

char *locate_user_data(const char *name)
{
    return g_build_filename(g_get_user_data_dir(), "kyebox", name, NULL);
}

void start_translations(void)
{
    g_autofree char *folder = locate_data("locale", "po");

    setlocale(LC_ALL, "");
    bindtextdomain(GETTEXT_PACKAGE, folder);
    bind_textdomain_codeset(GETTEXT_PACKAGE, "UTF-8");
    textdomain(GETTEXT_PACKAGE);
}
