#include "verb-words.h"

#include <glib/gi18n.h>

#include "app/input/keys.h"

static char *describe(const KbVerbView *view, Deed deed)
{
    char *sentence = play_game(view->play)->verbs->describe(play_state(view->play), deed);
    const Verb *verb = verbs_find(view->verbs, deed.verb);

    return sentence || !verb ? sentence : g_strdup(verb->name);
}

/* The start of a sentence that the next click will finish. */
static char *describe_pick(const Verb *verb)
{
    /* Translators: %s is something that the player carries. */
    return verb->is_carried ? g_strdup_printf(_("Use %s on…"), verb->name)
                            : g_strconcat(verb->name, "…", NULL);
}

char *kb_write_sentence(const KbVerbView *view)
{
    const GameVerbs *verbs = play_game(view->play)->verbs;
    const State *state = play_state(view->play);
    Deed deed;

    if (play_outcome(view->play) != OUTCOME_PLAYING)
        return NULL;
    if (verbs->get_choice(state, &deed) ||
        (view->controls && controls_get_errand(view->controls, &deed)))
        return describe(view, deed);

    int picked = view->controls ? controls_get_verb(view->controls, state) : verbs->usual;

    if (view->pointed && view->pointed->is_carried && picked == verbs->looking)
        return describe(view, (Deed){picked, view->pointed->as_target});
    if (view->pointed && (view->pointed->id != picked || picked == verbs->usual))
        return g_strdup(view->pointed->name);
    if (!view->controls || verbs->get_activity(state) != ACTIVITY_FREE)
        return NULL;
    if (view->square)
        return describe(view, verbs->point(state, picked, *view->square));
    return picked == verbs->usual ? NULL : describe_pick(verbs_find(view->verbs, picked));
}

char *kb_write_advice(const KbVerbView *view)
{
    const GameVerbs *verbs = play_game(view->play)->verbs;
    const State *state = play_state(view->play);
    Activity activity = verbs->get_activity(state);

    if (!view->controls || play_outcome(view->play) != OUTCOME_PLAYING ||
        activity == ACTIVITY_LISTENING)
        return NULL;

    g_autofree char *button = kb_control_key_label(KB_CONTROL_WAIT);
    Deed errand;

    if (activity == ACTIVITY_CHOOSING)
        /* Translators: keep it short. %s is the name of a key, such as Space. */
        return g_strdup_printf(_("← → action   ↑ ↓ thing   %s does it   Esc cancels"), button);
    if (activity == ACTIVITY_REPLYING)
        /* Translators: %s is the name of a key. */
        return g_strdup_printf(_("Click a reply, or use ↑ ↓ and %s."), button);
    if (controls_get_errand(view->controls, &errand))
        return NULL;
    if (controls_get_verb(view->controls, state) != verbs->usual)
        return g_strdup(_("Now click in the picture."));
    if (view->pointed && view->pointed->is_carried)
        return g_strdup(_("Click to use it. Right-click to look at it."));
    if (view->square && verbs->point(state, verbs->usual, *view->square).verb == verbs->usual)
        return g_strdup(_("Right-click to look at it."));
    if (verbs->has_target_at_hand(state))
        /* Translators: %s is the name of a key. */
        return g_strdup_printf(_("%s chooses what to do."), button);
    return NULL;
}
