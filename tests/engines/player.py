"""Somebody who plays by what the page shows, with WebDriver's clicks."""

from selenium.common import StaleElementReferenceException, WebDriverException
from selenium.webdriver.common.by import By
from selenium.webdriver.support.wait import WebDriverWait

from tests.browser.families import HAVE_LEARNT

PATIENCE = 90  # Seconds. WebKit compiles Python slowly, and the other core is running tests too.

# WebKit's driver hands over no console, so the page is asked. An error before the first look stops the start.
_ERRORS = """
    if (!window.errors) {
        window.errors = [];
        for (const type of ["error", "unhandledrejection", "securitypolicyviolation"]) {
            addEventListener(type, (it) => errors.push(`${it.message ?? it.reason ?? it.blockedURI}`));
        }
    }
    return errors;
"""


def by_id(name):
    return f'[data-testid="{name}"]'


MY_PILE, MY_STALL = f"{by_id('pile')}[data-next]", '[data-testid^="stall-"][data-next]'


class Player:
    def __init__(self, driver):
        self.driver = driver

    def until(self, condition):
        """Its first true value. A script error ends the wait."""

        def met(_):
            errors = self.driver.execute_script(_ERRORS)
            assert not errors, errors
            return condition()

        return WebDriverWait(self.driver, PATIENCE, 0.1, [StaleElementReferenceException]).until(met)

    def see(self, selector):
        def shown():
            found = self.driver.find_elements(By.CSS_SELECTOR, selector)
            return next((element for element in found if element.is_displayed()), None)

        return self.until(shown)

    def arrive(self, url, ready="play"):
        """At the start page, as one who has had the lesson."""
        self.driver.get(url)
        self.see(by_id(ready))
        self.driver.execute_script(f"return ({HAVE_LEARNT})(['classic']).then(() => null)")
        self.reload()
        self.see(by_id("play"))

    def reload(self):
        """As the page does it: WebDriver's own way passes Firefox's service worker by."""
        self.driver.execute_script("window.leaving = true; setTimeout(() => location.reload())")
        waiting = WebDriverWait(self.driver, PATIENCE, 0.1, [WebDriverException])
        waiting.until(lambda driver: driver.execute_script("return !window.leaving"))

    @property
    def position(self):
        table = self.see(by_id("table"))
        return tuple(table.get_dom_attribute(f"data-{name}") for name in ("phase", "turn", "card-no"))

    def draw(self):
        """Returns the card's animals."""
        self.see(MY_PILE).click()
        self.see(MY_STALL)
        return self.open_card

    @property
    def open_card(self):
        return self.see(by_id("card")).get_dom_attribute("aria-label")

    def place(self):
        before = self.position
        self.see(MY_STALL).click()
        self.until(lambda: self.position != before)

    def follow_a_hint(self):
        self.see(f'{by_id("owl")}[aria-label="Give me a hint"]').click()
        before = self.position
        self.see(f"{MY_STALL}.hinted").click()
        self.until(lambda: self.position != before)

    def play_to_the_end(self):
        while self.see(f"{MY_PILE}, {by_id('result')}").get_dom_attribute("data-testid") == "pile":
            self.draw()
            self.place()
