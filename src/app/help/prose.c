#include "prose.h"

#include "app/classic/look.h"
#include "core/help/help-text.h"
#include "draw/typeface.h"

GtkWidget *kb_prose_plain(const char *text, const char *css_class)
{
    GtkWidget *label = g_object_new(GTK_TYPE_LABEL, "label", text, "xalign", 0.0, "yalign", 0.0,
                                    "wrap", TRUE, NULL);

    if (css_class)
        gtk_widget_add_css_class(label, css_class);
    return label;
}

static char *span_to_markup(const HelpSpan *span)
{
    if (span->link)
        return g_markup_printf_escaped("<a href=\"%s\">%s</a>", span->link, span->text);
    if (span->is_bold && kb_look_is_classic())
        return g_markup_printf_escaped(
            "<span face=\"" TYPEFACE_FAMILIES "\" size=\"105%%\"><b>%s</b></span>", span->text);
    if (span->is_bold)
        return g_markup_printf_escaped("<b>%s</b>", span->text);
    return g_markup_escape_text(span->text, -1);
}

static gboolean follow(GtkWidget *label, const char *name)
{
    /* GTK goes on using the label after the link has turned the page. */
    g_idle_add_once(g_object_unref, g_object_ref(label));
    gtk_widget_activate_action(label, "help.follow", "s", name);
    return TRUE;
}

GtkWidget *kb_prose_new(const char *cell)
{
    GtkWidget *label = kb_prose_plain(NULL, NULL);
    g_autoptr(GArray) spans = help_spans(cell);
    g_autoptr(GString) markup = g_string_new(NULL);

    for (guint i = 0; i < spans->len; i++) {
        g_autofree char *part = span_to_markup(&g_array_index(spans, HelpSpan, i));

        g_string_append(markup, part);
    }
    gtk_label_set_markup(GTK_LABEL(label), markup->str);
    g_signal_connect(label, "activate-link", G_CALLBACK(follow), NULL);
    return label;
}

static void mark(PangoAttrList *marks, PangoAttribute *attribute, const GMatchInfo *match)
{
    int start = 0;
    int end = 0;

    g_match_info_fetch_pos(match, 0, &start, &end);
    attribute->start_index = start;
    attribute->end_index = end;
    pango_attr_list_insert(marks, attribute);
}

static gboolean highlight_label(GtkLabel *label, const GRegex *words)
{
    g_autoptr(PangoAttrList) marks = pango_attr_list_new();
    g_autoptr(GMatchInfo) match = NULL;
    gboolean has_any = g_regex_match(words, gtk_label_get_text(label), 0, &match);

    /* Black on yellow, whatever the theme. */
    for (; g_match_info_matches(match); g_match_info_next(match, NULL)) {
        mark(marks, pango_attr_foreground_new(0, 0, 0), match);
        mark(marks, pango_attr_background_new(0xffff, 0xeeee, 0x8888), match);
    }
    gtk_label_set_attributes(label, marks);
    return has_any;
}

GtkWidget *kb_prose_highlight(GtkWidget *widget, const GRegex *words)
{
    GtkWidget *first = NULL;

    if (GTK_IS_LABEL(widget))
        return highlight_label(GTK_LABEL(widget), words) ? widget : NULL;
    for (GtkWidget *child = gtk_widget_get_last_child(widget); child;
         child = gtk_widget_get_prev_sibling(child)) {
        GtkWidget *found = kb_prose_highlight(child, words);

        first = found ? found : first;
    }
    return first;
}
