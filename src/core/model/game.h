/*
 * The contract between the shell and a game: what every game has to supply. A game is one constant
 * Game. The shell never learns which it has, and asks only whether an optional part exists. Each
 * optional part is defined in a header of its own. docs/architecture.md gives the reasons.
 *
 * Everything in a Game is static, so any thread may use it. Its functions borrow their arguments,
 * and the caller owns whatever they return that is not const. A text "marked for translation" is
 * in English, and is translated where it is shown.
 */
#pragma once

#include "level-set.h"
#include "scene.h"

#define GAME_MAX_OPTIONS 8
#define GAME_MAX_CARRIED 4
#define GAME_MAX_TROPHIES 8

typedef struct _cairo cairo_t;

typedef struct GameFormat GameFormat;
typedef struct GameRules GameRules;
typedef struct GameControls GameControls;
typedef struct GameView GameView;
typedef struct Item Item;
typedef struct BuiltInSet BuiltInSet;

/* The optional parts. */
typedef struct GameOption GameOption;             /* game-options.h */
typedef struct GameSounds GameSounds;             /* game-sounds.h */
typedef struct GameEffects GameEffects;           /* game-effects.h */
typedef struct GameStatistics GameStatistics;     /* game-statistics.h */
typedef struct GameOverlay GameOverlay;           /* game-overlay.h */
typedef struct GameLayers GameLayers;             /* game-layers.h */
typedef struct GameProperties GameProperties;     /* game-properties.h */
typedef struct GameLimits GameLimits;             /* game-limits.h */
typedef struct GameEditing GameEditing;           /* game-editing.h */
typedef struct GameInspector GameInspector;       /* game-inspector.h */
typedef struct GameLevelCommand GameLevelCommand; /* game-level-command.h */
typedef struct GameSolving GameSolving;           /* core/solve/solving.h */
typedef struct GameArcade GameArcade;             /* game-arcade.h */
typedef struct GameStory GameStory;               /* game-story.h */
typedef struct GameVerbs GameVerbs;               /* game-verbs.h */
typedef struct GameNarration GameNarration;       /* game-narration.h */
typedef struct Mechanism Mechanism;               /* game-mechanisms.h */
typedef struct ItemTool ItemTool;                 /* game-editing.h */
typedef struct Demonstration Demonstration;       /* game-demonstration.h */

struct Game {
    const char *id;
    const char *extension; /* of its level files, without the dot */

    /* These three are marked for translation. */
    const char *name;
    const char *summary;
    const char *credit; /* to its original author */

    int ticks_per_second;
    const GameFormat *format;
    const GameRules *rules;
    const GameControls *controls;
    const GameView *view;
    const Item *items;               /* in groups; ends with a NULL name */
    const BuiltInSet *built_in_sets; /* ends with a NULL file */

    /* Any of these may be NULL. */
    const GameOption *options; /* ends with a NULL id */
    const GameSounds *sounds;
    const GameEffects *effects;
    const GameStatistics *statistics;
    const GameOverlay *overlay;
    const GameLayers *layers;
    const GameProperties *properties;
    const GameLimits *limits;
    const GameEditing *editing;
    const GameInspector *inspector;
    const GameLevelCommand *level_command;
    const GameSolving *solving;
    const GameArcade *arcade;
    const GameStory *story;
    const GameVerbs *verbs;
    const GameNarration *narration;
    const Mechanism *mechanisms; /* ends with a NULL id */
};

struct GameFormat {
    int field_count;          /* its levels have the first so many of Field */
    gboolean holds_one_level; /* and so a set of several is a folder */

    /* How many of the text's lines look like this game's. The game with the most gets it. */
    guint (*recognise)(const Text *text);

    /* Adds the text's levels to the set. Returns FALSE if it has reported an error. */
    gboolean (*read)(LevelSet *set, Problems *problems);

    /* Writes the set as UTF-8, keeping each line of a level's origin that still says the same. */
    void (*write)(const LevelSet *set, GString *out);

    /* Optional: one level as plain text, for the clipboard. */
    void (*write_level)(const Level *level, GString *out);
};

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

    /* How many of each kind were won on earlier levels. Only for show, so no replay keeps them. */
    guint8 trophies[GAME_MAX_TROPHIES];
} Setup;

/* All of these are pure: no clock, no files, no globals, and chance comes from the state. */
struct GameRules {
    guint version; /* goes up when the same inputs would play out differently */
    gsize state_size;
    void (*start)(State *state, const Setup *setup);
    Events (*step)(State *state, Input input);
    Outcome (*outcome)(const State *state);

    Point (*player_square)(const State *state);

    /* Optional: whether the player is part of the way through a move of several ticks. */
    gboolean (*is_mid_move)(const State *state);

    /* Optional: whether a win does not count as progress, as when it came too late. */
    gboolean (*is_hollow_win)(const State *state);

    /* Optional: the input that follows a pointer held over a square. */
    Input (*steer)(const State *state, Point target);

    /* Optional: the first input of the shortest walk to a square; to stay if there is none. */
    Input (*walk)(const State *state, Point target);
};

/* How held keys become inputs. */
typedef enum {
    HANDLING_REPEAT, /* the newest key gives one input, and after a delay one each tick */
    HANDLING_STRIDE, /* all that are held combine; a tap in mid-move waits for the move to end */
    HANDLING_STEER,  /* all that are held combine, and the game hears of a tap at once */
} Handling;

struct GameControls {
    Handling handling;
    int repeat_delay_ms;          /* for HANDLING_REPEAT */
    gboolean has_button;          /* besides the directions */
    gboolean waits_for_first_key; /* so that the hint can be read before a clock runs */
};

struct GameView {
    Scene *(*show_state)(const State *state);

    /* A level as its file has it, faults and all. Everything is in the backdrop. */
    Scene *(*show_level)(const Level *level);

    /* Draws a sprite in the unit square. */
    void (*paint)(cairo_t *cr, SpriteId sprite_id, Ink ink);

    /* The board in the file's own characters, then a status line. */
    void (*print_state)(const State *state, GString *out);

    /* The character that stands for what is on a square now. */
    Cell (*cell_at)(const State *state, Point square);

    /* Optional: why it was lost, or why the win is hollow, translated; NULL if that is plain. */
    const char *(*explain_end)(const State *state);

    /*
     * Optional: takes a copy of an ended state one tick on, only to be looked at, so that what was
     * under way can finish. Returns FALSE, having changed nothing, once all is still.
     */
    gboolean (*play_out)(State *copy);

    gboolean has_particles;

    /* Marks the square that the pointer is leading the player to. */
    SpriteId pointer_sprite;
    SpriteId won_sprite, lost_sprite; /* for alerts and result cards */
};

/* A kind of item, as the help describes it. */
typedef struct {
    const char *id;
    const char *name, *description;     /* marked for translation */
    const Demonstration *demonstration; /* optional */
    gboolean is_scenery;                /* laid in bulk, so a legend does not count it */
} ItemKind;

/* One variant of a kind, as the toolbox, the help and a map's legend list it. */
struct Item {
    Cell cell;
    SpriteId sprite_id;
    const char *group; /* marked for translation */
    const ItemKind *kind;
    const char *name; /* marked for translation */
    int layer;
    gboolean is_unique;   /* placing it moves the one that is there */
    int number;           /* optional; it is shown after the name */
    const ItemTool *tool; /* optional: makes the item a way of drawing, and not a piece */
};

/* A set that ships with the app, as a resource under levels/. */
struct BuiltInSet {
    const char *file;
    const char *title; /* marked for translation */
    int theme;         /* for each of its levels */
};

/* Every game, NULL-terminated. src/games/games.c is the one place that names them. */
extern const Game *const all_games[];

/* Whether it is something that a square holds, and not a way of drawing. */
static inline gboolean item_is_piece(const Item *item)
{
    return !item->tool;
}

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
