/* A topic of the help, laid out as a column of widgets. */
#pragma once

#include <gtk/gtk.h>

#include "core/help/help-text.h"

GtkWidget *kb_help_page_new(const Help *help, const HelpTopic *topic);
