/*
 * The tools and pieces of one game. Its buttons are only `win.` actions. It emits "clicked" when
 * one is chosen with the pointer, or a piece has been found by its name.
 */
#pragma once

#include <gtk/gtk.h>

#include "core/edit/item-choice.h"
#include "core/edit/stroke.h"

#define KB_TYPE_TOOLBOX kb_toolbox_get_type()
G_DECLARE_FINAL_TYPE(KbToolbox, kb_toolbox, KB, TOOLBOX, GtkBox)

KbToolbox *kb_toolbox_new(const Game *game);

const Game *kb_toolbox_get_game(KbToolbox *self);

/* Leaves out the groups' titles if it would otherwise be taller than this. */
void kb_toolbox_fit(KbToolbox *self, int height);

/* Its item is described while nothing is pointed at; or its tool, if that draws no item. */
void kb_toolbox_set_brush(KbToolbox *self, Brush brush);
void kb_toolbox_focus_item(KbToolbox *self);

void kb_toolbox_set_recent(KbToolbox *self, const RecentItems *recent);
void kb_toolbox_start_finding(KbToolbox *self);

/* The item that is being described now, or NULL if a tool is. */
const Item *kb_toolbox_get_described(KbToolbox *self);
