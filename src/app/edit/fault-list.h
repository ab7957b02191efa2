/* A level's faults, in a frame that is a whole number of lines high and scrolls by whole lines. */
#pragma once

#include <gtk/gtk.h>

#include "core/model/problems.h"

#define KB_TYPE_FAULT_LIST kb_fault_list_get_type()
G_DECLARE_FINAL_TYPE(KbFaultList, kb_fault_list, KB, FAULT_LIST, GtkWidget)

void kb_fault_list_show(KbFaultList *self, const Problems *faults);
