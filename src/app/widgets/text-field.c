#include "text-field.h"

#include "core/edit/folding.h"
#include "core/model/text.h"
#include "first-frame.h"
#include "session/signals.h"

enum {
    WIDTH_CHARS = 64,
    SIDE_MARGIN = 5,
    TOP_MARGIN = 3,
};

struct _KbTextField {
    GtkWidget parent;
    GtkScrolledWindow *frame;
    GtkTextView *view;
    GtkTextBuffer *buffer;
    GtkTextTag *unhyphenated;
    int least_lines, most_lines;
    char *waiting; /* a long text, until the view can take it */
    gboolean is_inserting;
};

static guint changed_signal;

G_DEFINE_FINAL_TYPE(KbTextField, kb_text_field, GTK_TYPE_WIDGET)

static char *copy_between(const GtkTextIter *start, const GtkTextIter *end)
{
    g_autofree char *folded = gtk_text_iter_get_text(start, end);

    return text_unfold(folded);
}

char *kb_text_field_copy_text(KbTextField *self)
{
    GtkTextIter start;
    GtkTextIter end;

    gtk_text_buffer_get_bounds(self->buffer, &start, &end);
    return self->waiting ? g_strdup(self->waiting) : copy_between(&start, &end);
}

char *kb_text_field_copy_start(KbTextField *self)
{
    GtkTextIter start;
    GtkTextIter end;

    if (self->waiting)
        return text_shorten(self->waiting, FOLD_BY);
    gtk_text_buffer_get_start_iter(self->buffer, &start);
    gtk_text_buffer_get_iter_at_offset(self->buffer, &end, FOLD_BY);
    return copy_between(&start, &end);
}

/* A text view knows its own height only after it has been shown. */
static void fit_to_text(KbTextField *self)
{
    g_autofree char *start = kb_text_field_copy_start(self);
    g_autoptr(PangoLayout) layout = gtk_widget_create_pango_layout(GTK_WIDGET(self->view), "n");
    int letter = 0;
    int line = 0;

    pango_layout_get_pixel_size(layout, &letter, &line);
    pango_layout_set_wrap(layout, PANGO_WRAP_WORD_CHAR);
    pango_layout_set_width(layout, (WIDTH_CHARS - 1) * letter * PANGO_SCALE);
    pango_layout_set_text(layout, start, -1);

    int lines = pango_layout_get_line_count(layout);
    gboolean scrolls = lines > self->most_lines || text_is_longer_than(start, FOLD_AFTER);

    lines = scrolls ? self->most_lines : MAX(lines, self->least_lines);
    gtk_scrolled_window_set_policy(self->frame, GTK_POLICY_EXTERNAL,
                                   scrolls ? GTK_POLICY_AUTOMATIC : GTK_POLICY_EXTERNAL);
    gtk_scrolled_window_set_min_content_width(self->frame, WIDTH_CHARS * letter + 2 * SIDE_MARGIN);
    gtk_scrolled_window_set_min_content_height(self->frame, lines * line + 2 * TOP_MARGIN);
}

/* After a key that comes just before a frame, GTK 4.8 would lay the text out as it paints, too late
 * for the scroll bar, and warn. */
static void lay_out_before_painting(KbTextField *self)
{
    if (!self->frame)
        return;
    gtk_widget_queue_allocate(GTK_WIDGET(self->view));
    gtk_widget_queue_allocate(GTK_WIDGET(self->frame));
}

static void on_changed(KbTextField *self)
{
    lay_out_before_painting(self);
    fit_to_text(self);
    g_signal_emit(self, changed_signal, 0);
}

static void fold_insertion(KbTextField *self, GtkTextIter *place, const char *text, int length)
{
    if (self->is_inserting)
        return;

    g_autofree char *given = g_strndup(text, length);
    g_autofree char *folded = text_fold(given);

    if (g_str_equal(given, folded))
        return;
    g_signal_stop_emission_by_name(self->buffer, "insert-text");
    self->is_inserting = TRUE;
    gtk_text_buffer_insert(self->buffer, place, folded, -1);
    self->is_inserting = FALSE;
}

/* A hyphen where a long word breaks would look like part of the text. */
static void forbid_hyphens(KbTextField *self, GtkTextIter *end, const char *text, int length)
{
    GtkTextIter start = *end;

    gtk_text_iter_backward_chars(&start, (int)g_utf8_strlen(text, length));
    gtk_text_buffer_apply_tag(self->buffer, self->unhyphenated, &start, end);
}

/* What undo puts back has been folded already. */
static void begin_undo(KbTextField *self)
{
    self->is_inserting = TRUE;
}

static void end_undo(KbTextField *self)
{
    self->is_inserting = FALSE;
}

static void copy_unfolded(KbTextField *self)
{
    GtkTextIter start;
    GtkTextIter end;

    if (gtk_text_buffer_get_selection_bounds(self->buffer, &start, &end)) {
        g_autofree char *text = copy_between(&start, &end);

        gdk_clipboard_set_text(gtk_widget_get_clipboard(GTK_WIDGET(self)), text);
    }
}

static void cut_unfolded(KbTextField *self)
{
    g_signal_stop_emission_by_name(self->view, "cut-clipboard");
    copy_unfolded(self);
    gtk_text_buffer_delete_selection(self->buffer, TRUE, TRUE);
}

static void fill(gpointer data)
{
    KbTextField *self = data;
    g_autofree char *text = g_steal_pointer(&self->waiting);
    GtkTextIter start;
    GtkTextIter end;

    gtk_text_buffer_begin_irreversible_action(self->buffer);
    gtk_text_buffer_set_text(self->buffer, text, -1);
    gtk_text_buffer_end_irreversible_action(self->buffer);
    gtk_text_buffer_get_bounds(self->buffer, &start, &end);
    gtk_text_buffer_place_cursor(self->buffer, &start);
    gtk_text_view_set_editable(self->view, TRUE);
}

/* As in an entry; but not a long text, lest a stray key replace it. */
static void select_if_short(KbTextField *self)
{
    if (gtk_text_buffer_get_char_count(self->buffer) <= FOLD_AFTER)
        g_signal_emit_by_name(self->view, "select-all", TRUE);
}

static gboolean grab_focus(GtkWidget *widget)
{
    select_if_short(KB_TEXT_FIELD(widget));
    return gtk_widget_grab_focus(GTK_WIDGET(KB_TEXT_FIELD(widget)->view));
}

static gboolean focus(GtkWidget *widget, GtkDirectionType direction)
{
    return !gtk_widget_get_focus_child(widget) && grab_focus(widget);
}

/* An input method that is composing has the first claim to Return. */
static gboolean on_key_pressed(KbTextField *self, guint keyval, guint keycode, GdkModifierType held,
                               GtkEventController *keys)
{
    lay_out_before_painting(self);
    if (keyval != GDK_KEY_Return && keyval != GDK_KEY_KP_Enter && keyval != GDK_KEY_ISO_Enter)
        return GDK_EVENT_PROPAGATE;
    if (!gtk_text_view_im_context_filter_keypress(self->view,
                                                  gtk_event_controller_get_current_event(keys)))
        gtk_widget_activate_default(GTK_WIDGET(self));
    return GDK_EVENT_STOP;
}

KbTextField *kb_text_field_new(const char *name, const char *text, int least_lines, int most_lines)
{
    KbTextField *self = g_object_new(KB_TYPE_TEXT_FIELD, NULL);

    self->least_lines = least_lines;
    self->most_lines = most_lines;
    self->waiting = g_strdup(text);
    gtk_accessible_update_property(GTK_ACCESSIBLE(self->view), GTK_ACCESSIBLE_PROPERTY_LABEL, name,
                                   -1);

    /* Until the view has a width it would lay out one letter to a line, which is slow. */
    if (text_is_longer_than(text, FOLD_AFTER))
        kb_after_first_frame(GTK_WIDGET(self), fill, self);
    else
        fill(self);
    fit_to_text(self);
    return self;
}

static void dispose(GObject *object)
{
    KbTextField *self = KB_TEXT_FIELD(object);

    if (self->frame)
        gtk_widget_unparent(GTK_WIDGET(g_steal_pointer(&self->frame)));
    g_clear_pointer(&self->waiting, g_free);
    G_OBJECT_CLASS(kb_text_field_parent_class)->dispose(object);
}

static void kb_text_field_class_init(KbTextFieldClass *class)
{
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(class);

    G_OBJECT_CLASS(class)->dispose = dispose;
    widget_class->grab_focus = grab_focus;
    widget_class->focus = focus;
    gtk_widget_class_set_layout_manager_type(widget_class, GTK_TYPE_BIN_LAYOUT);
    gtk_widget_class_set_css_name(widget_class, "textfield");
    changed_signal = kb_signal_new(class, "changed");
}

static void kb_text_field_init(KbTextField *self)
{
    GtkEventController *keys = gtk_event_controller_key_new();
    const GConnectFlags after = G_CONNECT_SWAPPED | G_CONNECT_AFTER;

    self->view =
        g_object_new(GTK_TYPE_TEXT_VIEW, "wrap-mode", GTK_WRAP_WORD_CHAR, "accepts-tab", FALSE,
                     "editable", FALSE, "left-margin", SIDE_MARGIN, "right-margin", SIDE_MARGIN,
                     "top-margin", TOP_MARGIN, "bottom-margin", TOP_MARGIN, NULL);
    self->buffer = gtk_text_view_get_buffer(self->view);
    self->unhyphenated =
        gtk_text_buffer_create_tag(self->buffer, NULL, "insert-hyphens", FALSE, NULL);
    self->frame =
        g_object_new(GTK_TYPE_SCROLLED_WINDOW, "child", self->view, "has-frame", TRUE, NULL);
    gtk_widget_set_parent(GTK_WIDGET(self->frame), GTK_WIDGET(self));
    gtk_event_controller_set_propagation_phase(keys, GTK_PHASE_CAPTURE);
    kb_connect(keys, "key-pressed", on_key_pressed, self);
    gtk_widget_add_controller(GTK_WIDGET(self), keys);
    kb_connect(self->buffer, "insert-text", fold_insertion, self);
    kb_connect(self->buffer, "changed", on_changed, self);
    kb_connect(self->buffer, "mark-set", lay_out_before_painting, self);
    kb_connect(self->buffer, "undo", begin_undo, self);
    kb_connect(self->buffer, "redo", begin_undo, self);
    kb_connect(self->view, "cut-clipboard", cut_unfolded, self);
    g_signal_connect_object(self->buffer, "insert-text", G_CALLBACK(forbid_hyphens), self, after);
    g_signal_connect_object(self->buffer, "undo", G_CALLBACK(end_undo), self, after);
    g_signal_connect_object(self->buffer, "redo", G_CALLBACK(end_undo), self, after);
    g_signal_connect_object(self->view, "copy-clipboard", G_CALLBACK(copy_unfolded), self, after);
}
