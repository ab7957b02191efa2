/* Finds where each level lies in a .kye file, trusting neither its count nor its line counts. */
#pragma once

#include "core/model/level.h"

typedef enum {
    KYE_LINE_BLANK,
    KYE_LINE_COUNT,     /* a number alone, which could also be a name or a scrap of wall */
    KYE_LINE_ROW,       /* surely a row of a board */
    KYE_LINE_AMBIGUOUS, /* short, and made of pieces' characters: "BULL", say */
    KYE_LINE_PROSE,
} KyeLineKind;

KyeLineKind kye_classify_line(Line line);

/* The value of a line of the kind KYE_LINE_COUNT. */
guint64 kye_read_count(Line line);

/* A new array of Origin, in order, without their texts. */
GArray *kye_find_levels(const Text *text);

/* Whether it is exactly as many whole levels as its first line says. */
gboolean kye_is_as_counted(const Text *text);
