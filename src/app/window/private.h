/* What the files that make up KbWindow share. */
#pragma once

#include <glib/gi18n.h>

#include "app/application.h"
#include "app/edit/canvas.h"
#include "app/edit/strip.h"
#include "app/edit/toolbox.h"
#include "app/help/browser.h"
#include "app/library/library.h"
#include "app/play/player.h"
#include "app/play/viewer.h"
#include "app/widgets/alert.h"
#include "app/widgets/status-bar.h"
#include "core/edit/draft.h"
#include "session/settings.h"
#include "session/signals.h"
#include "window.h"

typedef enum {
    MODE_PLAYING = 1 << 0,
    MODE_EDITING = 1 << 1,
    MODE_TESTING = 1 << 2, /* playing the level that is being edited */
    MODE_WATCHING = 1 << 3,
} Mode;

typedef void (*KbWindowFunc)(KbWindow *self);

struct _KbWindow {
    GtkApplicationWindow parent;
    GtkBox *column;
    GtkWidget *menu_bar, *notice, *notice_details, *banner;
    GtkLabel *notice_label, *pointed_label, *cue, *message;
    GtkWidget *message_box;
    GMenuModel *menus;
    GMenu *properties_menu, *overlay_menu;
    KbBoard *board;
    KbStatusBar *status_bar;

    Document *document;
    Problems *repairs;
    Mode mode;
    KbHelpBrowser *help; /* while it is open */
    int growth;          /* how much taller it was made for the bars that are showing */

    /* Playing */
    KbPlayer *player;
    gboolean paused_by_user;
    gboolean has_been_active;
    int interruptions; /* open menus and dialogs */
    gboolean has_reported_record_error;
    gboolean is_pointing;
    Point pointed;
    gboolean has_kept_end;
    gboolean is_new_attempt; /* and not yet counted */
    GArray *order;           /* of LevelStats; made when it is first needed */
    gboolean has_last_play;  /* in the replays, of this level */

    /* Watching */
    KbViewer *viewer; /* made when it is first needed */
    Play *set_aside;  /* what to go back to; NULL for the editor */
    gboolean takes_over_at_end;

    /* Editing. The widgets are made when they are first needed. */
    Editor *editor; /* NULL unless the levels are being edited */
    LevelSet *before_editing;
    KbCanvas *canvas;
    KbStrip *strip;
    KbToolbox *toolbox;

    /* Unsaved work */
    KbWindowFunc when_safe; /* what is waiting for the work to be saved or given up */
    KbChoice next;          /* what is to be opened then */
    Draft *draft;
    LevelSet *drafted;
    guint draft_timer;

    /* The keyboard */
    guint held_toggle_key;
    GtkWidget *menu_to_open;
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
void kb_window_update_pause(KbWindow *self);
void kb_window_interrupt(KbWindow *self);
void kb_window_resume(KbWindow *self);
void kb_window_pause_for(KbWindow *self, GtkWidget *menu_or_dialog);
void kb_window_ask(KbWindow *self, KbAlert *alert,
                   void (*on_answer)(KbWindow *self, KbAnswer answer, KbAlert *alert));
void kb_window_tell(KbWindow *self, KbAlertKind kind, const char *heading, const char *text);
void kb_window_report(KbWindow *self, const char *heading, const GError *error);
void kb_window_show_notice(KbWindow *self, const char *text, gboolean opens_repairs);
void kb_window_show_pointed(KbWindow *self, const char *text, Point square);

/* bars.c */
void kb_window_show_bar(KbWindow *self, GtkWidget *bar, gboolean shown);

/* actions.c */
void kb_window_add_actions(KbWindow *self);
void kb_window_update_actions(KbWindow *self);
void kb_window_update_timely_actions(KbWindow *self);

/* keyboard.c */
void kb_window_watch_keys(KbWindow *self);
void kb_window_watch_toolbox_keys(KbWindow *self);

/* memory.c */
void kb_window_recall_size(KbWindow *self);
void kb_window_remember_size(KbWindow *self);
void kb_window_recall_brush(KbWindow *self);
void kb_window_remember_brush(KbWindow *self);

/* menus.c */
void kb_window_add_menus(KbWindow *self);
void kb_window_fit_menus(KbWindow *self);

/* starting.c */
void kb_window_start_new(KbWindow *self);

/* opening.c */
void kb_window_open(KbWindow *self, GFile *file);
void kb_window_open_to_watch(KbWindow *self, GFile *file, GFile *replay);
void kb_window_show_library(KbWindow *self);
void kb_window_choose_file(KbWindow *self);
void kb_window_choose_folder(KbWindow *self);
void kb_window_accept_drops(KbWindow *self);
void kb_window_take_repairs(KbWindow *self, Problems *problems);
void kb_window_show_repairs(KbWindow *self);

/* saving.c */
void kb_window_save(KbWindow *self);
void kb_window_save_as(KbWindow *self);
void kb_window_revert(KbWindow *self);
void kb_window_when_work_is_safe(KbWindow *self, KbWindowFunc then);

/* drafts.c */
void kb_window_update_draft(KbWindow *self);
void kb_window_discard_draft(KbWindow *self);

/* playing.c */
void kb_window_set_up_player(KbWindow *self);
void kb_window_play(KbWindow *self, Play *play);
void kb_window_play_level(KbWindow *self, guint index);
void kb_window_leave_play(KbWindow *self);
Play *kb_window_new_play(KbWindow *self, guint index);
const Play *kb_window_shown_play(KbWindow *self);
void kb_window_show_state(KbWindow *self);
void kb_window_restart_level(KbWindow *self);
void kb_window_restart_game(KbWindow *self);
void kb_window_show_level(KbWindow *self, guint index);
void kb_window_show_level_texts(KbWindow *self);

/* endings.c */
void kb_window_announce_end(KbWindow *self);
KbAlert *kb_window_new_game_alert(KbWindow *self, Outcome mood, const char *heading,
                                  const char *text);
void kb_window_offer_rewind(KbAlert *alert);

/* arcade.c */
void kb_window_end_screen(KbWindow *self, const Play *play);
void kb_window_show_high_scores(KbWindow *self);

/* keeping.c */
void kb_window_mention_unkept(KbWindow *self, const GError *error);
void kb_window_keep(KbWindow *self, ReplayKind kind, const Play *play);
void kb_window_keep_start(KbWindow *self, const Play *play);
void kb_window_keep_end(KbWindow *self, const Play *play);
void kb_window_count_attempt(KbWindow *self);
void kb_window_keep_last(KbWindow *self, const Play *play);
void kb_window_resume_levels(KbWindow *self);

/* order.c */
guint kb_window_first_level(KbWindow *self);
gboolean kb_window_find_next_level(KbWindow *self, guint *next);
void kb_window_show_statistics(KbWindow *self);

/* pause-menu.c */
void kb_window_show_pause_menu(KbWindow *self);
void kb_window_choose_options(KbWindow *self);

/* story.c */
guint kb_window_start_index(KbWindow *self);
gboolean kb_window_guard_story(KbWindow *self);
void kb_window_follow_story(KbWindow *self, const Play *play);
void kb_window_show_message(KbWindow *self);

/* rewinding.c */
gboolean kb_window_can_undo_move(KbWindow *self);
gboolean kb_window_can_redo_move(KbWindow *self);
void kb_window_undo_move(KbWindow *self);
void kb_window_redo_move(KbWindow *self);
void kb_window_rewind(KbWindow *self);
void kb_window_update_cue(KbWindow *self);

/* watching.c */
void kb_window_watch(KbWindow *self, Play *play, guint from);
void kb_window_end_watching(KbWindow *self);
void kb_window_stop_watching(KbWindow *self);
void kb_window_take_over(KbWindow *self);
gboolean kb_window_can_take_over(KbWindow *self);
gboolean kb_window_watch_key(KbWindow *self, guint keyval, guint keycode);

/* replays.c */
gboolean kb_window_has_replay(KbWindow *self);
gboolean kb_window_has_best_win(KbWindow *self);
void kb_window_look_for_last_play(KbWindow *self);
void kb_window_watch_last_play(KbWindow *self);
void kb_window_watch_best_win(KbWindow *self);
void kb_window_watch_best_win_of(KbWindow *self, guint index);
void kb_window_watch_file(KbWindow *self, GFile *file);
gboolean kb_window_has_saved_place(KbWindow *self);
void kb_window_save_place(KbWindow *self);
void kb_window_restore_place(KbWindow *self);
void kb_window_open_replay(KbWindow *self);
void kb_window_save_replay(KbWindow *self);

/* solving.c */
void kb_window_show_me(KbWindow *self);
void kb_window_check_level(KbWindow *self);

/* editing.c */
void kb_window_edit(KbWindow *self);
void kb_window_refresh_editing(KbWindow *self);
void kb_window_show_change(KbWindow *self);
void kb_window_end_gesture(KbWindow *self);
void kb_window_stop_editing(KbWindow *self);
void kb_window_finish_editing(KbWindow *self);
void kb_window_abort_editing(KbWindow *self);
void kb_window_switch_focus(KbWindow *self);

/* brush-actions.c */
void kb_window_add_brush_actions(KbWindow *self);
void kb_window_update_brush_actions(KbWindow *self);

/* level-commands.c */
void kb_window_add_level_actions(KbWindow *self);
void kb_window_update_level_actions(KbWindow *self);

/* edit-text.c */
void kb_window_edit_name(KbWindow *self);
void kb_window_edit_hint(KbWindow *self);
void kb_window_edit_congratulation(KbWindow *self);

/* goto-level.c */
void kb_window_goto_level(KbWindow *self);

/* printing.c */
void kb_window_set_up_page(KbWindow *self);
void kb_window_print(KbWindow *self);
void kb_window_export_map(KbWindow *self);

/* helping.c */
void kb_window_set_up_help(KbWindow *self);
void kb_window_update_help(KbWindow *self);
void kb_window_show_help(KbWindow *self);
void kb_window_help_on_piece(KbWindow *self);
void kb_window_show_hint(KbWindow *self);

/* about.c */
void kb_window_show_about(KbWindow *self);
