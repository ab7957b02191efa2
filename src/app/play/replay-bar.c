#include "replay-bar.h"

#include <glib/gi18n.h>

#include "session/signals.h"

static const double speeds[] = {0.25, 0.5, 1, 2, 4, 8}; /* as listed in replay-bar.ui */

struct _KbReplayBar {
    GtkBox parent;
    GtkButton *pause_button;
    GtkAdjustment *position;
    GtkLabel *time;
    GtkDropDown *speed;
    KbSession *session;
};

G_DEFINE_FINAL_TYPE(KbReplayBar, kb_replay_bar, GTK_TYPE_BOX)

static void show_position(KbReplayBar *self)
{
    KbViewer *viewer = kb_session_get_viewer(self->session);

    if (!viewer)
        return;

    const Play *play = kb_viewer_get_play(viewer);
    const char *label = kb_viewer_is_paused(viewer) ? C_("replay", "Play") : _("Pause");
    g_autofree char *now = ticks_to_time(play_game(play), play_position(play));
    g_autofree char *whole = ticks_to_time(play_game(play), play_length(play));
    /* Translators: how far a replay has got, and its whole length. */
    g_autofree char *time = g_strdup_printf(_("%s of %s"), now, whole);

    if (!g_str_equal(gtk_button_get_label(self->pause_button), label))
        gtk_button_set_label(self->pause_button, label);
    gtk_label_set_text(self->time, time);
    gtk_adjustment_set_value(self->position, play_position(play));
}

static void on_scrubbed(KbReplayBar *self)
{
    if (kb_session_get_viewer(self->session))
        kb_viewer_seek(kb_session_get_viewer(self->session),
                       (gint64)gtk_adjustment_get_value(self->position));
}

static void apply_speed(KbReplayBar *self)
{
    if (kb_session_get_viewer(self->session))
        kb_viewer_set_speed(kb_session_get_viewer(self->session),
                            speeds[gtk_drop_down_get_selected(self->speed)]);
}

static void on_mode_changed(KbReplayBar *self)
{
    const Play *play = kb_session_get_shown_play(self->session);

    if (!kb_session_get_viewer(self->session))
        return;
    gtk_adjustment_configure(self->position, play_position(play), 0, play_length(play), 1,
                             5 * play_game(play)->ticks_per_second, 0);
    apply_speed(self);
    show_position(self);
}

GtkWidget *kb_replay_bar_new(KbSession *session)
{
    KbReplayBar *self = g_object_new(KB_TYPE_REPLAY_BAR, NULL);

    self->session = g_object_ref(session);
    kb_connect(session, "notify::mode", on_mode_changed, self);
    kb_connect(session, "advanced", show_position, self);
    kb_connect(self->position, "value-changed", on_scrubbed, self);
    kb_connect(self->speed, "notify::selected", apply_speed, self);
    on_mode_changed(self);
    return GTK_WIDGET(self);
}

static void finalize(GObject *object)
{
    g_object_unref(KB_REPLAY_BAR(object)->session);
    G_OBJECT_CLASS(kb_replay_bar_parent_class)->finalize(object);
}

static void kb_replay_bar_class_init(KbReplayBarClass *class)
{
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(class);

    G_OBJECT_CLASS(class)->finalize = finalize;
    gtk_widget_class_set_template_from_resource(widget_class,
                                                "/io/github/kyebox/Kyebox/replay-bar.ui");
    gtk_widget_class_bind_template_child(widget_class, KbReplayBar, pause_button);
    gtk_widget_class_bind_template_child(widget_class, KbReplayBar, position);
    gtk_widget_class_bind_template_child(widget_class, KbReplayBar, time);
    gtk_widget_class_bind_template_child(widget_class, KbReplayBar, speed);
}

static void kb_replay_bar_init(KbReplayBar *self)
{
    gtk_widget_init_template(GTK_WIDGET(self));
}
