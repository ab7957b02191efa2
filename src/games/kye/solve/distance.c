#include "distance.h"

guint kye_guess_distance(const KyeState *state)
{
    return 10 * state->diamonds + 10 * (KYE_LIVES - state->lives);
}
