/* A request to change a session's mode or its document, and the steps before it can be made. */
#pragma once

#include "document.h"
#include "prompter.h"

typedef struct _KbSession KbSession;

typedef enum {
    KB_CHANGE_OPEN,   /* `file`, or else `document` */
    KB_CHANGE_NEW,    /* the user is asked for which game */
    KB_CHANGE_REVERT, /* to `file` */
    KB_CHANGE_PLAY,   /* `play`; it is a test while there is an editor */
    KB_CHANGE_EDIT,
    KB_CHANGE_FINISH_EDITING,
    KB_CHANGE_WATCH, /* `play`, from its position */
    KB_CHANGE_CHOOSE,
    KB_CHANGE_GO_BACK, /* from watching or choosing */
    KB_CHANGE_CLOSE,
} KbChangeKind;

/* It owns all that it points to. */
typedef struct {
    KbChangeKind kind;
    GFile *file;
    KbDocument *document;
    Problems *repairs; /* the document's; optional */
    Play *play;
    gboolean may_lose_place; /* the user has agreed to that already */
    gboolean hands_over;     /* watching ends with the user taking over */
    gboolean is_from_file;   /* what is watched may be anybody's play */
    gboolean shows_levels;   /* choosing starts at the levels, and not the front door */

    /* Optional: what to do once the change is made. */
    void (*then)(KbSession *session, gpointer data);
    gpointer data;
    GDestroyNotify free_data;
} KbChange;

void kb_change_clear(KbChange *change);

/*
 * A change on its way. It reads the file, waits for any save, and asks about what would be lost.
 * Then it emits "settled" (whether the change can be made), unless it was cancelled.
 */
#define KB_TYPE_PENDING_CHANGE kb_pending_change_get_type()
G_DECLARE_FINAL_TYPE(KbPendingChange, kb_pending_change, KB, PENDING_CHANGE, GObject)

/* Takes the change. `current` is the session's document, or NULL. */
KbPendingChange *kb_pending_change_new(KbChange change, KbDocument *current, KbPrompter *prompter,
                                       gboolean loses_place);

/* It may be settled before this returns. */
void kb_pending_change_start(KbPendingChange *self);
void kb_pending_change_cancel(KbPendingChange *self);

/* Members may be taken from it. */
KbChange *kb_pending_change_get(KbPendingChange *self);

/* Whether it puts another document, or none, in place of `current`. */
gboolean kb_change_replaces_document(const KbChange *change, KbDocument *current);
