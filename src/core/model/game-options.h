/* Optional part: the choices that a player makes before a play, such as its difficulty. */
#pragma once

#include "game.h"

struct GameOption {
    const char *id;
    const char *label;         /* marked for translation */
    const GameChoice *choices; /* ends with a NULL id */
    int usual;                 /* the index of the default choice */
};

/* Sets an option from "KEY=VALUE". */
gboolean setup_choose_option(Setup *setup, const char *assignment, GError **error);
