#include "things.h"

#include <string.h>

static const char characters[] = {
    [BOMBZ_EMPTY] = ' ', [BOMBZ_EARTH] = '.', [BOMBZ_MATCH] = 'D',
    [BOMBZ_FENCE] = 'B', [BOMBZ_METAL] = 'X', [BOMBZ_BOMB] = 'O',
};

gboolean bombz_is_known_character(Cell cell)
{
    return cell > 0 && cell < 128 && strchr(" " BOMBZ_CHARACTERS, (int)cell);
}

BombzThing bombz_thing_from_character(Cell cell)
{
    for (gsize thing = 0; thing < sizeof characters; thing++) {
        if (cell == (Cell)characters[thing])
            return thing;
    }
    return cell == '0' ? BOMBZ_LIT_BOMB : BOMBZ_EMPTY;
}

char bombz_thing_to_character(BombzThing thing)
{
    if (bombz_is_hot(thing))
        return bombz_is_lit(thing) ? '0' : '*';
    return characters[thing];
}
