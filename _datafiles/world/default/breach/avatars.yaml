# Each deck has 30 cards. The cards themselves are under cards/.
- id: warrior
  name: Warrior
  style: Pays dearly for cards of many tags, and turns any problem into a fight.
  drive: {body: 4, mind: 1, agility: 1}
  abilities: [force_the_issue, iron_lungs, hold_the_line]
  reserve: [scarred_knuckles, siege_craft, battle_plan]
  deck:
    haymaker: 4
    grit: 4
    loom: 2
    shoulder_charge: 2
    war_cry: 1
    stand_watch: 2
    percussive_repair: 2
    cold_iron: 1
    last_stand: 1
    vault_the_wall: 2
    wide_sweep: 1
    second_wind: 2
    rally: 2
    tower_shield: 1
    common_sense: 2
    deep_breath: 1

- id: mystic
  name: Mystic
  style: "Tends the tableau: hushes, stills and unmakes Resonance in mid-round."
  drive: {body: 1, mind: 4, agility: 1}
  abilities: [still_the_air, inner_well, perfect_silence]
  reserve: [tuning_fork, sacred_geometry, spirit_blade]
  deck:
    sigil: 4
    scry: 2
    long_fast: 3
    glamour: 1
    third_eye: 1
    old_proverb: 2
    soft_word: 3
    witchfire: 2
    step_between: 2
    lay_to_rest: 1
    hush: 2
    unmake: 1
    trance: 2
    prayer_beads: 1
    jury_rig: 2
    deep_breath: 1

- id: scout
  name: Scout
  style: Cheap, quick cards. Sees what is coming, and sends it to the back.
  drive: {body: 1, mind: 1, agility: 4}
  abilities: [range_ahead, double_back, light_feet]
  reserve: [spyglass, tripwire, read_the_tracks]
  deck:
    tumble: 4
    thrown_knife: 3
    forced_march: 2
    sharp_eyes: 3
    rooftop_run: 1
    snap_shot: 1
    fast_talk: 2
    hedge_charm: 2
    safe_path: 1
    slip_past: 1
    rummage: 2
    false_trail: 2
    side_door: 1
    deep_pockets: 1
    common_sense: 2
    jury_rig: 2

- id: technomancer
  name: Technomancer
  style: Builds an engine of gear, and borrows power from the Resonance itself.
  drive: {body: 2, mind: 3, agility: 1}
  abilities: [overdraw, tight_code, kill_process]
  reserve: [ghost_circuit, gyro_boots, signal_sweep]
  deck:
    hotwire: 4
    stun_rod: 2
    night_shift: 2
    daemon_call: 1
    debug: 1
    arc_lash: 1
    truth_table: 3
    spring_heels: 2
    master_key: 1
    scrap_dive: 2
    wake_the_daemon: 1
    sensor_mast: 1
    voice_box: 1
    shoulder_turret: 1
    spare_battery: 2
    patch_in: 2
    kind_face: 2
    deep_breath: 1

- id: detective
  name: Detective
  style: Finds the very card that is missing, and holds the most Perfect Counters.
  drive: {body: 1, mind: 3, agility: 2}
  abilities: [follow_a_lead, long_memory, name_the_culprit]
  reserve: [pocket_lens, debunk, stakeout]
  deck:
    deduce: 3
    quiet_word: 3
    legwork: 2
    closer_look: 2
    cross_examine: 1
    telling_detail: 1
    walking_stick: 2
    give_chase: 2
    occult_files: 2
    elementary: 2
    forged_papers: 2
    lockpicks: 2
    compare_notes: 2
    reframe: 1
    casebook: 1
    jury_rig: 2
