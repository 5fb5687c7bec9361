-- Schema version 2, which the first release wrote, with a ban, a session and an audit entry.
-- It belongs to world.txt, at the first moment of 2026. Ann's password is "correct horse",
-- and her token is "1-TOKEN".
PRAGMA application_id = 1130916212;
PRAGMA user_version = 2;
CREATE TABLE accounts (
    id            INTEGER PRIMARY KEY CHECK (id BETWEEN 1 AND 4294967295),
    name          TEXT NOT NULL UNIQUE COLLATE NOCASE,
    password_hash TEXT NOT NULL,
    role          TEXT NOT NULL,
    created_at    INTEGER NOT NULL
) STRICT;
CREATE TABLE records (
    kind  TEXT NOT NULL,
    key   TEXT NOT NULL,
    state TEXT NOT NULL,
    PRIMARY KEY (kind, key)
) STRICT;
INSERT INTO accounts VALUES (1, 'Ann',
    '$argon2id$v=19$m=19456,t=2,p=1$zIXXAZ8GyeggLcWzdWNcYw$0+nsBfOWwydMGUn5iz62GJNfuzGRr+a4u/TFjxKfCbE', 'admin', 1767220000000);
INSERT INTO records VALUES
('character', '1', '{"room":1,
    "body":{"name":"Ann","race":2,"health":7,"mana":3,"alignment":-12,
        "buffs":[{"id":1,"rounds_to_trigger":4,"triggers_left":3}],
        "grudges":{"vermin":1314300},"next_search":1314202},
    "estate":{"level":2,"xp":2400,"gold":17,
        "pack":[{"id":2,"uses":1,"last_used_round":1314190},{"id":3}],"worn":{"weapon":{"id":1}},
        "training":{"vitality":1},"stat_points":1,"training_points":1,"skills":{"search":1},
        "quests":{"1":"start"},"finds":[{"room":1,"exit":"hatch","resets":2}],
        "kills":{"2":5},"deaths":1,
        "data":{"notes":{"list":[1,2.5,"café",true,null]}},"timers":{"bath":1767225700000}}}'),
('mob', '1', '{"origin":{"mob":1,"home":1,"entry":{"kind":{"mob":1},"nth":0}},
    "actor":{"room":1,"body":{"name":"baker","race":1,"health":20,"mana":5,"alignment":0},
        "estate":{"level":20,"xp":0,"gold":0,"pack":[],"worn":{},"endowment":{"items":[],"gold":0},
            "stock":[{"ware":{"item":2},"quantity":9,"since":1767225000000},
                {"ware":{"buff":1},"quantity":1,"since":1767225000000}]}}}'),
('mob', '2', '{"origin":{"mob":2,"home":2,"entry":{"kind":{"mob":2},"nth":0}},
    "actor":{"room":2,"body":{"name":"rat","race":3,"health":1,"mana":5,"alignment":0},
        "estate":{"level":1,"xp":0,"gold":3,"pack":[{"id":3}],"worn":{},
            "endowment":{"items":[3],"gold":3}}}}'),
('mob', '9', '{"origin":{"mob":2,"home":3,"entry":null},
    "actor":{"room":2,"body":{"name":"rat","race":3,"health":2,"mana":5,"alignment":0,"strayed":1},
        "estate":{"level":1,"xp":0,"gold":3,"pack":[],"worn":{},"endowment":{"items":[3],"gold":3}}}}'),
('room', '1', '{"floor":[],"gold":0,"data":{"visits":4},"rolls":[
    {"entry":{"kind":{"mob":1},"nth":0},"due":null},{"entry":{"kind":{"item":1},"nth":0},"due":null},
    {"entry":{"kind":"gold","nth":0},"due":null}]}'),
('room', '2', '{"gold":3,"floor":[{"item":{"id":4},"entry":{"kind":{"item":4},"nth":0}},
        {"item":{"id":3}},{"item":{"id":2},"entry":{"kind":{"stash":2},"nth":0},"hidden":1}],
    "rolls":[{"entry":{"kind":{"mob":2},"nth":0},"due":null},
        {"entry":{"kind":{"item":4},"nth":0},"due":null}]}'),
('room', '4', '{"floor":[],"gold":0,
    "rolls":[{"entry":{"kind":{"mob":3},"nth":0},"due":1767225660000}]}'),
('zone', 'Burrow', '{"resets":2,"next_reset":1767226200000}'),
('clock', '', '{"round":1314200,"mobs_spawned":12}');
CREATE TABLE sessions (
    account    INTEGER PRIMARY KEY CHECK (account BETWEEN 1 AND 4294967295),
    token_hash TEXT NOT NULL,
    expires_at INTEGER NOT NULL
) STRICT;
CREATE TABLE bans (
    target     TEXT PRIMARY KEY,
    actor      TEXT NOT NULL,
    reason     TEXT NOT NULL,
    created_at INTEGER NOT NULL,
    expires_at INTEGER
) STRICT;
CREATE TABLE audit (
    id      INTEGER PRIMARY KEY,
    at      INTEGER NOT NULL,
    actor   TEXT NOT NULL,
    via     TEXT NOT NULL,
    line    TEXT NOT NULL,
    failure TEXT
) STRICT;
INSERT INTO sessions VALUES
(1, '5d7235907a60087840c54b42fa43340239bbdcb7fdac458f07a0ce7b3d43797f', 1767312000000);
INSERT INTO bans VALUES ('203.0.113.0/24', 'Ann', 'spam', 1767225000000, 1767312000000);
INSERT INTO audit VALUES (1, 1767225000000, 'Ann', 'web', 'kick Bob', 'Bob is not in the game.');
