"""What a study is. Internal."""

from abc import abstractmethod
from dataclasses import dataclass, field
from importlib import import_module
from typing import ClassVar

from pydantic import BaseModel

from balancesim.errors import InputError
from balancesim.store.manifest import Manifest, Outline
from balancesim.studies import STUDIES
from balancesim.studies.session import Session
from scenarios.description import Value
from scenarios.language import tr
from scenarios.scenario import Scenario


@dataclass(frozen=True)
class GivenPoint:
    """A point that is known before any game is played."""

    scenario: Scenario
    settings: dict[str, Value] = field(default_factory=dict)
    name: str = ""


class Study(BaseModel):
    """A study's own arguments, checked and free of files. The manifest keeps them as JSON."""

    kind: ClassVar[str]  # its command

    @abstractmethod
    def conduct(self, session: Session) -> Outline:
        """Play the stages, and say what the report shows.

        To resume, this is simply called again. So it must decide each stage from its own fields,
        the session and the games of earlier stages, and from nothing else.
        """


def stored_study(manifest: Manifest) -> Study:
    if manifest.kind not in STUDIES:
        raise InputError(
            tr("This release has no study {!r}, so it cannot resume one.", manifest.kind)
        )
    import_module(f"balancesim.studies.{manifest.kind}")
    classes = {study.kind: study for study in Study.__subclasses__()}
    return classes[manifest.kind].model_validate(manifest.request)
