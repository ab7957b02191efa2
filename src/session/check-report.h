/* The editor's checks in words, translated. Main thread only. */
#pragma once

#include "checker.h"

typedef struct {
    char *verdict;
    char *detail;   /* these three may be empty */
    char *estimate; /* of the difficulty, or of how long the work will take */
    char *tally;    /* of the whole set */
} KbCheckReport;

/* About the current level. The caller clears it. */
KbCheckReport kb_check_report(KbChecker *checker);
void kb_check_report_clear(KbCheckReport *report);

/* A word for a badge; NULL for KB_CHECK_NONE. */
const char *kb_check_state_name(KbCheckState state);

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(KbCheckReport, kb_check_report_clear)
