#include "pad-roles.h"

#include <glib/gi18n.h>
#include <linux/input-event-codes.h>

#include "session/settings.h"

#define KEY "gamepad-buttons"

static const struct {
    const char *id, *name;
    guint usual_button;
} roles[KB_PAD_ROLE_COUNT] = {
    {"confirm", N_("Confirm"), BTN_SOUTH},
    {"back", N_("Back"), BTN_EAST},
    {"pause", N_("Pause"), BTN_START},
    {"rewind", N_("Rewind"), BTN_TL},
    {"fast-forward", N_("Fast-forward"), BTN_TR},
};

/* By their places, since makers do not agree on the letters. */
static const struct {
    guint button;
    const char *label;
} labels[] = {
    {BTN_SOUTH, N_("Bottom button")},  {BTN_EAST, N_("Right button")},
    {BTN_NORTH, N_("Top button")},     {BTN_WEST, N_("Left button")},
    {BTN_TL, N_("Left shoulder")},     {BTN_TR, N_("Right shoulder")},
    {BTN_TL2, N_("Left trigger")},     {BTN_TR2, N_("Right trigger")},
    {BTN_THUMBL, N_("Left stick")},    {BTN_THUMBR, N_("Right stick")},
    {BTN_SELECT, N_("Select button")}, {BTN_START, N_("Start button")},
    {BTN_MODE, N_("Home button")},
};

const char *kb_pad_role_id(KbPadRole role)
{
    return roles[role].id;
}

static guint button_of(KbPadRole role)
{
    g_autoptr(GVariant) chosen = g_settings_get_value(kb_settings(), KEY);
    guint button = roles[role].usual_button;

    g_variant_lookup(chosen, kb_pad_role_id(role), "u", &button);
    return button;
}

KbPadRole kb_pad_role_of(guint button)
{
    for (KbPadRole role = 0; role < KB_PAD_ROLE_COUNT; role++) {
        if (button_of(role) == button)
            return role;
    }
    return KB_PAD_NO_ROLE;
}

const char *kb_pad_role_name(KbPadRole role)
{
    return _(roles[role].name);
}

char *kb_pad_button_label(KbPadRole role)
{
    guint button = button_of(role);

    for (gsize i = 0; i < G_N_ELEMENTS(labels); i++) {
        if (labels[i].button == button)
            return g_strdup(_(labels[i].label));
    }
    return g_strdup_printf(_("Button %u"), button);
}

void kb_pad_role_assign(KbPadRole role, guint wanted)
{
    GVariantBuilder chosen;

    g_variant_builder_init(&chosen, G_VARIANT_TYPE("a{su}"));
    for (KbPadRole other = 0; other < KB_PAD_ROLE_COUNT; other++) {
        guint button = button_of(other);

        if (other == role)
            button = wanted;
        else if (button == wanted)
            button = button_of(role);
        if (button != roles[other].usual_button)
            g_variant_builder_add(&chosen, "{su}", kb_pad_role_id(other), button);
    }
    g_settings_set_value(kb_settings(), KEY, g_variant_builder_end(&chosen));
}
