/*
 * A play as a small text file. It names its level by digest, and holds none of it.
 *
 * A replay owns its strings, and refers to no set or play. The caller owns what these return.
 */
#pragma once

#include <gio/gio.h>

#include "core/model/play.h"
#include "versioned-keyfile.h"

#define REPLAY_EXTENSION "replay"

typedef struct {
    char *game;
    guint rules_version;
    char *digest;
    char *level_name; /* only to explain a refusal */
    guint32 seed;
    GStrv options; /* each is KEY=VALUE */
    int carried[GAME_MAX_CARRIED];
    char *inputs;
    Outcome outcome;
    gboolean is_helped, is_shown;
} Replay;

extern const KeyFileFormat replay_format;

/* The play as far as its position. */
Replay *replay_from_play(const Play *play);
void replay_free(Replay *replay);

GBytes *replay_to_bytes(const Replay *replay);
Replay *replay_from_keys(GKeyFile *keys, GError **error);
Replay *replay_load(GFile *file, GError **error);

/*
 * Plays it on whichever level of the set it is for, trying `likely` first. Fails, saying why, if
 * there is no such level or if it does not end as it claims to. The play's set may be a former
 * edition of this one (editions.h).
 */
Play *replay_play(const Replay *replay, const LevelSet *set, guint likely, GError **error);

/* Such as "1:07.5". */
char *ticks_to_time(const Game *game, guint ticks);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(Replay, replay_free)
