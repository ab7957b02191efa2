#include "level-info.h"

#include <glib/gi18n.h>

#include "app/widgets/announce.h"
#include "app/widgets/label.h"
#include "app/widgets/text-field.h"
#include "core/edit/faults.h"
#include "core/edit/set-edits.h"
#include "session/signals.h"

#define NOTE_CHARS 52

typedef struct {
    KbTextField *text; /* NULL if the game has no such field */
    GtkLabel *note;
    const char *purpose;
} Row;

struct _KbLevelInfo {
    KbDialog parent;
    Row rows[FIELD_COUNT];
    GtkLabel *refusal;
};

G_DEFINE_FINAL_TYPE(KbLevelInfo, kb_level_info, KB_TYPE_DIALOG)

/* A warning takes the place of the note, so that the fields stay where they are. */
static void show_notes(KbLevelInfo *self)
{
    const Game *game = kb_session_get_game(kb_dialog_get_session(self));

    for (int field = 0; field < game->format->field_count; field++) {
        const Row *row = &self->rows[field];
        g_autofree char *text = kb_text_field_copy_start(row->text);
        g_autofree char *clause = describe_long_text(game, field, text);
        g_autofree char *warning = clause ? text_to_sentence(clause) : NULL;

        kb_label_update(row->note, warning ? warning : row->purpose);
        if (warning)
            gtk_widget_add_css_class(GTK_WIDGET(row->note), "too-long");
        else
            gtk_widget_remove_css_class(GTK_WIDGET(row->note), "too-long");
    }
    gtk_widget_set_visible(GTK_WIDGET(self->refusal), FALSE);
}

/* A text that is as the level has it is NULL. */
typedef struct {
    char *texts[FIELD_COUNT];
} Changes;

static void clear_changes(Changes *changes)
{
    for (int field = 0; field < FIELD_COUNT; field++)
        g_free(changes->texts[field]);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Changes, clear_changes)

static Changes gather_changes(KbLevelInfo *self)
{
    const Level *level = kb_session_get_level(kb_dialog_get_session(self));
    Changes changes = {0};

    for (int field = 0; field < FIELD_COUNT && self->rows[field].text; field++) {
        g_autofree char *text = kb_text_field_copy_text(self->rows[field].text);

        if (!g_str_equal(text, level->fields[field]))
            changes.texts[field] = g_steal_pointer(&text);
    }
    return changes;
}

/* If one text is refused the panel stays, so that the others need not be typed again. */
static gboolean can_accept(KbAlert *alert)
{
    KbLevelInfo *self = KB_LEVEL_INFO(alert);
    KbDocument *document = kb_session_get_document(kb_dialog_get_session(self));
    g_auto(Changes) changes = gather_changes(self);
    g_autoptr(GError) refusal = try_texts(kb_document_peek(document), (const char **)changes.texts);

    if (refusal) {
        g_autofree char *sentence = text_to_sentence(refusal->message);

        gtk_label_set_text(self->refusal, sentence);
        gtk_widget_set_visible(GTK_WIDGET(self->refusal), TRUE);
        kb_announce(GTK_WIDGET(self), sentence);
    }
    return !refusal;
}

static void answered(KbAlert *alert, KbAnswer answer)
{
    KbDocument *document = kb_session_get_document(kb_dialog_get_session(alert));

    if (answer != KB_ANSWER_ACCEPT)
        return;

    g_auto(Changes) changes = gather_changes(KB_LEVEL_INFO(alert));

    edit_texts(kb_document_begin_edit(document), (const char **)changes.texts);
    kb_document_end_edit(document);
}

static GtkLabel *new_note(const char *style)
{
    GtkLabel *note = g_object_new(GTK_TYPE_LABEL, "xalign", 0.0, "wrap", TRUE, "width-chars",
                                  NOTE_CHARS, "max-width-chars", NOTE_CHARS, NULL);

    gtk_widget_add_css_class(GTK_WIDGET(note), style);
    return note;
}

static void add_row(KbLevelInfo *self, Field field)
{
    KbSession *session = kb_dialog_get_session(self);
    const KbSequence *sequence = kb_session_get_sequence(session);
    const struct {
        const char *title, *purpose;
        int least_lines, most_lines;
    } forms[FIELD_COUNT] = {
        [FIELD_NAME] = {sequence->name_heading, sequence->name_note, 1, 3},
        [FIELD_HINT] = {N_("Hint"), N_("It is shown below the board."), 3, 6},
        [FIELD_CONGRATULATION] = {N_("Congratulation"), N_("It is shown when the level is won."), 2,
                                  4},
    };
    GtkBox *box = GTK_BOX(gtk_box_new(GTK_ORIENTATION_VERTICAL, 2));
    Row *row = &self->rows[field];

    row->text =
        kb_text_field_new(_(forms[field].title), kb_session_get_level(session)->fields[field],
                          forms[field].least_lines, forms[field].most_lines);
    row->note = new_note("caption");
    row->purpose = _(forms[field].purpose);
    gtk_box_append(box, g_object_new(GTK_TYPE_LABEL, "label", _(forms[field].title), "xalign", 0.0,
                                     "css-classes", (const char *[]){"prompt", NULL}, NULL));
    gtk_box_append(box, GTK_WIDGET(row->text));
    gtk_box_append(box, GTK_WIDGET(row->note));
    gtk_widget_set_margin_bottom(GTK_WIDGET(box), 4);
    kb_connect(row->text, "changed", show_notes, self);
    kb_alert_add_control(KB_ALERT(self), GTK_WIDGET(box));
}

KbAlert *kb_level_info_new(KbSession *session, Field first)
{
    KbLevelInfo *self = kb_dialog_new(KB_TYPE_LEVEL_INFO, session, _("Level Info"), NULL);
    int count = kb_session_get_game(session)->format->field_count;

    kb_dialog_use_game_icon(self);
    for (int field = 0; field < MIN(count, FIELD_COUNT); field++)
        add_row(self, field);
    self->refusal = new_note("error");
    show_notes(self);
    kb_connect(session, "notify::level", kb_alert_dismiss, self);
    kb_alert_add_control(KB_ALERT(self), GTK_WIDGET(self->refusal));
    kb_alert_add_button(KB_ALERT(self), _("_Cancel"), KB_ANSWER_CANCEL);
    kb_alert_add_button(KB_ALERT(self), _("OK"), KB_ANSWER_ACCEPT);
    if (self->rows[first].text)
        gtk_widget_grab_focus(GTK_WIDGET(self->rows[first].text));
    return KB_ALERT(self);
}

static void kb_level_info_class_init(KbLevelInfoClass *class)
{
    KB_ALERT_CLASS(class)->can_accept = can_accept;
    KB_ALERT_CLASS(class)->answered = answered;
}

static void kb_level_info_init(KbLevelInfo *self)
{
}
