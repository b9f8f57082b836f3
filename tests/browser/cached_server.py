"""`barnful`, except that a browser may keep the page's files without asking whether they have changed."""

from barnful.cli import main
from barnful.server import pages

pages.CACHE_CONTROL = "max-age=3600"
main()
