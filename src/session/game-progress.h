/* How far the player has got with a game's built-in levels, in words. */
#pragma once

#include "catalogue.h"
#include "session.h"

/* `packs` is a list of KbPack, from a scan. The caller frees the text. */
char *kb_describe_game_progress(KbRecords *records, GListModel *packs, const Game *game,
                                double *fraction);

/* Where going back from the library leads, as a new string. */
char *kb_describe_place(KbSession *session);
