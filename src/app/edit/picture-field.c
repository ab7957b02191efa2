#include "picture-field.h"

#include <glib/gi18n.h>

#include "core/model/game-properties.h"
#include "frame-view.h"
#include "picture-dialog.h"
#include "session/signals.h"

#define THUMBNAIL_SIZE 32

struct _KbPictureField {
    GtkBox parent;
    KbSession *session;
    const Game *game;
    const GameChoice *choices;
    guint choice_count;
    GtkStringList *values; /* the choices' ids, and then any picture of the maker's own */
    GtkDropDown *menu;
    gboolean is_setting;
};

static guint changed_signal;

G_DEFINE_FINAL_TYPE(KbPictureField, kb_picture_field, GTK_TYPE_BOX)

const char *kb_picture_field_get_value(KbPictureField *self)
{
    return gtk_string_list_get_string(self->values, gtk_drop_down_get_selected(self->menu));
}

/* The number of choices, if it is none of them. */
static guint find_choice(KbPictureField *self, const char *value)
{
    guint place = 0;

    while (place < self->choice_count && !g_str_equal(self->choices[place].id, value))
        place++;
    return place;
}

static void report_change(KbPictureField *self)
{
    if (!self->is_setting && kb_picture_field_get_value(self))
        g_signal_emit(self, changed_signal, 0);
}

void kb_picture_field_set_value(KbPictureField *self, const char *value)
{
    guint place = find_choice(self, value);

    if (g_strcmp0(value, kb_picture_field_get_value(self)) == 0)
        return;
    self->is_setting = TRUE;
    if (place == self->choice_count)
        gtk_string_list_splice(self->values, place,
                               g_list_model_get_n_items(G_LIST_MODEL(self->values)) - place,
                               (const char *[]){value, NULL});
    gtk_drop_down_set_selected(self->menu, place);
    self->is_setting = FALSE;
    report_change(self);
}

static void set_up_row(KbPictureField *self, GtkListItem *item)
{
    GtkWidget *row = gtk_box_new(GTK_ORIENTATION_HORIZONTAL, 8);

    gtk_box_append(GTK_BOX(row), kb_frame_view_new(self->game, THUMBNAIL_SIZE, THUMBNAIL_SIZE));
    gtk_box_append(GTK_BOX(row), gtk_label_new(NULL));
    gtk_list_item_set_child(item, row);
}

static void bind_row(KbPictureField *self, GtkListItem *item)
{
    const char *value = gtk_string_object_get_string(gtk_list_item_get_item(item));
    guint place = find_choice(self, value);
    g_autoptr(GPtrArray) frames = self->game->properties->split_picture(value);
    g_autofree char *name = place < self->choice_count ? game_choice_name(&self->choices[place])
                                                       : g_strdup(_("Your own"));
    GtkWidget *row = gtk_list_item_get_child(item);

    kb_frame_view_show(gtk_widget_get_first_child(row), frames->pdata[0]);
    gtk_label_set_text(GTK_LABEL(gtk_widget_get_last_child(row)), name);
}

static void on_painted(KbPictureField *self, KbPictureDialog *dialog)
{
    g_autofree char *value = kb_picture_dialog_dup_value(dialog);

    kb_picture_field_set_value(self, value);
}

static void paint(KbPictureField *self)
{
    KbAlert *dialog = kb_picture_dialog_new(self->session, kb_picture_field_get_value(self));

    kb_connect(dialog, "painted", on_painted, self);
    kb_alert_present(dialog, GTK_WINDOW(gtk_widget_get_root(GTK_WIDGET(self))));
}

GtkWidget *kb_picture_field_new(KbSession *session, const PropertyField *field, const char *value)
{
    KbPictureField *self = g_object_new(KB_TYPE_PICTURE_FIELD, "spacing", 8, NULL);
    g_autoptr(GtkListItemFactory) factory = gtk_signal_list_item_factory_new();
    GtkWidget *button = gtk_button_new_with_mnemonic(_("_Paint…"));

    self->session = g_object_ref(session);
    self->game = kb_session_get_game(session);
    self->choices = field->choices;
    self->values = gtk_string_list_new(NULL);
    for (; self->choices && self->choices[self->choice_count].id; self->choice_count++)
        gtk_string_list_append(self->values, self->choices[self->choice_count].id);
    kb_connect(factory, "setup", set_up_row, self);
    kb_connect(factory, "bind", bind_row, self);
    self->menu = g_object_new(GTK_TYPE_DROP_DOWN, "factory", factory, "model", self->values, NULL);
    gtk_accessible_update_property(GTK_ACCESSIBLE(self->menu), GTK_ACCESSIBLE_PROPERTY_LABEL,
                                   _(field->label), -1);
    kb_picture_field_set_value(self, value);
    kb_connect(self->menu, "notify::selected", report_change, self);
    kb_connect(button, "clicked", paint, self);
    gtk_widget_set_valign(button, GTK_ALIGN_CENTER);
    gtk_box_append(GTK_BOX(self), GTK_WIDGET(self->menu));
    gtk_box_append(GTK_BOX(self), button);
    return GTK_WIDGET(self);
}

static void finalize(GObject *object)
{
    g_object_unref(KB_PICTURE_FIELD(object)->values);
    g_object_unref(KB_PICTURE_FIELD(object)->session);
    G_OBJECT_CLASS(kb_picture_field_parent_class)->finalize(object);
}

static void kb_picture_field_class_init(KbPictureFieldClass *class)
{
    G_OBJECT_CLASS(class)->finalize = finalize;
    changed_signal = kb_signal_new(class, "changed");
}

static void kb_picture_field_init(KbPictureField *self)
{
}
