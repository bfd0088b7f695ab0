"""Calls the studio through the page's own modules, whichever transport lies under them."""

from base64 import b64decode, b64encode

PATIENCE = 180_000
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
    page.locator("#stage[aria-busy=false]:not(.faulty) #pages img").first.wait_for(timeout=PATIENCE)


def downloaded(page, wanted, draft, files):
    encoded = {name: b64encode(data).decode() for name, data in files.items()}
    return b64decode(page.evaluate(_DOWNLOAD, [wanted, draft, encoded]))
