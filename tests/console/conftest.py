import os
import shutil
from contextlib import ExitStack

import pytest
from playwright.sync_api import expect, sync_playwright

from cache_store.schema import Service
from tests.acting import acting_turn
from tests.conftest import ADMIN_TOKEN
from tests.console.driving import MARKUP
from tests.listening import listening
from tests.scripted import BIKE_ROWS, BIKES

expect.set_options(timeout=30_000)


@pytest.fixture(scope="module")
def browser():
    path = shutil.which("chromium") or shutil.which("chromium-browser") or shutil.which("google-chrome")
    if path is None:
        (pytest.fail if os.environ.get("CI") == "true" else pytest.skip)("chromium is not on PATH")
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=path)


@pytest.fixture
def visit(browser):
    """Opens a runtime's console. The test fails on a script error, a breach of the policy or a request elsewhere."""
    faults = []
    with ExitStack() as stack:

        def open_page(runtime, view="", signed_in=True, **options):
            url = stack.enter_context(listening(runtime))
            page = stack.enter_context(browser.new_context(base_url=url, **options)).new_page()
            page.on("pageerror", faults.append)
            page.on("console", lambda line: line.text.startswith("Failed to load") or faults.append(line.text))
            page.on("request", lambda sent: sent.url.removeprefix("blob:").startswith(url) or faults.append(sent.url))
            if signed_in:
                page.add_init_script(f"sessionStorage.setItem('admin-token', '{ADMIN_TOKEN}')")
            page.goto(f"/{view}")
            return page

        yield open_page
    assert faults == []


@pytest.fixture
def open_bikes(open_runtime):
    def open_one(turn_function=acting_turn, **options):
        runtime = open_runtime(turn_function=turn_function, **options)
        runtime.editor.put_service(Service.model_validate(BIKES | {"description": MARKUP}))
        runtime.editor.replace_rows("Bikes_1", [*BIKE_ROWS, {"shop": MARKUP, "town": "Bramford"}])
        return runtime

    return open_one


@pytest.fixture
def bikes(open_bikes):
    return open_bikes()
