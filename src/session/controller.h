/*
 * Drives a session: offers its commands as actions, keeps those enabled as it changes, and
 * announces the end of each play.
 */
#pragma once

#include "command.h"

#define KB_TYPE_CONTROLLER kb_controller_get_type()
G_DECLARE_FINAL_TYPE(KbController, kb_controller, KB, CONTROLLER, GObject)

/* The actions go into the map, which is not referenced and must outlive the controller. */
KbController *kb_controller_new(KbSession *session, GActionMap *map);

/* For a command that needs the toolkit: connect to the "activate" of the action that it returns,
 * which is the map's. `is_possible` may be NULL. */
GAction *kb_controller_add_action(KbController *self, const char *name, KbModeKind modes,
                                  gboolean (*is_possible)(KbSession *session));

/* Why that command can't be used now, as a translated sentence. NULL if it can, or is unknown. */
const char *kb_controller_explain_grey(KbController *self, const char *name);
