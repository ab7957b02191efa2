/* What libFuzzer calls. scripts/fuzz sets the three variables. */
#include <signal.h>
#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>
#include <time.h>

#include "../core/gio-leaks.h"
#include "readers.h"

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size);

/* A fatal warning from GLib is a trap, and libFuzzer would not keep the input that caused it. */
static void abort_instead(int signal)
{
    abort();
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    static guint64 runs;
    g_autoptr(GBytes) bytes = g_bytes_new(data, size);

    if (runs == 0)
        signal(SIGTRAP, abort_instead);
    exercise_reader(g_getenv("FUZZ_READER"), bytes, g_getenv("FUZZ_FOLDER"));

    /* By the processor's time, so that a busy machine does not cut the work short. */
    if (++runs % 16 == 0 &&
        clock() / CLOCKS_PER_SEC >= strtol(g_getenv("FUZZ_SECONDS"), NULL, 10)) {
        printf("%s: no finding in %" G_GUINT64_FORMAT " runs\n", g_getenv("FUZZ_READER"), runs);
        fflush(stdout);
        _Exit(EXIT_SUCCESS);
    }
    return 0;
}
