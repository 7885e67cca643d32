# Terms that begin in a predicament. docs/modding.md explains each field.

- id: dry_summer
  name: A dry summer
  briefing: >-
    The last mayor built a fine avenue for the people on the hill, and let the pipes in Tanner's Row rot.
    Nobody from there has ever been listened to, so they have stopped calling. Something has just gone wrong,
    and you will be the last to hear of it. You have two years, and money enough if you choose well.
  seed: 11
  people: 1000
  treasury: 420000
  settings: [term 720, rate 150]
  districts:
    - { name: "Tanner's Row", wealth: 8, infrastructure: 8, media: 0.4, trust: 28, stressors: { underfunding: 2 }, incidents: [pump_failure],
        headlines: ["Tanner's Row is forgotten again", "More trouble in the Row, at {place}"] }
    - name: Kiln Yard
      wealth: 24
      infrastructure: 28
      buildings: [{ site: works, critical: [power, water], operational: [supplies, freight], headlines: ["{place}, which lives on water, is in trouble"] }]

- id: empty_coffers
  name: Empty coffers
  briefing: >-
    The books were cooked, and the auditors have just left. There is hardly a month's money in the treasury,
    the regulator is watching, and everything is overdue for repair. Borrow, raise the tax or make do:
    whichever you choose, someone pays. Stay out of debt for two years.
  seed: 23
  people: 1200
  treasury: 30000
  settings: [term 720, rate 80]
  gauges: { pressure: 48, underfunding: 90, legitimacy: 60 }
  districts:
    - { infrastructure: 15, incidents: [roof_leak] }
    - { infrastructure: 25, incidents: [cable_fault] }
    - { infrastructure: 30 }
    - { infrastructure: 35 }

- id: two_towns
  name: Two towns
  briefing: >-
    Beacon Heights has the newspaper and the ear of the county. The Sumps have the factories and the grudges.
    You won by eleven votes, half of the town thinks that you cheated, and there is talk of a strike.
    Whatever you do for one side, the other will count. Last four years.
  seed: 37
  people: 2000
  treasury: 600000
  settings: [term 1440, rate 75, cascade 150]
  gauges: { inequality: 100, stability: 55, legitimacy: 50, crime: 40 }
  districts:
    - { name: The Sumps, wealth: 6, infrastructure: 10, influence: 0.1, trust: 14, stressors: { inequality: 2 }, incidents: [strike] }
    - { name: Nether Sumps, wealth: 12, infrastructure: 18, trust: 20, stressors: { inequality: 2 }, incidents: [break_ins] }
    - { wealth: 28, trust: 35 }
    - {}
    - {}
    - {}
    - { wealth: 85 }
    - { name: Beacon Heights, wealth: 96, influence: 2.5, media: 2.2, headlines: ["Outrage on the Heights over {place}"] }
