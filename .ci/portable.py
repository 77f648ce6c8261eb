"""Checks that a YAML 1.1 reader sees the vectors as Tenet does, and that the schemas hold.

The argument is a folder written by `tenet export`.
"""

import json
import sys
from collections.abc import Iterator
from pathlib import Path
from typing import Any

import yaml
from jsonschema import Draft202012Validator


def read_json(path: Path) -> Any:
    return json.loads(path.read_text(encoding="utf-8"))


def violations(document: Any, schema: Path) -> list[str]:
    errors = Draft202012Validator(read_json(schema)).iter_errors(document)
    return [f"{error.json_path}: {error.message}" for error in errors]


def meaning(case: dict[str, Any]) -> list[Any]:
    """The parts of a case or a difference, less the spacing and order that export tidies."""
    outcomes = case.get("outcomes", [case["outcome"]] if "outcome" in case else [])
    return [
        *(case.get(field) for field in ("id", "rules", "program", "between", "peer")),
        *(case.get(field, "").strip() for field in ("about", "because")),
        case.get("input", {}),
        case.get("releases", []),
        len(outcomes),
        [meaning(difference) for difference in case.get("differs", [])],
    ]


def problems(export: Path) -> Iterator[str]:
    exported = read_json(export / "cases.json")
    yield from violations(exported, export / "schema.json")
    for path in sorted(Path("vectors").rglob("*.y*ml")):
        vectors = yaml.safe_load(path.read_text(encoding="utf-8"))
        # The schema allows only strings, so it finds each term that YAML took for something else.
        faults = violations(vectors, Path("vectors/schema.json"))
        ours = [case for case in exported["cases"] if case["origin"]["file"] == path.as_posix()]
        if not faults:
            pairs = zip(vectors["cases"], ours, strict=True)
            faults = [f"{b['id']} is read differently" for a, b in pairs if meaning(a) != meaning(b)]
        yield from (f"{path}: {fault}" for fault in faults)


found = list(problems(Path(sys.argv[1])))
sys.exit("\n".join(found) if found else 0)
