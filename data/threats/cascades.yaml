# What comes only of another failure.

- id: overload
  category: wear
  strikes: [substation]
  follows: [generation]
  shuts: true
  effects: [local_trust -3, trust -3]
  daily: [trust -0.5]
  headline: "Blackout spreads as {place} trips"
  report: "With too little current coming in, the breakers at {place} have blown."
  retold: [{ headline: "The lights go out round {place}", report: "Starved of current, {place} has cut out to save itself." }]

- id: pressure_loss
  label: loss of pressure
  category: wear
  strikes: [waterworks]
  follows: [power]
  shuts: true
  effects: [local_trust -3, trust -3, health -6 after 48h]
  daily: [trust -1, health -1]
  headline: "Now the water stops too"
  report: "The reserve pumps at {place} have run themselves dry."
  retold: [{ headline: "No pressure in the mains", report: "With the power off, {place} has nothing left to pump with." }]

- id: battery_failure
  category: wear
  strikes: [relay, hospital]
  follows: [power]
  shuts: true
  effects: [local_trust -3, pressure +3]
  headline: "Reserves give out at {place}"
  report: "The batteries that kept {place} going are flat."
  retold: [{ headline: "{place} goes dark", report: "The standby supply at {place} has run down." }]

- id: dry_hydrants
  label: loss of the hydrants
  category: supply
  strikes: [fire_station]
  follows: [water]
  shuts: true
  effects: [local_trust -3, pressure +4]
  headline: "Nothing to fight a fire with"
  report: "The tanks at {place} are empty, and the hydrants are dry."
  retold: [{ headline: "Hydrants run dry", report: "{place} has engines, and no water to put in them." }]

- id: spoiled_stock
  label: loss of stock
  category: supply
  strikes: [food_shop, eatery]
  follows: [power]
  shuts: true
  passes_after_days: 14
  effects: [local_trust -3]
  headline: "Food rots at {place}"
  report: "Everything in the cold store at {place} has had to be thrown away."
  retold: [{ headline: "{place} bins its stock", report: "The freezers at {place} have thawed." }]

- id: blocked_drains
  label: blockage of the drains
  category: wear
  domain: water
  strikes: [house, tenement]
  follows: [water]
  victims: { notice: breathed_fumes, among: neighbours, most: 8 }
  needs: [water]
  effects: [local_trust -3, health -2]
  daily: [health -0.2]
  headline: "Drains back up in {district}"
  report: "With no water to flush them, the drains have overflowed at {place}."
  retold: [{ headline: "A stink in {district}", report: "Nothing has flushed the drains at {place} for days." }]
