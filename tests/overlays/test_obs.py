"""OBS 28 to 30 embed Chromium 103, on a PC that is also running a game and an encoder."""

import re

import pytest

from ringside_overlays import PAGES, STATIC

# Add a name only if Chromium 103 has it, by `CSS.supports` there or by its date of release.
_KNOWN = """
-webkit-tap-highlight-color ::after ::backdrop ::before :checked :disabled :empty :first-child
:focus-visible :hover :last-child :not :nth-of-type :only-child :only-of-type :root :where
@font-face @keyframes @media align-content align-items align-self animation aspect-ratio background
border border-bottom border-collapse border-color border-left border-radius border-right
border-style border-top border-width box-shadow box-sizing break-after calc( clamp( clip-path color
color-scheme column-fill column-gap column-width content counter( counter-increment cursor direction
display fill flex flex-direction flex-flow flex-wrap float font font-family font-size font-style
font-weight gap grid-area grid-auto-columns grid-auto-flow grid-auto-rows grid-column grid-row
grid-template-columns grid-template-rows height inset justify-content justify-items left
letter-spacing line-height list-style margin margin-bottom margin-inline-start margin-left
margin-right margin-top max-height max-width min( min-height min-width minmax( object-fit opacity
order outline outline-offset overflow overflow-wrap overflow-x overflow-y padding padding-bottom
padding-inline-end padding-left padding-right padding-top place-items pointer-events polygon(
position radial-gradient( repeat( right rotate( row-gap scale( scaleX( scroll-margin-top skewX( src
stroke stroke-linejoin stroke-width text-align text-decoration text-decoration-color text-overflow
text-transform text-underline-offset top touch-action transform transform-origin transition
translate( translateX( translateY( url( user-select var( vertical-align visibility white-space width
z-index
"""
KNOWN_CSS = set(_KNOWN.split())
NEWER_CSS_VALUES = r"\d(?:[dsl]v[hwib]|[dsl]vm(?:in|ax)|cq\w+|r?lh)\b|subgrid"
NESTED_CSS = r"\{[^{}]*;\s*[^{};]*\{|&"
NEWER_SCRIPT = (
    r"\.(?:toSorted|toReversed|toSpliced|with|groupBy|withResolvers|fromAsync|isWellFormed|union"
    r"|intersection|difference|checkVisibility|startViewTransition|showPopover|canParse)\("
    r"|AbortSignal\.any|Promise\.try|Iterator\.|RegExp\.escape|\bwith \{|\busing \w+ ="
    r"|\.(?:entries|keys|values)\(\)\.(?:map|filter|take|toArray)"
)


def sources(suffix):
    paths = sorted([*STATIC.rglob(f"*{suffix}"), *PAGES.glob(f"*{suffix}")])
    return pytest.mark.parametrize(
        "path", paths, ids=lambda path: f"{path.parent.name}/{path.name}"
    )


def css_in(path):
    return re.sub(r"/\*.*?\*/", "", path.read_text("utf-8"), flags=re.S)


def features_of(css):
    """Properties, functions, pseudo-classes and at-rules."""
    selectors = " ".join(re.findall(r"[^{};]+(?=\{)", css))
    return {
        *re.findall(r"^\s+(?!--)([a-z-]+): ", css, re.M),
        *re.findall(r"(?<![:\w-])([a-zA-Z-]+\()", css),
        *re.findall(r"::?[a-z][a-z-]+|@[a-z-]+", selectors),
    }


@sources(".css")
def test_styles_use_only_what_chromium_103_has(path):
    assert features_of(css_in(path)) - KNOWN_CSS == set()
    assert not re.search(f"{NEWER_CSS_VALUES}|{NESTED_CSS}", css_in(path))


@sources(".js")
def test_scripts_use_nothing_newer(path):
    assert not re.search(NEWER_SCRIPT, path.read_text("utf-8"))


@sources(".css")
def test_only_transform_and_opacity_are_animated(path):
    css = css_in(path)
    keyframes = "".join(re.findall(r"@keyframes.*?\n\}", css, re.S))
    animated = re.findall(r"([a-z-]+): ", keyframes) + re.findall(r"transition: (\w+)", css)
    assert set(animated) <= {"transform", "opacity", "none"}


def test_the_checks_would_notice():
    newer = ".a:has(b) {\n  text-wrap: balance;\n  color: oklch(1 0 0);\n  .b {\n  }\n}"
    assert features_of(newer) - KNOWN_CSS == {":has", "text-wrap", "oklch("}
    assert re.search(NESTED_CSS, newer)
    assert re.search(NEWER_SCRIPT, "rows.toSorted()")
