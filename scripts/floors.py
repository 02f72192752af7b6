"""Print pip constraints that pin each library to the oldest version that hamtour allows."""

import re
import tomllib
from pathlib import Path

project = tomllib.loads((Path(__file__).parents[1] / "pyproject.toml").read_text())["project"]
for requirement in project["dependencies"] + project["optional-dependencies"]["cluster"]:
    print(re.sub(r"(\[.*\])?>=([^,]*).*", r"==\2", requirement))
