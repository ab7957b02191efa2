/* When one button takes another's place under a pointer that keeps still, GTK gives the next click
 * to neither. This has it look again at what is under the pointer. */
#pragma once

void kb_follow_still_pointer(void);
