"""Set the course up if it needs it, then run a command. make and start.bat both come here.

    python launch.py start --language si     any `logitlab` command
    python launch.py wheels                  fill wheels/, to set up later with no network
    python launch.py --with dev -m pytest    the environment's Python, with an extra installed

This runs before anything is installed, so it uses only the standard library, carries its own
Sinhala, and can be read by a Python that is too old for the course.
"""

from __future__ import annotations

import ast
import hashlib
import io
import os
import signal
import subprocess
import sys
from pathlib import Path

WINDOWS = os.name == "nt"
ROOT = Path(__file__).resolve().parent
WHEELS = ROOT / "wheels"
OLDEST_PYTHON = (3, 14)
UV = "uv>=0.14"  # installs several times quicker than pip

# Windows allows a path 260 characters, and JupyterLab's own files need most of them.
SHORT_PLACE = Path.home() / ".logitlab" / hashlib.sha256(os.fsencode(ROOT)).hexdigest()[:8]
ENVIRONMENT = SHORT_PLACE if WINDOWS else ROOT / ".venv"
PYTHON = ENVIRONMENT / ("Scripts/python.exe" if WINDOWS else "bin/python")

# uv reads none of pip's settings, so it is told them.
UV_OPTIONS = {"find-links": "--find-links", "constraint": "--constraint"}
UV_VARIABLES = {
    "index-url": "UV_INDEX_URL",
    "extra-index-url": "UV_EXTRA_INDEX_URL",
    "trusted-host": "UV_INSECURE_HOST",
    "cert": "SSL_CERT_FILE",
    "client-cert": "SSL_CLIENT_CERT",
    "proxy": "HTTP_PROXY HTTPS_PROXY",
}
LEFT_TO_PIP = {"only-binary", "no-binary", "require-hashes", "uploaded-prior-to"}

OLD_PYTHON = """\
The course needs Python 3.14 or later, and this is {version}. Get it from python.org.
පාඨමාලාවට Python 3.14 හෝ ඊට අලුත් එකක් ඕනේ. මේක {version}. python.org එකෙන් අලුත් එකක් ගන්න."""
SETTING_UP = """\
Setting up in {folder}. This is needed once, and takes minutes on a slow connection.
පාඨමාලාව ලෑස්ති කරනවා. මේක ඕනේ එක පාරයි. Internet හෙමින් නම් විනාඩි කීපයක් යයි."""
WRONG_WHEELS = """\
wheels/ lacks something that Python {version} needs on this computer. Trying the network.
මේ පරිගණකයේ Python {version} එකට ඕනේ හැම දේම wheels/ එකේ නැහැ. Internet එකෙන් ගන්න බලනවා."""
FAILED = """\
Set-up did not finish: the lines above say why. Check your connection, then start again.
ලෑස්ති කරලා ඉවර කරන්න බැරි වුණා. හේතුව උඩ පේළිවල තියෙනවා. Internet තියෙනවද බලලා ආයෙත් පටන් ගන්න."""
FILLED = """\
wheels/ is ready. Copy this whole folder to computers with the same system and Python {version}.
wheels/ ලෑස්තියි. මේ මෙහෙයුම් පද්ධතියමයි Python {version} එකයි තියෙන පරිගණකවලට මේ මුළු folder එකම copy කරන්න."""


def say(message: str) -> None:
    version = "{}.{}".format(*sys.version_info)
    print(message.format(version=version, folder=ENVIRONMENT), file=sys.stderr, flush=True)


def stop(message: str) -> None:
    say(message)
    sys.exit(1)


def succeeds(*arguments: str | Path, variables: dict[str, str] | None = None) -> bool:
    """Run the environment's Python in the course's folder."""
    try:
        return subprocess.call([PYTHON, *arguments], cwd=ROOT, env=variables) == 0
    except OSError:
        return False


def create_environment() -> None:
    """Make one if it is missing or half made, or if its Python has gone or is too old."""
    is_usable = succeeds("-c", f"import sys; sys.exit(sys.version_info < {OLDEST_PYTHON})")
    has_pip = "import importlib.util as u; raise SystemExit(not u.find_spec('pip'))"
    if is_usable and succeeds("-c", has_pip):
        return
    if sys.version_info < OLDEST_PYTHON:
        stop(OLD_PYTHON)
    afresh = [] if is_usable else ["--clear"]
    if subprocess.call([sys.executable, "-m", "venv", *afresh, ENVIRONMENT]):
        stop(FAILED)


def pip_settings(variables: dict[str, str]) -> dict[str, str]:
    """What `pip install` would use, from all its files and variables."""
    listed = subprocess.run(  # if it fails, so will `pip install`, and say why
        [PYTHON, "-m", "pip", "config", "list"],
        capture_output=True,
        env={**variables, "PYTHONIOENCODING": "utf-8"},
        encoding="utf-8",
    ).stdout
    bundle = variables.get("REQUESTS_CA_BUNDLE") or variables.get("CURL_CA_BUNDLE")
    settings = {"cert": bundle} if bundle else {}
    for section in ("global.", "install.", ":env:."):  # each overrules the one before
        for line in listed.splitlines():
            name, _equals, value = line.partition("=")
            if name.startswith(section) and ast.literal_eval(value):
                settings[name[len(section) :]] = os.path.expanduser(ast.literal_eval(value))  # noqa: PTH111
    return settings


def for_uv(settings: dict[str, str]) -> tuple[list[str], dict[str, str]]:
    """The options and variables that make uv look where pip would, and trust what pip would."""
    options = ["--no-config", "--index-strategy=unsafe-best-match"]  # pip's way with two indexes
    if settings.get("no-index", "0").lower() in ("1", "y", "yes", "t", "true", "on"):
        options.append("--no-index")
    for name, option in UV_OPTIONS.items():
        options += [f"{option}={value}" for value in settings.get(name, "").split()]
    variables = {"UV_SYSTEM_CERTS": "1"}
    for name in UV_VARIABLES.keys() & settings.keys():
        value = settings[name].strip().replace("\n", " ")
        variables.update(dict.fromkeys(UV_VARIABLES[name].split(), value))
    return options, variables


def install(target: str, **overrides: str) -> bool:
    """Install with uv, or with pip where uv cannot run or cannot do as pip is set to."""
    variables = {**os.environ, "PIP_DISABLE_PIP_VERSION_CHECK": "1", "PIP_USER": "0", **overrides}
    settings = pip_settings(variables)
    pip = ["-m", "pip", "install"]
    if not LEFT_TO_PIP & settings.keys() and succeeds(*pip, "--quiet", UV, variables=variables):
        options, told = for_uv(settings)
        uv = ["-m", "uv", "pip", "install", f"--python={PYTHON}", "--reinstall-package=logitlab"]
        if succeeds(*uv, *options, "--editable", target, variables={**variables, **told}):
            return True
    return succeeds(*pip, "--editable", target, variables=variables)


def fingerprint() -> str:
    """Changes when the folder moves, or when a file that an installation copies does."""
    files = [ROOT / "pyproject.toml", *sorted(ROOT.glob("logitlab/jupyter/*.json"))]
    return hashlib.sha256(b"".join([os.fsencode(ROOT), *map(Path.read_bytes, files)])).hexdigest()


def set_up(extra: str) -> None:
    stamp = ENVIRONMENT / f"{extra or 'course'}.stamp"
    if stamp.exists() and stamp.read_bytes() == fingerprint().encode() and succeeds("-c", "pass"):
        return
    say(SETTING_UP)
    create_environment()
    target = f".[{extra}]" if extra else "."
    offline = any(WHEELS.glob("*.whl"))
    if not (offline and install(target, PIP_NO_INDEX="1", PIP_FIND_LINKS=WHEELS.name)):
        if offline:
            say(WRONG_WHEELS)
        if not install(target):
            stop(FAILED)
    stamp.write_bytes(fingerprint().encode())


def fill_wheels() -> None:
    if sys.version_info < OLDEST_PYTHON:
        stop(OLD_PYTHON)
    import tomllib

    create_environment()
    project = tomllib.loads((ROOT / "pyproject.toml").read_text(encoding="utf-8"))
    needs = [*project["project"]["dependencies"], *project["build-system"]["requires"], UV]
    if not succeeds("-m", "pip", "wheel", "--wheel-dir", WHEELS, *needs):
        stop(FAILED)
    say(FILLED)


def become(*arguments: str) -> None:
    """Hand over to the environment's Python, Ctrl+C and all."""
    # Unlike pip, uv leaves compiling to the first import. Unless that is kept, every start is slow.
    os.environ.pop("PYTHONDONTWRITEBYTECODE", None)
    if WINDOWS:  # it has no true exec
        signal.signal(signal.SIGINT, lambda *_signal: None)
        sys.exit(subprocess.call([PYTHON, *arguments]))
    os.execv(PYTHON, [str(PYTHON), *arguments])


def main(arguments: list[str]) -> None:
    if isinstance(sys.stderr, io.TextIOWrapper):
        sys.stderr.reconfigure(encoding="utf-8", errors="backslashreplace")
    if arguments == ["wheels"]:
        fill_wheels()
    elif arguments[:1] == ["--with"] and len(arguments) > 2:
        set_up(arguments[1])
        become(*arguments[2:])
    else:
        set_up("")
        become("-m", "logitlab", *(arguments or ["start"]))


if __name__ == "__main__":
    try:
        main(sys.argv[1:])
    except KeyboardInterrupt:  # the next start carries on
        sys.exit(130)
