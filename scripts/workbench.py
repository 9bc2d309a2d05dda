"""Running this checkout as `mapproof`, for the tests, the demo and the benchmarks."""

from __future__ import annotations

import atexit
import importlib.util
import os
import shutil
import subprocess
import sys
import tempfile
import textwrap
from pathlib import Path
from typing import Any

ROOT = Path(__file__).resolve().parents[1]
_application: list[Any] = []


def source_files() -> list[Path]:
    """The Python files that users get."""
    packages = [marker.parent for marker in ROOT.glob("*/__init__.py")]
    return sorted([*ROOT.glob("*.py"), *(path for package in packages for path in package.rglob("*.py"))])


def import_checkout() -> None:
    """The checkout's folder may have any name."""
    if "mapproof" not in sys.modules:
        spec = importlib.util.spec_from_file_location("mapproof", ROOT / "__init__.py")
        sys.modules["mapproof"] = importlib.util.module_from_spec(spec)
        spec.loader.exec_module(sys.modules["mapproof"])


def start_processing(*, with_mapproof: bool = True) -> None:
    """Start QGIS in a scratch profile, unless it is running."""
    from qgis.core import QgsApplication

    if QgsApplication.instance() is None:
        atexit.register(shutil.rmtree, profile := tempfile.mkdtemp(), ignore_errors=True)
        _application.append(QgsApplication([], True, profile))
        QgsApplication.initQgis()
    from processing.core.Processing import Processing

    Processing.initialize()
    if with_mapproof:
        import_checkout()
        sys.modules["mapproof"].register()


def run(algorithm: str, feedback: Any = None, **parameters: Any) -> dict[str, Any]:
    """`processing.run`, with paths as text and `mapproof:` as the default provider."""
    import processing

    return processing.run(_identifier(algorithm), _as_text(parameters), feedback=feedback)


def run_in_task(algorithm: str, **parameters: Any) -> dict[str, Any]:
    """As `run`, but as the Toolbox does it. The task's thread has ended when this returns."""
    from qgis import core
    from qgis.PyQt.QtCore import QEventLoop, QThreadPool

    definition = core.QgsApplication.processingRegistry().algorithmById(_identifier(algorithm))
    context = core.QgsProcessingContext()
    context.setProject(core.QgsProject.instance())
    feedback = core.QgsProcessingFeedback()
    task = core.QgsProcessingAlgRunnerTask(definition, _as_text(parameters), context, feedback)
    outcome: list[Any] = []
    waiting = QEventLoop()
    task.executed.connect(lambda *succeeded_and_results: outcome.extend(succeeded_and_results))
    task.executed.connect(waiting.quit)
    manager = core.QgsApplication.taskManager()
    manager.addTask(task)
    waiting.exec()
    # This ends the idle threads, which would otherwise take half a minute.
    getattr(manager, "threadPool", QThreadPool.globalInstance)().waitForDone()
    succeeded, results = outcome
    if not succeeded:
        raise core.QgsProcessingException(feedback.textLog())
    layers = {
        name: context.takeResultLayer(value) for name, value in results.items() if isinstance(value, str)
    }
    return results | {name: layer for name, layer in layers.items() if layer is not None}


def _identifier(algorithm: str) -> str:
    return algorithm if ":" in algorithm else f"mapproof:{algorithm}"


def _as_text(value: Any) -> Any:
    if isinstance(value, dict):
        return {key: _as_text(item) for key, item in value.items()}
    if isinstance(value, list):
        return [_as_text(item) for item in value]
    return str(value) if isinstance(value, Path) else value


def qgis_process(folder: Path, plugin: Path = ROOT) -> tuple[str, dict[str, str]]:
    """The program, and an environment in which it finds the plugin enabled. `folder` holds the profile."""
    (folder / "plugins").mkdir(parents=True, exist_ok=True)
    (folder / "plugins" / "mapproof").symlink_to(plugin)
    environment = os.environ | {
        "QGIS_PLUGINPATH": str(folder / "plugins"),
        "QGIS_CUSTOM_CONFIG_PATH": str(folder),
    }
    # Debian 12's wrapper script is broken.
    program = shutil.which("qgis_process")
    program = f"{program}.bin" if Path(f"{program}.bin").exists() else program
    subprocess.run(
        [program, "plugins", "enable", "mapproof"], env=environment, check=True, capture_output=True
    )
    return program, environment


def run_in_desktop(folder: Path, script: str, plugin: Path | None = ROOT, locale: str = "en_US") -> None:
    """Run a script in the QGIS desktop, in a clean profile. It may use `yield` to wait."""
    profile = folder / "profiles" / "default"
    for part in ("QGIS", "python/plugins"):
        (profile / part).mkdir(parents=True, exist_ok=True)
    if plugin:
        (profile / "python/plugins/mapproof").symlink_to(plugin)
    (profile / "QGIS" / "QGIS3.ini").write_text(
        _QUIET_PROFILE.format(enabled="mapproof=true" if plugin else "", locale=locale)
    )
    (folder / "script.py").write_text(
        _DRIVER.format(body=textwrap.indent(textwrap.dedent(script), "    ")), "utf-8"
    )
    command = [
        "qgis",
        "--nologo",
        "--noversioncheck",
        "--profiles-path",
        str(folder),
        "--code",
        str(folder / "script.py"),
    ]
    command = ["xvfb-run", "-a", "-s", "-screen 0 1600x1000x24", *command]
    # With no network, the desktop cannot wait on its news feed.
    if (
        shutil.which("unshare")
        and not subprocess.run(["unshare", "-rn", "true"], capture_output=True).returncode
    ):
        command = ["unshare", "-rn", *command]
    environment = os.environ | {"QT_QPA_PLATFORM": "xcb", "PYTHONDONTWRITEBYTECODE": ""}
    finished = subprocess.run(
        command, cwd=folder, env=environment, capture_output=True, text=True, timeout=300
    )
    if finished.returncode or "script finished" not in finished.stdout:
        raise RuntimeError(finished.stdout + finished.stderr[:3000])


_QUIET_PROFILE = r"""[PythonPlugins]
processing=true
{enabled}
[locale]
overrideFlag=true
userLocale={locale}
[fonts]
downloadMissingFonts=false
[core]
NewsFeed\httpsfeedqgisorg\disabled=true
[app]
news-feed\items\httpsfeedqgisorg\disabled=true
plugin_installer\checkOnStart=false
[plugins]
automatically-check-for-updates=false
[qgis]
showTips=false
"""
_DRIVER = """
import os, sys, traceback
from qgis.PyQt.QtCore import QTimer

def script():
    yield
{body}

def fail(*error):
    traceback.print_exception(*error, file=sys.__stdout__)
    sys.__stdout__.flush()
    os._exit(1)

def step(steps=script()):
    sys.excepthook = fail
    try:
        QTimer.singleShot(next(steps) or 100, step)
    except StopIteration:
        print("script finished", file=sys.__stdout__, flush=True)
        os._exit(0)

step()
"""


def in_new_process(algorithm: str, **parameters: Any) -> tuple[float, float]:
    """Seconds for the first run after QGIS has started, and the megabytes by which it raised peak memory."""
    script = f"""
import os, re, time, workbench
peak = lambda: int(re.search(r"VmHWM:\\s*(\\d+)", open("/proc/self/status").read())[1]) / 1024
workbench.start_processing()
before, start = peak(), time.perf_counter()
workbench.run({algorithm!r}, **{_as_text(parameters)!r})
print(time.perf_counter() - start, peak() - before, flush=True)
os._exit(0)
"""
    took, memory = subprocess.run(
        [sys.executable, "-c", script], capture_output=True, check=True, cwd=ROOT / "scripts"
    ).stdout.split()
    return float(took), float(memory)
