"""Which games a run folder holds, and where. Internal."""

import hashlib
from bisect import bisect_left, bisect_right
from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator
from pathlib import Path
from typing import Final

import polars as pl

from balancesim.store.batches import first_errors
from balancesim.store.manifest import Sample
from balancesim.store.shards import SHARD_NAME, DamagedShardError, Segment, read_shard
from balancesim.store.streams import scan_in_turn

_FEW_SEGMENTS: Final = 16


class GameIndex:
    def __init__(self) -> None:
        self.damaged: list[Path] = []
        self.next_shard = 0
        # By point and seed; in game order, and never overlapping.
        self._segments: dict[tuple[int, int], list[Segment]] = defaultdict(list)

    def read(self, folder: Path, run_id: str) -> None:
        for path in sorted(folder.glob("*.parquet")):
            if name := SHARD_NAME.fullmatch(path.name):
                self.next_shard = max(self.next_shard, int(name["number"]) + 1)
                try:
                    self.add(read_shard(path, run_id))
                except DamagedShardError:
                    self.damaged.append(path)

    def add(self, segments: Iterable[Segment]) -> None:
        """Index segments, but no game twice: a lost shard may turn up after it was replaced."""
        for segment in segments:
            sample = Sample(segment.point, segment.seed, segment.start, segment.stop)
            if not self._touching(sample):
                series = self._segments[sample.point, sample.seed]
                series.insert(bisect_left(series, sample.start, key=_start), segment)

    def missing(self, sample: Sample) -> list[Sample]:
        gaps = []
        reached = sample.start
        for segment in self._touching(sample):
            if segment.start > reached:
                gaps.append(sample._replace(start=reached, stop=segment.start))
            reached = segment.stop
        if reached < sample.stop:
            gaps.append(sample._replace(start=reached))
        return gaps

    def count(self, sample: Sample) -> int:
        return sample.games - sum(gap.games for gap in self.missing(sample))

    def scans(self, sample: Sample) -> list[pl.LazyFrame]:
        """A sample's stored games in order, in pieces that each fit in memory."""
        return [segment.scan(sample.start, sample.stop) for segment in self._touching(sample)]

    def frame(self, sample: Sample) -> pl.LazyFrame | None:
        """A sample's stored games in order, if it has any."""
        segments = self._touching(sample)
        if len(segments) <= _FEW_SEGMENTS:
            return pl.concat(self.scans(sample)) if segments else None

        def pieces(conditions: list[pl.Expr]) -> Iterator[pl.LazyFrame]:
            # Reports read a long run one block of game numbers at a time.
            on_game = [each for each in conditions if set(each.meta.root_names()) == {"game"}]
            for segment in segments:
                numbers = pl.int_range(segment.start, segment.stop).alias("game")
                if not on_game or pl.select(numbers).filter(on_game).height:
                    yield segment.scan(sample.start, sample.stop)

        return scan_in_turn(pieces, segments[0].scan(sample.start, sample.stop).collect_schema())

    def usage(self, sample: Sample) -> Counter[str]:
        """Counters are kept by segment: exact for a sample that is made of whole stages."""
        usage: Counter[str] = Counter()
        for segment in self._touching(sample):
            usage.update(segment.usage)
        return usage

    def broken(self, sample: Sample) -> int:
        return sum(segment.broken for segment in self._touching(sample))

    def errors(self, sample: Sample) -> dict[int, str]:
        return first_errors(
            {
                game: message
                for segment in self._touching(sample)
                for game, message in segment.errors.items()
                if sample.start <= game < sample.stop
            }
        )

    def digest(self, samples: Iterable[Sample]) -> str:
        """A hash of the results, row after row, so that no chunk or shard leaves a trace."""
        digest = hashlib.sha256()
        for sample in samples:
            digest.update(self.count(sample).to_bytes(8, "little"))
            for scan in self.scans(sample):
                rows = scan.drop("game").collect().to_numpy(order="c")
                digest.update(rows.astype("<i4", order="C", copy=False).data)
        return digest.hexdigest()

    def _touching(self, sample: Sample) -> list[Segment]:
        if sample.games <= 0:
            return []
        series = self._segments[sample.point, sample.seed]
        first = bisect_right(series, sample.start, key=lambda segment: segment.stop)
        return series[first : bisect_left(series, sample.stop, key=_start)]


def _start(segment: Segment) -> int:
    return segment.start


def merged(samples: Iterable[Sample]) -> list[Sample]:
    """The same games in order, each once, in as few samples as can be."""
    result: list[Sample] = []
    for sample in sorted(samples):
        if result and result[-1][:2] == sample[:2] and sample.start <= result[-1].stop:
            result[-1] = result[-1]._replace(stop=max(sample.stop, result[-1].stop))
        elif sample.games > 0:
            result.append(sample)
    return result
