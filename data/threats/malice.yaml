# Crime, protest and hostile acts.

- id: extortion
  label: protection racket
  category: crime
  strikes: [shop, eatery, food_shop]
  yearly: 0.05
  worsened_by: { inequality: 1.6 }
  factors: &by_crime { crime: { linear: [[10, 0.6], [22, 1], [80, 4]] } }
  guarded_by: police
  culprit: true
  victims: { notice: was_robbed, among: keepers, most: 1 }
  answered_by: [investigate, secure]
  not_by: [reroute]
  effects: [local_trust -3, crime +5]
  daily: [crime +0.3]
  headline: "Traders in {district} pay for protection"
  report: "Someone has been calling at {place} for an envelope."
  retold: [{ headline: "Shopkeepers leaned on in {district}", report: "{place} has been told what might happen to its windows." }]

- id: break_ins
  label: run of break-ins
  category: crime
  strikes: [house]
  yearly: 0.06
  worsened_by: { inequality: 2 }
  factors: *by_crime
  follows: [power]
  guarded_by: police
  culprit: true
  victims: { notice: was_robbed, among: neighbours, most: 6 }
  passes_after_days: 30
  answered_by: [investigate, secure]
  not_by: [reroute]
  effects: [local_trust -4, crime +4]
  headline: "Burglar at work in {district}"
  report: "One back door after another has been forced, round {place}."
  retold: [{ headline: "Lock your doors, {district}", report: "Homes near {place} have been gone through while their people slept." }]

- id: cable_theft
  category: crime
  domain: energy
  strikes: [house, works]
  yearly: 0.03
  worsened_by: { inequality: 1.8 }
  factors: *by_crime
  guarded_by: police
  culprit: true
  cuts: { service: power, within: 3 }
  effects: [local_trust -3, crime +3]
  headline: "Copper thieves black out {district}"
  report: "The cable behind {place} has been cut out and sold for scrap."
  retold: [{ headline: "Cable stolen in {district}", report: "Someone has dug up the line to {place} for its copper." }]

- id: arson
  label: arson attack
  category: crime
  strikes: [shop, works, amenity]
  yearly: 0.02
  factors: *by_crime
  guarded_by: police
  culprit: true
  fire: true
  shuts: true
  job: 3
  found_within_hours: 2
  victims: { notice: caught_in_a_fire, among: occupants, most: 2 }
  not_by: [reroute]
  effects: [local_trust -6, crime +5, stability -2]
  headline: "{place} is set on fire"
  report: "A can of petrol was found in the ashes at {place}."
  retold: [{ headline: "Fire at {place} was no accident", report: "The blaze at {place} began in three places at once." }]

- id: strike
  category: protest
  strikes: [works, depot, haulier]
  yearly: 0.05
  worsened_by: { inequality: 2, underfunding: 1.3 }
  factors: &by_unrest { local_trust: { linear: [[10, 4], [55, 1], [80, 0.5]] }, stability: { linear: [[20, 3], [70, 1]] } }
  shuts: true
  found_within_hours: 4
  passes_after_days: 18
  answered_by: [negotiate, concede]
  not_by: [reroute]
  effects: [local_trust -2, stability -4, stability -4 after 120h]
  headline: "Walkout at {place}"
  report: "The staff of {place} have put down their tools."
  retold: [{ headline: "{place} comes out on strike", report: "There is a picket on the gate of {place}." }]

- id: sit_in
  label: sit-in
  category: protest
  strikes: [school, amenity]
  yearly: 0.03
  worsened_by: { inequality: 1.8, underfunding: 1.5 }
  factors: *by_unrest
  shuts: true
  found_within_hours: 4
  passes_after_days: 10
  answered_by: [negotiate, concede]
  not_by: [reroute]
  effects: [local_trust -2, legitimacy -3, legitimacy -3 after 120h]
  headline: "Protesters occupy {place}"
  report: "Neighbours who are tired of being ignored have chained the doors of {place}."
  retold: [{ headline: "Sit-in at {place}", report: "People have brought blankets into {place}, and will not go until they are heard." }]

- id: riot
  category: protest
  strikes: [shop, food_shop]
  yearly: 0.012
  worsened_by: { inequality: 2.5 }
  factors: { local_trust: { linear: [[5, 12], [35, 2], [60, 0.5]] }, stability: { linear: [[20, 4], [70, 1]] }, density: { linear: [[20, 0.7], [45, 1], [120, 2]] } }
  guarded_by: police
  culprit: true
  shuts: true
  job: 2
  found_within_hours: 1
  victims: { notice: caught_in_a_riot, among: neighbours, most: 5 }
  answered_by: [negotiate, concede]
  not_by: [reroute]
  effects: [local_trust -5, stability -8, legitimacy -4, crime +8]
  headline: "Riot in {district}"
  report: "A crowd has smashed its way into {place}."
  retold: [{ headline: "A night of trouble in {district}", report: "The windows of {place} have been put in by a mob." }]

- id: sabotage
  label: act of sabotage
  category: hostile
  strikes: [substation, waterworks, plant]
  yearly: 0.025
  worsened_by: { split_authority: 1.5, sole_supplier: 1.5 }
  factors: &by_weakness { stability: { linear: [[20, 4], [75, 1]] } }
  guarded_by: police
  culprit: true
  shuts: true
  effects: [local_trust -3, trust -4, stability -6, pressure +5]
  daily: [trust -1]
  headline: "Sabotage in {district}"
  report: "Someone who knew just which bolts to undo has been at work."
  retold: [{ headline: "Wreckers strike in {district}", report: "Sand has been poured into the works." }]

- id: records_breach
  label: breach of the records
  category: hostile
  domain: communications
  strikes: [relay, hospital, police_station]
  yearly: 0.035
  worsened_by: { split_authority: 2, sole_supplier: 1.5 }
  factors: *by_weakness
  victims: { notice: was_defrauded, among: neighbours, most: 10 }
  not_by: [reroute]
  effects: [local_trust -3, pressure +10, legitimacy -3, legitimacy -6 after 96h]
  daily: [trust -0.3]
  headline: "Private records leak from {place}"
  report: "Strangers abroad have been reading the files at {place}."
  retold: [{ headline: "Who has the files from {place}?", report: "Names and account numbers from {place} are being offered for sale." }]

- id: jamming
  label: bout of jamming
  category: hostile
  strikes: [relay]
  yearly: 0.05
  worsened_by: { sole_supplier: 2 }
  factors: *by_weakness
  shuts: true
  passes_after_days: 12
  effects: [local_trust -2, stability -4, legitimacy -3 after 72h]
  headline: "Who is jamming {place}?"
  report: "A signal from beyond the valley is drowning out {place}."
  retold: [{ headline: "Nothing but static from {place}", report: "Someone is flooding the wavelength of {place} with noise." }]
