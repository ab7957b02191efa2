#include "endings.h"

#include <glib/gi18n.h>

#include "core/model/game-arcade.h"
#include "options.h"
#include "play-commands.h"
#include "replay-commands.h"
#include "settings.h"

static KbQuestion *new_question(KbSession *session, KbQuestionKind kind, const char *heading,
                                const char *text)
{
    KbQuestion *question = kb_question_new(kind, heading, text);

    question->game = kb_session_get_game(session);
    return question;
}

static Play *new_next_play(KbSession *session)
{
    return kb_session_get_sequence(session)->follow(kb_session_get_shown_play(session),
                                                    kb_session_get_order(session));
}

static void on_finish_seen(gpointer session, KbAnswer answer, KbQuestion *question)
{
    kb_restart_game(session);
    if (answer == KB_ANSWER_ACCEPT)
        kb_session_request_library(session);
}

static void announce_finish(KbSession *session)
{
    g_autofree char *heading = g_strdup_printf(
        _("You have finished “%s”!"), kb_document_get_title(kb_session_get_document(session)));
    KbQuestion *question =
        new_question(session, KB_QUESTION_WON, heading, _("The library has more to play."));

    kb_question_add_button(question, _("_Play Again"), KB_ANSWER_CANCEL);
    kb_question_add_button(question, _("_Library…"), KB_ANSWER_ACCEPT);
    kb_session_ask(session, question, on_finish_seen);
}

static void go_on(KbSession *session)
{
    Play *next = new_next_play(session);

    if (next)
        kb_session_play(session, next);
    else
        announce_finish(session);
}

/* A story ends at some other level, from which the next test would prove little. */
static void edit_where_test_began(KbSession *session)
{
    guint level = play_setup(kb_session_get_shown_play(session))->level;

    kb_session_change(session, (KbChange){KB_CHANGE_EDIT});
    kb_session_show_level(session, level);
}

static void on_win_seen(gpointer session, KbAnswer answer, KbQuestion *question)
{
    if (answer == KB_ANSWER_OTHER)
        kb_watch_last_play(session);
    else if (kb_session_get_editor(session))
        edit_where_test_began(session);
    else
        go_on(session);
}

static const char *label_for_going_on(KbSession *session)
{
    if (kb_session_get_editor(session))
        return _("_Back to the Editor");

    g_autoptr(Play) next = new_next_play(session);

    return next ? _("_Next Level") : _("OK");
}

static char *describe_time(KbSession *session, const Play *win)
{
    const Setup *setup = play_setup(win);
    guint best_ticks =
        replay_store_ticks(kb_session_get_replays(session), REPLAY_BEST, setup->set, setup->level);
    g_autofree char *time = ticks_to_time(play_game(win), play_position(win));
    g_autofree char *best = ticks_to_time(play_game(win), best_ticks);
    KbEditor *editor = kb_session_get_editor(session);

    if (editor && kb_trials_has_moved_start(kb_editor_get_trials(editor), win))
        return g_strdup(_("This test began elsewhere, so it does not prove the level."));
    if (play_is_helped(win))
        return g_strdup_printf(_("Time: %s, with help"), time);
    if (editor || !best_ticks)
        return g_strdup_printf(_("Time: %s"), time);
    if (best_ticks >= play_position(win))
        return g_strdup_printf(_("Time: %s, your best"), time);
    return g_strdup_printf(_("Time: %s. Your best is %s."), time, best);
}

static void announce_win(KbSession *session, const Play *win)
{
    const Level *level = kb_session_get_level(session);
    g_autofree char *heading = *level_name(level) && !kb_session_get_sequence(session)->is_one_play
                                   ? g_strdup_printf(_("You won “%s”!"), level_name(level))
                                   : g_strdup(_("You won!"));
    KbQuestion *question =
        new_question(session, KB_QUESTION_WON, heading, level->fields[FIELD_CONGRATULATION]);

    question->footnote = describe_time(session, win);
    kb_question_add_button(question, _("_Watch"), KB_ANSWER_OTHER);
    kb_question_add_button(question, label_for_going_on(session), KB_ANSWER_ACCEPT);
    kb_session_ask(session, question, on_win_seen);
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

static void announce_loss(KbSession *session, const Play *play)
{
    const GameView *view = play_game(play)->view;
    const char *why = view->explain_end ? view->explain_end(play_state(play)) : NULL;
    gboolean is_lost = play_outcome(play) == OUTCOME_LOST;
    KbQuestion *question = new_question(session, is_lost ? KB_QUESTION_LOST : KB_QUESTION_WON,
                                        is_lost ? _("The level is lost.") : _("Nearly!"),
                                        why ? why : _("Never mind. Have another go!"));

    kb_question_add_button(question, _("_Rewind"), KB_ANSWER_REWIND);
    kb_question_add_button(question, _("_Try Again"), KB_ANSWER_ACCEPT);
    kb_session_ask(session, question, on_loss_seen);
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
        announce_win(session, play);
        break;
    case KB_ENDING_LOSS:
        announce_loss(session, play);
        break;
    case KB_ENDING_SCREEN_CLEARED:
        go_on(session);
        break;
    case KB_ENDING_GAME_OVER:
        announce_game_over(session);
        break;
    case KB_ENDING_SET_FINISHED:
        announce_finish(session);
        break;
    }
}
