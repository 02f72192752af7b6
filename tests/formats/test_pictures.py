import io

import numpy as np
import pytest
from families import posed
from hypothesis import given
from hypothesis import strategies as st
from PIL import Image

from hamtour.formats.pictures import picture_of
from hamtour.model.board import Board
from hamtour.model.errors import InputError
from hamtour.questions.reading import read_problem

pytestmark = pytest.mark.filterwarnings("error")


def shown(problem):
    return "/".join("".join(line.split()) for line in picture_of(problem).splitlines())


@pytest.mark.parametrize(
    "text",
    [
        "#.S.\n.3.#\n#...\n",
        "x.s.\n.3.X\nx...",
        "#.S./.3.#/#...",
        "# . S . / . 3 . # / # . . .",
        "  #.S.  \n\n  .3.#\n  #...\n\n",
        "# . S .\n. 3 . #\n# . . .\n",
        "#\t.\tS\t.\n.\t3\t.\t#\n#\t.\t.\t.\n",
        "#;.;S;.;;\n.;3;.;#;;\n#;.;.;.;;\n;;;;;\n",
        '"#",".","S","."\n".","3",".","#"\n"#",".",".","."\n',
        "+---+\n|#.S.|\n|.3.#|\n|#...|\n+---+\n",
        "|#|.|S|.|\n|.|3|.|#|\n|#|.|.|.|\n",
        "Puzzle no. 7\n#.S.\n.3.#\n#...\nby a teacher\n",
        "Maze\n#.S.\n.3.#\n#...\n",
        "# my board\n#.S.\n.3.#\n#...\n",
        "3 4\n#.S.\n.3.#\n#...\n",
        "3x4\n# . S .\n. 3 . #\n# . . .\n",
    ],
)
def test_one_picture_written_in_many_ways(read, text):
    assert shown(read(text)) == "#.S./.3.#/#..."


@pytest.mark.parametrize(
    ("text", "cells", "expected"),
    [
        ("oo-\n-oo", "o", "..#/#.."),
        (" ##\n####\n #", "#", "#..#/..../#.##"),
        ("  # #\n# # # #\n  #", "#", "#..#/..../#.##"),
        ("#\n\n##", "#", ".#/##/.."),
        ("#   #\n # # ", "#", ".###./#.#.#"),
        ("#  \n  #", " ", "#../..#"),
        ("110\n011", "1", "..#/#.."),
        ("1,1,0\n1,1,1", "1", "..#/..."),
        ("0 0 -1\n1 0 4", "0", "..#/1.4"),
        (",2,#\n,,1", " ", ".2#/..1"),
        ("o,,o\n,,\no,o,o", "o", ".#./###/..."),
        ("....\n..", ".", "..../..##"),
        ("Title here\nooS\n-2o", "o", "..S/#2."),
        ("ab-\n-ba", "ab", "..#/#.."),
        ("abc\nooo\n---", "o", "###/.../###"),
        (" 1 __ __\n__ __  6", "_", "1../..6"),
        ("XX.\n.XX", "X", "..#/#.."),
        ("True True False\nFalse True True", "True", "..#/#.."),
    ],
)
def test_other_customs(read, text, cells, expected):
    assert shown(read(text, cells=cells)) == expected


def test_clues(read):
    assert read(" 1  .  . ..\n .  # 10  .\n .  .  . 11").clues == ((0, 1), (5, 10), (10, 11))
    assert read("0..\n..5").clues == ((0, 1), (5, 6))
    assert read("# 1 2\n5 4 3").clues == ((0, 1), (1, 2), (2, 5), (3, 4), (4, 3))
    assert read("1 .\n4 3").clues == ((0, 1), (2, 4), (3, 3))


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("....\n...\n....", "line 2: the picture is ragged.*--cells"),
        ("....\n.10..\n....", "two digits need spaces"),
        (" ...\n... ", "line 2: the rows are not indented alike.*--cells"),
        ("....\n.o..", "line 2, column 2: unknown character 'o'.*--cells"),
        ("...\n---\n...", "line 2, column 1: unknown character '-'"),
        (".ab.\n....", "unknown character 'a'"),
        ("ooo\no-o", "unknown character 'o'.*--cells"),
        ("o o o\no o o", "unknown character 'o'.*--cells"),
        ("* *\n* *", "--cells"),
        (".. ..\n.. ..", "--cells"),
        ("3 ....\n2 ....\n1 ....", "line 1, column 2: .* is several marks"),
        ("\n".join(f"{rank} ......" for rank in range(10, 0, -1)), "numbers of rows"),
        (".,,.\n.,.,.", "empty entry"),
        ("###\n###", "no cell.*--cells"),
        ("110\n011", "--cells"),
        ("0 1 1\n1 0 1\n1 1 0", "--cells 1.*matrix"),
        ("S..\n..S", "line 2, column 3: a second S"),
        ("2..\n..2", "the clue 2 is given twice"),
        ("7..\n...", "past the last step"),
        ("0..\n..6", "counted from 0"),
        (" \n\n", "is empty"),
    ],
)
def test_doubt_is_never_settled_silently(read, text, message):
    with pytest.raises(InputError, match=message):
        read(text)


def test_layers(read):
    text = "..#\n...\n\n...\nS..\n"
    solid = read(text, input_format="layers")
    assert (solid.space.shape, solid.space.label(solid.start)) == ((2, 2, 3), (1, 1, 0))
    assert shown(solid) == "..#/...//.../S.."
    with pytest.raises(InputError, match=r"2 parts.*--input-format picture.*--input-format layers"):
        read(text)
    assert read(text, input_format="picture").space.shape == (4, 3)
    with pytest.raises(InputError, match="same number of rows"):
        read(text + "...", input_format="layers")


@given(st.integers(1, 6), st.integers(1, 6), st.randoms(use_true_random=True))
def test_the_board_as_shown_reads_back(read, height, width, random):
    mask = np.array([True] + [random.random() < 0.8 for _ in range(height * width - 1)])
    board = Board((height, width), mask)
    steps = random.sample(range(1, board.n + 1), board.n)
    clues = tuple((v, step) for v, step in enumerate(steps) if v and random.random() < 0.5)
    back = read(picture_of(posed(board, clues=clues)))
    assert (back.space.shape, back.clues) == (board.shape, clues)
    assert back.space.indices(np.arange(back.n)).tolist() == np.flatnonzero(mask).tolist()


@pytest.mark.parametrize(
    "text",
    ["aab\nc#b", "a a b\nc c b", "My regions\nA,A,B\nC,,B", "xxS/o.S", "[1, 1, 2.0]\n[3, 3, 2]"],
)
def test_regions(saved, text):
    assert read_problem(".../.#.", {"regions": saved(text)}).regions == (0, 0, 1, 2, 1)


def test_regions_inline_and_wrong():
    assert read_problem("2x3", {"regions": "aab/Abb"}).regions == (0, 0, 1, 2, 1, 1)
    for text, message in [
        ("aab/abb/ccc", "3 rows, and the board has 2"),
        ("aab/ab", "line 2: 2 positions"),
        ("aab/a.b", "line 2, column 2: this cell has no region"),
        ("lost/regions.txt", "cannot read"),
    ]:
        with pytest.raises(InputError, match=message):
            read_problem("2x3", {"regions": text})


DARK = np.array([[1, 1, 0], [0, 1, 1]], dtype=bool)


def encoded(image, format="PNG", **options):
    file = io.BytesIO()
    image.save(file, format, **options)
    return file.getvalue()


def pixels(dark, light, dtype=np.uint8):
    return Image.fromarray(np.array([light, dark], dtype=dtype)[DARK.astype(int)])


def palette():
    image = pixels(1, 0).convert("P")
    image.putpalette([0, 0, 0, 20, 20, 90])
    return encoded(image, transparency=0)


def turned():
    exif = Image.Exif()
    exif[0x0112] = 6  # a viewer turns it clockwise
    return encoded(pixels(0, 255).rotate(90, expand=True), "JPEG", quality=100, exif=exif)


IMAGES = {
    **{kind: encoded(pixels(100, 160), kind) for kind in ("PNG", "GIF", "BMP", "TIFF", "PPM")},
    "one bit": encoded(pixels(0, 1, bool)),
    "colour": encoded(pixels((200, 0, 0), (255, 255, 0))),
    "alpha": encoded(pixels((0, 0, 0, 255), (0, 0, 0, 60))),
    "palette": palette(),
    "sixteen bits": encoded(pixels(20_000, 50_000, np.uint16)),
    "sixteen bits in PGM": encoded(pixels(20_000, 50_000, np.uint16), "PPM"),
    "floats": encoded(pixels(0.2, 0.9, np.float32), "TIFF"),
    "turned": turned(),
    "a comment inside the size": b"P1\n3 # wide\n2\n1 1 0\n0 1 1\n",
    "plain PBM": b"P1\n# by hand\n3 2\n1 1 0\n0 1 1\n",
}


@pytest.mark.parametrize("kind", IMAGES)
def test_dark_pixels_are_cells(read, kind):
    assert shown(read(IMAGES[kind])) == "..#/#.."


@pytest.mark.parametrize(("flags", "status"), [("", "none"), ("--path", "found")])
def test_the_command_reads_an_image_with_no_other_word(cli, flags, status):
    Image.new("L", (4, 3), 0).save("board.png")
    assert cli(f"solve board.png --json {flags}").json["status"] == status


def test_bad_images(read):
    noise = np.random.default_rng(0).integers(0, 256, (50, 50), dtype=np.uint8)
    for data, message in [
        (encoded(Image.fromarray(noise))[:900], "damaged"),
        (IMAGES["PNG"][:20], "not an image"),
        (encoded(Image.new("L", (3, 3), 255)), "no dark pixel"),
        (b"P4\n5000 5000\n", "limit of 16,000,000"),
        (b"P4\n100000 100000\n", "limit of 16,000,000"),
    ]:
        with pytest.raises(InputError, match=message):
            read(data)
