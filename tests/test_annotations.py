"""From Python 3.14 a field's annotation is read last, when its class's own names hide others."""

import ast
from pathlib import Path

ROOT = Path(__file__).parents[1]


def hidden_in(cls):
    fields = [line for line in cls.body if isinstance(line, ast.AnnAssign)]
    own = {line.name for line in cls.body if isinstance(line, ast.FunctionDef)}
    own |= {field.target.id for field in fields if field.value}
    used = (node for field in fields for node in ast.walk(field.annotation))
    return own & {node.id for node in used if isinstance(node, ast.Name)}


def test_no_class_hides_a_name_that_its_annotations_use():
    hidden = [
        f"{path.name}: {node.name}.{name}"
        for package in ("bot", "engine", "overlays")
        for path in (ROOT / package).glob("ringside_*/**/*.py")
        for node in ast.walk(ast.parse(path.read_bytes()))
        if isinstance(node, ast.ClassDef)
        for name in hidden_in(node)
    ]
    assert hidden == []
