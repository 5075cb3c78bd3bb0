"""axe-core, with every rule of WCAG 2.0 to 2.2 at A and AA, and its best practices."""

from functools import cache

from game.site.toolchain.node import prepare_node

TAGS = ["wcag2a", "wcag2aa", "wcag21a", "wcag21aa", "wcag22aa", "best-practice"]


@cache
def _source():
    return (prepare_node(linters=True).modules / "axe-core" / "axe.min.js").read_text(encoding="utf-8")


def audit(page, where):
    if not page.evaluate("'axe' in window"):
        page.evaluate(_source())
    # Naming the rules also turns on those that axe leaves off as experimental.
    found = page.evaluate(
        """async (tags) => {
            const runOnly = axe.getRules(tags).map((rule) => rule.ruleId);
            const { violations, passes } = await axe.run({ runOnly });
            return { violations, passed: passes.length };
        }""",
        TAGS,
    )
    faults = [
        f"{rule['id']}: {node['html'][:200]}: {node['failureSummary']}"
        for rule in found["violations"]
        for node in rule["nodes"]
    ]
    assert not faults, f"On {where}:\n" + "\n".join(faults)
    assert found["passed"] > 5
