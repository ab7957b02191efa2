#include "cabinet.h"

#include <math.h>

#include "app/widgets/announce.h"
#include "app/widgets/image-node.h"
#include "app/widgets/screen.h"
#include "draw/painter.h"
#include "session/settings.h"
#include "session/signals.h"
#include "sign-view.h"

enum {
    SMALLEST_SQUARE = 6,
    NATURAL_WING = 10, /* squares */
};

struct _KbCabinet {
    GtkWidget parent;
    KbSession *session;
    GtkWidget *board;

    const Game *game; /* NULL while there are no signs */
    State *state;     /* a copy of what they show */
    int columns, rows;
    Cabinet facts;
    GArray *scores;
    GdkRGBA colour;

    GPtrArray *views[2]; /* of KbSignView: the silent, and the spoken */
    char *headline;
};

G_DEFINE_FINAL_TYPE(KbCabinet, kb_cabinet, GTK_TYPE_WIDGET)

/* The signs come after it, the silent ones first. */
static GtkWidget *child_of(KbCabinet *self)
{
    return gtk_widget_get_first_child(GTK_WIDGET(self));
}

static KbSignView *ensure_view(KbCabinet *self, gboolean is_spoken, guint index)
{
    GPtrArray *views = self->views[is_spoken];

    if (index == views->len) {
        GtkWidget *view = GTK_WIDGET(kb_sign_view_new(is_spoken));

        if (is_spoken)
            gtk_widget_set_parent(view, GTK_WIDGET(self));
        else
            gtk_widget_insert_after(view, GTK_WIDGET(self),
                                    index ? views->pdata[index - 1] : child_of(self));
        g_ptr_array_add(views, view);
    }
    return views->pdata[index];
}

static void remove_view(gpointer view)
{
    gtk_widget_unparent(view);
}

static void announce(KbCabinet *self, const char *headline)
{
    if (g_strcmp0(headline, self->headline) == 0)
        return;
    g_free(self->headline);
    self->headline = g_strdup(headline);
    kb_announce(self->board, headline ? headline : "");
}

static void show_signs(KbCabinet *self)
{
    g_autoptr(GArray) signs =
        self->game ? self->game->arcade->show_signs(self->state, &self->facts) : NULL;
    const char *headline = NULL;
    guint counts[2] = {0};

    for (guint i = 0; signs && i < signs->len; i++) {
        const Sign *sign = &g_array_index(signs, Sign, i);
        gboolean is_spoken = sign->spoken != NULL;

        if (kb_sign_view_show(ensure_view(self, is_spoken, counts[is_spoken]++), self->game, sign))
            gtk_widget_queue_allocate(GTK_WIDGET(self));
        headline = sign->is_headline ? sign->spoken : headline;
    }
    for (int i = 0; i < 2; i++)
        g_ptr_array_set_size(self->views[i], (int)counts[i]);
    announce(self, headline);
}

/* The cabinet is the colour of the game's floor. */
static void find_colour(KbCabinet *self)
{
    g_autoptr(cairo_t) cr = NULL;
    g_autoptr(cairo_surface_t) image = cairo_image_surface_create(CAIRO_FORMAT_ARGB32, 1, 1);

    if (!self->game)
        return;
    cr = cairo_create(image);
    paint_sprite(cr, self->game, SPRITE_FLOOR, kb_chosen_ink(), 0, 0, 1);
    cairo_surface_flush(image);
    self->colour = kb_colour_from_pixel(*(const guint32 *)cairo_image_surface_get_data(image));
    gtk_widget_queue_draw(GTK_WIDGET(self));
}

static void set_game(KbCabinet *self, const Game *game)
{
    self->game = game;
    g_free(self->state);
    self->state = game ? g_malloc(game->rules->state_size) : NULL;
    if (game)
        gtk_widget_add_css_class(GTK_WIDGET(self), "lit");
    else
        gtk_widget_remove_css_class(GTK_WIDGET(self), "lit");
    find_colour(self);
    gtk_widget_queue_resize(GTK_WIDGET(self));
}

static const Play *arcade_play(KbCabinet *self)
{
    const Play *play = kb_session_get_shown_play(self->session);

    return play && play_game(play)->arcade ? play : NULL;
}

void kb_cabinet_show(KbCabinet *self, const Play *attraction)
{
    const Play *play = attraction ? attraction : arcade_play(self);
    const Game *game = play ? play_game(play) : NULL;

    if (game != self->game)
        set_game(self, game);
    if (play) {
        const Grid *grid = kb_session_get_level(self->session)->layers[0];

        memcpy(self->state, play_state(play), game->rules->state_size);
        self->columns = grid->width;
        self->rows = grid->height;
        self->facts.is_attract_mode = attraction != NULL;
        self->facts.can_set_record = !attraction && !play_is_helped(play) &&
                                     kb_session_is_in(self->session, KB_MODE_PLAYING);
    }
    show_signs(self);
}

/* A table that can't be read is empty here, and is reported when a score is to go in it. */
static void load_scores(KbCabinet *self)
{
    const Play *play = arcade_play(self);

    if (!play)
        return;
    g_clear_pointer(&self->scores, g_array_unref);
    self->facts.scores = self->scores = scores_load(
        kb_records_get_folder(kb_session_get_records(self->session)), play_setup(play), NULL);
}

static void on_records_changed(KbCabinet *self)
{
    load_scores(self);
    show_signs(self);
}

void kb_cabinet_bind(KbCabinet *self, KbSession *session, GtkWidget *board)
{
    self->session = g_object_ref(session);
    self->board = board;
    kb_connect(session, "notify::mode", load_scores, self);
    kb_connect(kb_session_get_records(session), "changed", on_records_changed, self);
    kb_connect(kb_settings(), "changed::black-and-white", find_colour, self);
    load_scores(self);
}

static int fit_square(KbCabinet *self, int width, int height, float footer)
{
    float rows = (float)self->rows + self->game->arcade->header + footer;

    return MAX(SMALLEST_SQUARE, MIN(width / self->columns, (int)((float)height / rows)));
}

static void place(GtkWidget *widget, int x, int y, int width, int height)
{
    gtk_widget_measure(widget, GTK_ORIENTATION_HORIZONTAL, -1, NULL, NULL, NULL, NULL);
    gtk_widget_size_allocate(widget, &(GtkAllocation){x, y, width, height}, -1);
}

static int to_units(float squares, int square)
{
    return (int)roundf(squares * (float)square);
}

static void size_allocate(GtkWidget *widget, int width, int height, int baseline)
{
    KbCabinet *self = KB_CABINET(widget);

    if (!self->game) {
        gtk_widget_allocate(child_of(self), width, height, baseline, NULL);
        return;
    }

    const GameArcade *arcade = self->game->arcade;
    float wing =
        ((float)width / (float)fit_square(self, width, height, 0) - (float)self->columns) / 2;
    float footer = wing < arcade->least_wing ? arcade->footer : 0;
    int square = fit_square(self, width, height, footer);
    int left = (width - self->columns * square) / 2;
    int top = (height - self->rows * square + to_units(arcade->header - footer, square)) / 2;

    wing = footer > 0 ? 0 : wing;
    if (wing != self->facts.wing) {
        self->facts.wing = wing;
        show_signs(self);
    }
    place(child_of(self), left, top, self->columns * square, self->rows * square);
    for (GtkWidget *view = gtk_widget_get_next_sibling(child_of(self)); view;
         view = gtk_widget_get_next_sibling(view)) {
        const Sign *sign = kb_sign_view_get_sign(KB_SIGN_VIEW(view));

        place(view, left + to_units(sign->x, square), top + to_units(sign->y, square),
              to_units(sign->width, square), to_units(sign->height, square));
    }
}

/* It asks for no more height than the board would have had alone, and for room for the wings. */
static void measure(GtkWidget *widget, GtkOrientation orientation, int for_size, int *minimum,
                    int *natural, int *minimum_baseline, int *natural_baseline)
{
    KbCabinet *self = KB_CABINET(widget);

    gtk_widget_measure(child_of(self), orientation, -1, minimum, natural, NULL, NULL);
    if (!self->game)
        return;

    const GameArcade *arcade = self->game->arcade;

    if (orientation == GTK_ORIENTATION_VERTICAL) {
        *minimum += to_units(arcade->header + arcade->footer, SMALLEST_SQUARE);
    } else {
        int height = 0;

        gtk_widget_measure(child_of(self), GTK_ORIENTATION_VERTICAL, -1, NULL, &height, NULL, NULL);
        *natural = MIN(fit_square(self, G_MAXINT, height, 0) * (self->columns + 2 * NATURAL_WING),
                       kb_room_on_screen().width);
    }
    *natural = MAX(*natural, *minimum);
}

static void snapshot(GtkWidget *widget, GtkSnapshot *snapshot)
{
    KbCabinet *self = KB_CABINET(widget);

    if (self->game)
        gtk_snapshot_append_color(snapshot, &self->colour,
                                  &GRAPHENE_RECT_INIT(0, 0, (float)gtk_widget_get_width(widget),
                                                      (float)gtk_widget_get_height(widget)));
    GTK_WIDGET_CLASS(kb_cabinet_parent_class)->snapshot(widget, snapshot);
}

static void dispose(GObject *object)
{
    KbCabinet *self = KB_CABINET(object);

    self->game = NULL;
    for (int i = 0; i < 2; i++)
        g_ptr_array_set_size(self->views[i], 0);
    if (child_of(self))
        gtk_widget_unparent(child_of(self));
    G_OBJECT_CLASS(kb_cabinet_parent_class)->dispose(object);
}

static void finalize(GObject *object)
{
    KbCabinet *self = KB_CABINET(object);

    for (int i = 0; i < 2; i++)
        g_ptr_array_unref(self->views[i]);
    g_clear_pointer(&self->scores, g_array_unref);
    g_clear_object(&self->session);
    g_free(self->state);
    g_free(self->headline);
    G_OBJECT_CLASS(kb_cabinet_parent_class)->finalize(object);
}

static void kb_cabinet_class_init(KbCabinetClass *class)
{
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(class);

    G_OBJECT_CLASS(class)->dispose = dispose;
    G_OBJECT_CLASS(class)->finalize = finalize;
    widget_class->measure = measure;
    widget_class->size_allocate = size_allocate;
    widget_class->snapshot = snapshot;
    gtk_widget_class_set_css_name(widget_class, "cabinet");
    gtk_widget_class_set_accessible_role(widget_class, GTK_ACCESSIBLE_ROLE_GROUP);
}

static void kb_cabinet_init(KbCabinet *self)
{
    for (int i = 0; i < 2; i++)
        self->views[i] = g_ptr_array_new_with_free_func(remove_view);
}
