#include "walkthrough.h"

#include <glib/gi18n.h>

#include "core/model/game-story.h"
#include "walkthrough-cuts.h"
#include "walkthrough-moves.h"

#define PLAIN_STRETCH 8 /* in squares */
#define LONGEST_WALK 36 /* that is told in one sentence, unless it has no place to stop */
#define SHORT_HOP 8     /* a walk takes in one of these, up to twice its usual length */
#define METHOD_SENTENCES 4

static Point square_at(Play *win, guint position)
{
    play_seek(win, position);
    return play_game(win)->rules->player_square(play_state(win));
}

static void narrate_plainly(Play *win, GArray *instructions)
{
    Point last = square_at(win, 0);
    guint squares = 0;

    for (guint position = 1; position < play_length(win); position++) {
        Point square = square_at(win, position);

        if (!point_equal(square, last) && ++squares % PLAIN_STRETCH == 0)
            narration_add(instructions, INSTRUCTION_WALK, position, position, NULL);
        last = square;
    }
}

static char *describe_plainly(guint pickups, const char *destination)
{
    return g_strdup_printf(_("Follow the line to %s."), destination);
}

static const char *warn_plainly(const Play *win)
{
    return _("This is the way that one win went. Whatever chases you will move differently each "
             "time, so take it as an order for clearing the board, and dodge as you must.");
}

static const GameNarration plain_narration = {
    .narrate = narrate_plainly,
    .describe_walk = describe_plainly,
    .caveat = warn_plainly,
};

static const GameNarration *narration_of(const Play *win)
{
    return play_game(win)->narration ? play_game(win)->narration : &plain_narration;
}

static guint level_at(Play *win, guint position)
{
    const GameStory *story = play_game(win)->story;

    play_seek(win, position);
    return story ? story->current_level(play_state(win)) : play_setup(win)->level;
}

static void extend_route(GArray *route, Point square)
{
    if (!route->len || !point_equal(square, g_array_index(route, Point, route->len - 1)))
        g_array_append_val(route, square);
}

static void trace_route(Play *win, Instruction *instruction)
{
    instruction->level = level_at(win, instruction->start);
    instruction->route = g_array_new(FALSE, FALSE, sizeof(Point));
    for (guint position = instruction->start;
         position <= instruction->action && level_at(win, position) == instruction->level;
         position++)
        extend_route(instruction->route, square_at(win, position));
}

static gboolean join_walks(Instruction *walk, const Instruction *next)
{
    if (walk->kind != INSTRUCTION_WALK || next->kind != INSTRUCTION_WALK ||
        walk->route->len + next->route->len >
            (next->route->len <= SHORT_HOP ? 2 : 1) * LONGEST_WALK)
        return FALSE;
    walk->action = walk->end = next->end;
    walk->pickups += next->pickups;
    for (guint i = 0; i < next->route->len; i++)
        extend_route(walk->route, g_array_index(next->route, Point, i));
    return TRUE;
}

/* Empties those that it takes. */
static GArray *take_instructions(GArray *all, guint first, guint end)
{
    GArray *taken = narration_new();

    for (guint i = first; i < end; i++) {
        Instruction *next = &g_array_index(all, Instruction, i);

        if (taken->len && join_walks(&g_array_index(taken, Instruction, taken->len - 1), next))
            continue;
        g_array_append_val(taken, *next);
        *next = (Instruction){0};
    }
    return taken;
}

static void write_leg(Leg *leg, Play *win, const gboolean *is_listed)
{
    GString *text = g_string_new(NULL);

    for (guint i = 0; i < leg->instructions->len; i++) {
        Instruction *instruction = &g_array_index(leg->instructions, Instruction, i);

        instruction->moves = walkthrough_write_moves(win, is_listed, instruction);
        if (!instruction->sentence) {
            g_autofree char *place = narration_square(square_at(win, instruction->end));

            instruction->sentence = narration_of(win)->describe_walk(instruction->pickups, place);
        }
        g_string_append_printf(text, "%s%s", i ? " " : "", instruction->sentence);
    }
    leg->text = g_string_free(text, FALSE);
}

/* It is of the stay in one level that achieves most. */
static void take_snapshot(Leg *leg, Play *win)
{
    const Instruction *all = &g_array_index(leg->instructions, Instruction, 0);
    guint most = 0;

    for (guint first = 0, end = 0; first < leg->instructions->len; first = end) {
        guint achieved = 0;

        for (; end < leg->instructions->len && all[end].level == all[first].level; end++)
            achieved += all[end].weight;
        if (achieved >= most) {
            most = achieved;
            leg->first_shown = first;
            leg->shown_count = end - first;
        }
    }
    leg->level = level_at(win, all[leg->first_shown].start);
    leg->scene = play_game(win)->view->show_state(play_state(win));
    for (int i = 0; i < leg->scene->width * leg->scene->height; i++)
        leg->scene->backdrop[i] &= ~narration_of(win)->ornament_bits;
}

static void find_walls(Walkthrough *walkthrough)
{
    Play *win = walkthrough->win;
    const GameNarration *narration = narration_of(win);
    g_autoptr(Scene) scene = play_game(win)->view->show_state(play_state(win));
    int count = scene->width * scene->height;

    walkthrough->walls = g_new0(gboolean, count);
    walkthrough->round_corners = g_new0(guint8, count);
    play_seek(win, 0);
    for (int i = 0; narration->is_wall && i < count; i++) {
        Point square = {i % scene->width, i / scene->width};

        walkthrough->walls[i] = narration->is_wall(play_state(win), square);
        if (narration->round_corners)
            walkthrough->round_corners[i] = narration->round_corners(play_state(win), square);
    }
}

Walkthrough *walkthrough_new(const Play *win, GCancellable *cancellable)
{
    g_autoptr(Walkthrough) walkthrough = g_new0(Walkthrough, 1);
    g_autoptr(GArray) all = narration_new();
    const GameNarration *narration = narration_of(win);
    Play *play = walkthrough->win = play_copy(win);
    guint length = play_length(play);
    guint ends[WALKTHROUGH_MOST_LEGS];

    play_seek(play, length);
    if (play_outcome(play) != OUTCOME_WON || g_cancellable_is_cancelled(cancellable))
        return NULL;
    narration->narrate(play, all);
    if (!all->len || narration_end(all) < length)
        narration_add(all, INSTRUCTION_WALK, length, length, NULL);
    for (guint i = 0; i < all->len; i++)
        trace_route(play, &g_array_index(all, Instruction, i));
    if (g_cancellable_is_cancelled(cancellable))
        return NULL;

    g_autofree gboolean *is_listed = walkthrough_choose_moves(play, all);

    walkthrough->leg_count = walkthrough_choose_cuts(all, ends);
    for (guint i = 0; i < walkthrough->leg_count; i++) {
        Leg *leg = &walkthrough->legs[i];

        leg->instructions = take_instructions(all, i ? ends[i - 1] : 0, ends[i]);
        leg->start = g_array_index(leg->instructions, Instruction, 0).start;
        leg->end = narration_end(leg->instructions);
        write_leg(leg, play, is_listed);
        take_snapshot(leg, play);
    }
    find_walls(walkthrough);
    walkthrough->caveat = narration->caveat ? narration->caveat(play) : NULL;
    play_seek(play, length);
    return g_steal_pointer(&walkthrough);
}

void walkthrough_free(Walkthrough *walkthrough)
{
    if (!walkthrough)
        return;
    for (guint i = 0; i < walkthrough->leg_count; i++) {
        g_array_unref(walkthrough->legs[i].instructions);
        g_free(walkthrough->legs[i].text);
        scene_free(walkthrough->legs[i].scene);
    }
    play_free(walkthrough->win);
    g_free(walkthrough->walls);
    g_free(walkthrough->round_corners);
    g_free(walkthrough);
}

static GPtrArray *list_instructions(const Walkthrough *walkthrough)
{
    GPtrArray *all = g_ptr_array_new();

    for (guint i = 0; i < walkthrough->leg_count; i++) {
        for (guint j = 0; j < walkthrough->legs[i].instructions->len; j++)
            g_ptr_array_add(all, &g_array_index(walkthrough->legs[i].instructions, Instruction, j));
    }
    return all;
}

/* Roughly, so that the player still has to find the piece. */
static const char *describe_region(const Scene *scene, Point square)
{
    static const char *const regions[3][3] = {
        {N_("Look near the top left corner."), N_("Look near the top of the board."),
         N_("Look near the top right corner.")},
        {N_("Look at the left of the board."), N_("Look near the middle of the board."),
         N_("Look at the right of the board.")},
        {N_("Look near the bottom left corner."), N_("Look near the bottom of the board."),
         N_("Look near the bottom right corner.")},
    };

    return _(regions[CLAMP(3 * square.y / scene->height, 0, 2)]
                    [CLAMP(3 * square.x / scene->width, 0, 2)]);
}

char *walkthrough_nudge(const Walkthrough *walkthrough)
{
    g_autoptr(GPtrArray) all = list_instructions(walkthrough);
    const Instruction *best = NULL;

    for (guint i = 0; i < all->len; i++) {
        const Instruction *instruction = all->pdata[i];

        if (instruction->nudge && (!best || instruction->weight > best->weight))
            best = instruction;
    }
    if (!best && all->len == 1)
        return g_strdup(_("There is no trick here: just find a safe way."));
    if (!best)
        return g_strdup(_("Think about the order: what should be left for last?"));
    if (best->track->len == 0)
        return g_strdup(best->nudge);
    return g_strjoin(
        " ", best->nudge,
        describe_region(walkthrough->legs[0].scene, g_array_index(best->track, Point, 0)), NULL);
}

/* The first few of the weightiest instructions, with a word wherever some are left out. */
char *walkthrough_method(const Walkthrough *walkthrough)
{
    g_autoptr(GPtrArray) all = list_instructions(walkthrough);
    g_autofree gboolean *is_kept = g_new0(gboolean, all->len);
    GString *method = g_string_new(NULL);
    guint kept = 0;

    for (int weight = WEIGHT_KEY; weight > WEIGHT_SLIGHT || (weight >= 0 && !kept); weight--) {
        for (guint i = 0; i < all->len && kept < METHOD_SENTENCES; i++) {
            if ((int)((const Instruction *)all->pdata[i])->weight == weight) {
                is_kept[i] = TRUE;
                kept++;
            }
        }
    }
    for (guint i = 0; i < all->len; i++) {
        const char *sentence = ((const Instruction *)all->pdata[i])->sentence;

        if (!is_kept[i])
            continue;
        if (method->len > 0)
            g_string_append_c(method, ' ');
        if (method->len > 0 && !is_kept[i - 1])
            /* Translators: %s is a sentence, such as "Push the block at (3, 4) 1 square up." */
            g_string_append_printf(method, _("Later: %s"), sentence);
        else
            g_string_append(method, sentence);
    }
    return g_string_free(method, FALSE);
}
