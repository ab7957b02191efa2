#include "results.h"

#include <glib/gi18n.h>
#include <string.h>

#include "play-commands.h"
#include "replay-commands.h"
#include "signals.h"

static void withdraw_if_rewound(KbQuestion *question, gint64 glide_time, KbSession *session)
{
    if (play_outcome(kb_session_get_shown_play(session)) == OUTCOME_PLAYING)
        kb_question_withdraw(question);
}

/* The menus still work while a result is shown, and Undo is among them. */
static void ask(KbSession *session, KbQuestion *question, KbAnswerFunc on_answer)
{
    question->game = kb_session_get_game(session);
    kb_connect(session, "advanced", withdraw_if_rewound, question);
    kb_session_ask(session, question, on_answer);
}

static char *describe_time(KbSession *session, const Play *win)
{
    const Setup *setup = play_setup(win);
    guint best_ticks =
        replay_store_ticks(kb_session_get_replays(session), REPLAY_BEST, setup->set, setup->level);
    g_autofree char *time = ticks_to_time(play_game(win), play_position(win));
    g_autofree char *best = ticks_to_time(play_game(win), best_ticks);

    /* A win with help is not compared with the best, which it can't replace. */
    if (kb_session_get_editor(session) || play_is_helped(win) || !best_ticks)
        return g_strdup_printf(_("Time: %s"), time);
    if (best_ticks >= play_position(win))
        return g_strdup_printf(_("Time: %s, your best"), time);
    return g_strdup_printf(_("Time: %s. Your best is %s."), time, best);
}

static void add_awards(KbQuestion *question, const Play *win)
{
    const Setup *setup = play_setup(win);
    guint par = level_par(setup->set, setup->level) / play_game(win)->ticks_per_second;

    question->awards = awards_of_play(win);
    question->award_labels[AWARD_WON] = g_strdup(award_name(AWARD_WON));
    question->award_labels[AWARD_UNSHOWN] = g_strdup(award_name(AWARD_UNSHOWN));
    if (par)
        question->award_labels[AWARD_UNDER_PAR] =
            g_strdup_printf("%s (%u:%02u)", award_name(AWARD_UNDER_PAR), par / 60, par % 60);
}

/* The end of a set or a story */

static void on_finish_seen(gpointer session, KbAnswer answer, KbQuestion *question)
{
    kb_restart_game(session);
    if (answer == KB_ANSWER_ACCEPT)
        kb_session_request_library(session);
}

static KbQuestion *new_finish(KbSession *session)
{
    g_autofree char *heading = g_strdup_printf(
        _("You have finished “%s”!"), kb_document_get_title(kb_session_get_document(session)));
    KbQuestion *question = kb_question_new(KB_QUESTION_FINISHED, heading, NULL);

    kb_question_add_button(question, _("_Play Again"), KB_ANSWER_CANCEL);
    kb_question_add_button(question, _("_Library…"), KB_ANSWER_ACCEPT);
    return question;
}

void kb_announce_end_of_story(KbSession *session)
{
    KbQuestion *question = new_finish(session);

    question->text = g_strdup(_("And that is the end of the story. Thank you for playing."));
    question->time = describe_time(session, kb_session_get_shown_play(session));
    add_awards(question, kb_session_get_shown_play(session));
    ask(session, question, on_finish_seen);
}

/* Returns whether the set has none left to earn. */
static gboolean add_tallies(KbQuestion *question, KbRecords *records, const LevelSet *set)
{
    guint earned[AWARD_COUNT] = {0};
    guint offered[AWARD_COUNT] = {0};

    for (guint level = 0; level < level_set_count(set); level++) {
        Awards awards = kb_records_get_awards(records, set, level);
        Awards offers = awards_on_offer(set, level);

        for (Award award = 0; award < AWARD_COUNT; award++) {
            earned[award] += awards_have(awards, award);
            offered[award] += awards_have(offers, award);
        }
    }
    for (Award award = 0; award < AWARD_COUNT; award++) {
        question->awards |= earned[award] ? award_bit(award) : 0;
        if (offered[award]) /* Translators: as in "Under par: 3 of 12". */
            question->award_labels[award] = g_strdup_printf(_("%s: %u of %u"), award_name(award),
                                                            earned[award], offered[award]);
    }
    return memcmp(earned, offered, sizeof earned) == 0;
}

static void announce_end_of_set(KbSession *session)
{
    KbQuestion *question = new_finish(session);
    gboolean is_perfect =
        add_tallies(question, kb_session_get_records(session), kb_session_get_set(session));

    question->text =
        g_strdup(is_perfect ? _("Every level is won, and every mark is yours. Splendid!")
                            : _("Every level is won. Come back for the other marks any time."));
    ask(session, question, on_finish_seen);
}

/* What follows a win */

static gboolean is_won(KbSession *session, guint level)
{
    return progress_standing(kb_records_get_progress(kb_session_get_records(session)),
                             kb_session_get_set(session), level) == STANDING_WON;
}

/* NULL after the last level, and where a first win would lead to one that is won already. */
static Play *new_next_in_order(KbSession *session)
{
    g_autoptr(Play) next = kb_session_get_sequence(session)->follow(
        kb_session_get_shown_play(session), kb_session_get_order(session));

    if (next && kb_recorder_has_won_anew(kb_session_get_mode(session)->recorder) &&
        is_won(session, play_setup(next)->level))
        return NULL;
    return g_steal_pointer(&next);
}

/* Gives the first of them, if there are any. */
static guint count_levels_left(KbSession *session, guint *first)
{
    guint count = 0;

    for (guint level = 0; level < level_set_count(kb_session_get_set(session)); level++) {
        if (!is_won(session, level) && count++ == 0)
            *first = level;
    }
    return count;
}

static void go_on(KbSession *session)
{
    Play *next = new_next_in_order(session);
    guint first = 0;

    if (next)
        kb_session_play(session, next);
    else if (count_levels_left(session, &first) > 0)
        kb_session_show_level(session, first);
    else
        announce_end_of_set(session);
}

/* Returns the label for going on. */
static const char *say_what_follows(KbSession *session, KbQuestion *question)
{
    g_autoptr(Play) next = new_next_in_order(session);
    guint first = 0;
    guint left = next ? 0 : count_levels_left(session, &first);

    if (left > 0)
        question->footnote =
            g_strdup_printf(ngettext("%u level is still to be won. Next is level %u.",
                                     "%u levels are still to be won. Next is level %u.", left),
                            left, first + 1);
    return next || left > 0 ? _("_Next Level") : _("Fi_nish");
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

void kb_announce_win(KbSession *session)
{
    const Play *win = kb_session_get_shown_play(session);
    const Level *level = kb_session_get_level(session);
    KbEditor *editor = kb_session_get_editor(session);
    g_autofree char *heading = *level_name(level) && !kb_session_get_sequence(session)->is_one_play
                                   ? g_strdup_printf(_("You won “%s”!"), level_name(level))
                                   : g_strdup(_("You won!"));
    KbQuestion *question = kb_question_new(
        KB_QUESTION_WON, heading, kb_session_get_text(session, level, FIELD_CONGRATULATION));

    if (editor && kb_trials_has_moved_start(kb_editor_get_trials(editor), win))
        question->footnote =
            g_strdup(_("This test began elsewhere, so it does not prove the level."));
    else
        question->time = describe_time(session, win);
    if (!editor)
        add_awards(question, win);
    kb_question_add_button(question, _("_Watch"), KB_ANSWER_OTHER);
    kb_question_add_button(question,
                           editor ? _("_Back to the Editor") : say_what_follows(session, question),
                           KB_ANSWER_ACCEPT);
    ask(session, question, on_win_seen);
}

void kb_announce_loss(KbSession *session, KbAnswerFunc on_answer)
{
    const Play *play = kb_session_get_shown_play(session);
    const GameView *view = play_game(play)->view;
    const char *why = view->explain_end ? view->explain_end(play_state(play)) : NULL;
    gboolean is_lost = play_outcome(play) == OUTCOME_LOST;
    KbQuestion *question = kb_question_new(is_lost ? KB_QUESTION_LOST : KB_QUESTION_WON,
                                           is_lost ? _("Oh, bad luck!") : _("Nearly!"),
                                           why ? why : _("Never mind. Have another go!"));

    if (!kb_session_get_editor(session))
        question->footnote =
            g_strdup(_("Rewinding is not cheating: you can still earn your marks."));
    kb_question_add_button(question, _("_Rewind"), KB_ANSWER_REWIND);
    kb_question_add_button(question, _("_Try Again"), KB_ANSWER_ACCEPT);
    ask(session, question, on_answer);
}
