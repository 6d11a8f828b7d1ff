"""Users' files as bytes and text: size limits, encodings, and writing without overwriting."""

import re
import unicodedata
from pathlib import Path

from scenarios.errors import InputError, Problem, notice, quoted, suggestion
from scenarios.language import later, tr
from scenarios.limits import MAX_FILE_BYTES

_CHINESE = {"gb18030": "GBK", "big5hkscs": "Big5"}
_ENCODINGS = (
    *("ascii", "utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be"),
    *("utf-32", "utf-32-le", "utf-32-be", *_CHINESE),
)
_ENOUGH_CHARACTERS = 20  # to tell GBK from Big5; chardet's own confidence says little of that
_AS_UTF_8 = later("save it as UTF-8 (in Excel: CSV UTF-8, or xlsx)")
_SHIPPED = Path(__file__).parents[1]


def file_error(path: Path, message: str, line: int = 0) -> InputError:
    return InputError(Problem(message, source=str(path), line=line))


def too_large(path: Path, size: int, state: str = "") -> InputError:
    limit = MAX_FILE_BYTES // 1_000_000
    return file_error(path, tr("it has {:,} bytes{}; the limit is {} MB", size, state, limit))


def user_path(text: str, folder: Path) -> Path:
    """A path as written in `folder`, on this system or on Windows."""
    return folder / text.strip("“”‘’").replace("\\", "/")


def read_bytes(path: Path) -> bytes:
    """A file that cannot be opened is a mistake of whatever names it, so has no source here."""
    try:
        if path.is_dir():
            raise InputError(tr("{} is a folder; name a file", path))
        if not path.is_file():
            near = suggestion(path.name, [], [p.name for p in path.parent.glob(f"*{path.suffix}")])
            hint = near if near.endswith(("?", "？")) else tr("check its name and folder")
            raise InputError(tr("there is no file {}; {}", path, hint))
        if (size := path.stat().st_size) > MAX_FILE_BYTES:
            raise too_large(path, size)
        return path.read_bytes()
    except InputError:
        raise
    except (OSError, ValueError) as error:
        raise InputError(tr("cannot read {!r}: {}", str(path)[:200], error)) from None


def _encoding(data: bytes) -> str | None:
    import chardet

    return chardet.detect(
        data.rstrip(b"\x00\x1a"),
        include_encodings=_ENCODINGS,
        no_match_encoding="gb18030",
        max_bytes=MAX_FILE_BYTES,
        compat_names=False,
    )["encoding"]


def decode(path: Path, data: bytes) -> str:
    # Our own files are known, and the detector takes a while to load.
    encoding = "utf-8" if path.is_relative_to(_SHIPPED) else _encoding(data)
    if encoding is None:
        raise file_error(path, tr("this is no text file; {}", _AS_UTF_8))
    try:
        text = data.decode(encoding).lstrip("\ufeff").rstrip("\x00\x1a")
    except UnicodeDecodeError as error:
        message = tr("its encoding is not UTF-8, UTF-16, GBK or Big5; {}", _AS_UTF_8)
        raise file_error(path, message, data.count(b"\n", 0, error.start) + 1) from None
    if "\x00" in text:
        raise file_error(path, tr("this is no text file; {}", _AS_UTF_8))
    words = dict.fromkeys(re.findall(r"[^\x00-\x7f]+", text) if encoding in _CHINESE else [])
    if 0 < len(set("".join(words))) < _ENOUGH_CHARACTERS:
        reading = tr(
            "it is read as {}, which gives {}", _CHINESE[encoding], quoted(" ".join(words))
        )
        notice(tr("{}. If that is garbled, {}.", reading, _AS_UTF_8), path)
    return unicodedata.normalize("NFC", re.sub(r"\r+\n?", "\n", text))


def read_text(path: Path) -> str:
    return decode(path, read_bytes(path))


def write_new(files: dict[Path, bytes]) -> None:
    """Write all of the files or none, and never over another."""
    written: list[Path] = []
    path = next(iter(files))
    try:
        if taken := [path for path in files if path.exists()]:
            message = tr("it already exists, and is left as it is; choose another name or folder")
            raise InputError(Problem(message, source=str(path)) for path in taken)
        for path, data in files.items():
            path.parent.mkdir(parents=True, exist_ok=True)
            with path.open("xb") as file:
                written.append(path)
                file.write(data)
    except OSError as error:
        for each in written:
            each.unlink()
        raise InputError(tr("cannot write {}: {}", error.filename or path, error)) from None
