/* A level in the library: its picture, its name, and how the player has fared on it. */
#pragma once

#include <gtk/gtk.h>

#include "session/catalogue.h"

#define KB_TYPE_CARD kb_card_get_type()
G_DECLARE_FINAL_TYPE(KbCard, kb_card, KB, CARD, GtkBox)

void kb_card_show(KbCard *self, KbRecords *records, const KbPack *pack, guint index);
