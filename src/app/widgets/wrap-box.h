/*
 * Holds one child that wraps text, such as a label, and takes the spare room in a row.
 *
 * A row asks each child how wide it must be for the row's height, and a wrapping label finds that
 * by laying its text out a dozen times. This box gives the width that the child wants anyway. A
 * column that holds such boxes must be in one too, or its answers would contradict each other.
 */
#pragma once

#include <gtk/gtk.h>

#define KB_TYPE_WRAP_BOX kb_wrap_box_get_type()
G_DECLARE_FINAL_TYPE(KbWrapBox, kb_wrap_box, KB, WRAP_BOX, GtkWidget)

GtkWidget *kb_wrap_box_new(GtkWidget *child);
