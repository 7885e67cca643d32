# Services, leisure and the building trades.

- id: salon
  label: hair salon
  sector: services
  premises: shop
  colour: [176, 104, 150]
  sells: haircuts
  inputs: [stock 0.06]
  output_per_wage: 1.47
  largest: 5
  positions:
    - { job: hairdresser, count: { linear: [[1, 2], [5, 8]] } }
  names: ["Salon {surname}", "{street} Barbers"]

- id: garage
  sector: services
  premises: yard
  colour: [194, 78, 46]
  sells: motoring
  inputs: [machines 0.24, metal 0.06, stock 0.1]
  output_per_wage: 2.25
  largest: 5
  positions:
    - { job: mechanic, count: { linear: [[1, 2], [5, 10]] } }
    - { job: clerk, count: { linear: [[1, 0], [5, 2]] } }
  names: ["{surname} Motors", "{street} Garage", "{surname}'s Auto Repairs"]

- id: laundry
  sector: services
  premises: shop
  colour: [111, 179, 196]
  sells: cleaning
  inputs: [stock 0.07]
  output_per_wage: 1.48
  largest: 5
  positions:
    - { job: cleaner, count: { linear: [[1, 3], [5, 11]] } }
    - { job: driver, count: { linear: [[1, 0], [5, 1]] } }
  names: ["{surname}'s Laundry", "{street} Cleaners"]

- id: accountants
  label: firm of accountants
  sector: services
  premises: office
  colour: [62, 84, 104]
  sells: accountancy
  inputs: [software 0.03, print 0.02, cleaning 0.01]
  output_per_wage: 1.45
  largest: 4
  positions:
    - { job: accountant, count: { linear: [[1, 1], [4, 5]] } }
    - { job: clerk, count: { linear: [[1, 2], [4, 8]] } }
  names: ["{surname} & Partners", "{street} Mutual", "{surname} Associates"]

- id: solicitors
  label: firm of solicitors
  sector: services
  premises: office
  colour: [90, 63, 52]
  sells: legal_advice
  inputs: [print 0.03, accountancy 0.02, cleaning 0.01]
  output_per_wage: 1.45
  largest: 4
  positions:
    - { job: solicitor, count: { linear: [[1, 1], [4, 5]] } }
    - { job: clerk, count: { linear: [[1, 2], [4, 6]] } }
    - { job: receptionist, count: { linear: [[1, 0], [4, 1]] } }
  names: ["{surname} & Company", "{street} Chambers", "{surname} Law"]

- id: software_house
  sector: services
  premises: office
  colour: [91, 87, 166]
  sells: software
  inputs: [machines 0.04]
  output_per_wage: 1.42
  largest: 4
  positions:
    - { job: programmer, count: { linear: [[1, 2], [4, 8]] } }
    - { job: clerk, count: { linear: [[1, 0], [4, 2]] } }
  names: ["{surname} Systems", "{street} Software", "{surname} Logic"]

- id: cinema
  sector: leisure
  premises: hall
  colour: [178, 58, 72]
  sells: films
  inputs: [stock 0.16, print 0.02]
  output_per_wage: 1.67
  largest: 4
  positions:
    - { job: projectionist, count: { linear: [[1, 2], [4, 4]] } }
    - { job: shop_assistant, count: { linear: [[1, 1], [4, 3]] } }
    - { job: cleaner, count: { linear: [[1, 0], [4, 1]] } }
  names: ["The {street} Picture House", "Cine {surname}"]

- id: gym
  sector: leisure
  premises: store
  colour: [224, 160, 48]
  sells: exercise
  inputs: [machines 0.05, cleaning 0.03]
  output_per_wage: 1.50
  largest: 4
  positions:
    - { job: fitness_trainer, count: { linear: [[1, 2], [4, 6]] } }
    - { job: receptionist, count: { linear: [[1, 0], [4, 2]] } }
  names: ["{surname}'s Gym", "{street} Fitness"]

- id: builders
  label: firm of builders
  sector: construction
  premises: yard
  colour: [217, 164, 65]
  sells: building_work
  inputs: [timber 0.16, metal 0.08, haulage 0.04]
  output_per_wage: 1.89
  largest: 6
  positions:
    - { job: builder, count: { linear: [[1, 3], [6, 14]] } }
    - { job: joiner, count: { linear: [[1, 0], [6, 3]] } }
    - { job: manager, count: { linear: [[1, 0], [6, 1]] } }
  names: ["{surname} Builders", "{surname} Construction", "{street} Building Works"]

- id: plumbers
  label: firm of plumbers
  sector: construction
  premises: yard
  colour: [60, 134, 168]
  sells: plumbing_and_wiring
  inputs: [metal 0.14, machines 0.08]
  output_per_wage: 1.76
  largest: 5
  positions:
    - { job: plumber, count: { linear: [[1, 1], [5, 5]] } }
    - { job: electrician, count: { linear: [[1, 1], [5, 5]] } }
  names: ["{surname} Plumbing", "{street} Pipe & Wire"]
