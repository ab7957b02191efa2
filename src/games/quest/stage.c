#include "stage.h"

#include "art.h"

/* Below 0 where the figure has no pixel, or is behind something. */
static int colour_seen(const QuestStage *stage, QuestFigure figure, Point feet, Point pixel)
{
    Area area = quest_figure_area(figure, feet);

    if (feet.y <= stage->depths[quest_index(pixel)])
        return QUEST_INVALID;
    return quest_figure_colour(figure, pixel.x - area.x, pixel.y - area.y);
}

void quest_stage_add(QuestStage *stage, QuestFigure figure, Point feet)
{
    Area area = area_intersection(quest_figure_area(figure, feet), QUEST_ROOM_AREA);

    for (int i = 0; i < area.width * area.height; i++) {
        Point pixel = {area.x + i % area.width, area.y + i / area.width};
        int colour = colour_seen(stage, figure, feet, pixel);

        if (colour >= 0) {
            stage->colours[quest_index(pixel)] = (gint16)colour;
            stage->depths[quest_index(pixel)] = (gint16)feet.y;
        }
    }
}

void quest_stage_add_sprites(const QuestStage *stage, QuestFigure figure, Point feet, Scene *scene)
{
    Area area = area_intersection(quest_figure_area(figure, feet), QUEST_ROOM_AREA);

    for (int i = 0; i < area.width * area.height; i++) {
        Point pixel = {area.x + i % area.width, area.y + i / area.width};
        int colour = colour_seen(stage, figure, feet, pixel);

        if (colour >= 0)
            scene_add_sprite(scene, 0, QUEST_SPRITE(QUEST_ART_PIXEL, colour), (float)pixel.x,
                             (float)pixel.y);
    }
}

static void set_bare(QuestStage *stage, const Level *room)
{
    for (int i = 0; i < QUEST_PIXELS; i++) {
        stage->colours[i] = (gint16)quest_room_value(room, QUEST_PLANE_COLOUR, i);
        stage->depths[i] = (gint16)quest_room_value(room, QUEST_PLANE_DEPTH, i);
    }
}

static void add_prop(QuestStage *stage, const Property *prop)
{
    quest_stage_add(stage, quest_figure(prop->values[QUEST_PROP_PICTURE]),
                    property_square(prop, QUEST_PROP_PLACE));
}

static gboolean is_there_at_first(const Property *prop)
{
    return quest_prop_starts_shown(prop) && !*prop->values[quest_condition_field(prop->schema)];
}

void quest_stage_set(QuestStage *stage, const Level *room, const QuestState *state)
{
    set_bare(stage, room);
    for (guint i = 0; i < room->properties->len; i++) {
        const Property *property = level_property(room, i);

        if (quest_kind(property) == QUEST_PROP &&
            (state ? quest_shows_prop(state, &quest_room(state)->rules[i])
                   : is_there_at_first(property)))
            add_prop(stage, property);
    }
}

void quest_stage_set_all(QuestStage *stage, const Level *room)
{
    set_bare(stage, room);
    for (guint i = 0; i < room->properties->len; i++) {
        if (quest_kind(level_property(room, i)) == QUEST_PROP)
            add_prop(stage, level_property(room, i));
    }
}
