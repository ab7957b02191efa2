/* The picture on a page of the scrapbook. A mechanism runs, but only while it is on the screen. */
#pragma once

#include <gtk/gtk.h>

#include "core/edit/scrap.h"

/* It fits in so many pixels, and does not keep the scrap. */
GtkWidget *kb_scrap_view_new(const Scrap *scrap, int width, int height);
