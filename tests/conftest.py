import atexit
import errno
import os
import shutil
import subprocess
import sys
from pathlib import Path

import pytest
from hypothesis import HealthCheck, settings

import workbench

# The tests read English, whatever the machine speaks.
os.environ["LANGUAGE"] = "en"
workbench.import_checkout()

settings.register_profile(
    "quick",
    max_examples=30,
    deadline=None,
    derandomize=True,
    database=None,
    suppress_health_check=list(HealthCheck),
)
settings.register_profile("thorough", settings.get_profile("quick"), max_examples=400)
settings.load_profile(os.environ.get("HYPOTHESIS_PROFILE", "quick"))


def pytest_sessionfinish(exitstatus):
    """QGIS leaks the frames of each failed run. Freeing their layers after QGIS has gone would crash."""

    def leave():
        sys.stdout.flush()
        os._exit(int(exitstatus))

    atexit.register(leave)


@pytest.fixture(scope="session", autouse=True)
def _processing(qgis_app, tmp_path_factory):
    workbench.start_processing()
    # A layer with a relative path saves its statistics when it is freed, which may be long after its test.
    os.chdir(tmp_path_factory.mktemp("start"))


@pytest.fixture
def shared():
    """Real data that belongs to others, and so is not in the repository."""
    folder = workbench.ROOT.parent / "shared" / "data"
    if not folder.is_dir():
        pytest.skip("the real data sets are not in ../shared/data")
    return folder


@pytest.fixture
def faults(tmp_path):
    """A copy, since QGIS writes beside the files that it opens."""
    return lambda name: shutil.copytree(Path(__file__).parent / "faults" / name, tmp_path / name)


@pytest.fixture(scope="session")
def fresh(tmp_path_factory):
    """Makes a new folder for each example of a property test."""
    return lambda: tmp_path_factory.mktemp("example")


@pytest.fixture(scope="session")
def demo(tmp_path_factory):
    """The folder that the demo fills."""
    folder = tmp_path_factory.mktemp("demo")
    subprocess.run([sys.executable, workbench.ROOT / "scripts" / "demo.py", folder], check=True)
    return folder


@pytest.fixture(scope="session")
def release(tmp_path_factory):
    """A checkout of release 0.1.0, from the repository's history."""
    checkout = tmp_path_factory.mktemp("release")
    git = {"cwd": workbench.ROOT, "capture_output": True, "env": {"GIT_INDEX_FILE": str(checkout / "index")}}
    if subprocess.run(["git", f"--work-tree={checkout}", "checkout", "351439d", "--", "."], **git).returncode:
        pytest.skip("release 0.1.0 is not in this copy's history")
    return checkout


@pytest.fixture(scope="session")
def jobs(tmp_path_factory):
    from jobs import make_jobs

    return make_jobs(tmp_path_factory.mktemp("jobs"))


@pytest.fixture
def windows_rule(monkeypatch):
    """As on Windows, a file that this process has open cannot be moved, replaced or deleted."""

    def open_files():
        return {os.path.realpath(link) for link in Path("/proc/self/fd").iterdir()}

    def guarded(call):
        def attempt(*paths, **options):
            if not options and open_files() & {os.path.realpath(path) for path in paths}:
                raise PermissionError(errno.EACCES, "The file is being used by another process")
            return call(*paths, **options)

        return attempt

    for name in ("replace", "rename", "unlink", "remove"):
        monkeypatch.setattr(os, name, guarded(getattr(os, name)))
