#include "story.h"

#include "builtin-sprites.h"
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

void quest_bits_add(QuestBits *bits, const QuestBits *more)
{
    for (gsize i = 0; i < G_N_ELEMENTS(bits->words); i++)
        bits->words[i] |= more->words[i];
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

const QuestRule *quest_find_appearance(const QuestStory *story, QuestKind kind, int object,
                                       const QuestBits *facts)
{
    for (guint i = 0; i < story->appearances->len; i++) {
        const QuestRule *rule = story->appearances->pdata[i];

        if (rule->kind == kind && rule->object == object && quest_rule_holds(rule, facts))
            return rule;
    }
    return NULL;
}

static gboolean might_be_blocked(const QuestRoom *room, Point feet)
{
    for (const QuestRule *rule = room->rules; rule < room->rules + room->rule_count; rule++) {
        for (int i = 0; rule->prop && i < rule->prop->stop_count; i++) {
            if (area_contains(quest_prop_footprint(rule->prop, rule->prop->stops[i]), feet))
                return TRUE;
        }
    }
    return FALSE;
}

/* Far enough for the whole hero to be seen, but never past anything that matters. */
static void step_inside(const QuestRoom *room, Point way, Point *feet)
{
    QuestBitmap hero = quest_hero_bitmap(QUEST_FACING_DOWN, 0);
    QuestTouch touch = quest_room_touch(room->level, *feet);

    for (int steps = way.y > 0 ? hero.height : hero.width / 2 + 1; steps > 0; steps--) {
        Point next = {feet->x + way.x, feet->y + way.y};

        if (quest_room_touch(room->level, next) != touch || might_be_blocked(room, next))
            return;
        *feet = next;
    }
}

gboolean quest_exit_arrival(const QuestStory *story, const QuestRule *exit, Point *feet)
{
    Area edge = quest_edge((Point){-exit->place.x, -exit->place.y});

    *feet = exit->place.x ? (Point){edge.x, feet->y} : (Point){feet->x, edge.y};
    if (exit->object == QUEST_NOTHING ||
        !quest_room_find_footing(story->rooms[exit->object].level, edge, feet))
        return FALSE;
    if (story->version > 1)
        step_inside(&story->rooms[exit->object], exit->place, feet);
    return TRUE;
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

int quest_name_number(const QuestNames *names, const char *name)
{
    return look_up(names->numbers, name);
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
    if (names->spellings->len == QUEST_MOST_NAMES && names != &builder->story->replies) {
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
    if (kind == QUEST_ITEM)
        return number_name(builder, &builder->story->facts, property->values[QUEST_ITEM_NAME]);
    if (kind == QUEST_HERO)
        return quest_choice(property, QUEST_HERO_SIDE);
    if (quest_changes_prop(kind))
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

static void read_trigger(Builder *builder, QuestRule *action)
{
    QuestStory *story = builder->story;
    char *const *values = action->property->values;

    action->trigger = quest_trigger(action->property);
    if (quest_is_deed(action->trigger))
        action->subject = number_name(builder, &story->props, values[QUEST_ACTION_PROP]);
    if (action->trigger == QUEST_ON_USING)
        action->tool = number_name(builder, &story->facts, values[QUEST_ACTION_ITEM]);
    if (action->trigger == QUEST_ON_REPLYING)
        action->subject = number_name(builder, &story->replies, values[QUEST_ACTION_REPLY]);
}

static void read_replies(Builder *builder, QuestRule *question)
{
    for (int i = 0, count = 0; i < QUEST_MOST_REPLIES; i++) {
        const char *reply = question->property->values[QUEST_ACTION_REPLIES + i];

        question->replies[i] = QUEST_NOTHING;
        if (*reply)
            question->replies[count++] = number_name(builder, &builder->story->replies, reply);
    }
}

static QuestRule build_rule(Builder *builder, const Property *property)
{
    int condition = quest_condition_field(property->schema);
    QuestRule rule = {
        .property = property,
        .kind = quest_kind(property),
        .trigger = QUEST_NOTHING,
        .subject = QUEST_NOTHING,
        .tool = QUEST_NOTHING,
        .object = number_object(builder, property),
        .place = find_place(property),
    };

    if (quest_is_action(rule.kind))
        read_trigger(builder, &rule);
    if (rule.kind == QUEST_ASK)
        read_replies(builder, &rule);
    if (rule.kind == QUEST_PROP) {
        rule.prop = g_new(QuestProp, 1);
        *rule.prop = quest_prop_read(property);
    }
    if (rule.kind == QUEST_GIVE || rule.kind == QUEST_TAKE)
        quest_bits_put(&builder->story->items, rule.object, TRUE);
    if (rule.kind != QUEST_START) {
        rule.required = read_condition(builder, property->values[condition]);
        rule.forbidden = read_condition(builder, property->values[condition + 1]);
    }
    return rule;
}

static QuestRoom build_room(Builder *builder)
{
    const Level *level = builder->level;
    QuestRoom room = {level, g_new(QuestRule, level->properties->len), level->properties->len};

    for (guint i = 0; i < room.rule_count; i++) {
        QuestRule *rule = &room.rules[i];

        *rule = build_rule(builder, level_property(level, i));
        if (rule->kind == QUEST_ITEM || rule->kind == QUEST_HERO)
            g_ptr_array_add(builder->story->appearances, rule);
        if (quest_is_deed(rule->trigger))
            quest_bits_put(&room.things, rule->subject, TRUE);
        if (rule->trigger == QUEST_ON_TOUCHING)
            quest_bits_put(&room.touchable, rule->subject, TRUE);
    }
    return room;
}

static QuestNames new_names(void)
{
    return (QuestNames){g_ptr_array_new_with_free_func(g_free), new_numbers()};
}

static gpointer build_story(const LevelSet *set)
{
    g_autoptr(GHashTable) room_numbers = new_numbers();
    QuestStory *story = g_new0(QuestStory, 1);

    story->room_count = level_set_count(set);
    story->rooms = g_new(QuestRoom, story->room_count);
    story->facts = new_names();
    story->props = new_names();
    story->replies = new_names();
    story->appearances = g_ptr_array_new();
    for (guint i = story->room_count; i-- > 0;) /* so that of two namesakes the first stays */
        enter(room_numbers, level_name(level_set_get(set, i)), i);
    for (guint i = 0; i < story->room_count; i++) {
        const Level *level = level_set_get(set, i);
        Builder builder = {story, level, room_numbers};

        story->rooms[i] = build_room(&builder);
        story->version = MAX(story->version, quest_room_version(level));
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

    for (guint i = 0; i < story->room_count; i++) {
        for (guint j = 0; j < story->rooms[i].rule_count; j++)
            g_free(story->rooms[i].rules[j].prop);
        g_free(story->rooms[i].rules);
    }
    g_ptr_array_unref(story->appearances);
    clear_names(&story->replies);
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
