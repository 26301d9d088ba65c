"""The committed scripts, and the build that makes them. Only the build's tests need Node."""

import os
import shutil
import subprocess
from pathlib import Path

import pytest
from py_mini_racer import MiniRacer

from visuals.player import bundle

HOSTS = ["app", "offline", "export"]
ESBUILD = Path(__file__).parents[3] / "node_modules" / "esbuild"


class Checkout:
    """A player whose hosts are one-line modules, for the real build script to run on."""

    def __init__(self, root):
        self.root = root
        self.hosts = root / "visuals/player/js/hosts"
        self.hosts.mkdir(parents=True)
        for name in HOSTS:
            self.write(name, "export const answer = 1;")

    def write(self, name, code):
        (self.hosts / f"{name}.js").write_text(code)

    def bundle(self, name):
        return self.root / f"visuals/player/bundles/{name}.bundle.js"

    def build(self, *options):
        command = ["node", bundle.FOLDER / "build.js", *options]
        return subprocess.run(command, cwd=self.root, capture_output=True, text=True)

    def answer(self, name):
        with MiniRacer() as engine:
            return engine.eval(f"{self.bundle(name).read_text()} host.answer")


@pytest.fixture
def checkout(tmp_path):
    if not (shutil.which("node") and ESBUILD.exists()) and not os.environ.get("CI"):
        pytest.skip("building needs Node and `npm install`")
    return Checkout(tmp_path)


@pytest.mark.parametrize("name", HOSTS)
def test_a_script_is_marked_as_generated_and_can_stand_in_a_page(name):
    script = bundle.script(name)
    assert script.startswith("// Generated")
    assert "</script" not in script.lower()
    assert "<!--" not in script  # after which a browser may overlook the script's end


def test_code_after_an_inline_cast_is_kept(checkout):
    code = """
        const numbers = [];
        /** @type {number[]} */ (numbers).push(42);
        /** The next comment. */
        export const answer = numbers[0];
    """
    checkout.write("export", code)
    checkout.build().check_returncode()
    assert checkout.answer("export") == 42


def test_a_string_cannot_end_the_script(checkout):
    checkout.write("offline", 'export const answer = "</script>";')
    checkout.build().check_returncode()
    assert "</script" not in checkout.bundle("offline").read_text()
    assert checkout.answer("offline") == "</script>"


def test_the_check_names_stale_and_missing_scripts_and_writes_nothing(checkout):
    checkout.build().check_returncode()
    checkout.build("--check").check_returncode()
    checkout.write("offline", "export const answer = 2;")
    checkout.bundle("export").unlink()
    check = checkout.build("--check")
    assert check.returncode == 1
    assert "offline.bundle.js is out of date. Run `npm run build`" in check.stderr
    assert "export.bundle.js is missing" in check.stderr
    assert "streamlit" not in check.stderr
    assert checkout.answer("offline") == 1
    assert not checkout.bundle("export").exists()
