#include "library-commands.h"

#include "background.h"
#include "core/files/level-file.h"
#include "file-commands.h"
#include "recent.h"

static void show_front_door(KbSession *session)
{
    kb_session_change(session, (KbChange){KB_CHANGE_CHOOSE});
}

static void go_back(KbSession *session)
{
    kb_session_change(session, (KbChange){KB_CHANGE_GO_BACK});
}

void kb_start_at_front_door(KbSession *session)
{
    show_front_door(session);
    kb_recent_remove(kb_document_get_file(kb_session_get_document(session)));
}

typedef struct {
    KbSession *session;
    const Game *game;
    GPtrArray *recent_files;
    GFile *file;
} Choice;

static void find_latest_file(gpointer data)
{
    Choice *choice = data;

    for (guint i = 0; !choice->file && i < choice->recent_files->len; i++) {
        g_autoptr(LevelSet) set = level_set_load(choice->recent_files->pdata[i], "", NULL);

        if (set && set->game == choice->game)
            choice->file = g_object_ref(choice->recent_files->pdata[i]);
    }
    if (!choice->file)
        choice->file = built_in_file(choice->game->built_in_sets[0].file);
}

static void open_latest_file(gpointer data)
{
    g_autofree Choice *choice = data;

    kb_open_file(choice->session, choice->file);
    kb_session_release(choice->session);
    g_object_unref(choice->session);
    g_ptr_array_unref(choice->recent_files);
    g_object_unref(choice->file);
}

static void choose_game(KbSession *session, GVariant *id)
{
    const Game *const *game = all_games;

    while (*game && !g_str_equal((*game)->id, g_variant_get_string(id, NULL)))
        game++;
    if (*game == kb_session_get_game(session)) {
        if (kb_session_is_in(session, KB_MODE_CHOOSING))
            go_back(session);
    } else if (*game) {
        Choice choice = {g_object_ref(session), *game, kb_recent_list()};

        kb_session_hold(session);
        kb_background_run(KB_QUEUE_READING, find_latest_file, open_latest_file,
                          g_memdup2(&choice, sizeof choice));
    }
}

static GVariant *get_game(KbSession *session)
{
    return g_variant_new_string(kb_session_get_document(session) ? kb_session_get_game(session)->id
                                                                 : "");
}

const KbCommand kb_library_commands[] = {
    {"front-door", KB_ANY_MODE, show_front_door},
    {"library", KB_ANY_MODE, kb_session_request_library},
    {"leave-library", KB_MODE_CHOOSING, go_back},
    {"game", KB_ANY_MODE, .run_with = choose_game, .parameter_type = "s", .get_state = get_game},
    {0},
};
