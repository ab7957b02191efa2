/* A room with its props drawn in, as a colour and a depth for each pixel: a z-buffer. */
#pragma once

#include "state.h"

typedef struct {
    gint16 colours[QUEST_PIXELS];
    gint16 depths[QUEST_PIXELS];
} QuestDepthBuffer;

/* With the props that the state shows; or if that is NULL, those that a new game would. */
void quest_buffer_fill(QuestDepthBuffer *buffer, const Level *room, const QuestState *state);

/* With every prop, even a hidden one. */
void quest_buffer_fill_all(QuestDepthBuffer *buffer, const Level *room);

/* Paints those of a bitmap's pixels that nothing is in front of. */
void quest_buffer_add(QuestDepthBuffer *buffer, QuestBitmap bitmap, Point feet);

/* Lays the same pixels over a scene instead, as sprites. */
void quest_buffer_add_sprites(const QuestDepthBuffer *buffer, QuestBitmap bitmap, Point feet,
                              Scene *scene);
