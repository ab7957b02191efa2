#include "verb-bar.h"

#include "app/widgets/announce.h"
#include "app/widgets/label.h"
#include "session/signals.h"
#include "verb-picture.h"
#include "verb-row.h"
#include "verb-words.h"

#define LONGEST_SENTENCE 160
#define LINE_HEIGHT 22

struct _KbVerbBar {
    GtkBox parent;
    GtkLabel *sentence, *advice;
    KbVerbRow *row;

    KbSession *session;
    GtkWidget *board;
    gboolean has_given_way;
    gboolean is_pointing;
    gboolean is_pointer_idle; /* a choice has been made with the keys since it last moved */
    Point square;
    char *announced; /* NULL unless a choice is being made */
    Scene *carried;  /* by the pointer; may be NULL */
};

G_DEFINE_FINAL_TYPE(KbVerbBar, kb_verb_bar, GTK_TYPE_BOX)

/* Takes the picture. NULL is for the usual pointer. */
static void set_pointer(KbVerbBar *self, const Game *game, Scene *picture)
{
    g_autoptr(Scene) old = self->carried;

    self->carried = picture;
    if (old && picture ? scene_same_sprites(old, picture) : old == picture)
        return;

    g_autoptr(GdkCursor) cursor =
        picture ? kb_verb_cursor_new(GTK_WIDGET(self), game, picture) : NULL;

    gtk_widget_set_cursor(gtk_widget_get_parent(GTK_WIDGET(self)), cursor);
}

static Scene *picture_next_click(const KbVerbView *view)
{
    const GameVerbs *verbs = play_game(view->play)->verbs;
    const State *state = play_state(view->play);

    if (!view->controls || play_outcome(view->play) != OUTCOME_PLAYING ||
        verbs->get_activity(state) != ACTIVITY_FREE)
        return NULL;

    int verb = controls_get_verb(view->controls, state);

    if (verb != verbs->usual)
        return verbs->show(state, verb);
    verb = view->square ? verbs->point(state, verb, *view->square).verb : verbs->walking;
    return verb == verbs->walking ? NULL : verbs->show(state, verb);
}

/* How to change it is said only once in each choice. */
static void announce_choice(KbVerbBar *self, const char *sentence, const char *advice)
{
    if (g_strcmp0(sentence, self->announced) == 0)
        return;
    if (sentence) {
        g_autofree char *text = g_strjoin("\n", sentence, self->announced ? NULL : advice, NULL);

        kb_announce(self->board, text);
    }
    g_free(self->announced);
    self->announced = g_strdup(sentence);
}

static void show_view(KbVerbBar *self, const KbVerbView *view)
{
    const Game *game = play_game(view->play);
    const State *state = play_state(view->play);
    g_autofree char *sentence = kb_write_sentence(view);
    g_autofree char *advice = kb_write_advice(view);
    Deed deed;
    gboolean is_choosing = game->verbs->get_choice(state, &deed);

    if (!is_choosing && !(view->controls && controls_get_errand(view->controls, &deed)))
        deed.verb = view->controls ? controls_get_verb(view->controls, state) : game->verbs->usual;
    kb_label_show(self->sentence, sentence ? sentence : "", LONGEST_SENTENCE);
    kb_label_update(self->advice, advice ? advice : "");
    announce_choice(self, is_choosing ? sentence : NULL, advice);
    set_pointer(self, game, picture_next_click(view));
    kb_verb_row_show(self->row, view->play, view->verbs, deed,
                     is_choosing && deed.verb != game->verbs->walking);
}

static void update(KbVerbBar *self)
{
    const Play *play = kb_session_get_shown_play(self->session);
    KbPlayer *player = kb_session_get_player(self->session);
    const GameVerbs *part = play ? play_game(play)->verbs : NULL;
    g_autoptr(GArray) verbs = part ? part->list(play_state(play)) : NULL;
    int pointed = 0;

    if (!player || !play || play_outcome(play) == OUTCOME_PLAYING)
        self->has_given_way = FALSE;
    gtk_widget_set_visible(GTK_WIDGET(self), verbs && verbs->len > 0 && !self->has_given_way);
    if (!verbs || verbs->len == 0) {
        set_pointer(self, NULL, NULL);
        return;
    }

    self->is_pointer_idle |= part->get_activity(play_state(play)) == ACTIVITY_CHOOSING;

    KbVerbView view = {
        .play = play,
        .verbs = verbs,
        .controls = player ? kb_player_peek_controls(player) : NULL,
        .square = self->is_pointing && !self->is_pointer_idle ? &self->square : NULL,
        .pointed = kb_verb_row_get_pointed(self->row, &pointed) ? verbs_find(verbs, pointed) : NULL,
    };

    show_view(self, &view);
}

void kb_verb_bar_show(KbVerbBar *self, const Point *square)
{
    self->is_pointing = square != NULL;
    if (square && !point_equal(*square, self->square)) {
        self->square = *square;
        self->is_pointer_idle = FALSE;
    }
    update(self);
}

void kb_verb_bar_give_way(KbVerbBar *self)
{
    self->has_given_way = TRUE;
    update(self);
}

static void click_verb(KbVerbBar *self, int verb, gboolean is_secondary)
{
    KbPlayer *player = kb_session_get_player(self->session);
    Controls *controls = player ? kb_player_get_controls(player) : NULL;

    if (!controls)
        return;
    controls_click_verb(controls, play_state(kb_player_get_play(player)), verb, is_secondary);
    kb_player_react(player);
}

static void on_clicked(KbVerbBar *self, int verb)
{
    click_verb(self, verb, FALSE);
}

static void on_right_clicked(KbVerbBar *self, int verb)
{
    click_verb(self, verb, TRUE);
}

void kb_verb_bar_bind(KbVerbBar *self, KbSession *session, GtkWidget *board)
{
    self->session = g_object_ref(session);
    self->board = board;
    kb_connect(self->row, "clicked", on_clicked, self);
    kb_connect(self->row, "right-clicked", on_right_clicked, self);
    kb_connect(self->row, "pointed", update, self);
}

static void finalize(GObject *object)
{
    KbVerbBar *self = KB_VERB_BAR(object);

    g_clear_object(&self->session);
    g_clear_pointer(&self->carried, scene_free);
    g_free(self->announced);
    G_OBJECT_CLASS(kb_verb_bar_parent_class)->finalize(object);
}

static void kb_verb_bar_class_init(KbVerbBarClass *class)
{
    G_OBJECT_CLASS(class)->finalize = finalize;
}

static GtkLabel *new_label(const char *style, float xalign)
{
    GtkWidget *label = g_object_new(GTK_TYPE_LABEL, "xalign", xalign, "ellipsize",
                                    PANGO_ELLIPSIZE_END, "single-line-mode", TRUE, NULL);

    gtk_widget_add_css_class(label, style);
    return GTK_LABEL(label);
}

/* The words are an overlay on an empty line, so that no text can change the window's size. */
static void kb_verb_bar_init(KbVerbBar *self)
{
    GtkWidget *words = gtk_box_new(GTK_ORIENTATION_HORIZONTAL, 14);
    GtkWidget *strut = g_object_new(GTK_TYPE_LABEL, "height-request", LINE_HEIGHT, NULL);
    GtkWidget *line = g_object_new(GTK_TYPE_OVERLAY, "child", strut, NULL);

    self->sentence = new_label("heading", 0);
    self->advice = new_label("keys", 1);
    self->row = g_object_new(KB_TYPE_VERB_ROW, NULL);
    gtk_widget_set_hexpand(GTK_WIDGET(self->sentence), TRUE);
    gtk_box_append(GTK_BOX(words), GTK_WIDGET(self->sentence));
    gtk_box_append(GTK_BOX(words), GTK_WIDGET(self->advice));
    gtk_overlay_add_overlay(GTK_OVERLAY(line), words);
    gtk_orientable_set_orientation(GTK_ORIENTABLE(self), GTK_ORIENTATION_VERTICAL);
    gtk_widget_add_css_class(GTK_WIDGET(self), "verb-bar");
    gtk_widget_set_visible(GTK_WIDGET(self), FALSE);
    gtk_box_append(GTK_BOX(self), line);
    gtk_box_append(GTK_BOX(self), GTK_WIDGET(self->row));
}
