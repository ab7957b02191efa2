#include "items.h"

#include <glib/gi18n.h>

#include "art.h"
#include "core/model/game-editing.h"
#include "demonstrations.h"
#include "gestures.h"
#include "ready-made.h"

static const ItemKind colour = {"colour", N_("Colour"),
                                N_("Paints the picture. Paint alone stops nobody."),
                                &quest_round_the_tree};
static const ItemKind ready_made = {
    "ready-made", N_("Ready-made prop"),
    N_("Click to put it down, actions and all. Double-click to change it."),
    &quest_fetching_the_key};
static const ItemKind prop = {"prop", N_("Prop"),
                              N_("Drag a box round a thing to make it a prop, or drag a prop."),
                              &quest_fetching_the_key};
static const ItemKind scenery = {"scenery", N_("Named scenery"),
                                 N_("Drag a box round something painted, to give it actions."),
                                 &quest_round_the_tree};
static const ItemKind wand = {"wand", N_("Depth wand"),
                              N_("Drag from a thing down to the ground where it stands."),
                              &quest_round_the_tree};
static const ItemKind depth = {"depth", N_("Depth"),
                               N_("The row that a thing stands on. Above it, he is behind."),
                               &quest_round_the_tree};
static const ItemKind wall = {"wall", N_("Wall"), N_("Where his feet can and can't go."),
                              &quest_along_the_wall, .is_scenery = TRUE};
static const ItemKind spot = {"hot-spot", N_("Hot-spot"),
                              N_("Does what Edit > What Happens says, when he steps on it."),
                              &quest_fetching_the_key};
static const ItemKind stand_in = {"stand-in", N_("Stand-in"),
                                  N_("Move him about to see where he is hidden or stopped."),
                                  &quest_round_the_tree};
static const ItemKind start = {"start", N_("Start"),
                               N_("Click where he stands when play begins in this room."),
                               &quest_along_the_wall};

static const ItemTool stand_in_tool = {.apply = quest_do_nothing, .hover = quest_show_stand_in};
static const ItemTool start_tool = {.apply = quest_move_start, .hover = quest_show_stand_in};
static const ItemTool make_prop_tool = {.apply = quest_lift_prop, .chooses = TRUE};
static const ItemTool scenery_tool = {.apply = quest_mark_scenery, .chooses = TRUE};
static const ItemTool move_prop_tool = {.apply = quest_move_prop, .chooses = TRUE};
static const ItemTool ready_made_tool = {
    .apply = quest_put_ready_made, .chooses = TRUE, .is_previewed = TRUE};
static const ItemTool wand_tool = {.apply = quest_give_depth};

// clang-format off
#define COLOUR(n, name) \
    {QUEST_DIGIT(n), QUEST_SPRITE(QUEST_ART_PAINT_POT, n), N_("Colours"), &colour, name}
#define ROW(n) \
    {QUEST_DIGIT(n), QUEST_SPRITE(QUEST_ART_DEPTH, (n) + 1), N_("Rows"), &depth, N_("Row"), \
     QUEST_PLANE_DEPTH, .number = (n)}
#define TEN_ROWS(n) \
    ROW(n), ROW((n) + 1), ROW((n) + 2), ROW((n) + 3), ROW((n) + 4), \
    ROW((n) + 5), ROW((n) + 6), ROW((n) + 7), ROW((n) + 8), ROW((n) + 9)
#define SPOT(n) \
    {QUEST_DIGIT(n), QUEST_SPRITE(QUEST_ART_COLLISION, n), N_("Hot-spots"), &spot, N_("Hot-spot"), \
     QUEST_PLANE_COLLISION, .number = (n)}
#define EIGHT_SPOTS(n) \
    SPOT(n), SPOT((n) + 1), SPOT((n) + 2), SPOT((n) + 3), \
    SPOT((n) + 4), SPOT((n) + 5), SPOT((n) + 6), SPOT((n) + 7)
#define READY(which, name) \
    {' ', QUEST_SPRITE(QUEST_ART_READY_MADE, QUEST_READY_##which), N_("Ready-made props"), \
     &ready_made, name, .tool = &ready_made_tool}
#define HERO(plane) \
    {' ', QUEST_ART_HERO, N_("Hero"), &stand_in, N_("Stand-in"), plane, .tool = &stand_in_tool}, \
    {' ', QUEST_ART_START, N_("Hero"), &start, N_("Start"), plane, .tool = &start_tool}

const Item quest_items[] = {
    COLOUR(0, N_("Black")),  COLOUR(1, N_("Night")),   COLOUR(2, N_("Blue")),
    COLOUR(3, N_("Sky")),    COLOUR(4, N_("Pine")),    COLOUR(5, N_("Green")),
    COLOUR(6, N_("Lime")),   COLOUR(7, N_("Bark")),    COLOUR(8, N_("Brown")),
    COLOUR(9, N_("Sand")),   COLOUR(10, N_("Red")),    COLOUR(11, N_("Orange")),
    COLOUR(12, N_("Yellow")), COLOUR(13, N_("Violet")), COLOUR(14, N_("Grey")),
    COLOUR(15, N_("White")),
    READY(KEY, N_("Key")),         READY(LOCKED_DOOR, N_("Locked door")),
    READY(DOORWAY, N_("Open door")), READY(CHEST, N_("Chest")),
    READY(TREASURE, N_("Treasure")), READY(SIGN, N_("Sign")),
    READY(FARMER, N_("Farmer")),   READY(WIZARD, N_("Wizard")),
    READY(CAT, N_("Cat")),         READY(TREE, N_("Tree")),
    {' ', QUEST_ART_LIFT, N_("Props"), &prop, N_("Make a prop"), .tool = &make_prop_tool},
    {' ', QUEST_ART_SCENERY, N_("Props"), &scenery, N_("Name some scenery"), .tool = &scenery_tool},
    {' ', QUEST_ART_MOVE, N_("Props"), &prop, N_("Move a prop"), .tool = &move_prop_tool},
    HERO(QUEST_PLANE_COLOUR),

    {' ', QUEST_ART_WAND, N_("Depth"), &wand, N_("Depth wand"), QUEST_PLANE_DEPTH,
     .tool = &wand_tool},
    {QUEST_BLANK_CELL, QUEST_ART_DEPTH, N_("Depth"), &depth, N_("Ground or sky"),
     QUEST_PLANE_DEPTH},
    TEN_ROWS(0), TEN_ROWS(10), TEN_ROWS(20), TEN_ROWS(30), TEN_ROWS(40),
    HERO(QUEST_PLANE_DEPTH),

    {QUEST_SOLID_CELL, QUEST_SPRITE(QUEST_ART_COLLISION, QUEST_SOLID), N_("Walls"), &wall,
     N_("Wall"), QUEST_PLANE_COLLISION},
    {QUEST_BLANK_CELL, QUEST_ART_COLLISION, N_("Walls"), &wall, N_("Open ground"),
     QUEST_PLANE_COLLISION},
    EIGHT_SPOTS(2), EIGHT_SPOTS(10), EIGHT_SPOTS(18),
    HERO(QUEST_PLANE_COLLISION),
    {0},
};
// clang-format on
