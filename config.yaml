# Chitter's settings, each at its default. Leave one out and it keeps that default.
#
# `--set KEY=VALUE` wins over this file, as in `--set limits.players=50`.
# Relative paths start from this file's folder.
#
# The settings that are commented out from `world.name` down are rules of play. A world can
# choose its own in its config-overrides.yaml; the value shown applies if it doesn't.
# Uncomment one to overrule the world.

network:
  # Where telnet players connect. 127.0.0.1 admits only this machine; 0.0.0.0 admits anyone
  # who can reach it. Port 0 picks a free port.
  telnet: 127.0.0.1:33333
  # Where browsers find the client and the admin page, over plain HTTP, or `off`.
  web: 127.0.0.1:8080
  # Where telnet players connect over TLS, or `off`. It needs the certificate below.
  telnet_tls: off
  # The same for browsers.
  https: off
  # Where Prometheus finds /metrics, or `off`. Whoever can reach it can read them.
  metrics: off
  # The proxies that may name a connection's real address, such as `127.0.0.1, 10.0.0.0/8`.
  trusted_proxies: none
  # The public addresses of the pages, if a proxy changes the Host header, such as
  # `https://mud.example.org`.
  origins: none

tls:
  # A PEM file with the certificate chain. It is read again when renewed.
  # certificate: fullchain.pem
  # A PEM file with its private key.
  # key: privkey.pem

storage:
  # The folder for the database of accounts and world state. It is made on first start.
  dir: data

backups:
  # The folder for backups. Without it, they go to `backups` in the data folder.
  # dir: backups
  # How often the running server makes one. 0 is never.
  every_minutes: 1440
  # How many of those are kept. Backups that an admin asks for are never removed.
  keep: 7

limits:
  # The most players online at once.
  players: 20000
  # The most connections from one address, and the most new ones a second. 0 is no limit.
  connections_per_ip: 20
  # The most characters that one address may create in an hour. 0 is no limit.
  new_accounts_per_ip_per_hour: 10
  # The most commands a second for each player; more wait their turn. A macro or a costly line
  # counts as several. 0 is no limit, and lifts the flood limit on talk too.
  commands_per_second: 20
  # The longest line that a player may send, in bytes.
  line_bytes: 4096
  # How long a connection may sit at the login prompts, in seconds.
  login_seconds: 300
  # The game is restarted, with nobody disconnected, if it grows past this many megabytes.
  # 0 is no limit.
  memory_mb: 2048
  # Likewise if it is stuck for this many seconds of its own processor time, or does nothing at all
  # for 15 times as long. 0 is no limit.
  stall_seconds: 2

security:
  # `strong`, or `fast` for load tests. Fast hashes are easy to crack.
  password_hash: strong
  # How many wrong passwords are allowed before further guesses are slowed.
  failed_logins: 5

log:
  # How much goes to standard error: error, warn, info, debug or trace.
  level: info
  # `text`, or `json` for one object to a line.
  format: text

world:
  # The world's folder. Without it, the world built into the binary is played.
  # dir: world
  # Whether a file saved in that folder goes live by itself: `on`, `off`, or `poll` for a network
  # drive or another folder whose changes the system does not report.
  watch: on

  # The name shown at the first prompt.
  # name: Chitter
  # The room where new characters begin.
  # start_room: 1
  # The room where the dead return. In a world without it, they return to the start room.
  # death_room: 75
  # The race of a character who does not choose one.
  # start_race: 1
  # The gold that a new character has.
  # start_gold: 25
  # A quest token, such as 1-start, for newcomers who answer the questions at the first prompt.
  # tutorial_quest:
  # The rooms of a tutorial, or `none`. Those newcomers start in a private copy of the ones that exist.
  # tutorial_rooms: 900, 901, 902, 903
  # The gold that a new character has in the bank.
  # start_bank: 100
  # A message that is shown at each login, and by `motd`.
  # motd:
  # The percentage by which all experience is scaled.
  # xp_percent: 100
  # How many other characters an account may keep.
  # alts: 3
  # Any text. It decides the pins of every lock.
  # lock_seed: Mud

timing:
  # The length of a round in milliseconds, from 10. Fights, mobs and recovery go by rounds;
  # commands are answered at once.
  # round_ms: 4000
  # How long a character stays in the game after its connection drops, in seconds.
  # link_dead_seconds: 60
  # The shortest wait in a script, and the time in which one action point returns, in milliseconds.
  # turn_ms: 50
  # The length of a game day, and so of game hours and minutes. A gametime.yaml has its own.
  # rounds_per_day: 900
  # How many of its hours are night. A gametime.yaml has its own.
  # night_hours: 8

combat:
  # How many rounds a mob's groups remember an attacker, less the attacker's perception.
  # grudge_rounds: 30
  # A good mob attacks an evil player, and an evil mob a good one, when their alignments are
  # further apart than this. Alignments run from -100 to 100, so 200 turns it off.
  # alignment_gap: 100
  # How blows are worked out: `classic`, or `contest`, which a world with gametime.yaml has.
  # formulas: classic
  # Where a mob's points go: to `random` stats, or `even`ly, as in a world with gametime.yaml.
  # mob_training: random
  # Every so many rounds, players drift towards neutral. 0 is never; with gametime.yaml it is 100.
  # alignment_decay_rounds: 0
  # Where players may fight each other: `disabled`, `limited` to rooms that allow it, or `enabled`.
  # pvp: limited
  # Below this level, players neither attack players nor are attacked by them.
  # pvp_level: 15
  # Whether a weapon always uses the same one of the world's combat messages for a blow.
  # consistent_messages: on

recovery:
  # The percentage of full health and mana that a round of rest restores.
  # rest_percent: 5

death:
  # The health at which a player dies, from -10 to 0. Between 0 and this they lie bleeding.
  # health: -10
  # Up to this level, a player drops nothing at death.
  # protected_level: 5
  # Above that level, the percent chance of dropping each item.
  # drop_chance: 25
  # The percentage of full health with which the dead return.
  # revive_percent: 50
  # Whether, above the protected level, the whole pack drops, and only worn items have that chance.
  # drop_pack: off
  # The experience lost above the protected level: `none`, all of this `level`'s, or a share of the
  # total such as `10%`. Nobody loses a level.
  # xp_loss: none
  # Whether, above the protected level, a death costs an extra life. With none left, the character
  # drops everything and begins again at level 1. The account, its storage and its other characters
  # stay.
  # permanent: off
  # The extra lives that a new character has.
  # start_lives: 3
  # The most that a character can gain.
  # most_lives: 3
  # Those that each level brings, where death is permanent.
  # lives_per_level: 1
  # What merchants ask for one, where death is permanent.
  # life_price: 1000000
  # Whether the dead leave corpses.
  # corpses: on
  # How long a corpse lasts.
  # corpse_time: 1 hour

items:
  # Whether walking costs action points: 10, or 50 with more items than one can carry. Only the
  # overloaded ever have to wait for them. It is on in a world with keywords.yaml, as GoMud's have.
  # action_points: off
  # The most items that players can fill a container with.
  # container_size: 10
  # The most items that players can cover a floor with. 0 is no limit.
  # floor_size: 0

trade:
  # How long a shop takes to regain one of a ware with no `restockrate`, or to sell on one that a
  # player sold to it.
  # restock: 6 hours
  # What each level of a mercenary with no `price` costs, and each level of a hired character.
  # mercenary_price: 250
  # How long an auction lasts.
  # auction_seconds: 180

party:
  # The most members. 0 is no limit.
  # size: 20
  # Whether one must be in the leader's room to be invited, and to join.
  # same_room: off
  # How long `follow` lasts when it is given no period.
  # follow_time: 10 real minutes

mobs:
  # The percent chance in an idle round that a mob starts one of its conversations.
  # converse_chance: 3
  # How much higher an elite's level is.
  # elite_level_percent: 20
  # How much more experience an elite is worth.
  # elite_xp_percent: 10
  # How many dropped items make a floor worth a `portal loot`.
  # loot_items: 3
  # How much gold does.
  # loot_gold: 100

scripts:
  # Whom an Actor's GiveQuest reaches: its `party`, or the `actor` alone, as with gametime.yaml.
  # give_quest: party
  # What a Room's GetContainers lists: `names`, or `objects`, as with gametime.yaml.
  # containers: names
  # Whether RemoveBuff ends a buff that comes with gear, a race or a pet, until gear next changes.
  # remove_permanent_buffs: off

# What GoMud's engine knows by id. A world that lacks one plays without that feature.
ids:
  # The mob that goes about with players below level 5.
  # guide_mob: 38
  # A room whose zone wakes once a game day, for its mobs to go looting.
  # loot_room: 139
  # The item that `scribe note` writes on.
  # note_item: 1
  # The item that is left when gear breaks.
  # broken_item: 20
  # The buff that `sneak` gives.
  # hidden_buff: 9
  # The buff that `tackle` gives.
  # tackled_buff: 12
  # The buff that `recover` gives.
  # recover_buff: 23
  # The buff that `track` gives at level 4.
  # tracking_buff: 26
  # The buff that `changeform` gives.
  # form_buff: 41
  # The spell that `aid` casts. Without it, aid takes no time.
  # aid_spell: aidskill
  # The spell that `tame` casts. Without it, taming takes no time.
  # tame_spell: tameskill
  # The mob that stands in for a character whom `character hire` brings.
  # alt_mob: 59
  # The buff that it is given.
  # alt_buff: 36
  # The room from which `start` leads into the game.
  # void_room: -1

# How stats, health, mana and levels grow, for players and mobs alike.
progression:
  # A stat grows with the level, L, by (L-1)^race_exponent x race_factor x its race's `base`.
  # race_exponent: 1
  # The factor in a stat's growth by race.
  # race_factor: 0.3333333334
  # Every stat, health and mana also grow by L^level_exponent x level_factor.
  # level_exponent: 1
  # The factor in that growth.
  # level_factor: 0.5
  # From this value up, a stat counts as cap_anchor + (value - cap_anchor)^cap_exponent x cap_scale.
  # cap_threshold: 105
  # What a capped stat is counted from.
  # cap_anchor: 100
  # The exponent of the cap.
  # cap_exponent: 0.5
  # The factor of the cap.
  # cap_scale: 2
  # Whether training and modifiers are added after the cap.
  # cap_spares_bonuses: off
  # The health that everyone has.
  # health_base: 5
  # The health for each level, beyond what level_factor adds.
  # health_per_level: 1
  # The health for each point of vitality.
  # health_per_vitality: 4
  # The mana that everyone has.
  # mana_base: 4
  # The mana for each level, beyond what level_factor adds.
  # mana_per_level: 1
  # The mana for each point of mysticism.
  # mana_per_mysticism: 3
  # Level L ends at xp_base x (1 + xp_factor x L^xp_exponent) experience, times the race's `tnlscale`.
  # xp_base: 1000
  # The factor in the experience for a level.
  # xp_factor: 0.75
  # The exponent in the experience for a level.
  # xp_exponent: 2
  # The stat points that a level brings.
  # stat_points: 1
  # Only every so many levels bring stat points.
  # stat_points_every: 1
  # The training points that a level brings.
  # training_points: 1
  # Only every so many levels bring training points.
  # training_points_every: 1

# The limits of each figure in a fight, where combat.formulas is `contest`.
contest:
  # The lowest percent chance to hit, which speed decides.
  # hit_min: 25
  # The highest.
  # hit_max: 100
  # The lowest percent chance to dodge, which perception decides.
  # dodge_min: 5
  # The highest.
  # dodge_max: 30
  # The lowest number of extra attacks, unarmed or with one claw, which speed decides.
  # attacks_min: 0
  # The highest.
  # attacks_max: 3
  # The lowest extra damage, which strength decides.
  # damage_min: 0
  # The highest.
  # damage_max: 10
  # The lowest percent chance of a critical hit, which smarts decide.
  # crit_min: 5
  # The highest.
  # crit_max: 30
  # The lowest worth of a critical hit, which perception decides. Each percent over 100 adds that much
  # of the highest roll.
  # crit_percent_min: 150
  # The highest.
  # crit_percent_max: 300
