#include "card.h"

#include <glib/gi18n.h>

#include "app/widgets/award-row.h"
#include "app/widgets/thumbnail.h"
#include "session/sequence.h"

#define PICTURE_HEIGHT 100
#define LONGEST_NAME 60
#define MOST_LINES 4
#define AWARD_SIZE 20

struct _KbCard {
    GtkBox parent;
    GtkWidget *thumbnail, *cover, *awards;
    GtkLabel *name, *record;
};

G_DEFINE_FINAL_TYPE(KbCard, kb_card, GTK_TYPE_BOX)

static char *describe_win(ReplayStore *replays, const LevelSet *set, guint index)
{
    guint best = replay_store_ticks(replays, REPLAY_BEST, set, index);
    g_autofree char *time = ticks_to_time(set->game, best);

    return best ? g_strdup_printf(_("✓ Won in %s"), time) : g_strdup(_("✓ Won"));
}

static char *describe_standing(ReplayStore *replays, const LevelSet *set, guint index,
                               Standing standing)
{
    if (standing == STANDING_WON)
        return describe_win(replays, set, index);
    if (kb_sequence_for(set->game)->is_one_play &&
        replay_store_ticks(replays, REPLAY_BOOKMARK, set, index) > 0)
        return g_strdup(_("Under way"));
    return g_strdup(standing == STANDING_UNSEEN ? _("Not reached") : _("Not won yet"));
}

/* A level that is not open keeps its picture and its name as a surprise. */
void kb_card_show(KbCard *self, KbRecords *records, const KbPack *pack, guint index)
{
    const Level *level = level_set_get(pack->set, index);
    Standing standing = pack->standings[index];
    gboolean is_one_play = kb_sequence_for(pack->set->game)->is_one_play;
    gboolean is_open = standing != STANDING_UNSEEN;
    g_autofree char *name =
        text_shorten(is_one_play ? pack->title : level_name(level), LONGEST_NAME);
    g_autofree char *caption = is_open ? g_strdup_printf(_("%u. %s"), index + 1, name)
                                       : g_strdup_printf(_("Level %u"), index + 1);
    g_autofree char *record =
        describe_standing(kb_records_get_replays(records), pack->set, index, standing);

    kb_thumbnail_set_level(KB_THUMBNAIL(self->thumbnail), pack->set->game, level);
    gtk_widget_set_opacity(self->thumbnail, is_open);
    gtk_widget_set_visible(self->cover, !is_open);
    gtk_label_set_text(self->name, is_one_play ? name : caption);
    gtk_label_set_text(self->record, record);
    gtk_widget_set_visible(self->awards, standing == STANDING_WON);
    if (standing == STANDING_WON)
        kb_award_row_show(KB_AWARD_ROW(self->awards),
                          kb_records_get_awards(records, pack->set, index),
                          awards_on_offer(pack->set, index));
}

static GtkLabel *append_label(KbCard *self, const char *style)
{
    GtkWidget *label =
        g_object_new(GTK_TYPE_LABEL, "ellipsize", PANGO_ELLIPSIZE_END, "wrap", TRUE, "lines",
                     MOST_LINES, "justify", GTK_JUSTIFY_CENTER, "max-width-chars", 1, NULL);

    gtk_widget_add_css_class(label, style);
    gtk_box_append(GTK_BOX(self), label);
    return GTK_LABEL(label);
}

static void kb_card_class_init(KbCardClass *class)
{
}

static void kb_card_init(KbCard *self)
{
    GtkOverlay *picture = g_object_new(GTK_TYPE_OVERLAY, "halign", GTK_ALIGN_CENTER, NULL);

    self->thumbnail = kb_thumbnail_new(PICTURE_HEIGHT);
    self->cover = gtk_label_new("?");
    gtk_widget_add_css_class(self->cover, "cover");
    gtk_widget_add_css_class(GTK_WIDGET(picture), "card-picture");
    gtk_overlay_set_child(picture, self->thumbnail);
    gtk_overlay_add_overlay(picture, self->cover);
    self->awards = kb_award_row_new(AWARD_SIZE);
    g_object_set(self->awards, "halign", GTK_ALIGN_END, "valign", GTK_ALIGN_END, NULL);
    gtk_widget_add_css_class(self->awards, "card-awards");
    gtk_overlay_add_overlay(picture, self->awards);
    gtk_orientable_set_orientation(GTK_ORIENTABLE(self), GTK_ORIENTATION_VERTICAL);
    gtk_box_append(GTK_BOX(self), GTK_WIDGET(picture));
    self->name = append_label(self, "heading");
    self->record = append_label(self, "caption");
}
