/* Worked cases of a game's rules, each as a test. */
#pragma once

/* A case's board is made into a level file by putting it between `before` and `after`. */
void add_vector_tests(const char *path, const char *before, int height, const char *after);
