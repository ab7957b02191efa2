/* What the files that make up KbWindow share. */
#pragma once

#include <glib/gi18n.h>

#include "app/play/player.h"
#include "app/settings.h"
#include "app/signals.h"
#include "app/widgets/alert.h"
#include "app/widgets/status-bar.h"
#include "window.h"

struct _KbWindow {
    GtkApplicationWindow parent;
    GtkWidget *menu_bar, *notice, *notice_details, *banner;
    GtkLabel *notice_label;
    KbBoard *board;
    KbStatusBar *status_bar;

    Document *document;
    Problems *repairs;
    KbPlayer *player;

    gboolean paused_by_user;
    int interruptions; /* open menus and dialogs */
    gboolean has_reported_progress_error;
    gboolean is_pointing;
    Point pointed;
};

static inline const LevelSet *kb_window_set(KbWindow *self)
{
    return document_set(self->document);
}

static inline const Game *kb_window_game(KbWindow *self)
{
    return kb_window_set(self)->game;
}

/* window.c */
void kb_window_refresh(KbWindow *self);
void kb_window_interrupt(KbWindow *self);
void kb_window_resume(KbWindow *self);
void kb_window_pause_for(KbWindow *self, GtkWidget *menu_or_dialog);
void kb_window_ask(KbWindow *self, KbAlert *alert,
                   void (*on_answer)(KbWindow *self, KbAnswer answer, KbAlert *alert));
void kb_window_tell(KbWindow *self, KbAlertKind kind, const char *heading, const char *text);
void kb_window_show_notice(KbWindow *self, const char *text, gboolean opens_repairs);

/* actions.c */
void kb_window_add_actions(KbWindow *self);
void kb_window_update_actions(KbWindow *self);

/* opening.c */
void kb_window_open(KbWindow *self, GFile *file);
void kb_window_choose_file(KbWindow *self);
void kb_window_accept_drops(KbWindow *self);
void kb_window_show_repairs(KbWindow *self);

/* playing.c */
void kb_window_set_up_player(KbWindow *self);
void kb_window_play_level(KbWindow *self, guint index);
void kb_window_restart_level(KbWindow *self);
void kb_window_restart_game(KbWindow *self);
void kb_window_show_level_texts(KbWindow *self);

/* goto-level.c */
void kb_window_goto_level(KbWindow *self);

/* about.c */
void kb_window_show_about(KbWindow *self);
