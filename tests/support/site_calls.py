"""Calls the studio through the page's own modules, whichever transport lies under them."""

import json
from base64 import b64decode, b64encode

PATIENCE = 120_000
_SHOWN = "#stage[aria-busy=false]:not(.faulty) #pages img"
_API = "await import(new URL('api.js', document.querySelector('script[type=module]').src))"
_DOWNLOAD = f"""async ([wanted, draft, files]) => {{
    const {{ sendDraft, upload }} = {_API};
    const digests = {{}};
    for (const [name, data] of Object.entries(files)) {{
        const bytes = Uint8Array.from(atob(data), (letter) => letter.charCodeAt(0));
        digests[name] = (await upload(new File([bytes], name))).digest;
    }}
    const blob = await (await sendDraft("download", {{ wanted }}, {{ ...draft, files: digests }})).blob();
    const reader = new FileReader();
    await new Promise((onload) => Object.assign(reader, {{ onload }}).readAsDataURL(blob));
    return reader.result.split(",")[1];
}}"""


def first_preview(page):
    page.locator(_SHOWN).first.wait_for(timeout=PATIENCE)


def posting_script(wanted, draft):
    """A module that waits for the first preview, downloads, and posts the file to the host in Base64."""
    return f"""while (!document.querySelector("{_SHOWN}")) await new Promise((done) => setTimeout(done, 100));
    await fetch("made", {{ method: "POST", body: await ({_DOWNLOAD})({json.dumps([wanted, draft, {}])}) }});"""


def downloaded(page, wanted, draft, files):
    encoded = {name: b64encode(data).decode() for name, data in files.items()}
    return b64decode(page.evaluate(_DOWNLOAD, [wanted, draft, encoded]))
