"""A run's points, kept so that ten thousand take little room on disk or in memory. Internal."""

import json
from typing import Any

from balancesim.store.manifest import Manifest, StoredPoint
from balancesim.store.patches import differences, patched
from scenarios.description import Description, Value


class PointBook:
    """Each point's document has the keys "scenario", "description" and "fingerprint"."""

    def __init__(self, manifest: Manifest) -> None:
        self._manifest = manifest
        self._change_numbers = {json.dumps(c): n for n, c in enumerate(manifest.changes)}
        self._point_numbers = {
            _key(point.changes, point.settings, point.name): number
            for number, point in enumerate(manifest.points)
        }
        self._descriptions: dict[int, Description] = {}
        # By the id of its JSON, which is held here too so that the id stays its own.
        self._parsed: dict[int, tuple[Any, Any]] = {}

    def __getitem__(self, point: int) -> StoredPoint:
        return self._manifest.points[point]

    def add(self, document: dict[str, Any], settings: dict[str, Value], name: str) -> int:
        """Number a point. One that is here already keeps its number, and so its games."""
        manifest = self._manifest
        if not manifest.base:
            manifest.base = document
        changes = []
        for change in differences(manifest.base, document):
            number = self._change_numbers.setdefault(json.dumps(change), len(manifest.changes))
            if number == len(manifest.changes):
                manifest.changes.append(change)
            changes.append(number)
        point = self._point_numbers.setdefault(_key(changes, settings, name), len(manifest.points))
        if point == len(manifest.points):
            manifest.points.append(StoredPoint(changes=changes, settings=settings, name=name))
        return point

    def document(self, point: int) -> dict[str, Any]:
        changes = (self._manifest.changes[number] for number in self[point].changes)
        document: dict[str, Any] = patched(self._manifest.base, changes)
        return document

    def description(self, point: int) -> Description:
        if point not in self._descriptions:
            self._descriptions[point] = self._parse(self.document(point)["description"])
        return self._descriptions[point]

    def _parse(self, fields: dict[str, Any]) -> Description:
        """Parse a description, sharing the objects that it has in common with earlier ones."""
        known = {
            name: [self._known(item) for item in part]
            if isinstance(part, list)
            else self._known(part)
            for name, part in fields.items()
        }
        description = Description.model_validate(known)
        for name, part in fields.items():
            parsed = getattr(description, name)
            pairs = zip(part, parsed, strict=True) if isinstance(part, list) else [(part, parsed)]
            for source, result in pairs:
                if isinstance(source, dict):
                    self._parsed.setdefault(id(source), (source, result))
        return description

    def _known(self, source: Any) -> Any:
        entry = self._parsed.get(id(source))
        return source if entry is None else entry[1]


def _key(*parts: object) -> str:
    return json.dumps(parts)
