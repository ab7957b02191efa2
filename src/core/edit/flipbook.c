#include "flipbook.h"

#include "core/model/game-layers.h"

#define MOST_STEPS 200

typedef struct {
    GPtrArray *frames;
    guint index; /* of the frame in hand */
} Step;

struct Flipbook {
    Game game; /* as strokes see it: one layer, on which erasing leaves no pixel */
    GPtrArray *original;
    GArray *steps;
    guint now;
    gboolean has_just_resized;

    Stroke stroke;
    GArray *path;
    Level *draft;
};

static const GameLayer clear_layer[] = {{"", ' '}, {0}};
static const GameLayers clear_layers = {.list = clear_layer};

static void clear_step(gpointer step)
{
    g_ptr_array_unref(((Step *)step)->frames);
}

Flipbook *flipbook_new(const Game *game, GPtrArray *frames)
{
    Flipbook *book = g_new0(Flipbook, 1);

    book->game = *game;
    book->game.layers = &clear_layers;
    book->original = g_ptr_array_ref(frames);
    book->steps = g_array_new(FALSE, FALSE, sizeof(Step));
    g_array_set_clear_func(book->steps, clear_step);
    g_array_append_vals(book->steps, &(Step){frames}, 1);
    book->path = g_array_new(FALSE, FALSE, sizeof(Point));
    return book;
}

void flipbook_free(Flipbook *book)
{
    flipbook_cancel(book);
    g_array_unref(book->path);
    g_array_unref(book->steps);
    g_ptr_array_unref(book->original);
    g_free(book);
}

static Step *step_of(const Flipbook *book)
{
    return &g_array_index(book->steps, Step, book->now);
}

const GPtrArray *flipbook_frames(const Flipbook *book)
{
    return step_of(book)->frames;
}

guint flipbook_index(const Flipbook *book)
{
    return step_of(book)->index;
}

static const Grid *kept_frame(const Flipbook *book)
{
    return flipbook_frames(book)->pdata[flipbook_index(book)];
}

const Grid *flipbook_frame(const Flipbook *book)
{
    return book->draft ? book->draft->layers[0] : kept_frame(book);
}

void flipbook_go_to(Flipbook *book, guint index)
{
    flipbook_cancel(book);
    step_of(book)->index = MIN(index, flipbook_frames(book)->len - 1);
}

static gboolean are_same(const GPtrArray *a, const GPtrArray *b)
{
    for (guint i = 0; a->len == b->len && i < a->len; i++) {
        if (!grid_equal(a->pdata[i], b->pdata[i]))
            return FALSE;
    }
    return a->len == b->len;
}

gboolean flipbook_is_modified(const Flipbook *book)
{
    return !are_same(book->original, flipbook_frames(book));
}

static GPtrArray *copy_frames(const Flipbook *book)
{
    GPtrArray *frames = g_ptr_array_new_with_free_func(g_free);

    for (guint i = 0; i < flipbook_frames(book)->len; i++)
        g_ptr_array_add(frames, grid_copy(flipbook_frames(book)->pdata[i]));
    return frames;
}

/* Takes the frames. FALSE if they are no change. */
static gboolean commit(Flipbook *book, GPtrArray *frames, guint index)
{
    flipbook_cancel(book);
    if (are_same(frames, flipbook_frames(book))) {
        g_ptr_array_unref(frames);
        return FALSE;
    }
    g_array_set_size(book->steps, book->now + 1);
    g_array_append_vals(book->steps, &(Step){frames, index}, 1);
    if (book->steps->len > MOST_STEPS)
        g_array_remove_index(book->steps, 0);
    book->now = book->steps->len - 1;
    book->has_just_resized = FALSE;
    return TRUE;
}

/* Takes the frame. */
static void commit_frame(Flipbook *book, Grid *frame)
{
    GPtrArray *frames = copy_frames(book);

    g_free(frames->pdata[flipbook_index(book)]);
    frames->pdata[flipbook_index(book)] = frame;
    commit(book, frames, flipbook_index(book));
}

static void extend_stroke(Flipbook *book, Point pixel)
{
    const Grid *frame = kept_frame(book);
    g_autoptr(Level) base = level_new(frame->width, frame->height, 1);

    pixel = (Point){CLAMP(pixel.x, 0, frame->width - 1), CLAMP(pixel.y, 0, frame->height - 1)};
    if (book->draft && point_equal(pixel, book->stroke.path[book->stroke.length - 1]))
        return;
    g_free(base->layers[0]);
    base->layers[0] = grid_copy(frame);
    g_array_append_val(book->path, pixel);
    book->stroke.path = (const Point *)book->path->data;
    book->stroke.length = book->path->len;
    g_clear_pointer(&book->draft, level_unref);
    book->draft = stroke_draw(&book->stroke, &book->game, base);
}

void flipbook_press(Flipbook *book, Brush brush, gboolean erases, Point pixel)
{
    if (flipbook_is_pressed(book))
        return;
    book->stroke = (Stroke){brush, erases};
    g_array_set_size(book->path, 0);
    extend_stroke(book, pixel);
}

void flipbook_move(Flipbook *book, Point pixel)
{
    if (flipbook_is_pressed(book))
        extend_stroke(book, pixel);
}

void flipbook_release(Flipbook *book)
{
    if (flipbook_is_pressed(book))
        commit_frame(book, grid_copy(flipbook_frame(book)));
}

void flipbook_cancel(Flipbook *book)
{
    g_clear_pointer(&book->draft, level_unref);
}

gboolean flipbook_is_pressed(const Flipbook *book)
{
    return book->draft != NULL;
}

void flipbook_add_frame(Flipbook *book, gboolean is_copy)
{
    const Grid *frame = kept_frame(book);
    GPtrArray *frames = copy_frames(book);
    guint index = flipbook_index(book) + 1;

    g_ptr_array_insert(frames, (int)index,
                       is_copy ? grid_copy(frame) : grid_new(frame->width, frame->height));
    commit(book, frames, index);
}

void flipbook_remove_frame(Flipbook *book)
{
    if (flipbook_frames(book)->len == 1)
        return;

    GPtrArray *frames = copy_frames(book);

    g_ptr_array_remove_index(frames, flipbook_index(book));
    commit(book, frames, MIN(flipbook_index(book), frames->len - 1));
}

void flipbook_flip(Flipbook *book)
{
    commit_frame(book, grid_mirror(kept_frame(book)));
}

void flipbook_shift(Flipbook *book, Point step)
{
    commit_frame(book, grid_roll(kept_frame(book), step));
}

static Grid *resize_frame(const Grid *old, int width, int height)
{
    Grid *frame = grid_new(width, height);

    for (int i = 0; i < width * height; i++) {
        Point from = {i % width - width / 2 + old->width / 2, i / width - height + old->height};

        if (area_contains(grid_area(old), from))
            frame->cells[i] = grid_get(old, from.x, from.y);
    }
    return frame;
}

void flipbook_resize(Flipbook *book, int width, int height)
{
    guint index = flipbook_index(book);

    if (width == kept_frame(book)->width && height == kept_frame(book)->height)
        return;
    if (book->has_just_resized)
        g_array_set_size(book->steps, book->now--);

    GPtrArray *frames = g_ptr_array_new_with_free_func(g_free);

    for (guint i = 0; i < flipbook_frames(book)->len; i++)
        g_ptr_array_add(frames, resize_frame(flipbook_frames(book)->pdata[i], width, height));
    book->has_just_resized = commit(book, frames, index);
    flipbook_go_to(book, index);
}

gboolean flipbook_can_undo(const Flipbook *book)
{
    return book->now > 0;
}

gboolean flipbook_can_redo(const Flipbook *book)
{
    return book->now + 1 < book->steps->len;
}

void flipbook_undo(Flipbook *book)
{
    flipbook_cancel(book);
    book->has_just_resized = FALSE;
    if (flipbook_can_undo(book))
        book->now--;
}

void flipbook_redo(Flipbook *book)
{
    flipbook_cancel(book);
    if (flipbook_can_redo(book))
        book->now++;
}
