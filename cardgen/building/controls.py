"""What advice calls an option: its flag, or under `--advice studio` the page's own control."""

from cardgen.core.options import Options
from cardgen.language.phrases import Phrases


def control_for(typed: str, options: Options, language: str) -> str:
    """`typed` is a flag and its value, such as `--ink low`."""
    if not options.is_for_studio:
        return typed
    page = Phrases(language, "studio")
    name, value = typed.removeprefix("--").split(" ")
    if name == "parts":
        return page("controls.button", button=page(f"parts.{value}"))
    return page("controls.field", field=page(f"printing.{name}"), value=page.find(f"names.{name}.{value}") or value)


def trial_advice(options: Options, say: Phrases) -> str:
    if not options.is_for_studio:
        return say("printing.trial")
    page = Phrases(say.language, "studio")
    return page("controls.trial", fold=page("calibration.heading"))


def calibration_phrases(language: str) -> Phrases:
    """The calibration sheet's text, with the steps as they are taken on the page."""
    page = Phrases(language, "studio")
    own = {
        "calibration.steps.flip.text": page("controls.flip", field=page("printing.sides")),
        "calibration.steps.save.text": page("controls.save", field=page("printing.back_offset")),
    }
    return Phrases(language, own=own)
