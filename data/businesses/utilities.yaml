# Public services that other buildings depend on; data/sites/ says how.

- id: waterworks
  sector: utilities
  premises: waterworks
  colour: [70, 140, 180]
  residents_per_size: 800
  largest: 5
  positions:
    - { job: plumber, count: { linear: [[1, 2], [5, 6]] } }
  names: ["{street} Waterworks", "{street} Pumping Station"]

# Its staff also run the power plants that are nearest to it.
- id: substation
  sector: utilities
  premises: substation
  colour: [222, 178, 58]
  residents_per_size: 700
  largest: 1
  positions:
    - { job: electrician, count: { linear: [[1, 1]] } }
  names: ["{street} Substation"]

- id: relay
  label: telephone relay
  sector: utilities
  premises: relay
  colour: [176, 84, 72]
  residents_per_size: 900
  largest: 3
  positions:
    - { job: electrician, count: { linear: [[1, 1], [3, 3]] } }
  names: ["{street} Relay", "{street} Exchange"]

- id: depot
  label: freight depot
  sector: utilities
  premises: depot
  colour: [88, 128, 96]
  residents_per_size: 900
  largest: 4
  positions:
    - { job: driver, count: { linear: [[1, 1], [4, 3]] } }
    - { job: mechanic, count: { linear: [[1, 1], [4, 2]] } }
  names: ["{street} Depot"]

- id: police_station
  sector: utilities
  premises: police
  colour: [48, 78, 140]
  residents_per_size: 600
  largest: 8
  positions:
    - { job: police_officer, count: { linear: [[1, 2], [8, 12]] } }
  names: ["{street} Police Station"]

- id: fire_station
  sector: utilities
  premises: firehouse
  colour: [200, 58, 48]
  residents_per_size: 800
  largest: 8
  positions:
    - { job: firefighter, count: { linear: [[1, 2], [8, 11]] } }
  names: ["{street} Fire Station"]
