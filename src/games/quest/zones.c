#include "zones.h"

static const Input ways[] = {'4', '6', '8', '2', '7', '9', '1', '3'};

typedef struct {
    QuestTouch touch;
    guint props; /* the same only where the same footprints lie */
} Ground;

static Point beside(Point pixel, Input input)
{
    return (Point){pixel.x + input_direction(input).x, pixel.y + input_direction(input).y};
}

static void flood(QuestZones *zones, const Ground *ground, int seed)
{
    guint16 queue[QUEST_PIXELS];
    int length = 0;

    queue[length++] = seed;
    zones->zone_at[seed] = (gint16)zones->crossings->len;
    for (int next = 0; next < length; next++) {
        for (gsize i = 0; i < G_N_ELEMENTS(ways); i++) {
            Point to = beside(quest_pixel(queue[next]), ways[i]);
            int index = quest_index(to);

            if (area_contains(QUEST_ROOM_AREA, to) && ground[index].touch == ground[seed].touch &&
                ground[index].props == ground[seed].props &&
                zones->zone_at[index] == QUEST_NOTHING) {
                zones->zone_at[index] = zones->zone_at[seed];
                queue[length++] = index;
            }
        }
    }
    g_ptr_array_add(zones->crossings, g_array_new(FALSE, FALSE, sizeof(QuestCrossing)));
}

/* Each label inside the area gets a new one, which no pixel has had. */
static void add_footprint(Ground *ground, Area footprint, guint *labels)
{
    Area area = area_intersection(footprint, QUEST_ROOM_AREA);

    if (area_is_empty(area))
        return;

    g_autoptr(GHashTable) fresh = g_hash_table_new(NULL, NULL);

    for (int i = 0; i < area.width * area.height; i++) {
        Ground *here =
            &ground[quest_index((Point){area.x + i % area.width, area.y + i / area.width})];
        gpointer old = GUINT_TO_POINTER(here->props);

        if (!g_hash_table_contains(fresh, old))
            g_hash_table_insert(fresh, old, GUINT_TO_POINTER(++*labels));
        here->props = GPOINTER_TO_UINT(g_hash_table_lookup(fresh, old));
    }
}

static void add_footprints(Ground *ground, const QuestRoom *room)
{
    guint labels = 0;

    for (const QuestRule *rule = room->rules; rule < room->rules + room->rule_count; rule++) {
        const QuestProp *prop = rule->prop;

        if (prop && prop->goes_round) {
            add_footprint(ground, quest_prop_lasting_footprint(prop), &labels);
        } else if (prop) {
            add_footprint(ground, quest_prop_footprint(prop, prop->stops[0]), &labels);
            add_footprint(ground, quest_prop_footprint(prop, prop->stops[prop->stop_count - 1]),
                          &labels);
        }
    }
}

static void divide(QuestZones *zones, const QuestRoom *room)
{
    Ground ground[QUEST_PIXELS];

    zones->stances = g_hash_table_new_full(NULL, NULL, NULL, g_free);
    zones->crossings = g_ptr_array_new_with_free_func((GDestroyNotify)g_array_unref);
    for (int i = 0; i < QUEST_PIXELS; i++) {
        ground[i] = (Ground){quest_room_touch(room->level, quest_pixel(i))};
        zones->zone_at[i] = QUEST_NOTHING;
    }
    add_footprints(ground, room);
    for (int i = 0; i < QUEST_PIXELS; i++) {
        if (zones->zone_at[i] == QUEST_NOTHING && !(ground[i].touch & QUEST_TOUCH(QUEST_SOLID)))
            flood(zones, ground, i);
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

        for (gsize j = 0; from != QUEST_NOTHING && j < G_N_ELEMENTS(ways); j++) {
            int to = zone_at(zones, beside(quest_pixel(i), ways[j]));

            if (to != QUEST_NOTHING && to != from &&
                g_hash_table_add(joined, GINT_TO_POINTER(from * QUEST_PIXELS + to)))
                add_crossing(zones, (QuestCrossing){quest_pixel(i), ways[j]});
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
        divide(&zones[i], &story->rooms[i]);
    for (guint i = 0; i < story->room_count; i++) {
        join_zones(&zones[i]);
        for (int side = 0; side < 4; side++)
            join_edge(zones, story, i, ways[side]);
    }
    return zones;
}

static void add_stances(const QuestZones *zones, const QuestProp *prop, guint travelled,
                        QuestStance *stances)
{
    Area area = area_intersection(quest_prop_reach(prop, quest_prop_pose(prop, travelled, 0).feet),
                                  QUEST_ROOM_AREA);

    for (int y = area.y; y < area.y + area.height; y++) {
        for (int x = area.x; x < area.x + area.width; x++) {
            int zone = zone_at(zones, (Point){x, y});

            if (zone != QUEST_NOTHING)
                stances[zone] = (QuestStance){TRUE, {x, y}, travelled};
        }
    }
}

/* A prop's stances are for each zone in turn, first before it is sent and then after. */
QuestStance quest_zones_find_stance(QuestZones *zones, int zone, const QuestProp *prop,
                                    gboolean is_sent, guint *steps)
{
    gsize count = zones->crossings->len;
    QuestStance *stances = g_hash_table_lookup(zones->stances, prop);

    if (!stances) {
        stances = g_new0(QuestStance, 2 * count);
        g_hash_table_insert(zones->stances, (gpointer)prop, stances);
        for (guint ticks = 0; ticks == 0 || (prop->goes_round && ticks < prop->journey_ticks);
             ticks += prop->step_ticks) {
            add_stances(zones, prop, ticks, stances);
            ++*steps;
        }
        add_stances(zones, prop, prop->journey_ticks, stances + count);
    }
    return stances[(is_sent && !prop->goes_round ? count : 0) + zone];
}

void quest_zones_free(QuestZones *zones, const QuestStory *story)
{
    for (guint i = 0; i < story->room_count; i++) {
        g_ptr_array_unref(zones[i].crossings);
        g_hash_table_unref(zones[i].stances);
    }
    g_free(zones);
}
