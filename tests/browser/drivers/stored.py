"""Looks at what the site has put in the browser's database."""

import json


def with_the_store(page, script):
    """Runs the script in one transaction. It has `store`, and `asked` to await a request."""
    return page.evaluate(
        f"""async () => {{
            const asked = (request) => new Promise((resolve, reject) => {{
                request.onsuccess = () => resolve(request.result);
                request.onerror = () => reject(request.error);
            }});
            const database = await asked(indexedDB.open(`small-planet:${{location.pathname}}`));
            const transaction = database.transaction("texts", "readwrite");
            const store = transaction.objectStore("texts");
            const complete = new Promise((resolve) => {{ transaction.oncomplete = resolve; }});
            const result = await (async () => {{ {script} }})();
            await complete;
            database.close();
            return result;
        }}"""
    )


def saved_actions(page):
    """The actions of each saved game, the newest first."""
    texts = with_the_store(page, 'return asked(store.getAll(IDBKeyRange.bound("game-", "game.")));')
    saves = [[json.loads(line) for line in text.splitlines()] for text in texts]
    return [record["actions"] for _label, record in sorted(saves, key=lambda save: -save[0]["time"])]


def cut_the_save_short(page, verb):
    """Inside its last action of that kind."""
    with_the_store(
        page,
        f"""const [[key], [text]] = [await asked(store.getAllKeys()), await asked(store.getAll())];
        await asked(store.put(text.slice(0, text.lastIndexOf("{verb}")), key));""",
    )
