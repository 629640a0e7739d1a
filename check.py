"""Install all that the project needs, build the page, then run the linters, the type checkers and every test.

It needs Python 3.11+ and Node.js 20+. It installs into this folder, apart from browsers that are missing.
"""

import argparse
import os
import shutil
import subprocess
import sys
import venv
from pathlib import Path

ROOT = Path(__file__).resolve().parent
# One environment holds the tools. The other is Python 3.13, as in Pyodide, and builds the page.
TOOLS, PAGE_BUILDER, GECKO = ROOT / ".venv", ROOT / ".venv-page", ROOT / ".venv-gecko"
NODE_TOOLS = ROOT / "node_modules" / ".bin"
CHROMIUM_NAMES = ("chromium", "chromium-browser", "google-chrome")


def run(*command: str | Path) -> None:
    print("$", *(str(part).removeprefix(f"{ROOT}/") for part in command), flush=True)
    if code := subprocess.run(command, cwd=ROOT, check=False).returncode:
        sys.exit(code)


def tool(name: str) -> Path:
    return TOOLS / "bin" / name


def install() -> None:
    if not shutil.which("npm"):
        sys.exit("Building the page needs Node.js 20 or later, with npm: https://nodejs.org")
    if not tool("uv").exists():
        # With links, as `python3 -m venv` makes it: the README's other command may have been here first.
        venv.create(TOOLS, with_pip=True, symlinks=True)
        run(tool("pip"), "install", "--quiet", "uv")
    if shutil.which("pyenv"):  # uv sees only the versions that pyenv has switched on.
        versions = subprocess.run(["pyenv", "versions", "--bare"], capture_output=True, text=True, check=False)
        os.environ["PYENV_VERSION"] = ":".join(reversed(versions.stdout.split()))
    if not PAGE_BUILDER.exists():
        run(tool("uv"), "venv", "--quiet", "--python", "3.13", PAGE_BUILDER)
    for environment, pins in ((TOOLS, "requirements/dev.txt"), (PAGE_BUILDER, "requirements/page.txt")):
        run(tool("uv"), "pip", "install", "--quiet", "--python", environment, "--requirement", pins, "--editable", ".")
    run("npm", "ci", "--silent", "--no-audit", "--no-fund")


def install_browsers(every: bool) -> None:
    """Chromium always; on request also Firefox and WebKit, which come from Debian and conda-forge."""
    packages = [] if any(map(shutil.which, CHROMIUM_NAMES)) else ["chromium"]
    if every:
        programs = {"firefox-esr": "firefox-esr", "WebKitWebDriver": "webkit2gtk-driver", "Xvfb": "xvfb"}
        packages += [package for program, package in programs.items() if not shutil.which(program)]
    if packages and shutil.which("apt-get") and os.geteuid() == 0:
        run("apt-get", "update", "--quiet")
        run("apt-get", "install", "--quiet", "--yes", *packages)
    elif packages and every:
        sys.exit(f"Install these Debian packages first: {' '.join(packages)}")
    elif packages:
        run(tool("playwright"), "install", "chromium")
    os.environ["PATH"] += os.pathsep + str(GECKO / "bin")
    if every and not shutil.which("geckodriver"):
        if not shutil.which("micromamba"):
            sys.exit("Put geckodriver on PATH, or micromamba, which can install it.")
        run("micromamba", "create", "--quiet", "--yes", "--prefix", GECKO, "--channel", "conda-forge", "geckodriver")


def lint() -> None:
    run(tool("ruff"), "check")
    run(tool("ruff"), "format", "--check")
    run(tool("mypy"))
    run(tool("lint-imports"), "--no-cache")
    run(NODE_TOOLS / "biome", "ci", "--error-on-warnings")
    run(NODE_TOOLS / "tsc")


def test(*options: str) -> None:
    run(tool("pytest"), "--quiet", "--numprocesses=2", *options)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument(
        "only",
        nargs="?",
        choices=["build", "browsers"],
        help="`build` stops once the page is built; `browsers` then runs only the tests in Firefox and WebKit",
    )
    parser.add_argument("--all-browsers", action="store_true", help="test in Firefox and WebKit too (on Debian)")
    options = parser.parse_args()
    install()
    run(PAGE_BUILDER / "bin" / "python", "build.py")
    if options.only is None:
        lint()
        install_browsers(every=options.all_browsers)
        test(*(["--all-browsers"] if options.all_browsers else []))
    elif options.only == "browsers":
        install_browsers(every=True)
        test("--all-browsers", "-m", "all_browsers")


if __name__ == "__main__":
    main()
