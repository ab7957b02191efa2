#include "pointers.h"

#include <math.h>

#include "look.h"
#include "session/background.h"

#ifdef GDK_WINDOWING_X11
#include <gdk/x11/gdkx.h>
#endif

/* Work that is over sooner would only make the pointer flicker. */
#define WATCH_DELAY_MS 150
#define USUAL_CURSOR_SIZE 24

static GHashTable *pointers; /* the KbPointer of each widget that has been given one */
static gboolean shows_watch;
static guint watch_timer;

static GdkTexture *texture_of(KbPointer pointer, int zoom)
{
    cairo_surface_t *image = kb_pointer_paint(pointer, zoom);
    int size = KB_POINTER_SIZE * zoom;
    gsize stride = cairo_image_surface_get_stride(image);
    g_autoptr(GBytes) pixels = g_bytes_new(cairo_image_surface_get_data(image), stride * size);

    cairo_surface_destroy(image);
    return gdk_memory_texture_new(size, size, GDK_MEMORY_DEFAULT, pixels, stride);
}

/* For those who have asked the desktop for a large pointer. */
static int zoom_for(int cursor_size)
{
    return MAX(1, (cursor_size + USUAL_CURSOR_SIZE / 3) / USUAL_CURSOR_SIZE);
}

/* X11 shows a cursor's pixels as they are. Wayland enlarges them by the screen's scale. */
static gboolean takes_device_pixels(GtkWidget *widget)
{
#ifdef GDK_WINDOWING_X11
    return GDK_IS_X11_DISPLAY(gtk_widget_get_display(widget));
#else
    return FALSE;
#endif
}

#if GTK_CHECK_VERSION(4, 16, 0)
typedef struct {
    KbPointer pointer;
    int widget_scale; /* GTK asks for a scale of 1 if the compositor has told it none */
} Request;

static GdkTexture *paint_to_scale(GdkCursor *cursor, int cursor_size, double scale, int *width,
                                  int *height, int *hotspot_x, int *hotspot_y, gpointer data)
{
    const Request *request = data;
    KbPointer pointer = request->pointer;
    int zoom = zoom_for(cursor_size);

    *width = *height = KB_POINTER_SIZE * zoom;
    *hotspot_x = kb_pointer_hotspot(pointer).x * zoom;
    *hotspot_y = kb_pointer_hotspot(pointer).y * zoom;
    return texture_of(pointer, zoom * MAX(request->widget_scale, (int)ceil(scale)));
}
#endif

int kb_pointer_zoom(GtkWidget *widget)
{
    int scale = takes_device_pixels(widget) ? gtk_widget_get_scale_factor(widget) : 1;
    int cursor_size = 0;

    g_object_get(gtk_widget_get_settings(widget), "gtk-cursor-theme-size", &cursor_size, NULL);
    return MAX(scale, zoom_for(cursor_size));
}

/* NULL for the usual one. */
static GdkCursor *cursor_new(GtkWidget *widget, KbPointer pointer)
{
    if (pointer == KB_POINTER_USUAL)
        return NULL;
    if (!kb_look_is_classic())
        return gdk_cursor_new_from_name(kb_pointer_standard_name(pointer), NULL);
#if GTK_CHECK_VERSION(4, 16, 0)
    if (!takes_device_pixels(widget)) {
        Request request = {pointer, gtk_widget_get_scale_factor(widget)};

        /* It is newer than the GTK that we ask for. */
        G_GNUC_BEGIN_IGNORE_DEPRECATIONS
        return gdk_cursor_new_from_callback(paint_to_scale, g_memdup2(&request, sizeof request),
                                            g_free, NULL);
        G_GNUC_END_IGNORE_DEPRECATIONS
    }
#endif

    int zoom = kb_pointer_zoom(widget);
    Point hotspot = kb_pointer_hotspot(pointer);
    g_autoptr(GdkTexture) texture = texture_of(pointer, zoom);

    return gdk_cursor_new_from_texture(texture, hotspot.x * zoom, hotspot.y * zoom, NULL);
}

static void update_widget(GtkWidget *widget)
{
    KbPointer own = GPOINTER_TO_INT(g_hash_table_lookup(pointers, widget));
    g_autoptr(GdkCursor) cursor = cursor_new(widget, shows_watch ? KB_POINTER_WATCH : own);

    gtk_widget_set_cursor(widget, cursor);
}

static void forget_widget(gpointer unused, GObject *widget)
{
    g_hash_table_remove(pointers, widget);
}

void kb_set_pointer(GtkWidget *widget, KbPointer pointer)
{
    if ((KbPointer)GPOINTER_TO_INT(g_hash_table_lookup(pointers, widget)) == pointer)
        return;
    if (g_hash_table_insert(pointers, widget, GINT_TO_POINTER(pointer))) {
        g_object_weak_ref(G_OBJECT(widget), forget_widget, NULL);
        g_signal_connect(widget, "notify::scale-factor", G_CALLBACK(update_widget), NULL);
        kb_on_look_changed(update_widget, widget);
    }
    update_widget(widget);
}

/* On its surface, since GTK ignores the cursors of widgets that are behind a dialog. */
static void update_window(GtkWidget *window)
{
    GdkSurface *surface = gtk_native_get_surface(GTK_NATIVE(window));
    g_autoptr(GdkCursor) cursor =
        cursor_new(window, shows_watch ? KB_POINTER_WATCH : KB_POINTER_USUAL);

    if (surface)
        gdk_surface_set_cursor(surface, cursor);
}

static void show_watch(gboolean is_shown)
{
    g_autoptr(GList) windows = gtk_window_list_toplevels();
    g_autoptr(GList) widgets = g_hash_table_get_keys(pointers);

    shows_watch = is_shown;
    for (GList *link = windows; link; link = link->next)
        update_window(link->data);
    for (GList *link = widgets; link; link = link->next)
        update_widget(link->data);
}

static void on_wait_grown_long(gpointer unused)
{
    watch_timer = 0;
    show_watch(TRUE);
}

static void on_waiting_changed(gboolean is_waiting)
{
    g_clear_handle_id(&watch_timer, g_source_remove);
    if (is_waiting)
        watch_timer = g_timeout_add_once(WATCH_DELAY_MS, on_wait_grown_long, NULL);
    else if (shows_watch)
        show_watch(FALSE);
}

static void on_any_map(GtkWidget *widget)
{
    if (shows_watch && GTK_IS_WINDOW(widget))
        update_window(widget);
}

void kb_pointers_start(void)
{
    pointers = g_hash_table_new(NULL, NULL);
    kb_background_set_waiting_func(on_waiting_changed);
    kb_on_every_widget("map", on_any_map);
}
