"""Retakes docs/console.png from a real server. It needs `chromium` on PATH, and looks best with the font Inter."""

import contextlib
import os
import shutil
import subprocess
import sys
import tempfile
import time
from pathlib import Path

import httpx2
from playwright.sync_api import sync_playwright
from scene import BEFORE

HERE = Path(__file__).resolve().parent
THREADS = {
    "infra": ["Find why the nightly backup is slow", "Upgrade the cluster to PostgreSQL 18"],
    "help-desk": ["Draft the release notes", "Refund order 4821"],
    "storefront": [
        "Rename Basket to Cart",
        "Explain how sessions expire",
        "Move the image resizer to a queue",
        "Add paging to the orders API",
        "Stop charging twice when a payment is retried",
    ],
}


@contextlib.contextmanager
def serving(folder):
    """Gives a client of its API, and the link that signs a browser in."""
    (folder / "storefront/billing").mkdir(parents=True)
    (folder / "storefront/billing/charge.py").write_text(BEFORE)
    settings = {"TREADLE_HOME": str(folder / "home"), "TREADLE_TOKEN": "scene", "TREADLE_DEVICE": "laptop"}
    command = [sys.executable, "-m", "treadle", "serve", "--port", "0", "--agent", "scene:coder"]
    environment = {**settings, "SCENE": str(folder), "PATH": "", "HOME": str(folder)}
    with subprocess.Popen(
        [*command, "--agent", "scene:support"], cwd=HERE, env=environment, stdout=subprocess.PIPE, text=True
    ) as server:
        try:
            link = next(line for line in server.stdout if "Sign in" in line).split()[-1]
            address = link.partition("/login")[0]
            with httpx2.Client(base_url=f"{address}/v1", headers={"authorization": "Bearer scene"}) as api:
                yield api, link
        finally:
            server.kill()


def stage(api, folder):
    """Gives the thread to show."""
    for name, tasks in THREADS.items():
        os.makedirs(folder / name, exist_ok=True)
        node = api.post("/nodes", json={"mirror": str(folder / name)}).json()["id"]
        for task in tasks:
            runner = "support" if name == "help-desk" else "coder"
            id = api.post("/threads", json={"node_id": node, "runner": runner}).json()["id"]
            api.post(f"/threads/{id}/messages", json={"text": task})
    while not (pending := api.get(f"/threads/{id}/pending").json()["items"]):
        time.sleep(0.1)
    api.post(f"/threads/{id}/answers", json={"kind": "approval", "id": pending[0]["id"], "action": "approve"})
    return id


def main():
    with tempfile.TemporaryDirectory() as folder, serving(Path(folder)) as (api, link), sync_playwright() as playwright:
        id = stage(api, Path(folder))
        browser = playwright.chromium.launch(executable_path=shutil.which("chromium"))
        page = browser.new_page(viewport={"width": 1360, "height": 860}, device_scale_factor=2, locale="en-GB")
        page.goto(link)
        page.locator(f"#sidebar [href='threads/{id}']").click()
        page.locator(".question", has_text="pytest").wait_for()
        page.mouse.move(0, 0)
        page.screenshot(path=HERE.parent / "console.png", animations="disabled")


if __name__ == "__main__":
    main()
