#include "game-tile.h"

#include <glib/gi18n.h>

#include "folder-icon.h"
#include "living-picture.h"
#include "session/game-progress.h"
#include "session/signals.h"

#define FOLDER_COLUMNS 2

struct _KbGameTile {
    GtkBox parent;
    GtkWidget *button;
    KbLivingPicture *picture;
    GtkLabel *name, *summary, *progress;
    GtkProgressBar *bar;
    GtkGrid *folders;

    const Game *game;
    KbRecords *records;
};

G_DEFINE_FINAL_TYPE(KbGameTile, kb_game_tile, GTK_TYPE_BOX)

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
    gtk_widget_add_css_class(button, "icon");
    gtk_widget_add_css_class(button, "folder");
    gtk_actionable_set_action_target(GTK_ACTIONABLE(button), "u", place);
    gtk_actionable_set_action_name(GTK_ACTIONABLE(button), "library.pack");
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
    gtk_widget_activate_action(GTK_WIDGET(self), "win.game", "s", self->game->id);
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

static gboolean grab_focus(GtkWidget *widget)
{
    return gtk_widget_grab_focus(KB_GAME_TILE(widget)->button);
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
    widget_class->grab_focus = grab_focus;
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
