#include "transitions.h"

#include "bookmarks.h"
#include "options.h"
#include "recent.h"

static KbEditor *ref_editor(const KbMode *mode)
{
    KbEditor *editor = kb_mode_base(mode)->editor;

    return editor ? g_object_ref(editor) : NULL;
}

static KbMode start_editing(KbSession *session, KbMode old)
{
    g_autoptr(KbEditor) editor = ref_editor(&old);

    kb_mode_end(old);
    if (!editor)
        editor = kb_editor_new(kb_session_get_document(session), kb_session_get_records(session));
    return kb_mode_editing(editor);
}

/* The set's bookmark moves to the new play. */
static KbMode start_playing(KbSession *session, KbMode old, Play *play)
{
    g_autoptr(KbEditor) editor = ref_editor(&old);
    KbPlayer *left = kb_mode_base(&old)->player;
    Setup left_setup = left ? *play_setup(kb_player_get_play(left)) : *play_setup(play);

    left_setup.set = level_set_latest(play_setup(play)->set);
    kb_mode_end(old);
    if (!editor) {
        kb_records_remove_replay(kb_session_get_records(session), REPLAY_BOOKMARK, &left_setup);
        kb_records_keep_replay(kb_session_get_records(session), REPLAY_BOOKMARK, play);
    }
    return kb_mode_playing(play, editor, kb_session_get_records(session));
}

/* Play goes on from where it was, unless the level has changed and so has no bookmark. */
static KbMode resume_playing(KbSession *session, KbMode old)
{
    const LevelSet *set = kb_session_get_set(session);
    guint level = MIN(kb_session_get_index(session), level_set_count_starts(set) - 1);

    kb_mode_end(old);
    return start_playing(session, (KbMode){0},
                         kb_resume_level(kb_session_get_records(session), set, level));
}

static KbMode start_watching(KbSession *session, KbMode old, KbChange *change)
{
    KbMode mode =
        kb_mode_watching(g_steal_pointer(&change->play), old, kb_session_get_index(session));

    mode.hands_over = change->hands_over;
    mode.is_from_file = change->is_from_file;
    return mode;
}

static KbMode start_choosing(KbSession *session, KbMode old, const KbChange *change)
{
    KbMode mode = kb_mode_choosing(old, kb_session_get_index(session));

    mode.shows_levels = change->shows_levels;
    kb_document_go_to(kb_session_get_document(session), mode.previous_level);
    return mode;
}

static KbMode go_back(KbSession *session, KbMode old)
{
    kb_document_go_to(kb_session_get_document(session), old.previous_level);

    KbMode mode = kb_mode_go_back(old);

    if (mode.player)
        kb_player_take_up(mode.player);
    return mode;
}

static KbMode revert(KbSession *session, KbMode old, KbChange *change)
{
    document_revert(kb_document_begin_edit(kb_session_get_document(session)),
                    kb_document_peek(change->document));
    kb_document_end_edit(kb_session_get_document(session));
    kb_prompter_show_repairs(kb_session_get_prompter(session), g_steal_pointer(&change->repairs));
    if (old.kind == KB_MODE_TESTING)
        return start_playing(
            session, old, kb_play_new(kb_session_get_set(session), kb_session_get_index(session)));
    return kb_mode_base(&old)->editor ? start_editing(session, old) : resume_playing(session, old);
}

KbMode kb_next_mode(KbSession *session, KbMode old, KbChange *change)
{
    GFile *file = kb_document_get_file(kb_session_get_document(session));

    if (file && old.kind == KB_MODE_CHOOSING && change->kind != KB_CHANGE_CHOOSE)
        kb_recent_add(file);
    switch (change->kind) {
    case KB_CHANGE_REVERT:
        return revert(session, old, change);
    case KB_CHANGE_PLAY:
        return start_playing(session, old, g_steal_pointer(&change->play));
    case KB_CHANGE_FINISH_EDITING:
        return resume_playing(session, old);
    case KB_CHANGE_WATCH:
        return start_watching(session, old, change);
    case KB_CHANGE_CHOOSE:
        return start_choosing(session, old, change);
    case KB_CHANGE_GO_BACK:
        return go_back(session, old);
    default:
        return start_editing(session, old);
    }
}

KbMode kb_first_mode(KbSession *session)
{
    /* Work that is in no file, or not all in it, is work in hand. */
    if (!kb_document_get_file(kb_session_get_document(session)) ||
        kb_document_is_modified(kb_session_get_document(session)))
        return start_editing(session, (KbMode){0});
    return kb_mode_playing(kb_resume_set(kb_session_get_records(session),
                                         kb_session_get_set(session),
                                         kb_session_get_order(session)),
                           NULL, kb_session_get_records(session));
}
