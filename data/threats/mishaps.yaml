# Human error, and faults of supply.

- id: house_fire
  category: error
  strikes: [house, tenement]
  yearly: 0.05
  worsened_by: { inequality: 1.4 }
  factors: &by_crowding { density: { linear: [[20, 0.7], [45, 1], [120, 2]] } }
  follows: [power]
  guarded_by: fire
  fire: true
  shuts: true
  job: 3
  found_within_hours: 2
  victims: { notice: caught_in_a_fire, among: occupants, most: 4 }
  effects: [local_trust -6, pressure +3, trust -3 after 96h]
  headline: "Fire guts {place}"
  report: "A flame that was left alone has set {place} alight."
  retold: [{ headline: "Flames at {place}", report: "A pan that was forgotten has set fire to {place}." }]

- id: workplace_fire
  label: fire
  category: error
  strikes: [works, eatery]
  yearly: 0.05
  worsened_by: { split_authority: 1.5 }
  guarded_by: fire
  fire: true
  shuts: true
  job: 3
  found_within_hours: 2
  victims: { notice: caught_in_a_fire, among: occupants, most: 4 }
  not_by: [reroute]
  effects: [local_trust -4, pressure +5]
  headline: "Blaze at {place}"
  report: "Fire has broken out in the back of {place}."
  retold: [{ headline: "{place} burns", report: "A spark has caught in the stores of {place}." }]

- id: burst_main
  category: error
  domain: water
  strikes: [shop, eatery, food_shop]
  yearly: 0.06
  worsened_by: { split_authority: 2 }
  cuts: { service: water, within: 4 }
  found_within_hours: 12
  effects: [local_trust -3, health -2 after 72h]
  headline: "Digger floods {district}"
  report: "A digger working from the wrong plans has cut the main outside {place}."
  retold: [{ headline: "A river in the street in {district}", report: "A drill has gone through the main that runs past {place}." }]

- id: botched_refit
  category: error
  strikes: [substation, relay, waterworks]
  yearly: 0.04
  worsened_by: { split_authority: 2.2 }
  shuts: true
  effects: [local_trust -3, trust -3, pressure +8, legitimacy -3 after 72h]
  headline: "Who signed off the work at {place}?"
  report: "Two crews have rewired {place}, each to its own drawings."
  retold: [{ headline: "Refit goes wrong at {place}", report: "The new parts at {place} have been put in back to front." }]

- id: food_poisoning
  label: outbreak of food poisoning
  category: error
  strikes: [eatery, food_shop]
  yearly: 0.07
  worsened_by: { thin_stocks: 1.4 }
  factors: *by_crowding
  victims: { notice: ate_tainted_food, among: customers, most: 12 }
  passes_after_days: 21
  not_by: [reroute]
  effects: [local_trust -3, health -3, pressure +4]
  headline: "Sickness is traced to {place}"
  report: "Food that should have been thrown out was sold at {place}."
  retold: [{ headline: "Customers of {place} taken ill", report: "Something at {place} has been left out of the cold for too long." }]

- id: chemical_spill
  category: error
  strikes: [works, farm]
  yearly: 0.04
  worsened_by: { split_authority: 1.5, inequality: 1.4 }
  shuts: true
  job: 1.5
  victims: { notice: breathed_fumes, among: neighbours, most: 10 }
  not_by: [reroute]
  effects: [local_trust -6, pressure +8, health -5 after 48h]
  daily: [local_trust -1]
  headline: "Fumes drift over {district}"
  report: "A tank has been left to overflow at {place}."
  retold: [{ headline: "Spill at {place}", report: "A drum has split in the yard of {place}." }]

- id: food_shortage
  category: supply
  strikes: [food_shop]
  yearly: 0.07
  worsened_by: { thin_stocks: 2, sole_supplier: 1.5 }
  follows: [freight, supplies]
  shuts: true
  passes_after_days: 30
  effects: [local_trust -4, stability -3 after 96h]
  headline: "Bare shelves at {place}"
  report: "No delivery has reached {place}, and it keeps nothing in reserve."
  retold: [{ headline: "Nothing to buy at {place}", report: "The lorries have stopped coming to {place}." }]

- id: drug_shortage
  label: shortage of medicines
  category: supply
  strikes: [surgery, hospital]
  yearly: 0.04
  worsened_by: { thin_stocks: 1.8, sole_supplier: 2 }
  shuts: true
  passes_after_days: 40
  effects: [local_trust -4, health -6 after 72h]
  headline: "{place} runs out of medicines"
  report: "The one wholesaler that supplies {place} has nothing to send."
  retold: [{ headline: "Empty cabinets at {place}", report: "{place} has handed out the last of its medicines." }]

- id: parts_shortage
  label: shortage of materials
  category: supply
  strikes: [works, shop]
  yearly: 0.05
  worsened_by: { thin_stocks: 1.8, sole_supplier: 1.8 }
  follows: [supplies, freight]
  shuts: true
  passes_after_days: 20
  effects: [local_trust -2, trust -2 after 120h]
  headline: "Work stops at {place}"
  report: "{place} has used up its stock, and no more has come."
  retold: [{ headline: "{place} stands idle", report: "The materials that {place} ordered are nowhere to be found." }]

- id: fuel_shortage
  label: shortage of fuel
  category: supply
  strikes: [plant, depot]
  yearly: 0.03
  worsened_by: { thin_stocks: 2, sole_supplier: 2 }
  shuts: true
  passes_after_days: 30
  effects: [local_trust -2, trust -3, stability -4 after 96h]
  headline: "The tanks are dry in {district}"
  report: "The only supplier of fuel has missed a third delivery."
  retold: [{ headline: "No fuel in {district}", report: "The tanker is days overdue." }]
