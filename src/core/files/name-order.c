#include "name-order.h"

#include <glib/gi18n.h>
#include <string.h>

#define DIGITS "0123456789"

/* If the names part at a number, and the earlier has the greater: the later, padded with zeros. */
static char *pad_to_follow(const char *earlier, const char *later)
{
    gsize start = 0;

    while (earlier[start] && earlier[start] == later[start])
        start++;
    while (start > 0 && g_ascii_isdigit(earlier[start - 1]))
        start--;

    gsize longer = strspn(earlier + start, DIGITS);
    gsize shorter = strspn(later + start, DIGITS);

    if (shorter == 0 || longer <= shorter ||
        g_ascii_strtoull(earlier + start, NULL, 10) <= g_ascii_strtoull(later + start, NULL, 10))
        return NULL;

    g_autofree char *zeros = g_strnfill(longer - shorter, '0');

    return g_string_free(g_string_insert(g_string_new(later), (gssize)start, zeros), FALSE);
}

void check_name_order(const GPtrArray *names, Problems *problems)
{
    for (guint i = 1; i < names->len; i++) {
        const char *earlier = names->pdata[i - 1];
        const char *later = names->pdata[i];
        g_autofree char *padded = pad_to_follow(earlier, later);

        if (padded) {
            problems_warn(problems, 0,
                          _("“%s” comes before “%s”, as names are sorted letter by letter; to mend "
                            "that, give all the numbers the same number of digits, as in “%s”"),
                          earlier, later, padded);
            return;
        }
    }
}
