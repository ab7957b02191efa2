#include "cabinet.h"

#include <glib/gi18n.h>

#include "art/pictures.h"
#include "core/model/game-options.h"
#include "maze.h"
#include "prompts.h"
#include "scoring.h"

enum {
    MOST_FACES = 4, /* more lives than this are shown as a figure */
    PLACES = 5,
};

/* In squares. */
#define CORNER 6.5F /* what the score has of the header, as have the lives */
#define WIDEST_PANEL 13.0F
#define PANEL_HEIGHT 14.65F
#define PANEL_TITLE 2.6F
#define PANEL_MARGIN 0.6F

typedef struct {
    float x, y, width, height;
} Box;

static void clear_sign(gpointer sign)
{
    g_free(((Sign *)sign)->text);
    g_free(((Sign *)sign)->spoken);
}

/* Takes the text. What it returns lasts until the next is added. */
static Sign *add(GArray *signs, Box box, guint style, char *text)
{
    Sign sign = {box.x, box.y, box.width, box.height, style, .text = text};

    g_array_append_val(signs, sign);
    return &g_array_index(signs, Sign, signs->len - 1);
}

static Sign *add_pictures(GArray *signs, Box box, guint style, SpriteId sprite_id, int count)
{
    Sign *sign = add(signs, box, style, NULL);

    sign->sprite_id = sprite_id;
    sign->count = count;
    return sign;
}

static char *figure(int number)
{
    return g_strdup_printf("%d", number);
}

static char *name_figure(const char *name, int number)
{
    g_autofree char *value = figure(number);

    return g_strdup_printf(_("%s: %s"), name, value);
}

static void add_caption(GArray *signs, Box box, guint style, const char *name, int number)
{
    add(signs, box, style, g_strdup_printf("%s %d", name, number))->spoken =
        name_figure(name, number);
}

static int high_score(const MazeState *state, const Cabinet *cabinet)
{
    int best = cabinet->scores->len ? g_array_index(cabinet->scores, Score, 0).score : 0;

    return cabinet->can_set_record ? MAX(best, state->score) : best;
}

static void add_lives(GArray *signs, Box box, int lives)
{
    if (lives > MOST_FACES) {
        add(signs, (Box){box.x, box.y, box.width - box.height, box.height},
            HUE_WHITE | MAZE_SIGN_RIGHT, figure(lives));
    }
    add_pictures(signs, box, MAZE_SIGN_RIGHT, MAZE_ART_FACE, lives > MOST_FACES ? 1 : lives)
        ->spoken = name_figure(_("Lives"), lives);
}

static void add_header(GArray *signs, const MazeState *state, const Cabinet *cabinet)
{
    const float top = 0.2F - MAZE_HEADER, line = top + 1.2F, edge = 0.3F;
    const float right = MAZE_WIDTH - CORNER - edge, middle = MAZE_WIDTH - 2 * (CORNER + edge);
    char *prompt = cabinet->is_attract_mode ? g_strdup(_("Demonstration")) : maze_prompt(state);

    add(signs, (Box){edge, top, CORNER, 1.2F}, HUE_ICE, g_strdup(_("Score")));
    add(signs, (Box){edge, line - 0.1F, CORNER, 2.2F}, HUE_WHITE, figure(state->score))->spoken =
        name_figure(_("Score"), state->score);
    add_caption(signs, (Box){edge + CORNER, top, middle, 1.2F}, HUE_ICE | MAZE_SIGN_CENTRED,
                _("High score"), high_score(state, cabinet));
    add(signs, (Box){edge + CORNER, line + 0.2F, middle, 1.6F}, HUE_LEMON | MAZE_SIGN_CENTRED,
        prompt)
        ->spoken = g_strdup(prompt);
    add_caption(signs, (Box){right, top, CORNER, 1.2F}, HUE_ICE | MAZE_SIGN_RIGHT, _("Screen"),
                state->screen);
    add_lives(signs, (Box){right, line + 0.2F, CORNER, 1.6F}, state->lives);
}

/* Returns the first of the rows that fill it. */
static Box add_panel(GArray *signs, const MazeState *state, Box box, const char *title, int rows)
{
    Box inside = {box.x + PANEL_MARGIN, box.y + PANEL_MARGIN, box.width - 2 * PANEL_MARGIN, 1.5F};

    add(signs, box, maze_wall_hue(state->screen - 1) | MAZE_SIGN_FRAME, NULL);
    add(signs, inside, HUE_LEMON | MAZE_SIGN_CENTRED, g_strdup(title));
    inside.y = box.y + PANEL_TITLE;
    inside.height = (box.height - PANEL_TITLE - PANEL_MARGIN) / (float)rows;
    return inside;
}

/* Part of a row, of this height. */
static Box cell(Box row, int index, float from, float to, float height)
{
    return (Box){row.x + from, row.y + (float)index * row.height + (row.height - height) / 2,
                 to - from, height};
}

/* A picture, and a text that it takes. */
static Sign *add_row(GArray *signs, Box row, int index, SpriteId sprite_id, guint style, char *text)
{
    add_pictures(signs, cell(row, index, 0, 1.8F, 1.8F), style & MAZE_SIGN_FAINT, sprite_id, 1);
    return add(signs, cell(row, index, 2.2F, row.width, 1.25F), style, text);
}

static void add_high_scores(GArray *signs, const MazeState *state, Box box, const GArray *scores)
{
    Box row = add_panel(signs, state, box, _("High scores"), PLACES);
    float split = 0.6F * row.width;

    for (int i = 0; i < PLACES; i++) {
        const Score *score = i < (int)scores->len ? &g_array_index(scores, Score, i) : NULL;

        add(signs, cell(row, i, 0, 1, 1.25F), HUE_ICE, figure(i + 1));
        add(signs, cell(row, i, 1, split - 0.4F, 1.25F), HUE_WHITE | (score ? 0 : MAZE_SIGN_FAINT),
            g_strdup(score ? score->name : "-----"))
            ->spoken = score ? name_figure(score->name, score->score) : NULL;
        add(signs, cell(row, i, split, row.width, 1.25F),
            HUE_ICE | MAZE_SIGN_RIGHT | (score ? 0 : MAZE_SIGN_FAINT),
            figure(score ? score->score : 0));
    }
}

static void add_points(GArray *signs, const MazeState *state, Box box)
{
    const guint style = HUE_WHITE | MAZE_SIGN_RIGHT;
    MazePicture catch = state->rule_set == MAZE_PACCY ? MAZE_ART_CLOAK : MAZE_ART_BLUE_GHOST;
    Box row = add_panel(signs, state, box, _("Points"), 5);

    add_row(signs, row, 0, MAZE_ART_DOT, style, figure(MAZE_DOT_POINTS));
    add_row(signs, row, 1, MAZE_ART_PILL, style, figure(MAZE_PILL_POINTS));
    add_row(signs, row, 2, MAZE_SPRITE(catch, 0, MAZE_NO_HEADING, 0), style,
            g_strdup_printf("%d-%d", MAZE_FIRST_CLOAK_POINTS,
                            MAZE_FIRST_CLOAK_POINTS << (MAZE_GHOSTS - 1)));
    add_row(signs, row, 3, MAZE_SPRITE(MAZE_ART_PRIZE, MIN(state->screen, MAZE_PRIZES) - 1, 0, 0),
            style, figure(maze_prize_points(state->screen)));
    add_row(signs, row, 4, MAZE_ART_GLAD_FACE, style,
            /* Translators: the points that earn an extra life, beside the player's face. */
            g_strdup_printf(_("+1 at %d"),
                            (state->score / MAZE_POINTS_FOR_A_LIFE + 1) * MAZE_POINTS_FOR_A_LIFE));
}

static void add_ghosts(GArray *signs, const MazeState *state, Box box)
{
    const GameChoice *minds = maze_game.options[MAZE_OPTION_FIRST_MIND].choices;
    Box row = add_panel(signs, state, box, _("Ghosts"), MAZE_GHOSTS);

    for (int i = 0; i < MAZE_GHOSTS; i++)
        add_row(signs, row, i, MAZE_SPRITE(MAZE_ART_GHOST, i, MAZE_NO_HEADING, 0),
                maze_ghost_hue(i) | (state->ghosts[i].mode == MAZE_ABSENT ? MAZE_SIGN_FAINT : 0),
                g_strdup(_(minds[state->ghosts[i].mind].label)));
}

static void add_prize(GArray *signs, const MazeState *state, Box row, int index, MazePrize prize)
{
    static const char *const names[MAZE_PRIZES] = {
        N_("Cherries won"), N_("Strawberries won"), N_("Apples won"),
        N_("Grapes won"),   N_("Keys won"),
    };
    int count = state->prizes_won[prize];
    guint style = HUE_WHITE | (count ? 0 : MAZE_SIGN_FAINT);
    Sign *sign = add_row(signs, row, index, MAZE_SPRITE(MAZE_ART_PRIZE, prize, 0, 0), style,
                         g_strdup_printf("× %d", count));

    sign->spoken = count ? name_figure(_(names[prize]), count) : NULL;
}

static void add_wings(GArray *signs, const MazeState *state, const Cabinet *cabinet)
{
    float width = MIN(cabinet->wing - 1.2F, WIDEST_PANEL);
    float gap = (cabinet->wing - width) / 2;
    float left = -gap - width, right = MAZE_WIDTH + gap;
    float top = 0.35F, lower = MAZE_HEIGHT - top - PANEL_HEIGHT;

    add_high_scores(signs, state, (Box){left, top, width, PANEL_HEIGHT}, cabinet->scores);
    add_points(signs, state, (Box){left, lower, width, PANEL_HEIGHT});
    add_ghosts(signs, state, (Box){right, lower, width, PANEL_HEIGHT});

    Box row = add_panel(signs, state, (Box){right, top, width, PANEL_HEIGHT}, _("Prizes won"),
                        MAZE_PRIZES);

    for (int prize = 0; prize < MAZE_PRIZES; prize++)
        add_prize(signs, state, row, prize, prize);
}

static void add_footer(GArray *signs, const MazeState *state)
{
    float width = (MAZE_WIDTH - 1.0F) / MAZE_PRIZES;

    for (int prize = 0; prize < MAZE_PRIZES; prize++)
        add_prize(signs, state,
                  (Box){1 + (float)prize * width, MAZE_HEIGHT, width - 0.5F, MAZE_FOOTER}, 0,
                  prize);
}

/* It keeps clear of the player, and of the middle, where the pen is and a pause is shown. */
static void add_headline(GArray *signs, const MazeState *state, const Cabinet *cabinet)
{
    const char *text = cabinet->is_attract_mode ? _("Press any key") : maze_headline(state);
    gboolean is_low = maze_point(state->player.at.square).y < 13 && !cabinet->is_attract_mode;
    Box box = cabinet->is_attract_mode ? (Box){6.5F, 17, 15, 2.2F}
                                       : (Box){5.5F, is_low ? 19 : 6, 17, 4.5F};

    if (!text)
        return;

    Sign *sign =
        add(signs, box, (state->lives ? HUE_LEMON : HUE_RED) | MAZE_SIGN_PLAQUE | MAZE_SIGN_CENTRED,
            g_strdup(text));

    sign->spoken = g_strdup(text);
    sign->is_headline = TRUE;
}

GArray *maze_show_signs(const State *game_state, const Cabinet *cabinet)
{
    const MazeState *state = (const MazeState *)game_state;
    GArray *signs = g_array_new(FALSE, FALSE, sizeof(Sign));

    g_array_set_clear_func(signs, clear_sign);
    add_header(signs, state, cabinet);
    if (cabinet->wing > 0)
        add_wings(signs, state, cabinet);
    else
        add_footer(signs, state);
    add_headline(signs, state, cabinet);
    return signs;
}
