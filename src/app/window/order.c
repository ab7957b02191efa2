/* The order in which the levels are played: the file's, or that of the statistics. */
#include "private.h"

#include "app/statistics-panel.h"
#include "core/records/statistics.h"

/* It is worked out once, or each win would move the level that had just been won. */
static guint level_at(KbWindow *self, guint place)
{
    if (self->editor || kb_window_game(self)->story ||
        !g_settings_get_boolean(kb_settings(), "easiest-first"))
        return place;
    if (self->order && self->order->len != level_set_count(kb_window_set(self)))
        g_clear_pointer(&self->order, g_array_unref);
    if (!self->order)
        self->order = kb_statistics_load(kb_window_set(self), NULL);
    return g_array_index(self->order, LevelStats, place).level;
}

guint kb_window_first_level(KbWindow *self)
{
    return level_at(self, 0);
}

gboolean kb_window_find_next_level(KbWindow *self, guint *next)
{
    for (guint place = 1; place < level_set_count_starts(kb_window_set(self)); place++) {
        *next = level_at(self, place);
        if (level_at(self, place - 1) == document_index(self->document))
            return TRUE;
    }
    return FALSE;
}

void kb_window_show_statistics(KbWindow *self)
{
    GtkWindow *panel = NULL;

    kb_window_count_attempt(self);
    g_clear_pointer(&self->order, g_array_unref);
    panel = kb_statistics_new(GTK_WINDOW(self), kb_window_set(self));
    kb_window_pause_for(self, GTK_WIDGET(panel));
    gtk_window_present(panel);
}
