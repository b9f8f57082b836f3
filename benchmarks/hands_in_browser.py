"""How long `strong` thinks about a play from the hand in the static edition, in Chromium.

    python benchmarks/hands_in_browser.py

Each time is by the page's clock, from the question to the thinking worker's answer. The first question
loads NumPy, and is given apart.
"""

import pickle
import statistics
import sys
import tempfile
from pathlib import Path

sys.path.insert(0, str(Path(__file__).parents[1]))

from barnful import Game
from barnful.rules import VARIANTS
from barnful.table.questions import BotQuestion
from benchmarks.static_edition import stored_copy
from tests.browser.device import launched
from tests.site.hosting import FileServer, build_site
from tests.strong.games import played

ASK = """async (questions) => {
  const page = document.querySelector("script[type=module]").src;
  const { thinker } = await import(new URL("device/workers.js", page));
  const times = [];
  for (const question of questions) {
    const began = performance.now();
    await thinker.call("answer", question);
    times.push(performance.now() - began);
  }
  return times;
}"""


def main() -> None:
    questions = [
        pickle.dumps(BotQuestion(0, "strong", game.view(game.turn))).hex()
        for mode, variant in VARIANTS.items()
        if variant.hand_size
        for seed, players in enumerate((2, 2, 2, 2, 3, 5))
        for game in played(Game.new(players, mode), seed, "careful").positions()
        if game.phase == "play"
    ]
    with (
        tempfile.TemporaryDirectory() as name,
        launched() as browser,
        FileServer(build_site(Path(name) / "site")) as site,
    ):
        first, *times = stored_copy(browser, site.url).page.evaluate(ASK, questions)
    middle, p99 = statistics.median(times), statistics.quantiles(times, n=100)[-1]
    print(f"the first: {first:.0f} ms")
    print(f"{len(times)} more: median {middle:.0f} ms, p99 {p99:.0f} ms, worst {max(times):.0f} ms")


if __name__ == "__main__":
    main()
