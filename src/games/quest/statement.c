#include "statement.h"

#include <glib/gi18n.h>
#include <string.h>

#include "props.h"

#define LONGEST_QUOTATION 30

/* For an item or a prop in a trigger: any at all. */
#define ANY "*"

#define IF " [if NAMES] [unless NAMES]"

/* Each word in capitals stands for the next of the schema's fields. A pair in brackets is left out
 * if its field is empty. An action's pattern comes after that of its trigger. */
static const char *const patterns[QUEST_KINDS] = {
    [QUEST_START] = "start X,Y",
    [QUEST_EXIT] = "exit EDGE to ROOM" IF,
    [QUEST_PROP] = "prop NAME at X,Y SHOWN as PICTURE [blocking PART] [frames SPEED] [path STOPS] "
                   "[pace SPEED] [travels WHEN]" IF,
    [QUEST_ITEM] = "item NAME as PICTURE [looks WORDS] [refuses WORDS]" IF,
    [QUEST_HERO] = "hero SIDE as PICTURE" IF,
    [QUEST_SAY] = "say WORDS" IF,
    [QUEST_ASK] = "ask WORDS reply REPLY or REPLY [or REPLY]" IF,
    [QUEST_GO] = "go ROOM at X,Y" IF,
    [QUEST_GIVE] = "give ITEM" IF,
    [QUEST_TAKE] = "take ITEM" IF,
    [QUEST_SET] = "set FLAG" IF,
    [QUEST_CLEAR] = "clear FLAG" IF,
    [QUEST_SHOW] = "show PROP" IF,
    [QUEST_HIDE] = "hide PROP" IF,
    [QUEST_SEND] = "send PROP" IF,
    [QUEST_RIDE] = "ride PROP" IF,
    [QUEST_PLAY] = "play SOUND" IF,
    [QUEST_END] = "end" IF,
};

typedef struct {
    const char *id;
    const char *pattern;
    int words;       /* in the pattern */
    int first_field; /* that of the word after WHEN */
} TriggerForm;

static const TriggerForm trigger_forms[] = {
    {"touch", "on WHEN PROP", 3, QUEST_ACTION_PROP},
    {"look", "on WHEN PROP", 3, QUEST_ACTION_PROP},
    {"use", "on WHEN ITEM on PROP", 5, QUEST_ACTION_ITEM},
    {"reply", "on WHEN REPLY", 3, QUEST_ACTION_REPLY},
    {NULL, "on WHEN", 2, QUEST_ACTION_OBJECT},
};

/* More than any statement has. */
#define MOST_WORDS 24

static const TriggerForm *find_trigger_form(const char *when)
{
    const TriggerForm *form = trigger_forms;

    while (form->id && g_strcmp0(form->id, when) != 0)
        form++;
    return form;
}

static gboolean is_field(const char *wanted)
{
    return g_ascii_isupper(*wanted);
}

static gboolean takes_any(const Property *property, int field)
{
    return quest_is_action(quest_kind(property)) &&
           (field == QUEST_ACTION_ITEM || field == QUEST_ACTION_PROP);
}

/* A statement's pattern, word by word, with the field for each. */
typedef struct {
    GStrv words;
    int fields[MOST_WORDS + 1];
} Pattern;

static Pattern new_pattern(QuestKind kind, const char *when)
{
    const TriggerForm *form = quest_is_action(kind) ? find_trigger_form(when) : NULL;
    g_autofree char *text = form ? g_strjoin(" ", form->pattern, patterns[kind], NULL) : NULL;
    Pattern pattern = {g_strsplit(text ? text : patterns[kind], " ", -1)};

    for (int i = 0, field = 0; pattern.words[i]; i++) {
        if (form && i == 2)
            field = form->first_field;
        if (form && i == form->words)
            field = QUEST_ACTION_OBJECT;
        pattern.fields[i] = field;
        field += is_field(pattern.words[i]);
    }
    return pattern;
}

static void clear_pattern(Pattern *pattern)
{
    g_strfreev(pattern->words);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Pattern, clear_pattern)

/* Gives what follows the word, or NULL if its quotation is never closed. */
static const char *read_word(const char *at, GString *word)
{
    if (*at != '"') {
        g_string_append_len(word, at, (gssize)strcspn(at, " "));
        return at + word->len;
    }
    for (at++; *at && *at != '"'; at++) {
        if (*at == '\\' && (at[1] == '"' || at[1] == '\\'))
            at++;
        g_string_append_c(word, *at);
    }
    return *at ? at + 1 : NULL;
}

GStrv quest_split_words(Line line, guint number, Problems *problems)
{
    g_autofree char *text = line_to_message(line);
    g_autoptr(GStrvBuilder) words = g_strv_builder_new();
    const char *at = text + strspn(text, " ");

    for (int count = 0; *at && count < MOST_WORDS; count++) {
        g_autoptr(GString) word = g_string_new(NULL);

        at = read_word(at, word);
        if (!at) {
            problems_fail(problems, number, _("a quotation mark is never closed"));
            return NULL;
        }
        g_strv_builder_add(words, word->str);
        at += strspn(at, " ");
    }
    return g_strv_builder_end(words);
}

static QuestKind find_kind(char **words, guint number, Problems *problems)
{
    gboolean is_action = g_str_equal(words[0], "on");
    const char *verb = words[0];

    if (is_action) {
        guint index = find_trigger_form(words[1])->words;

        verb = g_strv_length(words) > index ? words[index] : "";
    }
    for (QuestKind kind = 0; kind < QUEST_KINDS; kind++) {
        if (quest_is_action(kind) == is_action && g_str_equal(verb, quest_schemas[kind].id))
            return kind;
    }

    g_autofree char *shown = text_shorten(verb, LONGEST_QUOTATION);

    if (is_action)
        problems_fail(problems, number, _("“%s” is not an action; those are: %s"), shown,
                      "say, ask, go, give, take, set, clear, show, hide, send, ride, play, end");
    else
        problems_fail(problems, number, _("a line can't begin with “%s”, only with: %s"), shown,
                      "room, hint, start, exit, prop, item, hero, on, colour, depth, collision");
    return QUEST_KINDS;
}

static gboolean is_pixel(const char *text)
{
    g_auto(GStrv) parts = g_strsplit(text, ",", 2);

    return g_strv_length(parts) == 2 &&
           g_ascii_string_to_unsigned(parts[0], 10, 0, QUEST_WIDTH - 1, NULL, NULL) &&
           g_ascii_string_to_unsigned(parts[1], 10, 0, QUEST_HEIGHT - 1, NULL, NULL);
}

gboolean quest_is_drawn(const Property *property)
{
    int field = quest_picture_field(property->schema);

    return field >= 0 && quest_choice(property, field) < 0 &&
           !quest_is_size(property->values[field]);
}

static gboolean check_choice(const Property *property, int field, const char *shown, guint number,
                             Problems *problems)
{
    const PropertyField *kind = &property->schema->fields[field];
    const char *word = property->values[field];
    gboolean is_picture = kind->type == PROPERTY_PICTURE;

    if (quest_choice(property, field) >= 0 ||
        (is_picture && (g_str_equal(word, QUEST_DRAWN) || quest_is_size(word))))
        return TRUE;

    g_autoptr(GString) choices = g_string_new(is_picture ? QUEST_DRAWN : "");

    for (const GameChoice *choice = kind->choices; choice->id; choice++)
        g_string_append_printf(choices, "%s%s", choices->len ? ", " : "", choice->id);
    if (is_picture)
        g_string_append_printf(choices, ", 1x1 … %dx%d", QUEST_WIDTH, QUEST_HEIGHT);
    problems_fail(problems, number, _("“%s” is not one of: %s"), shown, choices->str);
    return FALSE;
}

static gboolean read_value(Property *property, int field, const char *word, guint number,
                           Problems *problems)
{
    const PropertyField *kind = &property->schema->fields[field];
    g_autofree char *shown = text_shorten(word, LONGEST_QUOTATION);
    Point stops[QUEST_MOST_STOPS];

    property_set(property, field, takes_any(property, field) && g_str_equal(word, ANY) ? "" : word);
    if (kind->type == PROPERTY_SQUARE && !is_pixel(word)) {
        problems_fail(problems, number, _("“%s” is not a place; those run from 0,0 to %d,%d"),
                      shown, QUEST_WIDTH - 1, QUEST_HEIGHT - 1);
        return FALSE;
    }
    if (kind->type == PROPERTY_PATH && quest_parse_path(word, stops) < 0) {
        problems_fail(problems, number,
                      _("“%s” is not a path, such as “20,0 20,-5”; the limits are %d for its "
                        "stops, and %d for their distance"),
                      shown, QUEST_MOST_STOPS, QUEST_FURTHEST_STOP);
        return FALSE;
    }
    return !kind->choices || check_choice(property, field, shown, number, problems);
}

static void report_form(const Pattern *pattern, const char *when, guint number, Problems *problems)
{
    g_autofree char *text = g_strjoinv(" ", pattern->words);
    g_autoptr(GString) form = g_string_new(text);

    if (g_str_equal(pattern->words[0], "on") && find_trigger_form(when)->id)
        g_string_replace(form, "WHEN", when, 1);
    problems_fail(problems, number,
                  _("this line should read “%s”, with quotation marks round any text that has "
                    "spaces"),
                  form->str);
}

Property *quest_read_statement(char **words, guint number, Problems *problems)
{
    QuestKind kind = find_kind(words, number, problems);

    if (kind == QUEST_KINDS)
        return NULL;

    g_autoptr(Property) property = property_new(&quest_schemas[kind]);
    g_auto(Pattern) pattern = new_pattern(kind, words[1]);
    char **word = words;
    int i = 0;

    for (const char *wanted; (wanted = pattern.words[i]); i++) {
        if (*wanted == '[' && !(word[0] && word[1] && g_str_equal(word[0], wanted + 1))) {
            i++;
            continue;
        }
        if (!*word || (g_ascii_islower(*wanted) && !g_str_equal(wanted, *word)))
            break;
        if (is_field(wanted) && !read_value(property, pattern.fields[i], *word, number, problems))
            return NULL;
        word++;
    }
    if (!pattern.words[i] && !*word)
        return g_steal_pointer(&property);
    report_form(&pattern, words[1], number, problems);
    return NULL;
}

void quest_write_quoted(const char *text, GString *out)
{
    g_string_append_c(out, '"');
    for (; *text; text++) {
        if (*text == '"' || *text == '\\')
            g_string_append_c(out, '\\');
        g_string_append_c(out, *text);
    }
    g_string_append_c(out, '"');
}

static void write_value(const Property *property, int field, GString *out)
{
    PropertyType type = property->schema->fields[field].type;
    const char *value = property->values[field];

    if (takes_any(property, field) && !*value)
        g_string_append(out, ANY);
    else if (type == PROPERTY_TEXT || type == PROPERTY_LEVEL || type == PROPERTY_PATH)
        quest_write_quoted(value, out);
    else if (type == PROPERTY_PICTURE && quest_is_drawn(property))
        g_string_append(out, QUEST_DRAWN);
    else
        g_string_append(out, value);
}

void quest_write_statement(const Property *property, GString *out)
{
    g_auto(Pattern) pattern = new_pattern(quest_kind(property), property->values[0]);

    for (int i = 0; pattern.words[i]; i++) {
        const char *word = pattern.words[i];

        if (*word == '[' && !*property->values[pattern.fields[i]]) {
            i++;
            continue;
        }
        if (i > 0)
            g_string_append_c(out, ' ');
        if (is_field(word))
            write_value(property, pattern.fields[i], out);
        else
            g_string_append(out, word + (*word == '['));
    }
}
