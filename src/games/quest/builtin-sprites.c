#include "builtin-sprites.h"

#include <glib/gi18n.h>

const GameChoice quest_builtin_choices[] = {
    {"key", N_("Key")},
    {"door", N_("Door")},
    {"doorway", N_("Open door")},
    {"chest", N_("Chest")},
    {"gem", N_("Gem")},
    {"flower", N_("Flower")},
    {"cat", N_("Cat")},
    {"sign", N_("Sign")},
    {"wizard", N_("Wizard")},
    {"farmer", N_("Farmer")},
    {"tree", N_("Tree")},
    {"bird", N_("Bird")},
    {"coin", N_("Coin")},
    {"crown", N_("Crown")},
    {"hero-front", N_("Hero, front")},
    {"hero-back", N_("Hero, back")},
    {"hero-side", N_("Hero, side")},
    {0},
};

// clang-format off
/* In the order of the choices. */
static const char *const builtin_rows[] = {
    ".000...../"
    "0CCC00000/"
    "0C0CCCCC0/"
    "0CCC0B0B0/"
    ".000.0.0./",

    "..0000000../"
    ".078888870./"
    "07887878870/"
    "08887878880/"
    "08887878880/"
    "0EE87878880/"
    "08887878880/"
    "08887878CC0/"
    "08887878C00/"
    "08887878880/"
    "0EE87878880/"
    "08887878880/"
    "08887878880/"
    "07777777770/",

    "..0000000../"
    ".070000000./"
    "07800000000/"
    "08800000000/"
    "08800000000/"
    "0E800000000/"
    "08800000000/"
    "08800000000/"
    "08800000000/"
    "08800010000/"
    "0E800111000/"
    "08801111100/"
    "08711111110/"
    "07111111110/",

    ".0000000./"
    "088B8B880/"
    "088B8B880/"
    "0000C0000/"
    "077BCB770/"
    "077B7B770/"
    "000000000/",

    ".00000./"
    "03F3320/"
    "0333220/"
    ".03220./"
    "..020../"
    "...0.../",

    ".A.A./"
    "AACAA/"
    ".AAA./"
    "..4../"
    "5.4.5/"
    ".545./"
    "..4../",

    "0...0.../"
    "B0.0B.../"
    "BBBBB.../"
    "B0B0B..B/"
    "BBFBB..B/"
    ".BBBB8.B/"
    ".BFBBB8B/"
    ".BFB8BB./",

    "777777777/"
    "799999997/"
    "797797797/"
    "799999997/"
    "777777777/"
    "....7..../"
    "....7..../"
    "....7..../",

    "...0.../"
    "..0D0../"
    "..0D0../"
    ".0DCD0./"
    "0DDDDD0/"
    ".90909./"
    ".9F9F9./"
    "0DFFFD0/"
    "0DFFFD0/"
    "9DDFDD9/"
    "0DDDDD0/"
    "0DDCDD0/"
    "0DDDDD0/"
    ".00000./",

    "...000.../"
    "..0CCC0../"
    "00CBBBC00/"
    "0CCCCCCC0/"
    ".7999997./"
    "..90909../"
    "..99899../"
    ".0F2F2F0./"
    "0FF222FF0/"
    "092222290/"
    ".0222220./"
    ".0220220./"
    ".0220220./"
    ".0770770./",

    ".....44444...../"
    "...445555544.../"
    "..45566555554../"
    ".4556665555A54./"
    ".4556655555554./"
    "455555555655554/"
    "455A55556665554/"
    "455555555655544/"
    "445555555555544/"
    ".4455555A55444./"
    ".4445555554444./"
    "..44444444444../"
    "....4478744..../"
    "......787....../"
    "......787....../"
    "......787....../"
    ".44..78887..44./"
    "456447878744654/"
    "444477777774444/",

    "22...... ......../"
    ".22..22. .....22./"
    "..22202B 2222202B/"
    "22222F.. .2222F../"
    "...FF... ..22F.../"
    "........ .22...../",

    ".000./"
    "0CFC0/"
    "0CCB0/"
    "0CBB0/"
    ".000./",

    ".0...0...0./"
    "0C0.0F0.0C0/"
    "0CC0CCC0CB0/"
    "0CCCCCCCCB0/"
    "0CACC2CCAB0/"
    "0CCCCCCCBB0/"
    "0BBBBBBBBB0/"
    ".000000000./",

    "..000.. ..000.. ..000.. ..000../"
    ".0CCC0. .0CCC0. .0CCC0. .0CCC0./"
    "0CCCCB0 0CCCCB0 0CCCCB0 0CCCCB0/"
    "7999997 7999997 7999997 7999997/"
    "7909097 7909097 7909097 7909097/"
    ".79997. .79997. .79997. .79997./"
    ".0AFA0. .0AFA0. .0AFA0. .0AFA0./"
    "0AAAAA0 0AAAAA0 0AAAAA0 0AAAAA0/"
    "9AAFAA9 9AAFAA9 9AAFAA9 9AAFAA9/"
    "0AAAAA0 0AAAAA0 0AAAAA0 0AAAAA0/"
    "..1.1.. ..1.00. ..1.1.. .00.1../"
    ".00.00. .00.... .00.00. ....00./",

    "..000.. ..000.. ..000.. ..000../"
    ".0CCC0. .0CCC0. .0CCC0. .0CCC0./"
    "0CCCCB0 0CCCCB0 0CCCCB0 0CCCCB0/"
    ".BBBBB. .BBBBB. .BBBBB. .BBBBB./"
    ".77777. .77777. .77777. .77777./"
    "..777.. ..777.. ..777.. ..777../"
    ".0AAA0. .0AAA0. .0AAA0. .0AAA0./"
    "0AAAAA0 0AAAAA0 0AAAAA0 0AAAAA0/"
    "9AAAAA9 9AAAAA9 9AAAAA9 9AAAAA9/"
    "0AAAAA0 0AAAAA0 0AAAAA0 0AAAAA0/"
    "..1.1.. ..1.00. ..1.1.. .00.1../"
    ".00.00. .00.... .00.00. ....00./",

    "..000.. ..000.. ..000.. ..000../"
    ".0CCC0. .0CCC0. .0CCC0. .0CCC0./"
    "0CCCCCB 0CCCCCB 0CCCCCB 0CCCCCB/"
    "BB79997 BB79997 BB79997 BB79997/"
    ".779097 .779097 .779097 .779097/"
    "..7997. ..7997. ..7997. ..7997./"
    ".0AAA0. .0AAA0. .0AAA0. .0AAA0./"
    ".0AAA0. .0AAA0. .0AAA0. .0AAA0./"
    ".0A9A0. .0AAA9. .0A9A0. .9AAA0./"
    ".0AAA0. 0AAAA0. .0AAA0. 0AAAA0./"
    "...1... .1...1. ..11... ..1.1../"
    "...00.. .00..00 ..000.. .00.00./",
};
// clang-format on

QuestBitmap quest_bitmap(const char *picture)
{
    for (int i = 0; quest_builtin_choices[i].id; i++) {
        if (g_str_equal(picture, quest_builtin_choices[i].id))
            return quest_bitmap_parse(builtin_rows[i]);
    }
    return quest_bitmap_parse(picture);
}

const char *quest_hero_picture(QuestFacing facing)
{
    static const char *const ids[] = {"hero-front", "hero-back", "hero-side", "hero-side"};

    return ids[facing];
}

QuestBitmap quest_hero_bitmap(QuestFacing facing, int frame)
{
    QuestBitmap bitmap = quest_bitmap(quest_hero_picture(facing));

    bitmap.frame = frame;
    bitmap.is_mirrored = facing == QUEST_FACING_LEFT;
    return bitmap;
}
