/* A level's awards, as a row of small pictures. A screen reader hears those that are earned. */
#pragma once

#include <gtk/gtk.h>

#include "core/records/awards.h"

#define KB_TYPE_AWARD_ROW kb_award_row_get_type()
G_DECLARE_FINAL_TYPE(KbAwardRow, kb_award_row, KB, AWARD_ROW, GtkWidget)

/* The size is that of each picture. It starts empty. */
GtkWidget *kb_award_row_new(int size);

/* There is a place for each that is offered. See kb_records_get_awards and awards_on_offer. */
void kb_award_row_show(KbAwardRow *self, Awards earned, Awards offered);
