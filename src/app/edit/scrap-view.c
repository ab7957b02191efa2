#include "scrap-view.h"

#include <glib/gi18n.h>

#include "app/widgets/board.h"
#include "app/widgets/demo-board.h"
#include "core/model/game-mechanisms.h"

#define LARGEST_SQUARE 32

GtkWidget *kb_scrap_view_new(const Scrap *scrap, int width, int height)
{
    KbBoard *board =
        g_object_new(KB_TYPE_BOARD, "halign", GTK_ALIGN_CENTER, "valign", GTK_ALIGN_CENTER, NULL);
    g_autofree char *name = scrap->mechanism ? g_strdup_printf(_("Demonstration: %s"), scrap->name)
                                             : g_strdup(scrap->name);

    if (scrap->mechanism)
        kb_board_demonstrate(board, scrap->game, &scrap->mechanism->demonstration);
    else
        kb_board_show(board, scrap->game, scrap_show(scrap), 0);

    const Scene *scene = kb_board_get_scene(board);
    int fitting = MIN(width / scene->width, height / scene->height);

    kb_board_fix_square_size(board, MIN(fitting, LARGEST_SQUARE));
    gtk_accessible_update_property(GTK_ACCESSIBLE(board), GTK_ACCESSIBLE_PROPERTY_LABEL, name, -1);
    return GTK_WIDGET(board);
}
