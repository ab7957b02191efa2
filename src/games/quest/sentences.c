#include "sentences.h"

#include <glib/gi18n.h>

#include "forms.h"

/* In the order of the form's choices. */
static const char *const edges[] = {N_("Left edge"), N_("Right edge"), N_("Top edge"),
                                    N_("Bottom edge")};

static char *name_choice(const Detail *detail, int blank)
{
    return game_choice_name(&detail->form->blanks[blank].choices[quest_choice(detail, blank)]);
}

static char *describe_deed(const Detail *action)
{
    const char *object = action->values[QUEST_ACTION_OBJECT];
    g_autofree char *sound =
        quest_kind(action) == QUEST_PLAY ? name_choice(action, QUEST_ACTION_OBJECT) : NULL;

    switch (quest_kind(action)) {
    case QUEST_SAY:
        return g_strdup_printf(_("say: %s"), object);
    case QUEST_GO:
        return g_strdup_printf(_("go to “%s” at (%s)"), object, action->values[QUEST_ACTION_PLACE]);
    case QUEST_GIVE:
        return g_strdup_printf(_("give him “%s”"), object);
    case QUEST_TAKE:
        return g_strdup_printf(_("take “%s” away"), object);
    case QUEST_SET:
        return g_strdup_printf(_("set the flag “%s”"), object);
    case QUEST_CLEAR:
        return g_strdup_printf(_("clear the flag “%s”"), object);
    case QUEST_SHOW:
        return g_strdup_printf(_("show the prop “%s”"), object);
    case QUEST_HIDE:
        return g_strdup_printf(_("hide the prop “%s”"), object);
    case QUEST_PLAY:
        return g_strdup_printf(_("play the sound “%s”"), sound);
    default:
        return g_strdup(_("end the story"));
    }
}

static char *describe_body(const Detail *detail)
{
    char *const *values = detail->values;

    if (quest_kind(detail) == QUEST_EXIT)
        return g_strdup_printf(_("leads to “%s”"), values[QUEST_EXIT_ROOM]);
    if (quest_kind(detail) != QUEST_PROP)
        return describe_deed(detail);
    if (quest_prop_starts_shown(detail))
        return g_strdup_printf(_("stands at (%s)"), values[QUEST_PROP_PLACE]);
    return g_strdup_printf(_("waits hidden at (%s)"), values[QUEST_PROP_PLACE]);
}

static char *name_prop(const Detail *prop)
{
    if (*prop->values[QUEST_PROP_NAME])
        return g_strdup_printf(_("Prop “%s”"), prop->values[QUEST_PROP_NAME]);
    if (quest_choice(prop, QUEST_PROP_PICTURE) < 0)
        return g_strdup(_("Prop"));
    return name_choice(prop, QUEST_PROP_PICTURE);
}

static char *describe_subject(const Detail *detail)
{
    if (quest_kind(detail) == QUEST_PROP)
        return name_prop(detail);
    if (quest_kind(detail) != QUEST_EXIT)
        return name_choice(detail, QUEST_ACTION_WHEN);
    return g_strdup(_(edges[quest_choice(detail, QUEST_EXIT_SIDE)]));
}

/* The conditions come early, where a long speech can't push them out of sight. */
char *quest_describe(const Detail *detail)
{
    if (quest_kind(detail) == QUEST_START)
        return g_strdup_printf(_("Start: he stands at (%s) if the story or a test begins here"),
                               detail->values[QUEST_START_PLACE]);

    char *const *conditions = detail->values + quest_condition_blank(detail->form);
    g_autofree char *subject = describe_subject(detail);
    g_autofree char *body = describe_body(detail);
    GString *sentence = g_string_new(subject);

    if (*conditions[0])
        g_string_append_printf(sentence, _(", only if “%s”"), conditions[0]);
    if (*conditions[1])
        g_string_append_printf(sentence, _(", unless “%s”"), conditions[1]);
    g_string_append_printf(sentence, _(": %s"), body);
    return g_string_free(sentence, FALSE);
}
