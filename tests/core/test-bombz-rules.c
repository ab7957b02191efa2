#include "games/bombz/rules.h"
#include "support.h"
#include "vectors.h"

int main(int argc, char **argv)
{
    init_tests(&argc, &argv);
    add_vector_tests("tests/data/bombz-vectors.txt", "", BOMBZ_HEIGHT, "100\nPASSWORD\nTitle\n");
    return g_test_run();
}
