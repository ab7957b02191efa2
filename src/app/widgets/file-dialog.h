/* The desktop's file chooser. GTK has changed how it is asked for, so only this file knows. */
#pragma once

#include <gtk/gtk.h>

/* `file` is NULL if the user cancelled. */
typedef void (*KbFileFunc)(gpointer data, GFile *file);

/* Offers the games' level files. It starts in the folder of `near`, which may be NULL. */
void kb_ask_for_levels(GtkWindow *parent, const char *title, GFile *near, KbFileFunc on_file,
                       gpointer data);

void kb_ask_for_folder(GtkWindow *parent, const char *title, GFile *near, KbFileFunc on_file,
                       gpointer data);
void kb_ask_for_empty_folder(GtkWindow *parent, GFile *near, KbFileFunc on_file, gpointer data);
void kb_ask_for_replay(GtkWindow *parent, GFile *near, KbFileFunc on_file, gpointer data);

void kb_ask_where_to_save(GtkWindow *parent, const char *title, GFile *near, const char *name,
                          KbFileFunc on_file, gpointer data);
