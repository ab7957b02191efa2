/* The review command. */
#include "core/solve/review.h"

#include <glib/gi18n.h>

#include "core/solve/difficulty.h"
#include "searching.h"

static char *replay_path;

static void print_line(const char *label, const char *text)
{
    tool_print("  %s %s\n", label, text);
}

/* Only the squares at which it turns, or jumps. */
static void print_route(const GArray *route)
{
    const Point *at = (const Point *)route->data;

    tool_print("  %s", _("Route:"));
    for (guint i = 0; i < route->len; i++) {
        if (i == 0 || i + 1 == route->len || at[i].x - at[i - 1].x != at[i + 1].x - at[i].x ||
            at[i].y - at[i - 1].y != at[i + 1].y - at[i].y)
            tool_print(" %d,%d", at[i].x, at[i].y);
    }
    tool_print("\n");
}

/* A line for each kind of piece. */
static void print_unneeded(const Review *review, const Grid *grid)
{
    const Point *squares = (const Point *)review->unneeded->data;

    if (review->unneeded->len == 0)
        print_line(_("Never needed:"), C_("pieces", "none"));
    else
        tool_print("  %s\n", _("Never needed:"));
    for (const Item *item = review->game->items; item->name; item++) {
        g_autoptr(GString) list = g_string_new(NULL);
        g_autofree char *name = item_name(item);

        for (guint i = 0; i < review->unneeded->len; i++) {
            if (game_find_item(review->game, 0, grid_get(grid, squares[i].x, squares[i].y)) == item)
                g_string_append_printf(list, " %d,%d", squares[i].x, squares[i].y);
        }
        if (list->len > 0)
            tool_print("    %s:%s\n", name, list->str);
    }
}

static void print_review(const Play *win, const Setup *setup)
{
    g_autoptr(Review) review = review_new(win, NULL);
    g_autofree char *figures = review_describe(review);
    g_autofree char *difficulty = difficulty_describe(difficulty_estimate(setup, NULL));

    print_line(_("Win:"), figures);
    print_line(_("Moves:"), play_inputs(win));
    print_route(review->route);
    print_unneeded(review, level_set_get(setup->set, setup->level)->layers[0]);
    tool_print("  %s\n", difficulty);
}

static void print_heading(const Setup *setup)
{
    tool_print("%u. %s\n", setup->level + 1, level_name(level_set_get(setup->set, setup->level)));
}

static void print_notes(void)
{
    tool_print("\n%s\n%s\n", review_explain(), difficulty_explain());
}

/* For a level that is too hard for the solver. */
static Status review_replay(const LevelSet *set)
{
    g_autoptr(Play) win = tool_load_win(set, replay_path);

    if (!win)
        return STATUS_NO;
    print_heading(play_setup(win));
    print_review(win, play_setup(win));
    print_notes();
    return STATUS_YES;
}

static gboolean review_level(const Setup *setup, SearchLimits limits)
{
    g_autoptr(Play) play = play_new(setup);
    g_autoptr(Search) search = search_new(play, limits);
    Verdict verdict = tool_run_search(search);

    print_heading(setup);
    if (verdict == VERDICT_WON) {
        play_run(play, search_inputs(search));
        print_review(play, setup);
    } else {
        tool_print("  %s\n", verdict == VERDICT_IMPOSSIBLE
                                 ? _("This level cannot be won.")
                                 : _("No win was found, but there may be one."));
    }
    return verdict == VERDICT_WON;
}

static Status review(char **files)
{
    g_autoptr(LevelSet) set = NULL;
    Setup setup;
    SearchLimits limits;
    Status status = tool_prepare_search(files[0], &set, &setup, &limits);

    if (status != STATUS_YES)
        return status;
    if (replay_path && tool_names_a_level())
        return tool_complain(STATUS_USAGE,
                             _("--route names its own level, so it can't go with --level"));
    if (replay_path)
        return review_replay(set);

    guint end = tool_names_a_level() ? setup.level + 1 : level_set_count(set);
    gboolean has_any_win = FALSE;

    for (; setup.level < end; setup.level++) {
        if (review_level(&setup, limits))
            has_any_win = TRUE;
        else
            status = STATUS_NO;
        if (fflush(stdout) != 0)
            return STATUS_NO;
    }
    if (has_any_win)
        print_notes();
    return status;
}

static const GOptionEntry options[] = {
    {"route", 0, 0, G_OPTION_ARG_FILENAME, &replay_path,
     N_("Review this winning replay, and do not search for a win"), N_("REPLAY")},
    {0},
};

const Command review_command = {
    .name = "review",
    .arguments = "FILE",
    .summary = N_("Describe a win of each level, and estimate its difficulty"),
    .least_files = 1,
    .most_files = 1,
    .takes_setup = TRUE,
    .searches = TRUE,
    .options = options,
    .run = review,
};
