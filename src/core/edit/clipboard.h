/* Makes sense of pasted text, which may have been through a mail or a forum. */
#pragma once

#include "core/model/game.h"

/* One of the two is set. */
typedef struct {
    LevelSet *levels; /* whole levels, with their texts */
    Grid *squares;
    Area part;        /* unless it is empty, only this much of the first level is meant */
    gboolean is_bare; /* and of that, only the properties that stand there */
} Clip;

/* The line that goes before a level's text, to say that only a part of it is meant. */
void clip_write_part(Area part, gboolean is_bare, GString *out);

/* `board` gives the size of the game's board. FALSE if the text is no part of a level. */
gboolean clip_parse(Clip *clip, const char *pasted, const Game *game, Area board, int layer,
                    GError **error);
void clip_clear(Clip *clip);

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Clip, clip_clear)
