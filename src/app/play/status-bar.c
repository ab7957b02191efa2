#include "status-bar.h"

#include <glib/gi18n.h>

#include "app/widgets/label.h"
#include "app/widgets/picture.h"
#include "session/settings.h"
#include "session/signals.h"

/* Longer texts would push the board out of the window, so a button shows them whole. */
enum {
    LONGEST_NAME = 60,
    LONGEST_HINT = 300,
    LONGEST_PROMPT = 130,
    LONGEST_TOOLTIP = 2000,
    GAUGE_ICON_SIZE = 20,
};

typedef struct {
    GtkWidget *box, *icon;
    GtkLabel *label;
    Gauge shown;
} GaugeView;

struct _KbStatusBar {
    GtkBox parent;
    GtkBox *gauge_box, *trailing_box;
    GtkLabel *title, *hint, *prompt;
    GtkWidget *scoreboard, *step_mode, *more;
    GaugeView gauges[SCENE_MAX_GAUGES];
};

G_DEFINE_FINAL_TYPE(KbStatusBar, kb_status_bar, GTK_TYPE_BOX)

static void show_level(KbStatusBar *self, GParamSpec *property, KbSession *session)
{
    const LevelSet *set = kb_session_get_set(session);
    guint index = kb_session_get_index(session);
    const Level *level = level_set_get(set, index);
    const char *hint = kb_session_get_text(session, level, FIELD_HINT);
    g_autofree char *name = kb_text_for_display(level_name(level), LONGEST_NAME);
    g_autofree char *title =
        *name ? g_strdup_printf(_("Level %u of %u: %s"), index + 1, level_set_count(set), name)
              : g_strdup_printf(_("Level %u of %u"), index + 1, level_set_count(set));

    /* An arcade game counts screens, and a second count beside that would only puzzle. */
    gboolean is_numbered = !kb_session_get_sequence(session)->is_one_play &&
                           !(set->game->arcade && kb_session_get_shown_play(session));

    kb_label_update(self->title, is_numbered ? title : name);
    kb_label_show(self->hint, hint, LONGEST_HINT);
    gtk_widget_set_visible(self->more, text_is_longer_than(level_name(level), LONGEST_NAME) ||
                                           text_is_longer_than(hint, LONGEST_HINT));
}

static void build_gauge(GaugeView *view, const Game *game, GtkBox *place)
{
    if (view->box)
        gtk_box_remove(GTK_BOX(gtk_widget_get_parent(view->box)), view->box);
    view->shown = (Gauge){0};
    view->box = g_object_new(GTK_TYPE_BOX, "spacing", 4, "accessible-role",
                             GTK_ACCESSIBLE_ROLE_GROUP, NULL);
    view->icon = kb_picture_new(game, SPRITE_FLOOR, GAUGE_ICON_SIZE);
    view->label = GTK_LABEL(gtk_label_new(NULL));
    gtk_widget_add_css_class(view->box, "gauge");
    gtk_box_append(GTK_BOX(view->box), view->icon);
    gtk_box_append(GTK_BOX(view->box), GTK_WIDGET(view->label));
    gtk_box_append(place, view->box);
}

static char *format_value(Gauge gauge)
{
    if (gauge.style == GAUGE_CLOCK)
        return g_strdup_printf("%s%d:%02d", gauge.value < 0 ? "−" : "", ABS(gauge.value) / 60,
                               ABS(gauge.value) % 60);
    return g_strdup_printf("%d", gauge.value);
}

static void show_gauge(GaugeView *view, const Game *game, Gauge gauge)
{
    if (gauge.label == view->shown.label && gauge.value == view->shown.value &&
        gauge.icon == view->shown.icon && gauge.is_urgent == view->shown.is_urgent)
        return;

    g_autofree char *value = format_value(gauge);
    /* Translators: a figure in the status bar, such as "Lives: 4". */
    g_autofree char *text = g_strdup_printf(_("%s: %s"), gauge.label, value);
    gboolean is_picture = gauge.style == GAUGE_PICTURE;

    gtk_label_set_text(view->label, gauge.style == GAUGE_WORD ? gauge.label : text);
    gtk_widget_set_visible(GTK_WIDGET(view->label), !is_picture);
    gtk_widget_set_tooltip_text(view->box, is_picture ? gauge.label : NULL);
    gtk_accessible_update_property(GTK_ACCESSIBLE(view->box), GTK_ACCESSIBLE_PROPERTY_LABEL,
                                   is_picture ? gauge.label : "", -1);
    if (gauge.is_urgent)
        gtk_widget_add_css_class(view->box, "urgent");
    else
        gtk_widget_remove_css_class(view->box, "urgent");
    kb_picture_set(view->icon, game, gauge.icon);
    view->shown = gauge;
}

static void show_gauges(KbStatusBar *self, KbBoard *board)
{
    const Game *game = kb_board_get_game(board);
    const Scene *scene = kb_board_get_scene(board);

    /* A scene with a prompt, even an empty one, has a line for that and its gauges. */
    GtkBox *place = scene->prompt ? self->trailing_box : self->gauge_box;

    gtk_widget_set_visible(self->scoreboard, scene->prompt != NULL);
    kb_label_show(self->prompt, scene->prompt ? scene->prompt : "", LONGEST_PROMPT);
    for (int i = 0, moved = 0; i < SCENE_MAX_GAUGES; i++) {
        GaugeView *view = &self->gauges[i];

        /* Once one has moved, so do all that follow, to keep their order. */
        moved += !view->box || !gtk_widget_is_ancestor(view->box, GTK_WIDGET(place));
        if (i < scene->gauge_count && moved)
            build_gauge(view, game, place);
        if (i < scene->gauge_count)
            show_gauge(view, game, scene->gauges[i]);
        if (view->box)
            gtk_widget_set_visible(view->box, i < scene->gauge_count);
    }
}

/* The prompt has room for two lines, so a longer one is shown whole when it is pointed at. */
static gboolean show_whole_prompt(KbBoard *board, int x, int y, gboolean by_keyboard,
                                  GtkTooltip *tooltip)
{
    const char *prompt = kb_board_get_scene(board)->prompt;
    g_autofree char *text = kb_text_for_display(prompt ? prompt : "", LONGEST_TOOLTIP);

    gtk_tooltip_set_text(tooltip, text);
    return prompt && text_is_longer_than(prompt, LONGEST_PROMPT);
}

void kb_status_bar_bind(KbStatusBar *self, KbSession *session, KbBoard *board)
{
    kb_connect(session, "notify::level", show_level, self);
    kb_connect(board, "shown", show_gauges, self);
    kb_connect(self->prompt, "query-tooltip", show_whole_prompt, board);
    show_level(self, NULL, session);
}

static void kb_status_bar_class_init(KbStatusBarClass *class)
{
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(class);

    gtk_widget_class_set_template_from_resource(widget_class,
                                                "/io/github/kyebox/Kyebox/status-bar.ui");
    gtk_widget_class_bind_template_child(widget_class, KbStatusBar, gauge_box);
    gtk_widget_class_bind_template_child(widget_class, KbStatusBar, title);
    gtk_widget_class_bind_template_child(widget_class, KbStatusBar, hint);
    gtk_widget_class_bind_template_child(widget_class, KbStatusBar, more);
    gtk_widget_class_bind_template_child(widget_class, KbStatusBar, step_mode);
    gtk_widget_class_bind_template_child(widget_class, KbStatusBar, scoreboard);
    gtk_widget_class_bind_template_child(widget_class, KbStatusBar, prompt);
    gtk_widget_class_bind_template_child(widget_class, KbStatusBar, trailing_box);
}

static void kb_status_bar_init(KbStatusBar *self)
{
    gtk_widget_init_template(GTK_WIDGET(self));
    g_settings_bind(kb_settings(), "step-mode", self->step_mode, "visible", G_SETTINGS_BIND_GET);
}
