#include "property-list.h"

#include <glib/gi18n.h>

#include "app/desktop/double-click.h"
#include "app/widgets/label.h"
#include "app/widgets/list-scroll.h"
#include "core/edit/property-outline.h"
#include "core/model/game-properties.h"
#include "property-dialog.h"
#include "session/signals.h"

enum {
    WIDTH = 250,
    LONGEST_SENTENCE = 100,
    LEAST_CHARACTERS = 20, /* on a line, or GTK tries each sentence a letter to a line, slowly */
};

struct _KbPropertyList {
    GtkBox parent;
    GtkLabel *title;
    GtkScrolledWindow *frame;
    GtkMenuButton *add_button;
    GtkWidget *list, *board;
    GtkStringList *sentences;
    GtkSingleSelection *selection;
    KbSession *session;
    Level *level;  /* whose properties are listed; NULL while none are */
    GArray *lines; /* of OutlineRow, one for each sentence */
    PropertyOutline *outline;
    guint outlined; /* the index of the level that it is for */
    int followed;   /* the place that was last seen to be chosen */
    gboolean is_hidden;
    gboolean is_following; /* the selection is being made to match the editor */
};

static guint refolded_signal;

G_DEFINE_FINAL_TYPE(KbPropertyList, kb_property_list, GTK_TYPE_BOX)

static const Game *game_of(KbPropertyList *self)
{
    return kb_session_get_game(self->session);
}

static gboolean has_list(KbPropertyList *self)
{
    return kb_session_shows_editor(self->session) && game_of(self)->properties &&
           game_of(self)->properties->schemas;
}

/* Another game's level may be announced before the change of mode. */
static gboolean is_editing(KbPropertyList *self)
{
    return kb_session_is_in(self->session, KB_MODE_EDITING) && has_list(self);
}

static int chosen_place(KbPropertyList *self)
{
    int place = is_editing(self)
                    ? editor_chosen_property(kb_editor_peek(kb_session_get_editor(self->session)))
                    : -1;

    /* A gesture that is under way may have chosen one that is not there yet. */
    return self->level && place < (int)self->level->properties->len ? place : -1;
}

static void choose(KbPropertyList *self, guint place)
{
    KbEditor *editor = kb_session_get_editor(self->session);

    editor_choose_property(kb_editor_begin_edit(editor), (int)place);
    kb_editor_end_edit(editor);
}

static int find_neighbour(KbPropertyList *self, int way)
{
    int place = chosen_place(self);

    return place < 0 ? -1 : property_find_neighbour(game_of(self), self->level, place, way);
}

static void update_buttons(KbPropertyList *self)
{
    int place = chosen_place(self);
    GtkWidget *widget = GTK_WIDGET(self);

    gtk_widget_action_set_enabled(widget, "properties.change", place >= 0);
    gtk_widget_action_set_enabled(widget, "properties.remove",
                                  place >= 0 &&
                                      !level_property(self->level, place)->schema->is_fixed);
    gtk_widget_action_set_enabled(widget, "properties.earlier", find_neighbour(self, -1) >= 0);
    gtk_widget_action_set_enabled(widget, "properties.later", find_neighbour(self, 1) >= 0);
}

static OutlineRow line_at(KbPropertyList *self, guint position)
{
    return g_array_index(self->lines, OutlineRow, position);
}

gboolean kb_property_list_has_keyboard(KbPropertyList *self)
{
    return gtk_widget_get_focus_child(GTK_WIDGET(self)) != NULL;
}

static void focus_list(KbPropertyList *self)
{
    gtk_widget_grab_focus(self->list);
    kb_focus_selected_item(self->list);
}

static gboolean stays(KbPropertyList *self, guint position, OutlineRow was, const char *sentence,
                      guint new_position)
{
    OutlineRow now = line_at(self, new_position);

    return (was.owner == was.place) == (now.owner == now.place) &&
           (was.fold == FOLD_NONE) == (now.fold == FOLD_NONE) &&
           g_str_equal(gtk_string_list_get_string(self->sentences, position), sentence);
}

/* Only the rows that differ are replaced, so that the rest stay where they are on the screen. */
static void show_sentences(KbPropertyList *self, const GArray *old_lines, char **sentences)
{
    const OutlineRow *old = (const OutlineRow *)old_lines->data;
    guint start = 0;
    guint old_end = old_lines->len;
    guint end = self->lines->len;

    while (start < MIN(old_end, end) && stays(self, start, old[start], sentences[start], start))
        start++;
    while (start < MIN(old_end, end) &&
           stays(self, old_end - 1, old[old_end - 1], sentences[end - 1], end - 1)) {
        old_end--;
        end--;
    }

    g_autofree const char **added = g_new0(const char *, end - start + 1);

    for (guint i = start; i < end; i++)
        added[i - start] = sentences[i];
    gtk_string_list_splice(self->sentences, start, old_end - start, added);
    g_signal_emit(self, refolded_signal, 0);
}

static void list_sentences(KbPropertyList *self, const Level *level)
{
    g_autoptr(GStrvBuilder) builder = g_strv_builder_new();
    g_autoptr(GArray) old_lines = self->lines;

    g_clear_pointer(&self->level, level_unref);
    self->level = level_ref(level);
    self->lines = property_outline_list(self->outline, level);
    for (guint i = 0; i < self->lines->len; i++) {
        OutlineRow line = line_at(self, i);
        g_autofree char *sentence = game_of(self)->properties->describe(
            level_property(level, line.place), line.owner != line.place);
        g_autofree char *shown = kb_text_for_display(sentence, LONGEST_SENTENCE);

        g_strv_builder_add(builder, shown);
    }

    g_auto(GStrv) sentences = g_strv_builder_end(builder);

    show_sentences(self, old_lines, sentences);
}

/* As much as fits of what it owns comes into view with it. */
static void select_chosen(KbPropertyList *self)
{
    int place = chosen_place(self);
    guint position = GTK_INVALID_LIST_POSITION;
    guint last = 0;

    for (guint i = 0; place >= 0 && i < self->lines->len; i++) {
        position = line_at(self, i).place == (guint)place ? i : position;
        last = position == i || line_at(self, i).owner == (guint)place ? i : last;
    }
    if (position == gtk_single_selection_get_selected(self->selection))
        return;
    gtk_single_selection_set_selected(self->selection, position);
    if (place >= 0)
        kb_scroll_to_items(self->list, position, last);
}

static void show_level(KbPropertyList *self, gboolean is_stale)
{
    gboolean had_keyboard = gtk_widget_get_focus_child(GTK_WIDGET(self->frame)) != NULL;

    self->is_following = TRUE;
    if (is_stale)
        list_sentences(self, kb_session_get_level(self->session));
    select_chosen(self);
    if (is_stale && had_keyboard)
        focus_list(self);
    self->is_following = FALSE;
    update_buttons(self);
}

static void forget_outline(KbPropertyList *self)
{
    g_clear_pointer(&self->outline, property_outline_free);
}

/* What is chosen on the board, or is made or changed in a form, opens. */
static void follow_editor(KbPropertyList *self)
{
    if (!is_editing(self) || self->is_following)
        return;

    const Level *level = kb_session_get_level(self->session);
    guint index = document_index(kb_document_peek(kb_session_get_document(self->session)));
    int place = editor_chosen_property(kb_editor_peek(kb_session_get_editor(self->session)));
    gboolean is_stale = !self->level || !level_same_properties(level, self->level);

    if (!self->outline || index != self->outlined) {
        forget_outline(self);
        self->outline = property_outline_new(game_of(self), level);
        self->outlined = index;
        kb_scroll_to_item(self->list, 0);
        is_stale = TRUE;
    }
    if (place >= (int)level->properties->len)
        place = -1;
    if (place >= 0 && (place != self->followed || is_stale)) {
        g_autofree guint *owners = game_of(self)->properties->find_owners(level);

        if (place != self->followed || owners[place] != (guint)place)
            property_outline_fold(self->outline, level, place, FOLD_OPEN);
        is_stale = TRUE;
    }
    self->followed = place;
    show_level(self, is_stale);
}

/* Going through the list opens nothing, or the rows would move under the pointer. */
static void choose_in_list(KbPropertyList *self, guint place)
{
    self->followed = (int)place;
    choose(self, place);
}

static void choose_and_open(KbPropertyList *self, guint place)
{
    self->followed = -1;
    choose(self, place);
}

static void on_selected(KbPropertyList *self)
{
    guint position = gtk_single_selection_get_selected(self->selection);

    if (!self->is_following && is_editing(self) && position != GTK_INVALID_LIST_POSITION)
        choose_in_list(self, line_at(self, position).place);
}

/* The owner is chosen, since what was chosen may be going out of sight. */
static void fold(KbPropertyList *self, int place, Fold how, gboolean all)
{
    if (place < 0 || !self->outline)
        return;
    if (all)
        property_outline_fold_all(self->outline, how);
    choose_in_list(self, property_outline_fold(self->outline, self->level, place, how));
    show_level(self, TRUE);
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

/* It stays during a test, so that the board does not jump. */
static void show_or_hide(KbPropertyList *self)
{
    if ((self->is_hidden || !is_editing(self)) && kb_property_list_has_keyboard(self))
        gtk_widget_grab_focus(self->board);
    gtk_widget_set_sensitive(GTK_WIDGET(self), is_editing(self));
    gtk_widget_set_visible(GTK_WIDGET(self), has_list(self) && !self->is_hidden);
}

static void on_mode_changed(KbPropertyList *self)
{
    if (!kb_session_is_in(self->session, KB_ANY_MODE))
        return;
    gtk_menu_button_popdown(self->add_button);
    if (!has_list(self))
        forget_outline(self);
    if (is_editing(self)) {
        const GameProperties *part = game_of(self)->properties;

        offer_schemas(self, part->schemas);
        gtk_label_set_text(self->title, _(part->title));
        gtk_accessible_update_property(GTK_ACCESSIBLE(self->list), GTK_ACCESSIBLE_PROPERTY_LABEL,
                                       _(part->title), -1);
    }
    show_or_hide(self);
    follow_editor(self);
}

static void on_document_changed(KbPropertyList *self)
{
    forget_outline(self);
    follow_editor(self);
}

/* Takes the level. */
static void fill_in(KbPropertyList *self, Level *level, guint place)
{
    KbAlert *dialog = kb_property_dialog_new(self->session, level, place);

    if (has_list(self))
        kb_connect(dialog, "committed", choose_and_open, self);
    kb_alert_present(dialog, GTK_WINDOW(gtk_widget_get_root(GTK_WIDGET(self))));
}

static void on_add(GtkWidget *widget, const char *action, GVariant *schema)
{
    KbPropertyList *self = KB_PROPERTY_LIST(widget);
    guint place = 0;

    if (!is_editing(self))
        return;

    Level *level = property_propose(kb_document_peek(kb_session_get_document(self->session)),
                                    game_of(self)->properties->schemas[g_variant_get_int32(schema)],
                                    chosen_place(self), &place);

    fill_in(self, level, place);
}

static void change_chosen(KbPropertyList *self)
{
    if (chosen_place(self) >= 0)
        fill_in(self, level_copy(kb_session_get_level(self->session)), chosen_place(self));
}

static void on_activated(KbPropertyList *self, guint position)
{
    choose_in_list(self, line_at(self, position).place);
    change_chosen(self);
}

static void on_change(GtkWidget *widget, const char *action, GVariant *parameter)
{
    change_chosen(KB_PROPERTY_LIST(widget));
}

/* The line that takes its place is chosen, so that several can be removed in turn. */
void kb_property_list_remove_chosen(KbPropertyList *self)
{
    KbDocument *document = kb_session_get_document(self->session);
    guint position = gtk_single_selection_get_selected(self->selection);

    if (chosen_place(self) < 0)
        return;
    edit_remove_property(kb_document_begin_edit(document), chosen_place(self), TRUE);
    kb_document_end_edit(document);
    choose_in_list(self, line_at(self, MIN(position, self->lines->len - 1)).place);
}

static void on_remove(GtkWidget *widget, const char *action, GVariant *parameter)
{
    kb_property_list_remove_chosen(KB_PROPERTY_LIST(widget));
}

static void on_rearrange(GtkWidget *widget, const char *action, GVariant *parameter)
{
    KbPropertyList *self = KB_PROPERTY_LIST(widget);
    KbDocument *document = kb_session_get_document(self->session);
    int other = find_neighbour(self, g_str_equal(action, "properties.later") ? 1 : -1);

    if (other < 0)
        return;
    edit_swap_properties(kb_document_begin_edit(document), chosen_place(self), other);
    kb_document_end_edit(document);
    choose_in_list(self, other);
}

static void on_hide(GtkWidget *widget, const char *action, GVariant *parameter)
{
    KB_PROPERTY_LIST(widget)->is_hidden = TRUE;
    show_or_hide(KB_PROPERTY_LIST(widget));
}

void kb_property_list_present(KbPropertyList *self)
{
    if (!has_list(self)) {
        fill_in(self, level_copy(kb_session_get_level(self->session)), 0);
        return;
    }
    if (kb_property_list_has_keyboard(self)) {
        gtk_widget_grab_focus(self->board);
        return;
    }
    self->is_hidden = FALSE;
    show_or_hide(self);
    if (chosen_place(self) < 0)
        choose_in_list(self, line_at(self, self->lines->len - 1).place);
    focus_list(self);
    gtk_window_present(GTK_WINDOW(gtk_widget_get_root(GTK_WIDGET(self))));
}

static gboolean on_key_pressed(KbPropertyList *self, guint keyval, guint keycode,
                               GdkModifierType held)
{
    gboolean is_upright = keyval == GDK_KEY_Up || keyval == GDK_KEY_Down;
    gboolean is_sideways = keyval == GDK_KEY_Left || keyval == GDK_KEY_Right;

    if (gtk_widget_get_visible(GTK_WIDGET(gtk_menu_button_get_popover(self->add_button))))
        return GDK_EVENT_PROPAGATE;
    if (keyval == GDK_KEY_Escape)
        gtk_widget_grab_focus(self->board);
    else if (keyval == GDK_KEY_Insert || keyval == GDK_KEY_plus || keyval == GDK_KEY_KP_Add)
        gtk_menu_button_popup(self->add_button);
    else if (is_sideways && gtk_widget_get_focus_child(GTK_WIDGET(self->frame)))
        fold(self, chosen_place(self), keyval == GDK_KEY_Right ? FOLD_OPEN : FOLD_CLOSED,
             (held & GDK_SHIFT_MASK) != 0);
    else if (is_upright && held & GDK_ALT_MASK)
        on_rearrange(GTK_WIDGET(self),
                     keyval == GDK_KEY_Up ? "properties.earlier" : "properties.later", NULL);
    else
        return GDK_EVENT_PROPAGATE;
    return GDK_EVENT_STOP;
}

static gboolean open_after_click(gpointer data)
{
    KbPropertyList *self = data;

    if (gtk_widget_get_root(GTK_WIDGET(self)) && is_editing(self) &&
        editor_brush_chooses(kb_editor_peek(kb_session_get_editor(self->session))))
        change_chosen(self);
    return G_SOURCE_REMOVE;
}

/* The canvas has yet to hear of this release, and a change that it makes would close the form. */
static void on_board_released(KbPropertyList *self, int count, double x, double y,
                              GtkGesture *click)
{
    if (kb_ends_double_click(click, x, y))
        g_idle_add_full(G_PRIORITY_DEFAULT, open_after_click, g_object_ref(self), g_object_unref);
}

static KbPropertyList *list_of(GtkWidget *widget)
{
    return KB_PROPERTY_LIST(gtk_widget_get_ancestor(widget, KB_TYPE_PROPERTY_LIST));
}

static void show_fold(GtkListItem *row, KbPropertyList *self)
{
    guint position = gtk_list_item_get_position(row);

    if (position >= self->lines->len)
        return;

    GtkWidget *triangle = gtk_widget_get_first_child(gtk_list_item_get_child(row));
    Fold fold = line_at(self, position).fold;

    gtk_expander_set_expanded(GTK_EXPANDER(triangle), fold == FOLD_OPEN);
    gtk_widget_set_child_visible(triangle, fold != FOLD_NONE);
}

/* The row is not to hear of it, or two quick clicks would open its form. */
static void on_triangle_pressed(GtkListItem *row, int count, double x, double y, GtkGesture *click)
{
    KbPropertyList *self = list_of(gtk_list_item_get_child(row));
    OutlineRow line = line_at(self, gtk_list_item_get_position(row));
    GdkModifierType held =
        gtk_event_controller_get_current_event_state(GTK_EVENT_CONTROLLER(click));

    gtk_gesture_set_state(click, GTK_EVENT_SEQUENCE_CLAIMED);
    fold(self, (int)line.place, line.fold == FOLD_OPEN ? FOLD_CLOSED : FOLD_OPEN,
         (held & GDK_SHIFT_MASK) != 0);
}

/* A GtkBox would search for each sentence's least width, which stalls a long list. */
static void set_up_row(KbPropertyList *self, GtkListItem *row)
{
    GtkGrid *grid = GTK_GRID(gtk_grid_new());
    GtkWidget *sentence = g_object_new(GTK_TYPE_LABEL, "xalign", 0.0, "hexpand", TRUE, "wrap", TRUE,
                                       "wrap-mode", PANGO_WRAP_WORD_CHAR, "width-chars",
                                       LEAST_CHARACTERS, "max-width-chars", LEAST_CHARACTERS, NULL);
    GtkWidget *triangle =
        g_object_new(GTK_TYPE_EXPANDER, "can-focus", FALSE, "valign", GTK_ALIGN_START, NULL);
    GtkGesture *click = gtk_gesture_click_new();

    gtk_accessible_update_property(GTK_ACCESSIBLE(triangle), GTK_ACCESSIBLE_PROPERTY_LABEL,
                                   _("What belongs to it"), -1);
    gtk_event_controller_set_propagation_phase(GTK_EVENT_CONTROLLER(click), GTK_PHASE_CAPTURE);
    kb_connect(click, "pressed", on_triangle_pressed, row);
    gtk_widget_add_controller(triangle, GTK_EVENT_CONTROLLER(click));
    kb_connect(self, "refolded", show_fold, row);
    gtk_grid_attach(grid, triangle, 0, 0, 1, 1);
    gtk_grid_attach(grid, sentence, 1, 0, 1, 1);
    gtk_list_item_set_child(row, GTK_WIDGET(grid));
}

static void bind_row(KbPropertyList *self, GtkListItem *row)
{
    GtkWidget *grid = gtk_list_item_get_child(row);
    OutlineRow line = line_at(self, gtk_list_item_get_position(row));
    gboolean is_thing =
        property_find_field(level_property(self->level, line.place), PROPERTY_PICTURE) >= 0;

    gtk_label_set_text(GTK_LABEL(gtk_widget_get_last_child(grid)),
                       gtk_string_object_get_string(gtk_list_item_get_item(row)));
    gtk_widget_set_css_classes(grid, (const char *[]){line.owner != line.place ? "owned" : "owner",
                                                      is_thing ? "thing" : NULL, NULL});
    show_fold(row, self);
}

KbPropertyList *kb_property_list_new(KbSession *session, GtkWidget *board)
{
    KbPropertyList *self = g_object_new(KB_TYPE_PROPERTY_LIST, "width-request", WIDTH, NULL);
    GtkGesture *click = gtk_gesture_click_new();

    self->session = g_object_ref(session);
    self->board = board;
    kb_connect(click, "released", on_board_released, self);
    gtk_widget_add_controller(board, GTK_EVENT_CONTROLLER(click));
    kb_connect(session, "notify::document", on_document_changed, self);
    kb_connect(session, "notify::mode", on_mode_changed, self);
    kb_connect(session, "edited", follow_editor, self);
    on_mode_changed(self);
    return self;
}

static void finalize(GObject *object)
{
    KbPropertyList *self = KB_PROPERTY_LIST(object);

    g_clear_pointer(&self->level, level_unref);
    g_array_unref(self->lines);
    g_clear_pointer(&self->outline, property_outline_free);
    g_object_unref(self->session);
    G_OBJECT_CLASS(kb_property_list_parent_class)->finalize(object);
}

static void kb_property_list_class_init(KbPropertyListClass *class)
{
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(class);

    G_OBJECT_CLASS(class)->finalize = finalize;
    refolded_signal = kb_signal_new(class, "refolded");
    gtk_widget_class_set_template_from_resource(widget_class,
                                                "/io/github/kyebox/Kyebox/property-list.ui");
    gtk_widget_class_bind_template_child(widget_class, KbPropertyList, title);
    gtk_widget_class_bind_template_child(widget_class, KbPropertyList, frame);
    gtk_widget_class_bind_template_child(widget_class, KbPropertyList, add_button);
    gtk_widget_class_install_action(widget_class, "properties.add", "i", on_add);
    gtk_widget_class_install_action(widget_class, "properties.change", NULL, on_change);
    gtk_widget_class_install_action(widget_class, "properties.remove", NULL, on_remove);
    gtk_widget_class_install_action(widget_class, "properties.earlier", NULL, on_rearrange);
    gtk_widget_class_install_action(widget_class, "properties.later", NULL, on_rearrange);
    gtk_widget_class_install_action(widget_class, "properties.hide", NULL, on_hide);
}

static void kb_property_list_init(KbPropertyList *self)
{
    GtkListItemFactory *factory = gtk_signal_list_item_factory_new();
    GtkEventController *keys = gtk_event_controller_key_new();

    gtk_widget_init_template(GTK_WIDGET(self));
    self->lines = g_array_new(FALSE, FALSE, sizeof(OutlineRow));
    self->sentences = gtk_string_list_new(NULL);
    self->selection = gtk_single_selection_new(G_LIST_MODEL(self->sentences));
    gtk_single_selection_set_autoselect(self->selection, FALSE);
    kb_connect(factory, "setup", set_up_row, self);
    kb_connect(factory, "bind", bind_row, self);
    self->list = gtk_list_view_new(GTK_SELECTION_MODEL(self->selection), factory);
    gtk_scrolled_window_set_child(self->frame, self->list);
    kb_connect(self->list, "activate", on_activated, self);
    kb_connect(self->selection, "notify::selected", on_selected, self);
    gtk_event_controller_set_propagation_phase(keys, GTK_PHASE_CAPTURE);
    kb_connect(keys, "key-pressed", on_key_pressed, self);
    gtk_widget_add_controller(GTK_WIDGET(self), keys);
}
