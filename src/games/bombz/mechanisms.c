#include "mechanisms.h"

#include <glib/gi18n.h>

// clang-format off
const Mechanism bombz_mechanisms[] = {
    {"powder-trail", N_("Powder Trail"),
     N_("Light the first bomb and step back, and the chain burns through the fence."),
     {"           \n"
      " XXXXXXXXX \n"
      "SD  OOOOOB \n"
      " XXXXXXXXX \n"
      "           ", "6666445555666666666"}},
    {"time-bomb", N_("Time Bomb"),
     N_("A bomb that is already lit opens the fence, just after the level starts."),
     {"         \n"
      " XXXXXXX \n"
      " XXX0XXX \n"
      "S  BBB   \n"
      " XXXXXXX \n"
      "         ", "5555556666666"}},
    {0},
};
// clang-format on
