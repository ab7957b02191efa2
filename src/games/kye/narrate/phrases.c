#include <glib/gi18n.h>

#include "narration.h"

static const char anything_nudge[] =
    N_("Something has to be pushed: where would it be of use, or out of the way?");
static const char round_nudge[] = N_("Would a round block do more good somewhere else?");
static const char turner_nudge[] =
    N_("Look at the pieces that turn others: is each where you need it?");
static const char timer_nudge[] = N_("A timer is a block, for as long as it lasts.");
static const char shooter_nudge[] = N_("A machine that fires can be moved, too.");
static const char sliding_nudge[] =
    N_("Where would a sliding piece go, if it were in another line?");
static const char bouncer_nudge[] =
    N_("What could a bouncer do for you, if it ran somewhere else?");
static const char sticker_nudge[] = N_("A sticker can move what you can’t push.");

/* Translators: as in "Push the block at (3, 4) 2 squares left." */
static const KyePhrases block = {N_("Push the block at %s %s."), N_("Wait until a block is at %s."),
                                 anything_nudge};
static const KyePhrases round_block = {N_("Push the round block at %s %s."),
                                       N_("Wait until a round block is at %s."), round_nudge};
static const KyePhrases clocker = {N_("Push the clocker at %s %s."),
                                   N_("Wait until a clocker is at %s."), turner_nudge};
static const KyePhrases anti_clocker = {N_("Push the anti-clocker at %s %s."),
                                        N_("Wait until an anti-clocker is at %s."), turner_nudge};
static const KyePhrases timer = {N_("Push the timer at %s %s."), N_("Wait until a timer is at %s."),
                                 timer_nudge};
static const KyePhrases autoslider = {N_("Push the autoslider at %s %s."),
                                      N_("Wait until an autoslider is at %s."), shooter_nudge};
static const KyePhrases autorocky = {N_("Push the autorocky at %s %s."),
                                     N_("Wait until an autorocky is at %s."), shooter_nudge};
static const KyePhrases slider = {N_("Push the slider at %s %s."),
                                  N_("Wait until a slider is at %s."), sliding_nudge,
                                  N_("That frees a slider.")};
static const KyePhrases rocky = {N_("Push the rocky at %s %s."), N_("Wait until a rocky is at %s."),
                                 sliding_nudge, N_("That frees a rocky.")};
static const KyePhrases bouncer = {N_("Push the bouncer at %s %s."),
                                   N_("Wait until a bouncer is at %s."), bouncer_nudge,
                                   N_("That frees a bouncer.")};
static const KyePhrases sticker = {N_("Push the sticker at %s %s."),
                                   N_("Wait until a sticker is at %s."), sticker_nudge};
static const KyePhrases beast = {N_("Push the beast at %s %s."),
                                 N_("Wait until a beast has come near %s."), anything_nudge};
static const KyePhrases blacky = {N_("Push the blacky at %s %s."),
                                  N_("Wait until a blacky is at %s."), anything_nudge};

const KyePhrases *kye_phrases(KyeThing piece)
{
    switch (kye_things[piece].kind) {
    case KYE_KIND_ROUND_BLOCK:
        return &round_block;
    case KYE_KIND_TURNER:
        return piece == KYE_CLOCKER ? &clocker : &anti_clocker;
    case KYE_KIND_SHOOTER:
        return kye_is(kye_things[piece].missile, KYE_KIND_ROCKY) ? &autorocky : &autoslider;
    case KYE_KIND_TIMER:
        return &timer;
    case KYE_KIND_SLIDER:
        return &slider;
    case KYE_KIND_ROCKY:
        return &rocky;
    case KYE_KIND_BOUNCER:
        return &bouncer;
    case KYE_KIND_STICKER:
        return &sticker;
    case KYE_KIND_BEAST:
        return &beast;
    case KYE_KIND_BLACKY:
        return &blacky;
    default:
        return &block;
    }
}
