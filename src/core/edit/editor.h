/* Drawing on a document's current level, with no toolkit: the window only feeds it gestures. */
#pragma once

#include "core/model/game-editing.h"
#include "document.h"
#include "item-choice.h"
#include "stroke.h"

typedef enum {
    PRESS_DRAW,
    PRESS_ERASE,
    PRESS_COPY, /* picks up the piece; but dragging a selection leaves a copy behind */
} Press;

typedef struct Editor Editor;

/* The document must outlive it. */
Editor *editor_new(Document *document);
void editor_free(Editor *editor);

Brush editor_brush(const Editor *editor);
void editor_set_brush(Editor *editor, Brush brush);

/* The tool to go back to from one that has no use for the item. */
Tool editor_drawing_tool(const Editor *editor);

/* Takes up the item that was last used on that layer. */
void editor_set_layer(Editor *editor, int layer);

/* Turns the item in hand, even in the middle of a stroke. See item_turned. */
void editor_turn_item(Editor *editor, gboolean is_clockwise);
gboolean editor_can_turn_item(const Editor *editor);

/* Those that have been drawn with. */
const RecentItems *editor_recent_items(const Editor *editor);

/* A gesture is a press, any moves, and a release, which makes one step of undo. */
void editor_press(Editor *editor, Press press);
void editor_move(Editor *editor, Point square);
void editor_release(Editor *editor);

/* Abandons any gesture, and drops any selection. */
void editor_cancel(Editor *editor);

gboolean editor_is_pressed(const Editor *editor);
Point editor_cursor(const Editor *editor);

/* The box round what the brush covers at the cursor. It may overhang the board. */
Area editor_nib(const Editor *editor);

/* What a shape or a selection spans while it is being dragged out; otherwise empty. */
Area editor_dragged_area(const Editor *editor);

/* Adds the axis of each mirror that is on. */
void editor_mark_mirrors(const Editor *editor, Scene *scene);

/* The level with the gesture so far. */
const Level *editor_level(const Editor *editor);

/* The level as a click would leave it, or NULL if a click would not draw. */
Level *editor_preview(const Editor *editor);

/* The place of one of the level's properties, or -1. A gesture chooses one if the brush is of the
 * kind that does, and otherwise lets go of it. */
int editor_chosen_property(const Editor *editor);
void editor_choose_property(Editor *editor, int place);
gboolean editor_brush_chooses(const Editor *editor);

Area editor_selection(Editor *editor);
void editor_select_all(Editor *editor);
void editor_transform(Editor *editor, Transform transform);

/* Moves the selection, and the cursor with it. With everything selected, this and a drag shift the
 * level round: what leaves by one side comes back by the other. */
void editor_nudge(Editor *editor, Point step);

/* Empties the selection, or else removes a property that the brush has chosen, or else empties the
 * square under the cursor. */
void editor_delete(Editor *editor);

/* The same, for what has been copied: whatever mentions it is kept, for when it is pasted. */
void editor_cut(Editor *editor);
gboolean editor_can_cut(Editor *editor);

/* The selection in the file's own characters; or else a property on the board that the brush has
 * chosen; or else the level with its texts. */
char *editor_copy(Editor *editor);
char *editor_copy_layer(Editor *editor); /* only the squares, and only of the layer in hand */
gboolean editor_paste(Editor *editor, const char *text, GError **error);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(Editor, editor_free)
