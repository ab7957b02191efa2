#include "score-table.h"

#include <glib/gi18n.h>

#include "app/widgets/board.h"
#include "app/widgets/label.h"
#include "core/model/game-arcade.h"

enum {
    COLUMNS = 4,
    NAME_COLUMN = 1,
    BANNER_SQUARE = 18,
};

#define ROW_DELAY 0.12 /* seconds */
#define COUNT_UP_TIME 0.7

typedef struct {
    const Game *game;
    GtkGrid *grid;
    KbBoard *score_banner;
    int scores[SCORES_KEPT];
    guint count;
    gint64 began;
    gboolean has_settled;
} Show;

static void set_cell(GtkGrid *grid, int column, int row, const char *text)
{
    kb_label_update(GTK_LABEL(gtk_grid_get_child_at(grid, column, row)), text);
}

static void set_figure(GtkGrid *grid, int column, int row, int figure)
{
    g_autofree char *text = g_strdup_printf("%d", figure);

    set_cell(grid, column, row, text);
}

/* From the last place up to the first, each fades in as its score is counted. */
static void roll_in(Show *show, double seconds)
{
    for (guint i = 0; i < show->count; i++) {
        double share = CLAMP((seconds - (show->count - 1 - i) * ROW_DELAY) / COUNT_UP_TIME, 0, 1);

        set_figure(show->grid, 2, (int)i + 1, (int)(show->scores[i] * share));
        for (int column = NAME_COLUMN; column < COLUMNS; column++)
            gtk_widget_set_opacity(gtk_grid_get_child_at(show->grid, column, (int)i + 1),
                                   MIN(3 * share, 1));
        show->has_settled |= i == 0 && share == 1;
    }
}

static gboolean on_frame(GtkWidget *widget, GdkFrameClock *clock, gpointer data)
{
    Show *show = data;
    gint64 now = gdk_frame_clock_get_frame_time(clock);

    show->began = show->began ? show->began : now;

    double seconds = (double)(now - show->began) / G_USEC_PER_SEC;
    guint tick = (guint)(seconds * show->game->ticks_per_second);

    if (!show->has_settled)
        roll_in(show, seconds);
    kb_board_show(show->score_banner, show->game, show->game->arcade->show_score_banner(tick), 0);
    return G_SOURCE_CONTINUE;
}

static void add_row(GtkGrid *grid, int row, const char *style)
{
    static const int widths[COLUMNS] = {3, SCORES_LONGEST_NAME, 8, 7};

    for (int column = 0; column < COLUMNS; column++) {
        gboolean is_name = column == NAME_COLUMN;
        GtkWidget *label = g_object_new(GTK_TYPE_LABEL, "xalign", is_name ? 0.0 : 1.0, "hexpand",
                                        is_name, "width-chars", widths[column], "ellipsize",
                                        is_name ? PANGO_ELLIPSIZE_END : PANGO_ELLIPSIZE_NONE, NULL);

        gtk_widget_add_css_class(label, style);
        gtk_grid_attach(grid, label, column, row, 1, 1);
    }
}

static void fill_grid(Show *show, const GArray *scores, int newest)
{
    const char *headings[COLUMNS] = {"", _("Name"), _("Score"), _("Screen")};

    add_row(show->grid, 0, "heading");
    for (int column = 0; column < COLUMNS; column++)
        set_cell(show->grid, column, 0, headings[column]);
    for (int place = 0; place < SCORES_KEPT; place++) {
        add_row(show->grid, place + 1, place == newest ? "newest" : "place");
        set_figure(show->grid, 0, place + 1, place + 1);
    }
    for (; show->count < scores->len; show->count++) {
        const Score *score = &g_array_index(scores, Score, show->count);
        int row = (int)show->count + 1;

        show->scores[show->count] = score->score;
        set_cell(show->grid, NAME_COLUMN, row, score->name);
        set_figure(show->grid, 2, row, score->score);
        set_figure(show->grid, 3, row, score->screen);
    }
}

GtkWidget *kb_score_table_new(const Game *game, const GArray *scores, int newest)
{
    GtkWidget *box = gtk_box_new(GTK_ORIENTATION_VERTICAL, 8);
    Show show = {game, GTK_GRID(gtk_grid_new()),
                 g_object_new(KB_TYPE_BOARD, "halign", GTK_ALIGN_CENTER, "accessible-role",
                              GTK_ACCESSIBLE_ROLE_PRESENTATION, NULL)};
    gboolean animates = FALSE;

    fill_grid(&show, scores, newest);
    kb_board_fix_square_size(show.score_banner, BANNER_SQUARE);
    kb_board_show(show.score_banner, game,
                  game->arcade->show_score_banner(2 * game->ticks_per_second), 0);
    gtk_widget_add_css_class(GTK_WIDGET(show.grid), "scores");
    gtk_box_append(GTK_BOX(box), GTK_WIDGET(show.grid));
    gtk_box_append(GTK_BOX(box), GTK_WIDGET(show.score_banner));
    g_object_get(gtk_widget_get_settings(box), "gtk-enable-animations", &animates, NULL);
    if (animates)
        gtk_widget_add_tick_callback(box, on_frame, g_memdup2(&show, sizeof show), g_free);
    return box;
}
