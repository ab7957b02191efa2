#include "label.h"

#include <glib/gi18n.h>

#include "core/model/text.h"
#include "first-frame.h"

#define ZERO_WIDTH_SPACE 0x200b

/* In characters. */
enum {
    LONGEST_WORD = 28,
    PARAGRAPH = 1000,
    SHAPED_RUN = 24,
    LONGEST_ENTRY = 2000,
};

static gboolean is_separator(gunichar character)
{
    GUnicodeType type = g_unichar_type(character);

    return type == G_UNICODE_LINE_SEPARATOR || type == G_UNICODE_PARAGRAPH_SEPARATOR;
}

/* With `paragraph` above 0, a line that has grown so long ends at its next chance. */
static char *add_breaks(const char *text, int paragraph)
{
    GString *shown = g_string_new(NULL);
    int word = 0;
    int line = 0;

    for (const char *at = text; *at; at = g_utf8_next_char(at)) {
        gunichar character = is_separator(g_utf8_get_char(at)) ? ' ' : g_utf8_get_char(at);
        gboolean is_space = character == ' ' || character == '\n';
        gboolean is_line_full = paragraph && line >= paragraph;

        if (!is_space && word >= LONGEST_WORD && !g_unichar_ismark(character)) {
            g_string_append_unichar(shown, is_line_full ? '\n' : ZERO_WIDTH_SPACE);
            word = 0;
        }
        g_string_append_unichar(shown, is_space && is_line_full ? '\n' : character);
        word = is_space ? 0 : word + 1;
        line = character == '\n' || (is_line_full && word <= 1) ? 0 : line + 1;
    }
    return g_string_free(shown, FALSE);
}

char *kb_text_for_display(const char *text, glong most_characters)
{
    g_autofree char *start = text_shorten(text, most_characters);

    return add_breaks(start, 0);
}

/* At each line that it breaks, Pango shapes all the rest of a run again. So the text is parted into
 * short runs, by giving every other one an attribute that only restates the default. */
static PangoAttrList *part_into_runs(const char *text)
{
    PangoAttrList *runs = pango_attr_list_new();
    const char *start = text;
    int length = 0;
    int count = 0;

    for (const char *at = text; *at; at = g_utf8_next_char(at)) {
        if (++length < SHAPED_RUN || (*at != ' ' && g_utf8_get_char(at) != ZERO_WIDTH_SPACE))
            continue;
        if (count++ % 2) {
            PangoAttribute *run = pango_attr_fallback_new(TRUE);

            run->start_index = start - text;
            run->end_index = g_utf8_next_char(at) - text;
            pango_attr_list_insert(runs, run);
        }
        start = g_utf8_next_char(at);
        length = 0;
    }
    return runs;
}

void kb_label_show(GtkLabel *label, const char *text, glong most_characters)
{
    g_autofree char *shown = kb_text_for_display(text, most_characters);

    if (g_str_equal(gtk_label_get_text(label), shown))
        return;

    g_autoptr(PangoAttrList) runs = part_into_runs(shown);

    gtk_label_set_text(label, shown);
    gtk_label_set_attributes(label, runs);
}

char *kb_text_for_entry(const char *text)
{
    return text_shorten(text, LONGEST_ENTRY);
}

const char *kb_entry_get_whole_text(GtkEditable *entry, const char *whole)
{
    g_autofree char *shown = kb_text_for_entry(whole);

    return g_str_equal(gtk_editable_get_text(entry), shown) ? whole : gtk_editable_get_text(entry);
}

const char *kb_describe_cut_entry(const char *whole)
{
    return text_is_longer_than(whole, LONGEST_ENTRY)
               ? _("Only the start of a very long text is shown. If you change it, the rest goes.")
               : NULL;
}

void kb_label_update(GtkLabel *label, const char *text)
{
    if (!g_str_equal(gtk_label_get_text(label), text))
        gtk_label_set_text(label, text);
}

static void fill(gpointer view)
{
    g_autofree char *text = g_object_steal_data(view, "waiting-text");

    gtk_text_buffer_set_text(gtk_text_view_get_buffer(view), text, -1);
}

GtkWidget *kb_long_text_new(const char *text, int height)
{
    GtkTextView *view =
        g_object_new(GTK_TYPE_TEXT_VIEW, "editable", FALSE, "cursor-visible", FALSE, "wrap-mode",
                     GTK_WRAP_WORD, "left-margin", 4, "right-margin", 4, NULL);
    GtkScrolledWindow *frame =
        g_object_new(GTK_TYPE_SCROLLED_WINDOW, "child", view, "has-frame", TRUE,
                     "hscrollbar-policy", GTK_POLICY_NEVER, "min-content-height", height, NULL);

    /* Until the view has a width it would lay out one word to a line, which is slow. */
    g_object_set_data_full(G_OBJECT(view), "waiting-text", add_breaks(text, PARAGRAPH), g_free);
    kb_after_first_frame(GTK_WIDGET(view), fill, view);
    return GTK_WIDGET(frame);
}
