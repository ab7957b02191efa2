#include "items.h"

#include <glib/gi18n.h>

#include "art.h"
#include "core/model/game-demonstration.h"

#define ROOM(a, b, c, d) "XXXXXXXXXXX\nX" a "X\nX" b "X\nX" c "X\nX" d "X\nXXXXXXXXXXX"

/* A fuse lasts for nearly four moves. */
// clang-format off
static const Demonstration pushing = {ROOM("         ",
                                           " S O     ",
                                           "         ",
                                           "         "), "6666862"};
static const Demonstration lighting = {ROOM("         ",
                                            " S D  O  ",
                                            "         ",
                                            "         "), "66666445555"};
static const Demonstration chain = {ROOM("     OOO ",
                                         "SD O    O",
                                         "    O   O",
                                         "     OOO "), "6664455555"};
static const Demonstration ticking = {ROOM("         ",
                                           "    S0   ",
                                           "      O  ",
                                           "         "), "444555"};
static const Demonstration digging = {ROOM("  ...    ",
                                           "S ... O .",
                                           "  ...    ",
                                           "  ...    "), "66666666"};
static const Demonstration breaching = {ROOM("     B   ",
                                             "SD  OB   ",
                                             "     B   ",
                                             "     B   "), "666644555666666"};
static const Demonstration sheltering = {ROOM("    X... ",
                                              "   SX0.. ",
                                              "    X... ",
                                              "    X    "), "6655555"};
// clang-format on

static const ItemKind pusher = {
    "pusher", N_("Pusher"), N_("That's you. Blow up every bomb, then leave the board."), &pushing};
static const ItemKind match = {
    "match", N_("Match"), N_("Lights the next bomb you touch. You can carry only one."), &lighting};
static const ItemKind bomb = {"bomb", N_("Bomb"),
                              N_("Push it, or light it. It sets off the bombs around it."), &chain};
static const ItemKind lit_bomb = {"lit-bomb", N_("Lit bomb"),
                                  N_("Goes off in just over a second, and can't be pushed."),
                                  &ticking};
static const ItemKind earth = {"earth", N_("Earth"),
                               N_("You dig through it, but can't push a bomb into it."), &digging,
                               .is_scenery = TRUE};
static const ItemKind fence = {"fence", N_("Fence"), N_("Stops you until a blast burns it down."),
                               &breaching, .is_scenery = TRUE};
static const ItemKind metal = {"metal", N_("Metal"), N_("Nothing moves it or harms it."),
                               &sheltering, .is_scenery = TRUE};

#define PIECES N_("Pieces")
#define GROUND N_("Ground")

const Item bombz_items[] = {
    {'S', BOMBZ_ART_PUSHER, PIECES, &pusher, N_("Pusher"), .is_unique = TRUE},
    {'D', BOMBZ_ART_MATCH, PIECES, &match, N_("Match")},
    {'O', BOMBZ_ART_BOMB, PIECES, &bomb, N_("Bomb")},
    {'0', BOMBZ_ART_LIT_BOMB, PIECES, &lit_bomb, N_("Lit bomb")},

    {'.', BOMBZ_ART_EARTH, GROUND, &earth, N_("Earth")},
    {'B', BOMBZ_ART_FENCE, GROUND, &fence, N_("Fence")},
    {'X', BOMBZ_ART_METAL, GROUND, &metal, N_("Metal")},
    {0},
};
