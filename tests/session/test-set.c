/* Work on a whole set: its levels' texts, and the faults that the strip shows. */
#include "core/edit/folding.h"
#include "core/edit/set-edits.h"
#include "core/files/level-file.h"
#include "fixture.h"
#include "session/fault-counts.h"

static Document *open_document(const Sample *sample)
{
    g_autoptr(GFile) file = write_sample(sample, NULL);
    g_autoptr(Problems) problems = problems_new();

    return document_open(file, problems);
}

static void test_texts_are_one_step(const Sample *sample)
{
    g_autoptr(Document) document = open_document(sample);
    const char *const texts[FIELD_COUNT] = {"Other", "Look left."};

    edit_texts(document, (const char *[FIELD_COUNT]){0});
    g_assert_null(try_texts(document, texts));
    g_assert_false(document_can_undo(document));

    edit_texts(document, texts);
    g_assert_cmpstr(level_name(document_level(document)), ==, "Other");
    g_assert_cmpstr(document_level(document)->fields[FIELD_HINT], ==, "Look left.");
    document_undo(document);
    g_assert_false(document_is_modified(document));
}

static void test_a_refused_name_changes_no_text(void)
{
    g_autoptr(Document) document = open_document(&quest_sample);
    const char *const texts[FIELD_COUNT] = {level_name(document_level(document)), "Look left."};

    document_go_to(document, 1);

    g_autoptr(GError) refusal = try_texts(document, texts);

    g_assert_error(refusal, G_IO_ERROR, G_IO_ERROR_EXISTS);
    edit_texts(document, texts);
    g_assert_false(document_is_modified(document));
}

static void test_a_new_level_has_no_hint(void)
{
    for (const Game *const *game = all_games; *game; game++) {
        g_autoptr(Level) level = level_new_blank(*game);

        g_assert_cmpstr(level->fields[FIELD_HINT], ==, "");
    }
}

static void test_folding_loses_nothing(void)
{
    static const char *const parts[] = {"word ", "é", " ", "a\u2029"};
    g_autofree char *pasted = text_fold("one\r\ntwo\nthree\tfour");

    g_assert_cmpstr(pasted, ==, "one two three four");
    for (gsize i = 0; i < G_N_ELEMENTS(parts); i++) {
        g_autoptr(GString) text = g_string_new(NULL);

        while (text->len < 256000)
            g_string_append(text, parts[i]);

        g_autofree char *folded = text_fold(text->str);
        g_autofree char *unfolded = text_unfold(folded);
        g_auto(GStrv) lines = g_strsplit(folded, "\n", -1);

        g_assert_true(g_str_equal(unfolded, text->str));
        for (char **line = lines; *line; line++)
            g_assert_cmpint(g_utf8_strlen(*line, -1), <=, FOLD_BY);
    }
}

static guint await_count(KbFaultCounts *counts, const Document *document, guint index)
{
    kb_fault_counts_follow(counts, document_set(document));
    kb_fault_counts_ask(counts, index);
    settle();
    return kb_fault_counts_ask(counts, index);
}

static void test_fault_counts_follow_other_levels(void)
{
    g_autoptr(Document) document = open_document(&kye_sample);
    g_autoptr(KbFaultCounts) counts = kb_fault_counts_new();

    g_assert_cmpuint(await_count(counts, document, 2), ==, 0);
    edit_text(document, FIELD_NAME, level_name(level_set_get(document_set(document), 2)));
    g_assert_cmpuint(await_count(counts, document, 2), ==, 1);

    /* The level goes while it is being checked. */
    edit_text(document, FIELD_HINT, "Look left.");
    kb_fault_counts_follow(counts, document_set(document));
    kb_fault_counts_ask(counts, 2);
    edit_delete_level(document);
    g_assert_cmpuint(await_count(counts, document, 1), ==, 0);
    g_assert_cmpuint(kb_fault_counts_ask(counts, 2), ==, 0);
}

int main(int argc, char **argv)
{
    init_session_tests(&argc, &argv);
    add_test_for_each_game("/texts/one-step", test_texts_are_one_step);
    add_test("/texts/refused", test_a_refused_name_changes_no_text);
    add_test("/texts/templates", test_a_new_level_has_no_hint);
    add_test("/texts/folding", test_folding_loses_nothing);
    add_test("/fault-counts", test_fault_counts_follow_other_levels);
    return g_test_run();
}
