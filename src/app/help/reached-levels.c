#include "reached-levels.h"

#include <glib/gi18n.h>

#include "app/widgets/first-frame.h"
#include "app/widgets/label.h"
#include "app/widgets/thumbnail.h"
#include "app/widgets/wrap-box.h"
#include "level-page.h"
#include "prose.h"
#include "session/level-list.h"
#include "session/signals.h"

enum {
    THUMBNAIL_HEIGHT = 100,
    SPACING = 14,
    LONGEST_HINT = 400,
};

struct _KbReachedLevels {
    GtkBox parent;
    GListStore *levels; /* the current one first */
    KbSession *session;
    GtkWidget *view;
};

G_DEFINE_FINAL_TYPE(KbReachedLevels, kb_reached_levels, GTK_TYPE_BOX)

static GtkWidget *new_texts(const Level *level, const char *hint, guint index, gboolean is_current)
{
    GtkWidget *texts = gtk_box_new(GTK_ORIENTATION_VERTICAL, 4);
    GtkWidget *hint_label = kb_prose_plain(NULL, *hint ? NULL : "dim-label");
    g_autofree char *title = kb_level_page_title(level, index, is_current);

    gtk_widget_set_hexpand(texts, TRUE);
    gtk_box_append(GTK_BOX(texts), kb_prose_plain(title, "heading"));
    kb_label_show(GTK_LABEL(hint_label), *hint ? hint : _("It has no hint."), LONGEST_HINT);
    gtk_box_append(GTK_BOX(texts), hint_label);
    return kb_wrap_box_new(texts);
}

static void fill_row(KbReachedLevels *self, GtkListItem *row)
{
    KbLevelItem *item = gtk_list_item_get_item(row);
    const Level *level = kb_level_item_get_level(item);
    GtkWidget *box = gtk_box_new(GTK_ORIENTATION_HORIZONTAL, SPACING);
    GtkWidget *thumbnail = kb_thumbnail_new(THUMBNAIL_HEIGHT);

    kb_thumbnail_set_level(KB_THUMBNAIL(thumbnail), item->set->game, level);
    gtk_box_append(GTK_BOX(box), thumbnail);
    gtk_box_append(GTK_BOX(box),
                   new_texts(level, kb_session_get_text(self->session, level, FIELD_HINT),
                             item->index, gtk_list_item_get_position(row) == 0));
    gtk_box_append(GTK_BOX(box),
                   g_object_new(GTK_TYPE_BUTTON, "label", _("More…"), "valign", GTK_ALIGN_CENTER,
                                "focusable", FALSE, "action-name", "hints.show-level",
                                "action-target", g_variant_new_uint32(item->index), NULL));
    gtk_list_item_set_child(row, box);
}

static void redraw_thumbnail(GtkListItem *row)
{
    KbLevelItem *item = gtk_list_item_get_item(row);

    kb_thumbnail_set_level(KB_THUMBNAIL(gtk_widget_get_first_child(gtk_list_item_get_child(row))),
                           item->set->game, kb_level_item_get_level(item));
}

static void bind_row(KbReachedLevels *self, GtkListItem *row)
{
    kb_connect(gtk_list_item_get_item(row), "changed", redraw_thumbnail, row);
    fill_row(self, row);
}

static void unbind_row(KbReachedLevels *self, GtkListItem *row)
{
    g_signal_handlers_disconnect_by_data(gtk_list_item_get_item(row), row);
}

/* The list is kept only while it is on show, so that it never slows the editor down unseen. */
static void refill(KbReachedLevels *self)
{
    g_list_store_remove_all(self->levels);
    if (!gtk_widget_get_mapped(GTK_WIDGET(self)))
        return;

    Progress *progress = kb_records_get_progress(kb_session_get_records(self->session));
    const LevelSet *set = kb_session_get_set(self->session);
    guint current = kb_session_get_index(self->session);

    kb_level_list_append(self->levels, set, current);
    for (guint i = 0; i < level_set_count_starts(set); i++) {
        if (i != current && progress_standing(progress, set, i) != STANDING_UNSEEN)
            kb_level_list_append(self->levels, set, i);
    }
}

static gboolean read_the_same(const Level *a, const Level *b)
{
    return g_str_equal(level_name(a), level_name(b)) &&
           g_str_equal(a->fields[FIELD_HINT], b->fields[FIELD_HINT]);
}

/* A stroke changes only the picture of the level in hand. */
static void on_level_changed(KbReachedLevels *self)
{
    const LevelSet *set = kb_session_get_set(self->session);
    g_autoptr(KbLevelItem) first = g_list_model_get_item(G_LIST_MODEL(self->levels), 0);

    if (first && first->index == kb_session_get_index(self->session) &&
        level_set_differs_only_at(first->set, set, first->index) &&
        read_the_same(kb_level_item_get_level(first), level_set_get(set, first->index)))
        kb_level_item_update(first, set);
    else
        refill(self);
}

static void on_activated(KbReachedLevels *self, guint position)
{
    g_autoptr(KbLevelItem) item = g_list_model_get_item(G_LIST_MODEL(self->levels), position);

    gtk_widget_activate_action(GTK_WIDGET(self), "hints.show-level", "u", item->index);
}

/* An empty view keeps the focus for itself, where the arrow keys do nothing. */
static void fill_at_first(gpointer data)
{
    KbReachedLevels *self = data;

    refill(self);
    if (gtk_widget_is_focus(self->view) && gtk_widget_get_first_child(self->view))
        gtk_widget_grab_focus(gtk_widget_get_first_child(self->view));
}

static gboolean grab_focus(GtkWidget *widget)
{
    return gtk_widget_grab_focus(KB_REACHED_LEVELS(widget)->view);
}

/* To lay out a new window and the list in one frame would hold everything up. */
static void on_mapped(KbReachedLevels *self)
{
    kb_after_first_frame(GTK_WIDGET(self), fill_at_first, self);
}

void kb_reached_levels_bind(KbReachedLevels *self, KbSession *session)
{
    self->session = g_object_ref(session);
    kb_connect(session, "notify::level", on_level_changed, self);
    kb_connect(session, "notify::mode", refill, self);
    g_signal_connect_after(self, "map", G_CALLBACK(on_mapped), NULL);
    g_signal_connect_after(self, "unmap", G_CALLBACK(refill), NULL);
}

static void finalize(GObject *object)
{
    g_clear_object(&KB_REACHED_LEVELS(object)->session);
    G_OBJECT_CLASS(kb_reached_levels_parent_class)->finalize(object);
}

static void kb_reached_levels_class_init(KbReachedLevelsClass *class)
{
    G_OBJECT_CLASS(class)->finalize = finalize;
    GTK_WIDGET_CLASS(class)->grab_focus = grab_focus;
}

static void kb_reached_levels_init(KbReachedLevels *self)
{
    GtkListItemFactory *factory = gtk_signal_list_item_factory_new();

    self->levels = kb_level_list_new();
    kb_connect(factory, "bind", bind_row, self);
    kb_connect(factory, "unbind", unbind_row, self);

    /* A grid of one column makes 30 rows at a time, where a list makes 200. */
    GtkWidget *list = gtk_grid_view_new(
        GTK_SELECTION_MODEL(gtk_no_selection_new(G_LIST_MODEL(self->levels))), factory);

    self->view = list;
    gtk_grid_view_set_max_columns(GTK_GRID_VIEW(list), 1);
    kb_connect(list, "activate", on_activated, self);
    gtk_widget_add_css_class(list, "hints");
    gtk_accessible_update_property(GTK_ACCESSIBLE(list), GTK_ACCESSIBLE_PROPERTY_LABEL,
                                   _("Levels reached"), -1);
    gtk_box_append(GTK_BOX(self),
                   g_object_new(GTK_TYPE_SCROLLED_WINDOW, "child", list, "hscrollbar-policy",
                                GTK_POLICY_NEVER, "hexpand", TRUE, NULL));
}
