#include "editing.h"

#include <glib/gi18n.h>

#include "art.h"
#include "belongings.h"
#include "core/model/game-editing.h"
#include "core/model/game-layers.h"
#include "core/model/game-properties.h"
#include "depth-buffer.h"
#include "faults.h"
#include "forms.h"
#include "guides.h"
#include "sentences.h"

static const GameLayer layers[] = {
    [QUEST_PLANE_COLOUR] = {N_("Colour"), 'F'},
    [QUEST_PLANE_DEPTH] = {N_("Depth"), QUEST_BLANK_CELL},
    [QUEST_PLANE_COLLISION] = {N_("Collision"), QUEST_BLANK_CELL},
    {0},
};

static const PropertySchema *const schemas[] = {
    &quest_schemas[QUEST_SAY],   &quest_schemas[QUEST_ASK],  &quest_schemas[QUEST_GO],
    &quest_schemas[QUEST_GIVE],  &quest_schemas[QUEST_TAKE], &quest_schemas[QUEST_SET],
    &quest_schemas[QUEST_CLEAR], &quest_schemas[QUEST_SHOW], &quest_schemas[QUEST_HIDE],
    &quest_schemas[QUEST_SEND],  &quest_schemas[QUEST_RIDE], &quest_schemas[QUEST_PLAY],
    &quest_schemas[QUEST_END],   &quest_schemas[QUEST_PROP], &quest_schemas[QUEST_EXIT],
    &quest_schemas[QUEST_ITEM],  &quest_schemas[QUEST_HERO], NULL,
};

static Scene *show_layer(const Level *room, int layer)
{
    Scene *scene = scene_new(QUEST_WIDTH, QUEST_HEIGHT);
    Point start = quest_room_start(room);
    QuestDepthBuffer buffer;

    quest_buffer_fill_all(&buffer, room);
    for (int i = 0; i < QUEST_PIXELS; i++) {
        int collision = quest_room_value(room, QUEST_PLANE_COLLISION, i);

        /* The marks are about the paint, and would only dirty a prop that stands in front of it. */
        gboolean is_plain = layer == QUEST_PLANE_COLOUR &&
                            buffer.depths[i] != quest_room_value(room, QUEST_PLANE_DEPTH, i);

        scene->backdrop[i] = quest_editor_sprite(
            layer, buffer.colours[i], is_plain ? QUEST_NO_DEPTH : buffer.depths[i],
            is_plain && collision == QUEST_SOLID ? QUEST_WALKABLE : collision);
    }
    quest_add_guides(room, scene);
    scene_add_large_sprite(scene, 3, QUEST_ART_START, (float)start.x - 0.5F, (float)start.y - 2);
    return scene;
}

static Scene *rehearse(const Level *room, guint place, guint tick)
{
    g_autoptr(Level) others = level_copy(room);
    g_autoptr(Property) prop = g_ptr_array_steal_index(others->properties, place);
    Scene *scene = show_layer(others, QUEST_PLANE_COLOUR);

    quest_add_rehearsal(others, prop, tick, scene);
    return scene;
}

static SpriteId pixel_sprite(Cell cell)
{
    return QUEST_SPRITE(QUEST_ART_PIXEL, quest_cell_value(QUEST_PLANE_COLOUR, cell));
}

static Cell admit(Point square, Cell present, Cell drawn)
{
    return drawn;
}

static Cell transform(Cell cell, Transform how)
{
    return cell;
}

/* A drawing that is just like a built-in picture goes by that one's id. */
static const char *shorten_picture(const char *drawing)
{
    for (const GameChoice *choice = quest_builtin_choices; choice->id; choice++) {
        if (g_strcmp0(quest_bitmap(choice->id).rows, drawing) == 0)
            return choice->id;
    }
    return drawing;
}

static int mirror_prop(Property *prop)
{
    QuestBitmap bitmap = quest_bitmap(prop->values[QUEST_PROP_PICTURE]);
    Point stops[QUEST_MOST_STOPS];
    int count = quest_parse_path(prop->values[QUEST_PROP_PATH], stops);
    g_autoptr(GString) path = g_string_new(NULL);

    bitmap.is_mirrored = TRUE;

    g_autoptr(GPtrArray) frames = quest_bitmap_split(bitmap);
    g_autofree char *drawing = quest_bitmap_join(frames);

    for (int i = 0; i < count; i++)
        g_string_append_printf(path, "%s%d,%d", i ? " " : "", -stops[i].x, stops[i].y);
    property_set(prop, QUEST_PROP_PICTURE, shorten_picture(drawing));
    property_set(prop, QUEST_PROP_PATH, path->str);
    return 1 - bitmap.width % 2; /* with no middle column, it stands right of its middle */
}

/* A depth is a row, so it follows the thing up and down the room. */
static Cell lower(int layer, Cell cell, int rows, gboolean wraps)
{
    int depth = layer == QUEST_PLANE_DEPTH ? quest_cell_value(layer, cell) : QUEST_NO_DEPTH;

    if (depth < 0)
        return cell;
    depth = wraps ? (depth + rows % QUEST_HEIGHT + QUEST_HEIGHT) % QUEST_HEIGHT
                  : CLAMP(depth + rows, 0, QUEST_HEIGHT - 1);
    return QUEST_DIGIT(depth);
}

static int standing_field(const Property *property)
{
    return quest_kind(property) == QUEST_PROP ? QUEST_PROP_PLACE : -1;
}

static GPtrArray *split_picture(const char *value)
{
    return quest_bitmap_split(quest_bitmap(value));
}

const GameEditing quest_editing = {
    .template_file = "quest/template.quest",
    .admit = admit,
    .transform = transform,
    .find_faults = quest_find_faults,
};

const GameLayers quest_layers = {
    .list = layers,
    .show = show_layer,
    .is_pixel_art = TRUE,
    .pixel_sprite = pixel_sprite,
    .lower = lower,
    .standing_field = standing_field,
    .mirror = mirror_prop,
};

const GameProperties quest_properties = {
    .label = N_("What _Happens…"),
    .schemas = schemas,
    .title = N_("What Happens"),
    .suggest = quest_suggest_property,
    .attach = quest_attach_property,
    .check = quest_check_property,
    .describe = quest_describe,
    .find_owners = quest_find_owners,
    .follow_change = quest_follow_change,
    .remove = quest_remove_property,
    .adopt = quest_adopt_props,
    .find_at = quest_find_prop_at,
    .mark = quest_mark_property,
    .rehearse = rehearse,
    .split_picture = split_picture,
    .join_picture = quest_bitmap_join,
    .most_frames = QUEST_MOST_FRAMES,
};
