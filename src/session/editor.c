#include "editor.h"

#include "settings.h"
#include "signals.h"

/* Zooming in stops while so many squares are still in view across the board. */
#define FEWEST_COLUMNS 9

static const int zooms[] = {1, 2, 3, 4, 6, 8};

struct _KbEditor {
    GObject parent;
    KbDocument *document;
    Editor *editor;
    LevelSet *original;
    Level *level; /* the document's, as it was last seen */
    guint index;
    int zoom_index;
    gulong level_handler;
    KbStoryFaults *story_faults;
    KbTrials *trials;
    KbForecaster *forecaster;
    KbChecker *checker;
};

static guint changed_signal;

static const char *const tool_ids[TOOL_COUNT] = {
    [TOOL_PENCIL] = "pencil",       [TOOL_LINE] = "line",
    [TOOL_RECTANGLE] = "rectangle", [TOOL_FILLED_RECTANGLE] = "filled-rectangle",
    [TOOL_FILL] = "fill",           [TOOL_PICKER] = "picker",
    [TOOL_MARQUEE] = "marquee",     [TOOL_OVAL] = "oval",
    [TOOL_REPLACE] = "replace",     [TOOL_ERASER] = "eraser",
};

G_DEFINE_FINAL_TYPE(KbEditor, kb_editor, G_TYPE_OBJECT)

const char *kb_tool_to_id(Tool tool)
{
    return tool_ids[tool];
}

Tool kb_tool_from_id(const char *id)
{
    for (Tool tool = 0; tool < TOOL_COUNT; tool++) {
        if (g_str_equal(tool_ids[tool], id))
            return tool;
    }
    return TOOL_PENCIL;
}

static void recall_brush(KbEditor *self)
{
    Brush brush = editor_brush(self->editor);
    g_autofree char *tool = NULL;
    g_autofree char *chosen = NULL;

    g_settings_get(kb_settings(), "brush", "(ssbb)", &tool, &chosen, &brush.mirrors_left_right,
                   &brush.mirrors_top_bottom);
    brush.tool = kb_tool_from_id(tool);
    for (const Item *item = self->original->game->items; item->name; item++) {
        if (g_str_equal(item->name, chosen) && item->number == 0)
            brush.item = item;
    }
    editor_set_brush(self->editor, brush);
}

static void remember_brush(KbEditor *self)
{
    Brush brush = editor_brush(self->editor);

    g_settings_set(kb_settings(), "brush", "(ssbb)", kb_tool_to_id(brush.tool), brush.item->name,
                   brush.mirrors_left_right, brush.mirrors_top_bottom);
}

static void note_level(KbEditor *self)
{
    g_clear_pointer(&self->level, level_unref);
    self->level = level_ref(document_level(kb_document_peek(self->document)));
    self->index = kb_document_get_index(self->document);
}

/* A gesture belongs to the level as it was, so it ends when something else changes that. */
static void on_level_changed(KbEditor *self)
{
    if (self->index != kb_document_get_index(self->document) ||
        !level_equal(self->level, document_level(kb_document_peek(self->document))))
        editor_cancel(self->editor);
    note_level(self);
    g_signal_emit(self, changed_signal, 0);
}

Editor *kb_editor_peek(KbEditor *self)
{
    return self->editor;
}

Editor *kb_editor_begin_edit(KbEditor *self)
{
    return self->editor;
}

void kb_editor_end_edit(KbEditor *self)
{
    note_level(self);
    g_signal_handler_block(self->document, self->level_handler);
    kb_document_end_edit(self->document);
    g_signal_handler_unblock(self->document, self->level_handler);
    g_signal_emit(self, changed_signal, 0);
}

void kb_editor_end_gesture(KbEditor *self)
{
    if (!editor_is_pressed(self->editor))
        return;
    editor_release(kb_editor_begin_edit(self));
    kb_editor_end_edit(self);
}

KbStoryFaults *kb_editor_get_story_faults(KbEditor *self)
{
    return self->story_faults;
}

KbTrials *kb_editor_get_trials(KbEditor *self)
{
    return self->trials;
}

KbForecaster *kb_editor_get_forecaster(KbEditor *self)
{
    return self->forecaster;
}

KbChecker *kb_editor_get_checker(KbEditor *self)
{
    return self->checker;
}

int kb_editor_get_zoom(KbEditor *self)
{
    return zooms[self->zoom_index];
}

gboolean kb_editor_can_zoom(KbEditor *self, int step)
{
    int index = self->zoom_index + step;

    return index >= 0 && index < (int)G_N_ELEMENTS(zooms) &&
           (step < 0 || zooms[index] * FEWEST_COLUMNS <= self->level->layers[0]->width);
}

void kb_editor_zoom(KbEditor *self, int step)
{
    if (!kb_editor_can_zoom(self, step))
        return;
    self->zoom_index += step;
    g_signal_emit(self, changed_signal, 0);
}

void kb_editor_zoom_to_fit(KbEditor *self)
{
    kb_editor_zoom(self, -self->zoom_index);
}

const LevelSet *kb_editor_get_original(KbEditor *self)
{
    return self->original;
}

static void pass_change_on(KbEditor *self)
{
    g_signal_emit(self, changed_signal, 0);
}

KbEditor *kb_editor_new(KbDocument *document, KbRecords *records)
{
    KbEditor *self = g_object_new(KB_TYPE_EDITOR, NULL);

    self->document = g_object_ref(document);
    self->editor = editor_new(kb_document_begin_edit(document));
    self->original = level_set_ref(kb_document_get_set(document));

    /* First, so that they have followed a change by the time that it is passed on. */
    self->trials = kb_trials_new(document, records);
    kb_connect(self->trials, "changed", pass_change_on, self);
    if (self->original->game->inspector) {
        self->forecaster = kb_forecaster_new(document, self->trials);
        kb_connect(self->forecaster, "changed", pass_change_on, self);
    }
    if (self->original->game->solving) {
        self->checker = kb_checker_new(document, records);
        kb_connect(self->checker, "changed", pass_change_on, self);
    }
    self->level_handler = kb_connect(document, "notify::level", on_level_changed, self);
    self->story_faults = kb_story_faults_new(document);
    note_level(self);
    recall_brush(self);
    return self;
}

static void finalize(GObject *object)
{
    KbEditor *self = KB_EDITOR(object);

    remember_brush(self);
    if (self->checker)
        g_object_run_dispose(G_OBJECT(self->checker));
    g_clear_object(&self->checker);
    g_clear_object(&self->forecaster);
    g_object_unref(self->trials);
    g_object_unref(self->story_faults);
    editor_free(self->editor);
    level_unref(self->level);
    level_set_unref(self->original);
    g_object_unref(self->document);
    G_OBJECT_CLASS(kb_editor_parent_class)->finalize(object);
}

static void kb_editor_class_init(KbEditorClass *class)
{
    G_OBJECT_CLASS(class)->finalize = finalize;
    changed_signal = kb_signal_new(class, "changed");
}

static void kb_editor_init(KbEditor *self)
{
}
