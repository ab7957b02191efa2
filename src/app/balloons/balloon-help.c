#include "balloon-help.h"

#include "balloon.h"

#define REST_MS 120    /* after the pointer or the focus last moved */
#define RECHECK_MS 300 /* while a balloon is up, since pieces move and commands turn grey */

typedef struct {
    HelpIndex *index;
    gulong hook;
    guint timer;

    /* Where the user last was. With no surface, nowhere. */
    GdkSurface *surface; /* a weak pointer */
    gboolean follows_keys;
    double x, y;

    KbSubject subject;
    GtkWidget *balloon;
    GtkWidget *muted; /* a weak pointer to the widget whose tooltip the balloon stands in for */
} BalloonHelp;

static void take_down(BalloonHelp *self)
{
    GtkWidget *balloon = g_steal_pointer(&self->balloon);

    if (balloon) {
        g_signal_handlers_disconnect_by_data(gtk_widget_get_parent(balloon), self);
        gtk_widget_unparent(balloon);
    }
    if (self->muted)
        gtk_widget_set_has_tooltip(self->muted, TRUE);
    g_clear_weak_pointer(&self->muted);
    kb_subject_clear(&self->subject);
}

/* Takes the subject. */
static void put_up(BalloonHelp *self, KbSubject subject)
{
    self->subject = subject;
    self->balloon = kb_balloon_show(&subject);
    g_signal_connect_swapped(gtk_widget_get_parent(self->balloon), "unmap", G_CALLBACK(take_down),
                             self);
    if (gtk_widget_get_has_tooltip(subject.widget)) {
        g_set_weak_pointer(&self->muted, subject.widget);
        gtk_widget_set_has_tooltip(subject.widget, FALSE);
    }
}

/* A key may have opened or closed a window. */
static GtkRoot *find_active_window(void)
{
    g_autoptr(GList) windows = gtk_window_list_toplevels();
    GtkRoot *active = NULL;

    for (GList *link = windows; link; link = link->next) {
        if (gtk_window_is_active(link->data) && (!active || gtk_window_get_modal(link->data)))
            active = link->data;
    }
    return active;
}

static KbSubject find_subject(BalloonHelp *self)
{
    GtkRoot *window = self->follows_keys ? find_active_window() : NULL;
    GtkNative *native = self->surface ? gtk_native_get_for_surface(self->surface) : NULL;

    if (window)
        return kb_subject_in_focus(self->index, window);
    if (native && gtk_widget_get_mapped(GTK_WIDGET(native)))
        return kb_subject_at(self->index, native, self->x, self->y);
    return (KbSubject){0};
}

static void update(gpointer data);

static void update_after(BalloonHelp *self, guint delay_ms)
{
    g_clear_handle_id(&self->timer, g_source_remove);
    self->timer = g_timeout_add_once(delay_ms, update, self);
}

static void update(gpointer data)
{
    BalloonHelp *self = data;
    KbSubject subject = find_subject(self);

    self->timer = 0;
    if (!subject.widget || !kb_subject_equal(&subject, &self->subject))
        take_down(self);
    if (subject.widget && !self->balloon)
        put_up(self, subject);
    else
        kb_subject_clear(&subject);
    if (self->balloon)
        update_after(self, RECHECK_MS);
}

static void lose_track(BalloonHelp *self, gboolean follows_keys)
{
    take_down(self);
    g_clear_weak_pointer(&self->surface);
    self->follows_keys = follows_keys;
}

/* A stroke is not interrupted, but a menu may be read with the button held, as on a Macintosh. */
static void follow_pointer(BalloonHelp *self, GdkEvent *event)
{
    GdkSurface *surface = gdk_event_get_surface(event);
    GdkModifierType buttons = GDK_BUTTON1_MASK | GDK_BUTTON2_MASK | GDK_BUTTON3_MASK;
    double x = 0;
    double y = 0;

    /* GDK makes up a motion whenever something is laid out under a resting pointer. */
    gdk_event_get_position(event, &x, &y);
    if (self->follows_keys && x == self->x && y == self->y)
        return;
    self->x = x;
    self->y = y;
    if (gdk_event_get_modifier_state(event) & buttons && !GDK_IS_POPUP(surface)) {
        lose_track(self, FALSE);
        return;
    }
    g_set_weak_pointer(&self->surface, surface);
    self->follows_keys = FALSE;
    if (self->balloon) {
        KbSubject subject = find_subject(self);

        if (!kb_subject_equal(&subject, &self->subject))
            take_down(self);
        kb_subject_clear(&subject);
    }
}

/* A controller on a window would miss what goes to its menus. */
static gboolean on_any_event(GSignalInvocationHint *hint, guint count, const GValue *values,
                             gpointer data)
{
    BalloonHelp *self = data;
    GdkEvent *event = g_value_peek_pointer(&values[1]);

    switch (gdk_event_get_event_type(event)) {
    case GDK_MOTION_NOTIFY:
        follow_pointer(self, event);
        break;
    case GDK_ENTER_NOTIFY: /* which also comes when something opens under a resting pointer */
        gdk_event_get_position(event, &self->x, &self->y);
        follow_pointer(self, event);
        break;
    case GDK_LEAVE_NOTIFY:
        if (gdk_event_get_surface(event) == self->surface)
            lose_track(self, FALSE);
        break;
    case GDK_BUTTON_PRESS:
    case GDK_SCROLL:
    case GDK_TOUCH_BEGIN:
        lose_track(self, FALSE);
        break;
    case GDK_KEY_PRESS:
        lose_track(self, TRUE);
        break;
    case GDK_KEY_RELEASE:
    case GDK_FOCUS_CHANGE:
        break;
    default:
        return TRUE;
    }
    update_after(self, REST_MS);
    return TRUE;
}

static guint event_signal(void)
{
    return g_signal_lookup("event", GDK_TYPE_SURFACE);
}

static BalloonHelp *start(void)
{
    g_autoptr(GFile) folder = g_file_new_for_uri("resource:///io/github/kyebox/Kyebox/help");
    g_autoptr(Help) help = help_load(folder, g_get_language_names());
    BalloonHelp *self = g_new0(BalloonHelp, 1);

    self->index = help_index_new(help);
    self->hook = g_signal_add_emission_hook(event_signal(), 0, on_any_event, self, NULL);
    return self;
}

static void stop(gpointer data)
{
    BalloonHelp *self = data;

    g_signal_remove_emission_hook(event_signal(), self->hook);
    g_clear_handle_id(&self->timer, g_source_remove);
    lose_track(self, FALSE);
    g_hash_table_unref(self->index);
    g_free(self);
}

static void enable(GActionMap *map, const char *action, gboolean is_enabled)
{
    g_simple_action_set_enabled(G_SIMPLE_ACTION(g_action_map_lookup_action(map, action)),
                                is_enabled);
}

static void switch_over(GSimpleAction *action, GVariant *parameter, gpointer application)
{
    gboolean shows = g_str_equal(g_action_get_name(G_ACTION(action)), "show-balloons");

    g_object_set_data_full(application, "balloon-help", shows ? start() : NULL,
                           shows ? stop : NULL);
    enable(application, "show-balloons", !shows);
    enable(application, "hide-balloons", shows);
}

void kb_add_balloon_actions(GActionMap *application)
{
    static const GActionEntry actions[] = {{"show-balloons", switch_over},
                                           {"hide-balloons", switch_over}};

    g_action_map_add_action_entries(application, actions, G_N_ELEMENTS(actions), application);
    enable(application, "hide-balloons", FALSE);
}
