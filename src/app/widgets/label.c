#include "label.h"

#include "core/model/text.h"

#define ZERO_WIDTH_SPACE 0x200b

/* In characters. */
enum {
    LONGEST_WORD = 28,
    PARAGRAPH = 1000,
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

void kb_label_show(GtkLabel *label, const char *text, glong most_characters)
{
    g_autofree char *shown = kb_text_for_display(text, most_characters);

    kb_label_update(label, shown);
}

void kb_label_update(GtkLabel *label, const char *text)
{
    if (!g_str_equal(gtk_label_get_text(label), text))
        gtk_label_set_text(label, text);
}

GtkWidget *kb_long_text_new(const char *text, int height)
{
    g_autofree char *paragraphs = add_breaks(text, PARAGRAPH);
    GtkTextView *view =
        g_object_new(GTK_TYPE_TEXT_VIEW, "editable", FALSE, "cursor-visible", FALSE, "wrap-mode",
                     GTK_WRAP_WORD, "left-margin", 4, "right-margin", 4, NULL);

    gtk_text_buffer_set_text(gtk_text_view_get_buffer(view), paragraphs, -1);
    return g_object_new(GTK_TYPE_SCROLLED_WINDOW, "child", view, "has-frame", TRUE,
                        "hscrollbar-policy", GTK_POLICY_NEVER, "min-content-height", height, NULL);
}
