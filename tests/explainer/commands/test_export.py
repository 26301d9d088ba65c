import csv
import io
import json
import math
import os
import re
import shutil
import subprocess
import sys
from pathlib import Path
from xml.etree import ElementTree

import pypdfium2
import pytest
from PIL import Image, ImageChops, ImageStat

from explainer.cli import main
from explainer.lessons import Lesson, Stop, write_lesson
from explainer.link import Link
from games import position
from mcts import Settings, search
from visuals.export import printing, worksheet

GOLDEN = Path(__file__).parent / "golden"
NAMES = ["<script>", 'a"b', "5%&$x_1$", "=1+1", r"\N#{é}", "围棋 √β"]
OUTLINE = "root 3/6\n" + "".join(f"  {name} 0.5/1\n" for name in NAMES)
AWKWARD = ("--game", "tree", "--position", OUTLINE, "--iterations", "12")
needs_chinese_font = pytest.mark.skipif(
    sys.platform == "linux"  # Windows and macOS come with one
    and not os.environ.get("CI")
    and not subprocess.getoutput("fc-list :lang=zh 2>/dev/null"),
    reason="needs a Chinese font, such as Debian's fonts-wqy-microhei",
)


@pytest.fixture(autouse=True)
def in_a_folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)


def export(line, *more):
    assert main(["export", *line.split(), *more]) == 0


def read(name):
    return Path(name).read_text(encoding="utf-8-sig")


def pages(name):
    with pypdfium2.PdfDocument(name) as document:
        return [" ".join(page.get_textpage().get_text_range().split()) for page in document]


def texts(name):
    root = ElementTree.parse(name).getroot()
    return ["".join(text.itertext()) for text in root.findall(".//{*}text")]


def test_a_p_game_s_sum_is_one_number():
    export("--game p-game --position 1,2,1 --iterations 0 --svg a.svg")
    assert f"{position('p-game', '1 2 1').total:+}".replace("-", "−") in texts("a.svg")


def test_pictures_show_the_engine_s_counts_as_text():
    export("--iterations 50 --at 40 --view path --svg a.svg --pdf a.pdf --png a.png --theme dark")
    trace = search(position("tic-tac-toe"), Settings(iterations=50))
    root = trace.tree(trace.event(40, "selection"))
    counts = {f"{child.reward:g}/{child.visits}" for child in root.children.values()}
    (page,) = pages("a.pdf")
    assert counts <= set(texts("a.svg")) and counts <= set(page.split())
    assert "Iteration 40, c = √2" in page
    assert "var(" not in read("a.svg")
    with Image.open("a.png") as image:
        assert image.size == (2560, 1440)
        assert image.getpixel((2, 1438))[:3] == (0x0E, 0x11, 0x17)


def test_steps_run_from_the_moment_to_the_end_of_an_iteration():
    export("--iterations 30 --at 20 --phase expansion --until 21 --step phase --steps a.pdf")
    assert [re.search(r"Iteration (\d+)", page)[1] for page in pages("a.pdf")] == [
        *["20"] * 3,
        *["21"] * 4,
    ]
    export("--iterations 9 --at 2 --step phase --gif a.gif --frame-seconds 0.5 --strip a.svg")
    with Image.open("a.gif") as image:
        assert (image.n_frames, image.info["duration"]) == (4, 500)
    assert {"1 Selection", "2 Expansion", "3 Simulation", "4 Backpropagation"} < set(texts("a.svg"))


@pytest.mark.parametrize(
    "search",
    [
        "--iterations 0",
        "--position a1,a2,b1,b2,c1",
        "--position b2,a1 --algorithm alpha-beta --at 9 --phase backpropagation",
        "--position b2,b1 --solver --at 20 --view proof --infinity",
        "--link ?iterations=20&b.c=0&truth=true --at 15",
        "--game go --size 5 --iterations 3 --selection rave --hide code,sentence",
    ],
)
def test_every_kind_of_search_is_exported(search):
    export(f"{search} --c-values 1 --html a.html --pdf a.pdf --csv a.csv --tikz a.tex --save a")
    export("--saved a --svg a.svg")
    assert not re.search("undefined|NaN|null", read("a.svg") + pages("a.pdf")[0])
    assert re.search("to move|wins|>root<", read("a.svg"))


def test_tables_keep_their_format():
    export("--position b2,a1 --iterations 9 --jsonl events.jsonl --csv nodes.csv")
    for name in ("events.jsonl", "nodes.csv"):
        assert read(name) == read(GOLDEN / name)


def test_a_named_moment_gives_the_tree_as_it_stood():
    export("--iterations 50 --at 20 --phase backpropagation --csv early.csv --dot early.dot")
    export("--iterations 20 --csv short.csv --dot short.dot")
    assert (read("early.csv"), read("early.dot")) == (read("short.csv"), read("short.dot"))


@needs_chinese_font
def test_awkward_names_stay_text():
    outputs = "--svg a.svg --pdf a.pdf --csv a.csv --jsonl a.jsonl --dot a.dot --tikz a.tex"
    export(f"{outputs} --worksheet w.pdf --html a.html --hide why,code --view path", *AWKWARD)
    assert set(NAMES) <= set(texts("a.svg"))
    for name in NAMES:
        assert name in pages("a.pdf")[0] and name in " ".join(pages("w.pdf"))
    rows = list(csv.DictReader(read("a.csv").splitlines()))
    assert [row["move"] for row in rows[1:7]] == [name.replace("=", "'=") for name in NAMES]
    events = map(json.loads, read("a.jsonl").splitlines())
    assert {event["path"][0] for event in events if "path" in event} == set(NAMES)
    assert r"a\"b" in read("a.dot") and r"\\N" in read("a.dot")
    assert r"5\%\&\$x\_1\$" in read("a.tex") and r"\textbackslash{}N\#\{é\}" in read("a.tex")
    assert read("a.html").count("</script>") == 1


@pytest.mark.skipif(not shutil.which("dot"), reason="needs graphviz")
def test_graphviz_reads_the_names_back():
    export("--dot a.dot", *AWKWARD)
    subprocess.run(["dot", "-Tsvg", "-o", "a.svg", "a.dot"], check=True)
    assert set(NAMES) <= set(texts("a.svg"))


@needs_chinese_font
def test_a_lesson_s_caption_is_drawn():
    caption = '</script> a"b 50% & $x_1$ =1+1 Ünï 围棋 Привет'
    stops = Stop(Link.from_url("iterations=5")), Stop(Link.from_url("iterations=9&at=7"), caption)
    Path("mine.lesson").write_text(write_lesson(Lesson("</title>", stops)), encoding="utf-8")
    export("--lesson mine.lesson --stop 2 --pdf a.pdf --svg a.svg --html a.html")
    assert caption in texts("a.svg")
    assert caption in pages("a.pdf")[0] and "Iteration 7" in pages("a.pdf")[0]
    assert "<title>&lt;/title&gt;</title>" in read("a.html")


def test_the_key_answers_the_worksheet_from_its_printed_numbers_alone():
    export("--game connect-four --iterations 100 --seed 7 --variants 3 --c 1 --worksheet w.pdf")
    export("--game connect-four --iterations 100 --seed 7 --variants 3 --c 1 --answer-key k.pdf")
    sheet, key = " ".join(pages("w.pdf")), " ".join(pages("k.pdf"))
    assert len(pages("w.pdf")) == 6 and len(set(pages("w.pdf"))) == 6
    assert re.findall(r"seed (\d+)", key) == ["7", "8", "9"]
    givens = re.findall(r"N\(parent\) = (\d+)\. c = 1\. Child (.*?) Q (.*?) N (.*?) \(a\)", sheet)
    answers = re.findall(r"with c = 1\? (\d) .*? UCB1 score\? ([\d.]+)", key)
    assert len(givens) == len(answers) == 6
    for (parent, names, rewards, visits), (child, score) in zip(givens, answers, strict=True):
        scores = {
            name: float(q) / int(n) + math.sqrt(math.log(int(parent)) / int(n))
            for name, q, n in zip(names.split(), rewards.split(), visits.split(), strict=True)
        }
        assert scores[child] == max(scores.values()) == pytest.approx(float(score), abs=0.0051)
    assert "≈" not in sheet


@pytest.mark.parametrize(
    ("options", "cause"),
    [
        ("--strip a.bmp", "must end in"),
        ("--csv missing/a.csv", "folder does not exist"),
        ("--csv .", "it is a folder"),
        ("--csv old.dot", "Two outputs"),
        ("--at 99", "from 1 to 40"),
        ("--gif a.gif --answer true", "No step follows this moment"),
        ("--gif a.gif --until 40", "limit of 300"),
        ("--gif a.gif --at 5 --until 4", "until cannot be '4'"),
        ("--variants 2", "no effect"),
        ("--worksheet a.pdf --variants 0", "variants cannot be '0'"),
        ("--algorithm minimax --jsonl a", "minimax"),
        ("--html a --c-values 1,x", "cannot be 'x'"),
        ("--saved old.dot", "--iterations cannot change"),
        ("--stop 2", "needs --lesson"),
    ],
)
def test_a_failed_export_says_why_and_touches_nothing(options, cause, capsys):
    Path("old.dot").write_text("old")
    assert main(["export", "--iterations", "40", "--dot", "old.dot", *options.split()]) == 2
    (message,) = capsys.readouterr().err.splitlines()
    assert cause in message
    assert [(path.name, path.read_text()) for path in Path().iterdir()] == [("old.dot", "old")]


def test_a_full_disk_leaves_the_old_file(monkeypatch, capsys):
    def fail(_):
        raise OSError(28, "No space left on device")

    Path("old.dot").write_text("old")
    monkeypatch.setattr("os.fsync", fail)
    assert main(["export", "--iterations", "5", "--dot", "old.dot"]) == 2
    assert "No space left" in capsys.readouterr().err
    assert [(path.name, path.read_text()) for path in Path().iterdir()] == [("old.dot", "old")]


def test_figures_mark_an_expansion_s_path_and_keep_its_new_node():
    export("--at 500 --phase expansion --nodes 8 --dot a.dot --tikz a.tex")
    path = search(position("tic-tac-toe"), Settings()).event(500, "expansion").path
    in_dot = re.findall(r'label="(\w+)\\n(\S+)".*penwidth=3', read("a.dot"))
    in_tikz = re.findall(r"fill=onpath.*textbf\{(\w+)\}(?: |\\\\)(\S+)\};", read("a.tex"))
    assert in_dot == in_tikz
    assert [name for name, _ in in_dot] == ["root", *path] and in_dot[-1][1] == "0/0"
    assert read("a.dot").count("label=") == read("a.tex").count(r"\node") == 8
    assert read("a.dot").count("arrowhead=normal") == read("a.tex").count("-stealth") == len(path)


@pytest.mark.parametrize(
    ("options", "least_scale"),
    [
        ("--at 5 --phase expansion", 1),
        *((options, 8 / 9) for options in ("", "--game nim --c 0", "--game pig --iterations 99")),
        ("--game connect-four --at 99 --iterations 99 --phase expansion", 8 / 9),  # 8 pt of text
        ("--nodes 100", 0.15),
    ],
)
def test_tikz_fits_a_beamer_frame(options, least_scale):
    export(f"{options} --tikz a.tex")
    scale = float(re.search(r"scale=([\d.]+)", read("a.tex"))[1])
    centres = re.findall(r" at \((\S+), (\S+)\)", read("a.tex"))
    width, height = (max(map(float, at)) - min(map(float, at)) for at in zip(*centres, strict=True))
    assert width + scale <= 13.5 and height + 0.4 * scale <= 7
    assert scale >= least_scale and len(centres) > 5 and r"\tiny" not in read("a.tex")


def test_a_long_worksheet_has_each_variant_in_order_and_is_typeset_in_pieces(monkeypatch):
    sizes, typeset = [], worksheet.typeset

    def count(template, data, *more, **options):
        sizes.append(len(data["variants"]))
        return typeset(template, data, *more, **options)

    monkeypatch.setattr(worksheet, "typeset", count)
    export("--iterations 12 --variants 11 --answer-key k.pdf")
    numbers = re.findall(r"Variant (\d+), seed", " ".join(pages("k.pdf")))
    assert numbers == [str(number) for number in range(1, 12)]
    assert max(sizes) == worksheet.BATCH


def test_each_frame_of_a_gif_is_its_step_s_picture():
    export("--iterations 9 --at 2 --until 3 --step iteration --gif a.gif")
    export("--iterations 9 --at 3 --svg a.svg")
    wanted = Image.open(io.BytesIO(printing.png(read("a.svg"), printing.SCREEN))).convert("RGB")
    with Image.open("a.gif") as image:
        image.seek(1)
        assert (image.info["loop"], image.info["duration"]) == (0, 3000)
        assert max(ImageStat.Stat(ImageChops.difference(image.convert("RGB"), wanted)).mean) < 0.5


@pytest.mark.skipif(sys.platform != "linux", reason="needs ulimit -v")
def test_a_limit_on_virtual_memory_gets_one_line():
    script = 'ulimit -v 4000000; exec "$0" -m explainer export --iterations 5 --svg "$1"'
    command = ["sh", "-c", script, sys.executable, Path("a.svg").absolute()]
    run = subprocess.run(command, cwd=GOLDEN.parents[3], capture_output=True, text=True)
    (message,) = run.stderr.splitlines()
    assert run.returncode == 2 and "ulimit -v" in message
