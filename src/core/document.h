/* A set of levels that is open in a window: where it came from, and which level is current. */
#pragma once

#include <gio/gio.h>

#include "game.h"

typedef struct Document Document;

/* Returns NULL, with an error among the problems, if the file can't be read. */
Document *document_open(GFile *file, Problems *problems);
void document_free(Document *document);

GFile *document_file(const Document *document);
char *document_title(const Document *document);

const LevelSet *document_set(const Document *document);
guint document_index(const Document *document);
const Level *document_level(const Document *document);
void document_go_to(Document *document, guint index);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(Document, document_free)
