"""Uses the built site as a screen reader does: it hears the accessibility tree, and sees nothing."""

import re
from dataclasses import dataclass, field

from playwright.sync_api import expect

from tests.browser.drivers.axe import audit
from tests.browser.drivers.player import DRAWN, UNGUARDED

CONTROLS = ("button", "textbox", "link")
# Between two looks at the tree, too: it notes any change of the page that leaves the focus on nothing.
WATCH_THE_FOCUS = """window.focusLostOn = [];
new MutationObserver(() => {
    const { state, screen } = document.documentElement.dataset;
    if (state === "ready" && document.activeElement === document.body) focusLostOn.push(screen);
}).observe(document, { subtree: true, childList: true, attributes: true });"""


@dataclass
class Heard:
    role: str
    name: str
    description: str
    states: dict
    handle: int
    children: list = field(default_factory=list)

    def walk(self):
        yield self
        for child in self.children:
            yield from child.walk()

    def all(self, role, name=""):
        return [each for each in self.walk() if each.role == role and re.search(name, each.name)]

    @property
    def text(self):
        return " ".join(each.name for each in self.all("StaticText"))


def _tree(nodes, node):
    """Nodes that the browser tells assistive technology to ignore give way to their children."""
    children = [
        heard for key in node.get("childIds", ()) if key in nodes for heard in _tree(nodes, nodes[key])
    ]
    if node["ignored"]:
        return children
    role, name, description = (
        node.get(part, {}).get("value", "") for part in ("role", "name", "description")
    )
    states = {each["name"]: each["value"].get("value") for each in node.get("properties", ())}
    return [Heard(role, name, description, states, node.get("backendDOMNodeId"), children)]


class Listener:
    """Checks all that it hears, and has axe look over each kind of screen once."""

    def __init__(self, page, url):
        self.page = page
        self._session = page.context.new_cdp_session(page)
        self.audited, self.told = set(), set()
        page.add_init_script(WATCH_THE_FOCUS)
        page.goto(url)
        expect(page.get_by_role("log")).to_be_attached()
        expect(page.get_by_role("progressbar")).to_have_count(0)
        self.listen()

    def listen(self):
        self.page.evaluate(DRAWN)
        nodes = self._session.send("Accessibility.getFullAXTree")["nodes"]
        (self.tree,) = _tree({node["nodeId"]: node for node in nodes}, nodes[0])
        self._check()

    def _check(self):
        assert self.focus.role in (*CONTROLS, "region"), "The focus is lost"
        assert self.page.evaluate("focusLostOn") == []
        for control in (each for each in self.tree.walk() if each.role in CONTROLS):
            assert re.search(r"\w", control.name), f"A {control.role} has no name"
            assert control.description or not control.states.get("disabled"), (
                f"{control.name} gives no reason"
            )
        assert self.heading in self.tree.name, "The page's title does not name the screen"
        (log,) = self.tree.all("log")
        assert log.states["live"] == "polite"
        self.told.update(paragraph.text for paragraph in log.children)
        kind = self.dialog and self.dialog.name, *sorted({group.name for group in self.tree.all("group")})
        if kind not in self.audited:
            self.audited.add(kind)
            audit(self.page, self.heading)

    @property
    def focus(self):
        return [self.tree, *(each for each in self.tree.walk() if each.states.get("focused"))][-1]

    @property
    def heading(self):
        headings = [each.name for each in self.tree.all("heading") if each.states["level"] == 1]
        assert headings, "There is no level-one heading"
        return headings[0]

    @property
    def dialog(self):
        return next(iter(self.tree.all("dialog")), None)

    def buttons(self, name="", within=None):
        """Those that can be pressed. Both arguments are patterns."""
        scopes = self.tree.all("group", within) + self.tree.all("region", within) if within else [self.tree]
        return [
            each for scope in scopes for each in scope.all("button", name) if not each.states.get("disabled")
        ]

    def press(self, *names, within=None):
        for name in names:
            found = self.buttons(name, within)
            assert found, f"No {name!r} among {[each.name for each in self.buttons()]}"
            self.activate(found[0])

    def activate(self, control):
        """The default action, which moves the focus and clicks with no pointer and no key."""
        element = self._session.send("DOM.resolveNode", {"backendNodeId": control.handle})["object"]
        action = f"async function () {{ this.focus(); await ({UNGUARDED})(this); this.click(); }}"
        call = {"objectId": element["objectId"], "functionDeclaration": action, "awaitPromise": True}
        self._session.send("Runtime.callFunctionOn", call)
        self.page.evaluate(DRAWN)
        self.listen()

    def wait_for_a_turn(self):
        while self.buttons("^Skip"):
            self.page.get_by_role("button", name=re.compile("^Skip")).first.wait_for(state="detached")
            self.listen()
