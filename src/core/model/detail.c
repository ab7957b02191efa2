#include "detail.h"

#include <glib/gi18n.h>

char *game_choice_name(const GameChoice *choice)
{
    return choice->number ? g_strdup_printf("%s %d", _(choice->label), choice->number)
                          : g_strdup(_(choice->label));
}

Detail *detail_new(const Form *form)
{
    Detail *detail = g_new0(Detail, 1);

    detail->form = form;
    for (int i = 0; form->blanks[i].label; i++)
        detail->values[i] = g_strdup("");
    return detail;
}

Detail *detail_copy(const Detail *detail)
{
    Detail *copy = g_memdup2(detail, sizeof *detail);

    for (int i = 0; i < DETAIL_MAX_BLANKS; i++)
        copy->values[i] = g_strdup(detail->values[i]);
    return copy;
}

void detail_free(Detail *detail)
{
    for (int i = 0; i < DETAIL_MAX_BLANKS; i++)
        g_free(detail->values[i]);
    g_free(detail);
}

gboolean detail_equal(const Detail *a, const Detail *b)
{
    for (int i = 0; i < DETAIL_MAX_BLANKS; i++) {
        if (g_strcmp0(a->values[i], b->values[i]) != 0)
            return FALSE;
    }
    return a->form == b->form;
}

void detail_set(Detail *detail, int blank, const char *value)
{
    char *copy = g_strdup(value);

    g_free(detail->values[blank]);
    detail->values[blank] = copy;
}

void detail_set_number(Detail *detail, int blank, int number)
{
    g_free(detail->values[blank]);
    detail->values[blank] = g_strdup_printf("%d", number);
}

int detail_number(const Detail *detail, int blank)
{
    const Blank *kind = &detail->form->blanks[blank];
    gint64 number = g_ascii_strtoll(detail->values[blank], NULL, 10);

    return (int)CLAMP(number, kind->least, kind->most);
}

void detail_set_square(Detail *detail, int blank, Point square)
{
    g_free(detail->values[blank]);
    detail->values[blank] = g_strdup_printf("%d,%d", square.x, square.y);
}

Point detail_square(const Detail *detail, int blank)
{
    char *rest = NULL;
    gint64 x = g_ascii_strtoll(detail->values[blank], &rest, 10);
    gint64 y = *rest == ',' ? g_ascii_strtoll(rest + 1, NULL, 10) : 0;

    return (Point){(int)CLAMP(x, 0, G_MAXINT16), (int)CLAMP(y, 0, G_MAXINT16)};
}
