/*
 * The contract between the shell and a game. A game is one constant Game; the shell never learns
 * which, and asks only whether an optional part exists. docs/architecture.md gives the reasons.
 */
#pragma once

#include "level-set.h"
#include "scene.h"

#define GAME_MAX_OPTIONS 8
#define GAME_MAX_CARRIED 4

typedef struct _cairo cairo_t;

/* A game in progress: plain data of the game's own shape, copied with memcpy. */
typedef struct State State;

typedef enum {
    OUTCOME_PLAYING,
    OUTCOME_WON,
    OUTCOME_LOST,
} Outcome;

/* What happened in a tick, one bit for each of the game's own events. */
typedef guint32 Events;

/* With the inputs, this is all that a play depends on. */
typedef struct {
    const LevelSet *set;
    guint level;
    guint32 seed;
    int options[GAME_MAX_OPTIONS]; /* for each of the game's options, the choice's index */
    int carried[GAME_MAX_CARRIED]; /* from the level before, such as a score; else zeros */
} Setup;

typedef struct {
    const char *id, *label;
    const GameChoice *choices; /* ends with a NULL id */
    int usual;
} GameOption;

/* How held keys become inputs. */
typedef enum {
    HANDLING_REPEAT, /* the newest key gives one input, and after a delay one each tick */
    HANDLING_STRIDE, /* all that are held combine; a tap in mid-move waits for the move to end */
    HANDLING_STEER,  /* all that are held combine, and the game hears of a tap at once */
} Handling;

/* A figure that the statistics keep for a level's best win. */
typedef struct {
    const char *id;
    const char *label; /* marked for translation */
    int (*read)(const State *state);
} GameTally;

typedef struct {
    int field_count;          /* its levels have the first so many of Field */
    gboolean holds_one_level; /* and so a set of several is a folder */
    guint most_levels;        /* optional: a lower limit than LEVEL_SET_MAX_LEVELS */

    /* How many of the text's lines look like this game's. The game with the most gets it. */
    guint (*recognise)(const Text *text);

    /* Adds the text's levels to the set. Returns FALSE if it has reported an error. */
    gboolean (*read)(LevelSet *set, Problems *problems);

    /* Writes the set as UTF-8, keeping each line of a level's origin that still says the same. */
    void (*write)(const LevelSet *set, GString *out);

    /* Optional: one level as plain text, for the clipboard. */
    void (*write_level)(const Level *level, GString *out);

    /* Optional: a name as the reader would give it, from what the level's maker typed. */
    char *(*tidy_name)(const char *name);
} GameFormat;

/* All of these are pure: no clock, no files, no globals, and chance comes from the state. */
typedef struct {
    guint version; /* goes up when the same inputs would play out differently */
    gsize state_size;
    void (*start)(State *state, const Setup *setup);
    Events (*step)(State *state, Input input);
    Outcome (*outcome)(const State *state);

    Point (*player_square)(const State *state);

    /* Optional: whether the player is part of the way through a move of several ticks. */
    gboolean (*is_mid_move)(const State *state);

    /* Optional: whether a win falls short, and does not count as progress. */
    gboolean (*is_hollow_win)(const State *state);

    /* Optional: the input that follows a pointer held over a square. */
    Input (*steer)(const State *state, Point target);

    /* Optional: the first input of the shortest walk to a square; to stay if there is none. */
    Input (*walk)(const State *state, Point target);
} GameRules;

typedef struct {
    Scene *(*show_state)(const State *state);

    /* A level as its file has it, faults and all. Everything is in the backdrop. */
    Scene *(*show_level)(const Level *level);

    /* Draws a sprite in the unit square. */
    void (*paint)(cairo_t *cr, SpriteId sprite_id, Ink ink);

    /* Each sprite of show_level is one flat colour, so a map has no rules, and nothing to count. */
    gboolean is_pixel_art;

    /* The board in the file's own characters, then a status line. */
    void (*print_state)(const State *state, GString *out);

    /* The character that stands for what is on a square now. */
    Cell (*cell_at)(const State *state, Point square);

    /* Optional: why it was lost, or why the win is hollow, translated; NULL if that is plain. */
    const char *(*explain_end)(const State *state);

    /* Optional: adds sprites that show what goes on unseen, when the View menu's item asks. */
    void (*add_overlay)(const State *state, Scene *scene);
    const char *overlay_command; /* marked for translation */

    /* Marks the square that the pointer is leading the player to. */
    SpriteId pointer_sprite;
    SpriteId won_sprite, lost_sprite; /* for the alerts */
} GameView;

/* A few squares in which the help shows something at work. They are laid on the blank level. */
typedef struct {
    const char *rows;  /* in the file's own characters, all of one length, parted by line feeds */
    const char *moves; /* inputs, which are made about three to a second */

    /* In place of both: a computer player, who is given the game's first level. */
    Input (*pilot)(const State *state);
    const char *file; /* optional: a built-in file to give him instead; 0 from him ends the show */

    const char *option; /* optional: KEY=VALUE */
} Demonstration;

/* The texts of these two are marked for translation, and translated where they are shown. */
typedef struct {
    const char *id;
    const char *name;
    const char *description;
    const Demonstration *demonstration; /* optional */
} ItemKind;

/* Something that a level can hold: one form of a kind, such as a slider heading left. */
typedef struct {
    Cell cell;
    SpriteId sprite_id;
    const char *group;
    const ItemKind *kind;
    const char *name;
    int layer;
    gboolean is_unique; /* placing it moves the one that is there */

    /* Optional: makes the item a brush, which fits what it drew or erased to the squares around. */
    void (*settle)(Level *level, Point square);

    /* Optional: makes the item a gesture of its own, which is given the squares dragged over. */
    void (*apply)(Level *level, const Point *path, guint length);

    /* Optional: adds sprites that follow the pointer while this item is the chosen one. */
    void (*hover)(const Level *level, Point square, Scene *scene);

    int number; /* optional; it is shown after the name */
} Item;

/* Whether it is something that a square holds, and not a way of drawing. */
static inline gboolean item_is_piece(const Item *item)
{
    return !item->settle && !item->apply;
}

/* One of a level's several layers. */
typedef struct {
    const char *name; /* marked for translation */
    Cell blank;       /* what erasing leaves */
} GameLayer;

typedef enum {
    TRANSFORM_FLIP_LEFT_RIGHT,
    TRANSFORM_FLIP_TOP_BOTTOM,
    TRANSFORM_TURN_CLOCKWISE,
} Transform;

typedef struct {
    const char *template_file; /* a built-in file, whose first level is the blank one */

    int border; /* how many squares round the edge can only be wall */

    /* Optional; ends with a NULL name. A layer is shown with the others as a tint. */
    const GameLayer *layers;
    Scene *(*show_layer)(const Level *level, int layer);

    /* The longest texts that the original game can hold; 0 for no limit. */
    int text_limits[FIELD_COUNT];

    /* What a square becomes when something is drawn on it. A space erases. */
    Cell (*admit)(Point square, Cell present, Cell drawn);

    Cell (*transform)(Cell cell, Transform transform);
    void (*find_faults)(const Level *level, Problems *problems);

    /* Optional: the faults that depend on other levels. It is asked once for each step of undo. */
    void (*find_set_faults)(const LevelSet *set, guint index, Problems *problems);

    /* Optional: what else there is to say of an item because of where it stands, or NULL. */
    char *(*explain)(Cell cell, Point square);

    /* Optional: adds sprites that show what the thing on a square would do. */
    void (*annotate)(const Level *level, Point square, Scene *scene);

    /* Optional: the Edit menu's item for a level's properties; marked for translation. */
    const char *properties_command;

    /* Optional, where a level has a list of properties and not just one. */
    const PropertySchema *const *schemas; /* those that can be added; NULL-terminated */
    void (*suggest_property)(const LevelSet *set, guint index,
                             Property *property);         /* fills in a new one */
    char *(*describe_property)(const Property *property); /* as a sentence */

    /* Optional: a chore that one item of the Edit menu does for the whole level. */
    void (*do_chore)(Level *level);
    const char *chore_command; /* marked for translation */
} GameEditing;

/* For a game that runs on from level to level, for a score, until it is lost. */
typedef struct {
    /* Turns an ended play's setup into the next one's: the next level's, or a new game's. */
    void (*carry_on)(const State *state, Setup *setup);

    int (*score)(const State *state);
    int (*screen)(const State *state); /* how many levels this game has come to, from 1 */
    int league_option;                 /* each of its choices has high scores of its own */

    /* A strip of scenery for the high-score table, at a tick that counts up for ever. */
    Scene *(*show_score_banner)(guint tick);
} GameArcade;

/* A way from one level of a story to another. */
typedef struct {
    guint to;
    Point side; /* the edge that it leaves by, as a direction; zeros if it is a door or the like */
} Passage;

/* For a game whose whole set is one play, and whose levels are the places in it. */
typedef struct {
    guint (*current_level)(const State *state);
    GArray *(*list_passages)(const LevelSet *set, guint index); /* a new array of Passage */
} GameStory;

/* A set that ships with the app, as a resource under levels/. */
typedef struct {
    const char *file;
    const char *title; /* marked for translation */
} BuiltInSet;

/* core/solve/solving.h */
typedef struct GameSolving GameSolving;

struct Game {
    const char *id;

    /* These three are marked for translation. */
    const char *name;
    const char *summary;
    const char *credit; /* to its original author */

    const char *extension;
    int ticks_per_second;
    Handling handling;
    gboolean has_button;
    gboolean waits_for_first_key;    /* so that the hint can be read before a clock runs */
    int repeat_delay_ms;             /* for HANDLING_REPEAT */
    gboolean keeps_progress_by_name; /* and not by board */
    const GameOption *options;       /* optional; ends with a NULL id */
    const GameTally *tallies;        /* optional; ends with a NULL id */
    const BuiltInSet *built_in_sets; /* ends with a NULL file */
    const Item *items;               /* in groups; ends with a NULL name */

    /* Optional: a sound for each bit of Events, the most important first; NULL-terminated. */
    const char *const *sounds;
    Events machine_events; /* those that can go on without the player, and so must not nag */

    const GameFormat *format;
    const GameRules *rules;
    const GameView *view;
    const GameEditing *editing; /* optional */
    const GameSolving *solving; /* optional */
    const GameArcade *arcade;   /* optional */
    const GameStory *story;     /* optional */
};

/* Every game, NULL-terminated. src/games/games.c is the one place that names them. */
extern const Game *const all_games[];

/* Always a piece. NULL for a blank square, or a character that the game does not know. */
const Item *game_find_item(const Game *game, int layer, Cell cell);

/* Translated. */
char *item_name(const Item *item);

/* How many of its levels a player can start on: all of them, or just the first of a story. */
guint level_set_count_starts(const LevelSet *set);

/* Identifies all that a play from this level depends on. */
char *level_set_digest(const LevelSet *set, guint index);

const char *outcome_to_string(Outcome outcome);

/* With the usual options. */
Setup setup_for(const LevelSet *set, guint level, guint32 seed);

/* Sets an option from "KEY=VALUE". */
gboolean setup_choose_option(Setup *setup, const char *assignment, GError **error);
