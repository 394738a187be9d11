"""The limits of the online table. All lie above what a club of a hundred needs behind one address."""

from typing import Literal, NamedTuple


class Rate(NamedTuple):
    """A rate limit: so many at once, and after that so many a minute. `name` picks the refusal's words."""

    name: str
    per: Literal["address", "guest", "socket"]
    burst: int
    a_minute: int


# In characters.
MAX_NAME_LENGTH = 40
MAX_MESSAGE_LENGTH = 500
MAX_MOVE_LENGTH = 200
MAX_PASSWORD_LENGTH = 200
MAX_ENDPOINT_LENGTH = 2000

# In bytes. A socket's message is held to the same size as a body.
MAX_HEAD_BYTES = 64 << 10
MAX_BODY_BYTES = 16 << 10
MAX_RECORD_BYTES = 512 << 10
MAX_BACKLOG_BYTES = 2 << 20

MAX_JSON_DEPTH = 32
HEAD_SECONDS = 20
BODY_SECONDS = 30
# For how long a connection may take nothing of what waits for it.
UNREAD_SECONDS = 30
# Requests that wait on one connection behind the one being answered.
MAX_PIPELINED = 16
MAX_RECORD_MOVES = 5000
MAX_ORDERED_MOVES = 40
# Of a search that a program asks for: that of a hint on the page, and about milliseconds.
MAX_WORK = 100
# That are searched for habits at once.
MAX_SLIPS = 100

# One person's chat and reactions at one table.
CHAT_BURST = 10
CHAT_SECONDS = 10

# Wrong seat codes at one table, whoever sends them: so many in so many seconds, and so many in all.
WRONG_CODES_BURST = 5
WRONG_CODES_SECONDS = 600
MAX_WRONG_CODES = 50

# The length of a table's log. Chat and spectators are stopped first, so that they can never stop the game.
MAX_ENTRIES_FOR_CHAT = 10_000
MAX_ENTRIES = 20_000
# Of the chat and the table's other events, our page is sent this many at a time.
EVENTS_A_PAGE = 100

MAX_SOCKETS_A_GUEST = 100
MAX_SOCKETS_AN_ADDRESS = 1000
MAX_SOCKETS_AN_ADDRESS_AT_A_TABLE = 300

# A guest's jobs that run or wait for a worker, and their unfinished reviews. A crowd is so many of everyone's.
MAX_JOBS_A_GUEST = 300
CROWD_OF_JOBS = 1000
MAX_JOBS_IN_A_CROWD = 10
MAX_REVIEWS_A_GUEST = 100
CROWD_OF_REVIEWS = 200
MAX_REVIEWS_IN_A_CROWD = 2

# Of one person's devices that get notifications. One more takes the place of the oldest.
MAX_SUBSCRIPTIONS = 10

# In "My tables".
MAX_LISTED_UNFINISHED = 500
MAX_LISTED_FINISHED = 200
# In a profile, of each game.
MAX_LISTED_ACCURACIES = 100

# Of a person's results, and for each game, of their rating's graph.
RESULTS_A_PAGE = 50
MAX_RATING_POINTS = 500

MAX_GROUP_MEMBERS = 200
# A group's new tables send notifications so many times in so many seconds, whoever sets them up.
GROUP_CALLS = 6
GROUP_CALLS_SECONDS = 3600
# How long its waiting room stays on the members' home pages after its last change.
GROUP_CALL_DAYS = 3
# Its latest games that count in the standings, and how many of them are listed at a time.
MAX_GROUP_GAMES = 5000
PAST_GAMES_A_PAGE = 10
MAX_LISTED_GROUP_TABLES = 20
MAX_LISTED_GROUPS = 50

# How long a private link lasts: one that a player makes, and one from `hanpan links`.
HANDOVER_SECONDS = 900
# The longest that browsers keep one.
COOKIE_DAYS = 400
RECOVERY_LINK_DAYS = 7

# A person's devices. When each was last seen is stored this often, with so many characters of its User-Agent.
MAX_DEVICES = 30
LAST_SEEN_SECONDS = 600
MAX_USER_AGENT_LENGTH = 300

# A person's progress: one value, all of them, and the deletions that are remembered; then what one request may bring.
MAX_PROGRESS_VALUE_BYTES = 64 << 10
MAX_PROGRESS_BYTES = 2 << 20
MAX_PROGRESS_VALUES = 10_000
MAX_PROGRESS_DELETIONS = 1000
MAX_PROGRESS_BODY_BYTES = 256 << 10
MAX_PROGRESS_CHANGES = 500

CALLS = Rate("calls", "address", 3000, 12_000)
MESSAGES = Rate("messages", "socket", 200, 1200)
GUESTS = Rate("guests", "address", 1000, 60)
TABLES = Rate("tables", "address", 1000, 60)
OWN_TABLES = Rate("tables", "guest", 300, 20)
BOT_GAMES = Rate("bot_games", "address", 100, 6)
WRONG_PASSWORDS = Rate("passwords", "address", 100, 6)
QR_CODES = Rate("qr_codes", "address", 500, 600)
RECORD_KILOBYTES = Rate("records", "address", 2000, 6000)
PROGRESS_KILOBYTES = Rate("progress", "address", 20_000, 3000)
SIGN_INS = Rate("sign_ins", "address", 500, 60)
DOWNLOADS = Rate("downloads", "address", 100, 6)
OWN_DOWNLOADS = Rate("downloads", "guest", 5, 1)
HINTS = Rate("hints", "address", 300, 600)
ANALYSES = Rate("analyses", "address", 600, 1200)
RESULT_PAGES = Rate("results", "address", 600, 600)
SUBSCRIPTIONS = Rate("subscriptions", "address", 500, 60)
REVIEWS = Rate("reviews", "address", 200, 30)
GROUP_CHANGES = Rate("group_changes", "guest", 60, 10)
STANDINGS = Rate("standings", "address", 1000, 300)

# Playing pays for the next game, so a program may play one after another however fast its machine is.
MOVES_A_NEW_GAME = 10

# All who come through a proxy that the host has not named share this many addresses' allowances.
ALLOWANCES_A_PROXY = 10

# For each rate. Forgetting the quietest caller only forgives them.
MAX_CALLERS_REMEMBERED = 10_000
