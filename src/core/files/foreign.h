/*
 * Telling a damaged level file from something else that a forgiving reader made levels of.
 *
 * Any thread may call these. They borrow their arguments, and the caller owns what they return.
 */
#pragma once

#include "core/model/game.h"

/* What the contents seem to be, such as "XML document". NULL for plain text, or if unknown. */
char *foreign_describe(GBytes *bytes);

/* Whether they are of a known type that is not text, such as a picture. */
gboolean foreign_is_binary(GBytes *bytes);

/* Whether it starts as compressed data does, in which chance can make a row or two. */
gboolean foreign_is_noise(const Text *text);

/* Whether it is marked up or packed, so that even a whole board in it is not the file's meaning. */
gboolean foreign_is_document(const Text *text);

/* These two are about a set that has just been read. */
gboolean level_set_is_mostly_repairs(const LevelSet *set);
gboolean level_set_has_cut_rows(const LevelSet *set);
