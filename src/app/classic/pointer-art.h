/* The pointers' pictures. It needs no display. */
#pragma once

#include <cairo.h>

#include "core/model/geometry.h"

typedef enum {
    KB_POINTER_USUAL, /* it has no picture */
    KB_POINTER_PENCIL,
    KB_POINTER_CROSS,
    KB_POINTER_BUCKET,
    KB_POINTER_WAND,
    KB_POINTER_ERASER,
    KB_POINTER_DROPPER,
    KB_POINTER_MARQUEE,
    KB_POINTER_HAND,
    KB_POINTER_WATCH,
    KB_POINTER_COUNT,
} KbPointer;

/* Sixteen pixels, and a white edge that keeps them clear on a dark board. */
#define KB_POINTER_SIZE 18

/* Each pixel becomes `zoom` by `zoom`. The caller owns the image. */
cairo_surface_t *kb_pointer_paint(KbPointer pointer, int zoom);

/* At a zoom of 1. */
Point kb_pointer_hotspot(KbPointer pointer);

/* The desktop's nearest cursor. */
const char *kb_pointer_standard_name(KbPointer pointer);
