#include "award-row.h"

#include "emblems.h"
#include "session/settings.h"
#include "session/signals.h"

#define GAP 2

struct _KbAwardRow {
    GtkWidget parent;
    int size;
    Awards earned, offered;
};

G_DEFINE_FINAL_TYPE(KbAwardRow, kb_award_row, GTK_TYPE_WIDGET)

static void snapshot(GtkWidget *widget, GtkSnapshot *snapshot)
{
    KbAwardRow *self = KB_AWARD_ROW(widget);
    cairo_t *cr = gtk_snapshot_append_cairo(
        snapshot,
        &GRAPHENE_RECT_INIT(0, 0, (float)gtk_widget_get_width(widget), (float)self->size));

    for (Award award = 0; award < AWARD_COUNT; award++) {
        if (awards_have(self->offered, award)) {
            kb_paint_award(cr, award, awards_have(self->earned, award), self->size);
            cairo_translate(cr, self->size + GAP, 0);
        }
    }
    cairo_destroy(cr);
}

static void measure(GtkWidget *widget, GtkOrientation orientation, int for_size, int *minimum,
                    int *natural, int *minimum_baseline, int *natural_baseline)
{
    KbAwardRow *self = KB_AWARD_ROW(widget);
    int width = -GAP;

    for (Award award = 0; award < AWARD_COUNT; award++)
        width += awards_have(self->offered, award) ? self->size + GAP : 0;
    *minimum = *natural = orientation == GTK_ORIENTATION_HORIZONTAL ? MAX(width, 0) : self->size;
}

void kb_award_row_show(KbAwardRow *self, Awards earned, Awards offered)
{
    g_autoptr(GString) names = g_string_new(NULL);

    self->earned = earned & offered;
    self->offered = offered;
    for (Award award = 0; award < AWARD_COUNT; award++) {
        if (awards_have(self->earned, award))
            g_string_append_printf(names, "%s%s", names->len ? ", " : "", award_name(award));
    }
    gtk_accessible_update_property(GTK_ACCESSIBLE(self), GTK_ACCESSIBLE_PROPERTY_LABEL, names->str,
                                   -1);
    gtk_widget_queue_resize(GTK_WIDGET(self));
}

GtkWidget *kb_award_row_new(int size)
{
    KbAwardRow *self = g_object_new(KB_TYPE_AWARD_ROW, "halign", GTK_ALIGN_CENTER, "valign",
                                    GTK_ALIGN_CENTER, NULL);

    self->size = size;
    return GTK_WIDGET(self);
}

static void kb_award_row_class_init(KbAwardRowClass *class)
{
    GTK_WIDGET_CLASS(class)->snapshot = snapshot;
    GTK_WIDGET_CLASS(class)->measure = measure;
    gtk_widget_class_set_accessible_role(GTK_WIDGET_CLASS(class), GTK_ACCESSIBLE_ROLE_IMG);
}

static void kb_award_row_init(KbAwardRow *self)
{
    kb_connect(kb_settings(), "changed::black-and-white", gtk_widget_queue_draw, self);
}
