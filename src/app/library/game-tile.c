#include "game-tile.h"

#include <glib/gi18n.h>

#include "app/classic/zoom.h"
#include "folder-icon.h"
#include "living-picture.h"
#include "session/game-progress.h"
#include "session/signals.h"

enum {
    FOLDER_COLUMNS = 2,
    LEAST_WIDTH_BESIDE_FOLDERS = 240,
};

struct _KbGameTile {
    GtkWidget parent;
    GtkWidget *button;
    KbLivingPicture *picture;
    GtkLabel *name, *summary, *progress;
    GtkProgressBar *bar;
    GtkGrid *folders;

    const Game *game;
    KbRecords *records;
};

G_DEFINE_FINAL_TYPE(KbGameTile, kb_game_tile, GTK_TYPE_WIDGET)

static void open_folder(GtkWidget *button, gpointer place)
{
    kb_zoom_and_activate(button, "library.pack", g_variant_new_uint32(GPOINTER_TO_UINT(place)));
}

static GtkWidget *new_folder(KbPack *pack, guint place)
{
    GtkWidget *box = gtk_box_new(GTK_ORIENTATION_VERTICAL, 2);
    GtkWidget *button = g_object_new(GTK_TYPE_BUTTON, "child", box, "has-frame", FALSE, "valign",
                                     GTK_ALIGN_START, NULL);

    gtk_box_append(GTK_BOX(box), kb_folder_icon_new(pack));
    gtk_box_append(GTK_BOX(box), g_object_new(GTK_TYPE_LABEL, "label", pack->title, "wrap", TRUE,
                                              "justify", GTK_JUSTIFY_CENTER, "max-width-chars", 11,
                                              "halign", GTK_ALIGN_CENTER, NULL));
    gtk_widget_add_css_class(gtk_widget_get_last_child(box), "icon-name");
    gtk_widget_add_css_class(gtk_widget_get_last_child(box), "caption");
    gtk_widget_add_css_class(button, "icon");
    gtk_widget_add_css_class(button, "folder");
    g_signal_connect(button, "clicked", G_CALLBACK(open_folder), GUINT_TO_POINTER(place));
    gtk_accessible_update_property(GTK_ACCESSIBLE(button), GTK_ACCESSIBLE_PROPERTY_LABEL,
                                   pack->title, -1);
    return button;
}

static void show_packs(KbGameTile *self, guint position, guint removed, guint added,
                       GListModel *packs)
{
    double fraction = 0;
    g_autofree char *progress =
        kb_describe_game_progress(self->records, packs, self->game, &fraction);
    g_autofree char *description = g_strjoin(" ", _(self->game->summary), progress, NULL);
    int count = 0;

    gtk_label_set_text(self->progress, progress);
    gtk_progress_bar_set_fraction(self->bar, fraction);
    gtk_accessible_update_property(GTK_ACCESSIBLE(self->button),
                                   GTK_ACCESSIBLE_PROPERTY_DESCRIPTION, description, -1);
    for (guint i = 0; i < g_list_model_get_n_items(packs); i++) {
        g_autoptr(KbPack) pack = g_list_model_get_item(packs, i);

        if (!kb_pack_is_built_in(pack) || pack->set->game != self->game)
            continue;
        gtk_grid_attach(self->folders, new_folder(pack, i), count % FOLDER_COLUMNS,
                        count / FOLDER_COLUMNS, 1, 1);
        count++;
    }
}

/* Not as the button's own action, which would show the session's game as pressed. */
static void play(KbGameTile *self)
{
    kb_zoom_and_activate(GTK_WIDGET(self->picture), "win.game",
                         g_variant_new_string(self->game->id));
}

GtkWidget *kb_game_tile_new(const Game *game, KbRecords *records, GListModel *packs)
{
    KbGameTile *self = g_object_new(KB_TYPE_GAME_TILE, NULL);

    self->game = game;
    self->records = g_object_ref(records);
    gtk_label_set_text(self->name, _(game->name));
    gtk_label_set_text(self->summary, _(game->summary));
    gtk_accessible_update_property(GTK_ACCESSIBLE(self->button), GTK_ACCESSIBLE_PROPERTY_LABEL,
                                   _(game->name), -1);
    kb_living_picture_show_game(self->picture, game);
    kb_connect(self->button, "clicked", play, self);
    if (g_list_model_get_n_items(packs) > 0)
        show_packs(self, 0, 0, 0, packs);
    else
        kb_connect(packs, "items-changed", show_packs, self);
    return GTK_WIDGET(self);
}

/* Not as the class's grab_focus, which GTK would call at Up, Left or Shift+Tab, and never leave. */
gboolean kb_game_tile_focus(KbGameTile *self)
{
    return gtk_widget_grab_focus(self->button);
}

/* The width that the folders take, which is none in a narrow tile. */
static int width_of_folders(KbGameTile *self, int width)
{
    int button = 0;
    int folders = 0;

    gtk_widget_measure(self->button, GTK_ORIENTATION_HORIZONTAL, -1, &button, NULL, NULL, NULL);
    gtk_widget_measure(GTK_WIDGET(self->folders), GTK_ORIENTATION_HORIZONTAL, -1, NULL, &folders,
                       NULL, NULL);
    return width - folders >= MAX(button, LEAST_WIDTH_BESIDE_FOLDERS) ? folders : 0;
}

static void measure(GtkWidget *widget, GtkOrientation orientation, int for_size, int *minimum,
                    int *natural, int *minimum_baseline, int *natural_baseline)
{
    KbGameTile *self = KB_GAME_TILE(widget);
    gboolean is_for_width = orientation == GTK_ORIENTATION_VERTICAL && for_size >= 0;
    int beside = is_for_width ? width_of_folders(self, for_size) : 0;
    int folders = 0;

    gtk_widget_measure(self->button, orientation, is_for_width ? for_size - beside : -1, minimum,
                       NULL, NULL, NULL);
    if (beside)
        gtk_widget_measure(GTK_WIDGET(self->folders), orientation, beside, &folders, NULL, NULL,
                           NULL);
    *minimum = *natural = MAX(*minimum, folders);
}

static GtkSizeRequestMode get_request_mode(GtkWidget *widget)
{
    return GTK_SIZE_REQUEST_HEIGHT_FOR_WIDTH;
}

static void size_allocate(GtkWidget *widget, int width, int height, int baseline)
{
    KbGameTile *self = KB_GAME_TILE(widget);
    int beside = width_of_folders(self, width);

    gtk_widget_size_allocate(self->button, &(GtkAllocation){0, 0, width - beside, height}, -1);
    gtk_widget_set_child_visible(GTK_WIDGET(self->folders), beside > 0);
    if (beside)
        gtk_widget_size_allocate(GTK_WIDGET(self->folders),
                                 &(GtkAllocation){width - beside, 0, beside, height}, -1);
}

static void dispose(GObject *object)
{
    gtk_widget_dispose_template(GTK_WIDGET(object), KB_TYPE_GAME_TILE);
    G_OBJECT_CLASS(kb_game_tile_parent_class)->dispose(object);
}

static void finalize(GObject *object)
{
    g_object_unref(KB_GAME_TILE(object)->records);
    G_OBJECT_CLASS(kb_game_tile_parent_class)->finalize(object);
}

static void kb_game_tile_class_init(KbGameTileClass *class)
{
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(class);

    G_OBJECT_CLASS(class)->finalize = finalize;
    G_OBJECT_CLASS(class)->dispose = dispose;
    widget_class->measure = measure;
    widget_class->get_request_mode = get_request_mode;
    widget_class->size_allocate = size_allocate;
    g_type_ensure(KB_TYPE_LIVING_PICTURE);
    gtk_widget_class_set_template_from_resource(widget_class,
                                                "/io/github/kyebox/Kyebox/game-tile.ui");
    gtk_widget_class_bind_template_child(widget_class, KbGameTile, button);
    gtk_widget_class_bind_template_child(widget_class, KbGameTile, picture);
    gtk_widget_class_bind_template_child(widget_class, KbGameTile, name);
    gtk_widget_class_bind_template_child(widget_class, KbGameTile, summary);
    gtk_widget_class_bind_template_child(widget_class, KbGameTile, progress);
    gtk_widget_class_bind_template_child(widget_class, KbGameTile, bar);
    gtk_widget_class_bind_template_child(widget_class, KbGameTile, folders);
}

static void kb_game_tile_init(KbGameTile *self)
{
    gtk_widget_init_template(GTK_WIDGET(self));
}
