#include "paper.h"

#include <glib/gi18n.h>

#define POINTS_PER_MM (72 / 25.4)
#define SHORTEST_SIDE_MM 50
#define LONGEST_SIDE_MM 2000

static const struct {
    const char *name;
    double width, height; /* in millimetres */
} papers[] = {
    {"a4", 210, 297},         {"a3", 297, 420},        {"a5", 148, 210},
    {"letter", 215.9, 279.4}, {"legal", 215.9, 355.6}, {"tabloid", 279.4, 431.8},
};

/* The size is in millimetres. */
static gboolean find_paper(const char *name, Paper *size)
{
    guint64 sides[2];

    for (gsize i = 0; i < G_N_ELEMENTS(papers); i++) {
        *size = (Paper){papers[i].width, papers[i].height};
        if (g_ascii_strcasecmp(name, papers[i].name) == 0)
            return TRUE;
    }
    if (!tool_read_pair(name, "x", SHORTEST_SIDE_MM, LONGEST_SIDE_MM, sides))
        return FALSE;
    *size = (Paper){(double)sides[0], (double)sides[1]};
    return TRUE;
}

Status tool_read_paper(const char *paper_name, const char *orientation, Paper *paper)
{
    gboolean is_portrait = g_strcmp0(orientation, "portrait") == 0;
    Paper size;

    if (orientation && !is_portrait && !g_str_equal(orientation, "landscape"))
        return tool_complain(STATUS_USAGE, _("--orientation takes portrait or landscape, not “%s”"),
                             orientation);
    if (!find_paper(paper_name ? paper_name : papers[0].name, &size))
        return tool_complain(STATUS_USAGE,
                             _("--paper takes a3, a4, a5, letter, legal, tabloid, or a size such "
                               "as 200x300 with sides of %d to %d mm, not “%s”"),
                             SHORTEST_SIDE_MM, LONGEST_SIDE_MM, paper_name);

    double shorter = MIN(size.width, size.height) * POINTS_PER_MM;
    double longer = MAX(size.width, size.height) * POINTS_PER_MM;

    *paper = is_portrait ? (Paper){shorter, longer} : (Paper){longer, shorter};
    return STATUS_YES;
}
