/* A room with its props in it, and the one rule of who is in front. */
#pragma once

#include "rules.h"

typedef struct {
    gint16 colours[QUEST_PIXELS];
    gint16 depths[QUEST_PIXELS];
} QuestStage;

/* With the props that the state shows; or if that is NULL, those that a new game would. */
void quest_stage_set(QuestStage *stage, const Level *room, const QuestState *state);

/* With every prop, even a hidden one. */
void quest_stage_set_all(QuestStage *stage, const Level *room);

/* Paints those of a figure's pixels that nothing is in front of. */
void quest_stage_add(QuestStage *stage, QuestFigure figure, Point feet);

/* Lays the same pixels over a scene instead, as sprites. */
void quest_stage_add_sprites(const QuestStage *stage, QuestFigure figure, Point feet, Scene *scene);
