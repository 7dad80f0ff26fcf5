"""What axe finds wrong with a page as it stands."""

from axe_playwright_python.sync_playwright import Axe

# Preloading would fetch the style sheets again, in a way that the content security policy refuses.
OPTIONS = {"resultTypes": ["violations"], "preload": False}
# Only colours differ between the themes.
THEMES = {"dark": OPTIONS | {"runOnly": ["color-contrast", "link-in-text-block"]}, "light": OPTIONS}


def violations(page):
    """One line for each fault, in the light theme and in the dark."""
    if not page.evaluate("'axe' in window"):
        page.evaluate(Axe().axe_script)
    found = []
    for theme, options in THEMES.items():
        page.emulate_media(color_scheme=theme)
        rules = page.evaluate("async options => (await axe.run(options)).violations", options)
        found += [f"{theme}: {rule['id']}: {node['html']}" for rule in rules for node in rule["nodes"]]
    return found
