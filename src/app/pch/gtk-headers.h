/* Compiled once, since reading GTK's headers takes longer than compiling most of our files. */
#include <gtk/gtk.h>
