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
    KB_MODE_CHOOSING = 1 << 4, /* in the library */
} KbModeKind;

#define KB_IN_PLAY (KB_MODE_PLAYING | KB_MODE_TESTING)
#define KB_ANY_MODE (KB_IN_PLAY | KB_MODE_EDITING | KB_MODE_WATCHING | KB_MODE_CHOOSING)

/* The members that are not for its kind are zeros. */
typedef struct KbMode {
    KbModeKind kind;

    /* Editing and testing */
    KbEditor *editor;

    /* Playing and testing */
    KbPlayer *player;
    KbRecorder *recorder;

    /* Watching and choosing */
    struct KbMode *previous; /* to go back to; it is never itself one of these */
    guint previous_level;

    /* Watching */
    KbViewer *viewer;
    gboolean hands_over;   /* to the user, when the recording ends */
    gboolean is_from_file; /* so whoever takes it over may not have made its moves */

    /* Choosing */
    gboolean shows_levels; /* to begin with, and not the front door */
} KbMode;

/* Each takes the play. With an editor, playing is testing. */
KbMode kb_mode_playing(Play *play, KbEditor *editor, KbRecords *records);
KbMode kb_mode_editing(KbEditor *editor);

/* These take the previous mode, which was at that level; and any play. */
KbMode kb_mode_watching(Play *play, KbMode previous, guint previous_level);
KbMode kb_mode_choosing(KbMode previous, guint previous_level);

/* Ends a mode that is watching or choosing, and returns the one before it. */
KbMode kb_mode_go_back(KbMode mode);

/* The mode itself, or the one that it would go back to. */
const KbMode *kb_mode_base(const KbMode *mode);

/* Keeps what should be kept of its play, and lets go of everything. */
void kb_mode_end(KbMode mode);
