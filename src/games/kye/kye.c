#include "kye.h"

#include <glib/gi18n.h>

#include "art.h"
#include "core/model/game-limits.h"
#include "core/model/game-sounds.h"
#include "editing.h"
#include "effects.h"
#include "inspector.h"
#include "items.h"
#include "mechanisms.h"
#include "narrate/narration.h"
#include "reader.h"
#include "rules.h"
#include "solve/solving.h"
#include "view.h"
#include "writer.h"

static const BuiltInSet built_in_sets[] = {
    {"kye/first-steps.kye", N_("First Steps"), KYE_THEME_BRICK},
    {"kye/playground.kye", N_("Playground"), KYE_THEME_MOSS},
    {"kye/head-scratchers.kye", N_("Head Scratchers"), KYE_THEME_HEATHER},
    {"kye/clockwork.kye", N_("Clockwork"), KYE_THEME_BRONZE},
    {"kye/wits-end.kye", N_("Wits' End"), KYE_THEME_SLATE},
    {0},
};

/* In the order of KyeEvent. */
static const char *const sound_names[] = {
    "won", "lost", "kye-hurt", "kye-diamond", "kye-swallowed", "kye-push", "kye-soft-block", NULL,
};

static const GameSounds sounds = {.names = sound_names, .machine_events = KYE_EVENT_SWALLOWED};

static const GameFormat format = {
    .field_count = FIELD_COUNT,
    .recognise = kye_recognise,
    .read = kye_read,
    .write = kye_write,
    .write_level = kye_write_level,
};

static const GameLimits limits = {
    .border = 1,
    .text_lengths = {[FIELD_NAME] = 19, [FIELD_HINT] = 79, [FIELD_CONGRATULATION] = 79},
};

static const GameControls controls = {
    .handling = HANDLING_REPEAT,
    .repeat_delay_ms = 200,
};

const Game kye_game = {
    .id = "kye",
    .name = N_("Kye"),
    .summary = N_("Collect the diamonds, among blocks, machines and beasts."),
    .credit = N_("Kye was created by Colin Garbutt in 1992, and named after his dog. It is "
                 "charityware: he asks those who enjoy it to give to Save the Children."),
    .extension = "kye",
    .ticks_per_second = KYE_TICKS_PER_SECOND,
    .format = &format,
    .rules = &kye_rules,
    .controls = &controls,
    .view = &kye_view,
    .items = kye_items,
    .built_in_sets = built_in_sets,
    .sounds = &sounds,
    .effects = &kye_effects,
    .limits = &limits,
    .editing = &kye_editing,
    .inspector = &kye_inspector,
    .solving = &kye_solving,
    .narration = &kye_narration,
    .mechanisms = kye_mechanisms,
};
