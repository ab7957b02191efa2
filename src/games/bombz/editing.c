#include "editing.h"

#include <glib/gi18n.h>

#include "repair.h"

/* Anything can go anywhere, and nothing has a direction. */
static Cell admit(Point square, Cell present, Cell drawn)
{
    return drawn;
}

static Cell transform(Cell cell, Transform how)
{
    return cell;
}

static void find_faults(const Level *level, Problems *problems)
{
    guint8 board[BOMBZ_SQUARES];

    bombz_repair_board(level, board, problems);
}

const GameEditing bombz_editing = {
    .template_file = "bombz/template.bombz",
    .admit = admit,
    .transform = transform,
    .find_faults = find_faults,
    .details_command = N_("Edit _Time Limit…"),
};
