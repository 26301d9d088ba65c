"""The licence notices of everything that a site carries."""

import re
from collections.abc import Iterator, Mapping
from html import escape
from pathlib import Path

from explainer.site.archives import unzipped
from explainer.site.runtime import Package

OF_THE_RUNTIME = Path(__file__).with_name("licences")  # Pyodide's own package has none
NOTICE = re.compile(r"\.dist-info/(licenses/.+|(LICEN[CS]E|COPYING).*)")


def notices(wheels: Mapping[Package, Path]) -> Iterator[tuple[str, str]]:
    """Each under its title."""
    for file in sorted(OF_THE_RUNTIME.glob("*.txt"), key=lambda file: file.name.lower()):
        yield file.stem, file.read_text("utf-8")
    for package, wheel in wheels.items():
        files = unzipped(wheel.read_bytes())
        texts = [data.decode() for name, data in files.items() if NOTICE.search(name)]
        source = f"Its source is at https://pypi.org/project/{package.name}/{package.version}/."
        yield str(package), "\n\n".join([source, *texts])


def notices_page(wheels: Mapping[Package, Path]) -> str:
    sections = (f"<h2>{escape(name)}</h2>\n<pre>{escape(t)}</pre>" for name, t in notices(wheels))
    head = """<!doctype html>
<html lang="en">
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<link rel="icon" href="data:,">
<title>Licence notices</title>
<style>:root { color-scheme: light dark; font-family: sans-serif }
pre { white-space: pre-wrap }</style>
<h1>Licence notices</h1>
<p>This site is made with MCTS Explainer, and carries the following works of others.</p>"""
    return "\n".join([head, *sections])
