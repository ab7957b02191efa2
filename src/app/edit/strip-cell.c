#include "strip-cell.h"

#include <glib/gi18n.h>

#include "app/widgets/label.h"
#include "app/widgets/thumbnail.h"
#include "session/check-commands.h"
#include "session/check-report.h"
#include "session/signals.h"

#define NAME_CHARS 11
#define LONGEST_CAPTION 60
#define ICON_OFFSET                                                                                \
    8 /* a dragged picture hangs beside the pointer, clear of the insertion mark                   \
       */

struct _KbStripCell {
    GtkBox parent;
    GtkWidget *thumbnail, *badge;
    GtkWidget *fault_badge; /* made when it is first needed */
    GtkInscription *caption;
    KbFaultCounts *faults;
    KbSession *session;
    KbCheckState state; /* that the badge shows */
    KbLevelItem *item;
};

G_DEFINE_FINAL_TYPE(KbStripCell, kb_strip_cell, GTK_TYPE_BOX)

static KbCheckState find_state(KbStripCell *self)
{
    KbChecker *checker = kb_session_get_checker(self->session);

    return kb_check_get_state(checker && self->item ? kb_checker_get(checker, self->item->index)
                                                    : NULL);
}

static void show_badge(KbStripCell *self)
{
    static const char *const styles[KB_CHECK_STATES] = {
        [KB_CHECK_WAITING] = "waiting",
        [KB_CHECK_CHECKING] = "checking",
        [KB_CHECK_WON] = "won",
        [KB_CHECK_IMPOSSIBLE] = "fault",
    };
    const KbLevelItem *item = self->item;
    KbCheckState state = find_state(self);

    if (!item)
        return;
    if (state != self->state) {
        kb_label_update(GTK_LABEL(self->badge), state ? kb_check_state_name(state) : _("Unproven"));
        gtk_widget_set_css_classes(self->badge, (const char *[]){"badge", styles[state], NULL});
    }
    self->state = state;
    gtk_widget_set_visible(self->badge,
                           state || (item->set->game->solving &&
                                     !replay_store_knows_win(kb_session_get_replays(self->session),
                                                             item->set, item->index)));
}

static void on_edited(KbStripCell *self)
{
    if (find_state(self) != self->state)
        show_badge(self);
}

static void add_fault_badge(KbStripCell *self)
{
    self->fault_badge =
        g_object_new(GTK_TYPE_LABEL, "halign", GTK_ALIGN_START, "valign", GTK_ALIGN_START, NULL);
    gtk_widget_add_css_class(self->fault_badge, "badge");
    gtk_widget_add_css_class(self->fault_badge, "fault");
    gtk_overlay_add_overlay(GTK_OVERLAY(gtk_widget_get_parent(self->badge)), self->fault_badge);
}

/* A grid has many more cells than are in view, and only those in view are mapped. */
static void show_faults(KbStripCell *self)
{
    if (!self->item || !gtk_widget_get_mapped(GTK_WIDGET(self)))
        return;

    guint count = kb_fault_counts_ask(self->faults, self->item->index);
    g_autofree char *text = g_strdup_printf(ngettext("%u fault", "%u faults", count), count);

    if (count > 0 && !self->fault_badge)
        add_fault_badge(self);
    if (self->fault_badge) {
        kb_label_update(GTK_LABEL(self->fault_badge), text);
        gtk_widget_set_visible(self->fault_badge, count > 0);
    }
}

static void show_level(KbStripCell *self)
{
    const Level *level = kb_level_item_get_level(self->item);
    g_autofree char *name = kb_text_for_display(level_name(level), LONGEST_CAPTION);
    g_autofree char *caption = g_strdup_printf(_("%u. %s"), self->item->index + 1, name);

    kb_thumbnail_set_level(KB_THUMBNAIL(self->thumbnail), self->item->set->game, level);
    gtk_inscription_set_text(self->caption, caption);
    gtk_accessible_update_property(GTK_ACCESSIBLE(self->caption), GTK_ACCESSIBLE_PROPERTY_LABEL,
                                   caption, -1);
    show_badge(self);
    show_faults(self);
}

KbLevelItem *kb_strip_cell_get_item(KbStripCell *self)
{
    return self->item;
}

void kb_strip_cell_set_item(KbStripCell *self, KbLevelItem *item)
{
    if (self->item)
        g_signal_handlers_disconnect_by_data(self->item, self);
    g_set_object(&self->item, item);
    if (!item)
        return;
    kb_connect(item, "changed", show_level, self);
    show_level(self);
}

static GdkContentProvider *on_drag_prepare(KbStripCell *self, double x, double y,
                                           GtkDragSource *source)
{
    /* A folder's order is that of its files' names. */
    if (!self->item || self->item->set->game->format->holds_one_level)
        return NULL;

    g_autoptr(GdkPaintable) live = gtk_widget_paintable_new(self->thumbnail);
    g_autoptr(GdkPaintable) still = gdk_paintable_get_current_image(live);

    gtk_drag_source_set_icon(source, still, -ICON_OFFSET, -ICON_OFFSET);
    return gdk_content_provider_new_typed(KB_TYPE_LEVEL_ITEM, self->item);
}

GtkWidget *kb_strip_cell_new(KbSession *session, KbFaultCounts *faults, int picture_height)
{
    KbStripCell *self = g_object_new(KB_TYPE_STRIP_CELL, "orientation", GTK_ORIENTATION_VERTICAL,
                                     "spacing", 2, NULL);

    self->session = g_object_ref(session);
    self->faults = g_object_ref(faults);
    self->thumbnail = kb_thumbnail_new(picture_height);
    gtk_overlay_set_child(GTK_OVERLAY(gtk_widget_get_parent(self->badge)), self->thumbnail);
    g_signal_connect_after(self, "map", G_CALLBACK(show_faults), NULL);
    kb_connect(faults, "changed", show_faults, self);
    kb_connect(kb_session_get_records(session), "changed", show_badge, self);
    kb_connect(session, "edited", on_edited, self);
    kb_connect(session, "notify::mode", on_edited, self);
    return GTK_WIDGET(self);
}

static void dispose(GObject *object)
{
    kb_strip_cell_set_item(KB_STRIP_CELL(object), NULL);
    g_clear_object(&KB_STRIP_CELL(object)->session);
    g_clear_object(&KB_STRIP_CELL(object)->faults);
    G_OBJECT_CLASS(kb_strip_cell_parent_class)->dispose(object);
}

static void kb_strip_cell_class_init(KbStripCellClass *class)
{
    G_OBJECT_CLASS(class)->dispose = dispose;
}

/* Setting a tooltip's text asks the display where the pointer is, too slowly for 200 cells. */
static gboolean explain_badge(KbStripCell *self, int x, int y, gboolean by_keyboard,
                              GtkTooltip *tooltip)
{
    if (self->state != KB_CHECK_NONE)
        return FALSE;
    gtk_tooltip_set_text(tooltip, _("Nobody has won it yet. Test it, or use Check Level."));
    return TRUE;
}

static void kb_strip_cell_init(KbStripCell *self)
{
    GtkOverlay *picture = g_object_new(GTK_TYPE_OVERLAY, "halign", GTK_ALIGN_CENTER, NULL);
    GtkDragSource *source = gtk_drag_source_new();

    self->badge = g_object_new(GTK_TYPE_LABEL, "label", _("Unproven"), "halign", GTK_ALIGN_END,
                               "valign", GTK_ALIGN_END, "has-tooltip", TRUE, NULL);
    self->caption =
        g_object_new(GTK_TYPE_INSCRIPTION, "text-overflow", GTK_INSCRIPTION_OVERFLOW_ELLIPSIZE_END,
                     "min-chars", NAME_CHARS, "xalign", 0.5, NULL);
    kb_connect(self->badge, "query-tooltip", explain_badge, self);
    gtk_widget_add_css_class(self->badge, "badge");
    gtk_widget_add_css_class(GTK_WIDGET(self->caption), "caption");
    gtk_overlay_add_overlay(picture, self->badge);
    gtk_box_append(GTK_BOX(self), GTK_WIDGET(picture));
    gtk_box_append(GTK_BOX(self), GTK_WIDGET(self->caption));

    gtk_drag_source_set_actions(source, GDK_ACTION_MOVE);
    kb_connect(source, "prepare", on_drag_prepare, self);
    gtk_widget_add_controller(GTK_WIDGET(self), GTK_EVENT_CONTROLLER(source));
}
