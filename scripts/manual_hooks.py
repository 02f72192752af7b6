"""MkDocs hooks. The site has the README as its first page, and every file that a page links to.

Links are written for the repository, where they work as they stand, and are rewritten here.
"""

import os
import re
from pathlib import Path
from urllib.parse import unquote, urlsplit

from bs4 import BeautifulSoup
from mkdocs.exceptions import PluginError
from mkdocs.structure.files import File

ROOT = Path(__file__).resolve().parent.parent
BESIDE_DOCS = ("README.md", "CHANGELOG.md", "results/**/*", "examples/*", "lean/**/*.lean")
LINK = re.compile(r'(\]\(|src=")(?!https?:|#)([^)#"\s]+)')


def place_in_site(path: Path) -> Path:
    inside = path.relative_to(ROOT)
    return inside.relative_to("docs") if inside.parts[0] == "docs" else inside


def on_files(files, config):
    for pattern in BESIDE_DOCS:
        for path in sorted(ROOT.glob(pattern)):
            if path.is_file() and ".lake" not in path.parts:
                name = str(place_in_site(path))
                files.append(File(name, str(ROOT), config.site_dir, use_directory_urls=False))
    return files


def on_page_markdown(markdown, page, config, files):
    source = Path(page.file.abs_src_path)

    def rewritten(link):
        target = place_in_site((source.parent / link[2]).resolve())
        return link[1] + os.path.relpath(target, place_in_site(source).parent)

    return LINK.sub(rewritten, markdown)


def on_post_build(config):
    """MkDocs checks Markdown's links and anchors. This follows every link of the built pages."""
    dead = []
    for page in Path(config.site_dir).rglob("*.html"):
        if page.name == "404.html":
            continue
        for tag in BeautifulSoup(page.read_text(), "html.parser").select("a[href], img[src]"):
            link = urlsplit(tag.get("href") or tag["src"])
            if not link.scheme and not (page.parent / unquote(link.path)).exists():
                dead.append(f"{page.name}: {link.path}")
    if dead:
        raise PluginError(f"dead links: {', '.join(dead)}")
