/*
 * A map as the bytes of a file, made a page at a time so that progress can be shown. Only the
 * thread that made the map may export it.
 */
#pragma once

#include "map.h"

typedef enum {
    MAP_FORMAT_PDF,
    MAP_FORMAT_SVG,
    MAP_FORMAT_PNG,
} MapFormat;

/* By the name's extension. FALSE if that is not one of the formats'. */
gboolean map_format_for_name(const char *file_name, MapFormat *format);

typedef struct MapExport MapExport;

/*
 * A PDF has every page; the other formats hold only `page`. The map must outlive the export, which
 * the caller frees.
 */
MapExport *map_export_new(Map *map, MapFormat format, guint page);
void map_export_free(MapExport *export);

/* Paints one page. Returns whether there are more. */
gboolean map_export_step(MapExport *export);
double map_export_progress(const MapExport *export);

/* Paints the pages that are left. Call it once. The caller owns the bytes; NULL on an error. */
GBytes *map_export_finish(MapExport *export, GError **error);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(MapExport, map_export_free)
