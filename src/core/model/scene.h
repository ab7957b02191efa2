/*
 * What a game shows, as plain data. The screen, thumbnails, help and paper all draw from this.
 *
 * A scene owns its arrays and texts, and points into no state, so it can outlive one.
 */
#pragma once

#include "geometry.h"

/* One picture in a game's art, a square in size. Only that game knows what the number means. */
typedef guint32 SpriteId;

/* The ground that lies under every square. */
#define SPRITE_FLOOR ((SpriteId)0)

typedef enum {
    INK_COLOUR,
    INK_BLACK_AND_WHITE,
} Ink;

typedef struct {
    guint32 track; /* the same from tick to tick, so that the sprite can glide; 0 never does */
    SpriteId sprite_id;
    float x, y;        /* in squares, from the top left */
    int span;          /* how many squares wide and high */
    int particle_rank; /* 0 unless it is ornament; the highest are left out first */
} Sprite;

typedef enum {
    MARK_PREVIEW, /* what a click would draw: its sprite, faintly */
    MARK_GHOST,   /* where a piece started: its sprite, more faintly */
    MARK_FUTURE,  /* round a board that is shown at a later moment */
    MARK_PATH,    /* a piece's step, and the player's; as for MARK_ARROW */
    MARK_TRAIL,
    MARK_STOP, /* where a piece comes to rest, or to its end */
    MARK_END,
    MARK_REACH,
    MARK_TIME,     /* its sprite_id is in tenths of a second */
    MARK_ROUTE,    /* a step of a win that is being reviewed; as for MARK_ARROW */
    MARK_UNNEEDED, /* a piece that the win does without */
    MARK_GUARDED,  /* one that the solver was told to leave alone */
    MARK_FAULT,
    MARK_SELECTION,
    MARK_CURSOR,
    MARK_TARGET, /* of a choice that the player is making */
    MARK_ARROW,  /* a step on to this square; its sprite_id is the Input that points the way */
    MARK_ARROW_AFTER_WAIT,
    MARK_MIRROR_AXIS, /* a line through the middle of its area, the long way */
} MarkStyle;

/* Something laid over the board that is no part of the game. */
typedef struct {
    MarkStyle style;
    Area area;
    SpriteId sprite_id;
} Mark;

#define SCENE_PARTICLE_RANKS 3
#define SCENE_LARGEST_SPAN 3

typedef enum {
    GAUGE_COUNT,
    GAUGE_CLOCK,   /* in seconds, which may be below zero */
    GAUGE_WORD,    /* just the label */
    GAUGE_PICTURE, /* just the icon; the label says what it shows */
} GaugeStyle;

/* A number for the status bar, such as the lives left. */
typedef struct {
    const char *label; /* translated */
    SpriteId icon;
    int value;
    GaugeStyle style;
    gboolean is_urgent;
} Gauge;

#define SCENE_MAX_GAUGES 4

typedef struct {
    int width, height;
    SpriteId floor;     /* what SPRITE_FLOOR is painted as, and lies under the backdrop */
    SpriteId *backdrop; /* a sprite for each square, in reading order; it seldom changes */
    GArray *sprites;    /* of Sprite, from back to front */
    GArray *marks;      /* of Mark, likewise */
    Gauge gauges[SCENE_MAX_GAUGES];
    int gauge_count;
    char *prompt; /* optional; for the middle of the status bar */

    /* Optional: a box of text over the board, which the game's button or a click answers. */
    char *message;
    gboolean is_message_low;

    /* If the message is a question, what the player may reply, and which the button would give. */
    GStrv replies;
    int chosen_reply;
} Scene;

Scene *scene_new(int width, int height);
Scene *scene_new_with_margin(const Scene *inner, int margin); /* its backdrop and sprites only */
void scene_free(Scene *scene);
void scene_add_sprite(Scene *scene, guint32 track, SpriteId sprite_id, float x, float y);
void scene_add_large_sprite(Scene *scene, int span, SpriteId sprite_id, float x, float y);
void scene_add_particle(Scene *scene, int rank, SpriteId sprite_id, float x, float y);
void scene_drop_particles_above(Scene *scene, int rank);
void scene_add_mark(Scene *scene, MarkStyle style, Area area, SpriteId sprite_id);
void scene_add_gauge(Scene *scene, Gauge gauge);
gboolean scene_same_sprites(const Scene *a, const Scene *b);
gboolean scene_same_marks(const Scene *a, const Scene *b);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(Scene, scene_free)
