#include "time-bar.h"

#include <glib/gi18n.h>

#include "app/widgets/label.h"
#include "session/signals.h"
#include "session/test-commands.h"

#define ICON_SIZE 11

typedef enum {
    ICON_START,
    ICON_BACK,
    ICON_RUN,
    ICON_FORWARD,
    ICON_LOOP,
} Icon;

struct _KbTimeBar {
    GtkBox parent;
    GtkAdjustment *moment;
    GtkLabel *time;
    GtkCheckButton *uses_moves;
    KbSession *session;
    GSignalGroup *forecaster_signals;
};

G_DEFINE_FINAL_TYPE(KbTimeBar, kb_time_bar, GTK_TYPE_BOX)

static char *describe_moment(KbTimeBar *self, KbForecaster *forecaster)
{
    if (kb_forecaster_get_tick(forecaster) == 0)
        return g_strdup(C_("forecast", "Start"));

    const Play *play = kb_forecaster_get_play(forecaster, kb_session_get_level(self->session));
    g_autofree char *time = ticks_to_time(play_game(play), play_position(play));

    if (play_outcome(play) == OUTCOME_PLAYING)
        return g_steal_pointer(&time);
    return play_counts_as_won(play) ? g_strdup_printf(_("Won at %s"), time)
                                    : g_strdup_printf(_("Lost at %s"), time);
}

static void name_last_test(KbTimeBar *self)
{
    const Moves *moves =
        kb_trials_get(kb_editor_get_trials(kb_session_get_editor(self->session)), KB_TRIAL_LAST);
    const Point *start = moves ? moves_start(moves) : NULL;
    g_autofree char *name = start ? g_strdup_printf(_("My test from (%d,%d)"), start->x, start->y)
                                  : g_strdup(_("My last test"));

    if (g_strcmp0(name, gtk_check_button_get_label(self->uses_moves)) != 0)
        gtk_check_button_set_label(self->uses_moves, name);
}

static void show_moment(KbTimeBar *self)
{
    KbForecaster *forecaster = kb_session_get_forecaster(self->session);

    if (!forecaster)
        return;

    g_autofree char *time = describe_moment(self, forecaster);
    guint tick = kb_forecaster_get_tick(forecaster);

    kb_label_update(self->time, time);
    name_last_test(self);
    g_signal_handlers_block_matched(self->moment, G_SIGNAL_MATCH_DATA, 0, 0, NULL, NULL, self);
    gtk_adjustment_configure(self->moment, tick, 0,
                             MAX(tick, kb_forecaster_get_last_tick(forecaster)), 1,
                             kb_session_get_game(self->session)->ticks_per_second, 0);
    g_signal_handlers_unblock_matched(self->moment, G_SIGNAL_MATCH_DATA, 0, 0, NULL, NULL, self);
}

static void on_slid(KbTimeBar *self)
{
    KbForecaster *forecaster = kb_session_get_forecaster(self->session);

    if (forecaster)
        kb_forecaster_seek(forecaster, (gint64)gtk_adjustment_get_value(self->moment));
}

/* It stays through a test, so that the board keeps its size. */
static void on_mode_changed(KbTimeBar *self)
{
    KbForecaster *forecaster = kb_session_get_forecaster(self->session);

    g_signal_group_set_target(self->forecaster_signals, forecaster);
    gtk_widget_set_visible(GTK_WIDGET(self), forecaster != NULL);
    gtk_widget_set_sensitive(GTK_WIDGET(self), kb_session_is_in(self->session, KB_MODE_EDITING));
    show_moment(self);
}

GtkWidget *kb_time_bar_new(KbSession *session)
{
    KbTimeBar *self = g_object_new(KB_TYPE_TIME_BAR, NULL);

    self->session = g_object_ref(session);
    kb_connect(session, "notify::mode", on_mode_changed, self);
    kb_connect(session, "edited", show_moment, self);
    on_mode_changed(self);
    return GTK_WIDGET(self);
}

static void trace_triangle(cairo_t *cr, double base, double tip)
{
    cairo_move_to(cr, base, 1);
    cairo_line_to(cr, tip, ICON_SIZE / 2.0);
    cairo_line_to(cr, base, ICON_SIZE - 1);
    cairo_close_path(cr);
}

static void draw_icon(GtkDrawingArea *area, cairo_t *cr, int width, int height, gpointer data)
{
    Icon icon = GPOINTER_TO_INT(data);
    GdkRGBA colour;

    gtk_style_context_get_color(gtk_widget_get_style_context(GTK_WIDGET(area)), &colour);
    gdk_cairo_set_source_rgba(cr, &colour);
    if (icon == ICON_START) {
        cairo_rectangle(cr, 0, 1, 2, ICON_SIZE - 2);
        trace_triangle(cr, 6.5, 2);
        trace_triangle(cr, 11, 6.5);
    } else if (icon == ICON_BACK) {
        cairo_rectangle(cr, 8, 1, 2, ICON_SIZE - 2);
        trace_triangle(cr, 7, 1);
    } else if (icon == ICON_FORWARD) {
        cairo_rectangle(cr, 1, 1, 2, ICON_SIZE - 2);
        trace_triangle(cr, 4, 10);
    } else if (icon == ICON_RUN) {
        trace_triangle(cr, 2, 10);
    } else {
        cairo_set_line_width(cr, 1.5);
        cairo_arc(cr, 5.5, 6, 4, -0.1 * G_PI, 1.5 * G_PI);
        cairo_stroke(cr);
        cairo_move_to(cr, 5, -1);
        cairo_line_to(cr, 9, 2);
        cairo_line_to(cr, 5, 5);
    }
    cairo_fill(cr);
}

static void add_button(GtkBox *buttons, GType type, Icon icon, const char *name, const char *action)
{
    GtkDrawingArea *picture =
        g_object_new(GTK_TYPE_DRAWING_AREA, "content-width", ICON_SIZE, "content-height", ICON_SIZE,
                     "halign", GTK_ALIGN_CENTER, "valign", GTK_ALIGN_CENTER, "accessible-role",
                     GTK_ACCESSIBLE_ROLE_PRESENTATION, NULL);
    GtkWidget *button = g_object_new(type, "child", picture, "action-name", action, "tooltip-text",
                                     name, "focus-on-click", FALSE, NULL);

    gtk_drawing_area_set_draw_func(picture, draw_icon, GINT_TO_POINTER(icon), NULL);
    gtk_accessible_update_property(GTK_ACCESSIBLE(button), GTK_ACCESSIBLE_PROPERTY_LABEL, name, -1);
    gtk_widget_add_css_class(button, "tool");
    gtk_box_append(buttons, button);
}

static GtkWidget *new_buttons(void)
{
    GtkBox *buttons = g_object_new(GTK_TYPE_BOX, "valign", GTK_ALIGN_CENTER, NULL);

    add_button(buttons, GTK_TYPE_BUTTON, ICON_START, _("Back to the Start"), "win.forecast-start");
    add_button(buttons, GTK_TYPE_BUTTON, ICON_BACK, _("Step Back"), "win.forecast-back");
    add_button(buttons, GTK_TYPE_TOGGLE_BUTTON, ICON_RUN, _("Run the Forecast"),
               "win.forecast-runs");
    add_button(buttons, GTK_TYPE_BUTTON, ICON_FORWARD, _("Step Forward"), "win.forecast-forward");
    add_button(buttons, GTK_TYPE_TOGGLE_BUTTON, ICON_LOOP, _("Loop Up to This Moment"),
               "win.forecast-loops");
    return GTK_WIDGET(buttons);
}

static void finalize(GObject *object)
{
    g_object_unref(KB_TIME_BAR(object)->forecaster_signals);
    g_object_unref(KB_TIME_BAR(object)->session);
    G_OBJECT_CLASS(kb_time_bar_parent_class)->finalize(object);
}

static void kb_time_bar_class_init(KbTimeBarClass *class)
{
    G_OBJECT_CLASS(class)->finalize = finalize;
}

static void kb_time_bar_init(KbTimeBar *self)
{
    /* A click would take the arrow keys from the board. The forecast has keys of its own. */
    GtkWidget *slider =
        g_object_new(GTK_TYPE_SCALE, "hexpand", TRUE, "focusable", FALSE, "round-digits", 0, NULL);

    self->moment = gtk_range_get_adjustment(GTK_RANGE(slider));
    self->time = g_object_new(GTK_TYPE_LABEL, "width-chars", 12, NULL);
    self->uses_moves = g_object_new(GTK_TYPE_CHECK_BUTTON, "action-name", "win.forecast-uses-moves",
                                    "focus-on-click", FALSE, NULL);
    self->forecaster_signals = g_signal_group_new(KB_TYPE_FORECASTER);
    g_signal_group_connect_swapped(self->forecaster_signals, "advanced", G_CALLBACK(show_moment),
                                   self);
    kb_connect(self->moment, "value-changed", on_slid, self);
    gtk_accessible_update_property(GTK_ACCESSIBLE(slider), GTK_ACCESSIBLE_PROPERTY_LABEL,
                                   _("Moment of the forecast"), -1);
    gtk_widget_add_css_class(GTK_WIDGET(self), "time-bar");
    gtk_widget_add_css_class(GTK_WIDGET(self->time), "heading");
    gtk_box_set_spacing(GTK_BOX(self), 8);
    gtk_box_append(GTK_BOX(self), new_buttons());
    gtk_box_append(GTK_BOX(self), slider);
    gtk_box_append(GTK_BOX(self), GTK_WIDGET(self->time));
    gtk_box_append(GTK_BOX(self), GTK_WIDGET(self->uses_moves));
}
