/*
 * The editor's widgets for one window: the canvas on its board, the strip and the toolbox. It is
 * made when they are first needed, and from then on follows the session.
 */
#pragma once

#include "app/play/stage.h"
#include "app/widgets/menus.h"

/* It emits "activity-changed" when the toolbox gains or loses the keyboard. */
#define KB_TYPE_WORKBENCH kb_workbench_get_type()
G_DECLARE_FINAL_TYPE(KbWorkbench, kb_workbench, KB, WORKBENCH, GObject)

/* The toolbox holds the window's actions, and so the window: let go of this before that is gone. */
KbWorkbench *kb_workbench_new(KbSession *session, KbStage *stage, KbMenus *menus);

/* For the window to place. It also shows the strip; the dock shows itself. */
GtkWidget *kb_workbench_get_strip(KbWorkbench *self);
GtkWidget *kb_workbench_get_dock(KbWorkbench *self);

gboolean kb_workbench_toolbox_is_active(KbWorkbench *self);

/* The rest are for while the session is editing. */

/* Moves the keyboard between the board and the toolbox. */
void kb_workbench_switch_focus(KbWorkbench *self);
void kb_workbench_find_piece(KbWorkbench *self);

/* The piece, or NULL for an empty square, that the user means. FALSE if that is a tool. */
gboolean kb_workbench_get_pointed_item(KbWorkbench *self, const Item **item);

void kb_workbench_cut(KbWorkbench *self);
void kb_workbench_copy(KbWorkbench *self);
void kb_workbench_paste(KbWorkbench *self);
void kb_workbench_clear(KbWorkbench *self);
