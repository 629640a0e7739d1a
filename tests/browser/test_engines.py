"""The main paths in Firefox and WebKit, from disk and from a static host. Chosen by `--all-browsers`."""

import os
import shutil
import subprocess

import pytest
from selenium import webdriver
from selenium.webdriver.common.by import By
from selenium.webdriver.common.keys import Keys
from selenium.webdriver.support.wait import WebDriverWait

from tests.browser.driving import DROP, static_host
from tests.support import CASES, typed_frames
from tools.digest import PAGE

WATCH_FOR_ERRORS = """
window.complaints = [];
for (const type of ["error", "unhandledrejection", "securitypolicyviolation"]) {
  addEventListener(type, (event) => complaints.push(event.message ?? event.type));
}"""


def firefox():
    options = webdriver.FirefoxOptions()
    options.add_argument("--headless")
    options.binary_location = shutil.which("firefox-esr")
    with webdriver.Firefox(options, webdriver.FirefoxService(shutil.which("geckodriver"))) as driver:
        yield driver


def webkit():
    with subprocess.Popen(["Xvfb", "-displayfd", "1", "-screen", "0", "1400x1000x24"], stdout=subprocess.PIPE) as xvfb:
        environment = os.environ | {"DISPLAY": f":{int(xvfb.stdout.readline())}"}
        service = webdriver.WebKitGTKService(shutil.which("WebKitWebDriver"), env=environment)
        try:
            with webdriver.WebKitGTK(webdriver.WebKitGTKOptions(), service) as driver:
                yield driver
        finally:
            xvfb.terminate()


@pytest.fixture(params=[firefox, webkit])
def driver(request):
    yield from request.param()


class User:
    def __init__(self, driver):
        self.driver = driver

    def find(self, selector):
        return WebDriverWait(self.driver, 90).until(lambda d: d.find_element(By.CSS_SELECTOR, selector))

    def click(self, selector):
        element = self.find(selector)
        self.driver.execute_script("arguments[0].scrollIntoView({block: 'center'})", element)
        element.click()

    def sees(self, selector, text):
        script = "return document.querySelector(arguments[0])?.textContent ?? ''"
        WebDriverWait(self.driver, 60).until(lambda d: text in d.execute_script(script, selector), f"no {text!r}")


@pytest.mark.all_browsers
@pytest.mark.parametrize("hosted", [False, True], ids=["from disk", "hosted"])
def test_main_paths(driver, hosted):
    with static_host(PAGE.parent) as (host, requested):
        driver.get((f"{host}/{PAGE.name}" if hosted else PAGE.as_uri()) + "#learn?tp=1&fp=3&fn=1&tn=5")
        driver.execute_script(WATCH_FOR_ERRORS)
        user = User(driver)
        user.sees("[data-view=learn] [data-metric=precision]", "25.0%")
        user.find("[name=tp]").send_keys(Keys.ARROW_UP)
        user.sees("[data-view=learn] [data-metric=precision]", "40.0%")
        user.click("[data-preset=always-no]")
        user.sees("[data-view=learn] [data-metric=accuracy]", "99.9%")

        user.click("nav a[href='#threshold']")
        user.find("[name=threshold]").send_keys(Keys.HOME)
        user.sees("[data-view=threshold] [data-metric=recall]", "100%")

        user.click("nav a[href='#data']")
        user.click("[data-action='sample:digits']")
        user.sees("#data-title", "across 10 classes")
        driver.execute_script(DROP, "book.xlsx", list((CASES / "read-xlsx.xlsx").read_bytes()))
        user.sees("#data-title", "finds 9 of the 20")
        user.click("#data-tab-threshold")
        user.click("#data-rule-best_f1")
        user.sees("[data-finding=rule]", "Best F1")

        driver.execute_script(DROP, "rows.parquet", list(typed_frames()["words"].to_parquet()))
        user.sees("[data-view=data]", "3,000 cases")

        user.click("nav a[href='#practice']")
        user.click("[data-action='answer:0:0']")
        user.sees(".reveal", "Read the name backwards")

        user.click("nav a[href='#start']")
        user.click(".ticks [title='The threshold']")
        user.find(".line-slider input").send_keys(Keys.HOME)
        user.sees("[data-view=start] > [role=status]", "Everyone is flagged")

        assert driver.execute_script("return complaints") == []
        assert not user.find("#trouble").is_displayed()
        assert set(requested) <= {f"/{PAGE.name}"}


@pytest.mark.all_browsers
@pytest.mark.parametrize("grants", ["", "allow-popups allow-popups-to-escape-sandbox"], ids=["scripts", "snippet"])
def test_the_sandboxed_embed(driver, tmp_path, grants):
    with static_host(PAGE.parent) as (site, _), static_host(tmp_path) as (blog, _):
        source = f"{site}/{PAGE.name}#learn?tp=1&fp=3&fn=1&tn=5&embed=1"
        frame = f'<iframe src="{source}" width="1100" height="900" sandbox="allow-scripts {grants}"></iframe>'
        (tmp_path / "post.html").write_text(f"<!doctype html><title>A post</title>{frame}")
        driver.get(f"{blog}/post.html")
        user, precision = User(driver), "[data-view=learn] [data-metric=precision]"
        driver.switch_to.frame(user.find("iframe"))
        user.sees(precision, "25.0%")
        driver.execute_script(WATCH_FOR_ERRORS)
        user.click("[name=tp]")
        user.find("[name=tp]").send_keys("3", Keys.ENTER)
        user.sees(precision, "50.0%")
        assert user.find("#full-page").get_attribute("href").endswith("#learn?tp=3&fp=3&fn=1&tn=5")
        user.click("[data-view=learn] [data-action=reset]")
        user.sees(precision, "25.0%")
        user.click("[data-view=learn] [data-action=undo]")
        user.sees(precision, "50.0%")
        assert driver.execute_script("return complaints") == []
