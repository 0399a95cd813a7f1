"""Follows docs/guides/cpp-service.md in a copy of the checkout, and builds programs against what that installs.

Every build of the library has the paths and flags of tools/dev's own, so its objects come from the compiler cache.
"""

import json
import os
import re
import shutil
import subprocess
from dataclasses import dataclass
from pathlib import Path

import duckdb
import pytest

from harness.markdown import ROOT

ENVS = Path(os.environ.get("PPL2SQL_ENV_DIR", ROOT / ".env"))
GUIDE = (ROOT / "docs" / "guides" / "cpp-service.md").read_text(encoding="utf-8")
INSTALL, PACKAGE, SERVICE, FROM_C = re.findall(r"```sh\n(.*?)```", GUIDE, re.DOTALL)
FIND_PACKAGE, FETCH_CONTENT = re.findall(r"```cmake\n(.*?)```", GUIDE, re.DOTALL)
REQUEST = "acme source=web_* | where status >= 500 | stats count() by host"
RUNTIME = re.compile(r"lib(stdc\+\+|gcc_s|m|c|pthread)\.so|ld-linux")


def shell(script: str, directory: Path, **variables: str | Path) -> str:
    environment = {name: value for name, value in os.environ.items() if not name.startswith("GIT_")} | {
        "PATH": f"{ENVS}/consumer/bin:{ENVS}/build/bin:{os.environ['PATH']}",
        "JAVA_HOME": f"{ENVS}/build/lib/jvm",
        "PPL2SQL_ENV_DIR": str(ENVS),
        "PPL2SQL_BUILD_DIR": "",
        "CCACHE_DIR": os.environ.get("CCACHE_DIR", f"{ENVS}/ccache"),
        **{name: str(value) for name, value in variables.items()},
    }
    done = subprocess.run(["bash", "-ec", script], cwd=directory, env=environment, capture_output=True, text=True)
    assert done.returncode == 0, f"{script}\n{done.stdout}\n{done.stderr}"
    return done.stdout


def copy_checkout(destination: Path) -> Path:
    for name in ("cmake", "examples", "grammar", "include", "src", "tests", "tools"):
        shutil.copytree(ROOT / name, destination / name)
    shutil.copy(ROOT / "CMakeLists.txt", destination)
    return destination


def rows(sql: str) -> list[tuple[int, str]]:
    with duckdb.connect() as database:
        database.execute("""
            CREATE SCHEMA acme;
            CREATE TABLE web AS SELECT NULL::TIMESTAMP AS ts, * FROM (VALUES ('a', 500), ('a', 200)) t(host, status);
            CREATE TABLE acme.web_eu AS FROM web;
            CREATE TABLE acme.web_us AS FROM web UNION ALL VALUES (NULL, 'b', 503);
        """)
        return sorted(database.execute(sql).fetchall())


def assert_answers_request(output: str) -> None:
    assert rows(json.loads(output[output.index("{") :])["sql"]) == [(1, "b"), (2, "a")]


def needs(binary: Path) -> list[str]:
    """The libraries that it loads, besides the C++ runtime."""
    needed = re.findall(r"\(NEEDED\).*\[(.*)\]", shell(f"readelf -d {binary.name}", binary.parent))
    assert needed
    return [name for name in needed if not RUNTIME.match(name)]


def write_service(directory: Path, linking: str) -> None:
    """The example service, with another way of getting the library."""
    shutil.copytree(ROOT / "examples" / "service", directory, dirs_exist_ok=True)
    (directory / "CMakeLists.txt").write_text(
        "cmake_minimum_required(VERSION 3.25)\nproject(consumer LANGUAGES CXX)\n"
        f"add_executable(query_service main.cpp tenant_catalog.cpp)\n{linking}"
    )


@dataclass(frozen=True)
class Installed:
    home: Path
    """Holds the examples, the packages, and the prefix .local."""
    checkout: Path
    """Where it was built. It no longer exists."""
    settings: str
    """The options of CMake that decided the compiler's flags."""

    @property
    def prefix(self) -> Path:
        return self.home / ".local"


@pytest.fixture(scope="module")
def installed(tmp_path_factory: pytest.TempPathFactory) -> Installed:
    home, checkout = tmp_path_factory.mktemp("home"), copy_checkout(tmp_path_factory.mktemp("checkout"))
    shell(INSTALL + PACKAGE, checkout, HOME=home)
    cache = (checkout / "build" / "CMakeCache.txt").read_text()
    names = "CMAKE_BUILD_TYPE|CMAKE_CXX_FLAGS_QUICK|CMAKE_CXX_COMPILER_LAUNCHER|CMAKE_PREFIX_PATH|PPL2SQL_WERROR"
    settings = " ".join(f"'-D{line}'" for line in re.findall(rf"^(?:{names}):.*", cache, re.MULTILINE))
    shutil.move(checkout / "build" / "packages", home)
    shutil.move(checkout / "examples", home)
    shutil.rmtree(checkout)
    (home / "build").mkdir()
    return Installed(home, checkout, settings)


def test_the_service_shows_a_tenant_only_its_own_tables(installed: Installed) -> None:
    assert_answers_request(shell(SERVICE, installed.home, HOME=installed.home))
    assert needs(installed.home / "build/service/query_service") == ["libppl2sql.so.0.1"]
    refusal = json.loads(shell("echo 'acme source=web_asia' | build/service/query_service", installed.home))
    assert [error["code"] for error in refusal["errors"]] == ["unknown_table"]


def test_c_links_the_shared_library(installed: Installed) -> None:
    assert rows(shell(FROM_C, installed.home, HOME=installed.home)) == [(2, "a")]


def test_c_links_the_static_library(installed: Installed) -> None:
    script = """
        cc -std=c99 -pedantic-errors examples/c/main.c -o static $(pkg-config --cflags --libs ppl2sql-static)
        ./static
    """
    assert rows(shell(script, installed.home, PKG_CONFIG_PATH=installed.prefix / "lib/pkgconfig")) == [(1, "a")]
    assert needs(installed.home / "static") == []


def test_nothing_installed_depends_on_the_build(installed: Installed) -> None:
    binaries = ["bin/ppl2sql", "lib/libppl2sql.so"]
    for binary in binaries:
        assert needs(installed.prefix / binary) == []
    texts = shell(f"cat lib/cmake/ppl2sql/* lib/pkgconfig/*; readelf -d {' '.join(binaries)}", installed.prefix)
    for place in (ENVS, installed.checkout, installed.prefix):
        assert str(place) not in texts
    assert "undefined symbol" not in shell("ldd -r lib/libppl2sql.so 2>&1", installed.prefix)


def test_the_shared_library_exports_the_public_api_and_nothing_else(installed: Installed) -> None:
    headers = shell("cat include/ppl2sql/*.h | grep -v '^#'", installed.prefix)
    declared = {a or b for a, b in re.findall(r"(?:class|struct) PPL2SQL_API (\w+)|PPL2SQL_API [^(]*?(\w+)\(", headers)}
    symbols = shell("nm -DC --defined-only lib/libppl2sql.so | cut -d ' ' -f 3-", installed.prefix).splitlines()
    exported = {re.sub(r"^(?:[a-z ]+ for )?ppl2sql::(\w+).*", r"\1", symbol) for symbol in symbols}
    assert exported == declared


def test_the_tarball_works_wherever_it_is_unpacked(installed: Installed, tmp_path: Path) -> None:
    (tarball,) = installed.home.glob("packages/*.tar.gz")
    write_service(tmp_path, FIND_PACKAGE.replace("ppl2sql::ppl2sql", "ppl2sql::static"))
    script = f"""
        mkdir 'any where' && tar -xf "$TARBALL" -C 'any where' --strip-components 1
        cmake -B build -DCMAKE_PREFIX_PATH="$PWD/any where" && cmake --build build
        echo '{REQUEST}' | build/query_service
    """
    assert_answers_request(shell(script, tmp_path, TARBALL=tarball))
    assert needs(tmp_path / "build/query_service") == []
    sql = shell("'any where/bin/ppl2sql' --dialect duckdb 'source=web | stats count() by host'", tmp_path)
    assert rows(sql) == [(2, "a")]


@pytest.mark.skipif(not shutil.which("dpkg-shlibdeps"), reason="a .deb is made only with Debian's tools")
def test_the_deb_holds_what_is_installed(installed: Installed, tmp_path: Path) -> None:
    (deb,) = installed.home.glob("packages/*.deb")
    depends = shell('dpkg-deb --extract "$DEB" . && dpkg-deb --field "$DEB" Depends', tmp_path, DEB=deb)
    assert {entry.split()[0] for entry in depends.split(",")} == {"libc6", "libgcc-s1", "libstdc++6"}
    assert shell("find . | sort", tmp_path / "usr") == shell("find . | sort", installed.prefix)


def test_fetch_content_builds_only_the_library(installed: Installed, tmp_path: Path) -> None:
    repository = copy_checkout(tmp_path / "repository")
    shell("git init -b main && git add . && git -c user.name=test -c user.email= commit -m test", repository)
    # Make compiles in the subproject's build directory, so this layout gives the paths that the cache knows.
    fetched = tmp_path / "fetched"
    places = f'GIT_TAG main SOURCE_DIR "{fetched}" BINARY_DIR "{fetched}/build" PATCH_COMMAND mkdir -p build'
    write_service(tmp_path, FETCH_CONTENT.replace("GIT_TAG ${PPL2SQL_TAG}", places))
    script = f"""
        cmake -G 'Unix Makefiles' -B build -DPPL2SQL_URL={repository.as_uri()} {installed.settings} >&2
        cmake --build build --parallel "${{PPL2SQL_JOBS:-{os.cpu_count()}}}" >&2
        cmake --install build --prefix prefix >&2
        echo '{REQUEST}' | build/query_service
    """
    assert_answers_request(shell(script, tmp_path, CCACHE_BASEDIR=fetched, CCACHE_NOHASHDIR="1"))
    assert needs(tmp_path / "build/query_service") == []
    assert list(fetched.glob("build/bin/*")) == []
    assert not (tmp_path / "prefix").exists()
