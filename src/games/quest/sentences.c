#include "sentences.h"

#include <glib/gi18n.h>

#include "schemas.h"

/* In the order of the schema's choices. */
static const char *const edges[] = {N_("Left edge"), N_("Right edge"), N_("Top edge"),
                                    N_("Bottom edge")};

static const char *const hero_sides[] = {N_("The hero’s front"), N_("The hero’s back"),
                                         N_("The hero’s side")};

static char *name_choice(const Property *property, int field)
{
    return game_choice_name(
        &property->schema->fields[field].choices[quest_choice(property, field)]);
}

static char *describe_question(const Property *question)
{
    char *const *replies = question->values + QUEST_ACTION_REPLIES;
    g_autofree char *list =
        g_strjoin(" / ", replies[0], replies[1], *replies[2] ? replies[2] : NULL, NULL);

    return g_strdup_printf(_("ask: %s (%s)"), question->values[QUEST_ACTION_OBJECT], list);
}

static char *describe_action(const Property *action)
{
    const char *object = action->values[QUEST_ACTION_OBJECT];
    g_autofree char *sound =
        quest_kind(action) == QUEST_PLAY ? name_choice(action, QUEST_ACTION_OBJECT) : NULL;

    switch (quest_kind(action)) {
    case QUEST_SAY:
        return g_strdup_printf(_("say: %s"), object);
    case QUEST_ASK:
        return describe_question(action);
    case QUEST_SEND:
        return g_strdup_printf(_("send the prop “%s” on its way"), object);
    case QUEST_RIDE:
        return g_strdup_printf(_("ride on the prop “%s”"), object);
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
    if (quest_kind(property) == QUEST_ITEM && *values[QUEST_ITEM_DESCRIPTION])
        return g_strdup(values[QUEST_ITEM_DESCRIPTION]);
    if (quest_kind(property) == QUEST_ITEM || quest_kind(property) == QUEST_HERO)
        return g_strdup(_("has a picture of its own"));
    if (quest_kind(property) != QUEST_PROP)
        return describe_action(property);
    if (quest_prop_starts_shown(property) && *values[QUEST_PROP_PATH])
        return g_strdup_printf(_("travels from (%s)"), values[QUEST_PROP_PLACE]);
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

static char *describe_trigger(const Property *action)
{
    const char *item = action->values[QUEST_ACTION_ITEM];
    const char *prop = action->values[QUEST_ACTION_PROP];

    switch (quest_trigger(action)) {
    case QUEST_ON_TOUCHING:
        return g_strdup_printf(_("Going up to “%s”"), prop);
    case QUEST_ON_LOOKING:
        return *prop ? g_strdup_printf(_("Looking at “%s”"), prop) : g_strdup(_("Look round"));
    case QUEST_ON_USING:
        if (*item)
            return *prop ? g_strdup_printf(_("Using “%s” on “%s”"), item, prop)
                         : g_strdup_printf(_("Using “%s” on anything else"), item);
        return *prop ? g_strdup_printf(_("Using anything else on “%s”"), prop)
                     : g_strdup(_("Using anything else"));
    case QUEST_ON_REPLYING:
        return g_strdup_printf(_("Replying “%s”"), action->values[QUEST_ACTION_REPLY]);
    default:
        return name_choice(action, QUEST_ACTION_WHEN);
    }
}

static char *describe_own_trigger(const Property *action)
{
    const char *item = action->values[QUEST_ACTION_ITEM];

    switch (quest_trigger(action)) {
    case QUEST_ON_TOUCHING:
        return g_strdup(_("Going up to it"));
    case QUEST_ON_LOOKING:
        return g_strdup(_("Looking at it"));
    case QUEST_ON_USING:
        return *item ? g_strdup_printf(_("Using “%s” on it"), item)
                     : g_strdup(_("Using anything else on it"));
    default:
        return describe_trigger(action);
    }
}

static char *describe_subject(const Property *property)
{
    if (quest_kind(property) == QUEST_PROP)
        return name_prop(property);
    if (quest_kind(property) == QUEST_ITEM)
        return g_strdup_printf(_("Item “%s”"), property->values[QUEST_ITEM_NAME]);
    if (quest_kind(property) == QUEST_HERO)
        return g_strdup(_(hero_sides[quest_choice(property, QUEST_HERO_SIDE)]));
    if (quest_kind(property) != QUEST_EXIT)
        return describe_trigger(property);
    return g_strdup(_(edges[quest_choice(property, QUEST_EXIT_SIDE)]));
}

/* The conditions come early, where a long speech can't push them out of sight. */
char *quest_describe(const Property *property, gboolean is_owned)
{
    if (quest_kind(property) == QUEST_START)
        return g_strdup_printf(_("Start: he stands at (%s) if the story or a test begins here"),
                               property->values[QUEST_START_PLACE]);

    char *const *conditions = property->values + quest_condition_field(property->schema);
    g_autofree char *subject =
        is_owned ? describe_own_trigger(property) : describe_subject(property);
    g_autofree char *body = describe_body(property);
    GString *sentence = g_string_new(subject);

    if (*conditions[0])
        g_string_append_printf(sentence, _(", only if “%s”"), conditions[0]);
    if (*conditions[1])
        g_string_append_printf(sentence, _(", unless “%s”"), conditions[1]);
    g_string_append_printf(sentence, _(": %s"), body);
    return g_string_free(sentence, FALSE);
}
