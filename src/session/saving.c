#include "saving.h"

#include <glib/gi18n.h>
#include <string.h>

#include "background.h"
#include "core/files/files.h"
#include "core/files/folder-saving.h"
#include "core/files/level-file.h"
#include "core/files/zip.h"

/* Each question and each write holds a reference. It ends when the last lets go. */
typedef struct {
    KbDocument *document;
    KbPrompter *prompter;
    KbSaveEndFunc on_end;
    gpointer data;
    gboolean is_saved;
    char *folder_name; /* the last that was typed */
} Saving;

static void end(gpointer data)
{
    Saving *saving = data;

    if (saving->on_end)
        saving->on_end(saving->data, saving->is_saved);
    g_free(saving->folder_name);
    g_object_unref(saving->document);
    g_object_unref(saving->prompter);
}

static void release(gpointer saving)
{
    g_rc_box_release_full(saving, end);
}

G_DEFINE_AUTOPTR_CLEANUP_FUNC(Saving, release)

static void write_levels(Saving *saving, KbSaveKind kind, GFile *file);

static void on_file_chosen(gpointer saving, KbAnswer answer, KbQuestion *question)
{
    if (answer == KB_ANSWER_ACCEPT)
        write_levels(saving, KB_SAVE_AS, question->file);
}

static void on_parent_chosen(gpointer data, KbAnswer answer, KbQuestion *question)
{
    Saving *saving = data;

    if (answer != KB_ANSWER_ACCEPT)
        return;

    g_autoptr(GError) error = NULL;
    g_autoptr(GFile) folder =
        g_file_get_child_for_display_name(question->file, saving->folder_name, &error);

    if (folder)
        write_levels(saving, KB_SAVE_AS, folder);
    else
        kb_prompter_report(saving->prompter, _("That name can't be used there."), error);
}

static void ask_for_folder_name(Saving *saving, const char *fault);

static void on_folder_named(gpointer data, KbAnswer answer, KbQuestion *named)
{
    Saving *saving = data;

    if (answer != KB_ANSWER_ACCEPT)
        return;
    g_free(saving->folder_name);
    saving->folder_name = g_strstrip(text_to_message(named->name));

    const char *fault = level_folder_name_fault(saving->folder_name);

    if (fault) {
        ask_for_folder_name(saving, fault);
        return;
    }

    g_autofree char *heading = g_strdup_printf(_("Choose Where to Put “%s”"), saving->folder_name);
    KbQuestion *question = kb_question_new(KB_QUESTION_PARENT_FOLDER, heading, NULL);

    g_set_object(&question->file, kb_document_get_file(saving->document));
    kb_prompter_ask(saving->prompter, question, on_parent_chosen, g_rc_box_acquire(saving),
                    release);
}

/* Not in a chooser for a file to save, since a sandbox would be granted only a file of that name.
 */
static void ask_for_folder_name(Saving *saving, const char *fault)
{
    KbQuestion *question =
        kb_question_new(KB_QUESTION_FOLDER_NAME, _("Name This Set of Levels"),
                        _("It is saved as a new folder of that name, with a file for each level."));

    question->name = g_strdup(saving->folder_name);
    question->footnote = g_strdup(fault);
    kb_question_add_button(question, _("_Cancel"), KB_ANSWER_CANCEL);
    kb_question_add_button(question, _("_Save…"), KB_ANSWER_ACCEPT);
    kb_prompter_ask(saving->prompter, question, on_folder_named, g_rc_box_acquire(saving), release);
}

static char *without_extension(const char *title, const char *extension)
{
    const char *dot = strrchr(title, '.');

    return dot && g_ascii_strcasecmp(dot + 1, extension) == 0 ? g_strndup(title, dot - title)
                                                              : g_strdup(title);
}

static void ask_for_file(Saving *saving)
{
    const LevelSet *set = kb_document_get_set(saving->document);
    g_autofree char *title = without_zip_extension(kb_document_get_title(saving->document));

    if (level_set_needs_folder(set)) {
        if (!saving->folder_name)
            saving->folder_name = without_extension(title, set->game->extension);
        ask_for_folder_name(saving, NULL);
        return;
    }

    KbQuestion *question = kb_question_new(KB_QUESTION_FILE_TO_SAVE, _("Save Levels"), NULL);

    g_set_object(&question->file, kb_document_get_file(saving->document));
    question->name = document_stamp(kb_document_peek(saving->document))
                         ? g_strdup(title)
                         : g_strconcat(title, ".", set->game->extension, NULL);
    kb_prompter_ask(saving->prompter, question, on_file_chosen, g_rc_box_acquire(saving), release);
}

static void on_obstacle_answered(gpointer saving, KbAnswer answer, KbQuestion *question)
{
    if (answer == KB_ANSWER_ACCEPT)
        ask_for_file(saving);
    else if (answer == KB_ANSWER_OTHER)
        write_levels(saving, KB_SAVE_REPLACING, NULL);
}

static void offer_save_as(Saving *saving, KbQuestion *question)
{
    kb_question_add_button(question, _("_Cancel"), KB_ANSWER_CANCEL);
    kb_question_add_button(question, _("Save _As…"), KB_ANSWER_ACCEPT);
    kb_prompter_ask(saving->prompter, question, on_obstacle_answered, g_rc_box_acquire(saving),
                    release);
}

static void report_failure(Saving *saving, GFile *file, const GError *error)
{
    g_autofree char *name = level_file_title(file);
    g_autofree char *heading = g_strdup_printf(_("“%s” could not be saved."), name);
    g_autofree char *cause = text_to_sentence(error->message);
    g_autofree char *text = g_strdup_printf(_("%s Your changes are still here."), cause);

    offer_save_as(saving, kb_question_new(KB_QUESTION_ERROR, heading, text));
}

static void ask_about_conflict(Saving *saving)
{
    g_autofree char *heading = g_strdup_printf(_("Something else has changed “%s”."),
                                               kb_document_get_title(saving->document));
    KbQuestion *question = kb_question_new(KB_QUESTION_CAUTION, heading,
                                           _("If you replace it, those changes will be lost."));

    kb_question_add_button(question, _("_Replace"), KB_ANSWER_OTHER);
    offer_save_as(saving, question);
}

static void on_save_tried(gpointer data, KbSaveOutcome outcome, GFile *file, const GError *error)
{
    g_autoptr(Saving) saving = data;

    switch (outcome) {
    case KB_SAVED:
        saving->is_saved = TRUE;
        kb_prompter_play_sound(saving->prompter, "save");
        break;
    case KB_SAVE_FAILED:
        report_failure(saving, file, error);
        break;
    case KB_SAVE_CONFLICTS:
        ask_about_conflict(saving);
        break;
    case KB_SAVE_NEEDS_FILE:
        ask_for_file(saving);
        break;
    }
}

static void write_levels(Saving *saving, KbSaveKind kind, GFile *file)
{
    kb_document_save(saving->document, kind, file, on_save_tried, g_rc_box_acquire(saving));
}

static Saving *saving_new(KbDocument *document, KbPrompter *prompter, KbSaveEndFunc on_end,
                          gpointer data)
{
    Saving saving = {g_object_ref(document), g_object_ref(prompter), on_end, data};

    return g_rc_box_dup(sizeof saving, &saving);
}

void kb_save(KbDocument *document, KbPrompter *prompter, KbSaveEndFunc on_end, gpointer data)
{
    g_autoptr(Saving) saving = saving_new(document, prompter, on_end, data);

    write_levels(saving, KB_SAVE_IN_PLACE, NULL);
}

void kb_save_as(KbDocument *document, KbPrompter *prompter)
{
    g_autoptr(Saving) saving = saving_new(document, prompter, NULL, NULL);

    ask_for_file(saving);
}

typedef struct {
    GFile *file;
    GBytes *bytes;
    void (*on_written)(gpointer data, const GError *error);
    gpointer data;
    GError *error;
} FileWrite;

static void write_file(gpointer data)
{
    FileWrite *write = data;

    if (file_check_holds_no_levels(write->file, &write->error))
        file_write(write->file, write->bytes, &write->error);
}

static void finish_file_write(gpointer data)
{
    g_autofree FileWrite *write = data;

    write->on_written(write->data, write->error);
    g_clear_error(&write->error);
    g_bytes_unref(write->bytes);
    g_object_unref(write->file);
}

void kb_write_file(GFile *file, GBytes *bytes,
                   void (*on_written)(gpointer data, const GError *error), gpointer data)
{
    FileWrite write = {g_object_ref(file), g_bytes_ref(bytes), on_written, data};

    kb_background_run_awaited(KB_QUEUE_SAVING, write_file, finish_file_write,
                              g_memdup2(&write, sizeof write));
}
