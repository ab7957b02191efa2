#include "pad.h"

#include <linux/input-event-codes.h>

#include "app/input/pad-roles.h"
#include "dispatch.h"
#include "idle-inhibitor.h"
#include "steering.h"
#include "stick.h"

/* A keycode is far smaller than this. Each pad's controls are numbered from a multiple of it. */
#define SOURCES_APART 0x10000

struct KbPad {
    ManetteDevice *device;
    guint sources;
    GHashTable *down; /* from each button that is down, to its role when it was pressed */
    Point d_pad;
    KbStick stick;
    KbSteering *steering;
};

static const KbPad *in_use;

static void note_use(KbPad *self)
{
    in_use = self;
    kb_keep_screen_awake();
}

static void steer(KbPad *self, const ManetteEvent *event)
{
    gboolean is_on_d_pad = self->d_pad.x || self->d_pad.y;
    Point aim = is_on_d_pad ? self->d_pad : self->stick.way;

    if (aim.x || aim.y)
        note_use(self);
    kb_steering_aim(self->steering, aim, is_on_d_pad, manette_event_get_time(event));
}

/* A release may come for a side that was never pressed, or after the other side's press. */
static void rock(int *axis, int side, gboolean is_pressed)
{
    if (is_pressed)
        *axis = side;
    else if (*axis == side)
        *axis = 0;
}

static gboolean work_d_pad(KbPad *self, guint button, gboolean is_pressed)
{
    if (button == BTN_DPAD_LEFT || button == BTN_DPAD_RIGHT)
        rock(&self->d_pad.x, button == BTN_DPAD_LEFT ? -1 : 1, is_pressed);
    else if (button == BTN_DPAD_UP || button == BTN_DPAD_DOWN)
        rock(&self->d_pad.y, button == BTN_DPAD_UP ? -1 : 1, is_pressed);
    else
        return FALSE;
    return TRUE;
}

/* A trigger is said to be pressed again with every movement. */
static void press(KbPad *self, guint button)
{
    if (g_hash_table_contains(self->down, GUINT_TO_POINTER(button)))
        return;
    g_hash_table_insert(self->down, GUINT_TO_POINTER(button),
                        GINT_TO_POINTER(kb_pad_role_of(button)));
    note_use(self);
    kb_pad_press_button(button, self->sources);
}

static void release(KbPad *self, guint button)
{
    gpointer role = NULL;

    if (g_hash_table_steal_extended(self->down, GUINT_TO_POINTER(button), NULL, &role))
        kb_pad_release_button(GPOINTER_TO_INT(role), self->sources);
}

static void on_button(KbPad *self, const ManetteEvent *event)
{
    gboolean is_pressed = manette_event_get_event_type(event) == MANETTE_EVENT_BUTTON_PRESS;
    guint16 button = 0;

    if (!manette_event_get_button(event, &button))
        return;
    if (work_d_pad(self, button, is_pressed))
        steer(self, event);
    else if (is_pressed)
        press(self, button);
    else
        release(self, button);
}

/* The D-pad of a pad that libmanette has no mapping for. */
static void on_hat(KbPad *self, const ManetteEvent *event)
{
    guint16 axis = 0;
    gint8 value = 0;

    if (!manette_event_get_hat(event, &axis, &value) || (axis != ABS_HAT0X && axis != ABS_HAT0Y))
        return;
    *(axis == ABS_HAT0X ? &self->d_pad.x : &self->d_pad.y) = sign(value);
    steer(self, event);
}

static void on_axis(KbPad *self, const ManetteEvent *event)
{
    guint16 axis = 0;
    double value = 0;

    if (!manette_event_get_absolute(event, &axis, &value) || (axis != ABS_X && axis != ABS_Y))
        return;
    kb_stick_move(&self->stick, axis == ABS_X ? value : self->stick.x,
                  axis == ABS_Y ? value : self->stick.y);
    steer(self, event);
}

KbPad *kb_pad_new(ManetteDevice *device)
{
    static guint count;
    KbPad *self = g_new0(KbPad, 1);

    self->device = g_object_ref(device);
    self->sources = ++count * SOURCES_APART;
    self->down = g_hash_table_new(NULL, NULL);
    self->steering = kb_steering_new(self->sources);
    g_signal_connect_swapped(device, "button-press-event", G_CALLBACK(on_button), self);
    g_signal_connect_swapped(device, "button-release-event", G_CALLBACK(on_button), self);
    g_signal_connect_swapped(device, "hat-axis-event", G_CALLBACK(on_hat), self);
    g_signal_connect_swapped(device, "absolute-axis-event", G_CALLBACK(on_axis), self);
    return self;
}

void kb_pad_unplug(KbPad *self)
{
    GHashTableIter down;

    g_hash_table_iter_init(&down, self->down);
    for (gpointer role; g_hash_table_iter_next(&down, NULL, &role);)
        kb_pad_release_button(GPOINTER_TO_INT(role), self->sources);
    g_hash_table_unref(self->down);
    kb_steering_free(self->steering);
    if (in_use == self) {
        kb_pad_put_down();
        kb_pad_pause();
    }
    g_signal_handlers_disconnect_by_data(self->device, self);
    g_object_unref(self->device);
    g_free(self);
}

void kb_pad_put_down(void)
{
    in_use = NULL;
}
