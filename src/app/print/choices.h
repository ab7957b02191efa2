/*
 * What the user has chosen to print, with no widgets.
 *
 * How things look (ink, maps to a page, a poster's size) is a setting, and holds for every file.
 * What to print (the kind, levels, route, title and author) belongs to one file. It is remembered
 * for the file that was printed last, and any other starts afresh.
 */
#pragma once

#include <gio/gio.h>

#include "draw/map/map.h"

typedef struct {
    /* One for each `map-` choice that a button makes. The group says when one changes. */
    GActionGroup *actions;

    /* The caller may change these. The choices own the texts. */
    char *title, *author;
    guint first, last; /* the range, counted from 1, in either order */

    GSettings *settings;
    LevelSet *set;
    guint current;
    char *uri, *usual_title;
    gboolean is_widened; /* from one level to all, for as long as the kind is a book */
} KbPrintChoices;

/* `name` is the document's. `file` is NULL if it has none. The caller frees the choices. */
KbPrintChoices *kb_print_choices_new(GSettings *settings, const LevelSet *set, guint current,
                                     const char *name, GFile *file);
void kb_print_choices_free(KbPrintChoices *self);

/* Remembers those that belong to the file. */
void kb_print_choices_save(KbPrintChoices *self);

MapKind kb_print_choices_get_kind(KbPrintChoices *self);
gboolean kb_print_choices_has_range(KbPrintChoices *self);

/* The texts are borrowed from the choices. A book and a poster turn the paper to suit them. */
MapOptions kb_print_choices_get_options(KbPrintChoices *self, Paper paper);

/* The extension of the file to export, without its dot; the caller frees it. */
char *kb_print_choices_get_extension(KbPrintChoices *self);

/* A kind's name as the target of the action `map-kind`. */
const char *kb_map_kind_to_id(MapKind kind);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(KbPrintChoices, kb_print_choices_free)
