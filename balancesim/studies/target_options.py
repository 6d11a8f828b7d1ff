"""Reading `--target`. Internal."""

import re
from collections.abc import Iterable, Mapping, Sequence
from decimal import Decimal
from itertools import combinations
from typing import Final

from balancesim.options import listed
from balancesim.studies.focusing import RATING
from reports.stats.metrics import Metric
from reports.stats.targets import Target, target_metrics
from scenarios.description import Description, Named
from scenarios.errors import InputError, Problem, collecting, located, quoted, refuse
from scenarios.files.durations import parse_duration
from scenarios.files.spans import with_dots, with_sign
from scenarios.files.values import number_in, without_unit
from scenarios.language import later, tr
from scenarios.names import Vocabulary, plain, wording

# "minutes=60", ["minutes=60", "draw_rate<=0.01"], or {"minutes": 60, "rounds": (15, 20)}
Targets = str | Sequence[str] | Mapping[str, object]

_TOLERANCE: Final = Decimal("0.05")
_RATE_LEEWAY: Final = _TOLERANCE / 2
_RATING_ROOM: Final = Decimal("0.02")
_DOUBTFUL_RATING: Final = Decimal("0.25")
_LARGEST: Final = 10**9
_MOST_HOURS: Final = 10
_LENGTHS: Final = ("minutes", "rounds", "turns")
_ALIASES: Final = {
    "时长": "minutes",
    "用时": "minutes",
    "分钟": "minutes",
    "轮数": "rounds",
    "回合数": "turns",
    "平局率": "draw_rate",
    "僵局率": "stall_rate",
    "翻盘率": "comeback_rate",
    "垃圾时间": "played_after_share",
}
_FORMS: Final = later("write minutes=60, minutes=60+-10, rounds=15..20 or minutes.p90<=100")


def target_texts(targets: Targets) -> list[str]:
    if not isinstance(targets, Mapping):
        return [str(text) for text in listed(targets)]
    texts = []
    for key, aim in targets.items():
        text = "..".join(map(str, aim)) if isinstance(aim, tuple | list) else str(aim).strip()
        texts.append(key + text if text.startswith(("<", ">", "=")) else f"{key}={text}")
    return texts


def shared_metrics(descriptions: Iterable[Description]) -> dict[str, Metric]:
    others = iter(descriptions)
    first = next(others)
    metrics = target_metrics(first)
    for other in others:
        if other.columns != first.columns:
            shared = target_metrics(other)
            metrics = {key: metric for key, metric in metrics.items() if key in shared}
    return metrics


def parse_measures(texts: Sequence[str], descriptions: Iterable[Description]) -> list[str]:
    metrics = shared_metrics(descriptions) if texts else {}
    with located(source="--measure"):
        subjects = [_subject(plain(text).strip(), metrics) for text in texts]
        if any(percentile is not None for _, percentile in subjects):
            raise InputError(tr("it takes means alone; every point has its percentiles anyway"))
    return list(dict.fromkeys(metric.id for metric, _ in subjects))


def parse_targets(texts: Sequence[str], descriptions: Iterable[Description]) -> list[Target]:
    """Targets on what every one of the candidates measures."""
    if not texts:
        raise InputError(tr("Say what to aim for, such as --target minutes=60"))
    metrics = shared_metrics(descriptions)
    problems: list[Problem] = []
    found = []
    for text in texts:
        with collecting(problems, quoted(text), "--target"):
            found.append((text, _parse(text, metrics)))
    for (text, one), (other_text, two) in combinations(found, 2):
        lows, highs = zip(one.span, two.span, strict=True)
        if one.key == two.key and max(lows) >= min(highs):
            message = tr(
                "no game could meet both {} and {}; keep one", quoted(text), quoted(other_text)
            )
            problems.append(Problem(message, source="--target"))
    refuse(problems)
    return list(dict.fromkeys(target for _, target in found))


def _parse(text: str, metrics: Mapping[str, Metric]) -> Target:
    parts = re.fullmatch(r"([^<>=]+)(<=|>=|==|<|>|=)([^<>=]+)", with_sign(text))
    if parts is None or "!" in text:
        raise InputError(tr("cannot read it; {}, and give --target again for another", _FORMS))
    metric, percentile = _subject(parts[1].strip(), metrics)
    is_rate = metric.unit == "rate"
    low, high = _edges(parts[2], parts[3], metric)
    if metric.unit == "points":
        return _rating_target(metric, low, high)
    # The ends of the scale bound nothing: 0..0.01 asks the same as <=0.01.
    low = None if low is None or low <= 0 else low
    high = None if high is None or (is_rate and high >= 1) else high
    if high == 0 or (is_rate and low == 1) or (low is not None and low == high):
        raise InputError(
            tr(
                "no number of games could show that exactly; leave some room, as in "
                "draw_rate<=0.001 or rounds=19..21"
            )
        )
    if low is not None and high is not None:
        leeway = (high - low) / 2
    elif low is not None:
        leeway = min(_RATE_LEEWAY, 1 - low) if is_rate else low * _TOLERANCE
    elif high is not None:
        leeway = min(_RATE_LEEWAY, high) if is_rate else high * _TOLERANCE
    else:
        raise InputError(tr("every game meets that; narrow it, or leave it out"))
    return Target(
        metric=metric.id,
        percentile=percentile,
        low=None if low is None else float(low),
        high=None if high is None else float(high),
        leeway=float(leeway),
    )


def _rating_target(metric: Metric, low: Decimal | None, high: Decimal | None) -> Target:
    if low == high:
        raise InputError(
            tr("no number of games could show that exactly; leave some room, as in 0+-2%")
        )
    leeway = _RATING_ROOM if low is None or high is None else (high - low) / 2
    least, most = (None if edge is None else float(edge) for edge in (low, high))
    return Target(metric=metric.id, low=least, high=most, leeway=float(leeway))


def _subject(name: str, metrics: Mapping[str, Metric]) -> tuple[Metric, float | None]:
    if rating := RATING.fullmatch(name):
        rated = [Named(id=k.partition(".")[2], label=m.of) for k, m in metrics.items() if m.of]
        return metrics[f"rating.{Vocabulary('name', rated).resolve(rating[1].strip())}"], None
    named = [Named(id=key, label=each.label) for key, each in metrics.items()]
    names = Vocabulary("measure", [n for n in named if not n.id.startswith("share.")], _ALIASES)
    summary = re.fullmatch(r"(.+?)\.(mean|median|p(\d+(?:\.\d+)?))", name, re.IGNORECASE)
    stem = summary[1] if summary else name
    key = stem.lower() if stem.lower() in metrics else names.find(stem)
    if key is None:
        family = [each for each in metrics if each.startswith(f"{stem.partition('.')[0]}.")]
        hint = tr("choose from {}", ", ".join(family)) if family else names.hint(stem)
        if not family and not hint.endswith("?"):
            hint = tr("choose from {}", ", ".join(metrics))
        raise InputError(tr("unknown measure {}; {}", quoted(stem), hint))
    if summary is None or summary[2].lower() == "mean":
        return metrics[key], None
    if key not in _LENGTHS:
        raise InputError(tr("only {} have percentiles; write {}", ", ".join(_LENGTHS), key))
    percentile = float(summary[3] or 50)
    if not 0 < percentile < 100:
        raise InputError(tr("a percentile lies between 0 and 100, such as p90"))
    return metrics[key], percentile


def _edges(sign: str, text: str, metric: Metric) -> tuple[Decimal | None, Decimal | None]:
    text = re.sub("^大?约|左右$", "", wording(text))
    if sign[0] == "=" and (bound := re.fullmatch("(.+?)(以内|以下|之内|以上)", text)):
        sign, text = ">" if bound[2] == "以上" else "<", bound[1]
    if sign[0] == "<":
        return None, _amount(text, metric)
    if sign[0] == ">":
        return _amount(text, metric), None
    if span := re.fullmatch(r"(.+?)\.\.(.+)", with_dots(text)):
        start, stop = span[1].strip(), span[2].strip()
        unit = re.fullmatch(r"[\d.]+(\D+)", stop)  # 1-2小时 and 48-52% name theirs once
        start += unit[1] if unit and number_in(start) is not None else ""
        low, high = _amount(start, metric), _amount(stop, metric)
        if low > high:
            raise InputError(tr("the range runs backward; write {}..{}", stop, start))
        return low, high
    aim, *given = (part.strip() for part in re.split(r"±|\+/?-|正负", text, maxsplit=1))
    unit = re.fullmatch(r"[\d.]+(\D+)", given[0]) if given else None
    if unit and unit[1] != "%" and number_in(aim) is not None and float(aim) < _MOST_HOURS:
        aim += unit[1]  # 1±0.5小时
    value = _amount(aim, metric)
    if not given:
        room = _RATING_ROOM if metric.unit == "points" else value * _TOLERANCE
    elif metric.unit not in ("rate", "points") and given[0].endswith("%"):
        room = value * _amount(given[0][:-1], metric) / 100
    else:
        room = _amount(given[0], metric)
    return value - room, value + room


def _points(text: str) -> Decimal:
    """A rating is a small fraction, so a number of 1 or more can only be in points."""
    bare = re.sub(r"\s*(%|个?百分点|points?)$", "", text.strip())
    number = number_in(bare.replace("−", "-"))
    if number is None:
        raise InputError(tr("{} is not a plain number; write rating.NAME=-2%..2%", quoted(text)))
    if bare != text.strip() or abs(number) >= 1:
        number /= 100
    elif abs(number) >= _DOUBTFUL_RATING:
        raise InputError(
            tr("{} could be in points or a fraction; write {}% or {:.0%}", text, text, number)
        )
    if abs(number) >= 1:
        raise InputError(tr("{} is no rating; they lie within 100 points of 0", text))
    return number


def _amount(text: str, metric: Metric) -> Decimal:
    if metric.unit == "points":
        return _points(text)
    text, is_rate = text.strip(), metric.unit == "rate"
    in_percent = is_rate and text.endswith("%")
    number = number_in(text[:-1] if in_percent else str(without_unit(text, metric.id)))
    if number is None and metric.id == "minutes" and (length := parse_duration(text)):
        number = None if length.form == "bare" else Decimal(str(length.minutes))
    if number is None:
        raise InputError(tr("{} is not a plain number; {}", quoted(text), _FORMS))
    number /= 100 if in_percent else 1
    if is_rate and not 0 <= number <= 1:
        raise InputError(tr("{} is no rate; give 0 to 1, or a percentage: 0.48 or 48%", text))
    if not 0 <= number <= _LARGEST:
        raise InputError(tr("{} will not do; give a number from 0 to {:,}", text, _LARGEST))
    return round(number, 12)
