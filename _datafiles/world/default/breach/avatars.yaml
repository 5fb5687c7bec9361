# Each deck has 30 cards. The cards themselves are under cards/.
- id: warrior
  name: Warrior
  style: Pays dearly for cards of many tags, and turns any problem into a fight.
  drive: {body: 4, mind: 1, agility: 1}
  abilities: [force_the_issue, iron_lungs, hold_the_line]
  reserve: [siege_craft, battle_plan]
  deck:
    haymaker: 4
    shoulder_charge: 3
    war_cry: 3
    stand_watch: 2
    percussive_repair: 2
    cold_iron: 2
    last_stand: 2
    vault_the_wall: 2
    wide_sweep: 1
    second_wind: 2
    rally: 2
    tower_shield: 1
    scarred_knuckles: 1
    common_sense: 2
    deep_breath: 1

- id: mystic
  name: Mystic
  style: "Tends the tableau: hushes, stills and unmakes Resonance in mid-round."
  drive: {body: 1, mind: 4, agility: 1}
  abilities: [still_the_air, inner_well, perfect_silence]
  reserve: [sacred_geometry, spirit_blade]
  deck:
    sigil: 4
    glamour: 3
    third_eye: 3
    old_proverb: 2
    soft_word: 2
    witchfire: 2
    step_between: 2
    lay_to_rest: 1
    hush: 3
    unmake: 1
    trance: 2
    prayer_beads: 1
    tuning_fork: 1
    jury_rig: 2
    deep_breath: 1

- id: scout
  name: Scout
  style: Cheap, quick cards. Sees what is coming, and sends it to the back.
  drive: {body: 1, mind: 1, agility: 4}
  abilities: [range_ahead, double_back, light_feet]
  reserve: [tripwire, read_the_tracks]
  deck:
    tumble: 4
    sharp_eyes: 3
    rooftop_run: 3
    snap_shot: 3
    fast_talk: 2
    hedge_charm: 2
    safe_path: 1
    slip_past: 1
    rummage: 2
    false_trail: 2
    side_door: 1
    deep_pockets: 1
    spyglass: 1
    common_sense: 2
    jury_rig: 2

- id: technomancer
  name: Technomancer
  style: Builds an engine of gear, and borrows power from the Resonance itself.
  drive: {body: 2, mind: 3, agility: 1}
  abilities: [patch_in, tight_code, kill_process]
  reserve: [gyro_boots, signal_sweep]
  deck:
    hotwire: 4
    debug: 3
    arc_lash: 2
    ghost_circuit: 2
    truth_table: 2
    spring_heels: 2
    master_key: 1
    overdraw: 2
    scrap_dive: 2
    wake_the_daemon: 1
    sensor_mast: 2
    voice_box: 1
    shoulder_turret: 1
    spare_battery: 2
    kind_face: 2
    deep_breath: 1

- id: detective
  name: Detective
  style: Finds the very card that is missing, and holds the most Perfect Counters.
  drive: {body: 1, mind: 3, agility: 2}
  abilities: [follow_a_lead, long_memory, name_the_culprit]
  reserve: [debunk, stakeout]
  deck:
    deduce: 3
    closer_look: 3
    cross_examine: 3
    telling_detail: 2
    walking_stick: 2
    give_chase: 2
    occult_files: 2
    elementary: 2
    forged_papers: 2
    lockpicks: 2
    compare_notes: 2
    reframe: 1
    casebook: 1
    pocket_lens: 1
    jury_rig: 2
