#include "property-list.h"

#include <glib/gi18n.h>

#include "app/classic/zoom.h"
#include "app/widgets/label.h"
#include "app/widgets/list-scroll.h"
#include "app/widgets/text-list.h"
#include "core/model/game-properties.h"
#include "property-dialog.h"
#include "session/signals.h"

#define LONGEST_NAME 60
#define LONGEST_SENTENCE 300

struct _KbPropertyList {
    KbPanel parent;
    GtkScrolledWindow *frame;
    GtkMenuButton *add_button;
    GtkStringList *sentences;
    GtkSingleSelection *selection;
    KbSession *session;
};

G_DEFINE_FINAL_TYPE(KbPropertyList, kb_property_list, KB_TYPE_PANEL)

static const GameProperties *part_of(KbSession *session)
{
    return kb_session_get_game(session)->properties;
}

static guint selected_place(KbPropertyList *self)
{
    return gtk_single_selection_get_selected(self->selection);
}

static void update_buttons(KbPropertyList *self)
{
    const Level *level = kb_session_get_level(self->session);
    guint place = selected_place(self);
    gboolean exists = place < level->properties->len;
    gboolean is_loose = exists && !level_property(level, place)->schema->is_fixed;
    GtkWidget *widget = GTK_WIDGET(self);

    gtk_widget_action_set_enabled(widget, "properties.change", exists);
    gtk_widget_action_set_enabled(widget, "properties.remove", is_loose);
    gtk_widget_action_set_enabled(widget, "properties.earlier",
                                  is_loose && place > 0 &&
                                      !level_property(level, place - 1)->schema->is_fixed);
    gtk_widget_action_set_enabled(widget, "properties.later",
                                  is_loose && place + 1 < level->properties->len);
}

static void select_place(KbPropertyList *self, guint place)
{
    guint count = g_list_model_get_n_items(G_LIST_MODEL(self->sentences));

    if (count > 0) {
        gtk_single_selection_set_selected(self->selection, MIN(place, count - 1));
        kb_scroll_to_item(gtk_scrolled_window_get_child(self->frame), selected_place(self));
    }
    update_buttons(self);
}

static void show_level(KbPropertyList *self)
{
    /* Another game's level may be announced before the change of mode that closes the list. */
    if (!part_of(self->session) || !part_of(self->session)->describe)
        return;

    const Level *level = kb_session_get_level(self->session);
    guint place = selected_place(self);
    g_autofree char *name = kb_text_for_display(level_name(level), LONGEST_NAME);
    g_autofree char *title = g_strdup_printf(_("What Happens in “%s”"), name);

    gtk_window_set_title(GTK_WINDOW(self), title);
    gtk_string_list_splice(self->sentences, 0,
                           g_list_model_get_n_items(G_LIST_MODEL(self->sentences)), NULL);
    for (guint i = 0; i < level->properties->len; i++) {
        g_autofree char *sentence = part_of(self->session)->describe(level_property(level, i));

        gtk_string_list_take(self->sentences, text_shorten(sentence, LONGEST_SENTENCE));
    }
    select_place(self, place);
}

/* Takes the level. */
static void fill_in(KbPropertyList *self, Level *level, guint place)
{
    KbAlert *dialog = kb_property_dialog_new(self->session, level, place);

    kb_connect(dialog, "committed", select_place, self);
    kb_alert_present(dialog, GTK_WINDOW(self));
}

static void on_add(GtkWidget *widget, const char *action, GVariant *schema)
{
    KbPropertyList *self = KB_PROPERTY_LIST(widget);
    const GameProperties *part = part_of(self->session);
    Level *level = level_copy(kb_session_get_level(self->session));
    Property *property = property_new(part->schemas[g_variant_get_int32(schema)]);
    guint place = MIN(selected_place(self) + 1, level->properties->len);

    part->suggest(kb_session_get_set(self->session), kb_session_get_index(self->session), property);
    g_ptr_array_insert(level->properties, (int)place, property);
    fill_in(self, level, place);
}

static void change_property(KbPropertyList *self, guint place)
{
    gtk_single_selection_set_selected(self->selection, place);
    fill_in(self, level_copy(kb_session_get_level(self->session)), place);
}

static void on_change(GtkWidget *widget, const char *action, GVariant *parameter)
{
    change_property(KB_PROPERTY_LIST(widget), selected_place(KB_PROPERTY_LIST(widget)));
}

static void on_rearrange(GtkWidget *widget, const char *action, GVariant *parameter)
{
    KbPropertyList *self = KB_PROPERTY_LIST(widget);
    guint place = selected_place(self);
    g_autoptr(Level) level = level_copy(kb_session_get_level(self->session));
    g_autoptr(Property) property = g_ptr_array_steal_index(level->properties, place);

    if (!g_str_equal(action, "properties.remove")) {
        place += g_str_equal(action, "properties.later") ? 1 : -1;
        g_ptr_array_insert(level->properties, (int)place, g_steal_pointer(&property));
    }
    kb_document_commit_level(kb_session_get_document(self->session), level);
    select_place(self, place);
}

static void offer_schemas(KbPropertyList *self, const PropertySchema *const *schemas)
{
    g_autoptr(GMenu) menu = g_menu_new();

    for (int i = 0; schemas[i]; i++) {
        g_autofree char *action = g_strdup_printf("properties.add(%d)", i);

        g_menu_append(menu, _(schemas[i]->name), action);
    }
    gtk_menu_button_set_menu_model(self->add_button, G_MENU_MODEL(menu));
}

void kb_present_properties(GtkWindow *parent, KbSession *session)
{
    if (!part_of(session)->schemas) {
        kb_alert_present(
            kb_property_dialog_new(session, level_copy(kb_session_get_level(session)), 0), parent);
        return;
    }

    KbPropertyList *self = g_object_new(KB_TYPE_PROPERTY_LIST, "transient-for", parent, NULL);

    self->session = g_object_ref(session);
    kb_tie_to_mode(GTK_WINDOW(self), session);
    kb_connect(session, "notify::level", show_level, self);
    offer_schemas(self, part_of(session)->schemas);
    show_level(self);
    kb_zoom_and_present(GTK_WINDOW(self));
}

static void finalize(GObject *object)
{
    g_object_unref(KB_PROPERTY_LIST(object)->session);
    G_OBJECT_CLASS(kb_property_list_parent_class)->finalize(object);
}

static void kb_property_list_class_init(KbPropertyListClass *class)
{
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(class);

    G_OBJECT_CLASS(class)->finalize = finalize;
    gtk_widget_class_set_template_from_resource(widget_class,
                                                "/io/github/kyebox/Kyebox/property-list.ui");
    gtk_widget_class_bind_template_child(widget_class, KbPropertyList, frame);
    gtk_widget_class_bind_template_child(widget_class, KbPropertyList, add_button);
    gtk_widget_class_install_action(widget_class, "properties.add", "i", on_add);
    gtk_widget_class_install_action(widget_class, "properties.change", NULL, on_change);
    gtk_widget_class_install_action(widget_class, "properties.remove", NULL, on_rearrange);
    gtk_widget_class_install_action(widget_class, "properties.earlier", NULL, on_rearrange);
    gtk_widget_class_install_action(widget_class, "properties.later", NULL, on_rearrange);
    gtk_widget_class_add_binding_action(widget_class, GDK_KEY_Delete, 0, "properties.remove", NULL);
}

static void kb_property_list_init(KbPropertyList *self)
{
    gtk_widget_init_template(GTK_WIDGET(self));
    self->sentences = gtk_string_list_new(NULL);
    self->selection = gtk_single_selection_new(G_LIST_MODEL(self->sentences));

    GtkListView *list = kb_text_list_new(GTK_SELECTION_MODEL(self->selection), _("What happens"));

    gtk_widget_add_css_class(GTK_WIDGET(list), "faults");
    gtk_scrolled_window_set_child(self->frame, GTK_WIDGET(list));
    kb_connect(list, "activate", change_property, self);
    kb_connect(self->selection, "notify::selected", update_buttons, self);
}
