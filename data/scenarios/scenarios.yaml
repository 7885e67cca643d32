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

# These are won by their `aims`, and each of the `extras` is a star more.
- id: last_shift
  name: The last shift
  briefing: >-
    The owners of the town's biggest works have never seen it, and in four months they will pull them down. Whole families have
    never worked anywhere else. Put up new works, zone land for others to build on, or take people onto the town's own payroll:
    in three years there must be as much work here as there is today.
  seed: 41
  people: 800
  treasury: 260000
  settings: [term 1080, rate 30]
  staging: [close 6 works in 120d]
  aims: [jobs_kept >= 98, residents_kept >= 95]
  extras: [unemployment <= 6, treasury >= 950000]

- id: the_young_leave
  name: Nothing for the young
  briefing: >-
    Everyone under thirty has a bag half packed. There is no home that they can get and no work that they want, and each who goes
    takes the reason for another to stay. Give them something to stay for, or bring others to take their place.
  seed: 43
  people: 800
  treasury: 300000
  settings: [term 1080, rate 30]
  staging: [stir get_out_of_town under 30]
  aims: [young >= 170]
  extras: [spirits >= 63, tax <= 5]

- id: boom
  name: Jobs and no beds
  briefing: >-
    New works have opened faster than anyone thought to build a house. People have come for the wages, and are sleeping wherever they
    can. If they find no homes they will go, and the works after them. Make the boom last.
  seed: 47
  people: 600
  treasury: 180000
  settings: [term 720, rate 30]
  staging: [build 5 factory, build 3 warehouse, bring 40 households]
  aims: [residents_kept >= 110, homeless <= 8]
  extras: [heavy_rents <= 15, spirits >= 62]

- id: two_banks
  name: Two banks
  briefing: >-
    The spring flood took every bridge, and half the town can see its work from its windows. The river runs deep here, and each span
    will cost a fortune. Find the money for one, or make each bank a town that needs no other.
  seed: 53
  people: 900
  treasury: 150000
  settings: [term 720, rate 30]
  staging: [remove bridges]
  bridge_surcharge: 150000
  aims: [residents_kept >= 97, unemployment <= 8]
  extras: [ill_served <= 15, treasury >= 0]

- id: washing_day
  name: Washing day
  briefing: >-
    The last mayor let a foundry go up in any back yard whose owner would sell. The wages are good, and nobody hangs out their washing.
    Clear the air without putting the town out of work: by law, by planting, or by moving the chimneys.
  seed: 59
  people: 800
  treasury: 240000
  settings: [term 720, rate 30]
  staging: [build 18 foundry]
  aims: [smoke <= 15, jobs_kept >= 97]
  extras: [spirits >= 63, parks >= 25]
