#include "depth-buffer.h"

#include "art.h"

/* Below 0 where the bitmap has no pixel, or is behind something. */
static int colour_seen(const QuestDepthBuffer *buffer, QuestBitmap bitmap, Point feet, Point pixel)
{
    Area area = quest_bitmap_area(bitmap, feet);

    if (feet.y <= buffer->depths[quest_index(pixel)])
        return QUEST_INVALID;
    return quest_bitmap_colour(bitmap, pixel.x - area.x, pixel.y - area.y);
}

void quest_buffer_add(QuestDepthBuffer *buffer, QuestBitmap bitmap, Point feet)
{
    Area area = area_intersection(quest_bitmap_area(bitmap, feet), QUEST_ROOM_AREA);

    for (int i = 0; !area_is_empty(area) && i < area.width * area.height; i++) {
        Point pixel = {area.x + i % area.width, area.y + i / area.width};
        int colour = colour_seen(buffer, bitmap, feet, pixel);

        if (colour >= 0) {
            buffer->colours[quest_index(pixel)] = (gint16)colour;
            buffer->depths[quest_index(pixel)] = (gint16)feet.y;
        }
    }
}

void quest_buffer_add_sprites(const QuestDepthBuffer *buffer, QuestBitmap bitmap, Point feet,
                              Scene *scene)
{
    Area area = area_intersection(quest_bitmap_area(bitmap, feet), QUEST_ROOM_AREA);

    for (int i = 0; i < area.width * area.height; i++) {
        Point pixel = {area.x + i % area.width, area.y + i / area.width};
        int colour = colour_seen(buffer, bitmap, feet, pixel);

        if (colour >= 0)
            scene_add_sprite(scene, 0, QUEST_SPRITE(QUEST_ART_PIXEL, colour), (float)pixel.x,
                             (float)pixel.y);
    }
}

static void set_bare(QuestDepthBuffer *buffer, const Level *room)
{
    for (int i = 0; i < QUEST_PIXELS; i++) {
        buffer->colours[i] = (gint16)quest_room_value(room, QUEST_PLANE_COLOUR, i);
        buffer->depths[i] = (gint16)quest_room_value(room, QUEST_PLANE_DEPTH, i);
    }
}

static void add_prop(QuestDepthBuffer *buffer, const Property *prop)
{
    quest_buffer_add(buffer, quest_bitmap(prop->values[QUEST_PROP_PICTURE]),
                     property_square(prop, QUEST_PROP_PLACE));
}

static void add_posed_prop(QuestDepthBuffer *buffer, const QuestState *state, const QuestRule *rule)
{
    if (quest_shows_prop(state, rule)) {
        QuestPose pose = quest_pose(state, rule);

        quest_buffer_add(buffer, pose.bitmap, pose.feet);
    }
}

static gboolean is_there_at_first(const Property *prop)
{
    return quest_prop_starts_shown(prop) && !*prop->values[quest_condition_field(prop->schema)];
}

void quest_buffer_fill(QuestDepthBuffer *buffer, const Level *room, const QuestState *state)
{
    set_bare(buffer, room);
    for (guint i = 0; i < room->properties->len; i++) {
        const Property *property = level_property(room, i);

        if (state)
            add_posed_prop(buffer, state, &quest_room(state)->rules[i]);
        else if (quest_kind(property) == QUEST_PROP && is_there_at_first(property))
            add_prop(buffer, property);
    }
}

void quest_buffer_fill_all(QuestDepthBuffer *buffer, const Level *room)
{
    set_bare(buffer, room);
    for (guint i = 0; i < room->properties->len; i++) {
        if (quest_kind(level_property(room, i)) == QUEST_PROP)
            add_prop(buffer, level_property(room, i));
    }
}
