#include "zones.h"

static const Input steps[] = {'4', '6', '8', '2', '7', '9', '1', '3'};

static Point beside(Point pixel, Input input)
{
    return (Point){pixel.x + input_direction(input).x, pixel.y + input_direction(input).y};
}

static void flood(QuestZones *zones, const QuestTouch *touches, int seed)
{
    guint16 queue[QUEST_PIXELS];
    int length = 0;

    queue[length++] = seed;
    zones->zone_at[seed] = (gint16)zones->crossings->len;
    for (int next = 0; next < length; next++) {
        for (gsize i = 0; i < G_N_ELEMENTS(steps); i++) {
            Point to = beside(quest_pixel(queue[next]), steps[i]);
            int index = quest_index(to);

            if (area_contains(QUEST_ROOM_AREA, to) && touches[index] == touches[seed] &&
                zones->zone_at[index] == QUEST_NOTHING) {
                zones->zone_at[index] = zones->zone_at[seed];
                queue[length++] = index;
            }
        }
    }
    g_ptr_array_add(zones->crossings, g_array_new(FALSE, FALSE, sizeof(QuestCrossing)));
}

static void divide(QuestZones *zones, const Level *room)
{
    QuestTouch touches[QUEST_PIXELS];

    zones->crossings = g_ptr_array_new_with_free_func((GDestroyNotify)g_array_unref);
    for (int i = 0; i < QUEST_PIXELS; i++) {
        touches[i] = quest_room_touch(room, quest_pixel(i));
        zones->zone_at[i] = QUEST_NOTHING;
    }
    for (int i = 0; i < QUEST_PIXELS; i++) {
        if (zones->zone_at[i] == QUEST_NOTHING && !(touches[i] & QUEST_TOUCH(QUEST_SOLID)))
            flood(zones, touches, i);
    }
}

static int zone_at(const QuestZones *zones, Point pixel)
{
    return area_contains(QUEST_ROOM_AREA, pixel) ? zones->zone_at[quest_index(pixel)]
                                                 : QUEST_NOTHING;
}

static void add_crossing(QuestZones *zones, QuestCrossing crossing)
{
    g_array_append_val(zones->crossings->pdata[zone_at(zones, crossing.from)], crossing);
}

static void join_zones(QuestZones *zones)
{
    g_autoptr(GHashTable) joined = g_hash_table_new(NULL, NULL);

    for (int i = 0; i < QUEST_PIXELS; i++) {
        int from = zones->zone_at[i];

        for (gsize j = 0; from != QUEST_NOTHING && j < G_N_ELEMENTS(steps); j++) {
            int to = zone_at(zones, beside(quest_pixel(i), steps[j]));

            if (to != QUEST_NOTHING && to != from &&
                g_hash_table_add(joined, GINT_TO_POINTER(from * QUEST_PIXELS + to)))
                add_crossing(zones, (QuestCrossing){quest_pixel(i), steps[j]});
        }
    }
}

/* Along an edge, a crossing is wanted wherever an exit would leave or reach a different zone. */
static void join_edge(QuestZones *all, const QuestStory *story, guint index, Input input)
{
    const QuestRoom *room = &story->rooms[index];
    Area edge = quest_edge(input_direction(input));
    gboolean is_wanted[QUEST_WIDTH] = {0};

    for (const QuestRule *rule = room->rules; rule < room->rules + room->rule_count; rule++) {
        Point last = {QUEST_NOTHING, QUEST_NOTHING};

        if (rule->kind != QUEST_EXIT || !point_equal(rule->place, input_direction(input)))
            continue;
        for (int i = 0; i < edge.width * edge.height; i++) {
            Point feet = {edge.x + i % edge.width, edge.y + i / edge.width};
            Point ends = {zone_at(&all[index], feet), QUEST_NOTHING};

            if (ends.x != QUEST_NOTHING && quest_exit_arrival(story, rule, &feet)) {
                ends.y = zone_at(&all[rule->object], feet);
                is_wanted[i] |= !point_equal(ends, last);
            }
            last = ends;
        }
    }
    for (int i = 0; i < edge.width * edge.height; i++) {
        if (is_wanted[i])
            add_crossing(
                &all[index],
                (QuestCrossing){{edge.x + i % edge.width, edge.y + i / edge.width}, input});
    }
}

QuestZones *quest_zones_new(const QuestStory *story)
{
    QuestZones *zones = g_new(QuestZones, story->room_count);

    for (guint i = 0; i < story->room_count; i++)
        divide(&zones[i], story->rooms[i].level);
    for (guint i = 0; i < story->room_count; i++) {
        join_zones(&zones[i]);
        for (int side = 0; side < 4; side++)
            join_edge(zones, story, i, steps[side]);
    }
    return zones;
}

void quest_zones_free(QuestZones *zones, const QuestStory *story)
{
    for (guint i = 0; i < story->room_count; i++)
        g_ptr_array_unref(zones[i].crossings);
    g_free(zones);
}
