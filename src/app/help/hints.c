#include "hints.h"

#include <glib/gi18n.h>

#include "app/application.h"
#include "app/widgets/thumbnail.h"
#include "prose.h"
#include "session/signals.h"

enum {
    THUMBNAIL_HEIGHT = 100,
    SPACING = 14,
    LONGEST_TEXT = 2000,
};

struct _KbHints {
    GtkBox parent;
    GtkStringList *rows; /* each is a level's index, in figures */
    LevelSet *set;
    guint current;
};

G_DEFINE_FINAL_TYPE(KbHints, kb_hints, GTK_TYPE_BOX)

static GtkWidget *new_texts(const Level *level, guint index, gboolean is_current)
{
    GtkWidget *texts = gtk_box_new(GTK_ORIENTATION_VERTICAL, 4);
    g_autofree char *name = text_shorten(level_name(level), LONGEST_TEXT);
    g_autofree char *hint = text_shorten(level->fields[FIELD_HINT], LONGEST_TEXT);
    g_autofree char *title = is_current ? g_strdup_printf(_("%u. %s (this level)"), index + 1, name)
                                        : g_strdup_printf(_("%u. %s"), index + 1, name);

    gtk_widget_set_hexpand(texts, TRUE);
    gtk_box_append(GTK_BOX(texts), kb_prose_plain(title, "heading"));
    gtk_box_append(GTK_BOX(texts), *hint ? kb_prose_plain(hint, NULL)
                                         : kb_prose_plain(_("It has no hint."), "dim-label"));
    return texts;
}

static void bind_row(KbHints *self, GtkListItem *row)
{
    const char *figures = gtk_string_object_get_string(gtk_list_item_get_item(row));
    guint index = (guint)g_ascii_strtoull(figures, NULL, 10);
    const Level *level = level_set_get(self->set, index);
    GtkWidget *box = gtk_box_new(GTK_ORIENTATION_HORIZONTAL, SPACING);
    GtkWidget *thumbnail = kb_thumbnail_new(THUMBNAIL_HEIGHT);

    kb_thumbnail_set_level(KB_THUMBNAIL(thumbnail), self->set->game, level);
    gtk_box_append(GTK_BOX(box), thumbnail);
    gtk_box_append(GTK_BOX(box), new_texts(level, index, index == self->current));
    gtk_list_item_set_child(row, box);
    gtk_list_item_set_activatable(row, FALSE);
}

static void fill(KbHints *self)
{
    g_autoptr(GPtrArray) rows = g_ptr_array_new_null_terminated(1, g_free, TRUE);

    g_ptr_array_add(rows, g_strdup_printf("%u", self->current));
    for (guint i = 0; i < level_set_count(self->set); i++) {
        if (i != self->current && progress_standing(kb_progress(), self->set, i) != STANDING_UNSEEN)
            g_ptr_array_add(rows, g_strdup_printf("%u", i));
    }
    gtk_string_list_splice(self->rows, 0, 0, (const char *const *)rows->pdata);
}

static void empty(KbHints *self)
{
    gtk_string_list_splice(self->rows, 0, g_list_model_get_n_items(G_LIST_MODEL(self->rows)), NULL);
}

/* The list is kept only while it is on show, so that it never slows the editor down unseen. */
void kb_hints_show(KbHints *self, const LevelSet *set, guint current)
{
    if (set == self->set && current == self->current)
        return;

    g_autoptr(LevelSet) old = self->set;

    empty(self);
    self->set = level_set_ref(set);
    self->current = current;
    if (gtk_widget_get_mapped(GTK_WIDGET(self)))
        fill(self);
}

static void finalize(GObject *object)
{
    g_clear_pointer(&KB_HINTS(object)->set, level_set_unref);
    G_OBJECT_CLASS(kb_hints_parent_class)->finalize(object);
}

static void kb_hints_class_init(KbHintsClass *class)
{
    G_OBJECT_CLASS(class)->finalize = finalize;
}

static void kb_hints_init(KbHints *self)
{
    GtkListItemFactory *factory = gtk_signal_list_item_factory_new();

    self->rows = gtk_string_list_new(NULL);
    kb_connect(factory, "bind", bind_row, self);

    GtkWidget *list = gtk_list_view_new(
        GTK_SELECTION_MODEL(gtk_no_selection_new(G_LIST_MODEL(self->rows))), factory);

    gtk_widget_add_css_class(list, "hints");
    gtk_accessible_update_property(GTK_ACCESSIBLE(list), GTK_ACCESSIBLE_PROPERTY_LABEL,
                                   _("Levels reached"), -1);
    gtk_box_append(GTK_BOX(self),
                   g_object_new(GTK_TYPE_SCROLLED_WINDOW, "child", list, "hscrollbar-policy",
                                GTK_POLICY_NEVER, "hexpand", TRUE, NULL));
    g_signal_connect(self, "map", G_CALLBACK(fill), NULL);
    g_signal_connect(self, "unmap", G_CALLBACK(empty), NULL);
}
