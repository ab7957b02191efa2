/* What the commands that run the solver share. */
#pragma once

#include "core/solve/search.h"
#include "tool.h"

extern const GOptionEntry tool_search_options[];

Status tool_read_limits(SearchLimits *limits);
gboolean tool_limits_the_search(void);

/* Reads the options and the file, or says what is wrong. The caller owns the set either way. */
Status tool_prepare_search(const char *path, LevelSet **set, Setup *setup, SearchLimits *limits);

Verdict tool_run_search(Search *search);
