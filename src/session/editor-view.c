#include "editor-view.h"

#include <glib/gi18n.h>

#include "check-commands.h"
#include "core/edit/faults.h"
#include "core/edit/forecast-view.h"
#include "core/model/game-editing.h"
#include "core/model/game-inspector.h"
#include "core/model/game-layers.h"
#include "core/model/game-properties.h"
#include "overlay.h"
#include "test-commands.h"

static Editor *editor_of(KbSession *session)
{
    return kb_editor_peek(kb_session_get_editor(session));
}

static Scene *show_level(KbSession *session, const Level *level)
{
    const Game *game = kb_session_get_game(session);

    if (game->layers)
        return game->layers->show(level, editor_brush(editor_of(session)).item->layer);
    return game->view->show_level(level);
}

static void mark_faults(Scene *scene, const Problems *faults)
{
    for (guint i = 0; i < problems_count(faults); i++)
        scene_add_mark(scene, MARK_FAULT, problems_get(faults, i)->squares, 0);
}

static void mark_preview(KbSession *session, Scene *scene)
{
    g_autoptr(Level) level = editor_preview(editor_of(session));
    g_autoptr(Scene) before = level ? show_level(session, editor_level(editor_of(session))) : NULL;
    g_autoptr(Scene) after = level ? show_level(session, level) : NULL;

    for (int i = 0; after && i < scene->width * scene->height; i++) {
        if (after->backdrop[i] != before->backdrop[i])
            scene_add_mark(scene, MARK_PREVIEW, (Area){i % scene->width, i / scene->width, 1, 1},
                           after->backdrop[i]);
    }
}

/* Of the piece under the cursor, or on an empty square, of the one that is held over it. */
static const Fate *find_pointed_fate(KbSession *session)
{
    KbForecaster *forecaster = kb_session_get_forecaster(session);
    const Level *level = editor_level(editor_of(session));
    Point at = editor_cursor(editor_of(session));
    g_autoptr(Level) preview = forecaster && grid_get(level->layers[0], at.x, at.y) == ' '
                                   ? editor_preview(editor_of(session))
                                   : NULL;

    return forecaster
               ? kb_forecaster_get_fate(forecaster, preview ? preview : level, at, preview != NULL)
               : NULL;
}

static void mark_failure(KbSession *session, Scene *scene)
{
    Moment moment;

    if (kb_trials_find_failure(kb_editor_get_trials(kb_session_get_editor(session)), &moment))
        scene_add_time(scene, moment, kb_session_get_game(session));
}

static void mark_review(KbSession *session, Scene *scene)
{
    KbChecker *checker = kb_session_get_checker(session);

    if (checker && kb_checker_shows_review(checker) && kb_checker_get_current(checker))
        kb_check_mark(kb_checker_get_current(checker), scene);
}

static void follow_cursor(KbSession *session, const Fate *fate, Scene *scene)
{
    const GameInspector *inspector = kb_session_get_game(session)->inspector;
    const Item *item = editor_brush(editor_of(session)).item;
    Point at = editor_cursor(editor_of(session));

    /* A preview would hide the piece that is being asked about. */
    if (!fate || !fate_has_news(fate) ||
        grid_get(editor_level(editor_of(session))->layers[0], at.x, at.y) == ' ')
        mark_preview(session, scene);
    if (fate)
        scene_add_fate(scene, fate, kb_session_get_game(session));
    if (inspector && inspector->annotate)
        inspector->annotate(editor_level(editor_of(session)), editor_cursor(editor_of(session)),
                            scene);
    if (item->tool && item->tool->hover)
        item->tool->hover(editor_level(editor_of(session)), editor_cursor(editor_of(session)),
                          scene);
}

Scene *kb_show_editor(KbSession *session, const Problems *faults, gboolean has_cursor)
{
    KbForecaster *forecaster = kb_session_get_forecaster(session);
    const Fate *fate = has_cursor ? find_pointed_fate(session) : NULL;
    Scene *scene = forecaster ? kb_forecaster_show(forecaster, editor_level(editor_of(session)))
                              : show_level(session, editor_level(editor_of(session)));
    Area board = {0, 0, scene->width, scene->height};

    if (!forecaster || kb_forecaster_get_tick(forecaster) == 0)
        mark_review(session, scene);
    if (has_cursor)
        follow_cursor(session, fate, scene);
    if (!forecaster || kb_forecaster_get_tick(forecaster) == 0)
        kb_add_overlay(scene, kb_session_get_game(session), editor_level(editor_of(session)));
    if (editor_chosen_property(editor_of(session)) >= 0)
        kb_session_get_game(session)->properties->mark(
            editor_level(editor_of(session)), editor_chosen_property(editor_of(session)), scene);
    mark_faults(scene, faults);
    mark_failure(session, scene);
    editor_mark_mirrors(editor_of(session), scene);
    scene_add_mark(scene, MARK_SELECTION,
                   area_intersection(editor_selection(editor_of(session)), board), 0);
    if (has_cursor)
        scene_add_mark(scene, MARK_CURSOR, area_intersection(editor_nib(editor_of(session)), board),
                       0);
    return scene;
}

Problems *kb_find_editor_faults(KbSession *session)
{
    KbEditor *editor = kb_session_get_editor(session);
    Problems *faults = find_faults(kb_session_get_set(session), kb_session_get_index(session),
                                   editor_level(editor_of(session)));

    kb_story_faults_add_to(kb_editor_get_story_faults(editor), faults);
    kb_trials_add_failure_to(kb_editor_get_trials(editor), faults);
    return faults;
}

static char *describe_square(KbSession *session)
{
    Area dragged = editor_dragged_area(editor_of(session));

    if (!area_is_empty(dragged))
        return g_strdup_printf(_("%d × %d from (%d,%d)"), dragged.width, dragged.height, dragged.x,
                               dragged.y);

    const Game *game = kb_session_get_game(session);
    Point at = editor_cursor(editor_of(session));
    int layer = editor_brush(editor_of(session)).item->layer;
    Cell cell = grid_get(editor_level(editor_of(session))->layers[layer], at.x, at.y);
    g_autoptr(Level) preview = cell == ' ' ? editor_preview(editor_of(session)) : NULL;
    Cell drawn = preview ? grid_get(preview->layers[layer], at.x, at.y) : cell;
    const Fate *fate = find_pointed_fate(session);
    g_autofree char *more = fate ? fate_describe(fate, game) : NULL;
    const Item *item = game_find_item(game, layer, more ? drawn : cell);
    g_autofree char *name =
        item ? item_name(item) : g_strdup(cell == ' ' ? _("Empty") : _("Unknown character"));

    if (more)
        return g_strdup_printf(_("(%d,%d) %s: %s"), at.x, at.y, name, more);
    return g_strdup_printf(_("(%d,%d) %s"), at.x, at.y, name);
}

char *kb_describe_cursor(KbSession *session)
{
    KbForecaster *forecaster = kb_session_get_forecaster(session);
    g_autofree char *square = describe_square(session);

    if (!forecaster || kb_forecaster_get_tick(forecaster) == 0)
        return g_steal_pointer(&square);
    /* Translators: %s is what is on a square, while a later moment is showing. */
    return g_strdup_printf(_("At the start: %s"), square);
}
