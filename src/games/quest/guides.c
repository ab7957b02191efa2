#include "guides.h"

#include "art.h"
#include "belongings.h"
#include "depth-buffer.h"
#include "props.h"

/* How long a prop that travels once rests at the end, before the rehearsal begins again. */
#define REST_TICKS 20

typedef struct {
    guint8 at[QUEST_PIXELS]; /* of QuestGuide */
} Guides;

static void note_prop(Guides *guides, const QuestProp *prop, Point feet)
{
    Area box = quest_bitmap_area(prop->bitmap, feet);
    Area seen = area_intersection(box, QUEST_ROOM_AREA);
    Area blocked = quest_prop_footprint(prop, feet);

    /* Less the row each way that stands for the hero's own feet, to match a painted wall. */
    blocked = area_intersection((Area){blocked.x, blocked.y + 1, blocked.width, blocked.height - 2},
                                QUEST_ROOM_AREA);
    for (int i = 0; !area_is_empty(blocked) && i < blocked.width * blocked.height; i++)
        guides->at[quest_index((Point){blocked.x + i % blocked.width,
                                       blocked.y + i / blocked.width})] |= QUEST_GUIDE_FOOTPRINT;
    if (prop->bitmap.rows || area_is_empty(seen))
        return;
    for (int x = seen.x; x < seen.x + seen.width; x++) {
        guides->at[quest_index((Point){x, seen.y})] |= QUEST_GUIDE_TOP;
        guides->at[quest_index((Point){x, seen.y + seen.height - 1})] |= QUEST_GUIDE_BOTTOM;
    }
    for (int y = seen.y; y < seen.y + seen.height; y++) {
        guides->at[quest_index((Point){seen.x, y})] |= QUEST_GUIDE_LEFT;
        guides->at[quest_index((Point){seen.x + seen.width - 1, y})] |= QUEST_GUIDE_RIGHT;
    }
}

static void add_noted(const Guides *guides, Scene *scene)
{
    for (int i = 0; i < QUEST_PIXELS; i++) {
        if (guides->at[i])
            scene_add_sprite(scene, 0, QUEST_SPRITE(QUEST_ART_GUIDE, guides->at[i]),
                             (float)quest_pixel(i).x, (float)quest_pixel(i).y);
    }
}

void quest_add_guides(const Level *room, Scene *scene)
{
    Guides guides = {0};

    for (guint i = 0; i < room->properties->len; i++) {
        if (quest_kind(level_property(room, i)) == QUEST_PROP) {
            QuestProp prop = quest_prop_read(level_property(room, i));

            note_prop(&guides, &prop, prop.stops[0]);
        }
    }
    add_noted(&guides, scene);
}

/* A dot on every third pixel. There and back is one line, and is dotted once. */
static void add_path(const QuestProp *prop, gboolean is_clipped, Scene *scene)
{
    int legs = prop->stop_count - 1 - (prop->goes_round && prop->stop_count == 3);

    for (int leg = 0; leg < legs; leg++) {
        Point from = prop->stops[leg];
        Point way = {prop->stops[leg + 1].x - from.x, prop->stops[leg + 1].y - from.y};
        int length = MAX(ABS(way.x), ABS(way.y));

        for (int step = 3; step < length - 1; step += 3) {
            Point at = {from.x + way.x * step / length, from.y + way.y * step / length};

            if (!is_clipped || area_contains(QUEST_ROOM_AREA, at))
                scene_add_sprite(scene, 0, QUEST_SPRITE(QUEST_ART_GUIDE, QUEST_GUIDE_PATH),
                                 (float)at.x, (float)at.y);
        }
    }
    for (int i = 1; i < prop->stop_count - prop->goes_round; i++) {
        if (!is_clipped || area_contains(QUEST_ROOM_AREA, prop->stops[i]))
            scene_add_large_sprite(scene, 2, QUEST_ART_STOP, (float)prop->stops[i].x - 0.5F,
                                   (float)prop->stops[i].y - 0.5F);
    }
}

/* An action shows the prop that it belongs to. */
void quest_mark_property(const Level *room, guint place, Scene *scene)
{
    g_autofree guint *owners = quest_find_owners(room);
    const Property *owner = level_property(room, owners[place]);

    if (quest_kind(owner) != QUEST_PROP)
        return;

    QuestProp prop = quest_prop_read(owner);
    Area box = quest_prop_area(owner);

    add_path(&prop, TRUE, scene);
    box = (Area){box.x - 1, box.y - 1, box.width + 2, box.height + 2};
    scene_add_mark(scene, MARK_SELECTION, area_intersection(box, QUEST_ROOM_AREA), 0);
}

void quest_add_rehearsal(const Level *room, const Property *property, guint tick, Scene *scene)
{
    QuestProp prop = quest_prop_read(property);
    QuestPose pose = quest_prop_pose(
        &prop, prop.goes_round ? tick : tick % (prop.journey_ticks + REST_TICKS), tick);
    Area box = quest_bitmap_area(pose.bitmap, pose.feet);
    Guides guides = {0};
    QuestDepthBuffer buffer;

    add_path(&prop, FALSE, scene);
    quest_buffer_fill_all(&buffer, room);
    for (int i = 0; i < box.width * box.height; i++) {
        Point at = {box.x + i % box.width, box.y + i / box.width};
        int colour = quest_bitmap_colour(pose.bitmap, at.x - box.x, at.y - box.y);
        gboolean is_behind =
            area_contains(QUEST_ROOM_AREA, at) && pose.feet.y <= buffer.depths[quest_index(at)];

        if (colour >= 0 && !is_behind)
            scene_add_sprite(scene, 0, QUEST_SPRITE(QUEST_ART_PIXEL, colour), (float)at.x,
                             (float)at.y);
    }
    note_prop(&guides, &prop, pose.feet);
    add_noted(&guides, scene);
}
