#include "front-door.h"

#include "app/widgets/label.h"
#include "game-tile.h"
#include "session/game-progress.h"

enum {
    COLUMNS = 2,
    LONGEST_PLACE = 130,
};

struct _KbFrontDoor {
    GtkBox parent;
    GtkGrid *games;
    GtkLabel *place;
    GtkWidget *current; /* the tile of the session's game */
};

G_DEFINE_FINAL_TYPE(KbFrontDoor, kb_front_door, GTK_TYPE_BOX)

GtkWidget *kb_front_door_new(KbSession *session, GListModel *packs)
{
    KbFrontDoor *self = g_object_new(KB_TYPE_FRONT_DOOR, NULL);
    g_autofree char *place = kb_describe_place(session);

    kb_label_show(self->place, place, LONGEST_PLACE);
    for (int i = 0; all_games[i]; i++) {
        GtkWidget *tile = kb_game_tile_new(all_games[i], kb_session_get_records(session), packs);

        gtk_grid_attach(self->games, tile, i % COLUMNS, i / COLUMNS, 1, 1);
        if (all_games[i] == kb_session_get_game(session))
            self->current = tile;
    }
    return GTK_WIDGET(self);
}

static gboolean grab_focus(GtkWidget *widget)
{
    return kb_game_tile_focus(KB_GAME_TILE(KB_FRONT_DOOR(widget)->current));
}

static void kb_front_door_class_init(KbFrontDoorClass *class)
{
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(class);

    widget_class->grab_focus = grab_focus;
    gtk_widget_class_set_template_from_resource(widget_class,
                                                "/io/github/kyebox/Kyebox/front-door.ui");
    gtk_widget_class_bind_template_child(widget_class, KbFrontDoor, games);
    gtk_widget_class_bind_template_child(widget_class, KbFrontDoor, place);
}

static void kb_front_door_init(KbFrontDoor *self)
{
    gtk_widget_init_template(GTK_WIDGET(self));
}
