#include "verb-row.h"

#include <glib/gi18n.h>

#include "app/widgets/label.h"
#include "session/settings.h"
#include "session/signals.h"
#include "verb-picture.h"

enum {
    PICTURE_SIZE = 36,
    INSET = 3,
    BUTTON_SIZE = PICTURE_SIZE + 2 * INSET + 2,
    GAP = 3,
    PITCH = BUTTON_SIZE + GAP,
    LONGEST_NAME = 200,
    TICKS_PER_REPAINT = 10,
};

typedef struct {
    KbVerbRow *row;
    int verb;
    char *name;
    gboolean is_carried;
    const Game *game;
    Scene *picture;
    GtkWidget *button; /* it owns the slot */
} Slot;

struct _KbVerbRow {
    GtkBox parent;
    GtkBox *own, *carried;
    GtkWidget *empty, *scroller, *earlier, *later;
    GtkAdjustment *adjustment;
    GPtrArray *slots; /* in the order of the verbs */
    Slot *pointed, *lit, *framed;
    Slot *wanted; /* to be brought into view once it has a place */
    guint arrows_source;
    guint position; /* of the play, when it was last shown */
};

static guint clicked_signal, right_clicked_signal, pointed_signal;

G_DEFINE_FINAL_TYPE(KbVerbRow, kb_verb_row, GTK_TYPE_BOX)

/* Scrolling */

static void reveal(KbVerbRow *self, Slot *slot)
{
    int left = 0;

    if (!slot || !slot->is_carried)
        return;
    for (GtkWidget *other = slot->button; (other = gtk_widget_get_prev_sibling(other));)
        left += PITCH;
    gtk_adjustment_clamp_page(self->adjustment, left, left + BUTTON_SIZE);
}

static void show_arrows(gpointer data)
{
    KbVerbRow *self = data;
    double last =
        gtk_adjustment_get_upper(self->adjustment) - gtk_adjustment_get_page_size(self->adjustment);

    reveal(self, g_steal_pointer(&self->wanted));
    self->arrows_source = 0;
    gtk_widget_set_sensitive(self->earlier, gtk_adjustment_get_value(self->adjustment) > 0);
    gtk_widget_set_sensitive(self->later, gtk_adjustment_get_value(self->adjustment) < last);
}

/* Later, since this is heard in the middle of laying out. */
static void on_scrolled(KbVerbRow *self)
{
    if (!self->arrows_source && self->slots)
        self->arrows_source = g_idle_add_once(show_arrows, self);
}

static void on_arrow_clicked(KbVerbRow *self, GtkWidget *arrow)
{
    int page = MAX(1, (int)gtk_adjustment_get_page_size(self->adjustment) / PITCH - 1) * PITCH;

    gtk_adjustment_set_value(self->adjustment, gtk_adjustment_get_value(self->adjustment) +
                                                   (arrow == self->later ? page : -page));
}

static GtkWidget *new_arrow(KbVerbRow *self, const char *icon, const char *name)
{
    GtkWidget *arrow = g_object_new(GTK_TYPE_BUTTON, "icon-name", icon, "focusable", FALSE,
                                    "sensitive", FALSE, "width-request", 20, NULL);

    gtk_accessible_update_property(GTK_ACCESSIBLE(arrow), GTK_ACCESSIBLE_PROPERTY_LABEL, name, -1);
    kb_connect(arrow, "clicked", on_arrow_clicked, self);
    return arrow;
}

/* One picture */

static void free_slot(gpointer data)
{
    Slot *slot = data;

    g_free(slot->name);
    g_clear_pointer(&slot->picture, scene_free);
    g_free(slot);
}

static void draw_slot(GtkDrawingArea *area, cairo_t *cr, int width, int height, gpointer data)
{
    const Slot *slot = data;

    cairo_translate(cr, INSET, INSET);
    kb_paint_verb(cr, slot->game, slot->picture, PICTURE_SIZE);
}

/* The button has just toggled itself, but only the play knows what is lit. */
static void on_slot_clicked(Slot *slot)
{
    gtk_toggle_button_set_active(GTK_TOGGLE_BUTTON(slot->button), slot == slot->row->lit);
    g_signal_emit(slot->row, clicked_signal, 0, slot->verb);
}

static void on_slot_right_clicked(Slot *slot)
{
    g_signal_emit(slot->row, right_clicked_signal, 0, slot->verb);
}

static void on_slot_entered(Slot *slot)
{
    slot->row->pointed = slot;
    g_signal_emit(slot->row, pointed_signal, 0);
}

static void on_slot_left(Slot *slot)
{
    if (slot->row->pointed != slot)
        return;
    slot->row->pointed = NULL;
    g_signal_emit(slot->row, pointed_signal, 0);
}

static void add_gestures(Slot *slot)
{
    GtkGesture *click = gtk_gesture_click_new();
    GtkEventController *motion = gtk_event_controller_motion_new();

    gtk_gesture_single_set_button(GTK_GESTURE_SINGLE(click), GDK_BUTTON_SECONDARY);
    g_signal_connect_swapped(slot->button, "clicked", G_CALLBACK(on_slot_clicked), slot);
    g_signal_connect_swapped(click, "pressed", G_CALLBACK(on_slot_right_clicked), slot);
    g_signal_connect_swapped(motion, "enter", G_CALLBACK(on_slot_entered), slot);
    g_signal_connect_swapped(motion, "leave", G_CALLBACK(on_slot_left), slot);
    gtk_widget_add_controller(slot->button, GTK_EVENT_CONTROLLER(click));
    gtk_widget_add_controller(slot->button, motion);
}

/* It takes no focus: the keys go through the verbs by the game's own rules. */
static Slot *new_slot(KbVerbRow *self, const Game *game, const Verb *verb)
{
    Slot *slot = g_new(Slot, 1);
    g_autofree char *name = kb_text_for_display(verb->name, LONGEST_NAME);
    GtkDrawingArea *area =
        g_object_new(GTK_TYPE_DRAWING_AREA, "content-width", BUTTON_SIZE - 2, "content-height",
                     BUTTON_SIZE - 2, "accessible-role", GTK_ACCESSIBLE_ROLE_PRESENTATION, NULL);

    *slot = (Slot){self, verb->id, g_strdup(verb->name), verb->is_carried, game};
    slot->button = g_object_new(GTK_TYPE_TOGGLE_BUTTON, "child", area, "focusable", FALSE, NULL);
    g_object_set_data_full(G_OBJECT(slot->button), "slot", slot, free_slot);
    gtk_accessible_update_property(GTK_ACCESSIBLE(slot->button), GTK_ACCESSIBLE_PROPERTY_LABEL,
                                   name, -1);
    gtk_drawing_area_set_draw_func(area, draw_slot, slot, NULL);
    kb_connect(kb_settings(), "changed::black-and-white", gtk_widget_queue_draw, area);
    add_gestures(slot);
    return slot;
}

static void repaint_slot(Slot *slot, const State *state)
{
    g_autoptr(Scene) old = slot->picture;

    slot->picture = slot->game->verbs->show(state, slot->verb);
    if (!old || !scene_same_sprites(old, slot->picture))
        gtk_widget_queue_draw(gtk_button_get_child(GTK_BUTTON(slot->button)));
}

/* The row */

static gboolean is_slot_for(const Slot *slot, const Verb *verb)
{
    return verb && slot->verb == verb->id && g_str_equal(slot->name, verb->name);
}

static void remove_slot(KbVerbRow *self, guint index)
{
    Slot *slot = g_ptr_array_remove_index(self->slots, index);
    Slot **users[] = {&self->pointed, &self->lit, &self->framed, &self->wanted};

    for (gsize i = 0; i < G_N_ELEMENTS(users); i++) {
        if (*users[i] == slot)
            *users[i] = NULL;
    }
    gtk_box_remove(slot->is_carried ? self->carried : self->own, slot->button);
}

/* Returns whether any slot is new. */
static gboolean match_slots(KbVerbRow *self, const Game *game, const GArray *verbs)
{
    Slot *last = NULL;

    for (guint i = self->slots->len; i-- > 0;) {
        const Slot *slot = self->slots->pdata[i];

        if (!is_slot_for(slot, verbs_find(verbs, slot->verb)))
            remove_slot(self, i);
    }

    gboolean grows = self->slots->len < verbs->len;

    for (guint i = 0; grows && i < verbs->len; last = self->slots->pdata[i++]) {
        const Verb *verb = &g_array_index(verbs, Verb, i);

        if (i < self->slots->len && is_slot_for(self->slots->pdata[i], verb))
            continue;
        self->wanted = new_slot(self, game, verb);
        g_ptr_array_insert(self->slots, (int)i, self->wanted);
        gtk_box_insert_child_after(
            verb->is_carried ? self->carried : self->own, self->wanted->button,
            last && last->is_carried == verb->is_carried ? last->button : NULL);
    }
    return grows;
}

static void mark_slots(KbVerbRow *self, Slot *lit, Slot *framed)
{
    if (lit != self->lit) {
        if (self->lit)
            gtk_toggle_button_set_active(GTK_TOGGLE_BUTTON(self->lit->button), FALSE);
        if (lit)
            gtk_toggle_button_set_active(GTK_TOGGLE_BUTTON(lit->button), TRUE);
        self->lit = lit;
        reveal(self, lit);
    }
    if (framed != self->framed) {
        if (self->framed)
            gtk_widget_remove_css_class(self->framed->button, "target");
        if (framed)
            gtk_widget_add_css_class(framed->button, "target");
        self->framed = framed;
        reveal(self, framed);
    }
}

void kb_verb_row_show(KbVerbRow *self, const Play *play, const GArray *verbs, Deed deed,
                      gboolean shows_target)
{
    guint position = play_position(play);
    Slot *lit = NULL;
    Slot *framed = NULL;

    /* A picture seldom changes, and there may be hundreds. */
    gboolean repaints = match_slots(self, play_game(play), verbs) ||
                        (position != self->position &&
                         (position != self->position + 1 || position % TICKS_PER_REPAINT == 0));

    self->position = position;
    for (guint i = 0; i < verbs->len; i++) {
        const Verb *verb = &g_array_index(verbs, Verb, i);
        Slot *slot = self->slots->pdata[i];

        if (repaints)
            repaint_slot(slot, play_state(play));
        if (verb->id == deed.verb)
            lit = slot;
        if (shows_target && verb->is_carried && verb->as_target == deed.target)
            framed = slot;
    }
    mark_slots(self, lit, framed);
    gtk_widget_set_visible(self->empty, !gtk_widget_get_first_child(GTK_WIDGET(self->carried)));
}

gboolean kb_verb_row_get_pointed(KbVerbRow *self, int *verb)
{
    *verb = self->pointed ? self->pointed->verb : 0;
    return self->pointed != NULL;
}

static void dispose(GObject *object)
{
    KbVerbRow *self = KB_VERB_ROW(object);

    self->pointed = NULL;
    g_clear_handle_id(&self->arrows_source, g_source_remove);
    g_clear_pointer(&self->slots, g_ptr_array_unref);
    G_OBJECT_CLASS(kb_verb_row_parent_class)->dispose(object);
}

static void kb_verb_row_class_init(KbVerbRowClass *class)
{
    G_OBJECT_CLASS(class)->dispose = dispose;
    clicked_signal = kb_signal_new_with(class, "clicked", G_TYPE_INT);
    right_clicked_signal = kb_signal_new_with(class, "right-clicked", G_TYPE_INT);
    pointed_signal = kb_signal_new(class, "pointed");
}

static void kb_verb_row_init(KbVerbRow *self)
{
    GtkWidget *tray = gtk_box_new(GTK_ORIENTATION_HORIZONTAL, 0);

    self->slots = g_ptr_array_new();
    self->own = g_object_new(GTK_TYPE_BOX, "spacing", GAP, "margin-end", 4 * GAP, NULL);
    self->carried = g_object_new(GTK_TYPE_BOX, "spacing", GAP, NULL);
    self->empty = gtk_label_new(_("Carrying nothing"));
    gtk_widget_add_css_class(self->empty, "empty");
    gtk_box_append(GTK_BOX(tray), GTK_WIDGET(self->carried));
    gtk_box_append(GTK_BOX(tray), self->empty);
    self->scroller = g_object_new(GTK_TYPE_SCROLLED_WINDOW, "child", tray, "hexpand", TRUE,
                                  "hscrollbar-policy", GTK_POLICY_EXTERNAL, "vscrollbar-policy",
                                  GTK_POLICY_NEVER, "focusable", FALSE, NULL);
    self->adjustment = gtk_scrolled_window_get_hadjustment(GTK_SCROLLED_WINDOW(self->scroller));
    self->earlier = new_arrow(self, "pan-start-symbolic", _("Earlier items"));
    self->later = new_arrow(self, "pan-end-symbolic", _("Later items"));
    kb_connect(self->adjustment, "changed", on_scrolled, self);
    kb_connect(self->adjustment, "value-changed", on_scrolled, self);
    gtk_widget_add_css_class(GTK_WIDGET(self), "verb-row");
    gtk_box_set_spacing(GTK_BOX(self), GAP);
    gtk_box_append(GTK_BOX(self), GTK_WIDGET(self->own));
    gtk_box_append(GTK_BOX(self), self->earlier);
    gtk_box_append(GTK_BOX(self), self->scroller);
    gtk_box_append(GTK_BOX(self), self->later);
}
