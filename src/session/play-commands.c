#include "play-commands.h"

#include <glib/gi18n.h>
#include <string.h>

#include "options.h"
#include "replay-commands.h"
#include "test-commands.h"

#define SECONDS_REWOUND 2

static void play_level(KbSession *session, guint level)
{
    kb_session_play(session, kb_play_new(kb_session_get_set(session), level));
}

void kb_restart_level(KbSession *session)
{
    play_level(session, kb_session_get_start_level(session));
}

void kb_restart_game(KbSession *session)
{
    play_level(session, kb_session_get_editor(session)
                            ? 0
                            : kb_level_order_first(kb_session_get_order(session),
                                                   kb_session_get_set(session)));
}

Setup kb_current_setup(KbSession *session)
{
    Setup setup = setup_for(kb_session_get_set(session), kb_session_get_start_level(session), 0);

    kb_options_recall(&setup);
    return setup;
}

gboolean kb_setup_is_new(KbSession *session, const Setup *setup)
{
    Setup current = kb_current_setup(session);

    return setup->level != current.level ||
           memcmp(setup->options, current.options, sizeof current.options) != 0;
}

void kb_choose_setup(KbSession *session, const Setup *setup)
{
    if (!kb_setup_is_new(session, setup))
        return;
    kb_options_remember(setup);
    kb_session_show_level(session, setup->level);
}

typedef struct {
    KbSession *session;
    Setup setup;
} Offer;

static void on_offer_answered(gpointer data, KbAnswer answer, KbQuestion *question)
{
    Offer *offer = data;

    offer->setup.set = kb_session_get_set(offer->session);
    if (answer == KB_ANSWER_ACCEPT && offer->setup.level < level_set_count(offer->setup.set))
        kb_choose_setup(offer->session, &offer->setup);
}

void kb_offer_setup(KbSession *session, const Setup *setup)
{
    if (!kb_setup_is_new(session, setup))
        return;

    Offer offer = {session, *setup};
    KbQuestion *question = kb_question_new(KB_QUESTION_CAUTION, _("Use the changes that you made?"),
                                           _("Play will start again with them."));

    kb_question_add_button(question, _("_Discard"), KB_ANSWER_CANCEL);
    kb_question_add_button(question, _("_Start with These Changes"), KB_ANSWER_ACCEPT);
    kb_prompter_ask(kb_session_get_prompter(session), question, on_offer_answered,
                    g_memdup2(&offer, sizeof offer), g_free);
}

void kb_rewind(KbSession *session)
{
    guint position = play_position(kb_session_get_shown_play(session));
    guint ticks = SECONDS_REWOUND * kb_session_get_game(session)->ticks_per_second;

    kb_player_go_to(kb_session_get_player(session), position - MIN(ticks, position));
}

static gboolean can_undo_deadlock(KbSession *session)
{
    return kb_deadlock_watch_can_go_back(kb_session_get_deadlock_watch(session));
}

static void undo_deadlock(KbSession *session)
{
    kb_deadlock_watch_go_back(kb_session_get_deadlock_watch(session));
}

static void dismiss_deadlock(KbSession *session)
{
    kb_deadlock_watch_dismiss(kb_session_get_deadlock_watch(session));
}

static void set_paused(KbSession *session, GVariant *paused)
{
    kb_session_set_paused(session, g_variant_get_boolean(paused));
}

static GVariant *get_paused(KbSession *session)
{
    return g_variant_new_boolean(kb_session_is_paused(session));
}

static void on_place_written(gpointer data, const GError *error)
{
    g_autoptr(KbPrompter) prompter = data;
    g_autofree char *text =
        error ? g_strdup_printf(_("Your place could not be saved: %s"), error->message)
              : g_strdup(_("Your place is saved. F9 comes back to it."));

    if (!error)
        kb_prompter_play_sound(prompter, "save");
    kb_prompter_show_notice(prompter, text);
}

/* A test's place is kept apart from the player's, and outlasts edits. */
static void save_place(KbSession *session)
{
    if (kb_session_get_editor(session)) {
        kb_trials_keep(kb_editor_get_trials(kb_session_get_editor(session)), KB_TRIAL_PLACE,
                       kb_session_get_shown_play(session));
        on_place_written(g_object_ref(kb_session_get_prompter(session)), NULL);
        return;
    }
    kb_records_keep_replay_full(kb_session_get_records(session), REPLAY_SAVED,
                                kb_session_get_shown_play(session), on_place_written,
                                g_object_ref(kb_session_get_prompter(session)));
}

static gboolean has_saved_place(KbSession *session)
{
    if (kb_session_get_editor(session))
        return kb_has_trial(session, KB_TRIAL_PLACE);
    return replay_store_has(kb_session_get_replays(session), REPLAY_SAVED,
                            kb_session_get_set(session), kb_session_get_start_level(session));
}

static void on_going_back(gpointer session, KbAnswer answer, KbQuestion *question)
{
    if (answer != KB_ANSWER_ACCEPT)
        return;

    Play *play =
        replay_store_play(kb_session_get_replays(session), REPLAY_SAVED,
                          kb_session_get_set(session), kb_session_get_start_level(session));

    if (!play) {
        kb_report_lost_replay(session);
        return;
    }
    play_mark_helped(play);
    kb_session_change(session, (KbChange){KB_CHANGE_PLAY, .play = play, .may_lose_place = TRUE});
}

static void restore_place(KbSession *session)
{
    if (kb_session_get_editor(session)) {
        kb_resume_trial(session, KB_TRIAL_PLACE);
        return;
    }

    KbQuestion *question = kb_question_new(KB_QUESTION_CAUTION, _("Go back to your saved place?"),
                                           _("You will lose what you have done since."));

    kb_question_add_button(question, _("_Keep Playing"), KB_ANSWER_CANCEL);
    kb_question_add_button(question, _("_Go Back"), KB_ANSWER_ACCEPT);
    kb_session_ask(session, question, on_going_back);
}

static void show_level_texts(KbSession *session)
{
    const Level *level = kb_session_get_level(session);
    g_autofree char *text =
        g_strjoin("\n\n", level_name(level), kb_session_get_text(session, level, FIELD_HINT), NULL);

    kb_session_ask(session, kb_question_new(KB_QUESTION_NOTE, _("Name and hint"), text), NULL);
}

const KbCommand kb_play_commands[] = {
    {"restart-game", KB_ANY_MODE, kb_restart_game},
    {"restart-level", KB_ANY_MODE, kb_restart_level},
    {"pause", KB_IN_PLAY | KB_MODE_WATCHING, .run_with = set_paused, .get_state = get_paused},
    {"rewind", KB_IN_PLAY, kb_rewind},
    {"undo-deadlock", KB_IN_PLAY, undo_deadlock, can_undo_deadlock},
    {"dismiss-deadlock", KB_IN_PLAY, dismiss_deadlock},
    {"save-place", KB_IN_PLAY, save_place},
    {"restore-place", KB_IN_PLAY | KB_MODE_EDITING, restore_place, has_saved_place},
    {"show-level-texts", KB_ANY_MODE, show_level_texts},
    {0},
};
