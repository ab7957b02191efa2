#include "mechanisms.h"

#include <glib/gi18n.h>

/* Three seconds. */
#define WAIT "5555555555"

/* Each has its own walls, so that it works wherever it is put. A shooter's first heading depends on
 * its column, so each is walled in on three sides, and has to wait until it faces the fourth. */
// clang-format off
const Mechanism kye_mechanisms[] = {
    {"gate", N_("Gate"),
     N_("Push the sticker home, and it draws the block out of the doorway."),
     {"       \n"
      " 459 8 \n"
      "    b5 \n"
      " 455 5 \n"
      "K s  5 \n"
      " 45553 \n"
      "       ", "6664448866668855"}},
    {"one-shot-trap", N_("One-Shot Trap"),
     N_("Kye can pass only once, since two sliders drop in behind him."),
     {"        \n"
      " 755559 \n"
      " 15dd53 \n"
      "K  ee   \n"
      " 455556 \n"
      "        ", "6666666554444"}},
    {"jail", N_("Jail"),
     N_("A beast guards the diamond, behind doors that only Kye can use."),
     {"         \n"
      " 7555559 \n"
      " f     5 \n"
      "K5  E *5 \n"
      " g     5 \n"
      " 1555553 \n"
      "         ", WAIT WAIT WAIT}},
    {"delay", N_("Delay"),
     N_("After twelve seconds the timer goes, and the slider leaves the doorway."),
     {"           \n"
      " 43 755559 \n"
      "K  r}    5 \n"
      " 455555553 \n"
      "           ", "66" WAIT WAIT WAIT WAIT "688"}},
    {"deadline", N_("Deadline"),
     N_("The way is open for twelve seconds, and then two sliders shut it for good."),
     {"        \n"
      " 755559 \n"
      " 55dd55 \n"
      " 15}}53 \n"
      "K       \n"
      " 455556 \n"
      "        ", "6666666" WAIT WAIT WAIT "55554444"}},
    {"loop", N_("Loop"),
     N_("Four anti-clockers keep a slider going round for ever."),
     {"           \n"
      " 755555559 \n"
      " 55a555555 \n"
      " 55r    a5 \n"
      "K55 555 55 \n"
      " 5a     55 \n"
      " 555555a55 \n"
      " 155555553 \n"
      "           ", WAIT WAIT WAIT WAIT}},
    {"shuttle", N_("Shuttle"),
     N_("A pair of anti-clockers at each end sends the slider to and fro."),
     {"            \n"
      " 7555555559 \n"
      " 55a5555555 \n"
      "K5ar     a5 \n"
      " 5555555a55 \n"
      " 1555555553 \n"
      "            ", WAIT WAIT WAIT WAIT}},
    {"avalanche", N_("Avalanche"),
     N_("Dig out the soft blocks, and the rockies come down behind you."),
     {"         \n"
      " 7555559 \n"
      " 5 vvv 5 \n"
      " 2vvvvv2 \n"
      "K eeeee  \n"
      " 8     8 \n"
      " 5     5 \n"
      " 5     5 \n"
      " 1555553 \n"
      "         ", "666666665555"}},
    {"gun", N_("Gun"),
     N_("The shooter fires only at the blacky, and the lower its row, the less often."),
     {"            \n"
      " 7555555559 \n"
      "K5A      H5 \n"
      " 1555555553 \n"
      "            ", WAIT WAIT WAIT WAIT}},
    {"hourglass", N_("Hourglass"),
     N_("The shooter heaps up rockies until it is choked, which takes longer on a lower row."),
     {"         \n"
      " 7555559 \n"
      " 555F555 \n"
      " 5     5 \n"
      "K5     5 \n"
      " 5     5 \n"
      " 1555553 \n"
      "         ", WAIT WAIT WAIT WAIT WAIT WAIT WAIT WAIT WAIT}},
    {"ratchet", N_("Ratchet"),
     N_("On each trip, the bouncer knocks the block one square further."),
     {"          \n"
      " 75555559 \n"
      "K5R b   5 \n"
      " 15555553 \n"
      "          ", WAIT WAIT WAIT WAIT}},
    {"tow", N_("Tow"),
     N_("Back away from the sticker, and it follows, drawing the block off the diamond."),
     {"  K        \n"
      " 8 4555559 \n"
      " 5     155 \n"
      " 5    Sb*5 \n"
      " 155555553 \n"
      "           ", "22266544586666266"}},
    {0},
};
// clang-format on
