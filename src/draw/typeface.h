/* Kyeville, our own typeface for menus, titles, buttons and printed headings. */
#pragma once

/* A list of families for Pango or CSS. It has only a bold, and other scripts fall back. */
#define TYPEFACE_FAMILIES "Kyeville,sans-serif"

/* In pixels: the size at which its outlines lie on the grid. */
#define TYPEFACE_NATIVE_SIZE 14

/*
 * Makes the font known to this process alone, unless it already is. Any thread may call it, before
 * it first lays out text. If the file is missing, text falls back.
 */
void typeface_load(void);
