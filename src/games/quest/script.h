/* Sets a room's actions off, and runs them. */
#pragma once

#include "state.h"

/* Returns whether any action is for this, and holds. Nothing happens until the script is run. */
gboolean quest_trigger_actions(QuestState *state, QuestTouch triggers, int subject, int tool);

/* Those of the room that the hero has just come into. */
void quest_trigger_entry(QuestState *state);

/* Takes the question away, and sets off the actions for one of its replies. */
void quest_give_reply(QuestState *state, int index);
int quest_count_replies(const QuestRule *question);

/* Goes on until something has to be waited for. */
Events quest_run_script(QuestState *state);

void quest_put_hero(QuestState *state, guint room, Point feet);
