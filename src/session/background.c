#include "background.h"

typedef struct {
    KbQueue queue;
    KbBackgroundFunc work, finish;
    gpointer data;
    gboolean is_awaited;
} Task;

static GThreadPool *pools[KB_QUEUE_COUNT];

/* The main thread's. */
static guint unfinished, awaited;
static KbWaitingFunc on_waiting_changed;

static GMutex mutex;
static GCond written;
static guint unwritten;

static gboolean finish_task(gpointer data)
{
    g_autofree Task *task = data;

    if (task->finish)
        task->finish(task->data);
    unfinished--;
    if (task->is_awaited && --awaited == 0 && on_waiting_changed)
        on_waiting_changed(FALSE);
    return G_SOURCE_REMOVE;
}

static void count_writes(int change)
{
    g_mutex_lock(&mutex);
    unwritten += change;
    g_cond_signal(&written);
    g_mutex_unlock(&mutex);
}

static void run_task(gpointer data, gpointer unused)
{
    Task *task = data;

    task->work(task->data);
    if (task->queue != KB_QUEUE_READING)
        count_writes(-1);
    g_idle_add_full(G_PRIORITY_DEFAULT, finish_task, task, NULL);
}

static void start(Task task)
{
    KbQueue queue = task.queue;

    if (!pools[queue])
        pools[queue] =
            g_thread_pool_new(run_task, NULL, queue == KB_QUEUE_READING ? -1 : 1, FALSE, NULL);
    unfinished++;
    if (queue != KB_QUEUE_READING)
        count_writes(1);
    g_thread_pool_push(pools[queue], g_memdup2(&task, sizeof task), NULL);
}

void kb_background_run(KbQueue queue, KbBackgroundFunc work, KbBackgroundFunc finish, gpointer data)
{
    start((Task){queue, work, finish, data});
}

void kb_background_run_awaited(KbQueue queue, KbBackgroundFunc work, KbBackgroundFunc finish,
                               gpointer data)
{
    if (awaited++ == 0 && on_waiting_changed)
        on_waiting_changed(TRUE);
    start((Task){queue, work, finish, data, .is_awaited = TRUE});
}

void kb_background_set_waiting_func(KbWaitingFunc function)
{
    on_waiting_changed = function;
}

gboolean kb_background_is_busy(void)
{
    return unfinished > 0;
}

gboolean kb_background_wait_for_writes(gint64 timeout)
{
    gint64 deadline = g_get_monotonic_time() + timeout;
    g_autoptr(GMutexLocker) locker = g_mutex_locker_new(&mutex);

    while (unwritten > 0) {
        if (!g_cond_wait_until(&written, &mutex, deadline))
            return FALSE;
    }
    return TRUE;
}
