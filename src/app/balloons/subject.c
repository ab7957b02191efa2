#include "subject.h"

#include <glib/gi18n.h>

#include "app/play/stage.h"
#include "app/window/window.h"
#include "session/grey-reasons.h"

/* A tip on the edge of something taller or wider than this would be far from the pointer. */
#define TALLEST 72
#define WIDEST 240
#define SPOT 24

/* Beside one taller than this there might be no room on the screen. */
#define TALLEST_IN_FOCUS 200

static gboolean has_css_name(GtkWidget *widget, const char *name)
{
    return g_str_equal(gtk_widget_get_css_name(widget), name);
}

static GtkWidget *find_child(GtkWidget *widget, GType type)
{
    GtkWidget *child = gtk_widget_get_first_child(widget);

    while (child && !G_TYPE_CHECK_INSTANCE_TYPE(child, type))
        child = gtk_widget_get_next_sibling(child);
    return child;
}

/* The game window that a widget is in, or that its dialog or palette belongs to. */
static KbWindow *find_window(GtkWidget *widget)
{
    GtkWindow *window = GTK_WINDOW(gtk_widget_get_root(widget));

    while (window && !KB_IS_WINDOW(window))
        window = gtk_window_get_transient_for(window);
    return window && kb_session_is_in(kb_window_get_session(KB_WINDOW(window)), KB_ANY_MODE)
               ? KB_WINDOW(window)
               : NULL;
}

/* What a control does */

typedef struct {
    const char *label; /* these may each be NULL */
    char *action;
    GVariant *target;
} Purpose;

static gboolean find_in_menu(GMenuModel *menu, Purpose *purpose)
{
    for (int i = 0; menu && i < g_menu_model_get_n_items(menu); i++) {
        g_autoptr(GMenuModel) section = g_menu_model_get_item_link(menu, i, G_MENU_LINK_SECTION);
        g_autofree char *label = NULL;

        if (find_in_menu(section, purpose))
            return TRUE;
        g_menu_model_get_item_attribute(menu, i, G_MENU_ATTRIBUTE_LABEL, "s", &label);
        if (label && g_strcmp0(label, purpose->label) == 0) {
            g_menu_model_get_item_attribute(menu, i, G_MENU_ATTRIBUTE_ACTION, "s",
                                            &purpose->action);
            purpose->target =
                g_menu_model_get_item_attribute_value(menu, i, G_MENU_ATTRIBUTE_TARGET, NULL);
            return TRUE;
        }
    }
    return FALSE;
}

/* GTK's menu items do not tell their actions, so those are looked up by label. */
static Purpose find_purpose(GtkWidget *widget)
{
    Purpose purpose = {0};

    if (has_css_name(widget, "modelbutton") || has_css_name(widget, "item")) {
        GtkWidget *label = find_child(widget, GTK_TYPE_LABEL);
        GtkWidget *menu = gtk_widget_get_ancestor(widget, GTK_TYPE_POPOVER_MENU);

        purpose.label = label ? gtk_label_get_label(GTK_LABEL(label)) : NULL;
        if (menu)
            find_in_menu(gtk_popover_menu_get_menu_model(GTK_POPOVER_MENU(menu)), &purpose);
    } else if (GTK_IS_ACTIONABLE(widget)) {
        GVariant *target = gtk_actionable_get_action_target_value(GTK_ACTIONABLE(widget));

        purpose.label = GTK_IS_BUTTON(widget) ? gtk_button_get_label(GTK_BUTTON(widget)) : NULL;
        purpose.action = g_strdup(gtk_actionable_get_action_name(GTK_ACTIONABLE(widget)));
        purpose.target = target ? g_variant_ref(target) : NULL;
    }
    return purpose;
}

/* Its entry in the help */

/* By "Type.name", for the type of each thing that it is in. */
static const HelpEntry *find_part(HelpIndex *index, GtkWidget *widget, const char *name)
{
    const HelpEntry *entry = NULL;

    for (GtkWidget *whole = gtk_widget_get_parent(widget); name && whole && !entry;
         whole = gtk_widget_get_parent(whole)) {
        g_autofree char *key = g_strjoin(".", G_OBJECT_TYPE_NAME(whole), name, NULL);

        entry = help_index_find(index, key);
    }
    return entry;
}

static const HelpEntry *find_entry(HelpIndex *index, GtkWidget *widget, const Purpose *purpose)
{
    g_auto(GStrv) classes = gtk_widget_get_css_classes(widget);
    g_autofree char *detailed =
        purpose->action ? g_action_print_detailed_name(purpose->action, purpose->target) : NULL;
    const HelpEntry *entry =
        find_part(index, widget, gtk_buildable_get_buildable_id(GTK_BUILDABLE(widget)));

    entry = entry ? entry : help_index_find(index, detailed);
    entry = entry ? entry : help_index_find(index, purpose->action);
    entry = entry ? entry : help_index_find_label(index, purpose->label);
    for (char **class = classes; *class && !entry; class ++)
        entry = find_part(index, widget, *class);
    entry = entry ? entry : find_part(index, widget, gtk_widget_get_css_name(widget));
    return entry ? entry : help_index_find(index, G_OBJECT_TYPE_NAME(widget));
}

/* Pieces and games, which describe themselves */

static void describe_item(KbSubject *subject, const Item *item)
{
    subject->title = item_name(item);
    subject->text = g_strdup(_(item->kind->description));
}

static void describe_choice(KbSubject *subject, const Purpose *purpose, KbSession *session)
{
    KbEditor *editor = kb_session_get_editor(session);
    const Item *item = NULL;

    if (g_str_equal(purpose->action, "win.item"))
        item = &kb_session_get_game(session)->items[g_variant_get_int32(purpose->target)];
    if (g_str_equal(purpose->action, "win.recent-item") && editor)
        item = editor_recent_items(kb_editor_peek(editor))
                   ->items[g_variant_get_int32(purpose->target)];
    if (item)
        describe_item(subject, item);
    for (const Game *const *game = all_games; *game; game++) {
        if (g_str_equal(purpose->action, "win.game") &&
            g_str_equal(g_variant_get_string(purpose->target, NULL), (*game)->id)) {
            subject->title = g_strdup(_((*game)->name));
            subject->text = g_strdup(_((*game)->summary));
        }
    }
}

static KbStage *stage_of_board(GtkWidget *widget)
{
    return KB_IS_BOARD(widget) && kb_board_get_scene(KB_BOARD(widget)) && find_window(widget)
               ? KB_STAGE(gtk_widget_get_ancestor(widget, KB_TYPE_STAGE))
               : NULL;
}

/* An empty square has no balloon, which would be in the way wherever the pointer went. */
static KbSubject subject_of_square(KbStage *stage, Point square)
{
    KbBoard *board = kb_stage_get_board(stage);
    const Item *item = kb_stage_item_at(stage, square);
    KbSubject subject = {0};

    if (item) {
        subject = (KbSubject){GTK_WIDGET(board), kb_board_get_square_bounds(board, square)};
        describe_item(&subject, item);
    }
    return subject;
}

/* Controls */

static const char *explain_grey(KbWindow *window, const char *action)
{
    const char *reason =
        window && action && g_str_has_prefix(action, "win.")
            ? kb_controller_explain_grey(kb_window_get_controller(window), action + strlen("win."))
            : NULL;

    return reason ? reason : kb_vague_grey_reason();
}

static KbSubject subject_of_control(HelpIndex *index, GtkWidget *widget)
{
    Purpose purpose = find_purpose(widget);
    const HelpEntry *entry = find_entry(index, widget, &purpose);
    KbWindow *window = find_window(widget);
    KbSubject subject = {.is_in_menu = has_css_name(widget, "modelbutton")};

    if (window && purpose.action && purpose.target)
        describe_choice(&subject, &purpose, kb_window_get_session(window));
    if (entry && !subject.text) {
        subject.title = g_strdup(entry->title);
        subject.text = g_strdup(entry->text);
    }
    if (subject.text && gtk_widget_compute_bounds(widget, widget, &subject.bounds))
        subject.widget = widget;
    if (subject.widget && !gtk_widget_is_sensitive(widget))
        subject.reason = explain_grey(window, purpose.action);
    g_free(purpose.action);
    g_clear_pointer(&purpose.target, g_variant_unref);
    return subject;
}

/* The innermost thing that has something to say. */
static KbSubject subject_around(HelpIndex *index, GtkWidget *part)
{
    KbSubject subject = {0};

    for (; part && !GTK_IS_NATIVE(part) && !subject.text; part = gtk_widget_get_parent(part))
        subject = subject_of_control(index, part);
    return subject;
}

/* Placing it */

static KbSubject in_native_coordinates(KbSubject subject)
{
    graphene_point_t corner = subject.bounds.origin;

    if (subject.widget &&
        !gtk_widget_compute_point(subject.widget, GTK_WIDGET(gtk_widget_get_native(subject.widget)),
                                  &corner, &subject.bounds.origin))
        kb_subject_clear(&subject);
    return subject;
}

/* In steps, so that the balloon does not follow each small movement. */
static void narrow(float *start, float *length, float longest, float wanted)
{
    if (*length <= longest)
        return;
    *start += MIN((float)(int)((wanted - *start) / SPOT) * SPOT, *length - SPOT);
    *length = SPOT;
}

static void narrow_to(KbSubject *subject, graphene_point_t point, float tallest)
{
    if (subject->is_in_menu)
        return;
    narrow(&subject->bounds.origin.x, &subject->bounds.size.width, WIDEST, point.x);
    narrow(&subject->bounds.origin.y, &subject->bounds.size.height, tallest, point.y);
}

static gboolean has_open_menu(GtkWidget *widget)
{
    for (GtkWidget *child = gtk_widget_get_first_child(widget); child;
         child = gtk_widget_get_next_sibling(child)) {
        if (gtk_widget_get_mapped(child) &&
            (GTK_IS_POPOVER(child) ? gtk_popover_get_autohide(GTK_POPOVER(child))
                                   : has_open_menu(child)))
            return TRUE;
    }
    return FALSE;
}

/* A balloon would cover the menu or the submenu that is open, unless it is on the other side. */
static KbSubject clear_of_menus(KbSubject subject)
{
    if (!subject.widget || !has_open_menu(GTK_WIDGET(gtk_widget_get_native(subject.widget))))
        return subject;
    if (subject.is_in_menu)
        subject.has_submenu_open = TRUE;
    else
        kb_subject_clear(&subject);
    return subject;
}

KbSubject kb_subject_at(HelpIndex *index, GtkNative *native, double x, double y)
{
    double left = 0;
    double top = 0;

    gtk_native_get_surface_transform(native, &left, &top);

    graphene_point_t point = {(float)(x - left), (float)(y - top)};
    GtkWidget *part = gtk_widget_pick(GTK_WIDGET(native), point.x, point.y, GTK_PICK_INSENSITIVE);
    KbStage *stage = stage_of_board(part);
    KbSubject subject = {0};
    graphene_point_t on_board;
    Point square;

    if (!stage) {
        subject = in_native_coordinates(subject_around(index, part));
        narrow_to(&subject, point, TALLEST);
    } else if (gtk_widget_compute_point(GTK_WIDGET(native), part, &point, &on_board) &&
               kb_board_square_at(KB_BOARD(part), on_board.x, on_board.y, &square)) {
        subject = in_native_coordinates(subject_of_square(stage, square));
    }
    return clear_of_menus(subject);
}

/* In play the keys move the player, and a balloon would hide the way. */
static KbSubject subject_at_cursor(KbStage *stage)
{
    KbSession *session = kb_window_get_session(find_window(GTK_WIDGET(stage)));

    if (!kb_session_is_in(session, KB_MODE_EDITING))
        return (KbSubject){0};
    return subject_of_square(stage, editor_cursor(kb_editor_peek(kb_session_get_editor(session))));
}

KbSubject kb_subject_in_focus(HelpIndex *index, GtkRoot *window)
{
    GtkWidget *focus = gtk_root_get_focus(window);
    graphene_point_t middle;

    /* It would hide the lines that are being typed. */
    if (!focus || !gtk_widget_get_mapped(focus) || GTK_IS_TEXT_VIEW(focus))
        return (KbSubject){0};
    if (stage_of_board(focus))
        return clear_of_menus(in_native_coordinates(subject_at_cursor(stage_of_board(focus))));

    KbSubject subject = subject_around(index, focus);

    /* The row that has the focus, and not the whole of its list. */
    if (subject.widget && !gtk_widget_compute_bounds(focus, subject.widget, &subject.bounds))
        kb_subject_clear(&subject);
    subject = in_native_coordinates(subject);
    graphene_rect_get_center(&subject.bounds, &middle);
    narrow_to(&subject, middle, TALLEST_IN_FOCUS);
    return clear_of_menus(subject);
}

gboolean kb_subject_equal(const KbSubject *a, const KbSubject *b)
{
    return a->widget == b->widget && graphene_rect_equal(&a->bounds, &b->bounds) &&
           a->has_submenu_open == b->has_submenu_open && g_strcmp0(a->title, b->title) == 0 &&
           g_strcmp0(a->text, b->text) == 0 && g_strcmp0(a->reason, b->reason) == 0;
}

void kb_subject_clear(KbSubject *subject)
{
    g_free(subject->title);
    g_free(subject->text);
    *subject = (KbSubject){0};
}
