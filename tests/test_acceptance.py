"""The command on the files in `cases/`. Expected values come from scikit-learn, statsmodels and brute force."""

import json

import pytest

from tests.support import CASES as FOLDER

CASES = json.loads((FOLDER / "cases.json").read_text("utf-8"))


def holds(wanted, got):
    """Whether `got` has all that is in `wanted`. Extra keys and items are fine."""
    if isinstance(wanted, dict):
        return isinstance(got, dict) and all(key in got and holds(value, got[key]) for key, value in wanted.items())
    if isinstance(wanted, list):
        return all(any(holds(item, other) for other in got) for item in wanted)
    return got == (pytest.approx(wanted, rel=1e-6, abs=1e-9) if isinstance(wanted, float) else wanted)


@pytest.mark.parametrize("case", CASES, ids=lambda case: case["name"])
def test_case(case, command, monkeypatch):
    """A case with both `refusal` and `expect` may have either outcome."""
    monkeypatch.chdir(FOLDER)
    code, table, message = command(*case["args"])
    if "expect" not in case or ("refusal" in case and code == 2):
        assert code == 2
        assert [words for words in case["refusal"] if words.lower() not in message.lower()] == []
        return
    assert table, message
    assert code == case.get("exit", 0)
    result = json.loads(command(*case["args"], "--json")[1], parse_constant=pytest.fail)
    labels = result.get("labels", [])
    result["cells"] = {label: dict(zip(labels, row)) for label, row in zip(labels, result.get("matrix", []))}
    assert holds(case["expect"], result), result
    assert not {finding["kind"] for finding in result["findings"]} & set(case.get("not_found", []))
    given = {f"metrics.{key}" for key, metric in result.get("metrics", {}).items() if metric["value"] is not None}
    assert given.isdisjoint(case.get("absent", []))
