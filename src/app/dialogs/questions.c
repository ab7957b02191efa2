#include "questions.h"

#include <glib/gi18n.h>
#include <limits.h>

#include "app/widgets/file-dialog.h"
#include "app/widgets/picture.h"
#include "score-table.h"
#include "search-dialog.h"
#include "session/signals.h"

#define GAME_PICTURE_SIZE 40

static KbAlert *new_plain_dialog(KbQuestion *question)
{
    return kb_question_dialog_new(KB_TYPE_QUESTION_DIALOG, question);
}

static KbAlert *new_scores_dialog(KbQuestion *question)
{
    KbAlert *dialog = new_plain_dialog(question);

    kb_alert_add_control(
        dialog, kb_score_table_new(question->game, question->scores, question->newest_score));
    return dialog;
}

static void on_name_typed(KbQuestion *question, GtkEditable *entry)
{
    g_free(question->name);
    question->name = g_strdup(gtk_editable_get_text(entry));
}

static KbAlert *new_name_dialog(KbQuestion *question, int longest)
{
    KbAlert *dialog = new_plain_dialog(question);
    GtkWidget *entry = g_object_new(GTK_TYPE_ENTRY, "text", question->name, "max-length", longest,
                                    "activates-default", TRUE, NULL);

    gtk_accessible_update_property(GTK_ACCESSIBLE(entry), GTK_ACCESSIBLE_PROPERTY_LABEL, _("Name"),
                                   -1);
    kb_connect(entry, "changed", on_name_typed, question);
    kb_alert_add_control(dialog, entry);
    gtk_widget_grab_focus(entry);
    return dialog;
}

static GtkWidget *new_line(const char *text, const char *style)
{
    GtkWidget *label = g_object_new(GTK_TYPE_LABEL, "label", text, "xalign", 0.0, NULL);

    gtk_widget_add_css_class(label, style);
    return label;
}

static void on_game_chosen(GtkWidget *button, const Game *game)
{
    KbAlert *dialog = KB_ALERT(gtk_widget_get_root(button));

    kb_question_dialog_get_question(dialog)->game = game;
    kb_alert_answer(dialog, KB_ANSWER_ACCEPT);
}

static GtkWidget *new_game_button(const Game *game)
{
    GtkGrid *grid = g_object_new(GTK_TYPE_GRID, "column-spacing", 12, NULL);
    GtkWidget *button = g_object_new(GTK_TYPE_BUTTON, "child", grid, NULL);

    gtk_grid_attach(grid, kb_picture_new(game, game->view->won_sprite, GAME_PICTURE_SIZE), 0, 0, 1,
                    2);
    gtk_grid_attach(grid, new_line(_(game->name), "heading"), 1, 0, 1, 1);
    gtk_grid_attach(grid, new_line(_(game->summary), "caption"), 1, 1, 1, 1);
    gtk_accessible_update_property(GTK_ACCESSIBLE(button), GTK_ACCESSIBLE_PROPERTY_LABEL,
                                   _(game->name), -1);
    g_signal_connect(button, "clicked", G_CALLBACK(on_game_chosen), (gpointer)game);
    return button;
}

static KbAlert *new_games_dialog(KbQuestion *question)
{
    KbAlert *dialog = new_plain_dialog(question);

    for (const Game *const *game = all_games; *game; game++) {
        if (!(*game)->editing)
            continue;

        GtkWidget *button = new_game_button(*game);

        kb_alert_add_choice(dialog, button);
        if (*game == question->game)
            gtk_window_set_focus(GTK_WINDOW(dialog), button);
    }
    return dialog;
}

void kb_present_question(GtkWindow *parent, KbQuestion *question)
{
    switch (question->kind) {
    case KB_QUESTION_WON:
    case KB_QUESTION_LOST:
    case KB_QUESTION_FINISHED:
        break; /* the stage shows these */
    case KB_QUESTION_NOTE:
    case KB_QUESTION_CAUTION:
    case KB_QUESTION_ERROR:
        kb_alert_present(new_plain_dialog(question), parent);
        break;
    case KB_QUESTION_SCORES:
        kb_alert_present(new_scores_dialog(question), parent);
        break;
    case KB_QUESTION_PLAYER_NAME:
        kb_alert_present(new_name_dialog(question, SCORES_LONGEST_NAME), parent);
        break;
    case KB_QUESTION_FOLDER_NAME:
        kb_alert_present(new_name_dialog(question, NAME_MAX), parent);
        break;
    case KB_QUESTION_WHICH_GAME:
        kb_alert_present(new_games_dialog(question), parent);
        break;
    case KB_QUESTION_SEARCH:
        kb_alert_present(kb_search_dialog_new(question), parent);
        break;
    case KB_QUESTION_LEVEL_FILE:
    case KB_QUESTION_LEVEL_FOLDER:
    case KB_QUESTION_PARENT_FOLDER:
    case KB_QUESTION_REPLAY_FILE:
    case KB_QUESTION_FILE_TO_SAVE:
        kb_choose_file(parent, question);
        break;
    }
}
