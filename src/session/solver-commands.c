#include "solver-commands.h"

#include <glib/gi18n.h>

#include "background.h"
#include "core/edit/faults.h"
#include "core/records/stored-wins.h"
#include "options.h"

enum {
    FIRST_SECONDS = 10,
    GROWTH = 3, /* how many times longer each further search is */
    LONGEST_SECONDS = 3600,
};

/* What the answer to a search's result may need. */
typedef struct {
    KbSession *session;
    Play *win; /* may be NULL */
    int seconds;
} Result;

static void search(KbSession *session, int seconds);

static void free_result(gpointer data)
{
    g_autofree Result *result = data;

    g_clear_pointer(&result->win, play_free);
}

static void ask(KbQuestion *question, KbAnswerFunc on_answer, Result result)
{
    kb_prompter_ask(kb_session_get_prompter(result.session), question, on_answer,
                    g_memdup2(&result, sizeof result), free_result);
}

static Play *find_known_win(KbSession *session)
{
    return replay_store_any_win(kb_session_get_replays(session), kb_session_get_set(session),
                                kb_session_get_index(session));
}

static void watch_if_asked(gpointer data, KbAnswer answer, KbQuestion *question)
{
    Result *result = data;

    if (answer == KB_ANSWER_OTHER)
        kb_session_watch(result->session, g_steal_pointer(&result->win), 0);
}

static void announce_proof(KbSession *session, Play *win)
{
    g_autofree char *time = ticks_to_time(play_game(win), play_position(win));
    g_autofree char *text =
        g_strdup_printf(_("One way takes %s. The proof is kept until the level changes."), time);
    KbQuestion *question = kb_question_new(KB_QUESTION_NOTE, _("This level can be won."), text);

    kb_question_add_button(question, _("_Show How"), KB_ANSWER_OTHER);
    kb_question_add_button(question, _("OK"), KB_ANSWER_ACCEPT);
    ask(question, watch_if_asked, (Result){session, win});
}

static void on_way_chosen(gpointer data, KbAnswer answer, KbQuestion *question)
{
    Result *result = data;
    KbPlayer *player = kb_session_get_player(result->session);

    play_seek(result->win, play_position(kb_player_get_play(player)));
    if (answer == KB_ANSWER_ACCEPT) {
        kb_player_point_the_way(player, result->win);
    } else if (answer == KB_ANSWER_OTHER) {
        kb_player_mark_helped(player);
        kb_session_change(
            result->session,
            (KbChange){KB_CHANGE_WATCH, .play = g_steal_pointer(&result->win), .hands_over = TRUE});
    }
}

static void offer_way(KbSession *session, Play *win)
{
    KbQuestion *question =
        kb_question_new(KB_QUESTION_NOTE, _("There is a way from here."),
                        _("Arrows can show you the next few moves, or Kyebox can play "
                          "on until you take over."));

    kb_question_add_button(question, _("_Play On"), KB_ANSWER_OTHER);
    kb_question_add_button(question, _("_Cancel"), KB_ANSWER_CANCEL);
    kb_question_add_button(question, _("_Show Moves"), KB_ANSWER_ACCEPT);
    ask(question, on_way_chosen, (Result){session, win});
}

static KbQuestion *new_bad_news(const char *heading, const char *text, const Play *known_win)
{
    KbQuestion *question = kb_question_new(KB_QUESTION_CAUTION, heading, text);

    if (known_win)
        kb_question_add_button(question, _("_Watch a Win"), KB_ANSWER_OTHER);
    return question;
}

static char *name_first_fault(KbSession *session)
{
    g_autoptr(Problems) faults = find_faults(
        kb_session_get_set(session), kb_session_get_index(session), kb_session_get_level(session));

    return problems_count(faults) ? text_to_sentence(problems_get(faults, 0)->text) : NULL;
}

static void announce_impossible(KbSession *session)
{
    g_autofree char *fault = name_first_fault(session);
    const Play *play = kb_session_get_shown_play(session);
    Play *known = find_known_win(session);

    /* Even standing still can lose a level, but a fault is the likelier cause. */
    gboolean is_too_late = play && (play_has_moved(play) || (play_position(play) > 0 && !fault));
    KbQuestion *question =
        new_bad_news(play ? _("It cannot be won from here.") : _("This level cannot be won."),
                     is_too_late ? _("Rewind, or restart the level.") : fault, known);

    kb_question_add_button(question, _("OK"), KB_ANSWER_ACCEPT);
    ask(question, watch_if_asked, (Result){session, known});
}

static void on_nothing_seen(gpointer data, KbAnswer answer, KbQuestion *question)
{
    Result *result = data;

    if (answer == KB_ANSWER_ACCEPT)
        search(result->session, MIN(result->seconds * GROWTH, LONGEST_SECONDS));
    else
        watch_if_asked(result, answer, question);
}

static void announce_nothing(KbSession *session, int seconds)
{
    g_autofree char *heading = g_strdup_printf(
        ngettext("Nothing was found in %d second.", "Nothing was found in %d seconds.", seconds),
        seconds);
    Play *known = find_known_win(session);
    KbQuestion *question = new_bad_news(
        heading,
        kb_session_is_in(session, KB_MODE_EDITING)
            ? _("There may still be a way. Winning it yourself, with Test, is proof too.")
            : _("There may still be a way from here."),
        known);

    kb_question_add_button(question, _("_Cancel"), KB_ANSWER_CANCEL);
    kb_question_add_button(question, _("_Look Longer"), KB_ANSWER_ACCEPT);
    ask(question, on_nothing_seen, (Result){session, known, seconds});
}

/* A search that is running. The session is there for as long as the question is open. */
typedef struct {
    KbSession *session;
    KbQuestion *question;
    Play *from;
    int seconds;
    Search *search;
    GCancellable *cancellable;
    Verdict verdict;
} Running;

static void announce_win(Running *running)
{
    Play *win = g_steal_pointer(&running->from);

    play_run(win, search_inputs(running->search));
    play_mark_helped(win);
    kb_records_keep_replay(kb_session_get_records(running->session), REPLAY_PROOF, win);
    if (kb_session_is_in(running->session, KB_MODE_EDITING))
        announce_proof(running->session, win);
    else
        offer_way(running->session, win);
}

static void run_search(gpointer data)
{
    Running *running = data;

    running->verdict = search_run(running->search, running->cancellable);
}

static void finish_search(gpointer data)
{
    g_autofree Running *running = data;
    gboolean is_wanted = !running->question->is_closed;

    kb_question_withdraw(running->question);
    if (is_wanted && running->verdict == VERDICT_WON)
        announce_win(running);
    else if (is_wanted && running->verdict == VERDICT_IMPOSSIBLE)
        announce_impossible(running->session);
    else if (is_wanted)
        announce_nothing(running->session, running->seconds);
    g_object_unref(running->question);
    g_object_unref(running->cancellable);
    g_clear_pointer(&running->from, play_free);
    search_free(running->search);
}

static void search(KbSession *session, int seconds)
{
    const Play *live = kb_session_get_shown_play(session);
    Play *from = live ? play_copy(live)
                      : kb_play_new(kb_session_get_set(session), kb_session_get_index(session));
    Running running = {
        .session = session,
        .question = kb_question_new(KB_QUESTION_SEARCH, _("Looking for a way to win…"), NULL),
        .from = from,
        .seconds = seconds,
        .search = search_new(from, (SearchLimits){.seconds = seconds}),
        .cancellable = g_cancellable_new(),
    };

    running.question->search = running.search;
    kb_question_add_button(running.question, _("_Cancel"), KB_ANSWER_CANCEL);
    kb_prompter_ask(kb_session_get_prompter(session), g_object_ref(running.question), NULL,
                    running.cancellable, (GDestroyNotify)g_cancellable_cancel);
    kb_background_run(KB_QUEUE_READING, run_search, finish_search,
                      g_memdup2(&running, sizeof running));
}

static gboolean can_solve(KbSession *session)
{
    return kb_session_get_game(session)->solving != NULL;
}

static gboolean can_show_way(KbSession *session)
{
    return can_solve(session) || (kb_session_get_sequence(session)->is_one_play &&
                                  has_stored_win(kb_session_get_set(session), 0));
}

static void show_me(KbSession *session)
{
    if (can_solve(session)) {
        search(session, FIRST_SECONDS);
        return;
    }
    kb_player_mark_helped(kb_session_get_player(session));
    kb_session_watch(session, stored_win_for(kb_session_get_set(session), 0), 0);
}

const KbCommand kb_solver_commands[] = {
    {"show-me", KB_IN_PLAY, show_me, can_show_way},
    {0},
};
