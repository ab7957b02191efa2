#include "statement.h"

#include <glib/gi18n.h>
#include <string.h>

#include "room.h"

#define LONGEST_QUOTATION 30

/* Each word in capitals stands for the next of the schema's fields. */
static const char *const patterns[QUEST_KINDS] = {
    [QUEST_START] = "start X,Y",
    [QUEST_EXIT] = "exit EDGE to ROOM",
    [QUEST_PROP] = "prop NAME at X,Y SHOWN as PICTURE",
    [QUEST_SAY] = "on WHEN say WORDS",
    [QUEST_GO] = "on WHEN go ROOM at X,Y",
    [QUEST_GIVE] = "on WHEN give ITEM",
    [QUEST_TAKE] = "on WHEN take ITEM",
    [QUEST_SET] = "on WHEN set FLAG",
    [QUEST_CLEAR] = "on WHEN clear FLAG",
    [QUEST_SHOW] = "on WHEN show PROP",
    [QUEST_HIDE] = "on WHEN hide PROP",
    [QUEST_PLAY] = "on WHEN play SOUND",
    [QUEST_END] = "on WHEN end",
};

static const char *const condition_words[] = {"if", "unless"};

/* More than any statement has. */
#define MOST_WORDS 16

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

    if (is_action)
        verb = words[1] && words[2] ? words[2] : "";
    for (QuestKind kind = 0; kind < QUEST_KINDS; kind++) {
        if (quest_is_action(kind) == is_action && g_str_equal(verb, quest_schemas[kind].id))
            return kind;
    }

    g_autofree char *shown = text_shorten(verb, LONGEST_QUOTATION);

    if (is_action)
        problems_fail(problems, number, _("“%s” is not an action; those are: %s"), shown,
                      "say, go, give, take, set, clear, show, hide, play, end");
    else
        problems_fail(problems, number, _("a line can't begin with “%s”, only with: %s"), shown,
                      "room, hint, start, exit, prop, on, colour, depth, collision");
    return QUEST_KINDS;
}

static gboolean is_pixel(const char *text)
{
    g_auto(GStrv) parts = g_strsplit(text, ",", 2);

    return g_strv_length(parts) == 2 &&
           g_ascii_string_to_unsigned(parts[0], 10, 0, QUEST_WIDTH - 1, NULL, NULL) &&
           g_ascii_string_to_unsigned(parts[1], 10, 0, QUEST_HEIGHT - 1, NULL, NULL);
}

static gboolean is_picture_blank(const Property *property, int field)
{
    return quest_kind(property) == QUEST_PROP && field == QUEST_PROP_PICTURE;
}

gboolean quest_is_drawn_prop(const Property *property)
{
    return quest_kind(property) == QUEST_PROP && quest_choice(property, QUEST_PROP_PICTURE) < 0;
}

static gboolean read_value(Property *property, int field, const char *word, guint number,
                           Problems *problems)
{
    const PropertyField *kind = &property->schema->fields[field];
    g_autofree char *shown = text_shorten(word, LONGEST_QUOTATION);

    property_set(property, field, word);
    if (kind->type == PROPERTY_SQUARE && !is_pixel(word)) {
        problems_fail(problems, number, _("“%s” is not a place; those run from 0,0 to %d,%d"),
                      shown, QUEST_WIDTH - 1, QUEST_HEIGHT - 1);
        return FALSE;
    }
    if (kind->type != PROPERTY_CHOICE || quest_choice(property, field) >= 0 ||
        (is_picture_blank(property, field) && g_str_equal(word, QUEST_DRAWN)))
        return TRUE;

    g_autoptr(GString) choices = g_string_new(is_picture_blank(property, field) ? QUEST_DRAWN : "");

    for (const GameChoice *choice = kind->choices; choice->id; choice++)
        g_string_append_printf(choices, "%s%s", choices->len ? ", " : "", choice->id);
    problems_fail(problems, number, _("“%s” is not one of: %s"), shown, choices->str);
    return FALSE;
}

static char **read_conditions(Property *property, char **words)
{
    int first = quest_condition_field(property->schema);

    for (int i = 0; i < 2 && !property->schema->is_fixed; i++) {
        if (words[0] && words[1] && g_str_equal(words[0], condition_words[i])) {
            property_set(property, first + i, words[1]);
            words += 2;
        }
    }
    return words;
}

Property *quest_read_statement(char **words, guint number, Problems *problems)
{
    QuestKind kind = find_kind(words, number, problems);

    if (kind == QUEST_KINDS)
        return NULL;

    g_autoptr(Property) property = property_new(&quest_schemas[kind]);
    g_auto(GStrv) pattern = g_strsplit(patterns[kind], " ", -1);
    char **wanted = pattern;

    for (int field = 0; *wanted && *words; wanted++, words++) {
        if (!g_ascii_isupper(**wanted) && !g_str_equal(*wanted, *words))
            break;
        if (g_ascii_isupper(**wanted) && !read_value(property, field++, *words, number, problems))
            return NULL;
    }
    if (!*wanted && !*read_conditions(property, words))
        return g_steal_pointer(&property);
    problems_fail(problems, number,
                  _("this line should read “%s%s”, with quotation marks round any text that has "
                    "spaces"),
                  patterns[kind], kind == QUEST_START ? "" : " [if NAMES] [unless NAMES]");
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

    if (type == PROPERTY_TEXT || type == PROPERTY_LEVEL)
        quest_write_quoted(property->values[field], out);
    else if (is_picture_blank(property, field) && quest_is_drawn_prop(property))
        g_string_append(out, QUEST_DRAWN);
    else
        g_string_append(out, property->values[field]);
}

void quest_write_statement(const Property *property, GString *out)
{
    g_auto(GStrv) pattern = g_strsplit(patterns[quest_kind(property)], " ", -1);
    int field = 0;

    for (char **word = pattern; *word; word++) {
        if (word > pattern)
            g_string_append_c(out, ' ');
        if (g_ascii_isupper(**word))
            write_value(property, field++, out);
        else
            g_string_append(out, *word);
    }
    for (int i = 0; i < 2 && !property->schema->is_fixed; i++) {
        if (*property->values[field + i]) {
            g_string_append_printf(out, " %s ", condition_words[i]);
            write_value(property, field + i, out);
        }
    }
}
