/*
 * What counts as one move in a play that has verbs: a deed is one, from the walk up to its target
 * to the last thing that is said about it, and so is a reply.
 */
#pragma once

#include "play.h"

/* Whether the input at a position only carries on such a move. It seeks about in the play. */
gboolean play_continues_deed(Play *play, guint position);
