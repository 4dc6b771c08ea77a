"""Notebooks and downloads as a class hands them in, and the report on them."""

import csv
import io
import json
import warnings
import zipfile

from logitlab.cli import main


def notebook(lesson="02_sigmoid", solved=False, title="", **diagnoses):
    """As saved in format 1, which every release must go on reading. None is a pass."""
    results = [
        {
            "format": 1,
            "exercise": name,
            "outcome": "failed" if code else "passed",
            "diagnosis": code,
        }
        for name, code in diagnoses.items()
    ]
    cells = [{"cell_type": "code", "outputs": [{"metadata": {"logitlab": r}}]} for r in results]
    about = {
        "format": 1,
        "lesson": lesson,
        "title": title,
        "exercises": [],
        "solved": solved,
        "version": "0",
    }
    return json.dumps({"metadata": {"logitlab": about}, "cells": cells}).encode()


def zipped(files, method=zipfile.ZIP_DEFLATED):
    """`files` is a dict, or pairs where a name comes twice."""
    content = io.BytesIO()
    with zipfile.ZipFile(content, "w", method) as archive, warnings.catch_warnings(action="ignore"):
        for name, data in files.items() if isinstance(files, dict) else files:
            archive.writestr(name, data)
    return content.getvalue()


def write(folder, files):
    for name, content in files.items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_bytes(content)
    return folder


def report_rows(path, table, *options):
    main(["report", str(path), "--language", "en", "--csv", str(table), *options])
    assert table.read_bytes().startswith(b"\xef\xbb\xbf")
    with table.open(encoding="utf-8-sig", newline="") as file:
        return list(csv.DictReader(file))
