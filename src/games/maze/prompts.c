#include "prompts.h"

#include <glib/gi18n.h>

#include "sprites.h"

/* GAME OVER goes up as the player swoons, and makes way for the high scores. */
const char *maze_headline(const MazeState *state)
{
    if (state->phase == MAZE_READY)
        return _("READY!");
    if (state->phase == MAZE_LOST)
        return NULL;
    return state->lives == 0 && state->phase_ticks >= MAZE_SHOCK_TICKS ? _("GAME OVER") : NULL;
}

static char *announce_bonus(const MazeState *state, const MazeBonus *bonus)
{
    static const char *const prizes[MAZE_PRIZES] = {
        N_("Cherries!"), N_("A strawberry!"), N_("An apple!"), N_("Grapes!"), N_("A key!"),
    };
    const char *action =
        state->rule_set == MAZE_PACCY ? _("You stole its cloak!") : _("Ghost caught!");

    /* Translators: what the player has just done or won, and the points for it. */
    return g_strdup_printf(_("%s +%d"), bonus->is_prize ? _(prizes[state->prize]) : action,
                           bonus->points);
}

char *maze_prompt(const MazeState *state)
{
    static const char *const prompts[] = {
        [MAZE_READY] = N_("Move to start"), [MAZE_DYING] = N_("Caught!"),
        [MAZE_CHEERING] = N_("All eaten!"), [MAZE_WON] = N_("All eaten!"),
        [MAZE_LOST] = N_("GAME OVER"),
    };

    if (state->phase != MAZE_RUNNING)
        return g_strdup(_(prompts[state->phase]));
    if (state->extra_life_tick && state->tick - state->extra_life_tick < MAZE_BONUS_TICKS)
        return g_strdup(_("Extra life!"));
    if (state->bonuses->points && state->tick - state->bonuses->tick < MAZE_BONUS_TICKS)
        return announce_bonus(state, state->bonuses);
    return g_strdup("");
}
