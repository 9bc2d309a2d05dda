"""Tables in SpatiaLite, and in a PostGIS server that runs on loopback for these tests."""

import os
import shutil
import socket
import subprocess
import tempfile
from pathlib import Path

import pytest
from osgeo import gdal
from qgis.core import (
    QgsCategorizedSymbolRenderer,
    QgsDataSourceUri,
    QgsProcessingFeedback,
    QgsProviderRegistry,
    QgsVectorLayer,
)
from qgis.PyQt.QtCore import Qt

from helpers import add_column, column, fill, refused
from workbench import run


@pytest.fixture(scope="module")
def postgis():
    programs = sorted(Path("/usr/lib/postgresql").glob("*/bin/pg_ctl"))
    if not programs or not list(Path("/usr/share/postgresql").glob("*/extension/postgis.control")):
        pytest.skip("PostgreSQL with PostGIS is not installed")
    with socket.socket() as probe:
        probe.bind(("127.0.0.1", 0))
        port = probe.getsockname()[1]
    # PostgreSQL will not run as root, and its user cannot enter pytest's folders.
    user = "postgres" if os.geteuid() == 0 else None
    folder = tempfile.mkdtemp()
    if user:
        shutil.chown(folder, user)

    def control(*arguments):
        command = [programs[-1], "-D", folder, "-s", *arguments]
        subprocess.run(command, user=user, cwd=folder, env={"PROJ_NETWORK": "OFF"}, check=True)

    control("init", "-o", "-A trust -U mapproof -E UTF8 --no-sync")
    control("start", "-l", f"{folder}/log", "-o", f"-h 127.0.0.1 -p {port} -k {folder} -F")
    try:
        uri = f"dbname='postgres' host=127.0.0.1 port={port} user='mapproof' sslmode=disable"
        subprocess.run([programs[-1].with_name("psql"), "-qc", "CREATE EXTENSION postgis", uri], check=True)
        yield uri
    finally:
        control("stop", "-m", "immediate")
        shutil.rmtree(folder)


def connect(provider, uri):
    return QgsProviderRegistry.instance().providerMetadata(provider).createConnection(uri, {})


class Database:
    def __init__(self, provider, uri, table):
        self.connection = connect(provider, uri)
        self.schema = "public" if provider == "postgres" else ""
        self.provider, self.table = provider, table
        self.uri = QgsDataSourceUri(uri)
        self.uri.setDataSource(self.schema, table, "geom")
        self.output = f"{provider}://{self.uri.uri()}"

    def layer(self):
        return QgsVectorLayer(self.uri.uri(), "sample", self.provider)

    def drafts(self):
        return [t.tableName() for t in self.connection.tables(self.schema) if "mapproof" in t.tableName()]


@pytest.fixture(params=["spatialite", "postgres"])
def database(request, tmp_path):
    if request.param == "postgres":
        return Database("postgres", request.getfixturevalue("postgis"), tmp_path.name.lower())
    gdal.GetDriverByName("SQLite").Create(str(tmp_path / "db.sqlite"), 0, 0, 0, 0, ["SPATIALITE=YES"])
    return Database("spatialite", f"dbname='{tmp_path / 'db.sqlite'}'", "sample")


def test_our_table_is_replaced_until_it_is_labelled(database, draw):
    for size in (12, 14):
        assert len(column(draw(database.output, size), "id")) == size
    assert database.layer().crs().authid() == "EPSG:32721"
    assert isinstance(database.layer().renderer(), QgsCategorizedSymbolRenderer)
    fill(database.layer(), "ref_class", [2])
    with refused("holds labels"):
        draw(database.output)
    assert column(database.layer(), "ref_class").count(2) == 1
    assert not database.drafts()


def test_a_column_of_ones_own_is_kept(database, draw):
    draw(database.output)
    add_column(database.layer(), "classe_ref", ["Mata"])
    with refused("changed since"):
        draw(database.output)


def test_an_input_is_kept(database, draw):
    draw(database.output)
    with refused("also an input"):
        draw(database.output, 20, EXISTING=database.layer())


def test_a_plain_table(database, land):
    for _ in range(2):
        assert column(run("classareas", MAP=land, OUTPUT=database.output)["OUTPUT"], "pixels") == [
            30_000,
            10_000,
        ]


def test_cancelling_keeps_the_earlier_rows(database, draw, land):
    draw(database.output)
    feedback = QgsProcessingFeedback()
    feedback.progressChanged.connect(
        lambda done: done > 95 and feedback.cancel(), Qt.ConnectionType.DirectConnection
    )
    assert run("stratifiedpoints", feedback, MAP=land, SIZE=30_000, OUTPUT=database.output) == {}
    assert len(column(database.layer(), "id")) == 12
    assert not database.drafts()


def test_a_table_that_a_view_needs_stays_with_every_other_output(postgis, jobs, tmp_path):
    database, page = Database("postgres", postgis, "viewed"), tmp_path / "r.html"
    run("accuracyreport", **jobs["accuracyreport"], OUTPUT=database.output)
    database.connection.executeSql("CREATE VIEW mine AS SELECT * FROM viewed")
    with refused("cannot be written"):
        run("accuracyreport", **jobs["accuracyreport"], OUTPUT=database.output, OUTPUT_HTML=page)
    assert (database.layer().featureCount(), database.drafts(), page.exists()) == (150, [], False)
