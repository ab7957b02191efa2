#include "story.h"

#include "search.h"

typedef struct {
    QuestStory *story;
    const Level *level;
    GHashTable *room_numbers;
} Builder;

void quest_bits_put(QuestBits *bits, int number, gboolean is_on)
{
    if (number < 0)
        return;
    bits->words[number / 64] &= ~((guint64)1 << number % 64);
    bits->words[number / 64] |= (guint64)(is_on != FALSE) << number % 64;
}

gboolean quest_rule_holds(const QuestRule *rule, const QuestBits *facts)
{
    for (gsize i = 0; i < G_N_ELEMENTS(facts->words); i++) {
        if (rule->required.words[i] & ~facts->words[i] ||
            rule->forbidden.words[i] & facts->words[i])
            return FALSE;
    }
    return TRUE;
}

gboolean quest_exit_arrival(const QuestStory *story, const QuestRule *exit, Point *feet)
{
    Area edge = quest_edge((Point){-exit->place.x, -exit->place.y});

    *feet = exit->place.x ? (Point){edge.x, feet->y} : (Point){feet->x, edge.y};
    return exit->object != QUEST_NOTHING &&
           quest_room_find_footing(story->rooms[exit->object].level, edge, feet);
}

static GHashTable *new_numbers(void)
{
    return g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
}

/* The tables hold one more than each number, so that what they lack comes out as QUEST_NOTHING. */
static int look_up(GHashTable *numbers, const char *name)
{
    g_autofree char *key = level_name_key(name);

    return GPOINTER_TO_INT(g_hash_table_lookup(numbers, key)) - 1;
}

static void enter(GHashTable *numbers, const char *name, guint number)
{
    g_hash_table_insert(numbers, level_name_key(name), GUINT_TO_POINTER(number + 1));
}

static int number_name(Builder *builder, QuestNames *names, const char *name)
{
    int number = look_up(names->numbers, name);

    if (number != QUEST_NOTHING || !*name)
        return number;
    if (names->spellings->len == QUEST_MOST_NAMES) {
        if (!builder->story->overflowing)
            builder->story->overflowing = builder->level;
        return QUEST_NOTHING;
    }
    enter(names->numbers, name, names->spellings->len);
    g_ptr_array_add(names->spellings, g_strdup(name));
    return (int)names->spellings->len - 1;
}

static QuestBits read_condition(Builder *builder, const char *condition)
{
    g_auto(GStrv) names = quest_split_names(condition);
    QuestBits bits = {0};

    for (char **name = names; *name; name++)
        quest_bits_put(&bits, number_name(builder, &builder->story->facts, *name), TRUE);
    return bits;
}

static int number_object(Builder *builder, const Property *property)
{
    QuestKind kind = quest_kind(property);
    const char *object = property->values[QUEST_ACTION_OBJECT];

    if (kind == QUEST_EXIT)
        return look_up(builder->room_numbers, property->values[QUEST_EXIT_ROOM]);
    if (kind == QUEST_GO)
        return look_up(builder->room_numbers, object);
    if (kind == QUEST_PROP)
        return number_name(builder, &builder->story->props, property->values[QUEST_PROP_NAME]);
    if (kind == QUEST_SHOW || kind == QUEST_HIDE)
        return number_name(builder, &builder->story->props, object);
    if (quest_changes_fact(kind))
        return number_name(builder, &builder->story->facts, object);
    return kind == QUEST_PLAY ? quest_choice(property, QUEST_ACTION_OBJECT) : QUEST_NOTHING;
}

static Point find_place(const Property *property)
{
    switch (quest_kind(property)) {
    case QUEST_START:
        return property_square(property, QUEST_START_PLACE);
    case QUEST_EXIT:
        return quest_exit_side(property);
    case QUEST_PROP:
        return property_square(property, QUEST_PROP_PLACE);
    case QUEST_GO:
        return property_square(property, QUEST_ACTION_PLACE);
    default:
        return (Point){0};
    }
}

static QuestRule build_rule(Builder *builder, const Property *property)
{
    int condition = quest_condition_field(property->schema);
    QuestRule rule = {property, quest_kind(property), QUEST_NOTHING,
                      number_object(builder, property), find_place(property)};

    if (quest_is_action(rule.kind))
        rule.trigger = quest_trigger(property);
    if (rule.kind == QUEST_GIVE || rule.kind == QUEST_TAKE)
        quest_bits_put(&builder->story->items, rule.object, TRUE);
    if (rule.kind != QUEST_START) {
        rule.required = read_condition(builder, property->values[condition]);
        rule.forbidden = read_condition(builder, property->values[condition + 1]);
    }
    return rule;
}

static gpointer build_story(const LevelSet *set)
{
    g_autoptr(GHashTable) room_numbers = new_numbers();
    QuestStory *story = g_new0(QuestStory, 1);

    story->room_count = level_set_count(set);
    story->rooms = g_new(QuestRoom, story->room_count);
    story->facts = (QuestNames){g_ptr_array_new_with_free_func(g_free), new_numbers()};
    story->props = (QuestNames){g_ptr_array_new_with_free_func(g_free), new_numbers()};
    for (guint i = story->room_count; i-- > 0;) /* so that of two namesakes the first stays */
        enter(room_numbers, level_name(level_set_get(set, i)), i);
    for (guint i = 0; i < story->room_count; i++) {
        const Level *level = level_set_get(set, i);
        Builder builder = {story, level, room_numbers};
        QuestRule *rules = g_new(QuestRule, level->properties->len);

        for (guint j = 0; j < level->properties->len; j++)
            rules[j] = build_rule(&builder, level_property(level, j));
        story->rooms[i] = (QuestRoom){level, rules, level->properties->len};
    }
    return story;
}

static void clear_names(QuestNames *names)
{
    g_ptr_array_unref(names->spellings);
    g_hash_table_unref(names->numbers);
}

static void free_story(gpointer data)
{
    QuestStory *story = data;

    for (guint i = 0; i < story->room_count; i++)
        g_free(story->rooms[i].rules);
    clear_names(&story->facts);
    clear_names(&story->props);
    g_clear_pointer(&story->search, quest_search_free);
    g_free(story->rooms);
    g_free(story);
}

const QuestStory *quest_story_of(const LevelSet *set)
{
    return level_set_derive(set, build_story, free_story);
}

const QuestSearch *quest_story_search(const QuestStory *story)
{
    QuestStory *keeper = (QuestStory *)story;

    if (g_once_init_enter(&keeper->search))
        g_once_init_leave(&keeper->search, quest_search(story));
    return story->search;
}
