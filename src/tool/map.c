/* The command that prints maps, books, walkthroughs, posters and pictures to a file. */
#include <glib/gi18n.h>

#include "core/files/level-file.h"
#include "draw/map/export.h"
#include "map-wins.h"
#include "output.h"
#include "paper.h"
#include "searching.h"

static char *output, *range, *paper_name, *orientation, *per_page, *title, *author, *poster,
    *square;
static char **replay_paths;
static int page;
static gboolean is_blank, is_book, is_booklet, is_walkthrough, is_picture;
static gboolean is_black_and_white, hides_names, hides_hints, hides_walkthroughs, shows_layers;

/* Sets of kinds. */
enum {
    MAPS = 1 << MAP_MAPS | 1 << MAP_DESIGN_PAPER,
    BOOK = 1 << MAP_BOOK,
    WALKTHROUGH = 1 << MAP_WALKTHROUGH,
    POSTER = 1 << MAP_POSTER,
    PICTURE = 1 << MAP_PICTURE,
    ON_PAPER = MAPS | BOOK | WALKTHROUGH | POSTER,
};

static const char *flag_of(MapKind kind)
{
    static const char *const flags[] = {
        [MAP_DESIGN_PAPER] = "--blank",      [MAP_BOOK] = "--book",
        [MAP_WALKTHROUGH] = "--walkthrough", [MAP_POSTER] = "--poster",
        [MAP_PICTURE] = "--board-only",
    };

    return kind == MAP_BOOK && is_booklet ? "--booklet" : flags[kind];
}

static Status refuse_pair(const char *flag, const char *other)
{
    return tool_complain(STATUS_USAGE, _("%s does not go with %s"), flag, other);
}

static Status read_kind(MapKind *kind)
{
    const gboolean is_asked[] = {
        [MAP_DESIGN_PAPER] = is_blank,      [MAP_BOOK] = is_book || is_booklet,
        [MAP_WALKTHROUGH] = is_walkthrough, [MAP_POSTER] = poster != NULL,
        [MAP_PICTURE] = is_picture,
    };

    for (MapKind each = 0; each < G_N_ELEMENTS(is_asked); each++) {
        if (is_asked[each] && *kind != MAP_MAPS)
            return refuse_pair(flag_of(each), flag_of(*kind));
        if (is_asked[each])
            *kind = each;
    }
    return STATUS_YES;
}

static Status check_flags_suit(MapKind kind)
{
    const struct {
        const char *flag;
        gboolean is_given;
        guint kinds;
    } flags[] = {
        {"--range", range != NULL, MAPS | BOOK | WALKTHROUGH},
        {"--per-page", per_page != NULL, MAPS | BOOK},
        {"--page", page != 0, ON_PAPER},
        {"--paper", paper_name != NULL, ON_PAPER},
        {"--orientation", orientation != NULL, ON_PAPER},
        {"--title", title != NULL, ON_PAPER},
        {"--planes", shows_layers, MAPS},
        {"--route", replay_paths != NULL, MAPS | BOOK | WALKTHROUGH},
        {"--author", author != NULL, BOOK},
        {"--no-walkthroughs", hides_walkthroughs, BOOK},
        {"--square", square != NULL, PICTURE},
        {"--seconds, --threads, --memory", tool_limits_the_search(), BOOK | WALKTHROUGH},
    };

    for (gsize i = 0; i < G_N_ELEMENTS(flags); i++) {
        if (!flags[i].is_given || flags[i].kinds & 1U << kind)
            continue;
        if (kind != MAP_MAPS)
            return refuse_pair(flags[i].flag, flag_of(kind));
        return tool_complain(STATUS_USAGE, _("%s needs another option, such as %s"), flags[i].flag,
                             flag_of(g_bit_nth_lsf(flags[i].kinds, -1)));
    }
    return STATUS_YES;
}

static Status read_numbers(MapOptions *options)
{
    guint64 maps = 0, sheets[2] = {1, 1}, pixels = MAP_USUAL_SQUARE;

    if (per_page &&
        (!g_ascii_string_to_unsigned(per_page, 10, 1, 6, &maps, NULL) || maps == 3 || maps == 5))
        return tool_complain(STATUS_USAGE, _("--per-page takes 1, 2, 4 or 6, not %s"), per_page);
    if (poster && !tool_read_pair(poster, "x", 1, MAP_MOST_POSTER_SHEETS, sheets))
        return tool_complain(
            STATUS_USAGE, _("--poster takes columns and rows from 1 to %d, such as 3x2, not “%s”"),
            MAP_MOST_POSTER_SHEETS, poster);
    if (square && !g_ascii_string_to_unsigned(square, 10, 1, MAP_LARGEST_SQUARE, &pixels, NULL))
        return tool_complain(STATUS_USAGE, _("%s takes a whole number from 1 to %u, not “%s”"),
                             "--square", MAP_LARGEST_SQUARE, square);
    options->per_page = maps;
    options->columns = sheets[0];
    options->rows = sheets[1];
    options->square = pixels;
    return STATUS_YES;
}

static Status check_output(MapFormat *format)
{
    if (!output)
        return tool_complain(STATUS_USAGE, _("say where to write, with -o"));
    if (!map_format_for_name(output, format) && !output_is_stream(output))
        return tool_complain(STATUS_USAGE, _("“%s” must end in .pdf, .svg or .png"), output);
    if (tool_names_a_level() + (range != NULL) + is_blank > 1)
        return tool_complain(STATUS_USAGE, _("give only one of --level, --range and --blank"));
    if (page && *format == MAP_FORMAT_PDF)
        return tool_complain(STATUS_USAGE, _("--page is for .svg and .png; a PDF has every page"));
    return STATUS_YES;
}

static Status read_usage(MapOptions *options, MapFormat *format, SearchLimits *limits)
{
    gboolean is_upright = (is_book && !is_booklet) || is_walkthrough;
    const char *way = !orientation && is_upright ? "portrait" : orientation;

    *format = is_picture ? MAP_FORMAT_PNG : MAP_FORMAT_PDF; /* for a stream */
    if (read_kind(&options->kind) != STATUS_YES || check_flags_suit(options->kind) != STATUS_YES ||
        check_output(format) != STATUS_YES || read_numbers(options) != STATUS_YES ||
        tool_read_limits(limits) != STATUS_YES)
        return STATUS_USAGE;
    return tool_read_paper(paper_name, way, &options->paper);
}

static Status read_range(const LevelSet *set, MapOptions *options)
{
    guint64 ends[2];

    if (!tool_read_pair(range, "-", 1, G_MAXUINT, ends) || ends[0] > ends[1])
        return tool_complain(STATUS_USAGE, _("--range takes FIRST-LAST, such as 2-5, not “%s”"),
                             range);
    if (ends[1] > level_set_count(set))
        return tool_complain(STATUS_NO, _("the levels are numbered 1 to %u, so there is no %s"),
                             level_set_count(set), range);
    options->first = ends[0] - 1;
    options->count = ends[1] - ends[0] + 1;
    return STATUS_YES;
}

/* A walkthrough is of its replays' levels, unless others are named; then they must be among them.
 */
static Status follow_replays(const GPtrArray *replays, MapOptions *options)
{
    guint least = G_MAXUINT, most = 0;

    for (guint i = 0; i < replays->len; i++) {
        guint index = play_setup(replays->pdata[i])->level;

        if ((range || tool_names_a_level()) &&
            (index < options->first || index >= options->first + options->count))
            return tool_complain(STATUS_NO, _("“%s” wins level %u, which is not being printed"),
                                 replay_paths[i], index + 1);
        least = MIN(least, index);
        most = MAX(most, index);
    }
    if (replays->len > 0 && !range) {
        options->first = least;
        options->count = most - least + 1;
    }
    return STATUS_YES;
}

static Status choose_levels(const Setup *setup, MapFormat format, const GPtrArray *replays,
                            MapOptions *options)
{
    gboolean is_atlas = options->kind == MAP_MAPS && (format == MAP_FORMAT_PDF || page);
    gboolean is_whole = !tool_names_a_level() && (is_atlas || options->kind == MAP_BOOK);

    options->first = setup->level;
    options->count = is_whole ? level_set_count(setup->set) : 1;

    Status status = range ? read_range(setup->set, options) : STATUS_YES;

    return status == STATUS_YES && is_walkthrough ? follow_replays(replays, options) : status;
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

static char *choose_title(const char *path, const Game *game)
{
    g_autoptr(GFile) file = g_file_new_for_path(path);
    g_autofree char *name = level_file_title(file);

    return title && *title ? g_utf8_make_valid(title, -1) : map_title_for(name, game);
}

/* A replay of a level's former edition is drawn on that board. */
static LevelSet *with_boards_of(const LevelSet *set, const GPtrArray *wins)
{
    LevelSet *copy = level_set_copy(set);

    for (guint i = 0; i < wins->len; i++) {
        const Setup *setup = play_setup(wins->pdata[i]);

        level_set_replace(copy, setup->level, level_set_get(setup->set, setup->level));
    }
    return copy;
}

static Status print_set(const LevelSet *loaded, MapOptions options, MapFormat format,
                        SearchLimits limits)
{
    g_autoptr(GPtrArray) replays = g_ptr_array_new_with_free_func((GDestroyNotify)play_free);
    Setup setup = {0};
    Status status = tool_read_setup(loaded, &setup);

    if (status == STATUS_YES)
        status = load_wins(loaded, replays);

    g_autoptr(LevelSet) set = with_boards_of(loaded, replays);

    setup.set = set;
    if (status == STATUS_YES)
        status = choose_levels(&setup, format, replays, &options);
    if (status == STATUS_YES)
        status = output_check(output);
    if (status != STATUS_YES)
        return status;
    if (poster && !orientation)
        options.paper = map_best_poster_paper(set, &options);
    else if (options.per_page == 2 && !orientation && options.kind != MAP_BOOK)
        options.paper = map_best_paper_for_two(set, &options);

    g_autoptr(MapWins) wins = tool_find_wins(&setup, &options, replays, limits);

    options.wins = wins;
    if (tool_report_missing_wins(set, &options) != STATUS_YES)
        return STATUS_NO;

    g_autoptr(Map) map = map_new(set, &options);

    return write_map(map, format);
}

static Status print_map(char **files)
{
    MapFormat format;
    SearchLimits limits;
    MapOptions options = {
        .ink = is_black_and_white ? INK_BLACK_AND_WHITE : INK_COLOUR,
        .hides_names = hides_names,
        .hides_hints = hides_hints,
        .shows_layers = shows_layers,
        .shows_routes = replay_paths != NULL,
        .hides_walkthroughs = hides_walkthroughs,
        .is_booklet = is_booklet,
    };

    if (read_usage(&options, &format, &limits) != STATUS_YES)
        return STATUS_USAGE;

    g_autoptr(LevelSet) set = tool_load(files[0]);

    if (!set)
        return STATUS_NO;

    g_autofree char *shown_title = choose_title(files[0], set->game);
    g_autofree char *shown_author = author ? g_utf8_make_valid(author, -1) : NULL;

    options.title = shown_title;
    options.author = shown_author;
    return print_set(set, options, format, limits);
}

/* The texts are read as file names, since a string in the C locale could be only ASCII. */
static const GOptionEntry entries[] = {
    {"output", 'o', 0, G_OPTION_ARG_FILENAME, &output, N_("The .pdf, .svg or .png file to write"),
     N_("OUT")},
    {"range", 0, 0, G_OPTION_ARG_STRING, &range, N_("Only these levels"), N_("FIRST-LAST")},
    {"blank", 0, 0, G_OPTION_ARG_NONE, &is_blank, N_("Blank design paper, in place of levels")},
    {"book", 0, 0, G_OPTION_ARG_NONE, &is_book,
     N_("A book, with a cover, further hints and walkthroughs")},
    {"booklet", 0, 0, G_OPTION_ARG_NONE, &is_booklet,
     N_("A book with two pages to a side, in order for folding")},
    {"title", 0, 0, G_OPTION_ARG_FILENAME, &title, N_("The title, in place of the file's name"),
     N_("TEXT")},
    {"author", 0, 0, G_OPTION_ARG_FILENAME, &author, N_("Who made the book"), N_("TEXT")},
    {"no-walkthroughs", 0, 0, G_OPTION_ARG_NONE, &hides_walkthroughs,
     N_("Leave the walkthroughs out of a book")},
    {"walkthrough", 0, 0, G_OPTION_ARG_NONE, &is_walkthrough,
     N_("How to win a level, in a few pictures")},
    {"poster", 0, 0, G_OPTION_ARG_STRING, &poster, N_("One level over several sheets, such as 3x2"),
     N_("COLUMNSxROWS")},
    {"board-only", 0, 0, G_OPTION_ARG_NONE, &is_picture,
     N_("A picture of one level's board alone")},
    {"square", 0, 0, G_OPTION_ARG_STRING, &square, N_("That picture's pixels to a square (32)"),
     "N"},
    {"per-page", 0, 0, G_OPTION_ARG_STRING, &per_page, N_("1, 2, 4 or 6 maps to a page (1)"), "N"},
    {"page", 0, 0, G_OPTION_ARG_INT, &page, N_("Which page an .svg or .png shows"), "N"},
    {"paper", 0, 0, G_OPTION_ARG_STRING, &paper_name,
     N_("a3, a4, a5, letter, legal, tabloid, or millimetres such as 200x300 (a4)"), N_("SIZE")},
    {"orientation", 0, 0, G_OPTION_ARG_STRING, &orientation, N_("portrait or landscape"),
     N_("WAY")},
    {"black-and-white", 0, 0, G_OPTION_ARG_NONE, &is_black_and_white, N_("Save ink")},
    {"no-names", 0, 0, G_OPTION_ARG_NONE, &hides_names, N_("Leave off the levels' names")},
    {"no-hints", 0, 0, G_OPTION_ARG_NONE, &hides_hints, N_("Leave off the levels' hints")},
    {"planes", 0, 0, G_OPTION_ARG_NONE, &shows_layers, N_("Add each room's hidden planes")},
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
    .searches = TRUE,
    .options = entries,
    .run = print_map,
};
