/* The paper that --paper and --orientation ask for. */
#pragma once

#include "draw/map/map.h"
#include "tool.h"

/* Either text may be NULL, for A4 and for landscape. Says what is wrong, if anything is. */
Status tool_read_paper(const char *paper_name, const char *orientation, Paper *paper);
