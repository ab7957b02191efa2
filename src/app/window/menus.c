/* The menu bar, and the items in it that belong to the game in hand. */
#include "private.h"

#include "app/widgets/first-frame.h"
#include "core/model/game-level-command.h"
#include "core/model/game-overlay.h"
#include "core/model/game-properties.h"
#include "session/recent.h"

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

static GMenuModel *titles_of(GMenuModel *menus)
{
    g_autoptr(GMenu) nothing = g_menu_new();
    GMenu *titles = g_menu_new();

    for (int i = 0; i < g_menu_model_get_n_items(menus); i++) {
        g_autoptr(GMenuItem) item = g_menu_item_new_from_model(menus, i);

        g_menu_item_set_submenu(item, G_MENU_MODEL(nothing));
        g_menu_append_item(titles, item);
    }
    return G_MENU_MODEL(titles);
}

static void fill_menus(GtkWidget *window)
{
    KbWindow *self = KB_WINDOW(window);

    gtk_popover_menu_bar_set_menu_model(GTK_POPOVER_MENU_BAR(self->menu_bar), self->menus);
    pause_for_menus(self);
}

/* Making the items would be a tenth of the time to start, so at first there are only titles. */
void kb_window_add_menus(KbWindow *self)
{
    g_autoptr(GtkBuilder) builder =
        gtk_builder_new_from_resource("/io/github/kyebox/Kyebox/menus.ui");

    self->menus = G_MENU_MODEL(g_object_ref(gtk_builder_get_object(builder, "menu_bar")));
    self->properties_menu = G_MENU(gtk_builder_get_object(builder, "details"));
    self->overlay_menu = G_MENU(gtk_builder_get_object(builder, "insight"));
    kb_recent_fill_menu(G_MENU(gtk_builder_get_object(builder, "recent")));

    g_autoptr(GMenuModel) titles = titles_of(self->menus);

    gtk_popover_menu_bar_set_menu_model(GTK_POPOVER_MENU_BAR(self->menu_bar), titles);
    kb_after_first_frame(GTK_WIDGET(self), fill_menus);
}

static void offer(GMenu *section, const char *label, const char *action)
{
    if (label)
        g_menu_append(section, _(label), action);
}

void kb_window_fit_menus(KbWindow *self)
{
    const Game *game = kb_window_game(self);

    g_menu_remove_all(self->properties_menu);
    g_menu_remove_all(self->overlay_menu);
    offer(self->properties_menu, game->properties ? game->properties->label : NULL,
          "win.edit-details");
    offer(self->properties_menu, game->level_command ? game->level_command->label : NULL,
          "win.do-chore");
    offer(self->overlay_menu, game->overlay ? game->overlay->label : NULL, "win.show-insight");
}
