"""Prints the project's requirements with those of one extra, or of `build`. For the Makefile."""

import sys
import tomllib
from pathlib import Path

settings = tomllib.loads(Path("pyproject.toml").read_text(encoding="utf-8"))
project = settings["project"]
groups = {"build": settings["build-system"]["requires"], **project["optional-dependencies"]}
print(*project["dependencies"], *groups[sys.argv[1]], sep="\n")
