# Things that wear out. docs/modding.md explains each field.

- id: pump_failure
  category: wear
  domain: water
  strikes: [house, tenement]
  yearly: 0.17
  worsened_by: { underfunding: 2 }
  factors: { density: { linear: [[20, 0.7], [45, 1], [120, 2]] } }
  cuts: { service: water, within: 5 }
  effects: [local_trust -5, trust -3 after 72h, health -4 after 72h]
  daily: [health -0.4]
  headline: "Taps run dry in {district}"
  report: "The street pump behind {place} has seized."
  retold: [{ headline: "Not a drop in {district}", report: "The pump that serves {place} has sheared its shaft." }]

- id: cable_fault
  category: wear
  domain: energy
  strikes: [house, tenement]
  yearly: 0.13
  worsened_by: { underfunding: 1.8 }
  cuts: { service: power, within: 4 }
  effects: [local_trust -4, crime +3 after 60h]
  headline: "Lights out in {district}"
  report: "An old cable has burnt through under {place}."
  retold: [{ headline: "Candles out in {district}", report: "Damp has got into a junction box at {place}." }]

- id: boiler_failure
  category: wear
  strikes: [tenement]
  yearly: 0.09
  worsened_by: { underfunding: 1.6, inequality: 1.5 }
  factors: { month: { linear: [[2, 2.2], [5, 0], [9, 0], [12, 2.2]] } }
  cuts: { service: power, within: 0 }
  victims: { notice: left_in_the_cold, among: occupants, most: 6 }
  effects: [local_trust -3, health -3 after 72h]
  headline: "No heat at {place}"
  report: "The boiler at {place} has failed, and taken the wiring with it."
  retold: [{ headline: "Tenants shiver at {place}", report: "The old boiler at {place} has burst over the fuse box." }]

- id: subsidence
  label: case of subsidence
  category: wear
  strikes: [house, tenement, shop]
  yearly: 0.03
  worsened_by: { underfunding: 1.8 }
  shuts: true
  job: 3
  found_within_hours: 3
  victims: { notice: caught_in_a_collapse, among: occupants, most: 2 }
  not_by: [reroute]
  effects: [local_trust -6, pressure +5]
  headline: "The ground gives way in {district}"
  report: "Cracks as wide as a hand have opened in {place}, and nobody may go in."
  retold: [{ headline: "{place} is sinking", report: "The floor of {place} has dropped by a foot." }]

- id: roof_leak
  label: leaking roof
  category: wear
  strikes: [school, amenity]
  yearly: 0.09
  worsened_by: { underfunding: 2 }
  shuts: true
  effects: [local_trust -3, legitimacy -2 after 168h]
  headline: "Buckets on the floor at {place}"
  report: "Rain has come through the roof of {place}."
  retold: [{ headline: "A ceiling comes down at {place}", report: "Years of patching have not kept the weather out of {place}." }]

- id: turbine_trip
  label: turbine trip at the power plant
  category: wear
  strikes: [plant]
  yearly: 0.07
  worsened_by: { underfunding: 1.8, sole_supplier: 1.3 }
  shuts: true
  job: 2
  effects: [local_trust -3, pressure +4, stability -3 after 48h]
  headline: "Power plant falls silent in {district}"
  report: "A turbine has shaken itself off its bearings."
  retold: [{ headline: "Breakdown at the power plant", report: "A bearing has run hot, and the turbine has been stopped." }]

- id: transformer_failure
  category: wear
  strikes: [substation]
  yearly: 0.08
  worsened_by: { underfunding: 2 }
  shuts: true
  job: 1.5
  effects: [local_trust -5, trust -3, crime +4 after 48h]
  daily: [trust -0.5]
  headline: "Blackout as {place} fails"
  report: "The transformer at {place} has overheated."
  retold: [{ headline: "A bang at {place}, and then darkness", report: "The windings of the transformer at {place} have burnt out." }]

- id: filter_failure
  category: wear
  strikes: [waterworks]
  yearly: 0.08
  worsened_by: { underfunding: 2 }
  shuts: true
  job: 1.5
  effects: [local_trust -4, trust -4, pressure +6, health -8 after 48h]
  daily: [trust -1, health -1]
  headline: "Do not drink the water"
  report: "The filter beds at {place} have clogged, and the mains are shut off."
  retold: [{ headline: "Mains shut off", report: "What comes out of {place} is brown, and has been stopped." }]

- id: mast_failure
  category: wear
  strikes: [relay]
  yearly: 0.1
  worsened_by: { underfunding: 1.6, sole_supplier: 1.4 }
  shuts: true
  effects: [local_trust -3, trust -2, stability -2 after 48h]
  headline: "The lines are dead"
  report: "Rust has brought down the mast of {place}."
  retold: [{ headline: "No calls in or out", report: "The wind has found the weak bolt in the mast of {place}." }]

- id: fleet_breakdown
  category: wear
  strikes: [depot, haulier]
  yearly: 0.09
  worsened_by: { underfunding: 1.6, thin_stocks: 1.3 }
  shuts: true
  effects: [local_trust -2, trust -3 after 72h]
  headline: "Nothing leaves {place}"
  report: "Not one lorry at {place} is fit for the road."
  retold: [{ headline: "Lorries off the road at {place}", report: "The inspector has failed every vehicle at {place}." }]

- id: ward_closure
  category: wear
  strikes: [hospital]
  yearly: 0.07
  worsened_by: { underfunding: 1.8 }
  shuts: true
  effects: [local_trust -5, pressure +6, health -6 after 36h]
  daily: [health -0.6]
  headline: "Patients turned away from {place}"
  report: "The sterilisers at {place} have given out."
  retold: [{ headline: "{place} shuts its doors", report: "An infection has been found in the plumbing of {place}." }]

- id: radio_failure
  category: wear
  strikes: [police_station]
  yearly: 0.09
  worsened_by: { underfunding: 1.5, split_authority: 1.6 }
  follows: [lines, power]
  shuts: true
  effects: [local_trust -3, crime +8 after 24h]
  headline: "No answer from the police"
  report: "The switchboard at {place} is dead, and no patrol can be sent."
  retold: [{ headline: "Police cut off", report: "The radios at {place} give nothing but a hum." }]

- id: engine_breakdown
  label: broken-down fire engine
  category: wear
  strikes: [fire_station]
  yearly: 0.09
  worsened_by: { underfunding: 2 }
  shuts: true
  effects: [local_trust -3, pressure +5]
  headline: "The town has no fire engine"
  report: "The engine at {place} will not start."
  retold: [{ headline: "Fire engine off the road", report: "The pump of the engine at {place} has cracked." }]
