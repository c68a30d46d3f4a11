#!/usr/bin/env python3
"""Prints the titles and notes of the shipped levels as C, since xgettext cannot read JSON."""
import json
import sys
from pathlib import Path

for path in sorted(Path(sys.argv[1]).glob("*.json")):
    pack = json.loads(path.read_text(encoding="utf-8"))
    for kind, item in [("pack", pack), *(("level", level) for level in pack["levels"])]:
        for key in ("title", "note"):
            if key in item:
                print(f"/* Translators: the {key} of a {kind} in {path.name}. */")
                print(f'NC_ ("level", {json.dumps(item[key])})')
