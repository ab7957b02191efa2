#include "details.h"

#include <glib/gi18n.h>

#include "app/widgets/alert.h"
#include "app/widgets/text-list.h"
#include "core/model/game-properties.h"
#include "form.h"
#include "session/signals.h"

#define LONGEST_SENTENCE 300

struct _KbDetails {
    KbPanel parent;
    GtkScrolledWindow *frame;
    GtkMenuButton *add_button;
    GtkStringList *sentences;
    GtkSingleSelection *selection;
    Document *document;
    KbDetailsFunc on_change;
};

G_DEFINE_FINAL_TYPE(KbDetails, kb_details, KB_TYPE_PANEL)

/* A form that is being filled in, on a copy of the level. */
typedef struct {
    Document *document;
    Level *level;
    guint place;
    GtkWindow *owner;
    KbDetails *list; /* NULL where there is none */
    KbDetailsFunc on_change;
} Filling;

static const GameProperties *properties_of(const Document *document)
{
    return document_set(document)->game->properties;
}

static void update_buttons(KbDetails *self)
{
    const Level *level = document_level(self->document);
    guint place = gtk_single_selection_get_selected(self->selection);
    gboolean exists = place < level->properties->len;
    gboolean is_loose = exists && !level_property(level, place)->schema->is_fixed;
    GtkWidget *widget = GTK_WIDGET(self);

    gtk_widget_action_set_enabled(widget, "details.change", exists);
    gtk_widget_action_set_enabled(widget, "details.remove", is_loose);
    gtk_widget_action_set_enabled(widget, "details.earlier",
                                  is_loose && place > 0 &&
                                      !level_property(level, place - 1)->schema->is_fixed);
    gtk_widget_action_set_enabled(widget, "details.later",
                                  is_loose && place + 1 < level->properties->len);
}

/* A list can't scroll until it has been laid out. */
static gboolean reveal_selected(GtkWidget *widget, GdkFrameClock *clock, gpointer data)
{
    KbDetails *self = KB_DETAILS(widget);
    GtkWidget *list = gtk_scrolled_window_get_child(self->frame);

    if (gtk_widget_get_height(list) == 0)
        return G_SOURCE_CONTINUE;
    gtk_widget_activate_action(list, "list.scroll-to-item", "u",
                               gtk_single_selection_get_selected(self->selection));
    return G_SOURCE_REMOVE;
}

static void show_list(KbDetails *self, guint selected)
{
    const Level *level = document_level(self->document);

    gtk_string_list_splice(self->sentences, 0,
                           g_list_model_get_n_items(G_LIST_MODEL(self->sentences)), NULL);
    for (guint i = 0; i < level->properties->len; i++) {
        g_autofree char *sentence =
            properties_of(self->document)->describe(level_property(level, i));

        gtk_string_list_take(self->sentences, text_shorten(sentence, LONGEST_SENTENCE));
    }
    gtk_single_selection_set_selected(self->selection, MIN(selected, level->properties->len - 1));
    gtk_widget_add_tick_callback(GTK_WIDGET(self), reveal_selected, NULL, NULL);
    update_buttons(self);
}

static void commit(const Filling *filling)
{
    document_commit_level(filling->document, filling->level);
    filling->on_change(filling->owner);
    if (filling->list)
        show_list(filling->list, filling->place);
}

static void free_filling(gpointer filling)
{
    level_unref(((Filling *)filling)->level);
    g_free(filling);
}

static void on_filled_in(gpointer filling, KbAnswer answer, KbAlert *alert)
{
    if (answer == KB_ANSWER_ACCEPT)
        commit(filling);
}

/* Takes the filling's level. */
static void ask(Filling filling)
{
    Filling *kept = g_memdup2(&filling, sizeof filling);
    Property *property = level_property(filling.level, filling.place);
    KbAlert *alert = kb_alert_new(KB_ALERT_NOTE, _(property->schema->name), NULL);
    GtkWidget *form = kb_form_new(property, filling.level, document_set(filling.document));

    g_object_set_data_full(G_OBJECT(alert), "filling", kept, free_filling);
    kb_alert_add_control(alert, form);
    kb_alert_add_button(alert, _("_Cancel"), KB_ANSWER_CANCEL);
    kb_alert_add_button(alert, _("OK"), KB_ANSWER_ACCEPT);
    kb_form_focus(form, property);
    kb_alert_present(alert, filling.list ? GTK_WINDOW(filling.list) : filling.owner, on_filled_in,
                     kept);
}

static Filling begin_change(KbDetails *self)
{
    return (Filling){self->document,
                     level_copy(document_level(self->document)),
                     gtk_single_selection_get_selected(self->selection),
                     gtk_window_get_transient_for(GTK_WINDOW(self)),
                     self,
                     self->on_change};
}

static void on_add(GtkWidget *widget, const char *action, GVariant *form)
{
    Filling filling = begin_change(KB_DETAILS(widget));
    const GameProperties *properties = properties_of(filling.document);
    Property *property = property_new(properties->schemas[g_variant_get_int32(form)]);

    properties->suggest(document_set(filling.document), document_index(filling.document), property);
    filling.place = MIN(filling.place + 1, filling.level->properties->len);
    g_ptr_array_insert(filling.level->properties, (int)filling.place, property);
    ask(filling);
}

static void on_edit(GtkWidget *widget, const char *action, GVariant *parameter)
{
    ask(begin_change(KB_DETAILS(widget)));
}

static void on_row_activated(KbDetails *self, guint place)
{
    gtk_single_selection_set_selected(self->selection, place);
    ask(begin_change(self));
}

static void on_rearrange(GtkWidget *widget, const char *action, GVariant *parameter)
{
    Filling filling = begin_change(KB_DETAILS(widget));
    g_autoptr(Level) level = filling.level;
    g_autoptr(Property) property = g_ptr_array_steal_index(level->properties, filling.place);

    if (!g_str_equal(action, "details.remove")) {
        filling.place += g_str_equal(action, "details.later") ? 1 : -1;
        g_ptr_array_insert(level->properties, (int)filling.place, g_steal_pointer(&property));
    }
    commit(&filling);
}

static void offer_forms(KbDetails *self, const PropertySchema *const *forms)
{
    g_autoptr(GMenu) menu = g_menu_new();

    for (int i = 0; forms[i]; i++) {
        g_autofree char *action = g_strdup_printf("details.add(%d)", i);

        g_menu_append(menu, _(forms[i]->name), action);
    }
    gtk_menu_button_set_menu_model(self->add_button, G_MENU_MODEL(menu));
}

void kb_details_present(GtkWindow *parent, Document *document, KbDetailsFunc on_change)
{
    if (!properties_of(document)->schemas) {
        ask((Filling){document, level_copy(document_level(document)), 0, parent, NULL, on_change});
        return;
    }

    g_autofree char *title =
        g_strdup_printf(_("What Happens in “%s”"), level_name(document_level(document)));
    KbDetails *self = g_object_new(KB_TYPE_DETAILS, "transient-for", parent, "title", title, NULL);

    self->document = document;
    self->on_change = on_change;
    offer_forms(self, properties_of(document)->schemas);
    show_list(self, G_MAXUINT);
    gtk_window_present(GTK_WINDOW(self));
}

static void kb_details_class_init(KbDetailsClass *class)
{
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(class);

    gtk_widget_class_set_template_from_resource(widget_class,
                                                "/io/github/kyebox/Kyebox/details.ui");
    gtk_widget_class_bind_template_child(widget_class, KbDetails, frame);
    gtk_widget_class_bind_template_child(widget_class, KbDetails, add_button);
    gtk_widget_class_install_action(widget_class, "details.add", "i", on_add);
    gtk_widget_class_install_action(widget_class, "details.change", NULL, on_edit);
    gtk_widget_class_install_action(widget_class, "details.remove", NULL, on_rearrange);
    gtk_widget_class_install_action(widget_class, "details.earlier", NULL, on_rearrange);
    gtk_widget_class_install_action(widget_class, "details.later", NULL, on_rearrange);
    gtk_widget_class_add_binding_action(widget_class, GDK_KEY_Delete, 0, "details.remove", NULL);
}

static void kb_details_init(KbDetails *self)
{
    gtk_widget_init_template(GTK_WIDGET(self));
    self->sentences = gtk_string_list_new(NULL);
    self->selection = gtk_single_selection_new(G_LIST_MODEL(self->sentences));

    GtkListView *list = kb_text_list_new(GTK_SELECTION_MODEL(self->selection), _("What happens"));

    gtk_widget_add_css_class(GTK_WIDGET(list), "faults");
    gtk_scrolled_window_set_child(self->frame, GTK_WIDGET(list));
    kb_connect(list, "activate", on_row_activated, self);
    kb_connect(self->selection, "notify::selected", update_buttons, self);
}
