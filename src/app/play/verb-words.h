/* What the bar of verbs says: a sentence, and a short line on how to go on. */
#pragma once

#include "core/model/controls.h"
#include "core/model/play.h"

typedef struct {
    const Play *play;
    const GArray *verbs;
    const Controls *controls; /* NULL if the play is only watched */
    const Point *square;      /* these two are under the pointer, or NULL */
    const Verb *pointed;
} KbVerbView;

/* These return new strings, or NULL for nothing. */
char *kb_write_sentence(const KbVerbView *view);
char *kb_write_advice(const KbVerbView *view);
