/* Gamepads. The rest of this folder is built only if there is libmanette. */
#pragma once

#include "app/widgets/alert.h"

/* What a button is for. */
typedef enum {
    KB_PAD_CONFIRM,
    KB_PAD_BACK,
    KB_PAD_PAUSE,
    KB_PAD_REWIND,
    KB_PAD_ROLE_COUNT,
    KB_PAD_NO_ROLE,
} KbPadRole;

/* Looks for pads once the first window has been painted. */
void kb_gamepad_start(GtkApplication *application);

static inline const char *kb_pad_role_id(KbPadRole role)
{
    static const char *const ids[KB_PAD_ROLE_COUNT] = {"confirm", "back", "pause", "rewind"};

    return ids[role];
}

/* Makes a button give this answer, wherever the alert's focus is. */
static inline void kb_pad_set_answer(KbAlert *alert, KbPadRole role, KbAnswer answer)
{
    g_object_set_data_full(G_OBJECT(alert), kb_pad_role_id(role), g_memdup2(&answer, sizeof answer),
                           g_free);
}

/* NULL if it was given none. */
static inline const KbAnswer *kb_pad_get_answer(GtkWindow *window, KbPadRole role)
{
    return g_object_get_data(G_OBJECT(window), kb_pad_role_id(role));
}
