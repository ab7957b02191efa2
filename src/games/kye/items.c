#include "items.h"

#include <glib/gi18n.h>

#include "art.h"
#include "core/model/game-editing.h"
#include "demonstrations.h"
#include "editing.h"

static const ItemKind kye = {"kye", N_("Kye"), N_("That's you. Collect every diamond."),
                             &kye_demonstrations.kye};
static const ItemKind diamond = {"diamond", N_("Diamond"), N_("Collect them all to win."),
                                 &kye_demonstrations.diamond};
static const ItemKind soft_block = {"soft-block", N_("Soft block"),
                                    N_("Kye eats through it. It stops everything else."),
                                    &kye_demonstrations.soft_block, .is_scenery = TRUE};
static const ItemKind wall = {"wall", N_("Wall"),
                              N_("Nothing moves it. Rockies roll off its round corners."),
                              &kye_demonstrations.wall, .is_scenery = TRUE};
static const ItemKind door = {"door", N_("Door"),
                              N_("Only Kye can enter, and only the way it points."),
                              &kye_demonstrations.door};
static const ItemKind block = {"block", N_("Block"), N_("Kye can push it, one at a time."),
                               &kye_demonstrations.block};
static const ItemKind round_block = {"round-block", N_("Round block"),
                                     N_("A block that rockies roll off."),
                                     &kye_demonstrations.round_block};
static const ItemKind timer = {"timer", N_("Timer"),
                               N_("A block that counts down every three seconds, then vanishes."),
                               &kye_demonstrations.timer};
static const ItemKind slider = {"slider", N_("Slider"),
                                N_("Slides the way it points until it is stopped."),
                                &kye_demonstrations.slider};
static const ItemKind rocky = {"rocky", N_("Rocky"),
                               N_("A round slider that rolls off round things."),
                               &kye_demonstrations.rocky};
static const ItemKind bouncer = {"bouncer", N_("Bouncer"),
                                 N_("Goes slowly to and fro, nudging whatever it hits."),
                                 &kye_demonstrations.bouncer};
static const ItemKind sticker = {"sticker", N_("Sticker"),
                                 N_("Follows Kye, and grips pieces with its sticky sides."),
                                 &kye_demonstrations.sticker};
static const ItemKind clocker = {"clocker", N_("Clocker"),
                                 N_("Turns a slider or rocky to its own left."),
                                 &kye_demonstrations.clocker};
static const ItemKind anti_clocker = {"anti-clocker", N_("Anti-clocker"),
                                      N_("Turns a slider or rocky to its own right."),
                                      &kye_demonstrations.anti_clocker};
static const ItemKind autoslider = {"autoslider", N_("Autoslider"),
                                    N_("Turns and fires sliders, more often near the top."),
                                    &kye_demonstrations.autoslider};
static const ItemKind autorocky = {"autorocky", N_("Autorocky"),
                                   N_("Turns and fires rockies, more often near the top."),
                                   &kye_demonstrations.autorocky};
static const ItemKind blacky = {"blacky", N_("Blacky"),
                                N_("Swallows whatever runs into it, then is full for a moment."),
                                &kye_demonstrations.blacky};
static const ItemKind beast = {"beast", N_("Beast"),
                               N_("Chases Kye, and hurts him from the next square."),
                               &kye_demonstrations.beast};

/* Alone or in pairs, the groups make rows of ten in the toolbox. */
#define BASICS N_("Basics")
#define WALLS N_("Walls")
#define DOORS N_("Doors")
#define TIMERS N_("Timers")
#define MOVERS N_("Sliders, rockies and clockers")
#define NUDGERS N_("Bouncers and stickers")
#define MACHINES N_("Machines")
#define BEASTS N_("Beasts")

static const ItemTool wall_brush = {.settle = kye_round_walls};

const Item kye_items[] = {
    {'K', KYE_PLAYER, BASICS, &kye, N_("Kye"), .is_unique = TRUE},
    {'*', KYE_DIAMOND, BASICS, &diamond, N_("Diamond")},
    {'e', KYE_SOFT_BLOCK, BASICS, &soft_block, N_("Soft block")},
    {'f', KYE_DOOR_RIGHT, DOORS, &door, N_("Door, left to right")},
    {'g', KYE_DOOR_LEFT, DOORS, &door, N_("Door, right to left")},
    {'h', KYE_DOOR_DOWN, DOORS, &door, N_("Door, top to bottom")},
    {'i', KYE_DOOR_UP, DOORS, &door, N_("Door, bottom to top")},

    {'5', KYE_ART_WALL_BRUSH, WALLS, &wall, N_("Self-rounding wall"), .tool = &wall_brush},
    {'5', KYE_PLAIN_WALL, WALLS, &wall, N_("Wall")},
    {'7', KYE_WALL_TOP_LEFT, WALLS, &wall, N_("Wall, round at the top left")},
    {'9', KYE_WALL_TOP_RIGHT, WALLS, &wall, N_("Wall, round at the top right")},
    {'1', KYE_WALL_BOTTOM_LEFT, WALLS, &wall, N_("Wall, round at the bottom left")},
    {'3', KYE_WALL_BOTTOM_RIGHT, WALLS, &wall, N_("Wall, round at the bottom right")},
    {'8', KYE_WALL_TOP, WALLS, &wall, N_("Wall, round at the top")},
    {'2', KYE_WALL_BOTTOM, WALLS, &wall, N_("Wall, round at the bottom")},
    {'4', KYE_WALL_LEFT, WALLS, &wall, N_("Wall, round at the left")},
    {'6', KYE_WALL_RIGHT, WALLS, &wall, N_("Wall, round at the right")},

    {'b', KYE_BLOCK, BASICS, &block, N_("Block")},
    {'B', KYE_ROUND_BLOCK, BASICS, &round_block, N_("Round block")},
    {'}', KYE_TIMER_3, TIMERS, &timer, N_("Timer 3")},
    {'|', KYE_TIMER_4, TIMERS, &timer, N_("Timer 4")},
    {'{', KYE_TIMER_5, TIMERS, &timer, N_("Timer 5")},
    {'z', KYE_TIMER_6, TIMERS, &timer, N_("Timer 6")},
    {'y', KYE_TIMER_7, TIMERS, &timer, N_("Timer 7")},
    {'x', KYE_TIMER_8, TIMERS, &timer, N_("Timer 8")},
    {'w', KYE_TIMER_9, TIMERS, &timer, N_("Timer 9")},

    {'u', KYE_SLIDER_UP, MOVERS, &slider, N_("Slider, heading up")},
    {'d', KYE_SLIDER_DOWN, MOVERS, &slider, N_("Slider, heading down")},
    {'l', KYE_SLIDER_LEFT, MOVERS, &slider, N_("Slider, heading left")},
    {'r', KYE_SLIDER_RIGHT, MOVERS, &slider, N_("Slider, heading right")},
    {'^', KYE_ROCKY_UP, MOVERS, &rocky, N_("Rocky, heading up")},
    {'v', KYE_ROCKY_DOWN, MOVERS, &rocky, N_("Rocky, heading down")},
    {'<', KYE_ROCKY_LEFT, MOVERS, &rocky, N_("Rocky, heading left")},
    {'>', KYE_ROCKY_RIGHT, MOVERS, &rocky, N_("Rocky, heading right")},
    {'U', KYE_BOUNCER_UP, NUDGERS, &bouncer, N_("Bouncer, heading up")},
    {'D', KYE_BOUNCER_DOWN, NUDGERS, &bouncer, N_("Bouncer, heading down")},
    {'L', KYE_BOUNCER_LEFT, NUDGERS, &bouncer, N_("Bouncer, heading left")},
    {'R', KYE_BOUNCER_RIGHT, NUDGERS, &bouncer, N_("Bouncer, heading right")},

    {'s', KYE_STICKER_VERTICAL, NUDGERS, &sticker, N_("Sticker, top and bottom")},
    {'S', KYE_STICKER_HORIZONTAL, NUDGERS, &sticker, N_("Sticker, left and right")},
    {'c', KYE_CLOCKER, MOVERS, &clocker, N_("Clocker")},
    {'a', KYE_ANTI_CLOCKER, MOVERS, &anti_clocker, N_("Anti-clocker")},
    {'A', KYE_AUTOSLIDER_RIGHT, MACHINES, &autoslider, N_("Autoslider")},
    {'F', KYE_AUTOROCKY_RIGHT, MACHINES, &autorocky, N_("Autorocky")},
    {'H', KYE_HUNGRY_BLACKY, MACHINES, &blacky, N_("Blacky")},

    {'T', KYE_TWISTER, BEASTS, &beast, N_("Twister")},
    {'E', KYE_GNASHER, BEASTS, &beast, N_("Gnasher")},
    {'C', KYE_BLOB, BEASTS, &beast, N_("Blob")},
    {'~', KYE_VIRUS, BEASTS, &beast, N_("Virus")},
    {'[', KYE_SPIKE, BEASTS, &beast, N_("Spike")},
    {0},
};
