/* Page Setup, Print and Export Map. Play waits while any of them is open. */
#include "private.h"

#include "app/print/map-dialog.h"
#include "app/print/page-setup.h"
#include "app/widgets/screen.h"

static void on_page_set_up(GtkWindow *window)
{
    kb_window_resume(KB_WINDOW(window));
}

void kb_window_set_up_page(KbWindow *self)
{
    kb_window_interrupt(self);
    kb_page_setup_ask(GTK_WINDOW(self), on_page_set_up);
}

static void offer_maps(KbWindow *self, KbMapPurpose purpose)
{
    GtkWindow *dialog = kb_map_dialog_new(GTK_WINDOW(self), self->document, purpose);

    kb_window_pause_for(self, GTK_WIDGET(dialog));
    kb_scroll_if_too_large(dialog);
    gtk_window_present(dialog);
}

void kb_window_print(KbWindow *self)
{
    offer_maps(self, KB_MAP_PRINT);
}

void kb_window_export_map(KbWindow *self)
{
    offer_maps(self, KB_MAP_EXPORT);
}
