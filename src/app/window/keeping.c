/* What is kept of a play: the player's progress, his wins, and where he left off. */
#include "private.h"

/* Play can go on without the records, so this is a notice and not an alert. */
static void mention(KbWindow *self, const GError *error)
{
    if (!error || self->has_reported_record_error)
        return;

    g_autofree char *text =
        g_strdup_printf(_("Your progress could not be saved: %s"), error->message);

    self->has_reported_record_error = TRUE;
    kb_window_show_notice(self, text, FALSE);
}

void kb_window_keep(KbWindow *self, Shelf shelf, const Play *play)
{
    g_autoptr(GError) error = NULL;

    archive_keep(kb_archive(), shelf, play, &error);
    mention(self, error);
    if (self->strip)
        kb_strip_refresh(self->strip);
}

static void raise_standing(KbWindow *self, const Setup *setup, Standing standing)
{
    g_autoptr(GError) error = NULL;

    progress_raise(kb_progress(), setup->set, setup->level, standing, &error);
    mention(self, error);
}

void kb_window_keep_start(KbWindow *self, const Play *play)
{
    const Setup *setup = play_setup(play);

    if (self->editor)
        return;
    raise_standing(self, setup, STANDING_REACHED);
    if (setup->level != document_index(self->document)) {
        archive_remove(kb_archive(), SHELF_BOOKMARK, setup->set, document_index(self->document));
        kb_window_keep(self, SHELF_BOOKMARK, play);
    }
}

void kb_window_keep_win(KbWindow *self, const Play *play)
{
    if (self->editor) {
        kb_window_keep(self, SHELF_PROOF, play);
        return;
    }
    raise_standing(self, play_setup(play), STANDING_WON);
    kb_window_keep(self, play_is_helped(play) ? SHELF_HELPED : SHELF_BEST, play);
}

void kb_window_keep_last(KbWindow *self, const Play *play)
{
    if (play_has_moved(play))
        kb_window_keep(self, SHELF_LAST, play);
}

void kb_window_keep_place(KbWindow *self)
{
    const Play *play = self->set_aside ? self->set_aside : kb_player_get_play(self->player);

    if (play && !self->editor)
        kb_window_keep(self, SHELF_BOOKMARK, play);
}

void kb_window_resume_levels(KbWindow *self)
{
    const LevelSet *set = kb_window_set(self);
    guint index = document_index(self->document);
    g_autoptr(Play) play = archive_find_bookmark(kb_archive(), set, &index)
                               ? archive_play(kb_archive(), SHELF_BOOKMARK, set, index)
                               : NULL;
    Outcome outcome = play ? play_outcome(play) : OUTCOME_LOST;

    document_go_to(self->document, index);
    if (outcome == OUTCOME_PLAYING && play_has_moved(play))
        kb_window_play(self, g_steal_pointer(&play));
    else
        kb_window_play_level(self, MIN(index + (outcome == OUTCOME_WON), level_set_count(set) - 1));
}
