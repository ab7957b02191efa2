/* The classic look's short animations. One runs at a time, and any key or click ends it. */
#pragma once

#include <gtk/gtk.h>

typedef struct {
    int frames;
    guint frame_ms;
    void (*show_frame)(gpointer data, int frame);
    void (*finish)(gpointer data); /* called exactly once, however it ends */
} KbAnimation;

/* Starts watching the user's input. */
void kb_animations_start(void);

/* In the classic look, unless the desktop asks for no animation. */
gboolean kb_animations_are_wanted(void);

/* Ends any other, and shows frame 0 at once. The animation must outlive its run. */
void kb_animate(const KbAnimation *animation, gpointer data);

/* Whether the last thing pressed was a button of the pointer, and not a key. */
gboolean kb_pointer_was_used_last(void);
