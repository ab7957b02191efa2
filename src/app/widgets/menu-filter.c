#include "menu-filter.h"

#include "session/menu-conditions.h"

typedef struct {
    GMenu *menu;
    int index; /* in the menu when it is whole */
    GMenuItem *item;
    char *conditions;
    gboolean is_hidden;
} Entry;

struct KbMenuFilter {
    GArray *entries; /* those of one menu are together, and in order */
};

static void clear_entry(gpointer data)
{
    Entry *entry = data;

    g_object_unref(entry->menu);
    g_object_unref(entry->item);
    g_free(entry->conditions);
}

static void gather(GArray *entries, GMenuModel *menu)
{
    int count = g_menu_model_get_n_items(menu);

    for (int i = 0; i < count; i++) {
        Entry entry = {.index = i};

        if (!g_menu_model_get_item_attribute(menu, i, "when", "s", &entry.conditions))
            continue;
        entry.menu = G_MENU(g_object_ref(menu));
        entry.item = g_menu_item_new_from_model(menu, i);
        g_array_append_val(entries, entry);
    }
    for (int i = 0; i < count; i++) {
        g_autoptr(GMenuLinkIter) links = g_menu_model_iterate_item_links(menu, i);

        while (g_menu_link_iter_next(links)) {
            g_autoptr(GMenuModel) part = g_menu_link_iter_get_value(links);

            gather(entries, part);
        }
    }
}

KbMenuFilter *kb_menu_filter_new(GMenu *menu)
{
    KbMenuFilter *filter = g_new(KbMenuFilter, 1);

    filter->entries = g_array_new(FALSE, FALSE, sizeof(Entry));
    g_array_set_clear_func(filter->entries, clear_entry);
    gather(filter->entries, G_MENU_MODEL(menu));
    return filter;
}

void kb_menu_filter_free(KbMenuFilter *filter)
{
    g_array_unref(filter->entries);
    g_free(filter);
}

void kb_menu_filter_apply(KbMenuFilter *filter, KbSession *session)
{
    const GMenu *menu = NULL;
    int hidden_before = 0;

    for (guint i = 0; i < filter->entries->len; i++) {
        Entry *entry = &g_array_index(filter->entries, Entry, i);
        gboolean hides = !kb_session_meets(session, entry->conditions);

        if (entry->menu != menu)
            hidden_before = 0;
        menu = entry->menu;
        if (hides && !entry->is_hidden)
            g_menu_remove(entry->menu, entry->index - hidden_before);
        else if (!hides && entry->is_hidden)
            g_menu_insert_item(entry->menu, entry->index - hidden_before, entry->item);
        entry->is_hidden = hides;
        hidden_before += hides;
    }
}
