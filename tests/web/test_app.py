import socket
from pathlib import Path

import pytest

from annotator import api
from annotator.web.app import create_app
from tests.support.inputs import monster, prepared, text_of, write

SIDECAR = Path("bell.morale.yaml")
WOLF = "?monster=Marsh Wolf"


@pytest.fixture
def client(book):
    return create_app(api.prepare(book)).test_client()


def post(client, path, headers=None, **form):
    token = client.application.jinja_env.globals["token"]
    return client.post(path, data={"token": token, "seen": "{}"} | form, headers=headers)


def test_a_foreign_host_is_refused(client):
    assert client.get("/", headers={"Host": "other.example"}).status_code == 400


@pytest.mark.parametrize(
    "forgery", [{"token": "guess"}, {"headers": {"Origin": "http://other.example"}}]
)
def test_a_change_from_another_site_is_refused(client, forgery):
    assert post(client, f"/decide{WOLF}", score="3", **forgery).status_code == 403
    assert not SIDECAR.exists()


@pytest.mark.parametrize(
    "path",
    [
        "/static/../review.html",
        "/bell.pdf",
        "/print?template=bell.pdf",
        "/print?document=annotated:../x",
    ],
)
def test_no_other_file_is_served(client, path):
    assert client.get(path).status_code == 404


def test_monster_text_is_escaped():
    odd = monster('<script>"x"', tactics="<img src=x>", morale={"motive": '"><b>'})
    page = create_app(prepared([odd])).test_client().get("/").text
    assert "&lt;script&gt;" in page
    assert not any(raw in page for raw in ("<script>", "<img src=x>", '"><b>'))


def test_a_hand_edit_shows_and_is_not_overwritten(client):
    write(SIDECAR, "monsters: {Marsh Wolf: {score: 11}}")
    assert "Score 11: the DM" in client.get(f"/{WOLF}").text
    answer = post(client, f"/decide{WOLF}", score="3")
    assert (answer.status_code, "changed elsewhere" in answer.text) == (409, True)
    assert post(client, "/decide?monster=Ogre Ringer", score="3").status_code == 200
    assert "score: 11" in SIDECAR.read_text()


def test_undo_does_not_overwrite_a_later_edit(client):
    post(client, f"/decide{WOLF}", score="3")
    write(SIDECAR, "monsters: {Marsh Wolf: {score: 11}}")
    assert post(client, "/undo").status_code == 409
    assert "score: 11" in SIDECAR.read_text()


def test_a_broken_file_of_decisions_is_shown_and_left_alone(client):
    write(SIDECAR, "monsters: [")
    answer = post(client, f"/decide{WOLF}", score="3")
    assert "Not saved. " in answer.text
    assert "line 1" in answer.text
    assert SIDECAR.read_text() == "monsters: ["


@pytest.mark.parametrize("document", ["cards", "sheets", "annotated:0"])
def test_printing(client, document):
    assert "Marsh Wolf" in text_of(client.get(f"/print?document={document}&paper=a4").data)


def test_a_busy_port_is_a_clear_error(morale, book):
    with socket.create_server(("127.0.0.1", 0)) as taken:
        run = morale("review", book, "--web", "--no-browser", "--port", taken.getsockname()[1])
    assert run.status == 1
    assert "busy" in run.err
