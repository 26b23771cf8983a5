"""PyLTI1p3 2.0.0 as its README sets it up for Flask. `lti.py` runs this in another Python.

It reads "launch PERSON", answered by a status, and "grade", answered by its CPU milliseconds.
"""

import html
import re
import sys
import time
from datetime import UTC, datetime
from importlib.metadata import version

import requests
from flask import Flask
from flask_caching import Cache
from pylti1p3.contrib.flask import (
    FlaskCacheDataStorage,
    FlaskMessageLaunch,
    FlaskOIDCLogin,
    FlaskRequest,
)
from pylti1p3.grade import Grade
from pylti1p3.tool_config import ToolConfJsonFile

assert version("pylti1p3") == "2.0.0"
configuration, start_url = sys.argv[1:]
app = Flask(__name__)
app.secret_key = "benchmark"
cache = Cache(app, config={"CACHE_TYPE": "SimpleCache"})
# Its cookies work only over https.
tool, browser = app.test_client(), requests.Session()
SITE = "https://localhost"


def wiring():
    storage = FlaskCacheDataStorage(cache)
    return (FlaskRequest(), ToolConfJsonFile(configuration)), {"launch_data_storage": storage}


@app.post("/login")
def login():
    arguments, options = wiring()
    target = arguments[0].get_param("target_link_uri")
    return FlaskOIDCLogin(*arguments, **options).redirect(target)


@app.post("/launch")
def launch():
    arguments, options = wiring()
    return FlaskMessageLaunch(*arguments, **options).validate().get_launch_id()


@app.post("/grade/<launch_id>")
def grade(launch_id):
    """Timed from inside, since Greenroom's figure has no web request in it either."""
    started = time.thread_time()
    arguments, options = wiring()
    launched = FlaskMessageLaunch.from_cache(launch_id, *arguments, **options)
    score = Grade().set_score_given(75).set_score_maximum(100)
    score.set_activity_progress("Completed").set_grading_progress("FullyGraded")
    score.set_timestamp(datetime.now(UTC).isoformat())
    launched.get_ags().put_grade(score.set_user_id(launched.get_launch_data()["sub"]))
    return str((time.thread_time() - started) * 1000)


def fields(response):
    found = re.findall(r'name="([^"]*)" value="([^"]*)"', response.text)
    return {name: html.unescape(value) for name, value in found}


for line in sys.stdin:
    match line.split():
        case ["launch", person]:
            browser.post(start_url.partition("/activities")[0] + "/switch", {"person": person})
            begun = tool.post("/login", base_url=SITE, data=fields(browser.get(start_url)))
            done = tool.post("/launch", base_url=SITE, data=fields(browser.get(begun.location)))
            launch_id = done.text
            print(done.status_code, flush=True)
        case ["grade"]:
            print(float(tool.post(f"/grade/{launch_id}", base_url=SITE).text), flush=True)
