/* The board, its bar of verbs, and what lies over it: a speech, the banner, the cue, a piece's name
 * and a result. */
#pragma once

#include "app/widgets/board.h"
#include "session/session.h"

#define KB_TYPE_STAGE kb_stage_get_type()
G_DECLARE_FINAL_TYPE(KbStage, kb_stage, KB, STAGE, GtkBox)

/* From now on it shows the session's play. In the editor, the canvas draws on its board. */
void kb_stage_bind(KbStage *self, KbSession *session);

KbBoard *kb_stage_get_board(KbStage *self);

/* What any key does: it ends the board's animations and the attract mode. */
void kb_stage_skip_animations(KbStage *self);

/* Words about a square, or NULL for none. */
void kb_stage_describe_square(KbStage *self, const char *text, Point square);

/* The topmost piece on a square, or under the pointer. NULL if there is none. */
const Item *kb_stage_item_at(KbStage *self, Point square);
const Item *kb_stage_get_pointed_item(KbStage *self);
