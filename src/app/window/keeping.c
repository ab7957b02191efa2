/* What is kept of a play: the player's progress, his wins, and where he left off. */
#include "private.h"

#include "core/files/locations.h"
#include "core/records/statistics.h"

/* Play can go on without the records, so this is a notice and not an alert. */
void kb_window_mention_unkept(KbWindow *self, const GError *error)
{
    if (!error || self->has_reported_record_error)
        return;

    g_autofree char *text =
        g_strdup_printf(_("Your progress could not be saved: %s"), error->message);

    self->has_reported_record_error = TRUE;
    kb_window_show_notice(self, text, FALSE);
}

void kb_window_keep(KbWindow *self, ReplayKind kind, const Play *play)
{
    g_autoptr(GError) error = NULL;

    replay_store_keep(kb_archive(), kind, play, &error);
    kb_window_mention_unkept(self, error);
    if (self->strip)
        kb_strip_refresh(self->strip);
}

static void raise_standing(KbWindow *self, const Setup *setup, Standing standing)
{
    g_autoptr(GError) error = NULL;

    progress_raise(kb_progress(), setup->set, setup->level, standing, &error);
    kb_window_mention_unkept(self, error);
}

void kb_window_keep_start(KbWindow *self, const Play *play)
{
    const Setup *setup = play_setup(play);

    self->is_new_attempt = !self->editor && !play_has_moved(play);
    if (self->editor)
        return;
    raise_standing(self, setup, STANDING_REACHED);
    if (setup->level != document_index(self->document)) {
        replay_store_remove(kb_archive(), REPLAY_BOOKMARK, setup->set,
                            document_index(self->document));
        kb_window_keep(self, REPLAY_BOOKMARK, play);
    }
}

static void count(KbWindow *self, const Play *play)
{
    g_autofree char *folder = locate_user_data(NULL);
    g_autoptr(GError) error = NULL;

    statistics_count(folder, play, self->is_new_attempt, &error);
    self->is_new_attempt = FALSE;
    kb_window_mention_unkept(self, error);
}

/* Not at its first move, which would have to wait for the disk. */
void kb_window_count_attempt(KbWindow *self)
{
    const Play *play = kb_player_get_play(self->player);

    if (self->is_new_attempt && play && play_has_moved(play))
        count(self, play);
}

void kb_window_keep_end(KbWindow *self, const Play *play)
{
    if (!self->editor)
        count(self, play);
    if (!play_counts_as_won(play))
        return;
    if (self->editor) {
        kb_window_keep(self, REPLAY_PROOF, play);
        return;
    }
    raise_standing(self, play_setup(play), STANDING_WON);
    kb_window_keep(self, play_is_helped(play) ? REPLAY_HELPED : REPLAY_BEST, play);
}

void kb_window_keep_last(KbWindow *self, const Play *play)
{
    if (play_has_moved(play))
        kb_window_keep(self, REPLAY_LAST, play);
}

void kb_window_keep_place(KbWindow *self)
{
    const Play *play = self->set_aside ? self->set_aside : kb_player_get_play(self->player);

    kb_window_count_attempt(self);
    if (play && !self->editor)
        kb_window_keep(self, REPLAY_BOOKMARK, play);
}

void kb_window_resume_levels(KbWindow *self)
{
    const LevelSet *set = kb_window_set(self);
    guint index = document_index(self->document);
    g_autoptr(Play) play = replay_store_find_bookmark(kb_archive(), set, &index)
                               ? replay_store_play(kb_archive(), REPLAY_BOOKMARK, set, index)
                               : NULL;
    guint next = 0;

    document_go_to(self->document, index);
    if (play && play_outcome(play) == OUTCOME_PLAYING &&
        (play_has_moved(play) || set->game->arcade))
        kb_window_play(self, g_steal_pointer(&play));
    else if (play && play_outcome(play) != OUTCOME_PLAYING && set->game->arcade)
        kb_window_play(self, play_carry_on(play, g_random_int()));
    else if (play && play_counts_as_won(play) && kb_window_find_next_level(self, &next))
        kb_window_play_level(self, next);
    else
        kb_window_play_level(self, index);
}
