#include "grey-reasons.h"

#include <glib/gi18n.h>

#include "replay-commands.h"

static gboolean lacks_editor(KbSession *session)
{
    return !kb_session_get_editor(session);
}

static gboolean lacks_solver(KbSession *session)
{
    return !kb_session_get_game(session)->solving;
}

static gboolean lacks_forecast(KbSession *session)
{
    return !kb_session_get_game(session)->inspector;
}

static gboolean lacks_file(KbSession *session)
{
    return !kb_document_get_file(kb_session_get_document(session));
}

static gboolean is_in_order_of_names(KbSession *session)
{
    return kb_session_get_game(session)->format->holds_one_level;
}

#define NOT_EDITING N_("It works only while you are editing. Choose Edit Game in the Edit menu.")

/* For when a command's is_possible says no. The first row that names it and applies is taken. */
static const struct {
    const char *commands; /* parted by spaces */
    const char *reason;
    gboolean (*applies)(KbSession *session); /* optional */
} reasons[] = {
    {"finish-editing abort-edit show-level test-level show-review stop-checking", NOT_EDITING,
     lacks_editor},
    {"check-level check-all-levels check-untouched check-longer stop-checking watch-checked-win "
     "show-review show-me",
     N_("This game has no solver."), lacks_solver},
    {"test-from-here forecast-start forecast-back forecast-forward forecast-runs forecast-loops "
     "forecast-uses-moves",
     N_("This game has no forecast."), lacks_forecast},
    {"move-earlier move-later", N_("This game’s levels go in the order of their files’ names."),
     is_in_order_of_names},
    {"revert", N_("These levels have no file of their own to go back to."), lacks_file},
    {"save-replay watch-last-play watch-best-win", N_("Kyebox is still looking for replays."),
     kb_awaits_digest},

    {"save revert", N_("Nothing has changed since the last save.")},
    {"undo", N_("There is nothing to take back.")},
    {"redo", N_("Nothing has been taken back.")},
    {"cut flip-left-right flip-top-bottom check-untouched",
     N_("Nothing is selected. Select something with the marquee.")},
    {"turn", N_("Nothing is selected, and the piece in hand does not turn.")},
    {"opaque-selection", N_("A selection of one layer is always opaque.")},
    {"zoom-in", N_("The squares are as large as they can be.")},
    {"zoom-out zoom-to-fit", N_("The whole board is in view.")},
    {"select-all-layers brush-size next-brush-size", N_("This game does not have it.")},
    {"delete-level", N_("This is the only level.")},
    {"previous-level move-earlier", N_("This is the first level.")},
    {"next-level move-later", N_("This is the last level.")},
    {"check-longer", N_("No check of this level has run out of time.")},
    {"stop-checking", N_("Nothing is being checked.")},
    {"watch-checked-win", N_("No check has found a win for this level.")},
    {"resume-test forecast-uses-moves", N_("You have not tested this level yet.")},
    {"undo-deadlock", N_("No earlier moment is known to go back to.")},
    {"restore-place", N_("You have not saved a place in this level.")},
    {"save-replay watch-last-play", N_("You have not played this level yet.")},
    {"watch-best-win", N_("You have not won this level yet.")},
    {"take-over", N_("The play is over at this moment. Go back a little first.")},
    {"goto-level", N_("A story is played from its start.")},
    {"edit-game do-chore high-scores options edit-congratulation edit-details",
     N_("This game does not have it.")},
};

static const char *reason_of_state(const KbCommand *command, KbSession *session)
{
    for (gsize i = 0; i < G_N_ELEMENTS(reasons); i++) {
        g_auto(GStrv) names = g_strsplit(reasons[i].commands, " ", -1);

        if (g_strv_contains((const char *const *)names, command->name) &&
            (!reasons[i].applies || reasons[i].applies(session)))
            return _(reasons[i].reason);
    }
    return kb_vague_grey_reason();
}

static const char *reason_of_mode(KbModeKind wanted, KbSession *session)
{
    if (wanted == KB_MODE_WATCHING)
        return _("It works only while you are watching a replay.");
    if (wanted == KB_MODE_CHOOSING)
        return _("It works only in the library.");
    if (!(wanted & KB_MODE_PLAYING) && lacks_editor(session))
        return _(NOT_EDITING);
    switch (kb_session_get_mode(session)->kind) {
    case KB_MODE_CHOOSING:
        return _("The library is open. Click Continue to leave it.");
    case KB_MODE_WATCHING:
        return _("You are watching a replay. Click Done to stop.");
    case KB_MODE_TESTING:
        return _("You are testing the level. Press Esc to edit it again.");
    case KB_MODE_EDITING:
        return wanted & KB_MODE_CHOOSING ? _("You are editing already.")
                                         : _("It works only in play. Test the level first.");
    default:
        return kb_vague_grey_reason();
    }
}

const char *kb_grey_reason(const KbCommand *command, KbSession *session)
{
    if (!kb_session_is_in(session, command->modes))
        return reason_of_mode(command->modes, session);
    if (command->is_possible && !command->is_possible(session))
        return reason_of_state(command, session);
    return NULL;
}

const char *kb_vague_grey_reason(void)
{
    return _("It can’t be used just now.");
}
