/* Show Me and Check Level. In the editor the solver starts from the top, and in play from here. */
#include "private.h"

#include "app/play/search-alert.h"
#include "core/edit/faults.h"
#include "core/records/stored-wins.h"

enum {
    FIRST_SECONDS = 10,
    PATIENCE = 3, /* how many times longer each further search is */
    LONGEST_SECONDS = 3600,
};

static void search(KbWindow *self, int seconds);

static Play *find_known_win(KbWindow *self)
{
    return replay_store_any_win(kb_archive(), kb_window_set(self), document_index(self->document));
}

static void attach_win(KbAlert *alert, Play *win)
{
    g_object_set_data_full(G_OBJECT(alert), "win", win, (GDestroyNotify)play_free);
}

static Play *take_win(KbAlert *alert)
{
    return g_object_steal_data(G_OBJECT(alert), "win");
}

static void watch_if_asked(KbWindow *self, KbAnswer answer, KbAlert *alert)
{
    if (answer == KB_ANSWER_OTHER)
        kb_window_watch(self, take_win(alert), 0);
}

static void announce_proof(KbWindow *self, Play *win)
{
    g_autofree char *time = ticks_to_time(play_game(win), play_position(win));
    g_autofree char *text =
        g_strdup_printf(_("One way takes %s. The proof is kept until the level changes."), time);
    KbAlert *alert = kb_alert_new(KB_ALERT_NOTE, _("This level can be won."), text);

    attach_win(alert, win);
    kb_alert_add_button(alert, _("_Show How"), KB_ANSWER_OTHER);
    kb_alert_add_button(alert, _("OK"), KB_ANSWER_ACCEPT);
    kb_window_ask(self, alert, watch_if_asked);
}

static void on_way_chosen(KbWindow *self, KbAnswer answer, KbAlert *alert)
{
    guint here = play_position(kb_player_get_play(self->player));
    g_autoptr(Play) win = take_win(alert);

    if (answer == KB_ANSWER_OTHER) {
        kb_player_mark_helped(self->player);
        kb_window_watch(self, g_steal_pointer(&win), here);
        self->takes_over_at_end = TRUE;
    } else if (answer == KB_ANSWER_ACCEPT) {
        play_seek(win, here);
        kb_player_point_the_way(self->player, win);
    }
}

static void offer_way(KbWindow *self, Play *win)
{
    KbAlert *alert = kb_alert_new(KB_ALERT_NOTE, _("There is a way from here."),
                                  _("Arrows can show you the next few moves, or Kyebox can play "
                                    "on until you take over."));

    attach_win(alert, win);
    kb_alert_add_button(alert, _("_Play On"), KB_ANSWER_OTHER);
    kb_alert_add_button(alert, _("_Cancel"), KB_ANSWER_CANCEL);
    kb_alert_add_button(alert, _("_Show Moves"), KB_ANSWER_ACCEPT);
    kb_window_ask(self, alert, on_way_chosen);
}

static KbAlert *new_disappointment(KbWindow *self, const char *heading, const char *text)
{
    KbAlert *alert = kb_alert_new(KB_ALERT_CAUTION, heading, text);
    Play *known = find_known_win(self);

    if (known) {
        attach_win(alert, known);
        kb_alert_add_button(alert, _("_Watch a Win"), KB_ANSWER_OTHER);
    }
    return alert;
}

static char *name_first_fault(KbWindow *self)
{
    g_autoptr(Problems) faults = find_faults(kb_window_set(self), document_index(self->document),
                                             document_level(self->document));

    return problems_count(faults) ? text_to_sentence(problems_get(faults, 0)->text) : NULL;
}

static void announce_impossible(KbWindow *self)
{
    g_autofree char *fault = name_first_fault(self);
    const Play *play = kb_player_get_play(self->player);

    /* Even standing still can lose a level, but a fault is the likelier cause. */
    gboolean is_too_late = play && (play_has_moved(play) || (play_position(play) > 0 && !fault));
    KbAlert *alert = is_too_late ? new_disappointment(self, _("It cannot be won from here."),
                                                      _("Rewind, or restart the level."))
                                 : new_disappointment(self,
                                                      play ? _("It cannot be won from here.")
                                                           : _("This level cannot be won."),
                                                      fault);

    kb_alert_add_button(alert, _("OK"), KB_ANSWER_ACCEPT);
    kb_window_ask(self, alert, watch_if_asked);
}

static void on_nothing_seen(KbWindow *self, KbAnswer answer, KbAlert *alert)
{
    int seconds = GPOINTER_TO_INT(g_object_get_data(G_OBJECT(alert), "seconds"));

    if (answer == KB_ANSWER_ACCEPT)
        search(self, MIN(seconds * PATIENCE, LONGEST_SECONDS));
    else
        watch_if_asked(self, answer, alert);
}

static void announce_nothing(KbWindow *self, int seconds)
{
    g_autofree char *heading = g_strdup_printf(
        ngettext("Nothing was found in %d second.", "Nothing was found in %d seconds.", seconds),
        seconds);
    KbAlert *alert = new_disappointment(
        self, heading,
        self->mode == MODE_EDITING
            ? _("There may still be a way. Winning it yourself, with Test, is proof too.")
            : _("There may still be a way from here."));

    g_object_set_data(G_OBJECT(alert), "seconds", GINT_TO_POINTER(seconds));
    kb_alert_add_button(alert, _("_Cancel"), KB_ANSWER_CANCEL);
    kb_alert_add_button(alert, _("_Look Longer"), KB_ANSWER_ACCEPT);
    kb_window_ask(self, alert, on_nothing_seen);
}

static void on_searched(KbWindow *self, KbAnswer answer, KbAlert *alert)
{
    if (answer != KB_ANSWER_ACCEPT)
        return;

    Verdict verdict = kb_search_alert_get_verdict(alert);
    Play *win = verdict == VERDICT_WON ? kb_search_alert_get_win(alert) : NULL;

    if (win)
        kb_window_keep(self, REPLAY_PROOF, win);

    if (verdict == VERDICT_IMPOSSIBLE)
        announce_impossible(self);
    else if (!win)
        announce_nothing(self, kb_search_alert_get_seconds(alert));
    else if (self->mode == MODE_EDITING)
        announce_proof(self, win);
    else
        offer_way(self, win);
}

static void search(KbWindow *self, int seconds)
{
    const Play *live = kb_player_get_play(self->player);
    g_autoptr(Play) fresh = live ? NULL : kb_window_new_play(self, document_index(self->document));

    kb_window_ask(self, kb_search_alert_new(live ? live : fresh, seconds), on_searched);
}

void kb_window_show_me(KbWindow *self)
{
    if (kb_window_game(self)->solving) {
        search(self, FIRST_SECONDS);
        return;
    }
    kb_player_mark_helped(self->player);
    kb_window_watch(self, stored_win_for(kb_window_set(self), 0), 0);
}

void kb_window_check_level(KbWindow *self)
{
    Play *known = find_known_win(self);

    if (known)
        announce_proof(self, known);
    else
        search(self, FIRST_SECONDS);
}
