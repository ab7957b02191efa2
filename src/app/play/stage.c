#include "stage.h"

#include <glib/gi18n.h>

#include "animator.h"
#include "app/input/keys.h"
#include "app/widgets/announce.h"
#include "app/widgets/label.h"
#include "cabinet.h"
#include "reply-list.h"
#include "result-card.h"
#include "session/aftermath.h"
#include "session/attract.h"
#include "session/clock.h"
#include "session/overlay.h"
#include "session/settings.h"
#include "session/signals.h"
#include "verb-bar.h"

/* A message with more characters than the board has room for scrolls. */
enum {
    LONGEST_MESSAGE = 500,
    SCROLLED_WIDTH = 420,
    SCROLLED_HEIGHT = 200,
    LONGEST_QUESTION = 200, /* these two leave room for the replies */
    SCROLLED_QUESTION_HEIGHT = 90,
};

struct _KbStage {
    GtkBox parent;
    GtkGrid *frame;
    KbCabinet *cabinet;
    KbBoard *board;
    GtkWidget *message_box, *words_box, *more, *banner;
    KbReplyList *replies;
    KbVerbBar *verb_bar;
    GtkLabel *message, *cue, *pointed_label;

    GtkWidget *long_message; /* NULL unless the message is a long one */
    char *shown_message;
    gboolean shows_question;

    KbSession *session;
    KbAnimator *animator;
    KbAttract *attract;
    KbAftermath *aftermath;
    gboolean is_pointing;
    Point pointed;
};

G_DEFINE_FINAL_TYPE(KbStage, kb_stage, GTK_TYPE_BOX)

KbBoard *kb_stage_get_board(KbStage *self)
{
    return self->board;
}

/* NULL hides the label. */
static void show_text(GtkLabel *label, const char *text)
{
    if (text)
        kb_label_update(label, text);
    gtk_widget_set_visible(GTK_WIDGET(label), text != NULL);
}

static gboolean is_at_foot_of_view(KbStage *self, Point square)
{
    if (kb_board_get_zoom(self->board) == 1)
        return square.y >= kb_board_get_scene(self->board)->height - 3;
    return kb_board_get_square_bounds(self->board, square).origin.y >
           (float)gtk_widget_get_height(GTK_WIDGET(self->board)) * 2 / 3;
}

/* It lies over the board's edge, away from the square, so that no length of text moves anything. */
void kb_stage_describe_square(KbStage *self, const char *text, Point square)
{
    if (text)
        gtk_widget_set_valign(GTK_WIDGET(self->pointed_label),
                              is_at_foot_of_view(self, square) ? GTK_ALIGN_START : GTK_ALIGN_END);
    show_text(self->pointed_label, text);
}

const Item *kb_stage_item_at(KbStage *self, Point square)
{
    const Game *game = kb_session_get_game(self->session);
    const Play *play = kb_session_get_shown_play(self->session);
    const Level *level = kb_session_get_level(self->session);
    const Item *item = NULL;

    /* The pointer may last have moved over another game's larger board. */
    if (!area_contains(grid_area(level->layers[0]), square))
        return NULL;
    if (play)
        return game_find_item(game, 0, game->view->cell_at(play_state(play), square));
    for (int layer = LEVEL_MAX_LAYERS - 1; layer >= 0 && !item; layer--) {
        const Grid *grid = level->layers[layer];

        item = grid ? game_find_item(game, layer, grid_get(grid, square.x, square.y)) : NULL;
    }
    return item;
}

const Item *kb_stage_get_pointed_item(KbStage *self)
{
    return self->is_pointing ? kb_stage_item_at(self, self->pointed) : NULL;
}

static void name_pointed_piece(KbStage *self)
{
    if (!kb_session_get_shown_play(self->session))
        return;

    const Item *item = self->is_pointing && g_settings_get_boolean(kb_settings(), "name-pieces")
                           ? kb_stage_get_pointed_item(self)
                           : NULL;

    kb_stage_describe_square(self, item ? _(item->name) : NULL, self->pointed);
}

static void follow_pointer(KbStage *self)
{
    name_pointed_piece(self);
    kb_verb_bar_show(self->verb_bar, self->is_pointing ? &self->pointed : NULL);
}

static void on_pointer_moved(KbStage *self, double x, double y)
{
    self->is_pointing = kb_board_square_at(self->board, x, y, &self->pointed);
    follow_pointer(self);
}

static void on_pointer_left(KbStage *self)
{
    self->is_pointing = FALSE;
    follow_pointer(self);
}

static char *describe_pace(KbStage *self, KbPlayer *player)
{
    const Play *play = kb_player_get_play(player);
    KbPace pace = kb_player_get_pace(player);

    if (pace == KB_PACE_LIVE || play_outcome(play) != OUTCOME_PLAYING)
        return NULL;
    if (pace == KB_PACE_WAITING && play_game(play)->arcade && !play_has_moved(play))
        return NULL; /* its own signs say what to do */

    g_autofree char *time = ticks_to_time(play_game(play), play_position(play));
    g_autofree char *rewind = kb_control_key_label(KB_CONTROL_REWIND);
    g_autofree char *wait = kb_control_key_label(KB_CONTROL_WAIT);

    if (pace == KB_PACE_REWINDING)
        return g_strdup_printf(_("Rewinding: %s"), time);
    if (kb_session_is_paused(self->session))
        return g_strdup_printf(_("Paused at %s"), time);
    if (kb_board_get_scene(self->board)->message)
        return NULL; /* it has to be read first, and says so */
    if (play_game(play)->controls->has_button)
        return g_strdup_printf(_("Move when you are ready. %s rewinds."), rewind);
    /* Translators: each %s is the name of a key. */
    return g_strdup_printf(_("Move when you are ready. %s waits, and %s rewinds."), wait, rewind);
}

static void show_cue(KbStage *self)
{
    KbPlayer *player = kb_session_get_player(self->session);
    KbViewer *viewer = kb_session_get_viewer(self->session);
    gboolean is_fast = player ? kb_player_is_fast(player) : viewer && kb_viewer_is_fast(viewer);
    g_autofree char *cue = player ? describe_pace(self, player) : NULL;
    const Scene *scene = kb_board_get_scene(self->board);
    gboolean is_top_taken = scene && scene->message && !scene->is_message_low;

    gtk_widget_set_valign(GTK_WIDGET(self->cue), is_top_taken ? GTK_ALIGN_END : GTK_ALIGN_START);
    show_text(self->cue, !cue && is_fast ? _("Fast-forward") : cue);
    gtk_widget_set_visible(self->banner, player && !cue &&
                                             (kb_session_is_paused(self->session) ||
                                              kb_session_is_away(self->session)));
}

static void announce_message(KbStage *self, const char *text, GStrv replies)
{
    g_autofree char *list = replies ? g_strjoinv("\n", replies) : NULL;
    g_autofree char *whole = g_strjoin("\n", text, list, NULL);

    kb_announce(GTK_WIDGET(self->board), whole);
}

static void set_message(KbStage *self, const char *text, GStrv replies)
{
    gboolean is_question = replies != NULL;
    gboolean is_long = text_is_longer_than(text, is_question ? LONGEST_QUESTION : LONGEST_MESSAGE);

    if (g_strcmp0(text, self->shown_message) == 0 && is_question == self->shows_question)
        return;
    g_free(self->shown_message);
    self->shown_message = g_strdup(text);
    self->shows_question = is_question;
    announce_message(self, text, replies);
    if (self->long_message)
        gtk_box_remove(GTK_BOX(self->words_box), g_steal_pointer(&self->long_message));
    kb_label_show(self->message, is_long ? "" : text, LONGEST_MESSAGE);
    gtk_widget_set_visible(gtk_widget_get_parent(GTK_WIDGET(self->message)), !is_long);
    gtk_widget_set_visible(self->more, !is_question);
    gtk_widget_set_can_target(self->message_box, is_long || is_question);
    if (is_long) {
        self->long_message =
            kb_long_text_new(text, is_question ? SCROLLED_QUESTION_HEIGHT : SCROLLED_HEIGHT);
        gtk_widget_set_size_request(self->long_message, SCROLLED_WIDTH, -1);
        gtk_widget_set_hexpand(self->long_message, is_question);
        gtk_widget_set_can_focus(self->long_message, FALSE);
        gtk_box_prepend(GTK_BOX(self->words_box), self->long_message);
    }
}

static void show_message(KbStage *self)
{
    const Scene *scene = kb_board_get_scene(self->board);
    const Play *play = kb_session_get_shown_play(self->session);

    gtk_widget_set_visible(self->message_box, scene->message != NULL);
    gtk_widget_set_valign(self->message_box,
                          scene->is_message_low ? GTK_ALIGN_END : GTK_ALIGN_START);

    /* Where there are things to look at, it keeps out of their way. */
    if (play && game_offers_verbs(play_game(play), play_state(play)))
        gtk_widget_add_css_class(self->message_box, "snug");
    else
        gtk_widget_remove_css_class(self->message_box, "snug");
    set_message(self, scene->message ? scene->message : "", scene->replies);
    if (kb_reply_list_show(self->replies, scene->replies, scene->chosen_reply))
        kb_announce(GTK_WIDGET(self->board), scene->replies[scene->chosen_reply]);
}

static void on_reply_clicked(KbStage *self, int index)
{
    KbPlayer *player = kb_session_get_player(self->session);
    Controls *controls = player ? kb_player_get_controls(player) : NULL;

    if (!controls)
        return;
    controls_click_reply(controls, index, kb_now());
    kb_player_react(player);
}

static Scene *new_scene(KbStage *self, const Play *play)
{
    KbPlayer *player = kb_session_get_player(self->session);
    const Play *attraction = kb_attract_get_play(self->attract);
    Scene *aftermath = kb_aftermath_show(self->aftermath);

    if (aftermath)
        return aftermath;
    if (attraction)
        return kb_show_play(attraction);

    Scene *scene = player ? kb_player_show(player) : kb_show_play(play);

    kb_deadlock_watch_add_marks(kb_session_get_deadlock_watch(self->session), scene);
    return scene;
}

static void show_play(KbStage *self, gint64 glide_time)
{
    const Play *play = kb_session_get_shown_play(self->session);

    if (play)
        kb_board_show(self->board, play_game(play), new_scene(self, play), glide_time);
    kb_cabinet_show(self->cabinet, kb_attract_get_play(self->attract));
    follow_pointer(self);
    show_cue(self);
}

static void show_play_at_once(KbStage *self)
{
    show_play(self, 0);
}

static void follow_animation_setting(KbStage *self)
{
    gboolean enabled = FALSE;

    g_object_get(gtk_widget_get_settings(GTK_WIDGET(self)), "gtk-enable-animations", &enabled,
                 NULL);
    kb_aftermath_set_animated(self->aftermath, enabled);
    kb_attract_set_enabled(self->attract, enabled);
}

static gboolean wake(KbStage *self)
{
    kb_attract_wake(self->attract);
    return GDK_EVENT_PROPAGATE;
}

void kb_stage_skip_animations(KbStage *self)
{
    kb_board_skip_animations(self->board);
    wake(self);
}

/* These must hear of each change in the session before the stage does, which shows them. */
static void add_shows(KbStage *self)
{
    GtkEventController *keys = gtk_event_controller_key_new();

    kb_cabinet_bind(self->cabinet, self->session, GTK_WIDGET(self->board));
    self->aftermath = kb_aftermath_new(self->session);
    self->attract = kb_attract_new(self->session);
    kb_connect(self->aftermath, "advanced", show_play_at_once, self);
    kb_connect(self->attract, "advanced", show_play_at_once, self);
    kb_connect(keys, "key-pressed", wake, self);
    gtk_widget_add_controller(GTK_WIDGET(self), keys);
    kb_connect(gtk_widget_get_settings(GTK_WIDGET(self)), "notify::gtk-enable-animations",
               follow_animation_setting, self);
    follow_animation_setting(self);
}

/* A card lies along the edge that is further from the player. At an ending it covers nothing. */
static void show_result(KbStage *self, KbQuestion *question)
{
    if (!kb_question_is_result(question))
        return;

    const Play *play = kb_session_get_shown_play(self->session);
    int row = play_game(play)->rules->player_square(play_state(play)).y;
    GtkOverlay *overlay = GTK_OVERLAY(gtk_widget_get_parent(GTK_WIDGET(self->board)));
    GtkWidget *card = kb_result_card_new(question, GTK_WIDGET(self->board));

    if (question->kind == KB_QUESTION_FINISHED) {
        gtk_widget_add_css_class(card, "ending");
        kb_verb_bar_give_way(self->verb_bar);
        gtk_box_append(GTK_BOX(self), card);
        return;
    }
    gtk_widget_set_halign(card, GTK_ALIGN_CENTER);
    gtk_widget_set_valign(card, row < kb_board_get_scene(self->board)->height * 3 / 5
                                    ? GTK_ALIGN_END
                                    : GTK_ALIGN_START);
    gtk_overlay_add_overlay(overlay, card);
    gtk_overlay_set_measure_overlay(overlay, card, TRUE);
}

static void show_scroll_bar(GtkWidget *bar, KbBoard *board)
{
    gtk_widget_set_visible(bar, kb_board_get_zoom(board) > 1);
}

static void add_scroll_bar(KbStage *self, GtkOrientation orientation, int column, int row)
{
    GtkWidget *bar =
        gtk_scrollbar_new(orientation, kb_board_get_adjustment(self->board, orientation));

    gtk_grid_attach(self->frame, bar, column, row, 1, 1);
    kb_connect(self->board, "zoomed", show_scroll_bar, bar);
    show_scroll_bar(bar, self->board);
}

void kb_stage_bind(KbStage *self, KbSession *session)
{
    GtkEventController *motion = gtk_event_controller_motion_new();

    self->session = g_object_ref(session);
    kb_verb_bar_bind(self->verb_bar, session, GTK_WIDGET(self->board));
    kb_connect(self->replies, "clicked", on_reply_clicked, self);
    add_shows(self);
    add_scroll_bar(self, GTK_ORIENTATION_HORIZONTAL, 0, 1);
    add_scroll_bar(self, GTK_ORIENTATION_VERTICAL, 1, 0);
    kb_connect(motion, "motion", on_pointer_moved, self);
    kb_connect(motion, "leave", on_pointer_left, self);
    gtk_widget_add_controller(GTK_WIDGET(self->board), motion);
    kb_connect(self->board, "shown", show_message, self);
    kb_connect(kb_session_get_prompter(session), "asked", show_result, self);
    kb_connect(session, "advanced", show_play, self);
    kb_connect(session, "notify::mode", show_play_at_once, self);
    kb_connect(session, "notify::paused", show_cue, self);
    kb_connect(session, "notify::away", show_cue, self);
    kb_connect(kb_session_get_deadlock_watch(session), "changed", show_play_at_once, self);
    kb_connect(kb_settings(), "changed::show-insight", show_play_at_once, self);
    show_play_at_once(self);
    self->animator = kb_animator_new(session, self->board);
}

static void dispose(GObject *object)
{
    g_clear_object(&KB_STAGE(object)->attract);
    g_clear_object(&KB_STAGE(object)->aftermath);
    g_clear_object(&KB_STAGE(object)->animator);
    G_OBJECT_CLASS(kb_stage_parent_class)->dispose(object);
}

static void finalize(GObject *object)
{
    g_clear_object(&KB_STAGE(object)->session);
    g_free(KB_STAGE(object)->shown_message);
    G_OBJECT_CLASS(kb_stage_parent_class)->finalize(object);
}

static void kb_stage_class_init(KbStageClass *class)
{
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(class);

    G_OBJECT_CLASS(class)->dispose = dispose;
    G_OBJECT_CLASS(class)->finalize = finalize;
    g_type_ensure(KB_TYPE_BOARD);
    g_type_ensure(KB_TYPE_CABINET);
    g_type_ensure(KB_TYPE_REPLY_LIST);
    g_type_ensure(KB_TYPE_VERB_BAR);
    gtk_widget_class_set_template_from_resource(widget_class, "/io/github/kyebox/Kyebox/stage.ui");
    gtk_widget_class_bind_template_child(widget_class, KbStage, frame);
    gtk_widget_class_bind_template_child(widget_class, KbStage, cabinet);
    gtk_widget_class_bind_template_child(widget_class, KbStage, board);
    gtk_widget_class_bind_template_child(widget_class, KbStage, message_box);
    gtk_widget_class_bind_template_child(widget_class, KbStage, message);
    gtk_widget_class_bind_template_child(widget_class, KbStage, words_box);
    gtk_widget_class_bind_template_child(widget_class, KbStage, more);
    gtk_widget_class_bind_template_child(widget_class, KbStage, replies);
    gtk_widget_class_bind_template_child(widget_class, KbStage, verb_bar);
    gtk_widget_class_bind_template_child(widget_class, KbStage, banner);
    gtk_widget_class_bind_template_child(widget_class, KbStage, cue);
    gtk_widget_class_bind_template_child(widget_class, KbStage, pointed_label);
}

static void kb_stage_init(KbStage *self)
{
    gtk_widget_init_template(GTK_WIDGET(self));
}
