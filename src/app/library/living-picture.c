#include "living-picture.h"

#include "app/widgets/board.h"
#include "core/files/level-file.h"
#include "core/records/stored-wins.h"
#include "session/background.h"
#include "session/signals.h"
#include "session/viewer.h"

enum {
    SECONDS_SHOWN = 20, /* which gives little of a story away */
    LEAST_WIDTH = 120,
    LEAST_HEIGHT = 48,
};

struct _KbLivingPicture {
    GtkWidget parent;
    GtkWidget *board;
    KbViewer *viewer; /* NULL until the play has been read */
};

G_DEFINE_FINAL_TYPE(KbLivingPicture, kb_living_picture, GTK_TYPE_WIDGET)

static void show_play(KbLivingPicture *self, gint64 glide_time)
{
    const Play *play = kb_viewer_get_play(self->viewer);
    const Game *game = play_game(play);

    kb_board_show(KB_BOARD(self->board), game, game->view->show_state(play_state(play)),
                  glide_time);
}

static void start_again(KbLivingPicture *self)
{
    kb_viewer_seek(self->viewer, 0);
}

static void update_pause(KbLivingPicture *self)
{
    GtkWidget *widget = GTK_WIDGET(self);
    gboolean animates = FALSE;

    if (gtk_widget_get_mapped(widget) &&
        gtk_window_is_active(GTK_WINDOW(gtk_widget_get_root(widget))))
        g_object_get(gtk_widget_get_settings(widget), "gtk-enable-animations", &animates, NULL);
    if (self->viewer)
        kb_viewer_set_paused(self->viewer, !animates);
}

typedef struct {
    KbLivingPicture *picture;
    const Game *game;
    Play *play;
} PlayReading;

static void read_play(gpointer data)
{
    PlayReading *reading = data;
    g_autoptr(GFile) file = built_in_file(reading->game->built_in_sets[0].file);
    g_autoptr(LevelSet) set = level_set_load(file, "", NULL);
    Play *play = stored_win_for(set, 0);

    play_seek(play, MIN(play_length(play), SECONDS_SHOWN * (guint)set->game->ticks_per_second));
    play_truncate(play);
    play_seek(play, 0);
    reading->play = play;
}

static void on_play_read(gpointer data)
{
    g_autofree PlayReading *reading = data;
    g_autoptr(KbLivingPicture) self = reading->picture;

    self->viewer = kb_viewer_new(reading->play);
    kb_viewer_give_way(self->viewer);
    kb_connect(self->viewer, "advanced", show_play, self);
    kb_connect(self->viewer, "finished", start_again, self);
    show_play(self, 0);
    update_pause(self);
    gtk_widget_queue_allocate(GTK_WIDGET(self));
}

void kb_living_picture_show_game(KbLivingPicture *self, const Game *game)
{
    PlayReading reading = {g_object_ref(self), game};

    kb_background_run(KB_QUEUE_READING, read_play, on_play_read,
                      g_memdup2(&reading, sizeof reading));
}

static void measure(GtkWidget *widget, GtkOrientation orientation, int for_size, int *minimum,
                    int *natural, int *minimum_baseline, int *natural_baseline)
{
    *minimum = *natural = orientation == GTK_ORIENTATION_HORIZONTAL ? LEAST_WIDTH : LEAST_HEIGHT;
}

static void size_allocate(GtkWidget *widget, int width, int height, int baseline)
{
    KbLivingPicture *self = KB_LIVING_PICTURE(widget);
    GtkRequisition size;

    gtk_widget_get_preferred_size(self->board, &size, NULL);
    if (self->viewer) {
        const Scene *scene = kb_board_get_scene(KB_BOARD(self->board));
        int square = 1 + MAX((width - 1) / scene->width, (height - 1) / scene->height);

        size = (GtkRequisition){square * scene->width, square * scene->height};
    }
    gtk_widget_size_allocate(self->board,
                             &(GtkAllocation){(width - size.width) / 2, (height - size.height) / 2,
                                              size.width, size.height},
                             -1);
}

static void root(GtkWidget *widget)
{
    GTK_WIDGET_CLASS(kb_living_picture_parent_class)->root(widget);
    kb_connect(gtk_widget_get_root(widget), "notify::is-active", update_pause, widget);
}

static void dispose(GObject *object)
{
    KbLivingPicture *self = KB_LIVING_PICTURE(object);

    g_clear_object(&self->viewer);
    g_clear_pointer(&self->board, gtk_widget_unparent);
    G_OBJECT_CLASS(kb_living_picture_parent_class)->dispose(object);
}

static void kb_living_picture_class_init(KbLivingPictureClass *class)
{
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(class);

    G_OBJECT_CLASS(class)->dispose = dispose;
    widget_class->measure = measure;
    widget_class->size_allocate = size_allocate;
    widget_class->root = root;
    gtk_widget_class_set_css_name(widget_class, "livingpicture");
}

static void kb_living_picture_init(KbLivingPicture *self)
{
    self->board = g_object_new(KB_TYPE_BOARD, "can-focus", FALSE, "can-target", FALSE,
                               "accessible-role", GTK_ACCESSIBLE_ROLE_PRESENTATION, NULL);
    kb_board_set_least_square_size(KB_BOARD(self->board), 1);
    gtk_widget_set_parent(self->board, GTK_WIDGET(self));
    gtk_widget_set_overflow(GTK_WIDGET(self), GTK_OVERFLOW_HIDDEN);
    g_signal_connect_after(self, "map", G_CALLBACK(update_pause), NULL);
    g_signal_connect_after(self, "unmap", G_CALLBACK(update_pause), NULL);
}
