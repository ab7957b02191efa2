"""What a PDF holds, as poppler's tools see it."""
import collections
import re
import subprocess
from xml.etree import ElementTree


def run(*command):
    return subprocess.run(command, capture_output=True, check=True).stdout


def pages(path):
    """Each page's text, with single spaces."""
    text = run("pdftotext", "-raw", path, "-").decode()
    return [" ".join(page.split()) for page in text.split("\f")[:-1]]


Word = collections.namedtuple("Word", "left top right bottom")


def words(path, page=1):
    """Where each word first stands on a page, in points."""
    boxes = run("pdftotext", "-bbox", "-f", str(page), "-l", str(page), path, "-").decode()
    found = re.findall(r'xMin="(.*?)" yMin="(.*?)" xMax="(.*?)" yMax="(.*?)">(.*?)<', boxes)
    return {text: Word(*map(float, box)) for *box, text in reversed(found)}


def bitmaps(path):
    return run("pdfimages", "-list", path).splitlines()[2:]


def fonts(path):
    """The names of those that are embedded."""
    return set(re.findall(r"^[A-Z]{6}\+(\S+)", run("pdffonts", path).decode(), re.M))


def size(path):
    """In points, as the page is read."""
    info = run("pdfinfo", path).decode()
    sides = [round(float(side)) for side in re.search(r"size: +(\S+) x (\S+)", info).groups()]
    return tuple(sides[::-1] if re.search(r"rot: +(90|270)", info) else sides)


def has_colour(path):
    pixels = run("pdftoppm", "-singlefile", "-r", "30", path).split(b"\n", 3)[3]
    return pixels[0::3] != pixels[2::3]


def info(path):
    return dict(re.findall(r"^(\w+): +(.*)$", run("pdfinfo", path).decode(), re.M))


class Structure:
    """Links and the outline. Pages count from 1."""

    def __init__(self, path):
        self.root = ElementTree.fromstring(run("pdftohtml", "-xml", "-stdout", "-i", "-q", path))

    def links(self, page):
        """The page that each linked text leads to."""
        return {"".join(link.itertext()).strip(): int(link.get("href").rpartition("#")[2])
                for link in self.root.findall("page")[page - 1].iter("a")}

    def outline(self):
        """Each entry's title, with its page and its own entries' titles and pages."""
        entries = {}
        for child in self.root.find("outline"):
            if child.tag == "item":
                inner = []
                entries[child.text] = (int(child.get("page")), inner)
            else:
                inner += [(item.text, int(item.get("page"))) for item in child]
        return entries


def region(path, page, x, y, width, height):
    """The options that give poppler's tools only a part of a page, in points."""
    numbers = dict(f=page, l=page, r=72, x=x, y=y, W=width, H=height)
    return [word for key, value in numbers.items() for word in (f"-{key}", str(value))] + [path]


def text_in(*place):
    return " ".join(run("pdftotext", "-raw", *region(*place), "-").decode().split())


def greys_in(*place):
    return run("pdftoppm", "-gray", "-singlefile", *region(*place)).split(b"\n", 3)[3]
