#include "desk.h"

#include "games/quest/quest.h"
#include "quests.h"

static Document *open_sketch(const char *sketch)
{
    g_autofree char *text = quest_text(sketch);
    g_autoptr(GFile) file = scratch_file("a.quest", text);
    g_autoptr(Problems) problems = problems_new();

    return document_open(file, problems);
}

Desk open_desk(const char *sketch)
{
    Document *document = sketch ? open_sketch(sketch) : document_new_blank(&quest_game);

    return (Desk){document, editor_new(document)};
}

void close_desk(Desk *desk)
{
    editor_free(desk->editor);
    document_free(desk->document);
}

const Item *desk_item(Desk desk, const char *name)
{
    const Item *item = document_set(desk.document)->game->items;

    while (!g_str_equal(item->name, name))
        item++;
    return item;
}

void desk_drag(Desk desk, Press press, Point from, Point to)
{
    editor_move(desk.editor, from);
    editor_press(desk.editor, press);
    editor_move(desk.editor, to);
    editor_release(desk.editor);
}

int desk_count(Desk desk, QuestPlane plane, int value)
{
    int found = 0;

    for (int i = 0; i < QUEST_PIXELS; i++)
        found += quest_room_value(document_level(desk.document), plane, i) == value;
    return found;
}
