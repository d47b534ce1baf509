"""How long things take, in milliseconds."""

FIRST_BID = 10_000
NEXT_BID = 6_000
CHOICE = 30_000  # only when the table has set a pace

SETTLING = 4_000
BRIEFING = 25_000  # at most: it ends when everyone is ready
COUNTDOWN = 5_000

# The steps of the reveal.
PHOTOS = 5_000
ENVELOPE = 5_000
IN_NO_PHOTO = 2_500
VALUABLES = 4_000
THEFT = 3_500
NO_THIEF = 2_000
# What is added to one.
FOR_A_VIP = 2_500
FOR_A_NEW_LEADER = 2_000
FOR_THE_LAST = 1_500
FOR_A_FIRST_GAME = 2_500

AFTER_A_HOLD = 2_500
LONGEST_HOLD = 300_000  # so that a host who walks off cannot stall the game
