#include "table.h"

#include <string.h>

#define BYTE_ORDER_MARK "\xef\xbb\xbf" /* without which some spreadsheets misread UTF-8 */

Table *table_new(guint name_column)
{
    Table *table = g_new(Table, 1);

    *table =
        (Table){g_ptr_array_new_with_free_func((GDestroyNotify)g_ptr_array_unref), name_column};
    return table;
}

void table_free(Table *table)
{
    g_ptr_array_unref(table->rows);
    g_free(table);
}

void table_start_row(Table *table)
{
    g_ptr_array_add(table->rows, g_ptr_array_new_with_free_func(g_free));
}

void table_add(Table *table, const char *format, ...)
{
    va_list arguments;

    va_start(arguments, format);
    g_ptr_array_add(table->rows->pdata[table->rows->len - 1], g_strdup_vprintf(format, arguments));
    va_end(arguments);
}

const char *table_get(const Table *table, guint row, guint column)
{
    const GPtrArray *cells = table->rows->pdata[row];

    return column < cells->len ? cells->pdata[column] : "";
}

static void append_cell(GString *csv, const char *text)
{
    g_autoptr(GString) cell = g_string_new(text);
    char first = text[strspn(text, " \t\r\n")];

    if (first && strchr("=+-@", first))
        g_string_prepend_c(cell, '\'');
    g_string_replace(cell, "\"", "\"\"", 0);
    if (strpbrk(cell->str, "\",;\t\r\n"))
        g_string_append_printf(csv, "\"%s\"", cell->str);
    else
        g_string_append(csv, cell->str);
}

GBytes *table_to_csv(const Table *table)
{
    GString *csv = g_string_new(BYTE_ORDER_MARK);

    for (guint row = 0; row < table->rows->len; row++) {
        for (guint column = 0; column < table_column_count(table); column++) {
            append_cell(csv, table_get(table, row, column));
            g_string_append(csv, column + 1 < table_column_count(table) ? "," : "\r\n");
        }
    }
    return g_string_free_to_bytes(csv);
}
