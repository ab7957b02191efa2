#include "history.h"

#include <glib/gi18n.h>
#include <string.h>

typedef struct {
    guint16 layer, square;
    Cell cell;
} Square;

/* What is on the other side of a step, whether it is done or undone. Crossing it swaps the two. */
typedef struct {
    LevelSet *set;   /* or else NULL, and: */
    guint level;     /* the one level that differs */
    GArray *squares; /* of Square */

    guint index_before, index_after; /* the current level */
    const char *name;
} Step;

struct History {
    LevelSet *set;
    guint index;
    GArray *steps;
    guint done; /* the rest have been undone */
};

static void clear_step(gpointer data)
{
    Step *step = data;

    g_clear_pointer(&step->set, level_set_unref);
    g_clear_pointer(&step->squares, g_array_unref);
}

History *history_new(const LevelSet *set)
{
    History *history = g_new0(History, 1);

    history->set = level_set_ref(set);
    history->steps = g_array_new(FALSE, FALSE, sizeof(Step));
    g_array_set_clear_func(history->steps, clear_step);
    return history;
}

void history_free(History *history)
{
    level_set_unref(history->set);
    g_array_unref(history->steps);
    g_free(history);
}

const LevelSet *history_set(const History *history)
{
    return history->set;
}

guint history_index(const History *history)
{
    return history->index;
}

void history_go_to(History *history, guint index)
{
    history->index = MIN(index, level_set_count(history->set) - 1);
}

static gboolean same_origin(const Origin *a, const Origin *b)
{
    return a->text == b->text && a->lead == b->lead && a->start == b->start &&
           a->board == b->board && a->end == b->end;
}

static gboolean differ_only_in_squares(const Level *a, const Level *b)
{
    for (int i = 0; i < FIELD_COUNT; i++) {
        if (strcmp(a->fields[i], b->fields[i]) != 0)
            return FALSE;
    }
    return level_same_properties(a, b) && same_origin(&a->origin, &b->origin) &&
           g_strcmp0(a->file_name, b->file_name) == 0;
}

static gboolean is_stroke(const LevelSet *old, const LevelSet *new, guint index)
{
    return old->text == new->text &&level_set_differs_only_at(old, new, index) &&
           differ_only_in_squares(level_set_get(old, index), level_set_get(new, index));
}

static GArray *list_old_squares(const Level *old, const Level *new)
{
    GArray *squares = g_array_new(FALSE, FALSE, sizeof(Square));

    for (int layer = 0; layer < LEVEL_MAX_LAYERS && old->layers[layer]; layer++) {
        const Grid *grid = old->layers[layer];

        for (int i = 0; i < grid->width * grid->height; i++) {
            Square square = {layer, i, grid->cells[i]};

            if (square.cell != new->layers[layer]->cells[i])
                g_array_append_val(squares, square);
        }
    }
    return squares;
}

static const char *name_change(const LevelSet *old, const LevelSet *new, const Step *step)
{
    static const char *const field_names[FIELD_COUNT] = {
        [FIELD_NAME] = N_("Level Name"),
        [FIELD_HINT] = N_("Hint"),
        [FIELD_CONGRATULATION] = N_("Congratulation"),
    };
    const char *name = NULL;

    if (level_set_count(new) != level_set_count(old))
        return level_set_count(new) > level_set_count(old) ? _("Add Level") : _("Delete Level");

    const Level *before = level_set_get(old, step->index_after);
    const Level *after = level_set_get(new, step->index_after);

    for (guint i = 0; i < level_set_count(old); i++) {
        if (i != step->index_after && level_set_get(old, i) == after)
            return _("Move Level");
    }
    for (int i = 0; i < FIELD_COUNT; i++) {
        if (strcmp(before->fields[i], after->fields[i]) != 0)
            name = name ? _("Level Texts") : _(field_names[i]);
    }
    if (name)
        return name;
    return level_same_properties(before, after) ? _("Drawing") : _("Level Settings");
}

void history_add(History *history, const LevelSet *set, guint index)
{
    Step step = {.index_before = history->index,
                 .index_after = MIN(index, level_set_count(set) - 1)};

    step.level = step.index_after;
    step.name = name_change(history->set, set, &step);
    if (is_stroke(history->set, set, step.level))
        step.squares = list_old_squares(level_set_get(history->set, step.level),
                                        level_set_get(set, step.level));
    else
        step.set = level_set_ref(history->set);
    g_array_set_size(history->steps, history->done++);
    g_array_append_val(history->steps, step);
    history_replace(history, set);
    history->index = step.index_after;
}

void history_replace(History *history, const LevelSet *set)
{
    g_autoptr(LevelSet) old = history->set;

    history->set = level_set_ref(set);
}

static LevelSet *swap_squares(const LevelSet *present, Step *step)
{
    LevelSet *set = level_set_copy(present);
    g_autoptr(Level) level = level_copy(level_set_get(present, step->level));

    for (guint i = 0; i < step->squares->len; i++) {
        Square *square = &g_array_index(step->squares, Square, i);
        Cell *cell = &level->layers[square->layer]->cells[square->square];
        Cell other = square->cell;

        square->cell = *cell;
        *cell = other;
    }
    level_set_replace(set, step->level, level);
    return set;
}

static void cross(History *history, Step *step)
{
    g_autoptr(LevelSet) left = history->set;

    if (step->squares) {
        history->set = swap_squares(left, step);
    } else {
        history->set = step->set;
        step->set = g_steal_pointer(&left);
    }
}

void history_name_step(History *history, const char *name)
{
    g_return_if_fail(history_can_undo(history));
    g_array_index(history->steps, Step, history->done - 1).name = name;
}

const char *history_undo_name(const History *history)
{
    return history_can_undo(history) ? g_array_index(history->steps, Step, history->done - 1).name
                                     : NULL;
}

const char *history_redo_name(const History *history)
{
    return history_can_redo(history) ? g_array_index(history->steps, Step, history->done).name
                                     : NULL;
}

gboolean history_can_undo(const History *history)
{
    return history->done > 0;
}

gboolean history_can_redo(const History *history)
{
    return history->done < history->steps->len;
}

void history_undo(History *history)
{
    if (!history_can_undo(history))
        return;

    Step *step = &g_array_index(history->steps, Step, --history->done);

    cross(history, step);
    history->index = step->index_before;
}

void history_redo(History *history)
{
    if (!history_can_redo(history))
        return;

    Step *step = &g_array_index(history->steps, Step, history->done++);

    cross(history, step);
    history->index = step->index_after;
}
