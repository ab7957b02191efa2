#include "document.h"

#include "level-file.h"

struct Document {
    GFile *file;
    LevelSet *set;
    guint index;
};

Document *document_open(GFile *file, Problems *problems)
{
    g_autofree char *title = level_file_title(file);
    LevelSet *set = level_set_load(file, title, problems);

    if (!set)
        return NULL;

    Document *document = g_new0(Document, 1);

    document->file = g_object_ref(file);
    document->set = set;
    return document;
}

void document_free(Document *document)
{
    g_object_unref(document->file);
    level_set_unref(document->set);
    g_free(document);
}

GFile *document_file(const Document *document)
{
    return document->file;
}

char *document_title(const Document *document)
{
    return level_file_title(document->file);
}

const LevelSet *document_set(const Document *document)
{
    return document->set;
}

guint document_index(const Document *document)
{
    return document->index;
}

const Level *document_level(const Document *document)
{
    return level_set_get(document->set, document->index);
}

void document_go_to(Document *document, guint index)
{
    g_return_if_fail(index < level_set_count(document->set));
    document->index = index;
}
