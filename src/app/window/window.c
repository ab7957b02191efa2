#include "window.h"

#include <glib/gi18n.h>

#include "app/classic/zoom.h"
#include "app/desktop/placement.h"
#include "app/desktop/sound.h"
#include "app/dialogs/questions.h"
#include "app/edit/property-list.h"
#include "app/edit/review-bar.h"
#include "app/edit/time-bar.h"
#include "app/edit/workbench.h"
#include "app/help/browser.h"
#include "app/input/play-input.h"
#include "app/library/library.h"
#include "app/play/deadlock-bar.h"
#include "app/play/replay-bar.h"
#include "app/play/status-bar.h"
#include "app/widgets/announce.h"
#include "app/widgets/board-copy.h"
#include "app/widgets/label.h"
#include "app/widgets/panel.h"
#include "app/widgets/screen.h"
#include "app/widgets/wrap-box.h"
#include "dialog-actions.h"
#include "session/edit-commands.h"
#include "session/file-commands.h"
#include "session/settings.h"
#include "session/signals.h"

#define LONGEST_NOTICE 500
#define LONGEST_TITLE 60

/* Beside the toolbox, less than this is too small to draw in. */
#define LEAST_BOARD_WIDTH 660

struct _KbWindow {
    GtkApplicationWindow parent;
    GtkStack *pages;
    GtkBox *row, *column;
    GtkPopoverMenuBar *menu_bar;
    GtkWidget *notice, *notice_details;
    GtkLabel *notice_label;
    KbStage *stage;
    KbStatusBar *status_bar;
    KbDeadlockBar *deadlock_bar;

    KbSession *session;
    KbController *controller;
    KbMenus *menus;
    KbPlayInput *input;
    guint logout_cookie; /* while unsaved work is holding up a logout */

    /* These are made when they are first needed. */
    KbWorkbench *workbench;
    GtkWidget *strip, *dock, *time_bar, *review_bar, *replay_bar;
    KbPropertyList *property_list;
    KbHelpBrowser *help;
    GtkWidget *library; /* only while the session is choosing */

    KbGrowth growth;
};

G_DEFINE_FINAL_TYPE(KbWindow, kb_window, GTK_TYPE_APPLICATION_WINDOW)

KbSession *kb_window_get_session(KbWindow *self)
{
    return self->session;
}

KbController *kb_window_get_controller(KbWindow *self)
{
    return self->controller;
}

void kb_window_skip_animations(KbWindow *self)
{
    kb_stage_skip_animations(self->stage);
}

static void focus_home(KbWindow *self)
{
    GtkWidget *home = self->library ? self->library : GTK_WIDGET(kb_stage_get_board(self->stage));

    kb_menus_set_home(self->menus, home);
    gtk_window_set_focus(GTK_WINDOW(self), home);
}

/* Following the session */

static void show_title(KbWindow *self)
{
    KbDocument *document = kb_session_get_document(self->session);
    g_autofree char *name = text_shorten(kb_document_get_title(document), LONGEST_TITLE);
    /* Translators: the window's title; %s is the name of a file or a set of levels. */
    g_autofree char *title = kb_document_is_modified(document)
                                 ? g_strdup_printf(_("%s (unsaved) – Kyebox"), name)
                                 : g_strdup_printf(_("%s – Kyebox"), name);

    gtk_window_set_title(GTK_WINDOW(self),
                         kb_session_is_in(self->session, KB_MODE_CHOOSING) ? _("Kyebox") : title);
}

static void guard_logout(KbWindow *self)
{
    GtkApplication *application = gtk_window_get_application(GTK_WINDOW(self));
    gboolean holds = kb_session_is_in(self->session, KB_ANY_MODE) &&
                     gtk_widget_get_realized(GTK_WIDGET(self)) &&
                     kb_document_is_modified(kb_session_get_document(self->session));

    if (holds && !self->logout_cookie) {
        self->logout_cookie =
            gtk_application_inhibit(application, GTK_WINDOW(self), GTK_APPLICATION_INHIBIT_LOGOUT,
                                    _("There are unsaved levels."));
    } else if (!holds && self->logout_cookie) {
        gtk_application_uninhibit(application, self->logout_cookie);
        self->logout_cookie = 0;
    }
}

static void report_activity(KbWindow *self)
{
    kb_session_set_active(self->session,
                          gtk_window_is_active(GTK_WINDOW(self)) ||
                              (self->workbench && kb_workbench_toolbox_is_active(self->workbench)));
}

static GtkRequisition size_if_shown(GtkWidget *widget)
{
    GtkRequisition size = {0};

    if (widget && gtk_widget_get_visible(widget))
        gtk_widget_get_preferred_size(widget, NULL, &size);
    return size;
}

static void make_room(KbWindow *self)
{
    GtkRequisition dock = size_if_shown(self->dock);
    int list_width = size_if_shown(GTK_WIDGET(self->property_list)).width;
    GtkRequisition least = {0};
    int bars = size_if_shown(self->strip).height + size_if_shown(self->time_bar).height +
               size_if_shown(self->review_bar).height + size_if_shown(self->replay_bar).height;

    if (dock.width)
        least = (GtkRequisition){LEAST_BOARD_WIDTH + list_width + dock.width,
                                 dock.height + gtk_widget_get_height(GTK_WIDGET(self)) -
                                     gtk_widget_get_height(GTK_WIDGET(self->row))};
    kb_grow(GTK_WINDOW(self), &self->growth, (GtkRequisition){list_width + dock.width, bars},
            least);
}

/* It comes before the toolbox, which floats only if there is room beside the grown window. */
static void add_property_list(KbWindow *self)
{
    self->property_list =
        kb_property_list_new(self->session, GTK_WIDGET(kb_stage_get_board(self->stage)));
    gtk_box_append(self->row, GTK_WIDGET(self->property_list));
    kb_connect(self->property_list, "notify::visible", make_room, self);
    make_room(self);
}

static void add_workbench(KbWindow *self)
{
    add_property_list(self);
    self->workbench = kb_workbench_new(self->session, self->stage, self->menus);
    self->strip = kb_workbench_get_strip(self->workbench);
    self->dock = kb_workbench_get_dock(self->workbench);
    self->time_bar = kb_time_bar_new(self->session);
    gtk_box_insert_child_after(self->column, self->time_bar, GTK_WIDGET(self->stage));
    self->review_bar =
        kb_review_bar_new(self->session, GTK_WIDGET(kb_stage_get_board(self->stage)));
    gtk_box_append(self->column, self->review_bar);
    gtk_box_append(self->column, self->strip);
    gtk_box_append(self->row, self->dock);
    kb_connect(self->workbench, "activity-changed", report_activity, self);
    kb_connect(self->dock, "notify::visible", make_room, self);
    kb_connect(self->time_bar, "notify::visible", make_room, self);
    kb_connect(self->review_bar, "notify::visible", make_room, self);
}

static void turn_page(KbWindow *self)
{
    GtkWidget *old = g_steal_pointer(&self->library);
    gboolean chooses = kb_session_is_in(self->session, KB_MODE_CHOOSING);

    /* GTK would move the focus on from a page that it hides, a frame later. */
    if (old || chooses)
        gtk_window_set_focus(GTK_WINDOW(self), NULL);
    if (chooses) {
        self->library = kb_library_new(self->session);
        gtk_stack_add_child(self->pages, self->library);
    }
    gtk_stack_set_visible_child(self->pages, self->library ? self->library : GTK_WIDGET(self->row));
    gtk_accessible_update_state(GTK_ACCESSIBLE(self->row), GTK_ACCESSIBLE_STATE_HIDDEN, chooses,
                                -1);
    focus_home(self);
    if (old)
        gtk_stack_remove(self->pages, old);
}

static void on_mode_changed(KbWindow *self)
{
    gboolean edits = kb_session_get_editor(self->session) != NULL;
    gboolean watches = kb_session_is_in(self->session, KB_MODE_WATCHING);

    if (!kb_session_is_in(self->session, KB_ANY_MODE))
        return;
    if (edits && !self->workbench)
        add_workbench(self);
    if (watches && !self->replay_bar) {
        self->replay_bar = kb_replay_bar_new(self->session);
        gtk_box_insert_child_after(self->column, self->replay_bar,
                                   gtk_widget_get_parent(GTK_WIDGET(self->status_bar)));
    }
    turn_page(self);
    if (self->replay_bar)
        gtk_widget_set_visible(self->replay_bar, watches);
    if (self->strip)
        gtk_widget_set_visible(self->strip, edits);
    make_room(self);
}

static void on_events(KbWindow *self, Events events)
{
    kb_play_events(kb_session_get_game(self->session), events);
}

static void on_closed(KbWindow *self)
{
    int width = 0;
    int height = 0;

    gtk_window_get_default_size(GTK_WINDOW(self), &width, &height);
    g_settings_set(kb_settings(), "window-size", "(ii)", width - self->growth.width,
                   height - self->growth.height);
    g_settings_set_boolean(kb_settings(), "window-maximized",
                           gtk_window_is_maximized(GTK_WINDOW(self)) &&
                               !self->growth.has_maximized);
    gtk_window_destroy(GTK_WINDOW(self));
}

static void show_notice(KbWindow *self, GParamSpec *property, KbPrompter *prompter)
{
    g_autofree char *text = NULL;

    g_object_get(prompter, "notice", &text, NULL);
    kb_label_show(self->notice_label, text ? text : "", LONGEST_NOTICE);
    gtk_widget_set_visible(self->notice, text != NULL);
    kb_announce(GTK_WIDGET(kb_stage_get_board(self->stage)), text ? text : "");
}

static void follow_prompter(KbWindow *self, KbPrompter *prompter)
{
    g_object_bind_property(prompter, "repairs-noticed", self->notice_details, "visible",
                           G_BINDING_SYNC_CREATE);
    kb_connect(prompter, "notify::notice", show_notice, self);
    show_notice(self, NULL, prompter);
    kb_connect(prompter, "asked", kb_present_question, self);
}

static void on_sound(KbWindow *self, const char *name)
{
    kb_play_sound(name);
}

static void follow_session(KbWindow *self)
{
    KbSession *session = self->session;

    kb_status_bar_bind(self->status_bar, session, kb_stage_get_board(self->stage));
    kb_stage_bind(self->stage, session);
    kb_deadlock_bar_bind(self->deadlock_bar, session, GTK_WIDGET(kb_stage_get_board(self->stage)));
    follow_prompter(self, kb_session_get_prompter(session));
    kb_connect(kb_session_get_prompter(session), "sound", on_sound, self);
    kb_connect(session, "events", on_events, self);
    kb_connect(session, "notify::mode", on_mode_changed, self);
    kb_connect(session, "notify::title", show_title, self);
    kb_connect(session, "notify::modified", show_title, self);
    kb_connect(session, "notify::modified", guard_logout, self);
    kb_connect(session, "closed", on_closed, self);
    g_signal_connect(self, "notify::is-active", G_CALLBACK(report_activity), NULL);
    g_signal_connect_after(self, "map", G_CALLBACK(guard_logout), NULL);
    show_title(self);
    on_mode_changed(self);
}

/* The help */

static void forget_help(KbWindow *self)
{
    self->help = NULL;
}

static KbHelpBrowser *open_help(KbWindow *self)
{
    if (!self->help) {
        self->help =
            kb_help_browser_new(gtk_window_get_application(GTK_WINDOW(self)), self->session);
        kb_connect(self->help, "unrealize", forget_help, self);
    }
    kb_zoom_and_present(GTK_WINDOW(self->help));
    return self->help;
}

static void show_help(KbWindow *self)
{
    open_help(self);
}

static void show_hint(KbWindow *self)
{
    kb_help_browser_show_hints(open_help(self));
}

static void help_on(KbWindow *self, const Item *item)
{
    kb_help_browser_show_piece(open_help(self), item ? item->kind : NULL);
}

static void help_on_piece(KbWindow *self)
{
    const Item *item = NULL;

    if (!kb_session_is_in(self->session, KB_MODE_EDITING))
        help_on(self, kb_stage_get_pointed_item(self->stage));
    else if (kb_workbench_get_pointed_item(self->workbench, &item))
        help_on(self, item);
    else
        kb_help_browser_show_topic(open_help(self), "Drawing Tools");
}

/* On release, since a window that appears during a click may not be given the keyboard. */
static void on_middle_click(KbWindow *self, int count, double x, double y)
{
    Point square;

    if (kb_board_square_at(kb_stage_get_board(self->stage), x, y, &square))
        help_on(self, kb_stage_item_at(self->stage, square));
}

/* Actions that need the window's own widgets */

static void dismiss_notice(KbWindow *self)
{
    kb_prompter_show_notice(kb_session_get_prompter(self->session), NULL);
    focus_home(self);
}

static void cut(KbWindow *self)
{
    kb_workbench_cut(self->workbench);
}

static void copy(KbWindow *self)
{
    KbBoard *board = kb_stage_get_board(self->stage);

    if (kb_session_is_in(self->session, KB_MODE_EDITING))
        kb_workbench_copy(self->workbench);
    else
        kb_copy_board(GTK_WIDGET(board), kb_board_get_game(board), kb_board_get_scene(board),
                      (Area){0}, NULL);
}

static void paste(KbWindow *self)
{
    kb_workbench_paste(self->workbench);
}

static void clear(KbWindow *self)
{
    if (kb_property_list_has_keyboard(self->property_list))
        kb_property_list_remove_chosen(self->property_list);
    else
        kb_workbench_clear(self->workbench);
}

static gboolean has_properties(KbSession *session)
{
    return kb_session_get_game(session)->properties != NULL;
}

static void edit_properties(KbWindow *self)
{
    kb_property_list_present(self->property_list);
}

static void switch_focus(KbWindow *self)
{
    kb_workbench_switch_focus(self->workbench);
}

static void find_piece(KbWindow *self)
{
    kb_workbench_find_piece(self->workbench);
}

static void set_full_screen(GSimpleAction *action, GVariant *state, gpointer self)
{
    g_object_set(self, "fullscreened", g_variant_get_boolean(state), NULL);
}

static void show_full_screen(GtkWindow *self)
{
    g_simple_action_set_state(
        G_SIMPLE_ACTION(g_action_map_lookup_action(G_ACTION_MAP(self), "full-screen")),
        g_variant_new_boolean(gtk_window_is_fullscreen(self)));
}

static void add_actions(KbWindow *self)
{
    static const struct {
        const char *name;
        KbModeKind modes;
        void (*run)(KbWindow *self);
        gboolean (*is_possible)(KbSession *session);
    } actions[] = {
        {"dismiss-notice", KB_ANY_MODE, dismiss_notice},
        {"help", KB_ANY_MODE, show_help},
        {"help-on-piece", KB_ANY_MODE, help_on_piece},
        {"level-hint", KB_ANY_MODE, show_hint},
        {"cut", KB_MODE_EDITING, cut, kb_can_cut},
        {"copy", KB_MODE_EDITING | KB_IN_PLAY | KB_MODE_WATCHING, copy},
        {"paste", KB_MODE_EDITING, paste},
        {"clear", KB_MODE_EDITING, clear},
        {"edit-details", KB_MODE_EDITING, edit_properties, has_properties},
        {"switch-focus", KB_MODE_EDITING, switch_focus},
        {"find-piece", KB_MODE_EDITING, find_piece},
    };
    static const char *const toggles[] = {"show-grid", "name-pieces", "show-toolbox", "step-mode",
                                          "show-insight"};
    static const GActionEntry full_screen = {"full-screen", .state = "false",
                                             .change_state = set_full_screen};

    self->controller = kb_controller_new(self->session, G_ACTION_MAP(self));
    kb_add_dialog_actions(GTK_WINDOW(self), self->session, self->controller);
    for (gsize i = 0; i < G_N_ELEMENTS(actions); i++)
        kb_connect(kb_controller_add_action(self->controller, actions[i].name, actions[i].modes,
                                            actions[i].is_possible),
                   "activate", actions[i].run, self);
    for (gsize i = 0; i < G_N_ELEMENTS(toggles); i++) {
        g_autoptr(GAction) toggle = g_settings_create_action(kb_settings(), toggles[i]);

        g_action_map_add_action(G_ACTION_MAP(self), toggle);
    }
    g_action_map_add_action_entries(G_ACTION_MAP(self), &full_screen, 1, self);
    g_signal_connect(self, "notify::fullscreened", G_CALLBACK(show_full_screen), NULL);
}

/* An empty list of files is dropped as no file at all. */
static gboolean on_drop(KbWindow *self, const GValue *value)
{
    GFile *file = g_value_get_object(value);

    if (!file || kb_session_is_interrupted(self->session))
        return FALSE;
    gtk_window_present(GTK_WINDOW(self));
    kb_open_file(self->session, file);
    return TRUE;
}

static void add_gestures(KbWindow *self)
{
    GtkGesture *click = gtk_gesture_click_new();
    GtkDropTarget *target = gtk_drop_target_new(G_TYPE_FILE, GDK_ACTION_COPY);

    gtk_gesture_single_set_button(GTK_GESTURE_SINGLE(click), GDK_BUTTON_MIDDLE);
    kb_connect(click, "released", on_middle_click, self);
    gtk_widget_add_controller(GTK_WIDGET(kb_stage_get_board(self->stage)),
                              GTK_EVENT_CONTROLLER(click));
    kb_connect(target, "drop", on_drop, self);
    gtk_widget_add_controller(GTK_WIDGET(self), GTK_EVENT_CONTROLLER(target));
}

/* Its life */

static void recall_size(KbWindow *self)
{
    int width = 0;
    int height = 0;

    g_settings_get(kb_settings(), "window-size", "(ii)", &width, &height);
    if (width > 0 && height > 0)
        gtk_window_set_default_size(GTK_WINDOW(self), width, height);
    if (g_settings_get_boolean(kb_settings(), "window-maximized"))
        gtk_window_maximize(GTK_WINDOW(self));
}

KbWindow *kb_window_new(GtkApplication *application, KbSession *session)
{
    KbWindow *self = g_object_new(KB_TYPE_WINDOW, NULL);
    g_autoptr(GtkWindowGroup) group = gtk_window_group_new();

    /* In a group of its own, its alerts block no other window. */
    gtk_window_group_add_window(group, GTK_WINDOW(self));
    recall_size(self);
    self->session = g_object_ref(session);
    add_actions(self);
    self->menus = kb_menus_new(self->menu_bar, session);
    self->input = kb_play_input_new(session, kb_stage_get_board(self->stage));
    add_gestures(self);

    /* Only now, so that what the application adds sees each key before play takes it. */
    gtk_window_set_application(GTK_WINDOW(self), application);
    follow_session(self);
    kb_shrink_to_screen(GTK_WINDOW(self));
    return self;
}

static gboolean close_request(GtkWindow *window)
{
    kb_session_change(KB_WINDOW(window)->session, (KbChange){KB_CHANGE_CLOSE});
    return GDK_EVENT_STOP;
}

/* The toolbox holds the window, so it can't wait to be destroyed with it. */
static void unrealize(GtkWidget *widget)
{
    KbWindow *self = KB_WINDOW(widget);

    if (self->property_list)
        g_signal_handlers_disconnect_by_data(self->property_list, self);
    if (self->dock)
        g_signal_handlers_disconnect_by_data(self->dock, self);
    g_clear_object(&self->workbench);
    if (self->help)
        gtk_window_destroy(GTK_WINDOW(g_steal_pointer(&self->help)));
    kb_destroy_dependants(GTK_WINDOW(self));
    GTK_WIDGET_CLASS(kb_window_parent_class)->unrealize(widget);
}

static void dispose(GObject *object)
{
    KbWindow *self = KB_WINDOW(object);

    g_clear_object(&self->workbench);
    g_clear_object(&self->input);
    g_clear_object(&self->menus);
    g_clear_object(&self->controller);
    G_OBJECT_CLASS(kb_window_parent_class)->dispose(object);
}

static void finalize(GObject *object)
{
    g_object_unref(KB_WINDOW(object)->session);
    G_OBJECT_CLASS(kb_window_parent_class)->finalize(object);
}

static void kb_window_class_init(KbWindowClass *class)
{
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(class);

    G_OBJECT_CLASS(class)->dispose = dispose;
    G_OBJECT_CLASS(class)->finalize = finalize;
    GTK_WINDOW_CLASS(class)->close_request = close_request;
    widget_class->unrealize = unrealize;
    g_type_ensure(KB_TYPE_WRAP_BOX);
    g_type_ensure(KB_TYPE_DEADLOCK_BAR);
    g_type_ensure(KB_TYPE_STAGE);
    g_type_ensure(KB_TYPE_STATUS_BAR);
    gtk_widget_class_set_template_from_resource(widget_class, "/io/github/kyebox/Kyebox/window.ui");
    gtk_widget_class_bind_template_child(widget_class, KbWindow, pages);
    gtk_widget_class_bind_template_child(widget_class, KbWindow, column);
    gtk_widget_class_bind_template_child(widget_class, KbWindow, row);
    gtk_widget_class_bind_template_child(widget_class, KbWindow, menu_bar);
    gtk_widget_class_bind_template_child(widget_class, KbWindow, notice);
    gtk_widget_class_bind_template_child(widget_class, KbWindow, notice_label);
    gtk_widget_class_bind_template_child(widget_class, KbWindow, notice_details);
    gtk_widget_class_bind_template_child(widget_class, KbWindow, stage);
    gtk_widget_class_bind_template_child(widget_class, KbWindow, status_bar);
    gtk_widget_class_bind_template_child(widget_class, KbWindow, deadlock_bar);
}

static void kb_window_init(KbWindow *self)
{
    gtk_widget_init_template(GTK_WIDGET(self));
    kb_zoom_prepare(GTK_WINDOW(self));
}
