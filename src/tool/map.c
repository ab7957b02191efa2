/* The command that prints maps to a file. */
#include <glib/gi18n.h>

#include "core/files/level-file.h"
#include "draw/map/export.h"
#include "draw/map/wins.h"
#include "output.h"

#define POINTS_PER_MM (72 / 25.4)
#define SHORTEST_SIDE_MM 50
#define LONGEST_SIDE_MM 2000

static char *output, *range, *paper_name, *orientation;
static char **replay_paths;
static int per_page = 1, page;
static gboolean is_black_and_white, hides_names, hides_hints, shows_planes, is_blank;

static const struct {
    const char *name;
    double width, height; /* in millimetres */
} papers[] = {
    {"a4", 210, 297},         {"a3", 297, 420},        {"a5", 148, 210},
    {"letter", 215.9, 279.4}, {"legal", 215.9, 355.6}, {"tabloid", 279.4, 431.8},
};

/* Reads two whole numbers with a separator between them. */
static gboolean read_pair(const char *text, const char *separator, guint least, guint most,
                          guint64 pair[2])
{
    g_auto(GStrv) parts = g_strsplit(text, separator, 2);

    return g_strv_length(parts) == 2 &&
           g_ascii_string_to_unsigned(parts[0], 10, least, most, &pair[0], NULL) &&
           g_ascii_string_to_unsigned(parts[1], 10, least, most, &pair[1], NULL);
}

/* The size is in millimetres. */
static gboolean find_paper(const char *name, Paper *size)
{
    guint64 sides[2];

    for (gsize i = 0; i < G_N_ELEMENTS(papers); i++) {
        *size = (Paper){papers[i].width, papers[i].height};
        if (g_ascii_strcasecmp(name, papers[i].name) == 0)
            return TRUE;
    }
    if (!read_pair(name, "x", SHORTEST_SIDE_MM, LONGEST_SIDE_MM, sides))
        return FALSE;
    *size = (Paper){(double)sides[0], (double)sides[1]};
    return TRUE;
}

static Status read_paper(Paper *paper)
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

static Status check_usage(MapFormat *format)
{
    if (!output)
        return tool_complain(STATUS_USAGE, _("say where to write, with -o"));
    if (!map_format_for_name(output, format) && !output_is_stream(output)) /* which gets a PDF */
        return tool_complain(STATUS_USAGE, _("“%s” must end in .pdf, .svg or .png"), output);
    if (per_page != 1 && per_page != 2 && per_page != 4 && per_page != 6)
        return tool_complain(STATUS_USAGE, _("--per-page takes 1, 2, 4 or 6, not %d"), per_page);
    if (tool_names_a_level() + (range != NULL) + is_blank > 1)
        return tool_complain(STATUS_USAGE, _("give only one of --level, --range and --blank"));
    if (page && *format == MAP_FORMAT_PDF)
        return tool_complain(STATUS_USAGE, _("--page is for .svg and .png; a PDF has every page"));
    return STATUS_YES;
}

static Status choose_levels(const LevelSet *set, MapFormat format, MapOptions *options)
{
    Setup setup = {0};
    Status status = tool_read_setup(set, &setup);
    gboolean is_whole = !tool_names_a_level() && (format == MAP_FORMAT_PDF || page);
    guint64 ends[2];

    options->first = setup.level;
    options->count = is_whole ? level_set_count(set) : 1;
    if (status != STATUS_YES || !range)
        return status;
    if (!read_pair(range, "-", 1, G_MAXUINT, ends) || ends[0] > ends[1])
        return tool_complain(STATUS_USAGE, _("--range takes FIRST-LAST, such as 2-5, not “%s”"),
                             range);
    if (ends[1] > level_set_count(set))
        return tool_complain(STATUS_NO, _("the levels are numbered 1 to %u, so there is no %s"),
                             level_set_count(set), range);
    options->first = ends[0] - 1;
    options->count = ends[1] - ends[0] + 1;
    return STATUS_YES;
}

static Status write_map(Map *map, MapFormat format)
{
    int pages = (int)map_page_count(map);

    if (page < 0 || page > pages || (format != MAP_FORMAT_PDF && !page && pages > 1))
        return tool_complain(STATUS_USAGE,
                             _("a picture holds one page: choose from 1 to %d with --page"), pages);

    g_autoptr(MapExport) export = map_export_new(map, format, MAX(page, 1) - 1);
    g_autoptr(GError) error = NULL;
    g_autoptr(GBytes) bytes = map_export_finish(export, &error);

    if (!bytes)
        return output_fail(output, error->message);
    return output_write(output, bytes);
}

static Play *find_win(const LevelSet *set, guint index, GCancellable *cancellable, gpointer data)
{
    const GPtrArray *wins = data;

    for (guint i = 0; i < wins->len; i++) {
        if (play_setup(wins->pdata[i])->level == index)
            return play_copy(wins->pdata[i]);
    }
    return NULL;
}

static Status load_wins(const LevelSet *set, GPtrArray *wins)
{
    for (char **path = replay_paths; path && *path; path++) {
        Play *win = tool_load_win(set, *path);

        if (!win)
            return STATUS_NO;
        g_ptr_array_add(wins, win);
    }
    return STATUS_YES;
}

static Status print_map(char **files)
{
    g_autoptr(GFile) file = g_file_new_for_path(files[0]);
    g_autofree char *title = level_file_title(file);
    g_autoptr(GPtrArray) wins = g_ptr_array_new_with_free_func((GDestroyNotify)play_free);
    MapFormat format = MAP_FORMAT_PDF;
    MapOptions options = {
        .title = title,
        .per_page = per_page,
        .ink = is_black_and_white ? INK_BLACK_AND_WHITE : INK_COLOUR,
        .hides_names = hides_names,
        .hides_hints = hides_hints,
        .shows_layers = shows_planes,
        .kind = is_blank ? MAP_DESIGN_PAPER : MAP_MAPS,
        .shows_routes = TRUE,
    };

    if (check_usage(&format) != STATUS_YES || read_paper(&options.paper) != STATUS_YES)
        return STATUS_USAGE;

    g_autoptr(LevelSet) set = tool_load(files[0]);
    Status status = set ? choose_levels(set, format, &options) : STATUS_NO;

    if (status == STATUS_YES)
        status = load_wins(set, wins);
    if (status == STATUS_YES)
        status = output_check(output);
    if (status != STATUS_YES)
        return status;

    g_autoptr(MapWins) found =
        map_wins_find(set, &options, &(MapWinSource){find_win, .data = wins}, NULL);

    options.wins = found;

    g_autoptr(Map) map = map_new(set, &options);

    return write_map(map, format);
}

static const GOptionEntry entries[] = {
    {"output", 'o', 0, G_OPTION_ARG_FILENAME, &output, N_("The .pdf, .svg or .png file to write"),
     N_("OUT")},
    {"range", 0, 0, G_OPTION_ARG_STRING, &range, N_("Only these levels"), N_("FIRST-LAST")},
    {"blank", 0, 0, G_OPTION_ARG_NONE, &is_blank, N_("Blank design paper, in place of levels")},
    {"per-page", 0, 0, G_OPTION_ARG_INT, &per_page, N_("1, 2, 4 or 6 maps to a page (1)"), "N"},
    {"page", 0, 0, G_OPTION_ARG_INT, &page, N_("Which page an .svg or .png shows"), "N"},
    {"paper", 0, 0, G_OPTION_ARG_STRING, &paper_name,
     N_("a3, a4, a5, letter, legal, tabloid, or millimetres such as 200x300 (a4)"), N_("SIZE")},
    {"orientation", 0, 0, G_OPTION_ARG_STRING, &orientation,
     N_("portrait or landscape (landscape)"), N_("WAY")},
    {"black-and-white", 0, 0, G_OPTION_ARG_NONE, &is_black_and_white, N_("Save ink")},
    {"no-names", 0, 0, G_OPTION_ARG_NONE, &hides_names, N_("Leave off the levels' names")},
    {"no-hints", 0, 0, G_OPTION_ARG_NONE, &hides_hints, N_("Leave off the levels' hints")},
    {"planes", 0, 0, G_OPTION_ARG_NONE, &shows_planes, N_("Add each room's hidden planes")},
    {"route", 0, 0, G_OPTION_ARG_FILENAME_ARRAY, &replay_paths,
     N_("Draw this winning replay's route on its level"), N_("REPLAY")},
    {0},
};

const Command map_command = {
    .name = "map",
    .arguments = "FILE -o OUT",
    .summary = N_("Draw maps of the levels, for printing"),
    .least_files = 1,
    .most_files = 1,
    .takes_setup = TRUE,
    .options = entries,
    .run = print_map,
};
