#include "page.h"

#include "pieces.h"
#include "prose.h"

enum {
    BLOCK_SPACING = 12,
    ROW_SPACING = 6,
    COLUMN_SPACING = 18,
};

/* Only the last cell wraps. The columns before it line up through all of the page's tables. */
static GtkWidget *new_row(GStrv cells, GPtrArray *columns)
{
    GtkWidget *row = gtk_box_new(GTK_ORIENTATION_HORIZONTAL, COLUMN_SPACING);

    for (guint i = 0; cells[i]; i++) {
        GtkWidget *label = kb_prose_new(cells[i]);

        gtk_box_append(GTK_BOX(row), label);
        if (i == 0)
            gtk_widget_add_css_class(label, "heading");
        gtk_widget_set_hexpand(label, !cells[i + 1]);
        if (!cells[i + 1])
            break;
        if (i == columns->len)
            g_ptr_array_add(columns, gtk_size_group_new(GTK_SIZE_GROUP_HORIZONTAL));
        gtk_label_set_wrap(GTK_LABEL(label), FALSE);
        gtk_size_group_add_widget(columns->pdata[i], label);
    }
    return row;
}

static void add_row(GtkWidget *page, const HelpTopic *topic, guint index, GPtrArray *columns)
{
    if (index == 0 || help_topic_block(topic, index - 1)->type != HELP_ROW)
        gtk_box_append(GTK_BOX(page), gtk_box_new(GTK_ORIENTATION_VERTICAL, ROW_SPACING));
    gtk_box_append(GTK_BOX(gtk_widget_get_last_child(page)),
                   new_row(help_topic_block(topic, index)->cells, columns));
}

/* NULL if there is nothing to show. */
static GtkWidget *new_block(const Help *help, const HelpTopic *topic, const HelpBlock *block)
{
    const ItemKind *kind = help_block_kind(topic, block);
    const Mechanism *mechanism = help_block_mechanism(topic, block);

    switch (block->type) {
    case HELP_PARAGRAPH:
        return kb_prose_new(block->cells[0]);
    case HELP_HEADING:
        return kb_prose_plain(block->cells[0], "title-3");
    case HELP_PIECE:
        return kind ? kb_piece_forms_new(topic->game, kind) : NULL;
    case HELP_DEMONSTRATION:
        return kind && kind->demonstration ? kb_demonstration_new(topic->game, kind) : NULL;
    case HELP_MECHANISM:
        return mechanism ? kb_recipe_new(topic->game, mechanism) : NULL;
    case HELP_PIECES:
        return topic->game ? kb_piece_index_new(help, topic->game) : NULL;
    default:
        return NULL;
    }
}

GtkWidget *kb_help_page_new(const Help *help, const HelpTopic *topic)
{
    GtkWidget *page = gtk_box_new(GTK_ORIENTATION_VERTICAL, BLOCK_SPACING);
    g_autoptr(GPtrArray) columns = g_ptr_array_new_with_free_func(g_object_unref);

    gtk_widget_add_css_class(page, "page");
    gtk_box_append(GTK_BOX(page), kb_prose_plain(topic->title, "title-1"));
    for (guint i = 0; i < topic->blocks->len; i++) {
        const HelpBlock *block = help_topic_block(topic, i);
        GtkWidget *widget = new_block(help, topic, block);

        if (widget)
            gtk_box_append(GTK_BOX(page), widget);
        else if (block->type == HELP_ROW)
            add_row(page, topic, i, columns);
    }
    return page;
}
