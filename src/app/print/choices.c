#include "choices.h"

static const char *const kind_ids[] = {
    [MAP_MAPS] = "maps",     [MAP_DESIGN_PAPER] = "paper",
    [MAP_BOOK] = "book",     [MAP_WALKTHROUGH] = "walkthrough",
    [MAP_POSTER] = "poster", [MAP_PICTURE] = "picture",
};

const char *kb_map_kind_to_id(MapKind kind)
{
    return kind_ids[kind];
}

static MapKind kind_from_id(const char *id)
{
    for (gsize i = 0; i < G_N_ELEMENTS(kind_ids); i++) {
        if (g_str_equal(id, kind_ids[i]))
            return i;
    }
    return MAP_MAPS;
}

/* The action owns the text. */
static const char *get_choice(KbPrintChoices *self, const char *action)
{
    g_autoptr(GVariant) state = g_action_group_get_action_state(self->actions, action);

    return g_variant_get_string(state, NULL);
}

static void choose(KbPrintChoices *self, const char *action, const char *choice)
{
    g_action_group_change_action_state(self->actions, action, g_variant_new_string(choice));
}

static gboolean are_levels(KbPrintChoices *self, const char *choice)
{
    return g_str_equal(get_choice(self, "map-levels"), choice);
}

static gboolean has_routes(KbPrintChoices *self)
{
    g_autoptr(GVariant) state = g_action_group_get_action_state(self->actions, "map-routes");

    return g_variant_get_boolean(state);
}

MapKind kb_print_choices_get_kind(KbPrintChoices *self)
{
    return kind_from_id(get_choice(self, "map-kind"));
}

gboolean kb_print_choices_has_range(KbPrintChoices *self)
{
    return are_levels(self, "range");
}

/* Nobody wants a book of one level; nor, after a glance at the book, a hundred maps. */
static void change_kind(GSimpleAction *action, GVariant *id, gpointer data)
{
    KbPrintChoices *self = data;
    MapKind kind = kind_from_id(g_variant_get_string(id, NULL));

    if (kind != MAP_BOOK) {
        if (self->is_widened && are_levels(self, "all"))
            choose(self, "map-levels", "current");
        self->is_widened = FALSE;
    }
    g_simple_action_set_state(action, id);
    if (kind == MAP_BOOK && are_levels(self, "current")) {
        self->is_widened = TRUE;
        choose(self, "map-levels", "all");
    }
}

static void add_actions(KbPrintChoices *self)
{
    static const char *const keys[] = {"map-per-page", "map-black-and-white", "map-names",
                                       "map-hints",    "map-planes",          "map-format",
                                       "map-booklet",  "map-walkthroughs"};
    static const GActionEntry own[] = {
        {"map-kind", NULL, "s", "'maps'", change_kind},
        {"map-levels", NULL, "s", "'current'"},
        {"map-routes", .state = "false"},
    };

    g_action_map_add_action_entries(G_ACTION_MAP(self->actions), own, G_N_ELEMENTS(own), self);
    for (gsize i = 0; i < G_N_ELEMENTS(keys); i++) {
        g_autoptr(GAction) action = g_settings_create_action(self->settings, keys[i]);

        g_action_map_add_action(G_ACTION_MAP(self->actions), action);
    }
}

static void recall_text(GVariantDict *saved, const char *key, char **text)
{
    const char *found;

    if (g_variant_dict_lookup(saved, key, "&s", &found)) {
        g_free(*text);
        *text = g_strdup(found);
    }
}

/* Settings that name no file yet are for the first that is printed. */
static void recall(KbPrintChoices *self)
{
    g_autoptr(GVariant) value = g_settings_get_value(self->settings, "map-file");
    g_autoptr(GVariantDict) saved = g_variant_dict_new(value);
    g_autoptr(GVariant) routes = g_settings_get_value(self->settings, "map-routes");
    g_autofree char *levels = g_settings_get_string(self->settings, "map-levels");
    const char *uri, *kind;

    if (g_variant_dict_lookup(saved, "uri", "&s", &uri) && g_strcmp0(uri, self->uri) != 0)
        return;
    g_action_group_change_action_state(self->actions, "map-routes", routes);
    if (g_str_equal(levels, "blank")) {
        choose(self, "map-kind", kind_ids[MAP_DESIGN_PAPER]);
    } else {
        choose(self, "map-levels", levels);
        if (g_variant_dict_lookup(saved, "kind", "&s", &kind))
            choose(self, "map-kind", kind);
    }
    recall_text(saved, "title", &self->title);
    recall_text(saved, "author", &self->author);
    if (kb_print_choices_has_range(self))
        g_variant_dict_lookup(saved, "range", "(uu)", &self->first, &self->last);
    self->first = CLAMP(self->first, 1, level_set_count(self->set));
    self->last = CLAMP(self->last, 1, level_set_count(self->set));
}

void kb_print_choices_save(KbPrintChoices *self)
{
    MapKind kind = kb_print_choices_get_kind(self);
    const char *levels =
        self->is_widened && are_levels(self, "all") ? "current" : get_choice(self, "map-levels");
    g_autoptr(GVariantDict) saved = g_variant_dict_new(NULL);

    g_variant_dict_insert(saved, "uri", "s", self->uri ? self->uri : "");
    if (kind != MAP_DESIGN_PAPER)
        g_variant_dict_insert(saved, "kind", "s", kind_ids[kind]);
    g_variant_dict_insert(saved, "title", "s", self->title);
    g_variant_dict_insert(saved, "author", "s", self->author);
    g_variant_dict_insert(saved, "range", "(uu)", self->first, self->last);
    g_settings_set_value(self->settings, "map-file", g_variant_dict_end(saved));
    g_settings_set_string(self->settings, "map-levels",
                          kind == MAP_DESIGN_PAPER ? "blank" : levels);
    g_settings_set_boolean(self->settings, "map-routes", has_routes(self));
}

KbPrintChoices *kb_print_choices_new(GSettings *settings, const LevelSet *set, guint current,
                                     const char *name, GFile *file)
{
    KbPrintChoices *self = g_new(KbPrintChoices, 1);

    *self = (KbPrintChoices){
        .actions = G_ACTION_GROUP(g_simple_action_group_new()),
        .title = map_title_for(name, set->game),
        .author = g_strdup(""),
        .first = current + 1,
        .last = level_set_count(set),
        .settings = g_object_ref(settings),
        .set = level_set_ref(set),
        .current = current,
        .uri = file ? g_file_get_uri(file) : NULL,
        .usual_title = map_title_for(name, set->game),
    };
    add_actions(self);
    recall(self);
    return self;
}

void kb_print_choices_free(KbPrintChoices *self)
{
    g_object_unref(self->actions);
    g_object_unref(self->settings);
    level_set_unref(self->set);
    g_free(self->title);
    g_free(self->author);
    g_free(self->uri);
    g_free(self->usual_title);
    g_free(self);
}

static void choose_levels(KbPrintChoices *self, MapOptions *options)
{
    if (are_levels(self, "all")) {
        options->first = 0;
        options->count = level_set_count(self->set);
    } else if (are_levels(self, "range")) {
        options->first = MIN(self->first, self->last) - 1;
        options->count = MAX(self->first, self->last) - options->first;
    }
}

static void describe_book(KbPrintChoices *self, MapOptions *options)
{
    double longer = MAX(options->paper.width, options->paper.height);
    double shorter = MIN(options->paper.width, options->paper.height);

    if (*self->title)
        options->title = self->title;
    options->author = self->author;
    options->per_page = 0;
    options->hides_walkthroughs = !g_settings_get_boolean(self->settings, "map-walkthroughs");
    options->is_booklet = g_settings_get_boolean(self->settings, "map-booklet");
    options->paper.width = options->is_booklet ? longer : shorter;
    options->paper.height = options->is_booklet ? shorter : longer;
}

MapOptions kb_print_choices_get_options(KbPrintChoices *self, Paper paper)
{
    GSettings *settings = self->settings;
    MapKind kind = kb_print_choices_get_kind(self);
    MapOptions options = {
        .title = self->usual_title,
        .paper = paper,
        .first = self->current,
        .count = 1,
        .per_page = g_settings_get_int(settings, "map-per-page"),
        .ink = g_settings_get_boolean(settings, "map-black-and-white") ? INK_BLACK_AND_WHITE
                                                                       : INK_COLOUR,
        .kind = kind,
        .hides_names = !g_settings_get_boolean(settings, "map-names"),
        .hides_hints = !g_settings_get_boolean(settings, "map-hints"),
        .shows_layers = kind == MAP_MAPS && g_settings_get_boolean(settings, "map-planes"),
        .shows_routes = kind == MAP_MAPS && has_routes(self),
        .columns = g_settings_get_int(settings, "map-poster-columns"),
        .rows = g_settings_get_int(settings, "map-poster-rows"),
        .square = g_settings_get_int(settings, "map-square"),
    };

    if (kind == MAP_WALKTHROUGH && self->set->game->story)
        options.first = 0; /* a story has one win, from its start */
    else if (kind == MAP_MAPS || kind == MAP_BOOK || kind == MAP_WALKTHROUGH)
        choose_levels(self, &options);
    if (kind == MAP_BOOK)
        describe_book(self, &options);
    if (kind == MAP_POSTER)
        options.paper = map_best_poster_paper(self->set, &options);
    if ((kind == MAP_MAPS || kind == MAP_DESIGN_PAPER) && options.per_page == 2)
        options.paper = map_best_paper_for_two(self->set, &options);
    return options;
}

char *kb_print_choices_get_extension(KbPrintChoices *self)
{
    MapKind kind = kb_print_choices_get_kind(self);

    if (kind == MAP_BOOK || kind == MAP_POSTER)
        return g_strdup("pdf");
    return kind == MAP_PICTURE ? g_strdup("png")
                               : g_settings_get_string(self->settings, "map-format");
}
