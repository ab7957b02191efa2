/*
 * Every set only grows, until a fixed point. A square that is not open still holds what it holds
 * now, so of most pieces it is enough to ask whether they can leave. Only those that act on others
 * are followed further, each kind as a range of the squares that it might come to.
 *
 * A diagonal step needs empty squares beside it, and with those two straight steps do as much.
 */
#include "reachability.h"

#include "games/kye/player.h"

enum {
    AXES = 2,
};

typedef struct {
    Mask beasts, stickers[AXES], bouncers[AXES];
} Ranges;

typedef struct {
    KyeReachability found;
    Ranges ranges;
} Sets;

/* What might move a piece one way, as the squares on which it would. */
typedef struct {
    KyeHeading heading;
    Mask room; /* the next square might take it, or swallow it */
    Mask pushed, bounced, pulled;
    Mask held; /* by a sticker that never moves, so it can't move itself */
} Forces;

static int axis_of(KyeHeading heading)
{
    return kye_is_vertical(heading);
}

static Mask mask_around(Mask mask)
{
    mask = mask_or(mask, mask_along(mask, KYE_RIGHT));
    return mask_or(mask, mask_along(mask, KYE_UP));
}

Mask kye_find_rebirth_squares(const KyeState *state)
{
    Mask squares = mask_of(state->start);

    for (int ring = 0; ring < KYE_REBIRTH_RINGS; ring++)
        squares = mask_around(squares);
    return squares;
}

/* The squares from which something is two steps ahead, across a gap. */
static Mask across_gap(const Sets *sets, Mask attraction, KyeHeading heading)
{
    return mask_before(mask_and(mask_before(attraction, heading), sets->found.open), heading);
}

static Mask find_held(const Sets *sets)
{
    const Mask *stickers = sets->ranges.stickers;

    return mask_or(
        mask_along(mask_without(stickers[axis_of(KYE_RIGHT)], sets->found.open), KYE_RIGHT),
        mask_along(mask_without(stickers[axis_of(KYE_UP)], sets->found.open), KYE_UP));
}

static Forces find_forces(const Sets *sets, KyeHeading heading, Mask held)
{
    int axis = axis_of(heading);

    return (Forces){
        .heading = heading,
        .room = mask_before(mask_or(sets->found.open, sets->found.blackies), heading),
        .pushed = mask_after(sets->found.reach, heading),
        .bounced = mask_after(mask_without(sets->ranges.bouncers[axis], held), heading),
        .pulled = across_gap(sets, sets->ranges.stickers[axis], heading),
        .held = held,
    };
}

/* Opens the squares that the pieces could leave, and returns those that they would come to. */
static Mask move(Sets *sets, const Forces *forces, Mask pieces)
{
    Mask moving = mask_and(pieces, forces->room);

    sets->found.open = mask_or(sets->found.open, moving);
    return mask_and(mask_after(moving, forces->heading), sets->found.open);
}

static void spread(Sets *sets, const Forces *forces, Mask *range, Mask moved_on)
{
    if (mask_any(*range))
        *range = mask_or(*range, move(sets, forces, mask_and(*range, moved_on)));
}

static void spread_ranges(Sets *sets, const Forces *forces)
{
    Ranges *ranges = &sets->ranges;
    int along = axis_of(forces->heading), across = 1 - along;
    Mask shoved = mask_or(forces->pushed, forces->bounced);
    Mask forced = mask_or(shoved, forces->pulled);
    Mask lured = across_gap(sets, sets->found.reach, forces->heading);
    Mask roaming = mask_or(forced, mask_without(forces->room, forces->held));

    spread(sets, forces, &sets->found.blackies, forces->bounced);
    spread(sets, forces, &ranges->beasts, roaming);
    spread(sets, forces, &ranges->bouncers[along], roaming);
    spread(sets, forces, &ranges->bouncers[across], forced);
    spread(sets, forces, &ranges->stickers[along], mask_or(shoved, lured));
    spread(sets, forces, &ranges->stickers[across], forced);
}

/* A diagonal push needs all four squares beside the piece. */
static void push_diagonally(const Sets *sets, Mask *range)
{
    Mask pushed = mask_and(*range, mask_beside(sets->found.reach));

    if (!mask_any(pushed))
        return;
    FOR_EACH_HEADING (heading)
        pushed = mask_and(pushed, mask_before(sets->found.open, heading));
    *range = mask_or(*range, mask_and(mask_around(pushed), sets->found.open));
}

/* What follows from the board alone. */
typedef struct {
    Mask doors[KYE_HEADINGS], all_doors;
    Mask food, harmless, rebirth_squares;
    Mask sliding[KYE_HEADINGS]; /* those that head this way, or might be turned to */
    Mask rolling[KYE_HEADINGS]; /* the rockies among them that are up against something round */
} Board;

static void find_sliders(Board *board, const KyeBitboards *bitboards)
{
    Mask turners = kye_bitboards_find(bitboards, KYE_KIND_TURNER);
    Mask rockies = kye_bitboards_find(bitboards, KYE_KIND_ROCKY);
    Mask round = mask_without(
        kye_bitboards_find(bitboards, KYE_KIND_WALL | KYE_KIND_ROUND_BLOCK | KYE_KIND_ROCKY),
        bitboards->things[KYE_PLAIN_WALL]);
    Mask turning = {0};

    FOR_EACH_HEADING (heading) {
        board->sliding[heading] = kye_bitboards_sliders(bitboards, heading);
        turning =
            mask_or(turning, mask_and(board->sliding[heading], mask_before(turners, heading)));
    }
    FOR_EACH_HEADING (heading) {
        board->sliding[heading] = mask_or(board->sliding[heading], turning);
        board->rolling[heading] =
            mask_and(mask_and(board->sliding[heading], rockies), mask_before(round, heading));
    }
}

static void read_board(Board *board, const KyeBitboards *bitboards, const KyeState *state)
{
    *board = (Board){
        .food = kye_bitboards_find(bitboards, KYE_KIND_FOOD),
        .harmless = kye_bitboards_find(bitboards, KYE_KINDS_HARMLESS_PIECE & ~KYE_KIND_STICKER),
    };
    if (state->lives > 1)
        board->rebirth_squares = kye_find_rebirth_squares(state);
    FOR_EACH_HEADING (heading) {
        board->doors[heading] = kye_bitboards_find_headed(bitboards, KYE_KIND_DOOR, heading);
        if (state->underfoot && (int)kye_heading_of(state->underfoot) == heading)
            mask_toggle(&board->doors[heading], state->kye);
        board->all_doors = mask_or(board->all_doors, board->doors[heading]);
    }
    find_sliders(board, bitboards);
}

static void move_harmless_pieces(Sets *sets, const Board *board, const Forces *forces)
{
    KyeHeading heading = forces->heading;
    Mask drift = mask_or(forces->bounced, forces->pulled);
    Mask lanes = mask_and(sets->found.open, mask_before(sets->found.open, heading));
    Mask rolling = mask_and(board->rolling[heading], mask_along(lanes, kye_left_of(heading)));

    sets->found.drift[heading] = drift;
    sets->found.open = mask_or(sets->found.open, mask_without(rolling, forces->held));
    move(sets, forces,
         mask_or(mask_and(board->harmless, mask_or(drift, forces->pushed)),
                 mask_without(board->sliding[heading], forces->held)));
}

/* Being hurt in a door takes the door away. */
static void move_player(Sets *sets, const Board *board)
{
    KyeReachability *found = &sets->found;
    Mask hurt = mask_and(found->reach,
                         mask_or(mask_beside(sets->ranges.beasts), mask_around(found->blackies)));

    if (mask_any(hurt) && mask_any(board->rebirth_squares)) {
        found->open = mask_or(found->open, hurt);
        found->rebirths = mask_and(board->rebirth_squares, found->open);
        found->reach = mask_or(found->reach, found->rebirths);
    }
    FOR_EACH_HEADING (heading)
        found->walkable.entries[heading] =
            mask_or(mask_or(found->open, board->food), board->doors[heading]);
    kye_flood(&found->reach, &found->walkable);
    found->open = mask_or(found->open, mask_without(found->reach, board->all_doors));
}

static void grow(Sets *sets, const Board *board)
{
    move_player(sets, board);

    Mask held = find_held(sets);

    FOR_EACH_HEADING (heading) {
        Forces forces = find_forces(sets, heading, held);

        move_harmless_pieces(sets, board, &forces);
        spread_ranges(sets, &forces);
    }
    push_diagonally(sets, &sets->ranges.beasts);
    for (int axis = 0; axis < AXES; axis++) {
        push_diagonally(sets, &sets->ranges.stickers[axis]);
        push_diagonally(sets, &sets->ranges.bouncers[axis]);
    }
}

/* The other sets follow from these, and none shrinks, so the same size means a fixed point. */
static guint measure(const Sets *sets)
{
    guint size = mask_count(sets->found.reach) + mask_count(sets->found.open) +
                 mask_count(sets->found.blackies) + mask_count(sets->ranges.beasts);

    for (int axis = 0; axis < AXES; axis++)
        size += mask_count(sets->ranges.stickers[axis]) + mask_count(sets->ranges.bouncers[axis]);
    return size;
}

void kye_find_reachability(KyeReachability *reachability, const KyeBitboards *bitboards,
                           const KyeState *state)
{
    Board board;
    Sets sets = {
        .found.reach = mask_of(state->kye),
        .found.open = kye_bitboards_find(bitboards, KYE_KIND_EMPTY | KYE_KIND_TIMER),
        .found.blackies = kye_bitboards_find(bitboards, KYE_KIND_BLACKY),
        .ranges.beasts = kye_bitboards_beasts(bitboards),
    };

    read_board(&board, bitboards, state);
    FOR_EACH_HEADING (heading) {
        Mask *bouncers = &sets.ranges.bouncers[axis_of(heading)];

        sets.ranges.stickers[axis_of(heading)] = kye_bitboards_stickers(bitboards, heading);
        *bouncers =
            mask_or(*bouncers, kye_bitboards_find_headed(bitboards, KYE_KIND_BOUNCER, heading));
    }
    for (guint size = measure(&sets), last_size = 0; size > last_size; size = measure(&sets)) {
        last_size = size;
        grow(&sets, &board);
    }
    *reachability = sets.found;
}
