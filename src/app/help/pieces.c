#include "pieces.h"

#include <glib/gi18n.h>

#include "app/widgets/demo-board.h"
#include "app/widgets/picture.h"
#include "core/model/game-editing.h"
#include "core/model/game-mechanisms.h"
#include "prose.h"

enum {
    PICTURE_SIZE = 32,
    SPACING = 12,
    LARGEST_SHOW = 480,
};

static const Item *first_item(const Game *game, const ItemKind *kind)
{
    const Item *item = game->items;

    while (item->kind != kind || item_settles(item))
        item++;
    return item;
}

GtkWidget *kb_piece_icon_new(const HelpTopic *topic, int size)
{
    for (guint i = 0; i < topic->blocks->len; i++) {
        const HelpBlock *block = help_topic_block(topic, i);
        const ItemKind *kind = help_block_kind(topic, block);

        if (kind && block->type == HELP_PIECE)
            return kb_picture_new(topic->game, first_item(topic->game, kind)->sprite_id, size);
    }
    return NULL;
}

static GtkWidget *new_card(const Game *game, SpriteId sprite_id, GtkWidget *name,
                           const char *caption)
{
    GtkWidget *card = g_object_new(GTK_TYPE_GRID, "column-spacing", SPACING, NULL);

    gtk_grid_attach(GTK_GRID(card), kb_picture_new(game, sprite_id, PICTURE_SIZE), 0, 0, 1, 2);
    gtk_grid_attach(GTK_GRID(card), name, 1, 0, 1, 1);
    gtk_grid_attach(GTK_GRID(card), kb_prose_plain(caption, "caption"), 1, 1, 1, 1);
    return card;
}

static GtkGrid *new_columns(void)
{
    return g_object_new(GTK_TYPE_GRID, "column-homogeneous", TRUE, "column-spacing", SPACING,
                        "row-spacing", SPACING, NULL);
}

static void add_card(GtkGrid *columns, GtkWidget *card, int place)
{
    gtk_grid_attach(columns, card, place % 2, place / 2, 1, 1);
}

GtkWidget *kb_piece_forms_new(const Game *game, const ItemKind *kind)
{
    GtkGrid *columns = new_columns();
    int place = 0;

    for (const Item *item = game->items; item->name; item++) {
        if (item->kind != kind || !item_is_piece(item))
            continue;

        g_autofree char *name = item_name(item);
        g_autofree char *character = g_ucs4_to_utf8(&item->cell, 1, NULL, NULL, NULL);
        g_autofree char *caption = g_strdup_printf(_("Written “%s” in a level file"), character);

        add_card(columns, new_card(game, item->sprite_id, kb_prose_plain(name, "heading"), caption),
                 place++);
    }
    return GTK_WIDGET(columns);
}

GtkWidget *kb_piece_index_new(const Help *help, const Game *game)
{
    GtkGrid *columns = new_columns();
    int place = 0;

    for (const Item *item = game->items; item->name; item++) {
        const HelpTopic *topic = help_find_block(help, game, HELP_PIECE, item->kind);

        if (!topic || item != first_item(game, item->kind))
            continue;

        g_autofree char *link = g_strdup_printf("[[%s|%s]]", topic->title, topic->name);

        add_card(columns,
                 new_card(game, item->sprite_id, kb_prose_new(link), _(item->kind->description)),
                 place++);
    }
    return GTK_WIDGET(columns);
}

static GtkWidget *new_show(const Game *game, const Demonstration *demonstration,
                           const char *subject, const char *description)
{
    GtkWidget *board = g_object_new(KB_TYPE_BOARD, "halign", GTK_ALIGN_CENTER, NULL);
    g_autofree char *name = g_strdup_printf(_("Demonstration: %s"), subject);

    kb_board_demonstrate(KB_BOARD(board), game, demonstration);

    const Scene *scene = kb_board_get_scene(KB_BOARD(board));

    kb_board_fix_square_size(KB_BOARD(board),
                             MIN(PICTURE_SIZE, LARGEST_SHOW / MAX(scene->width, scene->height)));
    gtk_accessible_update_property(GTK_ACCESSIBLE(board), GTK_ACCESSIBLE_PROPERTY_LABEL, name,
                                   GTK_ACCESSIBLE_PROPERTY_DESCRIPTION, description, -1);
    return board;
}

GtkWidget *kb_demonstration_new(const Game *game, const ItemKind *kind)
{
    return new_show(game, kind->demonstration, _(kind->name), _(kind->description));
}

GtkWidget *kb_recipe_new(const Game *game, const Mechanism *mechanism)
{
    GtkBox *box = GTK_BOX(gtk_box_new(GTK_ORIENTATION_VERTICAL, SPACING));
    const char *name = _(mechanism->name), *description = _(mechanism->description);

    gtk_box_append(box, kb_prose_plain(name, "title-3"));
    gtk_box_append(box, kb_prose_plain(description, NULL));
    gtk_box_append(box, new_show(game, &mechanism->demonstration, name, description));
    return GTK_WIDGET(box);
}
