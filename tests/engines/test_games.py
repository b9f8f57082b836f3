"""A whole game against the robot in each edition, in Firefox and in WebKit."""

import json

import pytest

from tests.engines.player import by_id
from tests.harness import Server
from tests.site.hosting import FileServer, build_site

# Selenium's class for WebKit calls Selenium in a way that Selenium has deprecated.
pytestmark = [pytest.mark.all_only, pytest.mark.filterwarnings("ignore:setting remote_server_addr")]

# Few cards, since these games run at a child's pace.
DECK = {"pony+goat+rabbit": 3, "duck+chicken+mouse": 3}


@pytest.fixture(scope="module")
def built(tmp_path_factory):
    return build_site(tmp_path_factory.mktemp("static") / "site", DECK)


def draw_and_reload(player):
    before = player.draw(), player.position
    player.reload()
    assert (player.open_card, player.position) == before


def test_the_server_edition_plays_a_game_with_a_reload_and_a_hint(player, tmp_path):
    (deck := tmp_path / "deck.json").write_text(json.dumps(DECK))
    with Server(tmp_path / "server", "--deck", deck) as server:
        player.arrive(server.url)
        player.see(by_id("play")).click()
        draw_and_reload(player)
        player.follow_a_hint()
        player.play_to_the_end()
    assert player.position[::2] == ("over", str(sum(DECK.values())))


def test_the_static_edition_plays_a_game_with_reloads_and_a_hint_and_ends_it_offline(player, built):
    with FileServer(built, under="/some/path/") as files:
        # In WebKit, a reload while the service worker registers can leave it installing.
        player.arrive(files.url, ready="offline-ready")
        player.see(by_id("play")).click()
        draw_and_reload(player)
        player.place()
    draw_and_reload(player)
    player.follow_a_hint()
    player.play_to_the_end()
    assert player.position[::2] == ("over", str(sum(DECK.values())))
