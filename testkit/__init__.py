"""What tests and benchmarks share. It imports neither.

site, party, device   the app in this process, a room's people, and one blocking socket
drawings              a player's drawing, and its place on a face
desktop               `parlour app` without its window
secrets               one of each token, key and link, and which of them still work
client/               the socket protocol, and the two asynchronous ways to carry it
process/              the app in a process of its own, or in three behind nginx
play/                 players who take either game to its end
games/                the rules with no server: offers, long logs and series between bots
browser/              Chromium, and the games as its pages show them
tunnel/               a stand-in for cloudflared, and people who come by it
faults/               crashes, failover and slow links, and the audit of what was stored
leaks/                recordings of all that is sent, and the secrets to look for in them
load/                 many tables at a set pace, and what they cost
"""
