#include "things.h"

static KyeThing find_by_character(gunichar character)
{
    static guint8 things[128];
    static gsize ready;

    if (g_once_init_enter(&ready)) {
        for (int thing = 0; thing < KYE_THINGS; thing++) {
            if (!kye_things[thing].is_play_only)
                things[(guchar)kye_things[thing].character] = (guint8)thing;
        }
        g_once_init_leave(&ready, TRUE);
    }
    return character < G_N_ELEMENTS(things) ? things[character] : KYE_EMPTY;
}

gboolean kye_is_known_character(gunichar character)
{
    return character == ' ' || find_by_character(character) != KYE_EMPTY;
}

KyeThing kye_thing_from_character(gunichar character, int x)
{
    KyeThing thing = find_by_character(character);

    /* A shooter starts a quarter turn further round with each column. */
    return kye_is(thing, KYE_KIND_SHOOTER) ? kye_turn_thing(thing, x % KYE_HEADINGS) : thing;
}
