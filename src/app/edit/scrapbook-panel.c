#include "scrapbook-panel.h"

#include <glib/gi18n.h>
#include <math.h>

#include "app/classic/zoom.h"
#include "app/widgets/label.h"
#include "app/widgets/list-scroll.h"
#include "app/widgets/text-list.h"
#include "core/model/game-mechanisms.h"
#include "scrap-dialogs.h"
#include "scrap-view.h"
#include "session/edit-commands.h"
#include "session/signals.h"

enum {
    LIST_WIDTH = 200,
    PAGE_WIDTH = 432,
    PAGE_HEIGHT = 300,
    PAGE_MARGIN = 8,
    LONGEST_FAULT = 400,
};

struct _KbScrapbookPanel {
    KbPanel parent;
    GtkGrid *grid;
    GtkFrame *page;
    GtkAdjustment *pager;
    GtkLabel *name, *place, *description, *fault;
    GtkListView *list;
    GtkSingleSelection *selection; /* of the scraps' names */
    KbSession *session;
    KbScrapbook *book;
    gboolean is_listing; /* the list is being filled, and its selection means nothing */
};

/* So that it opens where it was closed. */
static struct {
    const Game *game;
    guint index;
} last_page;

G_DEFINE_FINAL_TYPE(KbScrapbookPanel, kb_scrapbook_panel, KB_TYPE_PANEL)

static const Scrap *shown_scrap(KbScrapbookPanel *self)
{
    const GPtrArray *scraps = kb_scrapbook_get_scraps(self->book);
    guint index = gtk_single_selection_get_selected(self->selection);

    return index < scraps->len ? scraps->pdata[index] : NULL;
}

static void enable_keeping(KbScrapbookPanel *self)
{
    gtk_widget_action_set_enabled(GTK_WIDGET(self), "scrapbook.keep",
                                  kb_session_is_in(self->session, KB_MODE_EDITING) &&
                                      kb_has_selection(self->session));
}

static void show_scrap(KbScrapbookPanel *self, const Scrap *scrap)
{
    guint index = gtk_single_selection_get_selected(self->selection);
    g_autofree char *place =
        g_strdup_printf(_("%d × %d, item %u of %u"), scrap->squares->width, scrap->squares->height,
                        index + 1, kb_scrapbook_get_scraps(self->book)->len);

    gtk_frame_set_child(self->page, kb_scrap_view_new(scrap, PAGE_WIDTH - 2 * PAGE_MARGIN,
                                                      PAGE_HEIGHT - 2 * PAGE_MARGIN));
    gtk_label_set_text(self->name, scrap->name);
    gtk_label_set_text(self->place, place);
    gtk_label_set_text(self->description,
                       scrap->mechanism ? _(scrap->mechanism->description) : _("One of your own."));
    gtk_adjustment_set_value(self->pager, index);
}

static void show_page(KbScrapbookPanel *self)
{
    const Scrap *scrap = shown_scrap(self);
    GtkWidget *widget = GTK_WIDGET(self);

    if (scrap) {
        show_scrap(self, scrap);
    } else {
        gtk_frame_set_child(self->page, NULL);
        gtk_label_set_text(self->name, _("The scrapbook is empty."));
        gtk_label_set_text(self->place, "");
        gtk_label_set_text(self->description,
                           _("Select part of a level with the marquee, and keep it here."));
    }
    gtk_widget_action_set_enabled(widget, "scrapbook.stamp", scrap != NULL);
    gtk_widget_action_set_enabled(widget, "scrapbook.rename", scrap && !scrap->mechanism);
    gtk_widget_action_set_enabled(widget, "scrapbook.delete", scrap && !scrap->mechanism);
}

static void on_selected(KbScrapbookPanel *self)
{
    if (self->is_listing)
        return;
    last_page.game = kb_session_get_game(self->session);
    last_page.index = gtk_single_selection_get_selected(self->selection);
    show_page(self);
}

/* The arrow keys go on from the row that has the focus, so that has to follow the selection. */
static void reveal_row(KbScrapbookPanel *self, guint index)
{
    GtkWidget *list = GTK_WIDGET(self->list);
    GtkWidget *focus = gtk_window_get_focus(GTK_WINDOW(self));

    kb_scroll_to_item(list, index);
    if (!focus || focus == list || gtk_widget_is_ancestor(focus, list))
        kb_focus_selected_item(list);
}

static void on_paged(KbScrapbookPanel *self)
{
    guint index = (guint)lround(gtk_adjustment_get_value(self->pager));

    if (self->is_listing || index == gtk_single_selection_get_selected(self->selection))
        return;
    gtk_single_selection_set_selected(self->selection, index);
    reveal_row(self, index);
}

static void show_fault(KbScrapbookPanel *self)
{
    const GError *fault = kb_scrapbook_get_fault(self->book);
    g_autofree char *text =
        g_strdup_printf(_("Not all of your scraps could be read: %s"), fault ? fault->message : "");

    kb_label_show(self->fault, text, LONGEST_FAULT);
    gtk_widget_set_visible(GTK_WIDGET(self->fault), fault != NULL);
}

/* Only the rows that differ are replaced, so that the keyboard's focus stays where it is. */
static void list_names(GtkStringList *list, const GPtrArray *scraps)
{
    guint listed = g_list_model_get_n_items(G_LIST_MODEL(list));
    g_autofree const char **names = g_new0(const char *, scraps->len + 1);
    guint same = 0;

    for (guint i = 0; i < scraps->len; i++)
        names[i] = ((const Scrap *)scraps->pdata[i])->name;
    while (same < listed && g_strcmp0(names[same], gtk_string_list_get_string(list, same)) == 0)
        same++;
    gtk_string_list_splice(list, same, listed - same, names + same);
}

static void on_changed(KbScrapbookPanel *self, guint index)
{
    const GPtrArray *scraps = kb_scrapbook_get_scraps(self->book);
    const Game *game = kb_session_get_game(self->session);

    if (index != G_MAXUINT || last_page.game != game) {
        last_page.game = game;
        last_page.index = index == G_MAXUINT ? 0 : index;
    }
    index = MIN(last_page.index, scraps->len - 1);
    self->is_listing = TRUE;

    /* GTK 4.22 sends the focus to the first row if the row that has it goes. */
    if (index < g_list_model_get_n_items(G_LIST_MODEL(self->selection))) {
        gtk_single_selection_set_selected(self->selection, index);
        reveal_row(self, index);
    }
    list_names(GTK_STRING_LIST(gtk_single_selection_get_model(self->selection)), scraps);
    gtk_adjustment_set_upper(self->pager, MAX(scraps->len, 1));
    gtk_single_selection_set_selected(self->selection, index);
    self->is_listing = FALSE;
    if (scraps->len > 0)
        reveal_row(self, index);
    show_page(self);
    show_fault(self);
}

static void stamp(KbScrapbookPanel *self)
{
    g_autoptr(GtkWindow) window = g_object_ref(GTK_WINDOW(self));

    kb_scrapbook_stamp(self->book, shown_scrap(self));
    gtk_window_present(gtk_window_get_transient_for(window));
    kb_destroy_window(window);
}

static void on_action(GtkWidget *widget, const char *action, GVariant *parameter)
{
    KbScrapbookPanel *self = KB_SCRAPBOOK_PANEL(widget);
    KbAlert *dialog = NULL;

    if (g_str_equal(action, "scrapbook.keep"))
        dialog = kb_scrap_name_dialog_new(self->session, self->book, NULL);
    else if (g_str_equal(action, "scrapbook.rename"))
        dialog = kb_scrap_name_dialog_new(self->session, self->book, shown_scrap(self)->name);
    else if (g_str_equal(action, "scrapbook.delete"))
        dialog = kb_scrap_delete_dialog_new(self->session, self->book, shown_scrap(self)->name);
    else
        stamp(self);
    if (dialog)
        kb_alert_present(dialog, GTK_WINDOW(self));
}

static GtkWindow *find_open(GtkWindow *parent)
{
    g_autoptr(GList) windows = gtk_window_list_toplevels();

    for (GList *link = windows; link; link = link->next) {
        if (KB_IS_SCRAPBOOK_PANEL(link->data) && gtk_window_get_transient_for(link->data) == parent)
            return link->data;
    }
    return NULL;
}

static GtkWindow *new_panel(GtkWindow *parent, KbSession *session)
{
    KbScrapbookPanel *self = g_object_new(KB_TYPE_SCRAPBOOK_PANEL, "transient-for", parent, NULL);

    self->session = g_object_ref(session);
    self->book = kb_scrapbook_new(session);
    on_changed(self, G_MAXUINT);
    enable_keeping(self);
    kb_connect(self->book, "changed", on_changed, self);
    kb_connect(self->selection, "notify::selected", on_selected, self);
    kb_connect(self->pager, "value-changed", on_paged, self);
    kb_connect(self->list, "activate", stamp, self);
    kb_connect(session, "edited", enable_keeping, self);
    kb_connect(session, "notify::mode", kb_destroy_window, self);
    return GTK_WINDOW(self);
}

void kb_present_scrapbook(GtkWindow *parent, KbSession *session)
{
    GtkWindow *panel = find_open(parent);

    kb_zoom_and_present(panel ? panel : new_panel(parent, session));
}

/* A write may still be on its way, and its outcome must not reach widgets that have gone. */
static void dispose(GObject *object)
{
    KbScrapbookPanel *self = KB_SCRAPBOOK_PANEL(object);

    self->is_listing = TRUE;
    if (self->book) {
        g_signal_handlers_disconnect_by_data(self->book, self);
        g_signal_handlers_disconnect_by_data(self->session, self);
    }
    g_clear_object(&self->book);
    g_clear_object(&self->session);
    G_OBJECT_CLASS(kb_scrapbook_panel_parent_class)->dispose(object);
}

static void kb_scrapbook_panel_class_init(KbScrapbookPanelClass *class)
{
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(class);

    G_OBJECT_CLASS(class)->dispose = dispose;
    gtk_widget_class_set_template_from_resource(widget_class,
                                                "/io/github/kyebox/Kyebox/scrapbook.ui");
    gtk_widget_class_bind_template_child(widget_class, KbScrapbookPanel, grid);
    gtk_widget_class_bind_template_child(widget_class, KbScrapbookPanel, page);
    gtk_widget_class_bind_template_child(widget_class, KbScrapbookPanel, pager);
    gtk_widget_class_bind_template_child(widget_class, KbScrapbookPanel, name);
    gtk_widget_class_bind_template_child(widget_class, KbScrapbookPanel, place);
    gtk_widget_class_bind_template_child(widget_class, KbScrapbookPanel, description);
    gtk_widget_class_bind_template_child(widget_class, KbScrapbookPanel, fault);
    gtk_widget_class_install_action(widget_class, "scrapbook.keep", NULL, on_action);
    gtk_widget_class_install_action(widget_class, "scrapbook.rename", NULL, on_action);
    gtk_widget_class_install_action(widget_class, "scrapbook.delete", NULL, on_action);
    gtk_widget_class_install_action(widget_class, "scrapbook.stamp", NULL, on_action);
    gtk_widget_class_add_binding_action(widget_class, GDK_KEY_Delete, 0, "scrapbook.delete", NULL);
}

static void kb_scrapbook_panel_init(KbScrapbookPanel *self)
{
    gtk_widget_init_template(GTK_WIDGET(self));
    gtk_widget_set_size_request(GTK_WIDGET(self->page), PAGE_WIDTH, PAGE_HEIGHT);
    self->selection = gtk_single_selection_new(G_LIST_MODEL(gtk_string_list_new(NULL)));
    self->list = kb_text_list_new(GTK_SELECTION_MODEL(self->selection), _("Scraps"));

    GtkWidget *frame = kb_text_list_frame(self->list, PAGE_HEIGHT);

    /* So that the window keeps its size, whatever the names. */
    g_object_set(frame, "hscrollbar-policy", GTK_POLICY_AUTOMATIC, "vscrollbar-policy",
                 GTK_POLICY_ALWAYS, "min-content-width", LIST_WIDTH, NULL);
    gtk_grid_attach(self->grid, frame, 0, 0, 1, 4);
}
