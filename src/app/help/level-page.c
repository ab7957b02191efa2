#include "level-page.h"

#include <glib/gi18n.h>

#include "app/widgets/announce.h"
#include "app/widgets/label.h"
#include "numbered-board.h"
#include "prose.h"
#include "session/hint-stages.h"
#include "session/signals.h"
#include "step-board.h"

enum {
    BOARD_HEIGHT = 200,
    SPACING = 4,
    LONGEST_NAME = 100,
    LONGEST_TEXT = 2000,
    PROGRESS_INTERVAL_MS = 100,
};

struct _KbLevelPage {
    GtkBox parent;
    GtkViewport *viewport;
    GtkLabel *title, *note;
    GtkBox *picture, *sections;
    KbNumberedBoard *board;
    GtkWidget *progress, *next;

    KbSession *session;
    KbHintStages *stages;
    GPtrArray *texts; /* the label in each section */
    char *digest;     /* of the board that the sections are about */
    guint progress_timer;
};

G_DEFINE_FINAL_TYPE(KbLevelPage, kb_level_page, GTK_TYPE_BOX)

char *kb_level_page_title(const Level *level, guint index, gboolean is_current)
{
    g_autofree char *name = kb_text_for_display(level_name(level), LONGEST_NAME);

    return is_current ? g_strdup_printf(_("%u. %s (this level)"), index + 1, name)
                      : g_strdup_printf(_("%u. %s"), index + 1, name);
}

/* The stages */

static char *name_stage(KbLevelPage *self, guint stage)
{
    static const char *const names[] = {N_("Hint"), N_("A nudge"), N_("The method")};

    if (stage < KB_HINT_FIRST_STEP)
        return g_strdup(_(names[stage]));
    return g_strdup_printf(_("Step %u of %u"), stage - KB_HINT_FIRST_STEP + 1,
                           kb_hint_stages_count_steps(self->stages));
}

static void add_section(KbLevelPage *self)
{
    const Leg *leg = kb_hint_stages_get_leg(self->stages, self->texts->len);
    const Walkthrough *walkthrough =
        kb_finder_get_walkthrough(kb_hint_stages_get_finder(self->stages));
    g_autofree char *name = name_stage(self, self->texts->len);
    GtkBox *section = GTK_BOX(gtk_box_new(GTK_ORIENTATION_VERTICAL, SPACING));
    GtkWidget *text = kb_prose_plain(NULL, NULL);

    gtk_box_append(section, kb_prose_plain(name, "heading"));
    gtk_box_append(section, text);
    if (leg)
        gtk_box_append(section, kb_step_board_new(walkthrough->win, leg, self->viewport));
    gtk_box_append(self->sections, GTK_WIDGET(section));
    g_ptr_array_add(self->texts, text);
}

static void keep_sections(KbLevelPage *self, guint count)
{
    while (self->texts->len > count) {
        GtkWidget *text = g_ptr_array_steal_index(self->texts, self->texts->len - 1);

        gtk_box_remove(self->sections, gtk_widget_get_parent(text));
    }
}

static GtkAdjustment *get_adjustment(KbLevelPage *self)
{
    return gtk_scrollable_get_vadjustment(GTK_SCROLLABLE(self->viewport));
}

/* Returns whether there is a new one. */
static gboolean show_sections(KbLevelPage *self)
{
    guint count = kb_hint_stages_count(self->stages);
    gboolean has_grown = count > self->texts->len;

    keep_sections(self, count);
    while (self->texts->len < count)
        add_section(self);
    for (guint i = 0; i < count; i++) {
        g_autofree char *text = kb_hint_stages_write(self->stages, i);

        kb_label_show(self->texts->pdata[i], *text ? text : _("It has no hint."), LONGEST_TEXT);
    }
    return has_grown;
}

/* As much of the last section as fits, from its top. It waits a frame for the layout. */
static gboolean scroll_to_last(GtkWidget *last, GdkFrameClock *clock, gpointer data)
{
    KbLevelPage *self = data;
    graphene_point_t top;

    if (gtk_widget_get_height(last) == 0)
        return G_SOURCE_CONTINUE;
    if (gtk_widget_compute_point(last, gtk_viewport_get_child(self->viewport),
                                 &GRAPHENE_POINT_INIT(0, 0), &top))
        gtk_adjustment_set_value(get_adjustment(self), self->texts->len > 1 ? top.y : 0);
    return G_SOURCE_REMOVE;
}

/* The bar below them */

static const char *label_next(KbLevelPage *self)
{
    static const char *const labels[] = {
        [KB_HINT_NUDGE] = N_("Give Me a _Nudge"),
        [KB_HINT_METHOD] = N_("Tell Me the _Method"),
        [KB_HINT_FIRST_STEP] = N_("Show the _Steps"),
    };
    const KbFinder *finder = kb_hint_stages_get_finder(self->stages);
    guint count = kb_hint_stages_count(self->stages);

    if (kb_finder_get_state(finder) == KB_FINDER_SEARCHING)
        return _("_Cancel");
    if (kb_finder_get_state(finder) == KB_FINDER_NOTHING_FOUND)
        return _("_Look Longer");
    return count < G_N_ELEMENTS(labels) ? _(labels[count]) : _("_Next Step");
}

static char *write_note(KbLevelPage *self)
{
    const KbFinder *finder = kb_hint_stages_get_finder(self->stages);
    guint count = kb_hint_stages_count(self->stages);
    char *failure = kb_finder_describe_failure(finder);

    if (failure)
        return failure;
    if (kb_finder_get_state(finder) == KB_FINDER_SEARCHING)
        return g_strdup(_("Looking for a way to win…"));
    if (count < KB_HINT_FIRST_STEP || kb_session_get_editor(self->session) ||
        !kb_hint_stages_are_for_play(self->stages))
        return g_strdup("");
    if (count == KB_HINT_FIRST_STEP)
        return g_strdup(_("If you look at the steps, this try will earn no star."));
    return g_strdup(_("To try for the star, close this page and restart the level."));
}

static gboolean show_progress(gpointer data)
{
    KbLevelPage *self = data;
    SearchProgress progress = kb_finder_get_progress(kb_hint_stages_get_finder(self->stages));

    gtk_progress_bar_set_fraction(GTK_PROGRESS_BAR(self->progress), progress.fraction);
    return G_SOURCE_CONTINUE;
}

static gboolean is_searching(KbLevelPage *self)
{
    return kb_finder_get_state(kb_hint_stages_get_finder(self->stages)) == KB_FINDER_SEARCHING;
}

static void show_bar(KbLevelPage *self)
{
    g_autofree char *note = write_note(self);
    gboolean has_more = kb_hint_stages_has_more(self->stages);

    kb_label_update(self->note, note);
    gtk_widget_set_visible(GTK_WIDGET(self->note), *note != '\0');
    gtk_button_set_label(GTK_BUTTON(self->next), label_next(self));
    if (!has_more && gtk_widget_is_focus(self->next))
        gtk_widget_grab_focus(GTK_WIDGET(self->viewport));
    gtk_widget_set_sensitive(self->next, has_more);

    gtk_widget_set_visible(self->progress, is_searching(self));
    g_clear_handle_id(&self->progress_timer, g_source_remove);
    if (is_searching(self) && show_progress(self))
        self->progress_timer = g_timeout_add(PROGRESS_INTERVAL_MS, show_progress, self);
}

static void on_next(KbLevelPage *self)
{
    if (is_searching(self))
        kb_hint_stages_cancel(self->stages);
    else
        kb_hint_stages_uncover(self->stages);
}

/* The page */

static void announce(KbLevelPage *self, gboolean has_new_stage)
{
    const char *stage = gtk_label_get_text(self->texts->pdata[self->texts->len - 1]);
    g_autofree char *news =
        g_strjoin(" ", has_new_stage ? stage : "", gtk_label_get_text(self->note), NULL);

    kb_announce(gtk_widget_is_sensitive(self->next) ? self->next : GTK_WIDGET(self->viewport),
                g_strstrip(news));
}

static void on_changed(KbLevelPage *self)
{
    const LevelSet *set = kb_hint_stages_get_set(self->stages);
    guint index = kb_hint_stages_get_index(self->stages);
    const Level *level = level_set_get(set, index);
    g_autofree char *title =
        kb_level_page_title(level, index, index == kb_session_get_index(self->session));
    g_autofree char *old_digest = self->digest;
    gboolean is_following =
        old_digest && !gtk_window_is_active(GTK_WINDOW(gtk_widget_get_root(self->next)));

    self->digest = level_set_digest(set, index);
    if (g_strcmp0(self->digest, old_digest) != 0) {
        keep_sections(self, 1);
        kb_numbered_board_show(self->board, set->game, set->game->view->show_level(level), 0);
    }
    kb_label_update(self->title, title);

    gboolean has_new_stage = show_sections(self);

    if (has_new_stage)
        gtk_widget_add_tick_callback(gtk_widget_get_last_child(GTK_WIDGET(self->sections)),
                                     scroll_to_last, self, NULL);
    show_bar(self);
    if (!is_following)
        announce(self, has_new_stage);
}

void kb_level_page_open(KbLevelPage *self, guint index)
{
    gtk_widget_set_sensitive(self->next, TRUE);
    gtk_widget_grab_focus(self->next);
    kb_hint_stages_open(self->stages, index);
}

static void close_page(KbLevelPage *self)
{
    g_clear_handle_id(&self->progress_timer, g_source_remove);
    g_clear_pointer(&self->digest, g_free);
    keep_sections(self, 0);
    kb_hint_stages_close(self->stages);
}

void kb_level_page_bind(KbLevelPage *self, KbSession *session)
{
    self->session = g_object_ref(session);
    self->stages = kb_hint_stages_new(session);
    kb_connect(self->stages, "changed", on_changed, self);
    g_signal_connect_after(self, "hide", G_CALLBACK(close_page), NULL);
    g_signal_connect(self, "unrealize", G_CALLBACK(close_page), NULL);
}

static void dispose(GObject *object)
{
    KbLevelPage *self = KB_LEVEL_PAGE(object);

    g_clear_handle_id(&self->progress_timer, g_source_remove);
    g_clear_pointer(&self->digest, g_free);
    g_clear_pointer(&self->texts, g_ptr_array_unref);
    g_clear_object(&self->stages);
    g_clear_object(&self->session);
    G_OBJECT_CLASS(kb_level_page_parent_class)->dispose(object);
}

static void kb_level_page_class_init(KbLevelPageClass *class)
{
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(class);

    G_OBJECT_CLASS(class)->dispose = dispose;
    gtk_widget_class_set_template_from_resource(widget_class,
                                                "/io/github/kyebox/Kyebox/level-page.ui");
    gtk_widget_class_bind_template_child(widget_class, KbLevelPage, viewport);
    gtk_widget_class_bind_template_child(widget_class, KbLevelPage, title);
    gtk_widget_class_bind_template_child(widget_class, KbLevelPage, picture);
    gtk_widget_class_bind_template_child(widget_class, KbLevelPage, sections);
    gtk_widget_class_bind_template_child(widget_class, KbLevelPage, note);
    gtk_widget_class_bind_template_child(widget_class, KbLevelPage, progress);
    gtk_widget_class_bind_template_child(widget_class, KbLevelPage, next);
}

static void kb_level_page_init(KbLevelPage *self)
{
    gtk_widget_init_template(GTK_WIDGET(self));
    self->texts = g_ptr_array_new();
    self->board = kb_numbered_board_new(BOARD_HEIGHT);
    gtk_box_append(self->picture, GTK_WIDGET(self->board));
    kb_connect(self->next, "clicked", on_next, self);
}
