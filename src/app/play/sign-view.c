#include "sign-view.h"

#include "app/widgets/image-node.h"
#include "app/widgets/pixel-grid.h"
#include "draw/painter.h"
#include "session/settings.h"
#include "session/signals.h"

struct _KbSignView {
    GtkWidget parent;
    const Game *game;
    Sign sign;
};

G_DEFINE_FINAL_TYPE(KbSignView, kb_sign_view, GTK_TYPE_WIDGET)

KbSignView *kb_sign_view_new(gboolean is_spoken)
{
    return g_object_new(KB_TYPE_SIGN_VIEW, "can-target", FALSE, "accessible-role",
                        is_spoken ? GTK_ACCESSIBLE_ROLE_LABEL : GTK_ACCESSIBLE_ROLE_PRESENTATION,
                        NULL);
}

static void clear_texts(KbSignView *self)
{
    g_free(self->sign.text);
    g_free(self->sign.spoken);
}

gboolean kb_sign_view_show(KbSignView *self, const Game *game, const Sign *sign)
{
    const Sign *old = &self->sign;
    gboolean has_moved = sign->x != old->x || sign->y != old->y || sign->width != old->width ||
                         sign->height != old->height;
    gboolean is_reworded = g_strcmp0(sign->spoken, old->spoken) != 0;

    if (!has_moved && !is_reworded && game == self->game && sign->style == old->style &&
        sign->sprite_id == old->sprite_id && sign->count == old->count &&
        g_strcmp0(sign->text, old->text) == 0)
        return FALSE;
    clear_texts(self);
    self->game = game;
    self->sign = *sign;
    self->sign.text = g_strdup(sign->text);
    self->sign.spoken = g_strdup(sign->spoken);
    if (is_reworded && sign->spoken)
        gtk_accessible_update_property(GTK_ACCESSIBLE(self), GTK_ACCESSIBLE_PROPERTY_LABEL,
                                       sign->spoken, -1);
    gtk_widget_queue_draw(GTK_WIDGET(self));
    return has_moved;
}

const Sign *kb_sign_view_get_sign(KbSignView *self)
{
    return &self->sign;
}

/* The layout is made for no surface, so that its shape does not depend on the scale. */
static void trace_text(cairo_t *cr, const char *text)
{
    PangoContext *context = pango_font_map_create_context(pango_cairo_font_map_get_default());
    PangoLayout *layout = pango_layout_new(context);
    PangoFontDescription *font = pango_font_description_from_string("Sans Bold 48px");

    pango_layout_set_font_description(layout, font);
    pango_font_description_free(font);
    pango_layout_set_single_paragraph_mode(layout, TRUE);
    pango_layout_set_text(layout, text, -1);
    pango_cairo_layout_path(cr, layout);
    g_object_unref(layout);
    g_object_unref(context);
}

/* As an image, since GTK would stroke the letters again whenever anything passed beneath. */
static void snapshot(GtkWidget *widget, GtkSnapshot *snapshot)
{
    KbSignView *self = KB_SIGN_VIEW(widget);
    KbPixelGrid grid = kb_pixel_grid_of(widget);
    graphene_point_t corner = kb_pixel_grid_snap(grid, 0, 0);
    int width = (int)((float)gtk_widget_get_width(widget) * grid.scale);
    int height = (int)((float)gtk_widget_get_height(widget) * grid.scale);

    if (width <= 0 || height <= 0)
        return;

    g_autoptr(cairo_surface_t) image =
        cairo_image_surface_create(CAIRO_FORMAT_ARGB32, width, height);
    g_autoptr(cairo_t) cr = cairo_create(image);

    cairo_scale(cr, (double)width / self->sign.width, (double)height / self->sign.height);
    self->game->arcade->paint_sign(cr, &self->sign, kb_chosen_ink(), trace_text);

    GskRenderNode *node = kb_image_node_new(widget, image);

    gtk_snapshot_translate(snapshot, &corner);
    gtk_snapshot_append_node(snapshot, node);
    gsk_render_node_unref(node);
}

static void finalize(GObject *object)
{
    clear_texts(KB_SIGN_VIEW(object));
    G_OBJECT_CLASS(kb_sign_view_parent_class)->finalize(object);
}

static void kb_sign_view_class_init(KbSignViewClass *class)
{
    G_OBJECT_CLASS(class)->finalize = finalize;
    GTK_WIDGET_CLASS(class)->snapshot = snapshot;
}

static void kb_sign_view_init(KbSignView *self)
{
    kb_connect(kb_settings(), "changed::black-and-white", gtk_widget_queue_draw, self);
}
