/* Something that the session tells or asks the user, as data. The app shows it; a test answers it.
 */
#pragma once

#include <gio/gio.h>

#include "core/records/awards.h"
#include "core/solve/search.h"

#define KB_MOST_BUTTONS 3

typedef enum {
    KB_ANSWER_CANCEL, /* also what Escape gives */
    KB_ANSWER_ACCEPT, /* its button is the default one */
    KB_ANSWER_OTHER,
    KB_ANSWER_REWIND, /* also what the keys and buttons for rewinding give */
} KbAnswer;

typedef enum {
    KB_QUESTION_NOTE,
    KB_QUESTION_CAUTION,
    KB_QUESTION_ERROR,
    KB_QUESTION_WON, /* these three are results, and leave the window free to be used */
    KB_QUESTION_LOST,
    KB_QUESTION_FINISHED,
    KB_QUESTION_SCORES,
    KB_QUESTION_PLAYER_NAME,
    KB_QUESTION_FOLDER_NAME,
    KB_QUESTION_WHICH_GAME,
    KB_QUESTION_SEARCH, /* it is withdrawn when the search ends */
    KB_QUESTION_LEVEL_FILE,
    KB_QUESTION_LEVEL_FOLDER,
    KB_QUESTION_PARENT_FOLDER, /* for a new one */
    KB_QUESTION_REPLAY_FILE,
    KB_QUESTION_FILE_TO_SAVE,
} KbQuestionKind;

typedef struct {
    const char *label; /* translated, with a mnemonic; NULL after the last */
    KbAnswer answer;
} KbButton;

#define KB_TYPE_QUESTION kb_question_get_type()
G_DECLARE_FINAL_TYPE(KbQuestion, kb_question, KB, QUESTION, GObject)

typedef void (*KbAnswerFunc)(gpointer data, KbAnswer answer, KbQuestion *question);

/* It owns what its members point to, but for the game and the search. It emits "closed" once, when
 * it is answered or withdrawn. */
struct _KbQuestion {
    GObject parent;
    KbQuestionKind kind;
    char *heading;
    char *text, *footnote;                 /* optional */
    KbButton buttons[KB_MOST_BUTTONS + 1]; /* from left to right; with none, there is just OK */

    /* What some kinds show. Whoever answers may first change the first three. */
    const Game *game;
    char *name;  /* of the player, or for a file or folder to save */
    GFile *file; /* the chooser starts near it; optional */
    GArray *scores;
    int newest_score; /* its place, or -1 */
    Search *search;
    char *time;                      /* that a result took; optional */
    char *award_labels[AWARD_COUNT]; /* NULL for one that is not on offer */
    Awards awards;

    gboolean is_closed;
    KbAnswerFunc on_answer;
    gpointer data;
    GDestroyNotify free_data;
};

KbQuestion *kb_question_new(KbQuestionKind kind, const char *heading, const char *text);
void kb_question_add_button(KbQuestion *self, const char *label, KbAnswer answer);
gboolean kb_question_offers(const KbQuestion *self, KbAnswer answer);
gboolean kb_question_is_result(const KbQuestion *self);

/* `on_answer` is not called if the question is withdrawn. `free_data`, if not NULL, always is. */
void kb_question_set_handler(KbQuestion *self, KbAnswerFunc on_answer, gpointer data,
                             GDestroyNotify free_data);

/* These do nothing to a question that is closed. */
void kb_question_answer(KbQuestion *self, KbAnswer answer);
void kb_question_withdraw(KbQuestion *self);

/* Accepts with this file, or cancels if it is NULL. */
void kb_question_answer_with_file(KbQuestion *self, GFile *file);
