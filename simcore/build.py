"""Tells the compiled build from the interpreted one."""

from typing import Final

import simcore.rng

COMPILED: Final = not simcore.rng.__file__.endswith(".py")
