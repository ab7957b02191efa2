/*
 * Optional part: for a game in which the player chooses what to do, and to what.
 *
 * The rules take such a choice as a few presses of the directions and the button, so keys, gamepads
 * and replays need nothing more. This part lets the shell show the choice, and make it by pointing.
 * Verbs and targets are the game's own numbers. Texts are translated.
 */
#pragma once

#include "game.h"

/* Something to do, such as looking; or something that is carried, and can be used. */
typedef struct {
    int id;
    char *name;
    gboolean is_carried;
    int as_target; /* if it is carried */
} Verb;

typedef struct {
    int verb, target;
} Deed;

typedef enum {
    ACTIVITY_FREE,
    ACTIVITY_CHOOSING,
    ACTIVITY_LISTENING, /* to what came of a deed or a step, or watching it */
    ACTIVITY_REPLYING,
} Activity;

struct GameVerbs {
    int walking; /* the verb that does nothing, and so takes a choice back */
    int usual;   /* what a click does, until another verb is picked */
    int looking; /* what the other button does */

    /* A new array of Verb, which frees the names. It is empty in a play that has no choices. */
    GArray *(*list)(const State *state);

    /* A verb's picture, as sprites on a scene of its own size. It has no backdrop to be drawn. */
    Scene *(*show)(const State *state, int verb);

    Activity (*get_activity)(const State *state);

    /* Whether ticks must pass before every press will count. Step mode lets them. */
    gboolean (*is_settling)(const State *state);

    /* Whether the player stands by something that a choice could be about. */
    gboolean (*has_target_at_hand)(const State *state);

    /* Whether a choice is being made with the directions; if so, what the button would do. */
    gboolean (*get_choice)(const State *state, Deed *deed);

    /* What a click with this verb means. Its verb is `walking` if it means just to go there. */
    Deed (*point)(const State *state, int verb, Point square);

    /* Such as "Use the key on the door"; NULL for a walk. */
    char *(*describe)(const State *state, Deed deed);

    /* The next step towards its target; INPUT_STAY once there, or as near as can be. */
    Input (*approach)(const State *state, Deed deed);

    /*
     * The inputs that do it, or give one of the scene's replies. They are to be played all at once,
     * since the game's time stands still meanwhile. Empty if that can't be done now.
     */
    char *(*perform)(const State *state, Deed deed);
    char *(*reply)(const State *state, int index);
};

/* FALSE also for a game that lacks this part. */
gboolean game_offers_verbs(const Game *game, const State *state);

/* Among those of `list`; NULL if it is not there. */
const Verb *verbs_find(const GArray *verbs, int id);
