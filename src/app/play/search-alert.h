/* An alert that runs the solver off the UI thread, with its progress and Cancel. */
#pragma once

#include "app/widgets/alert.h"
#include "core/solve/search.h"

/* It answers KB_ANSWER_ACCEPT by itself, when the search is over. */
KbAlert *kb_search_alert_new(const Play *from, int seconds);

Verdict kb_search_alert_get_verdict(KbAlert *alert);
int kb_search_alert_get_seconds(KbAlert *alert);

/* After VERDICT_WON: a new play, which goes on from where the search began and has won. */
Play *kb_search_alert_get_win(KbAlert *alert);
