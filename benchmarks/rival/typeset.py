"""The rival's whole process: typeset.py TEMPLATE DATA OUTPUT FONTS. DATA is a file in the working folder."""

import sys

import typst

template, data, output, fonts = sys.argv[1:]
# cardgen writes no accessibility tags, so Typst is spared them too.
typst.compile(template, output, font_paths=[fonts], ignore_system_fonts=True, sys_inputs={"data": data}, pdf_tags=False)
