#include "check-commands.h"

#include "edit-commands.h"

KbChecker *kb_session_get_checker(KbSession *session)
{
    KbEditor *editor = kb_session_get_editor(session);

    return editor ? kb_editor_get_checker(editor) : NULL;
}

static gboolean can_check(KbSession *session)
{
    return kb_session_get_checker(session) != NULL;
}

static const KbCheck *current_check(KbSession *session)
{
    return can_check(session) ? kb_checker_get_current(kb_session_get_checker(session)) : NULL;
}

static void check_level(KbSession *session)
{
    kb_checker_check_level(kb_session_get_checker(session));
}

static void check_all(KbSession *session)
{
    kb_checker_check_all(kb_session_get_checker(session));
}

static gboolean can_check_untouched(KbSession *session)
{
    return can_check(session) && kb_has_selection(session);
}

static void check_untouched(KbSession *session)
{
    kb_checker_check_untouched(kb_session_get_checker(session),
                               editor_selection(kb_editor_peek(kb_session_get_editor(session))));
}

static gboolean can_look_longer(KbSession *session)
{
    const KbCheck *check = current_check(session);

    return kb_check_get_state(check) == KB_CHECK_UNKNOWN &&
           (!check->guarded || check->guarded->len > 0);
}

static void look_longer(KbSession *session)
{
    kb_checker_look_longer(kb_session_get_checker(session));
}

static gboolean is_checking(KbSession *session)
{
    return can_check(session) && kb_checker_is_busy(kb_session_get_checker(session));
}

static void stop(KbSession *session)
{
    kb_checker_stop(kb_session_get_checker(session));
}

static gboolean has_win(KbSession *session)
{
    return kb_check_get_state(current_check(session)) == KB_CHECK_WON;
}

static void watch_win(KbSession *session)
{
    kb_session_watch(session,
                     kb_check_play_win(current_check(session), kb_session_get_set(session),
                                       kb_session_get_index(session)),
                     0);
}

static GVariant *get_shows_review(KbSession *session)
{
    return g_variant_new_boolean(can_check(session) &&
                                 kb_checker_shows_review(kb_session_get_checker(session)));
}

static void show_review(KbSession *session, GVariant *is_shown)
{
    kb_checker_show_review(kb_session_get_checker(session), g_variant_get_boolean(is_shown));
}

const KbCommand kb_check_commands[] = {
    {"check-level", KB_MODE_EDITING, check_level, can_check},
    {"check-all-levels", KB_MODE_EDITING, check_all, can_check},
    {"check-untouched", KB_MODE_EDITING, check_untouched, can_check_untouched},
    {"check-longer", KB_MODE_EDITING, look_longer, can_look_longer},
    {"stop-checking", KB_ANY_MODE, stop, is_checking},
    {"watch-checked-win", KB_MODE_EDITING, watch_win, has_win},
    {"show-review", KB_ANY_MODE, NULL, can_check, show_review, .get_state = get_shows_review},
    {0},
};
