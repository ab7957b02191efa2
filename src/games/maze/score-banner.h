/* The chase that runs to and fro under the high scores. */
#pragma once

#include "core/model/scene.h"

Scene *maze_show_score_banner(guint tick);
