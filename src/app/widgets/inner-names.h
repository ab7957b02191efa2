/* Some of GTK's widgets have parts that a screen reader meets, and that GTK leaves nameless. */
#pragma once

/* Names each from now on, as it is shown. */
void kb_name_inner_widgets(void);
