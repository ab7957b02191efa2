#include "board.h"

#include <math.h>

#include "core/model/effects.h"
#include "fireworks.h"
#include "forecast-marks.h"
#include "glide.h"
#include "image-node.h"
#include "iris.h"
#include "marks.h"
#include "pixel-grid.h"
#include "scene-nodes.h"
#include "screen.h"
#include "session/settings.h"
#include "session/signals.h"
#include "viewport.h"

enum {
    SMALLEST_SQUARE = 6,
    NATURAL_WIDTH = 960,
    NATURAL_HEIGHT = 744,
    LARGEST_NATURAL_SQUARE = 42,
    ROOM_FOR_BARS = 136, /* above and below the board */
};

#define PREVIEW_OPACITY 0.65
#define GHOST_OPACITY 0.25
#define PAGE_STEP 0.8

/* Every other frame of a 60 Hz screen. */
#define SHORTEST_COSTLY_FRAME (28 * G_TIME_SPAN_MILLISECOND)

struct _KbBoard {
    GtkWidget parent;
    const Game *game;
    Scene *scene;
    int particle_rank;
    KbGlide glide;
    Effects *effects;
    gboolean has_effects;
    KbFireworks *fireworks; /* these two are NULL unless they are running */
    KbIris *iris;
    guint frame_callback;
    gint64 drawn_time;

    int fixed_square_size, least_square_size;
    KbViewport viewport;
    GtkAdjustment *adjustments[2]; /* by orientation; NULL until one is asked for */
    gboolean is_setting_adjustments;
    Area window;       /* the squares that `nodes` has the backdrop of */
    KbSquares squares; /* as they were last drawn */
    KbSceneNodes *nodes;
    GskRenderNode *drawn; /* the scene, likewise; NULL if it was another game's */
};

static guint shown_signal, zoomed_signal;

G_DEFINE_FINAL_TYPE(KbBoard, kb_board, GTK_TYPE_WIDGET)

static void forget_pictures(KbBoard *self)
{
    g_clear_pointer(&self->nodes, kb_scene_nodes_free);
    gtk_widget_queue_draw(GTK_WIDGET(self));
}

static KbViewport *measured_viewport(KbBoard *self)
{
    GtkWidget *widget = GTK_WIDGET(self);

    self->viewport.grid = kb_pixel_grid_of(widget);
    self->viewport.width = gtk_widget_get_width(widget);
    self->viewport.height = gtk_widget_get_height(widget);
    self->viewport.columns = self->scene->width;
    self->viewport.rows = self->scene->height;
    return &self->viewport;
}

static KbSquares fit_squares(KbBoard *self)
{
    return kb_viewport_place(measured_viewport(self));
}

static void follow_viewport(KbBoard *self)
{
    gtk_widget_queue_draw(GTK_WIDGET(self));
    if (!self->adjustments[0] || self->viewport.zoom == 1)
        return;

    graphene_rect_t seen = kb_viewport_get_seen(measured_viewport(self));

    self->is_setting_adjustments = TRUE;
    gtk_adjustment_configure(self->adjustments[GTK_ORIENTATION_HORIZONTAL], seen.origin.x, 0,
                             self->scene->width, 1, seen.size.width * PAGE_STEP, seen.size.width);
    gtk_adjustment_configure(self->adjustments[GTK_ORIENTATION_VERTICAL], seen.origin.y, 0,
                             self->scene->height, 1, seen.size.height * PAGE_STEP,
                             seen.size.height);
    self->is_setting_adjustments = FALSE;
}

static void on_adjusted(KbBoard *self)
{
    if (self->is_setting_adjustments)
        return;
    kb_viewport_scroll_to(
        &self->viewport,
        (float)gtk_adjustment_get_value(self->adjustments[GTK_ORIENTATION_HORIZONTAL]),
        (float)gtk_adjustment_get_value(self->adjustments[GTK_ORIENTATION_VERTICAL]));
    gtk_widget_queue_draw(GTK_WIDGET(self));
}

GtkAdjustment *kb_board_get_adjustment(KbBoard *self, GtkOrientation orientation)
{
    for (int i = 0; i < 2; i++) {
        if (!self->adjustments[i]) {
            self->adjustments[i] = g_object_ref_sink(gtk_adjustment_new(0, 0, 0, 0, 0, 0));
            kb_connect(self->adjustments[i], "value-changed", on_adjusted, self);
        }
    }
    return self->adjustments[orientation];
}

void kb_board_set_zoom(KbBoard *self, int zoom, const graphene_point_t *anchor)
{
    if (zoom == self->viewport.zoom || !self->scene)
        return;
    if (anchor)
        kb_viewport_hold(measured_viewport(self), *anchor);
    self->viewport.zoom = zoom;
    gtk_widget_set_overflow(GTK_WIDGET(self),
                            zoom > 1 ? GTK_OVERFLOW_HIDDEN : GTK_OVERFLOW_VISIBLE);
    follow_viewport(self);
    g_signal_emit(self, zoomed_signal, 0);
}

int kb_board_get_zoom(KbBoard *self)
{
    return self->viewport.zoom;
}

void kb_board_scroll_by(KbBoard *self, double dx, double dy)
{
    kb_viewport_scroll_by(measured_viewport(self), (float)dx, (float)dy);
    follow_viewport(self);
}

void kb_board_reveal(KbBoard *self, Point square)
{
    if (self->viewport.zoom == 1)
        return;
    kb_viewport_reveal(measured_viewport(self), square);
    follow_viewport(self);
}

/* Past 30 changed rectangles GTK repaints the box round them all, which is most of the board. */
static gboolean is_costly_to_repaint(KbBoard *self)
{
    return ((self->glide.count > 30 && self->glide.progress > 0) || self->fireworks ||
            self->iris) &&
           kb_is_drawn_in_software(GTK_WIDGET(self));
}

/* Returns whether anything is still moving. */
static gboolean advance(KbBoard *self, gint64 now)
{
    self->has_effects = effects_advance(self->effects, now);
    if (self->fireworks && !kb_fireworks_advance(self->fireworks, now))
        g_clear_pointer(&self->fireworks, kb_fireworks_free);
    if (self->iris && !kb_iris_advance(self->iris, now))
        g_clear_pointer(&self->iris, kb_iris_free);
    return kb_glide_advance(&self->glide, now) || self->has_effects || self->fireworks ||
           self->iris;
}

static gboolean on_frame(GtkWidget *widget, GdkFrameClock *clock, gpointer data)
{
    KbBoard *self = KB_BOARD(widget);
    gint64 now = g_get_monotonic_time();

    if (is_costly_to_repaint(self) && now - self->drawn_time < SHORTEST_COSTLY_FRAME)
        return G_SOURCE_CONTINUE;
    self->drawn_time = now;
    gtk_widget_queue_draw(widget);
    if (advance(self, now))
        return G_SOURCE_CONTINUE;
    self->frame_callback = 0;
    return G_SOURCE_REMOVE;
}

static void start_frames(KbBoard *self)
{
    if (!self->frame_callback)
        self->frame_callback = gtk_widget_add_tick_callback(GTK_WIDGET(self), on_frame, NULL, NULL);
}

static gboolean wants_animation(KbBoard *self)
{
    gboolean enabled = FALSE;

    g_object_get(gtk_widget_get_settings(GTK_WIDGET(self)), "gtk-enable-animations", &enabled,
                 NULL);
    return enabled;
}

void kb_board_start_effects(KbBoard *self, const State *state, Events events)
{
    if (events && wants_animation(self) &&
        effects_start(self->effects, self->game, state, events, g_get_monotonic_time())) {
        self->has_effects = TRUE;
        start_frames(self);
    }
}

/* As fractions of the board's width and height. */
static graphene_point_t middle_of(KbBoard *self, Point square)
{
    return GRAPHENE_POINT_INIT(((float)square.x + 0.5F) / (float)self->scene->width,
                               ((float)square.y + 0.5F) / (float)self->scene->height);
}

void kb_board_start_fireworks(KbBoard *self, Point square, int bursts)
{
    if (!wants_animation(self))
        return;
    g_clear_pointer(&self->fireworks, kb_fireworks_free);
    self->fireworks = kb_fireworks_new(middle_of(self, square), bursts);
    start_frames(self);
}

void kb_board_start_transition(KbBoard *self, Point square)
{
    if (!self->drawn || !wants_animation(self))
        return;
    g_clear_pointer(&self->iris, kb_iris_free);
    self->iris = kb_iris_new(self->drawn, self->squares.square * (float)self->scene->width,
                             middle_of(self, square));
    start_frames(self);
}

/* If any was running, a frame is due, which will show that it has gone. */
void kb_board_skip_animations(KbBoard *self)
{
    effects_clear(self->effects);
    g_clear_pointer(&self->fireworks, kb_fireworks_free);
    g_clear_pointer(&self->iris, kb_iris_free);
}

static void start_glide(KbBoard *self, const Scene *next, gint64 glide_time)
{
    if (!glide_time || !wants_animation(self) ||
        !g_settings_get_boolean(kb_settings(), "smooth-motion"))
        kb_glide_stop(&self->glide);
    else if (kb_glide_start(&self->glide, self->scene, next, glide_time))
        start_frames(self);
}

static void take_scene(KbBoard *self, const Game *game, Scene *scene, gint64 glide_time)
{
    g_autoptr(Scene) old = self->scene;

    scene_drop_particles_above(scene, self->particle_rank);
    if (game != self->game || old->width != scene->width || old->height != scene->height) {
        self->game = game;
        self->scene = scene;
        kb_glide_stop(&self->glide);
        kb_board_skip_animations(self);
        g_clear_pointer(&self->drawn, gsk_render_node_unref);
        forget_pictures(self);
        gtk_widget_queue_resize(GTK_WIDGET(self));
        return;
    }
    if (old->floor != scene->floor)
        forget_pictures(self);

    gboolean sprites_changed = !scene_same_sprites(old, scene);

    if (sprites_changed)
        start_glide(self, scene, glide_time);
    if (sprites_changed || !scene_same_marks(old, scene) ||
        memcmp(old->backdrop, scene->backdrop, sizeof(SpriteId) * scene->width * scene->height) !=
            0)
        gtk_widget_queue_draw(GTK_WIDGET(self));
    self->scene = scene;
}

void kb_board_show(KbBoard *self, const Game *game, Scene *scene, gint64 glide_time)
{
    take_scene(self, game, scene, glide_time);
    g_signal_emit(self, shown_signal, 0);
}

const Game *kb_board_get_game(KbBoard *self)
{
    return self->game;
}

void kb_board_set_least_square_size(KbBoard *self, int size)
{
    self->least_square_size = size;
}

void kb_board_fix_square_size(KbBoard *self, int size)
{
    self->fixed_square_size = size;
    gtk_widget_queue_resize(GTK_WIDGET(self));
}

const Scene *kb_board_get_scene(KbBoard *self)
{
    return self->scene;
}

gboolean kb_board_square_at(KbBoard *self, double x, double y, Point *square)
{
    KbSquares squares = fit_squares(self);
    Point exact = {(int)floor((x - squares.origin.x) / squares.square),
                   (int)floor((y - squares.origin.y) / squares.square)};

    square->x = CLAMP(exact.x, 0, self->scene->width - 1);
    square->y = CLAMP(exact.y, 0, self->scene->height - 1);
    return point_equal(exact, *square);
}

graphene_rect_t kb_board_get_square_bounds(KbBoard *self, Point square)
{
    KbSquares squares = fit_squares(self);

    return GRAPHENE_RECT_INIT(squares.origin.x + (float)square.x * squares.square,
                              squares.origin.y + (float)square.y * squares.square, squares.square,
                              squares.square);
}

Point kb_arrow_direction(guint keyval)
{
    return (Point){(keyval == GDK_KEY_Right || keyval == GDK_KEY_KP_Right) -
                       (keyval == GDK_KEY_Left || keyval == GDK_KEY_KP_Left),
                   (keyval == GDK_KEY_Down || keyval == GDK_KEY_KP_Down) -
                       (keyval == GDK_KEY_Up || keyval == GDK_KEY_KP_Up)};
}

static graphene_rect_t bounds_of(KbBoard *self, Area area)
{
    float square = self->squares.square;

    return GRAPHENE_RECT_INIT((float)area.x * square, (float)area.y * square,
                              (float)area.width * square, (float)area.height * square);
}

/*
 * Whole device pixels keep a gliding sprite sharp, and cheap to draw. Halves round up on both sides
 * of zero, or sprites that touch would part there.
 */
static void append_sprite(KbBoard *self, GtkSnapshot *snapshot, Sprite sprite)
{
    float pixels = (float)self->squares.square_pixels;
    float pixel = self->squares.square / pixels;
    GskTransform *move = gsk_transform_translate(
        NULL, &GRAPHENE_POINT_INIT(floorf(sprite.x * pixels + 0.5F) * pixel,
                                   floorf(sprite.y * pixels + 0.5F) * pixel));
    GskRenderNode *picture = kb_scene_nodes_get_sprite(self->nodes, sprite.sprite_id, sprite.span);
    GskRenderNode *placed =
        move ? gsk_transform_node_new(picture, move) : gsk_render_node_ref(picture);

    gtk_snapshot_append_node(snapshot, placed);
    gsk_render_node_unref(placed);
    gsk_transform_unref(move);
}

static void append_effects(KbBoard *self, GtkSnapshot *snapshot)
{
    g_autoptr(Scene) scene = scene_new(self->scene->width, self->scene->height);

    effects_show(self->effects, scene);
    scene_drop_particles_above(scene, self->particle_rank);
    for (guint i = 0; i < scene->sprites->len; i++)
        append_sprite(self, snapshot, g_array_index(scene->sprites, Sprite, i));
}

/* They are cut off at the board's edge, since some walk off it. */
static void append_sprites(KbBoard *self, GtkSnapshot *snapshot)
{
    graphene_rect_t board = bounds_of(self, (Area){0, 0, self->scene->width, self->scene->height});

    gtk_snapshot_push_clip(snapshot, &board);
    for (guint i = 0; i < self->scene->sprites->len; i++)
        append_sprite(self, snapshot, kb_glide_place(&self->glide, self->scene, i));
    if (self->has_effects)
        append_effects(self, snapshot);
    gtk_snapshot_pop(snapshot);
}

static void append_preview(KbBoard *self, GtkSnapshot *snapshot, const Mark *mark)
{
    Sprite sprite = {0, SPRITE_FLOOR, (float)mark->area.x, (float)mark->area.y, .span = 1};

    gtk_snapshot_push_opacity(snapshot,
                              mark->style == MARK_GHOST ? GHOST_OPACITY : PREVIEW_OPACITY);
    append_sprite(self, snapshot, sprite);
    sprite.sprite_id = mark->sprite_id;
    append_sprite(self, snapshot, sprite);
    gtk_snapshot_pop(snapshot);
}

/* Only what is in view is painted, since all of a zoomed board could take hundreds of megabytes. */
static void append_backdrop(KbBoard *self, GtkSnapshot *snapshot)
{
    Area window = self->window;
    g_autoptr(Scene) part = self->viewport.zoom > 1 ? scene_new(window.width, window.height) : NULL;
    graphene_rect_t bounds = bounds_of(self, window);

    for (int i = 0; part && i < window.width * window.height; i++)
        part->backdrop[i] =
            self->scene->backdrop[(window.y + i / window.width) * self->scene->width + window.x +
                                  i % window.width];
    if (part)
        part->floor = self->scene->floor;

    GskRenderNode *backdrop = kb_scene_nodes_make_backdrop(self->nodes, part ? part : self->scene,
                                                           self->fixed_square_size != 0);

    gtk_snapshot_save(snapshot);
    gtk_snapshot_translate(snapshot, &bounds.origin);
    gtk_snapshot_append_node(snapshot, backdrop);
    gtk_snapshot_restore(snapshot);
    gsk_render_node_unref(backdrop);
}

static GskRenderNode *draw_scene(KbBoard *self)
{
    GtkSnapshot *snapshot = gtk_snapshot_new();

    append_backdrop(self, snapshot);
    append_sprites(self, snapshot);
    for (guint i = 0; i < self->scene->marks->len; i++) {
        const Mark *mark = &g_array_index(self->scene->marks, Mark, i);

        if (mark->style == MARK_PREVIEW || mark->style == MARK_GHOST)
            append_preview(self, snapshot, mark);
        else if (!kb_append_forecast_mark(snapshot, mark, bounds_of(self, mark->area)))
            kb_append_mark(snapshot, mark, bounds_of(self, mark->area));
    }
    return gtk_snapshot_free_to_node(snapshot);
}

static void snapshot(GtkWidget *widget, GtkSnapshot *snapshot)
{
    KbBoard *self = KB_BOARD(widget);

    if (!self->scene)
        return;

    KbSquares squares = fit_squares(self);
    Area window = kb_viewport_get_window(&self->viewport);

    if (window.width != self->window.width || window.height != self->window.height ||
        squares.square_pixels != self->squares.square_pixels ||
        squares.square != self->squares.square)
        g_clear_pointer(&self->nodes, kb_scene_nodes_free);
    if (!self->nodes)
        self->nodes = kb_scene_nodes_new(widget, self->game, squares.square_pixels);
    self->squares = squares;
    self->window = window;

    graphene_size_t size =
        bounds_of(self, (Area){0, 0, self->scene->width, self->scene->height}).size;

    g_clear_pointer(&self->drawn, gsk_render_node_unref);
    self->drawn = draw_scene(self);
    gtk_snapshot_translate(snapshot, &squares.origin);
    if (self->iris)
        kb_iris_append(self->iris, snapshot, self->drawn, size);
    else
        gtk_snapshot_append_node(snapshot, self->drawn);
    if (self->fireworks)
        kb_fireworks_append(self->fireworks, widget, snapshot, size);
}

static void size_allocate(GtkWidget *widget, int width, int height, int baseline)
{
    follow_viewport(KB_BOARD(widget));
}

static int natural_square_size(KbBoard *self)
{
    GtkRequisition room = kb_room_on_screen();
    int width = MIN(NATURAL_WIDTH, room.width);
    int height = MIN(NATURAL_HEIGHT, room.height - ROOM_FOR_BARS);

    return CLAMP(MIN(width / self->scene->width, height / self->scene->height), SMALLEST_SQUARE,
                 LARGEST_NATURAL_SQUARE);
}

static void measure(GtkWidget *widget, GtkOrientation orientation, int for_size, int *minimum,
                    int *natural, int *minimum_baseline, int *natural_baseline)
{
    KbBoard *self = KB_BOARD(widget);

    if (!self->scene)
        return;

    int squares =
        orientation == GTK_ORIENTATION_HORIZONTAL ? self->scene->width : self->scene->height;

    *minimum =
        squares * (self->fixed_square_size ? self->fixed_square_size : self->least_square_size);
    *natural = self->fixed_square_size ? *minimum : squares * natural_square_size(self);
}

static void finalize(GObject *object)
{
    KbBoard *self = KB_BOARD(object);

    g_clear_pointer(&self->scene, scene_free);
    g_clear_pointer(&self->nodes, kb_scene_nodes_free);
    g_clear_pointer(&self->drawn, gsk_render_node_unref);
    g_clear_object(&self->adjustments[0]);
    g_clear_object(&self->adjustments[1]);
    kb_glide_stop(&self->glide);
    kb_board_skip_animations(self);
    effects_free(self->effects);
    G_OBJECT_CLASS(kb_board_parent_class)->finalize(object);
}

static void read_particle_rank(KbBoard *self)
{
    self->particle_rank = g_settings_get_int(kb_settings(), "particles");
}

static void kb_board_class_init(KbBoardClass *class)
{
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(class);

    G_OBJECT_CLASS(class)->finalize = finalize;
    shown_signal = kb_signal_new(class, "shown");
    zoomed_signal = kb_signal_new(class, "zoomed");
    widget_class->size_allocate = size_allocate;
    widget_class->snapshot = snapshot;
    widget_class->measure = measure;
    gtk_widget_class_set_css_name(widget_class, "board");
    gtk_widget_class_set_accessible_role(widget_class, GTK_ACCESSIBLE_ROLE_IMG);
}

static void kb_board_init(KbBoard *self)
{
    self->effects = effects_new();
    self->viewport.zoom = 1;
    self->least_square_size = SMALLEST_SQUARE;
    g_signal_connect(self, "notify::scale-factor", G_CALLBACK(forget_pictures), NULL);
    kb_connect(kb_settings(), "changed::particles", read_particle_rank, self);
    read_particle_rank(self);
    kb_connect(kb_settings(), "changed::show-grid", forget_pictures, self);
    kb_connect(kb_settings(), "changed::black-and-white", forget_pictures, self);
}
