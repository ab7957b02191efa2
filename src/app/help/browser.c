#include "browser.h"

#include <glib/gi18n.h>

#include "core/help/help-search.h"
#include "hints.h"
#include "page.h"
#include "pieces.h"
#include "prose.h"
#include "session/signals.h"

#define ICON_SIZE 20
#define AFTER_MATCH 300 /* pixels: enough for the demonstration under a heading */

struct _KbHelpBrowser {
    GtkWindow parent;
    GtkEditable *search;
    GtkListBox *topics;
    GtkScrolledWindow *scroller;
    GtkViewport *viewport;
    KbHints *hints;

    Help *help;
    HelpSearch *index; /* made for the first search */
    GPtrArray *found;  /* the topics that are listed, best first; NULL for all */
    GPtrArray *rows;   /* in the order of the help */
    KbSession *session;
    GPtrArray *history; /* of topics */
    guint place;        /* in the history */
};

G_DEFINE_FINAL_TYPE(KbHelpBrowser, kb_help_browser, GTK_TYPE_WINDOW)

static const HelpTopic *current(KbHelpBrowser *self)
{
    return self->history->len ? self->history->pdata[self->place] : NULL;
}

static const HelpTopic *topic_of(GtkListBoxRow *row)
{
    return g_object_get_data(G_OBJECT(row), "topic");
}

static GtkListBoxRow *row_of(KbHelpBrowser *self, const HelpTopic *topic)
{
    guint index = 0;

    g_ptr_array_find(self->help, topic, &index);
    return self->rows->pdata[index];
}

/* Shows the widget, and so many pixels of what follows it as there is room for. */
static void scroll_to(GtkWidget *widget, GtkWidget *content, int following)
{
    GtkWidget *viewport = gtk_widget_get_parent(content);
    graphene_rect_t bounds;

    if (gtk_widget_compute_bounds(widget, content, &bounds))
        gtk_adjustment_clamp_page(gtk_scrollable_get_vadjustment(GTK_SCROLLABLE(viewport)),
                                  bounds.origin.y - bounds.size.height,
                                  bounds.origin.y + 3 * bounds.size.height + (float)following);
}

/* Nothing has a place to scroll to until the frame after it was added. */
static gboolean reveal(GtkWidget *page, GdkFrameClock *clock, gpointer data)
{
    KbHelpBrowser *self = data;

    if (gtk_widget_get_height(page) == 0)
        return G_SOURCE_CONTINUE;

    g_autoptr(GRegex) words =
        self->found ? help_search_regex(self->index, gtk_editable_get_text(self->search)) : NULL;
    GtkWidget *match = words ? kb_prose_highlight(page, words) : NULL;

    if (match)
        scroll_to(match, page, AFTER_MATCH);
    return G_SOURCE_REMOVE;
}

/* It can't wait on the topic's page, which is hidden while a level's page is up. */
static gboolean reveal_row(GtkWidget *topics, GdkFrameClock *clock, gpointer data)
{
    KbHelpBrowser *self = data;
    GtkWidget *row = GTK_WIDGET(row_of(self, current(self)));

    if (self->found)
        return G_SOURCE_REMOVE;
    if (gtk_widget_get_height(row) == 0)
        return G_SOURCE_CONTINUE;
    scroll_to(row, topics, 0);
    return G_SOURCE_REMOVE;
}

static void focus_page(KbHelpBrowser *self)
{
    gtk_window_set_focus(GTK_WINDOW(self), GTK_WIDGET(self->viewport));
    kb_hints_show_list(self->hints);
}

static void show_current(KbHelpBrowser *self)
{
    const HelpTopic *topic = current(self);
    gboolean has_hints = help_topic_has(topic, HELP_HINTS);
    GtkWidget *page = kb_help_page_new(self->help, topic);

    gtk_viewport_set_child(self->viewport, page);
    gtk_adjustment_set_value(gtk_scrolled_window_get_vadjustment(self->scroller), 0);
    g_object_set(self->scroller, "vexpand", !has_hints, "vscrollbar-policy",
                 has_hints ? GTK_POLICY_NEVER : GTK_POLICY_AUTOMATIC, NULL);
    gtk_accessible_update_property(GTK_ACCESSIBLE(self->viewport), GTK_ACCESSIBLE_PROPERTY_LABEL,
                                   topic->title, -1);
    gtk_widget_set_visible(GTK_WIDGET(self->hints), has_hints);
    if (!has_hints)
        kb_hints_show_list(self->hints);
    gtk_list_box_select_row(self->topics, row_of(self, topic));
    gtk_widget_action_set_enabled(GTK_WIDGET(self), "help.back", self->place > 0);
    gtk_widget_action_set_enabled(GTK_WIDGET(self), "help.forward",
                                  self->place + 1 < self->history->len);
    gtk_widget_add_tick_callback(page, reveal, self, NULL);
    gtk_widget_add_tick_callback(GTK_WIDGET(self->topics), reveal_row, self, NULL);
}

static void visit(KbHelpBrowser *self, const HelpTopic *topic)
{
    if (!topic || topic == current(self))
        return;
    if (current(self))
        g_ptr_array_set_size(self->history, (int)++self->place);
    g_ptr_array_add(self->history, (gpointer)topic);
    show_current(self);
}

/* Unlike a choice from the list, this may lead to a topic that the search was hiding. */
static void jump(KbHelpBrowser *self, const HelpTopic *topic)
{
    gtk_editable_set_text(self->search, "");
    focus_page(self);
    visit(self, topic);
}

void kb_help_browser_show_topic(KbHelpBrowser *self, const char *name)
{
    const Game *game = current(self)->game;

    jump(self, help_find(self->help, name, game ? game : kb_session_get_game(self->session)));
}

void kb_help_browser_show_piece(KbHelpBrowser *self, const ItemKind *kind)
{
    jump(self, help_find_block(self->help, kb_session_get_game(self->session),
                               kind ? HELP_PIECE : HELP_PIECES, kind));
}

void kb_help_browser_show_hints(KbHelpBrowser *self)
{
    jump(self, help_find_block(self->help, NULL, HELP_HINTS, NULL));
    kb_hints_show_level(self->hints, kb_session_get_index(self->session));
}

static void follow(GtkWidget *self, const char *action, GVariant *name)
{
    kb_help_browser_show_topic(KB_HELP_BROWSER(self), g_variant_get_string(name, NULL));
}

static void retrace(GtkWidget *widget, const char *action, GVariant *parameter)
{
    KbHelpBrowser *self = KB_HELP_BROWSER(widget);

    self->place += g_str_equal(action, "help.back") ? -1 : 1;
    focus_page(self);
    show_current(self);
}

static void find(GtkWidget *self, const char *action, GVariant *parameter)
{
    gtk_widget_grab_focus(GTK_WIDGET(KB_HELP_BROWSER(self)->search));
}

static void on_row_selected(KbHelpBrowser *self, GtkListBoxRow *row)
{
    if (row)
        visit(self, topic_of(row));
}

/* G_MAXINT for a row that the search hides. */
static int rank_of(KbHelpBrowser *self, GtkListBoxRow *row)
{
    guint rank = G_MAXINT;

    g_ptr_array_find(self->found ? self->found : self->help, topic_of(row), &rank);
    return (int)rank;
}

static gboolean is_found(GtkListBoxRow *row, gpointer self)
{
    return rank_of(self, row) != G_MAXINT;
}

static int compare_rows(GtkListBoxRow *a, GtkListBoxRow *b, gpointer self)
{
    return rank_of(self, a) - rank_of(self, b);
}

static const char *translate(const char *english)
{
    return *english ? _(english) : english; /* gettext has its header under the empty string */
}

static const HelpTopic *best_match(KbHelpBrowser *self)
{
    return self->found && self->found->len > 0 ? self->found->pdata[0] : NULL;
}

static void on_search_changed(KbHelpBrowser *self)
{
    const char *query = gtk_editable_get_text(self->search);
    GtkWidget *viewport = gtk_widget_get_parent(GTK_WIDGET(self->topics));

    g_clear_pointer(&self->found, g_ptr_array_unref);
    if (*query && !self->index)
        self->index = help_search_new(self->help, translate);
    if (*query)
        self->found = help_search_find(self->index, query, kb_session_get_game(self->session));
    gtk_list_box_invalidate_filter(self->topics);
    gtk_list_box_invalidate_sort(self->topics);
    gtk_adjustment_set_value(gtk_scrollable_get_vadjustment(GTK_SCROLLABLE(viewport)), 0);
    show_current(self);
}

static void open_best_match(KbHelpBrowser *self)
{
    const HelpTopic *best = best_match(self);

    if (!best)
        return;
    visit(self, best);
    gtk_widget_grab_focus(GTK_WIDGET(row_of(self, best)));
}

static void back_out(GtkWidget *widget, const char *action, GVariant *parameter)
{
    KbHelpBrowser *self = KB_HELP_BROWSER(widget);

    if (*gtk_editable_get_text(self->search))
        jump(self, current(self));
    else
        gtk_window_close(GTK_WINDOW(widget));
}

static void head_games(GtkListBoxRow *row, GtkListBoxRow *before, gpointer self)
{
    const Game *game = topic_of(row)->game;
    gboolean is_first = game != (before ? topic_of(before)->game : NULL);

    gtk_list_box_row_set_header(
        row, is_first ? kb_prose_plain(game ? _(game->name) : "Kyebox", "heading") : NULL);
}

static void add_topic(KbHelpBrowser *self, const HelpTopic *topic)
{
    GtkWidget *box = gtk_box_new(GTK_ORIENTATION_HORIZONTAL, 8);
    GtkWidget *row = g_object_new(GTK_TYPE_LIST_BOX_ROW, "child", box, NULL);
    GtkWidget *icon = kb_piece_icon_new(topic, ICON_SIZE);

    if (icon) {
        gtk_box_append(GTK_BOX(box), icon);
        gtk_widget_add_css_class(row, "piece");
    }
    gtk_box_append(GTK_BOX(box), gtk_label_new(topic->title));
    gtk_accessible_update_property(GTK_ACCESSIBLE(row), GTK_ACCESSIBLE_PROPERTY_LABEL, topic->title,
                                   -1);
    g_object_set_data(G_OBJECT(row), "topic", (gpointer)topic);
    g_ptr_array_add(self->rows, row);
    gtk_list_box_append(self->topics, row);
}

KbHelpBrowser *kb_help_browser_new(GtkApplication *application, KbSession *session)
{
    KbHelpBrowser *self = g_object_new(KB_TYPE_HELP_BROWSER, "application", application, NULL);

    self->session = g_object_ref(session);
    kb_hints_bind(self->hints, session, GTK_WIDGET(self->scroller));
    return self;
}

static void finalize(GObject *object)
{
    KbHelpBrowser *self = KB_HELP_BROWSER(object);

    g_object_unref(self->session);
    g_ptr_array_unref(self->history);
    g_ptr_array_unref(self->rows);
    g_clear_pointer(&self->found, g_ptr_array_unref);
    g_clear_pointer(&self->index, help_search_free);
    g_ptr_array_unref(self->help);
    G_OBJECT_CLASS(kb_help_browser_parent_class)->finalize(object);
}

static void add_actions(GtkWidgetClass *class)
{
    static const struct {
        const char *name;
        GtkWidgetActionActivateFunc run; /* NULL for GTK's own */
        guint key;
        GdkModifierType held;
    } actions[] = {
        {"help.back", retrace, GDK_KEY_Left, GDK_ALT_MASK},
        {"help.forward", retrace, GDK_KEY_Right, GDK_ALT_MASK},
        {"help.find", find, GDK_KEY_f, GDK_CONTROL_MASK},
        {"help.back-out", back_out, GDK_KEY_Escape},
        {"window.close", NULL, GDK_KEY_w, GDK_CONTROL_MASK},
    };

    for (gsize i = 0; i < G_N_ELEMENTS(actions); i++) {
        if (actions[i].run)
            gtk_widget_class_install_action(class, actions[i].name, NULL, actions[i].run);
        gtk_widget_class_add_binding_action(class, actions[i].key, actions[i].held, actions[i].name,
                                            NULL);
    }
    gtk_widget_class_install_action(class, "help.follow", "s", follow);
}

static void kb_help_browser_class_init(KbHelpBrowserClass *class)
{
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(class);

    G_OBJECT_CLASS(class)->finalize = finalize;
    g_type_ensure(KB_TYPE_HINTS);
    add_actions(widget_class);
    gtk_widget_class_set_template_from_resource(widget_class, "/io/github/kyebox/Kyebox/help.ui");
    gtk_widget_class_bind_template_child(widget_class, KbHelpBrowser, search);
    gtk_widget_class_bind_template_child(widget_class, KbHelpBrowser, topics);
    gtk_widget_class_bind_template_child(widget_class, KbHelpBrowser, scroller);
    gtk_widget_class_bind_template_child(widget_class, KbHelpBrowser, viewport);
    gtk_widget_class_bind_template_child(widget_class, KbHelpBrowser, hints);
}

static void kb_help_browser_init(KbHelpBrowser *self)
{
    g_autoptr(GFile) folder = g_file_new_for_uri("resource:///io/github/kyebox/Kyebox/help");

    gtk_widget_init_template(GTK_WIDGET(self));
    self->help = help_load(folder, g_get_language_names()); /* which end with "C" */
    self->history = g_ptr_array_new();
    self->rows = g_ptr_array_new();
    for (guint i = 0; i < self->help->len; i++)
        add_topic(self, self->help->pdata[i]);
    gtk_list_box_set_header_func(self->topics, head_games, self, NULL);
    gtk_list_box_set_filter_func(self->topics, is_found, self, NULL);
    gtk_list_box_set_sort_func(self->topics, compare_rows, self, NULL);
    jump(self, self->help->pdata[0]);
    kb_connect(self->topics, "row-selected", on_row_selected, self);
    kb_connect(self->topics, "row-activated", focus_page, self);
    kb_connect(self->search, "changed", on_search_changed, self);
    kb_connect(self->search, "activate", open_best_match, self);
}
