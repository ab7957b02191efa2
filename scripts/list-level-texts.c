/* Prints what po/level-texts.h should hold: the built-in levels' texts, as xgettext reads them. */
#include <stdio.h>
#include <string.h>

#include "core/files/level-file.h"
#include "core/records/level-hints.h"

static void print_text(const char *what, const Level *level, const BuiltInSet *built_in,
                       const char *text)
{
    if (!text || !*text)
        return;
    printf("/* TRANSLATORS: the %s of “%s”, in %s */\nNC_(\"level\", \"", what, level_name(level),
           built_in->title);
    for (; *text; text++) {
        if (strchr("\"\\\n", *text))
            putchar('\\');
        putchar(*text == '\n' ? 'n' : *text);
    }
    puts("\");");
}

static void print_set(const BuiltInSet *built_in)
{
    g_autoptr(GFile) file = built_in_file(built_in->file);
    g_autoptr(LevelSet) set = level_set_load(file, built_in->file, NULL);

    for (guint i = 0; i < level_set_count(set); i++) {
        const Level *level = level_set_get(set, i);

        print_text("hint", level, built_in, level->fields[FIELD_HINT]);
        print_text("nudge", level, built_in, level_nudge(set->game, level));
        print_text("method", level, built_in, level_method(set->game, level));
        print_text("congratulation", level, built_in,
                   level_shown_text(set->game, level, FIELD_CONGRATULATION));
    }
}

/* It sets no locale, so nothing is translated. */
int main(void)
{
    puts("/* Written by scripts/update-translations, from data/levels. It is not compiled. */");
    puts("/* clang-format off */\n#pragma once");
    for (const Game *const *game = all_games; *game; game++) {
        for (const BuiltInSet *built_in = (*game)->built_in_sets; built_in->file; built_in++)
            print_set(built_in);
    }
    return 0;
}
