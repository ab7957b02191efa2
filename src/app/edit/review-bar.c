#include "review-bar.h"

#include <glib/gi18n.h>

#include "app/widgets/announce.h"
#include "app/widgets/label.h"
#include "session/check-commands.h"
#include "session/check-report.h"
#include "session/signals.h"

#define TOOLTIP_CHARS 64

struct _KbReviewBar {
    GtkBox parent;
    GtkLabel *verdict, *estimate, *detail, *tally;
    GtkWidget *check, *longer, *watch, *stop;
    GtkWidget *board;
    KbSession *session;
};

G_DEFINE_FINAL_TYPE(KbReviewBar, kb_review_bar, GTK_TYPE_BOX)

static void show_report(KbReviewBar *self, KbChecker *checker)
{
    g_auto(KbCheckReport) report = kb_check_report(checker);
    KbCheckState state = kb_check_get_state(kb_checker_get_current(checker));

    if (state != KB_CHECK_NONE && !g_str_equal(report.verdict, gtk_label_get_text(self->verdict)))
        kb_announce(self->board, report.verdict);
    kb_label_update(self->verdict, report.verdict);
    kb_label_update(self->detail, report.detail);

    /* The tally has more room on the last line, when that is free. */
    kb_label_update(self->estimate, *report.estimate ? report.estimate : report.tally);
    kb_label_update(self->tally, *report.estimate ? report.tally : "");
    gtk_widget_set_visible(self->check, state == KB_CHECK_NONE);
    gtk_widget_set_visible(self->longer, state == KB_CHECK_UNKNOWN);
    gtk_widget_set_visible(self->watch, state == KB_CHECK_WON);
    gtk_widget_set_visible(self->stop, kb_checker_is_busy(checker));
}

/*
 * It keeps its height whatever it says, and stays through a test, so that the board keeps still. It
 * gives its room to a replay's bar.
 */
static void update(KbReviewBar *self)
{
    KbChecker *checker = kb_session_get_checker(self->session);
    gboolean is_shown = checker && kb_checker_shows_review(checker) &&
                        !kb_session_is_in(self->session, KB_MODE_WATCHING);

    if (is_shown)
        show_report(self, checker);
    gtk_widget_set_visible(GTK_WIDGET(self), is_shown);
}

/* The whole of what may have been cut short, and what it means. */
static gboolean explain(KbReviewBar *self, int x, int y, gboolean by_keyboard, GtkTooltip *tooltip)
{
    KbChecker *checker = kb_session_get_checker(self->session);
    const KbCheck *check = checker ? kb_checker_get_current(checker) : NULL;

    if (!check)
        return FALSE;

    g_auto(KbCheckReport) report = kb_check_report(checker);
    g_autoptr(GString) text = g_string_new(NULL);

    g_string_printf(text, "%s %s\n%s\n%s", report.verdict, report.tally, report.detail,
                    report.estimate);
    g_string_set_size(text, strlen(g_strchomp(text->str)));
    if (check->review && !check->guarded)
        g_string_append_printf(text, "\n\n%s\n\n%s", difficulty_explain(), review_explain());
    gtk_tooltip_set_custom(tooltip, g_object_new(GTK_TYPE_LABEL, "label", text->str, "wrap", TRUE,
                                                 "max-width-chars", TOOLTIP_CHARS, NULL));
    return TRUE;
}

GtkWidget *kb_review_bar_new(KbSession *session, GtkWidget *board)
{
    KbReviewBar *self = g_object_new(KB_TYPE_REVIEW_BAR, NULL);

    self->session = g_object_ref(session);
    self->board = board;
    kb_connect(session, "notify::mode", update, self);
    kb_connect(session, "edited", update, self);
    update(self);
    return GTK_WIDGET(self);
}

static void finalize(GObject *object)
{
    g_object_unref(KB_REVIEW_BAR(object)->session);
    G_OBJECT_CLASS(kb_review_bar_parent_class)->finalize(object);
}

static void kb_review_bar_class_init(KbReviewBarClass *class)
{
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(class);

    G_OBJECT_CLASS(class)->finalize = finalize;
    gtk_widget_class_set_template_from_resource(widget_class,
                                                "/io/github/kyebox/Kyebox/review-bar.ui");
    gtk_widget_class_bind_template_child(widget_class, KbReviewBar, verdict);
    gtk_widget_class_bind_template_child(widget_class, KbReviewBar, estimate);
    gtk_widget_class_bind_template_child(widget_class, KbReviewBar, detail);
    gtk_widget_class_bind_template_child(widget_class, KbReviewBar, tally);
    gtk_widget_class_bind_template_child(widget_class, KbReviewBar, check);
    gtk_widget_class_bind_template_child(widget_class, KbReviewBar, longer);
    gtk_widget_class_bind_template_child(widget_class, KbReviewBar, watch);
    gtk_widget_class_bind_template_child(widget_class, KbReviewBar, stop);
    gtk_widget_class_bind_template_callback(widget_class, explain);
}

static void kb_review_bar_init(KbReviewBar *self)
{
    gtk_widget_init_template(GTK_WIDGET(self));
}
