"""A flag for each option, and the two things that only a command line can name: a file of terms, and a function."""

import argparse
import os
import pkgutil
import sys
from functools import cache
from pathlib import Path
from typing import Literal, get_args, get_origin

from misheard.model.errors import MisheardError
from misheard.model.function_normalizer import FunctionNormalizer
from misheard.model.option_strings import options_from
from misheard.model.options import NormalizerName, Options
from misheard.model.phrasing import quote, shorten
from misheard.readers.disk import FilesOnDisk
from misheard.readers.origin import Origin
from misheard.readers.text import TextFile

_MORE_HELP = {
    "normalizer": f" One of {', '.join(get_args(NormalizerName))}; or your own function, as module:name.",
    "equivalents": " As 'Steven = Stephen', or a file with such a group on each line.",
    "terms": " Separated by commas, or a file with one on each line.",
    "include": " Separated by commas. Default: cer,critical,speakers.",
}
_MAY_BE_FILES = ("terms", "equivalents")
_LIST_SUFFIXES = (".txt", ".csv", ".tsv", ".lst", ".list")


def add_arguments(parser: argparse.ArgumentParser) -> None:
    for name, option in Options.model_fields.items():
        flag, description = f"--{name.replace('_', '-')}", (option.description or "") + _MORE_HELP.get(name, "")
        if option.annotation is bool:
            parser.add_argument(flag, action="append_const", const="true", help=description)
        else:
            choices = get_args(option.annotation) if get_origin(option.annotation) is Literal else None
            parser.add_argument(flag, action="append", choices=choices, help=description)


def options_of(arguments: argparse.Namespace) -> Options:
    given = [(name, text) for name in Options.model_fields for text in getattr(arguments, name) or ()]
    function = arguments.normalizer[-1] if arguments.normalizer and ":" in arguments.normalizer[-1] else None
    options = options_from(
        (name, _read_list(text, name) if name in _MAY_BE_FILES and _names_a_file(text) else text)
        for name, text in given
        if not (function and name == "normalizer")
    )
    return options.replace(normalizer=ImportedNormalizer.named(function)) if function else options


class ImportedNormalizer(FunctionNormalizer):
    @classmethod
    def named(cls, name: str) -> "ImportedNormalizer":
        """The normalizer at `module:name`, which may lie in the current folder. A class is called to make one."""
        sys.path.append(str(Path.cwd()))
        try:
            found = pkgutil.resolve_name(name)
            function = found() if isinstance(found, type) else found
        except Exception as error:
            detail = f"Cannot load the normalizer {quote(name)}: {shorten(str(error), 200)}."
            raise MisheardError(detail, "invalid_field", "normalizer") from None
        return cls(function, name)

    def __reduce__(self) -> tuple[object, ...]:
        """A worker process imports it for itself, since not every function can be pickled."""
        return _imported_once, (self.name,)


_imported_once = cache(ImportedNormalizer.named)


def _names_a_file(text: str) -> bool:
    """A bare word is a term, even if a file has that name. `terms.txt` is a file, even if none has."""
    is_a_list = text.lower().endswith(_LIST_SUFFIXES) and not any(mark in text for mark in ",=\n")
    is_a_path = any(mark in text for mark in "./\\")
    # Path's own test raises for a list that is too long to be a name.
    return is_a_list or (is_a_path and os.path.exists(text) and not Path(text).is_dir())  # noqa: PTH110


def _read_list(path: str, field: str) -> str:
    return "\n".join(TextFile(Origin(file.name, "reference"), file.content).text for file in FilesOnDisk(path, field))
