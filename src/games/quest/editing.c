#include "editing.h"

#include <glib/gi18n.h>

#include "art.h"
#include "faults.h"
#include "sentences.h"
#include "stage.h"

static const GameLayer layers[] = {
    [QUEST_PLANE_COLOUR] = {N_("Colour"), 'F'},
    [QUEST_PLANE_DEPTH] = {N_("Depth"), QUEST_BLANK_CELL},
    [QUEST_PLANE_COLLISION] = {N_("Collision"), QUEST_BLANK_CELL},
    {0},
};

static const Form *const forms[] = {
    &quest_forms[QUEST_SAY],
    &quest_forms[QUEST_GO],
    &quest_forms[QUEST_GIVE],
    &quest_forms[QUEST_TAKE],
    &quest_forms[QUEST_SET],
    &quest_forms[QUEST_CLEAR],
    &quest_forms[QUEST_SHOW],
    &quest_forms[QUEST_HIDE],
    &quest_forms[QUEST_PLAY],
    &quest_forms[QUEST_END],
    &quest_forms[QUEST_PROP],
    &quest_forms[QUEST_EXIT],
    NULL,
};

static Scene *show_layer(const Level *room, int layer)
{
    Scene *scene = scene_new(QUEST_WIDTH, QUEST_HEIGHT);
    Point start = quest_room_start(room);
    QuestStage stage;

    quest_stage_set_all(&stage, room);
    for (int i = 0; i < QUEST_PIXELS; i++)
        scene->backdrop[i] = quest_plan_look(layer, stage.colours[i], stage.depths[i],
                                             quest_room_value(room, QUEST_PLANE_COLLISION, i));
    scene_add_large_sprite(scene, 3, QUEST_ART_START, (float)start.x - 0.5F, (float)start.y - 2);
    return scene;
}

static Cell admit(Point square, Cell present, Cell drawn)
{
    return drawn;
}

static Cell transform(Cell cell, Transform how)
{
    return cell;
}

/* A hot-spot that has no action yet, or else whatever set off the last action. */
static int suggest_trigger(const Level *room)
{
    QuestTouch idle = quest_room_spots(room);
    int last = QUEST_ON_ENTERING;

    for (guint i = 0; i < room->details->len; i++) {
        if (quest_is_action(quest_kind(level_detail(room, i)))) {
            last = quest_trigger(level_detail(room, i));
            idle &= ~QUEST_TOUCH(last);
        }
    }
    return idle ? g_bit_nth_lsf(idle, -1) : last;
}

static void suggest_detail(const LevelSet *set, guint index, Detail *detail)
{
    const Level *room = level_set_get(set, index);
    const Level *next = level_set_get(set, (index + 1) % level_set_count(set));
    int trigger = suggest_trigger(room);

    for (int i = 0; detail->form->blanks[i].label; i++) {
        const Blank *blank = &detail->form->blanks[i];

        if (blank->type == BLANK_CHOICE)
            detail_set(detail, i, blank->choices[0].id);
        else if (blank->type == BLANK_LEVEL)
            detail_set(detail, i, level_name(next));
        else if (blank->type == BLANK_SQUARE)
            detail_set_square(detail, i,
                              quest_room_start(quest_kind(detail) == QUEST_GO ? next : room));
    }
    if (quest_is_action(quest_kind(detail)) && trigger != QUEST_ON_ENTERING)
        detail_set_number(detail, QUEST_ACTION_WHEN, trigger);
}

const GameEditing quest_editing = {
    .template_file = "quest/template.quest",
    .layers = layers,
    .show_layer = show_layer,
    .admit = admit,
    .transform = transform,
    .find_faults = quest_find_faults,
    .find_set_faults = quest_find_story_faults,
    .details_command = N_("What _Happens…"),
    .forms = forms,
    .suggest_detail = suggest_detail,
    .describe_detail = quest_describe,
};
