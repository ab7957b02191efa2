/* What a session is doing, as one tagged value that owns what it needs. */
#pragma once

#include "editor.h"
#include "recorder.h"
#include "viewer.h"

/* They are bits, so that a command can name all that it applies in. */
typedef enum {
    KB_MODE_NONE = 0, /* before the first document, and after closing */
    KB_MODE_PLAYING = 1 << 0,
    KB_MODE_EDITING = 1 << 1,
    KB_MODE_TESTING = 1 << 2, /* playing the level that is being edited */
    KB_MODE_WATCHING = 1 << 3,
} KbModeKind;

#define KB_IN_PLAY (KB_MODE_PLAYING | KB_MODE_TESTING)
#define KB_ANY_MODE (KB_IN_PLAY | KB_MODE_EDITING | KB_MODE_WATCHING)

/* The members that are not for its kind are zeros. */
typedef struct KbMode {
    KbModeKind kind;

    /* Editing and testing */
    KbEditor *editor;

    /* Playing and testing */
    KbPlayer *player;
    KbRecorder *recorder;

    /* Watching */
    KbViewer *viewer;
    struct KbMode *previous; /* to go back to; it is never itself watching */
    guint previous_level;
    gboolean hands_over; /* to the user, when the recording ends */
} KbMode;

/* Each takes the play. With an editor, playing is testing. */
KbMode kb_mode_playing(Play *play, KbEditor *editor, KbRecords *records);
KbMode kb_mode_editing(KbEditor *editor);

/* Takes the previous mode too, which was at that level. */
KbMode kb_mode_watching(Play *play, KbMode previous, guint previous_level);

/* Ends a mode that is watching, and returns the one before it. */
KbMode kb_mode_stop_watching(KbMode mode);

/* The mode itself, or if it is watching, the one before it. */
const KbMode *kb_mode_base(const KbMode *mode);

/* Keeps what should be kept of its play, and lets go of everything. */
void kb_mode_end(KbMode mode);
