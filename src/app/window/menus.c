/* The menu bar, and the items in it that belong to the game in hand. */
#include "private.h"

#include "app/recent.h"

/* The bar has no signal for a menu opening, but each of its items has a popover for a child. */
static void pause_for_menus(KbWindow *self)
{
    for (GtkWidget *item = gtk_widget_get_first_child(self->menu_bar); item;
         item = gtk_widget_get_next_sibling(item)) {
        for (GtkWidget *child = gtk_widget_get_first_child(item); child;
             child = gtk_widget_get_next_sibling(child)) {
            if (GTK_IS_POPOVER(child))
                kb_window_pause_for(self, child);
        }
    }
}

void kb_window_add_menus(KbWindow *self)
{
    g_autoptr(GtkBuilder) builder =
        gtk_builder_new_from_resource("/io/github/kyebox/Kyebox/menus.ui");

    self->details_menu = G_MENU(gtk_builder_get_object(builder, "details"));
    self->insight_menu = G_MENU(gtk_builder_get_object(builder, "insight"));
    kb_recent_fill_menu(G_MENU(gtk_builder_get_object(builder, "recent")));
    gtk_popover_menu_bar_set_menu_model(GTK_POPOVER_MENU_BAR(self->menu_bar),
                                        G_MENU_MODEL(gtk_builder_get_object(builder, "menu_bar")));
    pause_for_menus(self);
}

static void offer(GMenu *section, const char *label, const char *action)
{
    if (label)
        g_menu_append(section, _(label), action);
}

void kb_window_fit_menus(KbWindow *self)
{
    const GameEditing *editing = kb_window_game(self)->editing;

    g_menu_remove_all(self->details_menu);
    g_menu_remove_all(self->insight_menu);
    offer(self->details_menu, editing ? editing->details_command : NULL, "win.edit-details");
    offer(self->details_menu, editing ? editing->chore_command : NULL, "win.do-chore");
    offer(self->insight_menu, kb_window_game(self)->view->insight_command, "win.show-insight");
}
