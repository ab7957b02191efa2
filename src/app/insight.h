/* What a game shows of its workings, if the View menu asks for it. */
#pragma once

#include "core/model/play.h"

/* The play as it stands, with any insight. */
Scene *kb_show_play(const Play *play);

/* Adds any insight into how a level would begin. */
void kb_add_insight(Scene *scene, const Game *game, const Level *level);
