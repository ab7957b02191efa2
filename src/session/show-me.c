#include "show-me.h"

#include <glib/gi18n.h>

#include "background.h"
#include "core/edit/faults.h"
#include "core/records/stored-wins.h"
#include "core/solve/deadlock.h"
#include "core/solve/rejoin.h"
#include "play-commands.h"

enum {
    FIRST_SECONDS = 10,
    BRIEF_SECONDS = 3, /* where there is something else to offer if it fails */
    GROWTH = 3,        /* how many times longer each further search is */
    LONGEST_SECONDS = 3600,
};

/* One use of Show Me, from the command to the last answer. It is a GRcBox. */
typedef struct {
    KbSession *session;
    KbPlayer *player;
    guint actions; /* the player's, when it was asked */
    Play *play;
    GPtrArray *wins; /* of Play: those that are known, best first */

    int seconds;     /* allowed to the latest search */
    Verdict verdict; /* of the latest search from the play's position */
    Play *way;       /* a whole win, positioned where it parts from the play; or NULL */

    char *why_lost;    /* NULL unless it is a deadlock */
    guint before_lost; /* the position before the move that did it */
} Inquiry;

static void search_from(Inquiry *inquiry, guint position, int seconds);

static void clear_inquiry(gpointer data)
{
    Inquiry *inquiry = data;

    play_free(inquiry->play);
    g_ptr_array_unref(inquiry->wins);
    g_clear_pointer(&inquiry->way, play_free);
    g_free(inquiry->why_lost);
    g_object_unref(inquiry->player);
}

static void inquiry_unref(gpointer inquiry)
{
    g_rc_box_release_full(inquiry, clear_inquiry);
}

G_DEFINE_AUTOPTR_CLEANUP_FUNC(Inquiry, inquiry_unref)

/* The way that was shown last comes first, so that asking again does not change the plan. Then
 * comes the one that the level's maker intended. */
static GPtrArray *list_known_wins(KbSession *session, KbPlayer *player)
{
    const Setup *setup = play_setup(kb_player_get_play(player));
    ReplayStore *store = kb_session_get_replays(session);
    GPtrArray *wins = g_ptr_array_new_with_free_func((GDestroyNotify)play_free);
    Play *found[] = {
        kb_player_get_way(player) ? play_copy(kb_player_get_way(player)) : NULL,
        stored_win_for(setup->set, setup->level),
        replay_store_best_win(store, setup->set, setup->level),
        replay_store_play(store, REPLAY_PROOF, setup->set, setup->level),
    };

    for (gsize i = 0; i < G_N_ELEMENTS(found); i++) {
        g_autoptr(Play) win = found[i];

        if (win && play_setup(win)->set->latest == setup->set->latest) /* the same edition */
            g_ptr_array_add(wins, g_steal_pointer(&win));
    }
    return wins;
}

static Inquiry *new_inquiry(KbSession *session)
{
    Inquiry *inquiry = g_rc_box_new0(Inquiry);

    inquiry->session = session;
    inquiry->player = g_object_ref(kb_session_get_player(session));
    inquiry->actions = kb_player_count_actions(inquiry->player);
    inquiry->play = play_copy(kb_player_get_play(inquiry->player));
    inquiry->wins = list_known_wins(session, inquiry->player);
    return inquiry;
}

static gboolean is_current(const Inquiry *inquiry)
{
    return kb_session_get_player(inquiry->session) == inquiry->player &&
           kb_player_count_actions(inquiry->player) == inquiry->actions;
}

static void ask(Inquiry *inquiry, KbQuestion *question, KbAnswerFunc on_answer)
{
    kb_prompter_ask(kb_session_get_prompter(inquiry->session), question, on_answer,
                    g_rc_box_acquire(inquiry), inquiry_unref);
}

/* Showing the way */

static void point_the_way(KbSession *session, gpointer way)
{
    kb_player_point_the_way(kb_session_get_player(session), way);
}

/* A way that depends on other luck than this play's needs a new play. */
static void show_moves(Inquiry *inquiry)
{
    Play *way = inquiry->way;

    if (play_setup(way)->seed == play_setup(inquiry->play)->seed) {
        kb_player_go_to(inquiry->player, play_position(way));
        point_the_way(inquiry->session, way);
        return;
    }
    kb_session_change(inquiry->session,
                      (KbChange){KB_CHANGE_PLAY, .play = play_new(play_setup(way)),
                                 .then = point_the_way, .data = play_copy(way),
                                 .free_data = (GDestroyNotify)play_free});
}

static void on_way_chosen(gpointer data, KbAnswer answer, KbQuestion *question)
{
    Inquiry *inquiry = data;

    if (answer == KB_ANSWER_ACCEPT) {
        show_moves(inquiry);
    } else if (answer == KB_ANSWER_OTHER) {
        play_mark_shown(inquiry->way);
        kb_player_mark_shown(inquiry->player);
        kb_session_change(inquiry->session, (KbChange){KB_CHANGE_WATCH, .hands_over = TRUE,
                                                       .play = g_steal_pointer(&inquiry->way)});
    }
}

static void offer_way(Inquiry *inquiry)
{
    KbQuestion *question =
        kb_question_new(KB_QUESTION_NOTE, _("There is a way from here."),
                        _("Arrows can show you the next few moves, or Kyebox can play "
                          "on until you take over."));

    kb_question_add_button(question, _("_Play On"), KB_ANSWER_OTHER);
    kb_question_add_button(question, _("_Cancel"), KB_ANSWER_CANCEL);
    kb_question_add_button(question, _("_Show Moves"), KB_ANSWER_ACCEPT);
    ask(inquiry, question, on_way_chosen);
}

/* Bad news, each with what can be done about it */

static void look_longer(Inquiry *inquiry)
{
    search_from(inquiry, play_position(inquiry->play),
                MIN(inquiry->seconds * GROWTH, LONGEST_SECONDS));
}

static void on_going_back(gpointer data, KbAnswer answer, KbQuestion *question)
{
    Inquiry *inquiry = data;

    if (answer == KB_ANSWER_ACCEPT)
        show_moves(inquiry);
    else if (answer == KB_ANSWER_OTHER && inquiry->verdict == VERDICT_IMPOSSIBLE)
        kb_restart_level(inquiry->session);
    else if (answer == KB_ANSWER_OTHER)
        look_longer(inquiry);
}

static char *say_how_far_back(const Inquiry *inquiry)
{
    guint ticks = play_position(inquiry->play) - play_position(inquiry->way);
    guint rate = play_game(inquiry->play)->ticks_per_second;
    guint seconds = (ticks + rate - 1) / rate;

    if (!play_has_moved(inquiry->way))
        return g_strdup(_("There is a way from the start. Go back, and arrows will show it."));
    return g_strdup_printf(
        ngettext("There was still a way %u second ago. Go back, and arrows will show it.",
                 "There was still a way %u seconds ago. Go back, and arrows will show it.",
                 seconds),
        seconds);
}

static char *add_why_lost(const Inquiry *inquiry, const char *advice)
{
    return inquiry->why_lost ? g_strjoin("\n\n", inquiry->why_lost, advice, NULL)
                             : g_strdup(advice);
}

static void offer_earlier_way(Inquiry *inquiry)
{
    gboolean is_lost = inquiry->verdict == VERDICT_IMPOSSIBLE;
    g_autofree char *advice = say_how_far_back(inquiry);
    g_autofree char *text = add_why_lost(inquiry, advice);
    KbQuestion *question = kb_question_new(
        KB_QUESTION_CAUTION,
        is_lost ? _("It cannot be won from here.") : _("No way was found from here."), text);

    kb_question_add_button(question, is_lost ? _("Re_start") : _("_Look Longer"), KB_ANSWER_OTHER);
    kb_question_add_button(question, _("_Cancel"), KB_ANSWER_CANCEL);
    kb_question_add_button(question, _("_Go Back"), KB_ANSWER_ACCEPT);
    ask(inquiry, question, on_going_back);
}

static char *name_first_fault(KbSession *session)
{
    g_autoptr(Problems) faults = find_faults(
        kb_session_get_set(session), kb_session_get_index(session), kb_session_get_level(session));

    return problems_count(faults) ? text_to_sentence(problems_get(faults, 0)->text) : NULL;
}

static void announce_hopeless_level(Inquiry *inquiry)
{
    g_autofree char *fault = name_first_fault(inquiry->session);

    ask(inquiry, kb_question_new(KB_QUESTION_CAUTION, _("This level cannot be won."), fault), NULL);
}

static void on_lost(gpointer data, KbAnswer answer, KbQuestion *question)
{
    Inquiry *inquiry = data;

    if (answer == KB_ANSWER_ACCEPT)
        kb_restart_level(inquiry->session);
    else if (answer == KB_ANSWER_REWIND && inquiry->why_lost)
        kb_player_go_to(inquiry->player, inquiry->before_lost);
    else if (answer == KB_ANSWER_REWIND)
        kb_rewind(inquiry->session);
}

static void announce_lost(Inquiry *inquiry)
{
    g_autofree char *text = add_why_lost(inquiry, _("Rewind, or restart the level."));
    KbQuestion *question =
        kb_question_new(KB_QUESTION_CAUTION, _("It cannot be won from here."), text);

    kb_question_add_button(question, _("_Rewind"), KB_ANSWER_REWIND);
    kb_question_add_button(question, _("_Cancel"), KB_ANSWER_CANCEL);
    kb_question_add_button(question, _("Re_start"), KB_ANSWER_ACCEPT);
    ask(inquiry, question, on_lost);
}

static void on_nothing_seen(gpointer data, KbAnswer answer, KbQuestion *question)
{
    Inquiry *inquiry = data;

    if (answer == KB_ANSWER_ACCEPT)
        look_longer(inquiry);
    else if (answer == KB_ANSWER_OTHER)
        search_from(inquiry, 0, inquiry->seconds);
}

static void announce_nothing(Inquiry *inquiry)
{
    g_autofree char *heading =
        g_strdup_printf(ngettext("Nothing was found in %d second.",
                                 "Nothing was found in %d seconds.", inquiry->seconds),
                        inquiry->seconds);
    KbQuestion *question =
        kb_question_new(KB_QUESTION_CAUTION, heading, _("There may still be a way from here."));

    if (play_has_moved(inquiry->play))
        kb_question_add_button(question, _("Look from the _Start"), KB_ANSWER_OTHER);
    kb_question_add_button(question, _("_Cancel"), KB_ANSWER_CANCEL);
    kb_question_add_button(question, _("_Look Longer"), KB_ANSWER_ACCEPT);
    ask(inquiry, question, on_nothing_seen);
}

/* Searching */

/* A search that is running. The session is there for as long as the question is open. */
typedef struct {
    Inquiry *inquiry;
    KbQuestion *question;
    GCancellable *cancellable;
    Search *search;
    Play *play; /* where it starts; afterwards the win, if there is one */
    gboolean is_from_here;
    Verdict verdict;
} Running;

static void find_why_lost(Inquiry *inquiry)
{
    Deadlock deadlock;
    DeadlockOrigin origin;

    if (play_trace_deadlock(inquiry->play, &deadlock, &origin)) {
        inquiry->why_lost = g_strdup(deadlock.reason);
        inquiry->before_lost = origin.before_move;
    }
}

static void run_search(gpointer data)
{
    Running *running = data;
    Inquiry *inquiry = running->inquiry;

    running->verdict = search_run(running->search, running->cancellable);
    if (running->verdict == VERDICT_WON) {
        play_run(running->play, search_inputs(running->search));
        play_mark_shown(running->play);
        g_ptr_array_add(inquiry->wins, play_copy(running->play));
    }
    if (running->verdict == VERDICT_IMPOSSIBLE && running->is_from_here)
        find_why_lost(inquiry);
    g_clear_pointer(&inquiry->way, play_free);
    if (running->verdict == VERDICT_WON && running->is_from_here) {
        inquiry->way = play_copy(running->play);
        play_seek(inquiry->way, play_position(inquiry->play));
    } else {
        inquiry->way = rejoin_from_earlier(inquiry->play, inquiry->wins, running->cancellable);
    }
}

static void announce_result(const Running *running)
{
    Inquiry *inquiry = running->inquiry;
    gboolean is_from_start = !running->is_from_here || play_position(inquiry->play) == 0;

    if (running->is_from_here)
        inquiry->verdict = running->verdict;
    if (running->verdict == VERDICT_WON)
        kb_records_keep_replay(kb_session_get_records(inquiry->session), REPLAY_PROOF,
                               running->play);

    if (inquiry->verdict == VERDICT_WON)
        offer_way(inquiry);
    else if (inquiry->way)
        offer_earlier_way(inquiry);
    else if (running->verdict == VERDICT_IMPOSSIBLE && is_from_start)
        announce_hopeless_level(inquiry);
    else if (inquiry->verdict != VERDICT_IMPOSSIBLE)
        announce_nothing(inquiry);
    else if (is_from_start)
        announce_lost(inquiry);
    else
        search_from(inquiry, 0, BRIEF_SECONDS);
}

static void finish_search(gpointer data)
{
    g_autofree Running *running = data;
    gboolean is_wanted = !running->question->is_closed;

    kb_question_withdraw(running->question);
    if (is_wanted && is_current(running->inquiry))
        announce_result(running);
    inquiry_unref(running->inquiry);
    g_object_unref(running->question);
    g_object_unref(running->cancellable);
    play_free(running->play);
    search_free(running->search);
}

static void search_from(Inquiry *inquiry, guint position, int seconds)
{
    gboolean is_from_here = position == play_position(inquiry->play);
    Running running = {
        .inquiry = g_rc_box_acquire(inquiry),
        .question = kb_question_new(KB_QUESTION_SEARCH,
                                    is_from_here ? _("Looking for a way to win…")
                                                 : _("Looking for a way from the start…"),
                                    NULL),
        .cancellable = g_cancellable_new(),
        .play = play_copy(inquiry->play),
        .is_from_here = is_from_here,
    };

    inquiry->seconds = seconds;
    play_seek(running.play, position);
    running.search = search_new(running.play, (SearchLimits){.seconds = seconds});
    running.question->search = running.search;
    kb_question_add_button(running.question, _("_Cancel"), KB_ANSWER_CANCEL);
    kb_prompter_ask(kb_session_get_prompter(inquiry->session), g_object_ref(running.question), NULL,
                    running.cancellable, (GDestroyNotify)g_cancellable_cancel);
    kb_background_run_awaited(KB_QUEUE_READING, run_search, finish_search,
                              g_memdup2(&running, sizeof running));
}

/* Rejoining a known win, which is over too soon to need a progress bar */

static void run_rejoin(gpointer data)
{
    Inquiry *inquiry = data;

    /* Before the first move nothing is lost by starting again, which lets a win be used as it is.
     */
    if (!play_has_moved(inquiry->play))
        inquiry->way = rejoin_from_start(inquiry->play, inquiry->wins);
    if (!inquiry->way)
        inquiry->way = rejoin_from_here(inquiry->play, inquiry->wins, NULL);
}

static void finish_rejoin(gpointer data)
{
    g_autoptr(Inquiry) inquiry = data;
    g_autoptr(KbSession) session = inquiry->session;

    if (is_current(inquiry) && inquiry->way)
        offer_way(inquiry);
    else if (is_current(inquiry))
        search_from(inquiry, play_position(inquiry->play), BRIEF_SECONDS);
    kb_session_release(session);
}

static void rejoin(Inquiry *inquiry)
{
    kb_session_hold(g_object_ref(inquiry->session));
    kb_background_run_awaited(KB_QUEUE_READING, run_rejoin, finish_rejoin,
                              g_rc_box_acquire(inquiry));
}

static gboolean can_show_way(KbSession *session)
{
    return kb_session_get_game(session)->solving ||
           (kb_session_get_sequence(session)->is_one_play &&
            has_stored_win(kb_session_get_set(session), 0));
}

static void show_me(KbSession *session)
{
    if (!kb_session_get_game(session)->solving) {
        kb_player_mark_shown(kb_session_get_player(session));
        kb_session_watch(session, stored_win_for(kb_session_get_set(session), 0), 0);
        return;
    }

    g_autoptr(Inquiry) inquiry = new_inquiry(session);

    if (inquiry->wins->len > 0)
        rejoin(inquiry);
    else
        search_from(inquiry, play_position(inquiry->play), FIRST_SECONDS);
}

const KbCommand kb_show_me_commands[] = {
    {"show-me", KB_IN_PLAY, show_me, can_show_way},
    {0},
};
