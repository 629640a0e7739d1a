import json

import pytest

from signal_noise import cli


def pytest_addoption(parser):
    parser.addoption("--all-browsers", action="store_true", help="test the page in Firefox and WebKit too")


def pytest_collection_modifyitems(config, items):
    if not config.getoption("--all-browsers"):
        config.hook.pytest_deselected(items=[item for item in items if item.get_closest_marker("all_browsers")])
        items[:] = [item for item in items if not item.get_closest_marker("all_browsers")]


@pytest.fixture
def command(capsys):
    """Run `signal-noise`, and give its exit code, output and errors."""

    def run(*arguments):
        code = cli.main([str(argument) for argument in arguments])
        return code, *capsys.readouterr()

    return run


@pytest.fixture
def saved(tmp_path):
    def save(content, name="file.csv"):
        (tmp_path / name).write_bytes(content if isinstance(content, bytes) else content.encode())
        return tmp_path / name

    return save


@pytest.fixture
def as_json(command):
    def run(*arguments):
        code, out, err = command(*arguments, "--json")
        assert code == 0, err
        return json.loads(out, parse_constant=pytest.fail)

    return run
