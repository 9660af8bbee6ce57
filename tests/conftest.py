import os
import secrets
from functools import partial

import pytest
import sqlalchemy as sa
from memoization import memoize_bundled_scenes, memoize_models
from serving import serve_mock

from tutor import Tutor
from tutor.models.runtime.cpu import count_usable_cores
from tutor.settings import QUANTIZED_CHAT_MODEL, SMALL_CHAT_MODEL

memoize_bundled_scenes()


def pytest_configure(config):
    """Divide the cores among the workers, which inherit these variables before any library sizes its thread pool."""
    if worker_count := getattr(config.option, "numprocesses", None):
        thread_count = str(max(1, count_usable_cores() // worker_count))
        # torch, llama.cpp and OpenBLAS follow the first, onnxruntime the second, and tokenizers the third.
        os.environ.update(dict.fromkeys(["OMP_NUM_THREADS", "CPU_CORES", "RAYON_NUM_THREADS"], thread_count))


@pytest.hookimpl(tryfirst=True)
def pytest_collection_modifyitems(items):
    """Keep each file's tests in one worker, and the page's tests with their server. The order bounds peak memory."""

    def get_phase(item):
        if "server" in item.fixturenames:
            return 0, "tutor" in item.fixturenames
        # These load a second set of models in a subprocess, so they run before their worker has loaded its own.
        if item.path.stem == "test_space":
            return 1, False
        # These add models to their worker, so they run after the page's server has exited.
        return (3 if item.path.stem in ("test_quantized_chat", "test_notebooks") else 2), False

    def get_group(item):
        # The 3B model's tests take minutes. As the last group, they would leave the other worker idle.
        return "page" if "server" in item.fixturenames or item.path.stem == "test_quantized_chat" else item.path.stem

    items.sort(key=get_phase)
    for item in items:
        item.add_marker(pytest.mark.xdist_group(get_group(item)))


@pytest.fixture(scope="session", autouse=True)
def isolated_data_directory(tmp_path_factory):
    """No test, nor any server that one starts, touches the user's own learners."""
    with pytest.MonkeyPatch.context() as patch:
        patch.setenv("TUTOR_DATA_DIR", str(tmp_path_factory.mktemp("data")))
        patch.delenv("TUTOR_DATABASE", raising=False)
        # Three processes cannot each hold the 3B model. Tests of it use `default_tutor`.
        patch.setenv("TUTOR_CHAT", SMALL_CHAT_MODEL)
        yield


@pytest.fixture(scope="session")
def tutor(isolated_data_directory):
    """The real models of the cpu profile with the small chat model, loaded once."""
    tutor = Tutor(profile="cpu")
    memoize_models(tutor.models)
    return tutor


@pytest.fixture(scope="module")
def default_tutor(tutor):
    """The cpu profile with its own chat model, and a timeout that a busy machine cannot reach."""
    _ = tutor.models.embedder, tutor.models.parser, tutor.models.voice, tutor.models.chat_selector.load_small_chat()
    default = Tutor(models=tutor.models, chat=QUANTIZED_CHAT_MODEL, chat_timeout=300)
    default.models.chat_selector.wait_for_chat()
    return default


@pytest.fixture(scope="session")
def another_tutor(tutor):
    """Makes a tutor with other settings, or a fake chat model, on the models that are already loaded."""

    def create_tutor(fake_chat=None, **settings):
        shared = {"embeddings": tutor.models.embedder, "parser": tutor.models.parser}
        other = Tutor(profile="cpu", **shared | {"chat": fake_chat or tutor.models.chat} | settings)
        other.models.corrector = tutor.models.corrector
        return other

    return create_tutor


@pytest.fixture
def storing_tutor(tutor, tmp_path):
    """The loaded models with an empty data directory."""
    storing_tutor = Tutor(models=tutor.models, data_dir=tmp_path)
    yield storing_tutor
    storing_tutor.close()


@pytest.fixture
def sqlite_url(tmp_path):
    return f"sqlite:///{tmp_path / 'learners.db'}"


@pytest.fixture(params=["sqlite", "postgresql"])
def url(request, sqlite_url):
    """An empty database of each kind."""
    if request.param == "sqlite":
        yield sqlite_url
        return
    if not os.getenv("TEST_POSTGRES_URL"):
        pytest.skip("TEST_POSTGRES_URL names no PostgreSQL server")
    server = sa.make_url(os.environ["TEST_POSTGRES_URL"]).set(drivername="postgresql+psycopg")
    name = f"test_{secrets.token_hex(6)}"
    with sa.create_engine(server, isolation_level="AUTOCOMMIT", poolclass=sa.NullPool).connect() as connection:
        connection.exec_driver_sql(f"CREATE DATABASE {name}")
        yield server.set(drivername="postgresql", database=name).render_as_string(hide_password=False)
        connection.exec_driver_sql(f"DROP DATABASE {name} WITH (FORCE)")


@pytest.fixture
def loaded_models(tutor, monkeypatch):
    """A command or a notebook that makes its own tutor finds the models already loaded."""
    for home in ("tutor.Tutor", "tutor.cli.options.create_tutor"):
        monkeypatch.setattr(home, partial(Tutor, models=tutor.models))


@pytest.fixture
def proxied_paths(monkeypatch):
    """Points the proxy variables at a loopback server that fails every request, and lists what it received."""
    paths = []
    environment = {name: value for name, value in os.environ.items() if not name.lower().endswith("_proxy")}
    with serve_mock(lambda path, *_: paths.append(path) or (502, "text/plain", [])) as url:
        monkeypatch.setattr(os, "environ", environment | {"HTTP_PROXY": url, "ALL_PROXY": url})
        yield paths
