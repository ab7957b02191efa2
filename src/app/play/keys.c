#include "keys.h"

/* X11 and Wayland both number keys by their place, as evdev does plus 8, whatever the layout. */
enum {
    PLACE_1 = 10,
    PLACE_Q = 24,
    PLACE_W,
    PLACE_E,
    PLACE_A = 38,
    PLACE_S,
    PLACE_D,
    PLACE_Z = 52,
    PLACE_C = 54,
};

static const struct {
    Input input;
    guint keyval, without_num_lock, place;
} directions[] = {
    {'1', GDK_KEY_End, GDK_KEY_KP_End, PLACE_Z},
    {'2', GDK_KEY_Down, GDK_KEY_KP_Down, PLACE_S},
    {'3', GDK_KEY_Page_Down, GDK_KEY_KP_Page_Down, PLACE_C},
    {'4', GDK_KEY_Left, GDK_KEY_KP_Left, PLACE_A},
    {'6', GDK_KEY_Right, GDK_KEY_KP_Right, PLACE_D},
    {'7', GDK_KEY_Home, GDK_KEY_KP_Home, PLACE_Q},
    {'8', GDK_KEY_Up, GDK_KEY_KP_Up, PLACE_W},
    {'9', GDK_KEY_Page_Up, GDK_KEY_KP_Page_Up, PLACE_E},
};

Input kb_key_to_input(guint keyval, guint keycode)
{
    for (gsize i = 0; i < G_N_ELEMENTS(directions); i++) {
        guint digit = directions[i].input - '0';

        if (keyval == directions[i].keyval || keyval == directions[i].without_num_lock ||
            keyval == GDK_KEY_KP_0 + digit || keycode == directions[i].place ||
            keycode == PLACE_1 + digit - 1)
            return directions[i].input;
    }
    return 0;
}
