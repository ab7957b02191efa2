/* File > New: a blank level for one of the games. */
#include "private.h"

#include "app/widgets/picture.h"

#define PICTURE_SIZE 40

static GtkWidget *new_line(const char *text, const char *style)
{
    GtkWidget *label = g_object_new(GTK_TYPE_LABEL, "label", text, "xalign", 0.0, NULL);

    gtk_widget_add_css_class(label, style);
    return label;
}

static GtkWidget *new_game_button(const Game *game)
{
    GtkGrid *grid = g_object_new(GTK_TYPE_GRID, "column-spacing", 12, NULL);
    GtkWidget *button = g_object_new(GTK_TYPE_BUTTON, "child", grid, NULL);

    gtk_grid_attach(grid, kb_picture_new(game, game->view->won_sprite, PICTURE_SIZE), 0, 0, 1, 2);
    gtk_grid_attach(grid, new_line(_(game->name), "heading"), 1, 0, 1, 1);
    gtk_grid_attach(grid, new_line(_(game->summary), "caption"), 1, 1, 1, 1);
    gtk_accessible_update_property(GTK_ACCESSIBLE(button), GTK_ACCESSIBLE_PROPERTY_LABEL,
                                   _(game->name), -1);
    return button;
}

static void on_game_chosen(KbWindow *self, KbAnswer answer, KbAlert *alert)
{
    if (answer >= KB_ANSWER_OTHER)
        kb_window_take_document(self, document_new_blank(all_games[answer - KB_ANSWER_OTHER]),
                                NULL);
}

static void ask_which_game(KbWindow *self)
{
    KbAlert *alert = kb_alert_new(KB_ALERT_NOTE, _("A new level for which game?"), NULL);

    for (int i = 0; all_games[i]; i++) {
        if (!all_games[i]->editing)
            continue;

        GtkWidget *button = new_game_button(all_games[i]);

        kb_alert_add_choice(alert, button, KB_ANSWER_OTHER + i);
        if (all_games[i] == kb_window_game(self))
            gtk_window_set_focus(GTK_WINDOW(alert), button);
    }
    kb_alert_add_button(alert, _("_Cancel"), KB_ANSWER_CANCEL);
    kb_window_ask(self, alert, on_game_chosen);
    gtk_window_set_focus_visible(GTK_WINDOW(alert), TRUE);
}

void kb_window_start_new(KbWindow *self)
{
    kb_window_when_work_is_safe(self, ask_which_game);
}
