-- Described in docs/results.md. A change here raises Schema.VERSION and needs a migration, which runs this script to create what is missing.

CREATE TABLE IF NOT EXISTS entrants (
    id INTEGER PRIMARY KEY,
    identity TEXT NOT NULL,
    name TEXT NOT NULL,
    team INTEGER NOT NULL,
    label TEXT NOT NULL,
    UNIQUE (identity, label)
);

CREATE TABLE IF NOT EXISTS members (
    entrant INTEGER NOT NULL REFERENCES entrants,
    position INTEGER NOT NULL,
    name TEXT NOT NULL,
    class_name TEXT NOT NULL,
    content_hash TEXT NOT NULL,
    creates_data_files INTEGER NOT NULL,
    location TEXT NOT NULL,
    nesting TEXT NOT NULL,
    PRIMARY KEY (entrant, position)
) WITHOUT ROWID;

CREATE TABLE IF NOT EXISTS leagues (
    id INTEGER PRIMARY KEY,
    identity TEXT NOT NULL UNIQUE,
    sides INTEGER NOT NULL,
    width INTEGER NOT NULL,
    height INTEGER NOT NULL,
    rounds INTEGER NOT NULL,
    gun_cooling_rate REAL NOT NULL,
    inactivity_turns INTEGER NOT NULL,
    sentry_border INTEGER NOT NULL,
    hide_enemy_names INTEGER NOT NULL,
    positions TEXT NOT NULL,
    budget INTEGER NOT NULL,
    keeps_data INTEGER NOT NULL,
    tuning INTEGER NOT NULL,
    trusted INTEGER NOT NULL,
    behaviour TEXT NOT NULL
);

CREATE TABLE IF NOT EXISTS battles (
    id INTEGER PRIMARY KEY,
    key TEXT NOT NULL UNIQUE,
    league INTEGER NOT NULL REFERENCES leagues,
    seed INTEGER NOT NULL,
    turns INTEGER NOT NULL,
    played_at TEXT NOT NULL DEFAULT CURRENT_TIMESTAMP,
    data_before TEXT,
    data_after TEXT,
    instructions INTEGER NOT NULL DEFAULT 0
);

CREATE INDEX IF NOT EXISTS battles_by_league ON battles (league);

CREATE TABLE IF NOT EXISTS sides (
    battle INTEGER NOT NULL REFERENCES battles,
    position INTEGER NOT NULL,
    entrant INTEGER NOT NULL REFERENCES entrants,
    score INTEGER NOT NULL,
    survival INTEGER NOT NULL,
    last_survivor_bonus INTEGER NOT NULL,
    bullet_damage INTEGER NOT NULL,
    bullet_bonus INTEGER NOT NULL,
    ram_damage INTEGER NOT NULL,
    ram_bonus INTEGER NOT NULL,
    firsts INTEGER NOT NULL,
    seconds INTEGER NOT NULL,
    thirds INTEGER NOT NULL,
    turns_alive INTEGER NOT NULL,
    trusted INTEGER NOT NULL,
    data_keys TEXT,
    tuned_values TEXT,
    PRIMARY KEY (battle, position)
) WITHOUT ROWID;

CREATE TABLE IF NOT EXISTS incidents (
    battle INTEGER NOT NULL REFERENCES battles,
    position INTEGER NOT NULL,
    robot_index INTEGER NOT NULL,
    robot_name TEXT NOT NULL,
    kind TEXT NOT NULL,
    detail TEXT NOT NULL,
    round INTEGER NOT NULL,
    count INTEGER NOT NULL,
    PRIMARY KEY (battle, position)
) WITHOUT ROWID;

CREATE TABLE IF NOT EXISTS saved_files (
    snapshot TEXT NOT NULL,
    data_key TEXT NOT NULL,
    path TEXT NOT NULL,
    content BLOB NOT NULL,
    PRIMARY KEY (snapshot, data_key, path)
);

CREATE TABLE IF NOT EXISTS comparisons (
    id INTEGER PRIMARY KEY,
    key TEXT NOT NULL UNIQUE,
    entrant_a INTEGER NOT NULL REFERENCES entrants,
    entrant_b INTEGER NOT NULL REFERENCES entrants,
    label_a TEXT NOT NULL,
    label_b TEXT NOT NULL,
    description TEXT NOT NULL,
    score_a REAL NOT NULL,
    score_b REAL NOT NULL,
    difference REAL NOT NULL,
    low REAL NOT NULL,
    high REAL NOT NULL,
    battles INTEGER NOT NULL,
    margin REAL NOT NULL,
    verdict TEXT NOT NULL
);

CREATE VIEW IF NOT EXISTS results AS
SELECT substr(b.key, 1, 10) AS battle, b.played_at, b.league, l.rounds, l.width, l.height, b.seed, b.turns,
       l.trusted, s.position, e.label AS name, substr(e.identity, 1, 10) AS build,
       s.score, s.survival, s.last_survivor_bonus, s.bullet_damage, s.bullet_bonus, s.ram_damage, s.ram_bonus,
       s.firsts, s.seconds, s.thirds
FROM battles b
JOIN leagues l ON l.id = b.league
JOIN sides s ON s.battle = b.id
JOIN entrants e ON e.id = s.entrant
WHERE l.sides > 1
ORDER BY b.id, s.position;
