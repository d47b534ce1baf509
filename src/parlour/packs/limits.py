"""How large a pack and its parts may be. docs/packs.md states these."""

MB = 1_000_000

MOST_PICTURES = 2_500
MOST_FILES = 10_000  # of any kind, in a folder or a zip
LARGEST_PICTURE = 100 * MB
LARGEST_SVG = 10 * MB
MOST_PIXELS = 65_000_000  # what phones call 50 and 64 megapixels are each a little more
LONGEST_DECODE = 60  # seconds
LARGEST_TABLE = 2 * MB
LARGEST_UNPACKED_TABLE = 20 * MB
MOST_ROWS = 10_000
LONGEST_PATH = 250  # characters, as are the next
LONGEST_NAME = 60
MOST_CATEGORIES = 20  # of one picture
