#include "hint-stages.h"

#include <glib/gi18n.h>

#include "core/records/level-hints.h"
#include "signals.h"

#define REACHED_KEY "hint-stages-reached"

struct _KbHintStages {
    GObject parent;
    KbSession *session;

    /* These are NULL while it is closed. */
    LevelSet *set;
    char *digest;
    KbFinder *finder;

    guint index;
    guint session_index; /* as it was when the set was taken */
    guint asked;         /* how many stages; there may not be so many yet */
};

static guint changed_signal;

G_DEFINE_FINAL_TYPE(KbHintStages, kb_hint_stages, G_TYPE_OBJECT)

/* By digest, the most stages that have been uncovered. It outlasts the window that shows them. */
static GHashTable *get_reached(KbSession *session)
{
    if (!g_object_get_data(G_OBJECT(session), REACHED_KEY))
        g_object_set_data_full(G_OBJECT(session), REACHED_KEY,
                               g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL),
                               (GDestroyNotify)g_hash_table_unref);
    return g_object_get_data(G_OBJECT(session), REACHED_KEY);
}

static guint count_reached(KbHintStages *self)
{
    return GPOINTER_TO_UINT(g_hash_table_lookup(get_reached(self->session), self->digest));
}

static gboolean is_story(const LevelSet *set)
{
    return kb_sequence_for(set->game)->is_one_play;
}

/* A story has one win, from its start. */
static guint start_level(const LevelSet *set, guint index)
{
    return is_story(set) ? 0 : index;
}

static const char *get_written(KbHintStages *self, guint stage)
{
    const Level *level = level_set_get(self->set, self->index);

    if (stage == KB_HINT_OWN)
        return kb_session_get_text(self->session, level, FIELD_HINT);
    return stage == KB_HINT_NUDGE ? level_nudge(self->set->game, level)
                                  : level_method(self->set->game, level);
}

guint kb_hint_stages_count_steps(KbHintStages *self)
{
    const Walkthrough *walkthrough = kb_finder_get_walkthrough(self->finder);

    return walkthrough ? walkthrough->leg_count : 0;
}

static guint count_ready(KbHintStages *self)
{
    guint count = KB_HINT_NUDGE;

    if (kb_finder_get_walkthrough(self->finder))
        return KB_HINT_FIRST_STEP + kb_hint_stages_count_steps(self);
    while (count < KB_HINT_FIRST_STEP && get_written(self, count))
        count++;
    return count;
}

guint kb_hint_stages_count(KbHintStages *self)
{
    return MIN(self->asked, count_ready(self));
}

const Leg *kb_hint_stages_get_leg(KbHintStages *self, guint stage)
{
    return stage >= KB_HINT_FIRST_STEP && stage < kb_hint_stages_count(self)
               ? &kb_finder_get_walkthrough(self->finder)->legs[stage - KB_HINT_FIRST_STEP]
               : NULL;
}

/* Hints for a whole story would tell of places not yet seen. NULL if this one has no such lines. */
static char *tell_part_in_story(const Walkthrough *walkthrough, guint index, guint stage)
{
    g_autoptr(GPtrArray) lines = g_ptr_array_new();

    for (guint leg = 0; leg < walkthrough->leg_count; leg++) {
        const GArray *instructions = walkthrough->legs[leg].instructions;

        for (guint i = 0; i < instructions->len; i++) {
            const Instruction *instruction = &g_array_index(instructions, Instruction, i);
            const char *line = stage == KB_HINT_NUDGE ? instruction->nudge : instruction->sentence;

            if (line && instruction->level == index &&
                !g_ptr_array_find_with_equal_func(lines, line, g_str_equal, NULL))
                g_ptr_array_add(lines, (gpointer)line);
        }
    }
    g_ptr_array_add(lines, NULL);
    return lines->len > 1 ? g_strjoinv("\n", (char **)lines->pdata) : NULL;
}

static char *derive(KbHintStages *self, const Walkthrough *walkthrough, guint stage)
{
    gboolean is_nudge = stage == KB_HINT_NUDGE;

    if (!is_story(self->set))
        return is_nudge ? walkthrough_nudge(walkthrough) : walkthrough_method(walkthrough);

    char *part = tell_part_in_story(walkthrough, self->index, stage);

    if (part)
        return part;
    return g_strdup(is_nudge ? _("Nothing that you need changes hands here. Try each way out.")
                             : _("The story can be finished without coming here."));
}

char *kb_hint_stages_write(KbHintStages *self, guint stage)
{
    const Walkthrough *walkthrough = kb_finder_get_walkthrough(self->finder);
    const Leg *leg = kb_hint_stages_get_leg(self, stage);

    g_return_val_if_fail(stage < kb_hint_stages_count(self), NULL);
    if (stage == KB_HINT_FIRST_STEP && walkthrough->caveat)
        return g_strjoin("\n", walkthrough->caveat, leg->text, NULL);
    if (leg)
        return g_strdup(leg->text);
    if (get_written(self, stage))
        return g_strdup(get_written(self, stage));
    return derive(self, walkthrough, stage);
}

static KbPlayer *get_player(KbHintStages *self)
{
    return kb_mode_base(kb_session_get_mode(self->session))->player;
}

gboolean kb_hint_stages_are_for_play(KbHintStages *self)
{
    return get_player(self) && !play_counts_as_won(kb_player_get_play(get_player(self))) &&
           start_level(self->set, self->index) == start_level(self->set, self->session_index);
}

static void report_change(gpointer data)
{
    KbHintStages *self = data;
    guint count = kb_hint_stages_count(self);

    if (!kb_finder_is_busy(self->finder))
        self->asked = count;
    if (count > MAX(count_reached(self), KB_HINT_NUDGE))
        g_hash_table_insert(get_reached(self->session), g_strdup(self->digest),
                            GUINT_TO_POINTER(count));

    /* Words only set the player thinking, but the steps give the moves, as Show Me does. */
    if (count > KB_HINT_FIRST_STEP && kb_hint_stages_are_for_play(self))
        kb_player_mark_shown(get_player(self));
    g_signal_emit(self, changed_signal, 0);
}

static void ask_for(KbHintStages *self, guint count)
{
    self->asked = count;
    if (count > count_ready(self))
        kb_finder_start(self->finder);
    report_change(self);
}

gboolean kb_hint_stages_has_more(KbHintStages *self)
{
    KbFinderState state = kb_finder_get_state(self->finder);

    return kb_hint_stages_count(self) < count_ready(self) ||
           (state != KB_FINDER_FOUND && state != KB_FINDER_IMPOSSIBLE);
}

void kb_hint_stages_uncover(KbHintStages *self)
{
    guint count = kb_hint_stages_count(self);

    if (kb_hint_stages_has_more(self))
        ask_for(self, MAX(count + 1, count_reached(self)));
}

void kb_hint_stages_cancel(KbHintStages *self)
{
    kb_finder_cancel(self->finder);
    report_change(self);
}

void kb_hint_stages_close(KbHintStages *self)
{
    g_clear_pointer(&self->finder, kb_finder_free);
    g_clear_pointer(&self->digest, g_free);
    g_clear_pointer(&self->set, level_set_unref);
}

void kb_hint_stages_open(KbHintStages *self, guint index)
{
    LevelSet *set = level_set_ref(kb_session_get_set(self->session));
    g_autofree char *digest = level_set_digest(set, index);
    gboolean is_same_board = g_strcmp0(digest, self->digest) == 0;

    if (!is_same_board) {
        kb_hint_stages_close(self);
        self->digest = g_steal_pointer(&digest);
        self->finder = kb_finder_new(kb_session_get_records(self->session), set,
                                     start_level(set, index), report_change, self);
        self->asked = CLAMP(count_reached(self), KB_HINT_NUDGE, KB_HINT_FIRST_STEP);
    }
    g_clear_pointer(&self->set, level_set_unref);
    self->set = set;
    self->index = index;
    self->session_index = kb_session_get_index(self->session);
    ask_for(self, self->asked);
}

/* Another level's page stays for as long as the session keeps to its own. So do a story's steps
 * while the player follows them from place to place. */
static void follow_session(KbHintStages *self)
{
    if (!self->set)
        return;

    guint index = kb_session_get_index(self->session);
    gboolean follows_steps = is_story(self->set) && kb_hint_stages_count(self) > KB_HINT_FIRST_STEP;
    gboolean stays = (index == self->session_index || follows_steps) &&
                     level_set_differs_only_at(self->set, kb_session_get_set(self->session), index);

    kb_hint_stages_open(self, stays ? self->index : index);
}

const LevelSet *kb_hint_stages_get_set(KbHintStages *self)
{
    return self->set;
}

guint kb_hint_stages_get_index(KbHintStages *self)
{
    return self->index;
}

const KbFinder *kb_hint_stages_get_finder(KbHintStages *self)
{
    return self->finder;
}

KbHintStages *kb_hint_stages_new(KbSession *session)
{
    KbHintStages *self = g_object_new(KB_TYPE_HINT_STAGES, NULL);

    self->session = g_object_ref(session);
    kb_connect(session, "notify::level", follow_session, self);
    return self;
}

static void finalize(GObject *object)
{
    kb_hint_stages_close(KB_HINT_STAGES(object));
    g_object_unref(KB_HINT_STAGES(object)->session);
    G_OBJECT_CLASS(kb_hint_stages_parent_class)->finalize(object);
}

static void kb_hint_stages_class_init(KbHintStagesClass *class)
{
    G_OBJECT_CLASS(class)->finalize = finalize;
    changed_signal = kb_signal_new(class, "changed");
}

static void kb_hint_stages_init(KbHintStages *self)
{
}
