"""Includes under src run only downward through the layers, and never in a circle in src/app."""
import collections
import graphlib
import os
import pathlib
import re
import tempfile
import unittest

SOURCE = pathlib.Path(__file__).resolve().parents[2] / "src"

# From the top. Each may use only those after it.
LAYERS = ["app", "tool", "session", "games", "draw", "core/help", "core/edit", "core/solve",
          "core/records", "core/files", "core/model"]
# These run downward, but are forbidden all the same.
FORBIDDEN = {("tool", "session")}

# The system headers that only some layers may use.
TOOLKITS = [
    (re.compile(r"(gtk|gdk|gsk|gdk-pixbuf|X11)/|graphene|canberra|libmanette"), {"app"}),
    (re.compile(r"cairo|pango/"), {"app", "tool", "games", "draw"}),
]

NOT_GAMES = {"pen"}  # the folders of src/games that every game may use
GENERATED = {"config.h", "level-resources.h"}

COMMENT_OR_LITERAL = re.compile(r"""/\*.*?\*/|//[^\n]*|("(?:\\.|[^"\\\n])*"|'(?:\\.|[^'\\\n])*')""",
                                re.DOTALL)
INCLUDE = re.compile(r'\s*#\s*include\s*([<"])([^>"]+)[>"]')
MESON_TARGET = re.compile(r"\b(executable|\w*library)\(")

# `file` and `header` are relative to src; `header` is None if `name` is no file of ours.
Include = collections.namedtuple("Include", "file line name is_quoted header")


def target_folder(root, file):
    """The folder of the Meson target that compiles a file. Meson puts it on the include path."""
    for folder in file.parents:
        build_file = root / folder / "meson.build"
        if build_file.is_file() and MESON_TARGET.search(build_file.read_text(encoding="utf-8")):
            return folder
    return pathlib.Path()


def resolve(root, folders, name):
    for folder in folders:
        if (root / folder / name).is_file():
            return pathlib.Path(os.path.relpath(root / folder / name, root))
    return None


def read_includes(root, file):
    text = COMMENT_OR_LITERAL.sub(lambda match: match[1] or "\n" * match[0].count("\n"),
                                  (root / file).read_text(encoding="utf-8"))
    include_path = [target_folder(root, file), pathlib.Path()]
    for number, line in enumerate(text.split("\n"), 1):
        if match := INCLUDE.match(line):
            is_quoted = match[1] == '"'
            folders = [file.parent, *include_path] if is_quoted else include_path
            yield Include(file, number, match[2], is_quoted, resolve(root, folders, match[2]))


def layer_of(file):
    return next((layer for layer in LAYERS if file.is_relative_to(layer)), None)


def game_of(file):
    is_game = file.parts[0] == "games" and len(file.parts) > 2 and file.parts[1] not in NOT_GAMES
    return file.parts[1] if is_game else None


def app_folder_of(file):
    return "/".join(file.parent.parts[:2]) if file.parts[0] == "app" else None


def find_fault(include):
    layer = layer_of(include.file)
    if not include.header:
        if any(names.match(include.name) and layer not in users for names, users in TOOLKITS):
            return f"{layer} may not use this toolkit"
        return "no such file" if include.is_quoted and include.name not in GENERATED else None

    used = layer_of(include.header)
    if not used:
        return "the header is in no layer"
    if LAYERS.index(used) < LAYERS.index(layer) or (layer, used) in FORBIDDEN:
        return f"{layer} may not use {used}"

    game = game_of(include.header)
    is_list_of_games = include.file == pathlib.Path("games/games.c")
    if game and game != game_of(include.file) and not is_list_of_games:
        return f"the header is private to {game}"
    return None


def describe(include):
    return f"{include.file}:{include.line}: {include.name}"


def find_circles(includes):
    """Describes circles among the folders of src/app, with the includes that make each link."""
    links = collections.defaultdict(lambda: collections.defaultdict(list))
    for include in includes:
        user, used = app_folder_of(include.file), include.header and app_folder_of(include.header)
        if user and used and user != used:
            links[user][used].append(include)

    while True:
        try:
            graphlib.TopologicalSorter(links).prepare()
            return
        except graphlib.CycleError as error:
            circle = error.args[1][::-1]
        pairs = list(zip(circle, circle[1:]))
        lines = ["a circle: " + " -> ".join(circle)]
        for user, used in pairs:
            first, *others = links[user][used]
            lines.append(f"    {describe(first)}" + (f", and {len(others)} more" if others else ""))
        yield "\n".join(lines)

        # Cut its weakest link, to see what other circles there are.
        user, used = min(pairs, key=lambda pair: len(links[pair[0]][pair[1]]))
        del links[user][used]


def find_faults(root):
    faults, includes = [], []
    for file in sorted(path.relative_to(root) for path in root.rglob("*.[ch]")):
        if layer_of(file):
            includes += read_includes(root, file)
        else:
            faults.append(f"{file}: the file is in no layer")
    faults += [f"{describe(each)}: {fault}" for each in includes if (fault := find_fault(each))]
    return faults + list(find_circles(includes))


class TheSource(unittest.TestCase):
    def test_every_include_is_allowed(self):
        self.assertTrue(any(SOURCE.rglob("*.c")))
        if faults := find_faults(SOURCE):
            self.fail("\n" + "\n".join(faults))


class MadeUpTrees(unittest.TestCase):
    HEADERS = [f"{folder}/a.h" for folder in LAYERS + [
        "app/edit", "app/play", "app/play/deep", "games/kye", "games/maze", "games/pen"]]
    TARGETS = ["app", "core", "draw", "games", "games/kye", "games/maze", "session", "tool"]

    def faults(self, files):
        tree = dict.fromkeys(self.HEADERS, "")
        tree |= {f"{folder}/meson.build": "static_library('a')" for folder in self.TARGETS}
        with tempfile.TemporaryDirectory() as folder:
            root = pathlib.Path(folder)
            for name, text in (tree | files).items():
                (root / name).parent.mkdir(parents=True, exist_ok=True)
                (root / name).write_text(text, encoding="utf-8")
            return find_faults(root)

    def check(self, file, include, fault, others=None):
        expected = [f"{file}:1: {include[1:-1]}: {fault}"] if fault else []
        self.assertEqual(self.faults({file: f"#include {include}\n", **(others or {})}), expected)

    def test_downward_is_allowed_and_upward_is_not(self):
        for upper, lower in zip(LAYERS, LAYERS[1:]):
            with self.subTest(upper=upper, lower=lower):
                self.check(f"{lower}/b.c", f'"{upper}/a.h"', f"{lower} may not use {upper}")
                self.check(f"{upper}/b.c", '"core/model/a.h"', None)
        self.check("core/model/b.h", '"app/edit/a.h"', "core/model may not use app")
        self.check("app/b.c", '"session/a.h"', None)

    def test_the_tool_has_no_session(self):
        self.check("tool/b.c", '"session/a.h"', "tool may not use session")
        self.check("tool/b.c", '"draw/a.h"', None)

    def test_every_spelling_of_a_path(self):
        for name in '"../edit/a.h"', '"edit/a.h"', '<edit/a.h>', '<core/edit/a.h>', \
                    '"core/model/../edit/a.h"':
            with self.subTest(name):
                self.check("core/model/b.c", name, "core/model may not use core/edit")

    def test_the_nearest_header_wins(self):
        self.check("core/model/b.c", '"draw/a.h"', None, {"core/model/draw/a.h": ""})
        self.check("core/model/b.c", "<draw/a.h>", "core/model may not use draw",
                   {"core/model/draw/a.h": ""})
        self.check("games/kye/art/b.c", '"app/a.h"', None,
                   {"games/kye/app/a.h": "", "games/kye/art/meson.build": "art = files('b.c')"})

    def test_comments_are_not_code(self):
        text = '/*\n#include "app/a.h"\n*/\n// #include "app/a.h"\nchar *s = "/*";\n' \
               '  #  include "tool/a.h" /* here */\n'
        self.assertEqual(self.faults({"draw/b.c": text}),
                         ["draw/b.c:6: tool/a.h: draw may not use tool"])

    def test_toolkits(self):
        for layer in LAYERS:
            with self.subTest(layer):
                fault = f"{layer} may not use this toolkit"
                for name in "<gtk/gtk.h>", '"gdk/gdk.h"':
                    self.check(f"{layer}/b.c", name, None if layer == "app" else fault,
                               {"app/gdk/gdk.h": ""})
                for name in "<cairo.h>", "<pango/pangocairo.h>":
                    is_barred = layer.startswith(("core", "session"))
                    self.check(f"{layer}/b.c", name, fault if is_barred else None)
                self.check(f"{layer}/b.c", "<gio/gio.h>", None)

    def test_games_keep_to_themselves(self):
        fault = "the header is private to maze"
        self.check("games/kye/b.c", '"games/maze/a.h"', fault)
        self.check("games/kye/solve/b.c", '"../../maze/a.h"', fault)
        self.check("games/pen/b.c", '"games/maze/a.h"', fault)
        self.check("games/a.h", '"maze/a.h"', fault)
        self.check("games/maze/art/b.c", '"games/maze/a.h"', None)
        self.check("games/maze/b.c", '"games/pen/a.h"', None)
        self.check("games/games.c", '"maze/a.h"', None)

    def test_the_shell_names_no_game(self):
        for layer in "app", "tool", "session":
            self.check(f"{layer}/b.c", '"games/kye/a.h"', "the header is private to kye")

    def test_a_circle_among_the_folders_of_the_app(self):
        files = {"app/b.c": '#include "edit/a.h"', "app/edit/b.c": '#include "../play/deep/a.h"',
                 "app/play/b.c": '#include "deep/a.h"', "app/play/deep/b.c": '#include "../a.h"'}
        self.assertEqual(self.faults(files), [])

        [fault] = self.faults(files | {"app/play/c.c": '#include "app/a.h"'})
        for words in "app -> app/edit", "app/edit -> app/play", "app/play/c.c:1: app/a.h":
            self.assertIn(words, fault)

    def test_separate_circles_are_all_reported(self):
        files = {"app/b.c": '#include "edit/a.h"\n#include "play/a.h"',
                 "app/edit/b.c": '#include "app/a.h"', "app/play/b.c": '#include "app/a.h"'}
        self.assertEqual(len(self.faults(files)), 2)

    def test_nothing_escapes_the_check(self):
        self.assertEqual(self.faults({"core/loose.c": ""}),
                         ["core/loose.c: the file is in no layer"])
        self.check("draw/b.c", '"missing.h"', "no such file")
        self.check("draw/b.c", '"config.h"', None)


if __name__ == "__main__":
    unittest.main()
