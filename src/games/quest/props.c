#include "props.h"

#include "builtin-sprites.h"
#include "schemas.h"

enum {
    FOOT_ROWS = 2,
    REACH_BESIDE = 5,
    REACH_BEHIND = 5,
    REACH_IN_FRONT = 7,
};

/* In the order of the schema's choices. */
static const guint frame_ticks[] = {5, 12, 2};
static const guint step_ticks[] = {2, 10, 5, 1};

static gboolean parse_offset(const char *text, Point *offset)
{
    g_auto(GStrv) parts = g_strsplit(text, ",", 2);
    const gint64 most = QUEST_FURTHEST_STOP;
    gint64 x = 0;
    gint64 y = 0;
    gboolean is_valid = g_strv_length(parts) == 2 &&
                        g_ascii_string_to_signed(parts[0], 10, -most, most, &x, NULL) &&
                        g_ascii_string_to_signed(parts[1], 10, -most, most, &y, NULL);

    *offset = (Point){(int)x, (int)y};
    return is_valid;
}

int quest_parse_path(const char *text, Point *offsets)
{
    g_auto(GStrv) words = g_strsplit(text, " ", QUEST_MOST_STOPS);
    int count = 0;

    for (; words[count]; count++) {
        if (!parse_offset(words[count], &offsets[count]))
            return -1;
    }
    return count;
}

static int leg_length(const QuestProp *prop, int leg)
{
    const Point *ends = &prop->stops[leg];

    return MAX(ABS(ends[1].x - ends[0].x), ABS(ends[1].y - ends[0].y));
}

QuestProp quest_prop_read(const Property *property)
{
    Point place = property_square(property, QUEST_PROP_PLACE);
    QuestProp prop = {
        .bitmap = quest_bitmap(property->values[QUEST_PROP_PICTURE]),
        .blocking = quest_choice(property, QUEST_PROP_BLOCKING),
        .frame_ticks = frame_ticks[quest_choice(property, QUEST_PROP_FRAMES)],
        .step_ticks = step_ticks[quest_choice(property, QUEST_PROP_PACE)],
    };
    int stops = quest_parse_path(property->values[QUEST_PROP_PATH], prop.stops + 1);

    prop.goes_round = stops > 0 && quest_choice(property, QUEST_PROP_TRAVELS) == 0;
    prop.stop_count = 1 + MAX(stops, 0) + prop.goes_round;
    for (int i = 0; i < prop.stop_count; i++)
        prop.stops[i] = (Point){place.x + prop.stops[i].x, place.y + prop.stops[i].y};
    for (int leg = 0; leg + 1 < prop.stop_count; leg++)
        prop.journey_ticks += prop.step_ticks * leg_length(&prop, leg);
    prop.goes_round &= prop.journey_ticks > 0;
    return prop;
}

/* It is taken to be drawn facing the way that it first goes, and turns round when it goes back. */
QuestPose quest_prop_pose(const QuestProp *prop, guint travelled, guint clock)
{
    QuestPose pose = {prop->bitmap, prop->stops[0]};
    guint ticks = prop->goes_round ? travelled % prop->journey_ticks : travelled;
    int left = (int)(MIN(ticks, prop->journey_ticks) / prop->step_ticks);
    int drawn_way = 0;

    pose.bitmap.frame = (int)(clock / prop->frame_ticks % prop->bitmap.frames);
    for (int leg = 0; leg + 1 < prop->stop_count && left >= 0; leg++) {
        Point from = prop->stops[leg];
        Point way = {prop->stops[leg + 1].x - from.x, prop->stops[leg + 1].y - from.y};
        int length = leg_length(prop, leg);
        int gone = MIN(left, length);

        if (length == 0)
            continue;
        drawn_way = drawn_way ? drawn_way : sign(way.x);
        if (way.x)
            pose.bitmap.is_mirrored = sign(way.x) != drawn_way;
        pose.feet = (Point){from.x + way.x * gone / length, from.y + way.y * gone / length};
        left -= length;
    }
    return pose;
}

static Area ground_of(const QuestProp *prop, Point feet)
{
    Area area = quest_bitmap_area(prop->bitmap, feet);
    int rows = prop->blocking == QUEST_BLOCKS_WHOLLY ? area.height : FOOT_ROWS;

    return (Area){area.x, feet.y + 1 - rows, area.width, rows};
}

/* It is a row larger each way than the ground, since the hero's feet are three points. */
Area quest_prop_footprint(const QuestProp *prop, Point feet)
{
    Area ground = ground_of(prop, feet);

    return prop->blocking ? (Area){ground.x, ground.y - 1, ground.width, ground.height + 2}
                          : (Area){0};
}

Area quest_prop_lasting_footprint(const QuestProp *prop)
{
    Area area = quest_prop_footprint(prop, prop->stops[0]);

    for (int i = 1; i < prop->stop_count; i++)
        area = area_intersection(area, quest_prop_footprint(prop, prop->stops[i]));
    return area;
}

gboolean quest_prop_is_standing_place(const QuestProp *prop)
{
    return !prop->bitmap.rows && prop->bitmap.width == 1 && prop->bitmap.height == 1;
}

Area quest_prop_reach(const QuestProp *prop, Point feet)
{
    Area ground = ground_of(prop, feet);

    return (Area){ground.x - REACH_BESIDE, ground.y - REACH_BEHIND, ground.width + 2 * REACH_BESIDE,
                  ground.height + REACH_BEHIND + REACH_IN_FRONT};
}
