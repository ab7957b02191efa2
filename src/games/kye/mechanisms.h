/* The machines in Kye's scrapbook. */
#pragma once

#include "core/model/game-mechanisms.h"

extern const Mechanism kye_mechanisms[];
