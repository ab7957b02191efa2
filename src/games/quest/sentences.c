#include "sentences.h"

#include <glib/gi18n.h>

#include "schemas.h"

/* In the order of the schema's choices. */
static const char *const edges[] = {N_("Left edge"), N_("Right edge"), N_("Top edge"),
                                    N_("Bottom edge")};

static char *name_choice(const Property *property, int field)
{
    return game_choice_name(
        &property->schema->fields[field].choices[quest_choice(property, field)]);
}

static char *describe_action(const Property *action)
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

static char *describe_body(const Property *property)
{
    char *const *values = property->values;

    if (quest_kind(property) == QUEST_EXIT)
        return g_strdup_printf(_("leads to “%s”"), values[QUEST_EXIT_ROOM]);
    if (quest_kind(property) != QUEST_PROP)
        return describe_action(property);
    if (quest_prop_starts_shown(property))
        return g_strdup_printf(_("stands at (%s)"), values[QUEST_PROP_PLACE]);
    return g_strdup_printf(_("waits hidden at (%s)"), values[QUEST_PROP_PLACE]);
}

static char *name_prop(const Property *prop)
{
    if (*prop->values[QUEST_PROP_NAME])
        return g_strdup_printf(_("Prop “%s”"), prop->values[QUEST_PROP_NAME]);
    if (quest_choice(prop, QUEST_PROP_PICTURE) < 0)
        return g_strdup(_("Prop"));
    return name_choice(prop, QUEST_PROP_PICTURE);
}

static char *describe_subject(const Property *property)
{
    if (quest_kind(property) == QUEST_PROP)
        return name_prop(property);
    if (quest_kind(property) != QUEST_EXIT)
        return name_choice(property, QUEST_ACTION_WHEN);
    return g_strdup(_(edges[quest_choice(property, QUEST_EXIT_SIDE)]));
}

/* The conditions come early, where a long speech can't push them out of sight. */
char *quest_describe(const Property *property)
{
    if (quest_kind(property) == QUEST_START)
        return g_strdup_printf(_("Start: he stands at (%s) if the story or a test begins here"),
                               property->values[QUEST_START_PLACE]);

    char *const *conditions = property->values + quest_condition_field(property->schema);
    g_autofree char *subject = describe_subject(property);
    g_autofree char *body = describe_body(property);
    GString *sentence = g_string_new(subject);

    if (*conditions[0])
        g_string_append_printf(sentence, _(", only if “%s”"), conditions[0]);
    if (*conditions[1])
        g_string_append_printf(sentence, _(", unless “%s”"), conditions[1]);
    g_string_append_printf(sentence, _(": %s"), body);
    return g_string_free(sentence, FALSE);
}
