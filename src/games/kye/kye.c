#include "kye.h"

#include <glib/gi18n.h>

#include "editing.h"
#include "items.h"
#include "reader.h"
#include "rules.h"
#include "solve/solving.h"
#include "view.h"
#include "writer.h"

static const BuiltInSet built_in_sets[] = {
    {"kye/first-steps.kye", N_("First Steps")},
    {"kye/playground.kye", N_("Playground")},
    {"kye/head-scratchers.kye", N_("Head Scratchers")},
    {"kye/clockwork.kye", N_("Clockwork")},
    {0},
};

/* In the order of KyeEvent. */
static const char *const sounds[] = {
    "won", "lost", "kye-hurt", "kye-diamond", "kye-swallowed", "kye-push", "kye-soft-block", NULL,
};

static const GameFormat format = {
    .field_count = FIELD_COUNT,
    .recognise = kye_recognise,
    .read = kye_read,
    .write = kye_write,
    .write_level = kye_write_level,
};

const Game kye_game = {
    .id = "kye",
    .name = N_("Kye"),
    .summary = N_("Collect the diamonds, among blocks, machines and beasts."),
    .credit = N_("Kye was created by Colin Garbutt in 1992, and named after his dog. It was "
                 "charityware: he asked those who enjoyed it to give to Save the Children."),
    .extension = "kye",
    .ticks_per_second = KYE_TICKS_PER_SECOND,
    .repeat_delay_ms = 200,
    .built_in_sets = built_in_sets,
    .items = kye_items,
    .sounds = sounds,
    .machine_events = KYE_EVENT_SWALLOWED,
    .format = &format,
    .rules = &kye_rules,
    .view = &kye_view,
    .editing = &kye_editing,
    .solving = &kye_solving,
};
