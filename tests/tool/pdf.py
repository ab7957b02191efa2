"""What a PDF holds, as poppler's tools see it."""
import re
import subprocess


def run(*command):
    return subprocess.run(command, capture_output=True, check=True).stdout


def pages(path):
    """Each page's text, with single spaces."""
    text = run("pdftotext", "-raw", path, "-").decode()
    return [" ".join(page.split()) for page in text.split("\f")[:-1]]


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
