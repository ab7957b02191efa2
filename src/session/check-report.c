#include "check-report.h"

#include <glib/gi18n.h>

#include "core/edit/faults.h"

const char *kb_check_state_name(KbCheckState state)
{
    const char *names[KB_CHECK_STATES] = {
        [KB_CHECK_WAITING] = C_("check", "Waiting"),
        [KB_CHECK_CHECKING] = C_("check", "Checking"),
        [KB_CHECK_WON] = C_("check", "Won"),
        [KB_CHECK_UNKNOWN] = C_("check", "Unknown"),
        [KB_CHECK_IMPOSSIBLE] = C_("check", "Impossible"),
    };

    return names[state];
}

static char *give_verdict(const KbCheck *check)
{
    switch (kb_check_get_state(check)) {
    case KB_CHECK_NONE:
        return g_strdup(_("This board has not been checked."));
    case KB_CHECK_WON:
        return g_strdup(check->guarded ? _("It can be won without touching these.")
                                       : _("This level can be won."));
    case KB_CHECK_IMPOSSIBLE:
        return g_strdup(check->guarded ? _("It cannot be won without touching these.")
                                       : _("This level cannot be won."));
    case KB_CHECK_UNKNOWN:
        break;
    default:
        return g_strdup(check->guarded ? _("Looking for a way that leaves these alone…")
                                       : _("Looking for a way to win…"));
    }
    if (check->guarded && check->guarded->len == 0)
        return g_strdup(_("Nothing in the selection can be left untouched."));
    if (check->was_stopped)
        return g_strdup(_("The search was stopped."));
    return g_strdup_printf(ngettext("Nothing was found in %d second.",
                                    "Nothing was found in %d seconds.", check->seconds),
                           check->seconds);
}

static char *describe_win(const KbCheck *check)
{
    guint count = check->review->unneeded->len;
    g_autofree char *figures = review_describe(check->review);
    g_autofree char *unneeded =
        g_strdup_printf(ngettext("%u piece never needed", "%u pieces never needed", count), count);

    return check->guarded ? g_steal_pointer(&figures) : g_strjoin(", ", figures, unneeded, NULL);
}

static char *say_why_impossible(const KbCheck *check)
{
    const Setup *setup = &check->setup;
    const char *reason = deadlock_reason_at_start(&check->deadlock);
    g_autoptr(Problems) faults =
        find_faults(setup->set, setup->level, level_set_get(setup->set, setup->level));

    return problems_count(faults)
               ? text_to_sentence(problems_get(faults, 0)->text)
               : g_strdup(reason ? reason : _("The solver has ruled out every way."));
}

static char *give_detail(const KbCheck *check)
{
    switch (kb_check_get_state(check)) {
    case KB_CHECK_NONE:
        return g_strdup("");
    case KB_CHECK_WON:
        return describe_win(check);
    case KB_CHECK_IMPOSSIBLE:
        return check->guarded ? g_strdup(_("The solver has ruled out every way."))
                              : say_why_impossible(check);
    case KB_CHECK_UNKNOWN:
        if (check->guarded)
            return g_strdup(check->guarded->len ? _("There may still be a way.")
                                                : _("Select some pieces, and ask again."));
        return g_strdup(
            _("There may still be a way. Winning it yourself, with Test, is proof too."));
    default:
        return g_strdup(_("You can go on drawing."));
    }
}

static char *give_estimate(const KbCheck *check)
{
    KbCheckState state = kb_check_get_state(check);

    if (state == KB_CHECK_CHECKING) {
        int seconds = kb_check_next_seconds(check);

        return g_strdup_printf(
            ngettext("This takes up to %d second.", "This takes up to %d seconds.", seconds),
            seconds);
    }
    if (state != KB_CHECK_WON)
        return g_strdup("");
    if (check->guarded)
        return g_strdup(_("If they were meant to be needed, this is a short cut."));
    if (check->steps)
        return g_strdup(check->steps & KB_STEP_SEARCH ? _("Looking for a shorter way…")
                                                      : _("Estimating the difficulty…"));
    return check->difficulty.grade ? difficulty_describe(check->difficulty) : g_strdup("");
}

static char *give_tally(KbChecker *checker)
{
    static const KbCheckState order[] = {KB_CHECK_WON, KB_CHECK_UNKNOWN, KB_CHECK_IMPOSSIBLE,
                                         KB_CHECK_WAITING, KB_CHECK_NONE};
    guint counts[KB_CHECK_STATES];
    g_autoptr(GString) text = g_string_new(NULL);

    if (!kb_checker_tally(checker, counts))
        return g_strdup("");
    counts[KB_CHECK_WAITING] += counts[KB_CHECK_CHECKING];
    for (gsize i = 0; i < G_N_ELEMENTS(order); i++) {
        if (counts[order[i]] > 0)
            g_string_append_printf(text, "%s%s %u", text->len ? ", " : "",
                                   order[i] ? kb_check_state_name(order[i])
                                            : C_("check", "Not checked"),
                                   counts[order[i]]);
    }
    /* Translators: %s is such as “Won 10, Unknown 2”. */
    return g_strdup_printf(_("All levels: %s"), text->str);
}

KbCheckReport kb_check_report(KbChecker *checker)
{
    const KbCheck *check = kb_checker_get_current(checker);

    return (KbCheckReport){
        .verdict = give_verdict(check),
        .estimate = give_estimate(check),
        .detail = give_detail(check),
        .tally = give_tally(checker),
    };
}

void kb_check_report_clear(KbCheckReport *report)
{
    g_free(report->verdict);
    g_free(report->estimate);
    g_free(report->detail);
    g_free(report->tally);
}
