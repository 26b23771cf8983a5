"""A link's pages: launching it, reviewing work done in it, duplicating and publishing it."""

from urllib.parse import urljoin

from flask import Blueprint, Response, abort, redirect, render_template, request, url_for
from flask.typing import ResponseReturnValue

from lti_tool.demo.lms.course import Link
from lti_tool.demo.lms.launches import Launch
from lti_tool.demo.lms.oidc import begin
from lti_tool.demo.lms.site import require_instructor, site, viewer

activities = Blueprint("activities", __name__, url_prefix="/activities/<link_id>")


def framed(title: str, start: str, window: str | None = None) -> str:
    """A page whose frame launches the tool by opening `start`."""
    return render_template(
        site().mode.activity_template,
        title=title,
        start=start,
        window=window,
        tool_origin=urljoin(site().tool.launch_url, "/").rstrip("/"),
    )


@activities.get("")
def activity(link_id: str) -> str:
    return _page(site().link(link_id).title, ".start", link_id=link_id)


@activities.get("/start")
def start(link_id: str) -> Response:
    return begin(_launch(site().link(link_id)))


@activities.get("/review")
def review(link_id: str) -> str:
    title = f"{site().mode.review_label}: {site().link(link_id).title}"
    return _page(title, ".start_review", link_id=link_id, user=request.args.get("user"))


@activities.get("/review/start")
def start_review(link_id: str) -> Response:
    link = site().link(link_id)
    student = site().student(request.args["user"]) if "user" in request.args else None
    if not site().mode.can_review(site().column(link.id), student):
        abort(404, "There is nothing to review here.")
    return begin(site().mode.review(_launch(link), link, student))


@activities.post("/duplicate")
def duplicate(link_id: str) -> ResponseReturnValue:
    require_instructor("duplicate an activity")
    site().course.duplicate(site().link(link_id), published=site().mode.publishes_new_links)
    return redirect(url_for("pages.course"), 303)


@activities.post("/publish")
def publish(link_id: str) -> ResponseReturnValue:
    require_instructor("publish an activity")
    site().course.configure(site().link(link_id).id, published=True)
    return redirect(url_for("pages.course"), 303)


def _page(title: str, endpoint: str, link_id: str, user: str | None = None) -> str:
    start, window = (url_for(endpoint, link_id=link_id, user=user, window=w) for w in (None, 1))
    return framed(title, start, window)


def _launch(link: Link) -> Launch:
    if not site().course.settings(link.id).published:
        require_instructor("open an activity that is not published")
    return Launch(
        viewer(),
        link,
        url=link.url or site().tool.launch_url,
        target="window" if "window" in request.args else "iframe",
        custom={"activity": link.activity, **link.custom} if link.activity else link.custom,
    )
