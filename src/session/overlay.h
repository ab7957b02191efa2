/* What a game shows of its workings, if the View menu asks for it. */
#pragma once

#include "core/model/play.h"

/* The play as it stands, with any overlay. */
Scene *kb_show_play(const Play *play);

/* Adds any overlay for how a level would begin. */
void kb_add_overlay(Scene *scene, const Game *game, const Level *level);
