#include "things.h"

/* In the order of KyeThing. Where forms share a character, the file means the one named below. */
static const char characters[KYE_THINGS + 1] = " Ke*figh123456789bBca}}}}|{zyxw"
                                               "AAAAFFFFruld>^<vRULDsSHHTEC~[";

static KyeThing first_thing_with(gunichar character)
{
    static guint8 things[128];
    static gsize ready;

    if (g_once_init_enter(&ready)) {
        for (int thing = KYE_THINGS - 1; thing >= 0; thing--)
            things[(guchar)characters[thing]] = (guint8)thing;
        g_once_init_leave(&ready, TRUE);
    }
    return character < G_N_ELEMENTS(things) ? things[character] : KYE_EMPTY;
}

gboolean kye_is_known_character(gunichar character)
{
    return character == ' ' || first_thing_with(character) != KYE_EMPTY;
}

KyeThing kye_thing_from_character(gunichar character, int x)
{
    KyeThing thing = first_thing_with(character);

    if (thing == KYE_TIMER)
        return KYE_TIMER + 3;
    if (kye_is_shooter(thing))
        return thing + x % KYE_HEADINGS;
    return thing;
}

char kye_thing_to_character(KyeThing thing)
{
    return characters[thing];
}
