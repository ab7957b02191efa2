#include "buttons.h"

#include <glib/gi18n.h>
#include <linux/input-event-codes.h>

#include "session/settings.h"

#define KEY "gamepad-buttons"

static const struct {
    const char *name;
    guint usual_button;
} roles[KB_PAD_ROLE_COUNT] = {
    {N_("Confirm"), BTN_SOUTH},
    {N_("Back"), BTN_EAST},
    {N_("Pause"), BTN_START},
    {N_("Rewind"), BTN_TL},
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

/* A role that had this button takes the other's old one, so that none is left without. */
static void assign(KbPadRole role, guint wanted)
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

void kb_pad_ask_for_button(GtkWindow *parent, KbPadRole role)
{
    g_autofree char *heading =
        g_strdup_printf(_("Press a gamepad button for “%s”."), kb_pad_role_name(role));
    KbAlert *alert = kb_alert_new(KB_ALERT_NOTE, heading,
                                  _("If that button has a job already, the two are swapped."));

    g_object_set_data_full(G_OBJECT(alert), "asked-role", g_memdup2(&role, sizeof role), g_free);
    kb_alert_add_button(alert, _("Cancel"), KB_ANSWER_CANCEL);
    kb_alert_present(alert, parent, NULL, NULL);
}

gboolean kb_pad_offer_button(GtkWindow *window, guint button)
{
    const KbPadRole *role = g_object_get_data(G_OBJECT(window), "asked-role");

    if (!role)
        return FALSE;
    assign(*role, button);
    kb_alert_answer(KB_ALERT(window), KB_ANSWER_ACCEPT);
    return TRUE;
}
