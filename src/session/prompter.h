/*
 * All that a session has to say to its user: questions, a line of notice, and sounds.
 *
 * Properties: "asking", while a question is open; "notice", which may be NULL; "repairs-noticed",
 * if the notice is about a file's repairs.
 * Signals: "asked" (KbQuestion); "sound" (the name of one in data/sounds).
 */
#pragma once

#include "question.h"

#define KB_TYPE_PROMPTER kb_prompter_get_type()
G_DECLARE_FINAL_TYPE(KbPrompter, kb_prompter, KB, PROMPTER, GObject)

/* Takes the question. Its handler is as for kb_question_set_handler. */
void kb_prompter_ask(KbPrompter *self, KbQuestion *question, KbAnswerFunc on_answer, gpointer data,
                     GDestroyNotify free_data);

/* The open questions, oldest first. The array is the prompter's. */
const GPtrArray *kb_prompter_get_questions(KbPrompter *self);

/* Withdraws the questions that something hangs on. Those that only tell stay. */
void kb_prompter_withdraw_questions(KbPrompter *self);

/* Withdraws them all, and any that is asked later. */
void kb_prompter_close(KbPrompter *self);

void kb_prompter_report(KbPrompter *self, const char *heading, const GError *error);
void kb_prompter_report_unreadable(KbPrompter *self, const Problems *problems);

/* NULL takes the notice away. */
void kb_prompter_show_notice(KbPrompter *self, const char *text);
void kb_prompter_withdraw_notice(KbPrompter *self, const char *text); /* if it is the one shown */

/* Shows how many repairs a file needed, or takes the notice away if none. Takes the problems,
 * which may be NULL. */
void kb_prompter_show_repairs(KbPrompter *self, Problems *repairs);
const Problems *kb_prompter_get_repairs(KbPrompter *self);

void kb_prompter_play_sound(KbPrompter *self, const char *name);

/* As a new sentence, with its line. */
char *kb_describe_problem(const Problem *problem);
