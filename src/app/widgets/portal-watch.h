/*
 * Notices when the desktop's portal fails a dialog, by answering with an error or by going away.
 * GTK does not pass that on, and whoever asked would wait for ever.
 */
#pragma once

#include <gio/gio.h>

/* It emits "failed", with the cause as a clause. */
#define KB_TYPE_PORTAL_WATCH kb_portal_watch_get_type()
G_DECLARE_FINAL_TYPE(KbPortalWatch, kb_portal_watch, KB, PORTAL_WATCH, GObject)

/* For calls from now on to one portal, such as "Print". The name must be a constant. */
KbPortalWatch *kb_portal_watch_new(const char *portal);
