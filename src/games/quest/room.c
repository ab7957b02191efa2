#include "room.h"

static int read_digit(Cell cell, int least, int most)
{
    int value = QUEST_INVALID;

    if (cell >= '0' && cell <= '9')
        value = (int)cell - '0';
    else if (cell >= 'A' && cell <= 'Z')
        value = (int)cell - 'A' + 10;
    else if (cell >= 'a' && cell <= 'z')
        value = (int)cell - 'a' + 36;
    return value >= least && value <= most ? value : QUEST_INVALID;
}

int quest_cell_value(QuestPlane plane, Cell cell)
{
    if (plane == QUEST_PLANE_COLOUR)
        return read_digit(cell, 0, QUEST_COLOURS - 1);
    if (plane == QUEST_PLANE_DEPTH)
        return cell == QUEST_BLANK_CELL ? QUEST_NO_DEPTH : read_digit(cell, 0, QUEST_HEIGHT - 1);
    if (cell == QUEST_BLANK_CELL || cell == QUEST_SOLID_CELL)
        return cell == QUEST_SOLID_CELL ? QUEST_SOLID : QUEST_WALKABLE;
    return read_digit(cell, QUEST_FIRST_SPOT, QUEST_LAST_SPOT);
}

int quest_room_value(const Level *room, QuestPlane plane, int index)
{
    return quest_cell_value(plane, room->layers[plane]->cells[index]);
}

static QuestTouch touch_at(const Level *room, int index)
{
    int value = quest_room_value(room, QUEST_PLANE_COLLISION, index);

    return value > QUEST_WALKABLE ? QUEST_TOUCH(value) : 0;
}

QuestTouch quest_room_touch(const Level *room, Point feet)
{
    QuestTouch touch = 0;

    for (int y = MAX(feet.y - 1, 0); y <= MIN(feet.y + 1, QUEST_HEIGHT - 1); y++)
        touch |= touch_at(room, quest_index((Point){feet.x, y}));
    return touch;
}

gboolean quest_room_has_footing(const Level *room, Point feet)
{
    return area_contains(QUEST_ROOM_AREA, feet) &&
           !(quest_room_touch(room, feet) & QUEST_TOUCH(QUEST_SOLID));
}

gboolean quest_room_find_footing(const Level *room, Area area, Point *feet)
{
    Point wanted = *feet;
    int least = G_MAXINT;

    if (area_contains(area, wanted) && quest_room_has_footing(room, wanted))
        return TRUE;
    for (int y = area.y; y < area.y + area.height; y++) {
        for (int x = area.x; x < area.x + area.width; x++) {
            int distance = quest_distance((Point){x, y}, wanted);

            if (distance < least && quest_room_has_footing(room, (Point){x, y})) {
                least = distance;
                *feet = (Point){x, y};
            }
        }
    }
    return least < G_MAXINT;
}

Area quest_edge(Point side)
{
    if (side.x)
        return (Area){side.x < 0 ? 0 : QUEST_WIDTH - 1, 0, 1, QUEST_HEIGHT};
    return (Area){0, side.y < 0 ? 0 : QUEST_HEIGHT - 1, QUEST_WIDTH, 1};
}

QuestTouch quest_room_spots(const Level *room)
{
    QuestTouch spots = 0;

    for (int i = 0; i < QUEST_PIXELS; i++)
        spots |= touch_at(room, i);
    return spots & ~QUEST_TOUCH(QUEST_SOLID);
}
