"""What `make formal` does: build the Lean project, audit its axioms, and run tests/formal."""

import os
import re
import subprocess
import sys
from pathlib import Path

ROOT = Path(__file__).parent.parent
PROJECT = ROOT / "lean"
LIBRARIES = ("Hamtour", "Results", "Guards")
STANDARD = {"propext", "Classical.choice", "Quot.sound"}
COMPILED = re.compile(r".*\._native\.(native_decide|bv_decide)\.ax[_\d]*")
KERNEL_ONLY = ("Hamtour", "Results.Sizes.Cube", "Results.Sizes.Schwenk")
# Prints the module and the name of each of our constants, with each axiom on which it rests.
AUDIT = """
open Lean in
run_meta do
  let env ← getEnv
  let mut names := env.constants.map₂.toList.map (env.mainModule, ·.1)
  for module in env.header.moduleNames, data in env.header.moduleData do
    if [`Hamtour, `Results, `Guards].contains module.getRoot then
      names := data.constNames.toList.map (module, ·) ++ names
  for (module, name) in names do
    for used in ← collectAxioms name do
      IO.println s!"{module}\\t{name}\\t{used}"
"""


def modules() -> list[str]:
    paths = (path.relative_to(PROJECT) for name in LIBRARIES for path in _files(name))
    return sorted(".".join(path.with_suffix("").parts) for path in paths)


def _files(library: str) -> list[Path]:
    return [*PROJECT.glob(f"{library}.lean"), *PROJECT.glob(f"{library}/**/*.lean")]


def is_allowed(module: str, axiom: str) -> bool:
    kernel_only = any(f"{module}.".startswith(f"{name}.") for name in KERNEL_ONLY)
    return axiom in STANDARD or (not kernel_only and COMPILED.fullmatch(axiom) is not None)


def forbidden_axioms(imports: list[str], more: str = "") -> list[str]:
    """The faults of these modules, and of the declarations in `more`. A `sorry` is an axiom too."""
    text = "".join(f"import {module}\n" for module in ["Lean", *imports]) + more + AUDIT
    command = ["lake", "env", "lean", "--stdin"]
    run = subprocess.run(command, cwd=PROJECT, input=text, capture_output=True, text=True)
    rows = [line.split("\t") for line in run.stdout.splitlines() if line.count("\t") == 2]
    if run.returncode or not rows:
        return [f"the audit failed: {run.stdout[:2000]}{run.stderr}"]
    return [
        f"{name}, in {module}, rests on {axiom}"
        for module, name, axiom in rows
        if not is_allowed(module, axiom)
    ]


def main() -> int:
    for script in (["make_formal_numbers.py"], ["make_theorems.py", "--lean", "quick"]):
        subprocess.run([sys.executable, *script], cwd=ROOT / "scripts", check=True)
    if subprocess.run(["lake", "build", *LIBRARIES], cwd=PROJECT).returncode:
        return 1
    faults = [f"{name} is missing" for name in KERNEL_ONLY if name not in modules()]
    for path in (path for name in LIBRARIES for path in _files(name)):
        # An `example` leaves no constant to audit, and an axiom may be given any name.
        if found := re.search(r"\bsorry\b|\badmit\b|\baxiom \S+[^.\n]* :", path.read_text("utf-8")):
            faults.append(f"{path} has `{found[0]}`")
    if faults := faults + forbidden_axioms(modules()):
        print(*faults, sep="\n", file=sys.stderr)
        return 1
    tests = [sys.executable, "-m", "pytest", "-q", "-n", "2", "tests/formal"]
    return subprocess.run(tests, cwd=ROOT, env=os.environ | {"HAMTOUR_FORMAL": "1"}).returncode


if __name__ == "__main__":
    sys.exit(main())
