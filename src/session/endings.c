#include "endings.h"

#include <glib/gi18n.h>

#include "core/model/game-arcade.h"
#include "options.h"
#include "play-commands.h"
#include "results.h"
#include "settings.h"

static KbQuestion *new_question(KbSession *session, KbQuestionKind kind, const char *heading,
                                const char *text)
{
    KbQuestion *question = kb_question_new(kind, heading, text);

    question->game = kb_session_get_game(session);
    return question;
}

static void go_on(KbSession *session)
{
    kb_session_play(session,
                    kb_session_get_sequence(session)->follow(kb_session_get_shown_play(session),
                                                             kb_session_get_order(session)));
}

static void on_loss_seen(gpointer session, KbAnswer answer, KbQuestion *question)
{
    if (answer == KB_ANSWER_REWIND)
        kb_rewind(session);
    else if (!kb_session_get_editor(session))
        go_on(session);
    else if (answer == KB_ANSWER_CANCEL)
        kb_session_change(session, (KbChange){KB_CHANGE_EDIT});
    else
        kb_restart_level(session);
}

static KbQuestion *new_score_table(KbSession *session, const Setup *setup, const char *text)
{
    g_autofree char *heading =
        g_strdup_printf(_("High scores: %s"), _(scores_league(setup)->label));
    KbQuestion *question = new_question(session, KB_QUESTION_SCORES, heading, text);

    question->scores = kb_records_load_scores(kb_session_get_records(session), setup);
    return question;
}

void kb_show_high_scores(KbSession *session)
{
    Setup setup = setup_for(kb_session_get_set(session), 0, 0);

    kb_options_recall(&setup);
    kb_session_ask(session, new_score_table(session, &setup, NULL), NULL);
}

static char *describe_score(const Play *play)
{
    int score = play_game(play)->arcade->score(play_state(play));

    if (play_is_helped(play))
        return g_strdup_printf(_("Game over. You scored %d, with help, so it is not in the table."),
                               score);
    return g_strdup_printf(_("Game over. You scored %d."), score);
}

/* With a name, the table shows the new score at once, however long it takes to write. */
static void offer_new_game(KbSession *session, const char *name)
{
    KbRecorder *recorder = kb_session_get_mode(session)->recorder;
    const Play *play = kb_session_get_shown_play(session);
    g_autofree char *text = describe_score(play);
    KbQuestion *question = new_score_table(session, play_setup(play), text);

    if (name)
        question->newest_score =
            scores_insert(question->scores, kb_recorder_get_unclaimed_score(recorder), name);
    kb_recorder_claim_score(recorder, name);
    kb_question_add_button(question, _("_Rewind"), KB_ANSWER_REWIND);
    kb_question_add_button(question, _("_New Game"), KB_ANSWER_ACCEPT);
    kb_session_ask(session, question, on_loss_seen);
}

typedef struct {
    KbSession *session;
    KbRecorder *recorder;
    KbQuestion *question;
} NamePrompt;

static void on_named(gpointer data, KbAnswer answer, KbQuestion *question)
{
    NamePrompt *prompt = data;

    if (answer == KB_ANSWER_ACCEPT)
        g_settings_set_string(kb_settings(), "player-name", question->name);
    offer_new_game(prompt->session, answer == KB_ANSWER_ACCEPT ? question->name : NULL);
}

/* If the prompt was left without an answer, as by quitting, the name that was in it counts. */
static void end_name_prompt(gpointer data)
{
    g_autofree NamePrompt *prompt = data;

    kb_recorder_claim_score(prompt->recorder, prompt->question->name);
    g_object_unref(prompt->recorder);
}

static void announce_game_over(KbSession *session)
{
    KbRecorder *recorder = kb_session_get_mode(session)->recorder;

    if (!kb_recorder_get_unclaimed_score(recorder)) {
        offer_new_game(session, NULL);
        return;
    }

    g_autofree char *score = describe_score(kb_recorder_get_unclaimed_score(recorder));
    KbQuestion *question = new_question(session, KB_QUESTION_PLAYER_NAME,
                                        _("A high score! What is your name?"), score);
    NamePrompt prompt = {session, g_object_ref(recorder), question};

    question->name = kb_player_name();
    kb_question_add_button(question, _("_Skip"), KB_ANSWER_CANCEL);
    kb_question_add_button(question, _("OK"), KB_ANSWER_ACCEPT);
    kb_prompter_ask(kb_session_get_prompter(session), question, on_named,
                    g_memdup2(&prompt, sizeof prompt), end_name_prompt);
}

void kb_announce_ending(KbSession *session)
{
    const Play *play = kb_session_get_shown_play(session);

    switch (kb_session_get_editor(session) ? kb_test_ending(play)
                                           : kb_session_get_sequence(session)->ending(play)) {
    case KB_ENDING_WIN:
        kb_announce_win(session);
        break;
    case KB_ENDING_LOSS:
        kb_announce_loss(session, on_loss_seen);
        break;
    case KB_ENDING_SCREEN_CLEARED:
        go_on(session);
        break;
    case KB_ENDING_GAME_OVER:
        announce_game_over(session);
        break;
    case KB_ENDING_STORY_FINISHED:
        kb_announce_end_of_story(session);
        break;
    }
}
