#include "sound.h"

#include <canberra.h>
#include <math.h>

#include "config.h"
#include "core/files/locations.h"
#include "core/model/cues.h"
#include "session/settings.h"

#define MAX_WAITING 4

/* A sound any later than this would seem to belong to something else. */
#define STALE_AFTER (250 * G_TIME_SPAN_MILLISECOND)

/* Looking for a server that is not there is costly, and ALSA complains each time. */
#define RETRY_DELAY (10 * G_TIME_SPAN_SECOND)

typedef struct {
    const char *name; /* interned */
    int decibels;
    gint64 time;
} Request;

static ca_context *connect_to_server(void)
{
    ca_context *context = NULL;

    if (ca_context_create(&context) != CA_SUCCESS)
        return NULL;
    ca_context_change_props(context, CA_PROP_APPLICATION_NAME, "Kyebox", CA_PROP_APPLICATION_ID,
                            APP_ID, CA_PROP_APPLICATION_ICON_NAME, APP_ID, NULL);
    if (ca_context_open(context) != CA_SUCCESS)
        g_clear_pointer(&context, ca_context_destroy);
    return context;
}

static void play(ca_context *context, const Request *request)
{
    g_autofree char *folder = locate_data("kyebox/sounds", "data/sounds");
    g_autofree char *path = g_strdup_printf("%s/%s.wav", folder, request->name);

    /* A whole number, since libcanberra would read a decimal point by the locale. */
    g_autofree char *volume = g_strdup_printf("%d", request->decibels);

    /* Without the role, muting the desktop's alerts would mute the game. */
    int result = ca_context_play(context, 0, CA_PROP_MEDIA_FILENAME, path, CA_PROP_MEDIA_ROLE,
                                 "game", CA_PROP_CANBERRA_VOLUME, volume, NULL);

    if (result != CA_SUCCESS)
        g_debug("%s was not played: %s", path, ca_strerror(result));
}

/* A frozen server blocks libcanberra for half a minute, so nothing ever waits for this thread. */
static gpointer serve(gpointer queue)
{
    ca_context *context = NULL;

    for (;;) {
        g_autofree Request *request = g_async_queue_pop(queue);

        if (!context)
            context = connect_to_server();
        if (!context)
            g_usleep(RETRY_DELAY);
        else if (g_get_monotonic_time() - request->time < STALE_AFTER)
            play(context, request);
    }
    return NULL;
}

static void enqueue(Request request)
{
    static GAsyncQueue *queue;

    if (!queue) {
        queue = g_async_queue_new();
        g_thread_unref(g_thread_new("sound", serve, queue));
    }
    if (g_async_queue_length(queue) >= MAX_WAITING)
        g_free(g_async_queue_try_pop(queue));
    g_async_queue_push(queue, g_memdup2(&request, sizeof request));
}

static void play_cue(Cue cue, gint64 now)
{
    double volume = g_settings_get_double(kb_settings(), "volume");

    if (!g_settings_get_boolean(kb_settings(), "sound") || volume <= 0)
        return;

    /* Half the volume is 10 decibels less, which the ear takes for half as loud. */
    enqueue(
        (Request){g_intern_string(cue.sound), cue.decibels + (int)lround(10 * log2(volume)), now});
}

void kb_play_sound(const char *name)
{
    static GQuark last_name;
    static gint64 last_time;
    gint64 now = g_get_monotonic_time();

    /* A held key or a dragged slider asks far too often. */
    if (g_quark_from_string(name) == last_name && now - last_time < CUE_GAP)
        return;
    last_name = g_quark_from_string(name);
    last_time = now;
    play_cue((Cue){.sound = name}, now);
}

void kb_play_events(const Game *game, Events events)
{
    static Cues cues;
    gint64 now = g_get_monotonic_time();
    Cue cue = cues_choose(&cues, game, events, now);

    if (cue.sound)
        play_cue(cue, now);
}
