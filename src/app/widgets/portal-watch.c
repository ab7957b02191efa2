#include "portal-watch.h"

#include <glib/gi18n.h>

#include "session/signals.h"

#define PORTAL_NAME "org.freedesktop.portal.Desktop"
#define INTERFACE_PREFIX "org.freedesktop.portal."

struct _KbPortalWatch {
    GObject parent;
    GDBusConnection *bus; /* NULL if there is none */
    guint filter, name_watch;
    gboolean was_called;
};

/* The bus's own thread's, and it may outlive the watch. */
typedef struct {
    GWeakRef watch;
    const char *portal;
    guint32 serial; /* of the last call */
} Filter;

typedef struct {
    GWeakRef watch;
    char *error; /* NULL for news of a call */
} News;

static guint failed_signal;

G_DEFINE_FINAL_TYPE(KbPortalWatch, kb_portal_watch, G_TYPE_OBJECT)

static void deliver(gpointer data)
{
    g_autofree News *news = data;
    g_autofree char *error = news->error;
    g_autoptr(KbPortalWatch) self = g_weak_ref_get(&news->watch);

    g_weak_ref_clear(&news->watch);
    if (self && error)
        g_signal_emit(self, failed_signal, 0, error);
    else if (self)
        self->was_called = TRUE;
}

static void send_news(Filter *filter, const char *error)
{
    g_autoptr(KbPortalWatch) watch = g_weak_ref_get(&filter->watch);
    News *news = g_new0(News, 1);

    g_weak_ref_init(&news->watch, watch);
    news->error = g_strdup(error);

    /* After GTK has had the reply, since it may put up a dialog of its own instead. */
    g_timeout_add_once(error ? 100 : 0, deliver, news);
}

static GDBusMessage *on_message(GDBusConnection *bus, GDBusMessage *message, gboolean is_incoming,
                                gpointer data)
{
    Filter *filter = data;
    const char *interface = g_dbus_message_get_interface(message);
    g_autoptr(GError) error = NULL;

    if (!is_incoming && interface && g_str_has_prefix(interface, INTERFACE_PREFIX) &&
        g_str_equal(interface + strlen(INTERFACE_PREFIX), filter->portal)) {
        filter->serial = g_dbus_message_get_serial(message);
        send_news(filter, NULL);
    } else if (is_incoming && filter->serial &&
               g_dbus_message_get_reply_serial(message) == filter->serial &&
               g_dbus_message_to_gerror(message, &error)) {
        g_dbus_error_strip_remote_error(error);

        g_autofree char *cause =
            g_strdup_printf(_("the desktop could not show its dialog: %s"), error->message);

        send_news(filter, cause);
    }
    return message;
}

static void free_filter(gpointer filter)
{
    g_weak_ref_clear(&((Filter *)filter)->watch);
    g_free(filter);
}

static void on_portal_gone(GDBusConnection *bus, const char *sender, const char *path,
                           const char *interface, const char *signal, GVariant *arguments,
                           gpointer data)
{
    g_autoptr(KbPortalWatch) self = g_object_ref(data);
    const char *new_owner = NULL;

    g_variant_get_child(arguments, 2, "&s", &new_owner);
    if (self->was_called && !*new_owner)
        g_signal_emit(self, failed_signal, 0, _("the desktop's dialog stopped without an answer"));
}

KbPortalWatch *kb_portal_watch_new(const char *portal)
{
    KbPortalWatch *self = g_object_new(KB_TYPE_PORTAL_WATCH, NULL);

    if (!g_set_object(&self->bus, g_application_get_dbus_connection(g_application_get_default())))
        return self;

    Filter *filter = g_new0(Filter, 1);

    g_weak_ref_init(&filter->watch, self);
    filter->portal = portal;
    self->filter = g_dbus_connection_add_filter(self->bus, on_message, filter, free_filter);
    self->name_watch = g_dbus_connection_signal_subscribe(
        self->bus, "org.freedesktop.DBus", "org.freedesktop.DBus", "NameOwnerChanged", NULL,
        PORTAL_NAME, G_DBUS_SIGNAL_FLAGS_NONE, on_portal_gone, self, NULL);
    return self;
}

static void finalize(GObject *object)
{
    KbPortalWatch *self = KB_PORTAL_WATCH(object);

    if (self->bus) {
        g_dbus_connection_remove_filter(self->bus, self->filter);
        g_dbus_connection_signal_unsubscribe(self->bus, self->name_watch);
        g_object_unref(self->bus);
    }
    G_OBJECT_CLASS(kb_portal_watch_parent_class)->finalize(object);
}

static void kb_portal_watch_class_init(KbPortalWatchClass *class)
{
    G_OBJECT_CLASS(class)->finalize = finalize;
    failed_signal = kb_signal_new_with(class, "failed", G_TYPE_STRING);
}

static void kb_portal_watch_init(KbPortalWatch *self)
{
}
