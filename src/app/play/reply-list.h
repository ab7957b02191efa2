/* The replies to a question, as rows that can be clicked. Signal: "clicked" (the row's index). */
#pragma once

#include <gtk/gtk.h>

#define KB_TYPE_REPLY_LIST kb_reply_list_get_type()
G_DECLARE_FINAL_TYPE(KbReplyList, kb_reply_list, KB, REPLY_LIST, GtkBox)

/* NULL hides it. Returns whether these are the same replies as before, with another chosen. */
gboolean kb_reply_list_show(KbReplyList *self, GStrv replies, int chosen);
