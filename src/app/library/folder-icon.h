/* A set as a folder, with its game's emblem. It fills with colour as its levels are won. */
#pragma once

#include <gtk/gtk.h>

#include "session/catalogue.h"

/* The pack must be one that opened, from a scan. */
GtkWidget *kb_folder_icon_new(KbPack *pack);
