BEGIN TRANSACTION;
CREATE TABLE alembic_version (
	version_num VARCHAR(32) NOT NULL, 
	CONSTRAINT alembic_version_pkc PRIMARY KEY (version_num)
);
INSERT INTO "alembic_version" VALUES('0003');
CREATE TABLE bouts (
	id INTEGER NOT NULL, 
	channel_id INTEGER NOT NULL, 
	season_id INTEGER NOT NULL, 
	red_id INTEGER NOT NULL, 
	blue_id INTEGER NOT NULL, 
	rules VARCHAR NOT NULL, 
	origin VARCHAR NOT NULL, 
	night_id INTEGER, 
	import_key VARCHAR, 
	ranked BOOLEAN NOT NULL, 
	for_title BOOLEAN NOT NULL, 
	started_at DATETIME NOT NULL, 
	ended_at DATETIME, 
	winner VARCHAR, 
	undone_at DATETIME, 
	seeds JSON NOT NULL, 
	tape JSON NOT NULL, 
	record JSON NOT NULL, 
	board JSON NOT NULL, 
	prompt INTEGER NOT NULL, 
	heard BOOLEAN NOT NULL, 
	seconds DOUBLE, 
	deadline DATETIME, 
	warn_at DATETIME, analysis JSON DEFAULT '{}' NOT NULL, red_picks INTEGER DEFAULT '0' NOT NULL, blue_picks INTEGER DEFAULT '0' NOT NULL, 
	CONSTRAINT pk_bouts PRIMARY KEY (id), 
	CONSTRAINT fk_bouts_blue_id FOREIGN KEY(blue_id) REFERENCES fighters (id), 
	CONSTRAINT fk_bouts_channel_id FOREIGN KEY(channel_id) REFERENCES channels (id), 
	CONSTRAINT fk_bouts_night_id FOREIGN KEY(night_id) REFERENCES nights (id), 
	CONSTRAINT fk_bouts_red_id FOREIGN KEY(red_id) REFERENCES fighters (id), 
	CONSTRAINT fk_bouts_season_id FOREIGN KEY(season_id) REFERENCES seasons (id)
);
INSERT INTO "bouts" VALUES(1,1,1,1,2,'roughhousing','referee',NULL,NULL,1,1,'2027-01-05 03:00:00.000000','2027-01-05 03:00:00.000000','red',NULL,'[{"hash": "5f7056b0038794de1ecbbca55ce48ec227005922cc596d21a7815209466c278f", "seed": "21f49fba0603c888d6794fbf103377b8", "first_throw": 0}]','{"records": [[0, 0, 0], [0, 0, 0]], "ratings": [1000, 1000], "head_to_head": [0, 0], "belt": [false, false]}','{"card": {"rules": "roughhousing", "red": [], "blue": [], "dice": []}, "result": {"winner": null, "rounds": []}, "ending": {"reason": "yield", "winner": "red"}, "throws": []}','{"scoring": "wins", "target": 3, "advantage": [0, 0], "initiative": null, "sudden_death": false, "score": [0, 0], "uses": [{"signature": 1, "heavy": 2, "light": null, "rally": 1}, {"signature": 1, "heavy": 2, "light": null, "rally": 1}], "odds": 0.5, "title": "Roughhousing", "dice": "bot", "paused": false, "called": false, "picks_open": false, "round": 1, "locked_in": [false, false], "declared": [null, null], "last_roll": null, "last_round": null, "waiting": null, "start": {"scoring": "wins", "target": 3, "advantage": [0, 0], "initiative": null, "sudden_death": false, "score": [0, 0], "uses": [{"signature": 1, "heavy": 2, "light": null, "rally": 1}, {"signature": 1, "heavy": 2, "light": null, "rally": 1}], "odds": 0.5}, "scenes": [], "discarded": 0}',3,1,NULL,NULL,NULL,'{}',1,0);
INSERT INTO "bouts" VALUES(2,1,1,4,5,'roughhousing table','referee',NULL,NULL,1,0,'2027-01-05 03:00:00.000000','2027-01-05 03:00:00.000000','red',NULL,'[]','{"records": [[0, 0, 0], [0, 0, 0]], "ratings": [1000, 1000], "head_to_head": [0, 0], "belt": [false, false]}','{"card": {"rules": "roughhousing table", "red": ["light", "light", "light"], "blue": ["light", "light", "light"], "dice": [[2, 1], [2, 1], [2, 1]]}, "result": {"winner": "red", "rounds": [{"first": null, "winner": "red", "score": [1, 0], "totals": [3, 2], "advantage": [0, 0]}, {"first": null, "winner": "red", "score": [2, 0], "totals": [3, 2], "advantage": [0, 0]}, {"first": null, "winner": "red", "score": [3, 0], "totals": [3, 2], "advantage": [0, 0]}]}, "ending": {"reason": "decision", "winner": "red"}, "throws": [{"faces": 6, "dice": [2, 1], "discarded": false}, {"faces": 6, "dice": [2, 1], "discarded": false}, {"faces": 6, "dice": [2, 1], "discarded": false}]}','{"scoring": "wins", "target": 3, "advantage": [0, 0], "initiative": null, "sudden_death": false, "score": [3, 0], "uses": [{"signature": 1, "heavy": 2, "light": null, "rally": 1}, {"signature": 1, "heavy": 2, "light": null, "rally": 1}], "odds": 1.0, "title": "Roughhousing", "dice": "table", "paused": false, "called": false, "picks_open": false, "round": 3, "locked_in": [false, false], "declared": [null, null], "last_roll": {"number": 2, "faces": 6, "dice": [2, 1]}, "last_round": {"first": null, "actions": ["light", "light"], "dice": [2, 1], "winner": "red", "score": [3, 0], "totals": [3, 2], "bonus": [0, 0], "advantage": [0, 0], "damage": null}, "waiting": null, "start": {"scoring": "wins", "target": 3, "advantage": [0, 0], "initiative": null, "sudden_death": false, "score": [0, 0], "uses": [{"signature": 1, "heavy": 2, "light": null, "rally": 1}, {"signature": 1, "heavy": 2, "light": null, "rally": 1}], "odds": 0.5}, "scenes": [{"kind": "exchange", "first": null, "actions": ["light", "light"], "dice": [2, 1], "winner": "red", "score": [1, 0], "totals": [3, 2], "bonus": [0, 0], "advantage": [0, 0], "damage": null, "number": 0, "round": 1, "faces": 6, "after": {"scoring": "wins", "target": 3, "advantage": [0, 0], "initiative": null, "sudden_death": false, "score": [1, 0], "uses": [{"signature": 1, "heavy": 2, "light": null, "rally": 1}, {"signature": 1, "heavy": 2, "light": null, "rally": 1}], "odds": 0.7121}}, {"kind": "exchange", "first": null, "actions": ["light", "light"], "dice": [2, 1], "winner": "red", "score": [2, 0], "totals": [3, 2], "bonus": [0, 0], "advantage": [0, 0], "damage": null, "number": 1, "round": 2, "faces": 6, "after": {"scoring": "wins", "target": 3, "advantage": [0, 0], "initiative": null, "sudden_death": false, "score": [2, 0], "uses": [{"signature": 1, "heavy": 2, "light": null, "rally": 1}, {"signature": 1, "heavy": 2, "light": null, "rally": 1}], "odds": 0.8964}}, {"kind": "exchange", "first": null, "actions": ["light", "light"], "dice": [2, 1], "winner": "red", "score": [3, 0], "totals": [3, 2], "bonus": [0, 0], "advantage": [0, 0], "damage": null, "number": 2, "round": 3, "faces": 6, "after": {"scoring": "wins", "target": 3, "advantage": [0, 0], "initiative": null, "sudden_death": false, "score": [3, 0], "uses": [{"signature": 1, "heavy": 2, "light": null, "rally": 1}, {"signature": 1, "heavy": 2, "light": null, "rally": 1}], "odds": 1.0}}], "discarded": 0}',10,1,NULL,NULL,NULL,'{"swings": [{"round": 1, "odds": 0.7121}, {"round": 2, "odds": 0.8964}, {"round": 3, "odds": 1.0}], "turning_round": 1, "winner": "red", "low": 0.5, "pure_chance": false, "guesses": 0.0137, "red": {"decisions": 3, "choices": -0.1417, "dice": -0.1747}, "blue": {"decisions": 3, "choices": -0.1119, "dice": -0.6908}}',0,1);
INSERT INTO "bouts" VALUES(3,1,1,4,5,'fightnight','night',1,NULL,1,0,'2027-01-05 03:00:00.000000',NULL,NULL,NULL,'[{"hash": "879321a423bf2e55a753705a9640877a3a3df0edb819cc246db0f71fa86c3d0b", "seed": "c6daabc76ff00fad163b5a645c5b50b9", "first_throw": 0}]','{"records": [[1, 0, 0], [0, 1, 0]], "ratings": [1105, 895], "head_to_head": [1, 0], "belt": [false, false]}','{"card": {"rules": "fightnight", "red": [], "blue": ["attack"], "dice": [[15, 7]]}, "result": {"winner": null, "rounds": []}, "ending": null, "throws": [{"faces": 20, "dice": [15, 7], "discarded": false}]}','{"scoring": "points", "target": 5, "score": [1, 0], "uses": [{"attack": null, "defend": null}, {"attack": null, "defend": null}], "odds": 0.6875, "title": "Fight Night", "dice": "bot", "paused": false, "called": false, "picks_open": false, "round": 1, "locked_in": [false, true], "declared": [null, "attack"], "last_roll": {"number": 0, "faces": 20, "dice": [15, 7]}, "last_round": null, "waiting": {"for": "declaration", "sides": ["red"], "secret": false}, "start": {"scoring": "points", "target": 5, "score": [0, 0], "uses": [{"attack": null, "defend": null}, {"attack": null, "defend": null}], "odds": 0.5}, "scenes": [{"kind": "point", "dice": [15, 7], "winner": "red", "score": [1, 0], "number": 0, "round": 1, "faces": 20, "after": {"scoring": "points", "target": 5, "score": [1, 0], "uses": [{"attack": null, "defend": null}, {"attack": null, "defend": null}], "odds": 0.6875}}], "discarded": 0}',15,1,90.0,'2027-01-05 03:01:30.000000','2027-01-05 03:01:15.000000','{}',1,0);
CREATE TABLE careers (
	fighter_id INTEGER NOT NULL, 
	channel_id INTEGER NOT NULL, 
	mu DOUBLE NOT NULL, 
	sigma DOUBLE NOT NULL, 
	wins INTEGER NOT NULL, 
	losses INTEGER NOT NULL, 
	draws INTEGER NOT NULL, 
	streak INTEGER NOT NULL, 
	best_streak INTEGER NOT NULL, 
	points INTEGER NOT NULL, 
	CONSTRAINT pk_careers PRIMARY KEY (fighter_id), 
	CONSTRAINT fk_careers_channel_id FOREIGN KEY(channel_id) REFERENCES channels (id), 
	CONSTRAINT fk_careers_fighter_id FOREIGN KEY(fighter_id) REFERENCES fighters (id)
);
INSERT INTO "careers" VALUES(1,1,2.76353894931404973087e+01,8.06590141354368,1,0,0,1,1,3);
INSERT INTO "careers" VALUES(2,1,2.23646105068595026912e+01,8.06590141354368,0,1,0,0,0,0);
INSERT INTO "careers" VALUES(4,1,2.76353894931404973087e+01,8.06590141354368,1,0,0,1,1,3);
INSERT INTO "careers" VALUES(5,1,2.23646105068595026912e+01,8.06590141354368,0,1,0,0,0,0);
CREATE TABLE challenges (
	id INTEGER NOT NULL, 
	channel_id INTEGER NOT NULL, 
	challenger_id INTEGER NOT NULL, 
	target_id INTEGER NOT NULL, 
	rules VARCHAR NOT NULL, 
	prompt INTEGER NOT NULL, 
	heard BOOLEAN NOT NULL, 
	seconds DOUBLE, 
	deadline DATETIME, 
	warn_at DATETIME, 
	CONSTRAINT pk_challenges PRIMARY KEY (id), 
	CONSTRAINT fk_challenges_challenger_id FOREIGN KEY(challenger_id) REFERENCES fighters (id), 
	CONSTRAINT fk_challenges_channel_id FOREIGN KEY(channel_id) REFERENCES channels (id), 
	CONSTRAINT fk_challenges_target_id FOREIGN KEY(target_id) REFERENCES fighters (id)
);
CREATE TABLE channels (
	id INTEGER NOT NULL, 
	"key" VARCHAR NOT NULL, 
	rules VARCHAR, 
	declare_seconds INTEGER, 
	takes_challenges BOOLEAN NOT NULL, 
	prompts INTEGER NOT NULL, 
	revision INTEGER NOT NULL, 
	replay JSON NOT NULL, 
	schedule VARCHAR, 
	scheduled_card JSON NOT NULL, 
	schedule_checked_at DATETIME, 
	schedule_opened_for DATETIME, rerate_from INTEGER, 
	CONSTRAINT pk_channels PRIMARY KEY (id), 
	CONSTRAINT uq_channels_key UNIQUE ("key")
);
INSERT INTO "channels" VALUES(1,'gym-ring',NULL,NULL,1,15,30,'{}',NULL,'{}',NULL,NULL,NULL);
CREATE TABLE entrants (
	id INTEGER NOT NULL, 
	night_id INTEGER NOT NULL, 
	fighter_id INTEGER NOT NULL, 
	seat INTEGER, 
	confirmed BOOLEAN NOT NULL, 
	CONSTRAINT pk_entrants PRIMARY KEY (id), 
	CONSTRAINT fk_entrants_fighter_id FOREIGN KEY(fighter_id) REFERENCES fighters (id), 
	CONSTRAINT fk_entrants_night_id FOREIGN KEY(night_id) REFERENCES nights (id)
);
INSERT INTO "entrants" VALUES(1,1,4,0,1);
INSERT INTO "entrants" VALUES(2,1,5,1,1);
CREATE TABLE entries (
	id INTEGER NOT NULL, 
	bout_id INTEGER NOT NULL, 
	at DATETIME NOT NULL, 
	"by" VARCHAR NOT NULL, 
	move JSON NOT NULL, 
	events JSON NOT NULL, 
	CONSTRAINT pk_entries PRIMARY KEY (id), 
	CONSTRAINT fk_entries_bout_id FOREIGN KEY(bout_id) REFERENCES bouts (id)
);
INSERT INTO "entries" VALUES(1,1,'2027-01-05 03:00:00.000000','gym:cy','{"type": "Stop", "reason": "yield", "loser": "blue"}','[{"type": "Ending", "reason": "yield", "winner": "red"}]');
INSERT INTO "entries" VALUES(2,2,'2027-01-05 03:00:00.000000','gym:ann','{"type": "Declare", "side": "red", "action": "light"}','[{"type": "LockedIn", "side": "red"}]');
INSERT INTO "entries" VALUES(3,2,'2027-01-05 03:00:00.000000','gym:bo','{"type": "Declare", "side": "blue", "action": "light"}','[{"type": "LockedIn", "side": "blue"}]');
INSERT INTO "entries" VALUES(4,2,'2027-01-05 03:00:00.000000','gym:mod','{"type": "Roll", "red": 2, "blue": 1}','[{"type": "Exchange", "first": null, "actions": ["light", "light"], "dice": [2, 1], "winner": "red", "score": [1, 0], "totals": [3, 2], "bonus": [0, 0], "advantage": [0, 0], "damage": null}]');
INSERT INTO "entries" VALUES(5,2,'2027-01-05 03:00:00.000000','gym:ann','{"type": "Declare", "side": "red", "action": "light"}','[{"type": "LockedIn", "side": "red"}]');
INSERT INTO "entries" VALUES(6,2,'2027-01-05 03:00:00.000000','gym:bo','{"type": "Declare", "side": "blue", "action": "light"}','[{"type": "LockedIn", "side": "blue"}]');
INSERT INTO "entries" VALUES(7,2,'2027-01-05 03:00:00.000000','gym:mod','{"type": "Roll", "red": 2, "blue": 1}','[{"type": "Exchange", "first": null, "actions": ["light", "light"], "dice": [2, 1], "winner": "red", "score": [2, 0], "totals": [3, 2], "bonus": [0, 0], "advantage": [0, 0], "damage": null}]');
INSERT INTO "entries" VALUES(8,2,'2027-01-05 03:00:00.000000','gym:ann','{"type": "Declare", "side": "red", "action": "light"}','[{"type": "LockedIn", "side": "red"}]');
INSERT INTO "entries" VALUES(9,2,'2027-01-05 03:00:00.000000','gym:bo','{"type": "Declare", "side": "blue", "action": "light"}','[{"type": "LockedIn", "side": "blue"}]');
INSERT INTO "entries" VALUES(10,2,'2027-01-05 03:00:00.000000','gym:mod','{"type": "Roll", "red": 2, "blue": 1}','[{"type": "Exchange", "first": null, "actions": ["light", "light"], "dice": [2, 1], "winner": "red", "score": [3, 0], "totals": [3, 2], "bonus": [0, 0], "advantage": [0, 0], "damage": null}, {"type": "Ending", "reason": "decision", "winner": "red"}]');
INSERT INTO "entries" VALUES(11,3,'2027-01-05 03:00:00.000000','bot','{"type": "WalkOut"}','[]');
INSERT INTO "entries" VALUES(12,3,'2027-01-05 03:00:00.000000','gym:mod','{"type": "MoveOn"}','[]');
INSERT INTO "entries" VALUES(13,3,'2027-01-05 03:00:00.000000','bot','{"type": "MoveOn"}','[]');
INSERT INTO "entries" VALUES(14,3,'2027-01-05 03:00:00.000000','bot','{"type": "Roll", "red": 15, "blue": 7}','[{"type": "Point", "dice": [15, 7], "winner": "red", "score": [1, 0]}]');
INSERT INTO "entries" VALUES(15,3,'2027-01-05 03:00:00.000000','gym:bo','{"type": "Declare", "side": "blue", "action": "attack"}','[{"type": "Declared", "side": "blue", "action": "attack"}]');
CREATE TABLE fighters (
	id INTEGER NOT NULL, 
	channel_id INTEGER NOT NULL, 
	account VARCHAR NOT NULL, 
	login_key VARCHAR NOT NULL, 
	chat_name VARCHAR NOT NULL, 
	chat_key VARCHAR NOT NULL, 
	visit VARCHAR, 
	ring_name VARCHAR, 
	ring_key VARCHAR, 
	ring_name_message VARCHAR, 
	portrait VARCHAR, 
	takes_challenges BOOLEAN NOT NULL, 
	barred BOOLEAN NOT NULL, 
	appointed_for VARCHAR, 
	CONSTRAINT pk_fighters PRIMARY KEY (id), 
	CONSTRAINT fk_fighters_channel_id FOREIGN KEY(channel_id) REFERENCES channels (id), 
	CONSTRAINT fk_fighters_portrait FOREIGN KEY(portrait) REFERENCES portraits (digest), 
	CONSTRAINT uq_fighters_account_channel_id UNIQUE (account, channel_id), 
	CONSTRAINT uq_fighters_channel_id_ring_key UNIQUE (channel_id, ring_key)
);
INSERT INTO "fighters" VALUES(1,1,'guest:fcd100a39dc8456fb4187c780160dace','','Guest','guest',NULL,'Mira Vale','mira vale',NULL,NULL,1,0,NULL);
INSERT INTO "fighters" VALUES(2,1,'gym:cy','cy','cy','cy',NULL,NULL,NULL,NULL,NULL,1,0,NULL);
INSERT INTO "fighters" VALUES(3,1,'gym:dee','dee','dee','dee',NULL,NULL,NULL,NULL,NULL,1,0,NULL);
INSERT INTO "fighters" VALUES(4,1,'gym:ann','ann','ann','ann',NULL,NULL,NULL,NULL,NULL,1,0,NULL);
INSERT INTO "fighters" VALUES(5,1,'gym:bo','bo','bo','bo',NULL,NULL,NULL,NULL,NULL,1,0,NULL);
CREATE TABLE nights (
	id INTEGER NOT NULL, 
	channel_id INTEGER NOT NULL, 
	format VARCHAR NOT NULL, 
	rules VARCHAR NOT NULL, 
	shuffled BOOLEAN NOT NULL, 
	runs_itself BOOLEAN NOT NULL, 
	opened_at DATETIME NOT NULL, 
	confirm_at DATETIME, 
	started_at DATETIME, 
	last_result_at DATETIME, 
	ended_at DATETIME, 
	cut_short BOOLEAN NOT NULL, 
	size INTEGER NOT NULL, 
	happenings JSON NOT NULL, 
	champion_id INTEGER, 
	prompt INTEGER NOT NULL, 
	heard BOOLEAN NOT NULL, 
	seconds DOUBLE, 
	deadline DATETIME, 
	warn_at DATETIME, 
	CONSTRAINT pk_nights PRIMARY KEY (id), 
	CONSTRAINT fk_nights_champion_id FOREIGN KEY(champion_id) REFERENCES fighters (id), 
	CONSTRAINT fk_nights_channel_id FOREIGN KEY(channel_id) REFERENCES channels (id)
);
INSERT INTO "nights" VALUES(1,1,'single','fightnight',0,0,'2027-01-05 03:00:00.000000',NULL,'2027-01-05 03:00:00.000000',NULL,NULL,0,2,'[{"bout": 3, "pairing": "final-1-1", "seats": [0, 1], "verdict": "live"}]',NULL,12,0,NULL,NULL,NULL);
CREATE TABLE picks (
	bout_id INTEGER NOT NULL, 
	fighter_id INTEGER NOT NULL, 
	side VARCHAR NOT NULL, 
	CONSTRAINT pk_picks PRIMARY KEY (bout_id, fighter_id), 
	CONSTRAINT fk_picks_bout_id FOREIGN KEY(bout_id) REFERENCES bouts (id), 
	CONSTRAINT fk_picks_fighter_id FOREIGN KEY(fighter_id) REFERENCES fighters (id)
);
INSERT INTO "picks" VALUES(1,3,'red');
INSERT INTO "picks" VALUES(2,3,'blue');
INSERT INTO "picks" VALUES(3,2,'red');
CREATE TABLE portraits (
	digest VARCHAR NOT NULL, 
	media_type VARCHAR NOT NULL, 
	image BLOB NOT NULL, 
	CONSTRAINT pk_portraits PRIMARY KEY (digest)
);
CREATE TABLE predictions (
	bout_id INTEGER NOT NULL, 
	status VARCHAR NOT NULL, 
	twitch_id VARCHAR, 
	grace_ends_at DATETIME, 
	CONSTRAINT pk_predictions PRIMARY KEY (bout_id), 
	CONSTRAINT fk_predictions_bout_id FOREIGN KEY(bout_id) REFERENCES bouts (id)
);
INSERT INTO "predictions" VALUES(2,'red','a-prediction',NULL);
CREATE TABLE "ratings" (
	fighter_id INTEGER NOT NULL, 
	bout_id INTEGER NOT NULL, 
	mu DOUBLE NOT NULL, 
	fought_at DATETIME NOT NULL, 
	sigma DOUBLE NOT NULL, 
	CONSTRAINT pk_ratings PRIMARY KEY (fighter_id, bout_id), 
	CONSTRAINT fk_ratings_bout_id FOREIGN KEY(bout_id) REFERENCES bouts (id), 
	CONSTRAINT fk_ratings_fighter_id FOREIGN KEY(fighter_id) REFERENCES fighters (id)
);
INSERT INTO "ratings" VALUES(1,1,2.76353894931404973087e+01,'2027-01-05 03:00:00.000000',8.06590141354368);
INSERT INTO "ratings" VALUES(2,1,2.23646105068595026912e+01,'2027-01-05 03:00:00.000000',8.06590141354368);
INSERT INTO "ratings" VALUES(4,2,2.76353894931404973087e+01,'2027-01-05 03:00:00.000000',8.06590141354368);
INSERT INTO "ratings" VALUES(5,2,2.23646105068595026912e+01,'2027-01-05 03:00:00.000000',8.06590141354368);
CREATE TABLE reigns (
	channel_id INTEGER NOT NULL, 
	number INTEGER NOT NULL, 
	fighter_id INTEGER NOT NULL, 
	bout_id INTEGER NOT NULL, 
	defences INTEGER NOT NULL, 
	CONSTRAINT pk_reigns PRIMARY KEY (channel_id, number), 
	CONSTRAINT fk_reigns_bout_id FOREIGN KEY(bout_id) REFERENCES bouts (id), 
	CONSTRAINT fk_reigns_channel_id FOREIGN KEY(channel_id) REFERENCES channels (id), 
	CONSTRAINT fk_reigns_fighter_id FOREIGN KEY(fighter_id) REFERENCES fighters (id)
);
INSERT INTO "reigns" VALUES(1,1,1,1,0);
CREATE TABLE rulings (
	id INTEGER NOT NULL, 
	channel_id INTEGER NOT NULL, 
	at DATETIME NOT NULL, 
	"by" VARCHAR NOT NULL, 
	by_name VARCHAR NOT NULL, 
	what VARCHAR NOT NULL, 
	bout_id INTEGER, 
	fighter_id INTEGER, 
	CONSTRAINT pk_rulings PRIMARY KEY (id), 
	CONSTRAINT fk_rulings_bout_id FOREIGN KEY(bout_id) REFERENCES bouts (id), 
	CONSTRAINT fk_rulings_channel_id FOREIGN KEY(channel_id) REFERENCES channels (id), 
	CONSTRAINT fk_rulings_fighter_id FOREIGN KEY(fighter_id) REFERENCES fighters (id)
);
INSERT INTO "rulings" VALUES(1,1,'2027-01-05 03:00:00.000000','gym:mod','mod','added the guest',NULL,1);
INSERT INTO "rulings" VALUES(2,1,'2027-01-05 03:00:00.000000','gym:mod','mod','started the bout',1,NULL);
INSERT INTO "rulings" VALUES(3,1,'2027-01-05 03:00:00.000000','gym:mod','mod','started the bout',2,NULL);
INSERT INTO "rulings" VALUES(4,1,'2027-01-05 03:00:00.000000','gym:mod','mod','entered rolls 2 1',2,NULL);
INSERT INTO "rulings" VALUES(5,1,'2027-01-05 03:00:00.000000','gym:mod','mod','entered rolls 2 1',2,NULL);
INSERT INTO "rulings" VALUES(6,1,'2027-01-05 03:00:00.000000','gym:mod','mod','entered rolls 2 1',2,NULL);
INSERT INTO "rulings" VALUES(7,1,'2027-01-05 03:00:00.000000','gym:mod','mod','opened a night',NULL,NULL);
INSERT INTO "rulings" VALUES(8,1,'2027-01-05 03:00:00.000000','gym:mod','mod','drew the card',NULL,NULL);
INSERT INTO "rulings" VALUES(9,1,'2027-01-05 03:00:00.000000','gym:mod','mod','started the bout',3,NULL);
INSERT INTO "rulings" VALUES(10,1,'2027-01-05 03:00:00.000000','gym:mod','mod','called play on',3,NULL);
CREATE TABLE seasons (
	id INTEGER NOT NULL, 
	channel_id INTEGER NOT NULL, 
	name VARCHAR NOT NULL, 
	started_at DATETIME NOT NULL, 
	CONSTRAINT pk_seasons PRIMARY KEY (id), 
	CONSTRAINT fk_seasons_channel_id FOREIGN KEY(channel_id) REFERENCES channels (id)
);
INSERT INTO "seasons" VALUES(1,1,'Season 1','2027-01-05 03:00:00.000000');
CREATE TABLE standings (
	season_id INTEGER NOT NULL, 
	fighter_id INTEGER NOT NULL, 
	wins INTEGER NOT NULL, 
	losses INTEGER NOT NULL, 
	draws INTEGER NOT NULL, 
	streak INTEGER NOT NULL, 
	best_streak INTEGER NOT NULL, 
	points INTEGER NOT NULL, 
	CONSTRAINT pk_standings PRIMARY KEY (season_id, fighter_id), 
	CONSTRAINT fk_standings_fighter_id FOREIGN KEY(fighter_id) REFERENCES fighters (id), 
	CONSTRAINT fk_standings_season_id FOREIGN KEY(season_id) REFERENCES seasons (id)
);
INSERT INTO "standings" VALUES(1,1,1,0,0,1,1,3);
INSERT INTO "standings" VALUES(1,2,0,1,0,0,0,0);
INSERT INTO "standings" VALUES(1,4,1,0,0,1,1,3);
INSERT INTO "standings" VALUES(1,5,0,1,0,0,0,0);
CREATE TABLE tales (
	id INTEGER NOT NULL, 
	bout_id INTEGER NOT NULL, 
	round INTEGER NOT NULL, 
	side VARCHAR NOT NULL, 
	kind VARCHAR NOT NULL, 
	tier VARCHAR, 
	status VARCHAR NOT NULL, 
	text VARCHAR, 
	author VARCHAR, 
	message_id VARCHAR, 
	CONSTRAINT pk_tales PRIMARY KEY (id), 
	CONSTRAINT fk_tales_bout_id FOREIGN KEY(bout_id) REFERENCES bouts (id)
);
INSERT INTO "tales" VALUES(1,3,1,'blue','attack',NULL,'told','a left hook','gym:bo',NULL);
CREATE INDEX ix_fighters_channel_id_chat_key ON fighters (channel_id, chat_key);
CREATE INDEX ix_fighters_channel_id_login_key ON fighters (channel_id, login_key);
CREATE INDEX ix_fighters_ring_name_message ON fighters (ring_name_message);
CREATE INDEX ix_fighters_visit ON fighters (visit);
CREATE INDEX ix_seasons_channel_id ON seasons (channel_id);
CREATE INDEX ix_careers_channel_id_points_wins ON careers (channel_id, points, wins);
CREATE INDEX ix_challenges_channel_id ON challenges (channel_id);
CREATE INDEX ix_nights_channel_id ON nights (channel_id);
CREATE INDEX ix_standings_season_id_points_wins ON standings (season_id, points, wins);
CREATE INDEX ix_bouts_blue_id ON bouts (blue_id);
CREATE INDEX ix_bouts_channel_id_id ON bouts (channel_id, id);
CREATE INDEX ix_bouts_ended_at ON bouts (ended_at);
CREATE INDEX ix_bouts_red_id ON bouts (red_id);
CREATE INDEX ix_entrants_fighter_id ON entrants (fighter_id);
CREATE INDEX ix_entrants_night_id ON entrants (night_id);
CREATE INDEX ix_entries_bout_id ON entries (bout_id);
CREATE INDEX ix_rulings_channel_id_id ON rulings (channel_id, id);
CREATE INDEX ix_tales_author ON tales (author);
CREATE INDEX ix_tales_bout_id ON tales (bout_id);
CREATE INDEX ix_tales_message_id ON tales (message_id);
CREATE INDEX ix_bouts_season_id ON bouts (season_id);
CREATE INDEX ix_picks_fighter_id ON picks (fighter_id);
CREATE INDEX ix_predictions_status ON predictions (status);
CREATE INDEX ix_ratings_bout_id ON ratings (bout_id);
CREATE INDEX ix_ratings_fighter_id_fought_at_bout_id ON ratings (fighter_id, fought_at, bout_id);
CREATE INDEX ix_standings_fighter_id ON standings (fighter_id);
CREATE INDEX ix_bouts_channel_id_started_at_id ON bouts (channel_id, started_at, id);
CREATE INDEX ix_bouts_for_title_channel_id_started_at_id ON bouts (for_title, channel_id, started_at, id);
CREATE INDEX ix_entries_by ON entries ("by");
COMMIT;
