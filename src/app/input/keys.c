#include "keys.h"

#include <glib/gi18n.h>

#include "layouts.h"
#include "session/settings.h"

/* X11 and Wayland both number keys by their place, as evdev does plus 8, whatever the layout. */
enum {
    PLACE_1 = 10,
    PLACE_BACKSPACE = 22,
    PLACE_Q = 24,
    PLACE_W,
    PLACE_E,
    PLACE_P = 33,
    PLACE_A = 38,
    PLACE_S,
    PLACE_D,
    PLACE_F,
    PLACE_Z = 52,
    PLACE_C = 54,
    PLACE_SPACE = 65,
};

static const struct {
    const char *id; /* in the settings */
    const char *name;
    guint usual_place;
    guint keyval, without_num_lock;
} controls[KB_CONTROL_COUNT] = {
    {"down-left", N_("Down and left"), PLACE_Z, GDK_KEY_End, GDK_KEY_KP_End},
    {"down", N_("Down"), PLACE_S, GDK_KEY_Down, GDK_KEY_KP_Down},
    {"down-right", N_("Down and right"), PLACE_C, GDK_KEY_Page_Down, GDK_KEY_KP_Page_Down},
    {"left", N_("Left"), PLACE_A, GDK_KEY_Left, GDK_KEY_KP_Left},
    {"pause", N_("Pause"), PLACE_P, GDK_KEY_Pause, GDK_KEY_Pause},
    {"right", N_("Right"), PLACE_D, GDK_KEY_Right, GDK_KEY_KP_Right},
    {"up-left", N_("Up and left"), PLACE_Q, GDK_KEY_Home, GDK_KEY_KP_Home},
    {"up", N_("Up"), PLACE_W, GDK_KEY_Up, GDK_KEY_KP_Up},
    {"up-right", N_("Up and right"), PLACE_E, GDK_KEY_Page_Up, GDK_KEY_KP_Page_Up},
    {"rewind", N_("Rewind"), PLACE_BACKSPACE, GDK_KEY_KP_Subtract, GDK_KEY_KP_Subtract},
    {"wait", N_("Wait"), PLACE_SPACE, GDK_KEY_KP_5, GDK_KEY_KP_Begin},
    {"fast-forward", N_("Fast-forward"), PLACE_F, GDK_KEY_KP_Add, GDK_KEY_KP_Add},
};

static guint place_of(KbControl control, GVariant *chosen)
{
    guint place = controls[control].usual_place;

    g_variant_lookup(chosen, controls[control].id, "u", &place);
    return place;
}

gboolean kb_key_goes_back(guint keyval, guint keycode, GdkModifierType held)
{
    return kb_key_to_control(keyval, keycode) == KB_CONTROL_REWIND ||
           (kb_shortcut_keyval(keyval, keycode) == GDK_KEY_z && held & GDK_CONTROL_MASK);
}

Input kb_control_to_input(KbControl control)
{
    Input input = (Input)('1' + control);

    return input_is_valid(input) && input != INPUT_STAY ? input : 0;
}

static gboolean is_fixed_key(KbControl control, guint keyval, guint keycode)
{
    if (keyval == GDK_KEY_Return || keyval == GDK_KEY_KP_Enter)
        return control == KB_CONTROL_WAIT;
    return keyval == controls[control].keyval || keyval == controls[control].without_num_lock ||
           (kb_control_to_input(control) &&
            (keyval == GDK_KEY_KP_1 + control || keycode == PLACE_1 + control));
}

KbControl kb_key_to_control(guint keyval, guint keycode)
{
    g_autoptr(GVariant) chosen = g_settings_get_value(kb_settings(), "keys");
    KbControl fixed = KB_CONTROL_NONE;

    for (KbControl control = 0; control < KB_CONTROL_COUNT; control++) {
        if (place_of(control, chosen) == keycode)
            return control;
        if (is_fixed_key(control, keyval, keycode))
            fixed = control;
    }
    return fixed;
}

const char *kb_control_name(KbControl control)
{
    return _(controls[control].name);
}

guint kb_control_keyval(KbControl control)
{
    g_autoptr(GVariant) chosen = g_settings_get_value(kb_settings(), "keys");
    guint keyval = GDK_KEY_VoidSymbol;

    gdk_display_translate_key(gdk_display_get_default(), place_of(control, chosen), 0, 0, &keyval,
                              NULL, NULL, NULL);
    return keyval;
}

char *kb_control_key_label(KbControl control)
{
    guint keyval = kb_control_keyval(control);

    /* GTK spells this one as X11 does. */
    return keyval == GDK_KEY_BackSpace ? g_strdup(_("Backspace"))
                                       : gtk_accelerator_get_label(keyval, 0);
}

void kb_control_assign(KbControl control, guint keycode)
{
    g_autoptr(GVariant) chosen = g_settings_get_value(kb_settings(), "keys");
    GVariantBuilder places;

    g_variant_builder_init(&places, G_VARIANT_TYPE("a{su}"));
    for (KbControl other = 0; other < KB_CONTROL_COUNT; other++) {
        guint place = place_of(other, chosen);

        if (other == control)
            place = keycode;
        else if (place == keycode)
            place = place_of(control, chosen);
        if (place != controls[other].usual_place)
            g_variant_builder_add(&places, "{su}", controls[other].id, place);
    }
    g_settings_set_value(kb_settings(), "keys", g_variant_builder_end(&places));
}
