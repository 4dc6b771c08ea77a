"""JupyterLab as `logitlab start` runs it: in the workspace, with `logitlab` in its terminals."""

import os
import sysconfig
from pathlib import Path

from jupyter_server.serverapp import ServerApp, aliases, flags
from jupyterlab.labapp import LabApp
from traitlets.config import Config

from logitlab.classroom.arguments import LANGUAGE_VARIABLE, WORKSPACE_VARIABLE
from logitlab.language import translator

_ = translator(__name__)

FOLDER_SETTINGS = ("root_dir", "preferred_dir", "notebook_dir")


class CourseServer(ServerApp):
    def update_config(self, config: Config) -> None:
        """Take all the user's settings but those that name a folder, wherever they are written."""
        for name, section in config.items():
            if name.endswith(("App", "Manager")) and isinstance(section, Config):
                for setting in FOLDER_SETTINGS:
                    section.pop(setting, None)
        config.ServerApp.root_dir = os.environ[WORKSPACE_VARIABLE]
        super().update_config(config)

    def init_configurables(self) -> None:
        if os.name != "nt":  # Jupyter may choose a login shell, which forgets our PATH
            self.terminado_settings.setdefault("shell_command", [os.environ.get("SHELL") or "sh"])
        for setting in ("certfile", "keyfile", "client_ca"):  # these are opened later
            if path := getattr(self, setting):
                setattr(self, setting, str(Path(path).absolute()))
        super().init_configurables()

    def start_app(self) -> None:
        os.chdir(self.root_dir)  # so that a terminal opens in the folder that the user sees
        super().start_app()


def takes_a_value(option: str) -> bool:
    """Of one of JupyterLab's options, such as `--port` or `--no-browser`."""
    name = option.lstrip("-")
    if name.replace("-", "_").rpartition(".")[2] in FOLDER_SETTINGS:
        raise ValueError(
            _("Leave out {option}. To choose a workspace, give just the folder.", option=option)
        )
    if name in LabApp.flags or name in flags or name in ("help-all", "version"):
        return False
    if name in LabApp.aliases or name in aliases or "." in name:
        return True
    raise ValueError(_("Neither logitlab nor JupyterLab has an option {option}.", option=option))


def serve(workspace: Path, edition: str, options: list[str]) -> None:
    os.environ[WORKSPACE_VARIABLE] = str(workspace)
    os.environ[LANGUAGE_VARIABLE] = edition
    os.environ["PATH"] = os.pathsep.join([sysconfig.get_path("scripts"), *os.get_exec_path()])
    LabApp.serverapp_class = CourseServer
    start_page = f"--LabApp.default_url=/lab/tree/{edition}/start.ipynb"
    LabApp.launch_instance(["--custom-css", start_page, *options])
