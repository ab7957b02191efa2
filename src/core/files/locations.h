/*
 * Where the program's own files are, whether it is installed or run from its build folder.
 *
 * The caller frees the paths.
 */
#pragma once

/* The path of something under the installed share/ folder, or of its twin in the build folder. */
char *locate_data(const char *installed, const char *built);

/* The path of something that the app keeps for the user. */
char *locate_user_data(const char *name);

/* Sets the locale and finds the translations. */
void start_translations(void);
