"""The editor's forms, read and sent back as a browser would."""

from io import BytesIO

from bs4 import BeautifulSoup
from PIL import Image


class Form:
    def __init__(self, designer, response):
        self.designer, self.response = designer, response
        self.soup = BeautifulSoup(response.text, "html.parser")
        self.element = self.soup.select_one("form#draft")
        assert self.element, response.text

    @classmethod
    def open(cls, designer, slug, at=""):
        return cls(designer, designer.get(f"/content/{slug}/design", params={"at": at}))

    def values(self):
        values = {}
        for control in self.element.select(":is(input, textarea, select)[name]:not([form])"):
            if control.name == "textarea":
                value = control.text.removeprefix("\r").removeprefix("\n")
                value = value.replace("\r\n", "\n").replace("\n", "\r\n")
            elif control.name == "select":
                chosen = control.select_one("[selected]") or control.option
                value = chosen["value"] if chosen else None
            elif control.get("type") == "checkbox":
                value = control["value"] if control.has_attr("checked") else None
            else:
                value = None if control.get("type") == "file" else control.get("value", "")
            values.setdefault(control["name"], []).extend([] if value is None else [value])
        return values

    def send(self, typed=None, files=None, **pressed):
        """Gives the page that comes next."""
        values = self.values()
        assert set(typed or ()) <= set(values)
        address = self.element["action"].removeprefix("/studio")
        data = values | (typed or {}) | pressed
        return Form(self.designer, self.designer.post(address, data=data, files=files))

    def error(self, name):
        return self.soup.find(id=f"{name}-error").text

    def links(self):
        """The places that this page leads to."""
        links = self.soup.select("#outline li a, .item-link > a")
        return {link["href"].partition("at=")[2] for link in links}


def every_page(designer, slug):
    seen, waiting = set(), {"title"}
    while waiting:
        seen.add(at := waiting.pop())
        yield (form := Form.open(designer, slug, at))
        waiting |= form.links() - seen


def picture():
    Image.new("RGB", (600, 200), "teal").save(file := BytesIO(), "PNG")
    return file.getvalue()
