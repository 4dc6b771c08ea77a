"""CSS that gives each translation its font and room for its tall letters."""

import shutil
from base64 import b64encode
from pathlib import Path

from logitlab import paths
from logitlab.language import translations

FONT_FACE = """
@font-face {{
  font-family: "logitlab-{code}"; src: url({url});
  font-weight: 100 900; unicode-range: {unicode_range};
}}"""

# [lang=…], not :lang(…), which would also restyle the inside of every formula.
RULES = """
[lang={code}] {{ font-family: "logitlab-{code}", var(--jp-content-font-family); line-height: 1.75; }}
:is(h1, h2, h3, h4):has([lang={code}]), :is(h1, h2, h3, h4) [lang={code}] {{
  line-height: 1.35 !important;
}}
"""

BILINGUAL = """
.logitlab-beside { border-left: 3px solid #56b4e9; padding-left: 0.7em; margin: -0.3em 0 0.6em; }
"""


def font_face(code: str, url: str) -> str:
    return FONT_FACE.format(code=code, url=url, unicode_range=translations()[code]["unicode_range"])


def embedded_font(code: str) -> str:
    """The family "logitlab-CODE" with its file inside, for a page that travels alone."""
    font = paths.font_path(translations()[code]["font_file"]).read_bytes()
    return font_face(code, f"data:font/ttf;base64,{b64encode(font).decode('ascii')}")


def install_fonts(folder: Path) -> str:
    """Copy the fonts into `folder`, and return the CSS for a style sheet in that folder."""
    folder.mkdir(parents=True, exist_ok=True)
    for code, settings in translations().items():
        shutil.copyfile(paths.font_path(settings["font_file"]), folder / f"{code}.ttf")
    families = ", ".join(f'"logitlab-{code}"' for code in translations())
    return (
        f":root {{ --course-fonts: {families}; }}"
        + BILINGUAL
        + "".join(
            font_face(code, f'"{code}.ttf"') + RULES.format(code=code) for code in translations()
        )
    )
