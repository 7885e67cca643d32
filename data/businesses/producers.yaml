# Farms and works, which supply other businesses and export the rest.

- id: farm
  sector: farming
  premises: farm
  colour: [170, 66, 52]
  sells: grain
  inputs: [machines 0.08]
  output_per_wage: 1.49
  largest: 4
  positions:
    - { job: farmhand, count: { linear: [[1, 3], [4, 10]] } }
  names: ["{surname} Farm", "{surname}'s Acres"]

- id: dairy_farm
  sector: farming
  premises: farm
  colour: [232, 226, 210]
  sells: livestock
  inputs: [grain 0.2, pet_care 0.02]
  output_per_wage: 1.79
  largest: 4
  positions:
    - { job: farmhand, count: { linear: [[1, 3], [4, 9]] } }
    - { job: driver, count: { linear: [[1, 0], [4, 1]] } }
  names: ["{surname}'s Dairy", "Fazenda {surname}"]

- id: market_garden
  sector: farming
  premises: glasshouse
  colour: [110, 158, 88]
  sells: vegetables
  inputs: [stock 0.06]
  output_per_wage: 1.45
  largest: 4
  positions:
    - { job: gardener, count: { linear: [[1, 2], [4, 6]] } }
    - { job: farmhand, count: { linear: [[1, 1], [4, 4]] } }
  names: ["{surname} Nurseries", "{surname}'s Garden"]

- id: forestry
  label: forestry camp
  sector: farming
  premises: farm
  colour: [79, 106, 68]
  sells: logs
  inputs: [machines 0.08]
  output_per_wage: 1.49
  largest: 4
  positions:
    - { job: forester, count: { linear: [[1, 3], [4, 8]] } }
    - { job: driver, count: { linear: [[1, 0], [4, 2]] } }
  names: ["{surname} Forestry", "{surname}'s Woods"]

- id: mill
  label: flour mill
  sector: industry
  premises: mill
  colour: [181, 86, 63]
  sells: flour
  inputs: [grain 0.36]
  output_per_wage: 2.23
  largest: 4
  positions:
    - { job: miller, count: { linear: [[1, 2], [4, 6]] } }
    - { job: packer, count: { linear: [[1, 1], [4, 3]] } }
    - { job: driver, count: { linear: [[1, 0], [4, 1]] } }
  names: ["{surname}'s Mill", "{street} Flour Mill"]

- id: sawmill
  sector: industry
  premises: yard
  colour: [138, 106, 68]
  sells: timber
  inputs: [logs 0.32]
  output_per_wage: 2.08
  largest: 4
  positions:
    - { job: machinist, count: { linear: [[1, 2], [4, 6]] } }
    - { job: packer, count: { linear: [[1, 1], [4, 3]] } }
    - { job: driver, count: { linear: [[1, 0], [4, 1]] } }
  names: ["{surname} Timber", "{street} Sawmill"]

- id: brewery
  sector: industry
  premises: workshop
  colour: [176, 122, 46]
  sells: beer
  inputs: [grain 0.2, print 0.02]
  output_per_wage: 1.79
  largest: 4
  positions:
    - { job: brewer, count: { linear: [[1, 2], [4, 6]] } }
    - { job: packer, count: { linear: [[1, 1], [4, 3]] } }
    - { job: driver, count: { linear: [[1, 0], [4, 2]] } }
  names: ["{surname}'s Brewery", "{street} Ales"]

- id: textile_mill
  sector: industry
  premises: workshop
  colour: [106, 90, 150]
  sells: cloth
  inputs: [livestock 0.2, machines 0.04]
  output_per_wage: 1.84
  largest: 5
  positions:
    - { job: weaver, count: { linear: [[1, 3], [5, 12]] } }
    - { job: packer, count: { linear: [[1, 1], [5, 2]] } }
    - { job: manager, count: { linear: [[1, 0], [5, 1]] } }
  names: ["{surname} Weaving", "{street} Looms"]

- id: foundry
  sector: industry
  premises: workshop
  colour: [74, 78, 86]
  sells: metal
  inputs: [haulage 0.1]
  output_per_wage: 1.52
  largest: 5
  positions:
    - { job: machinist, count: { linear: [[1, 4], [5, 13]] } }
    - { job: engineer, count: { linear: [[1, 0], [5, 2]] } }
    - { job: manager, count: { linear: [[1, 0], [5, 1]] } }
  names: ["{street} Foundry", "{surname} Ironworks"]

- id: factory
  sector: industry
  premises: workshop
  colour: [92, 107, 122]
  sells: machines
  inputs: [metal 0.24, haulage 0.02]
  output_per_wage: 1.89
  largest: 6
  positions:
    - { job: manager, count: { linear: [[1, 1], [6, 4]] } }
    - { job: machinist, count: { linear: [[1, 4], [6, 16]] } }
    - { job: engineer, count: { linear: [[1, 1], [6, 4]] } }
    - { job: packer, count: { linear: [[1, 0], [6, 3]] } }
    - { job: watchman, count: { linear: [[1, 0], [6, 1]] } }
  names: ["{surname} Works", "{surname} Engineering", "{surname} Instruments"]

- id: joinery
  sector: industry
  premises: workshop
  colour: [160, 112, 66]
  sells: woodwork
  inputs: [timber 0.26]
  output_per_wage: 1.89
  largest: 5
  positions:
    - { job: joiner, count: { linear: [[1, 3], [5, 11]] } }
    - { job: packer, count: { linear: [[1, 0], [5, 2]] } }
  names: ["{surname} Joinery", "{street} Woodworks"]

- id: printworks
  sector: industry
  premises: workshop
  colour: [58, 106, 122]
  sells: print
  inputs: [timber 0.14, machines 0.04]
  output_per_wage: 1.69
  largest: 4
  positions:
    - { job: printer, count: { linear: [[1, 3], [4, 8]] } }
    - { job: clerk, count: { linear: [[1, 0], [4, 2]] } }
  names: ["The {surname} Press", "{street} Printworks"]

- id: warehouse
  sector: industry
  premises: warehouse
  colour: [128, 132, 96]
  sells: stock
  inputs: [haulage 0.14, machines 0.03]
  output_per_wage: 1.67
  largest: 6
  positions:
    - { job: packer, count: { linear: [[1, 4], [6, 16]] } }
    - { job: clerk, count: { linear: [[1, 1], [6, 3]] } }
    - { job: manager, count: { linear: [[1, 0], [6, 1]] } }
    - { job: watchman, count: { linear: [[1, 0], [6, 1]] } }
  names: ["{surname} Wholesale", "{street} Depot"]

- id: hauliers
  label: firm of hauliers
  sector: industry
  premises: warehouse
  colour: [181, 86, 63]
  sells: haulage
  output_per_wage: 1.36
  largest: 5
  positions:
    - { job: driver, count: { linear: [[1, 3], [5, 11]] } }
    - { job: mechanic, count: { linear: [[1, 0], [5, 1]] } }
    - { job: clerk, count: { linear: [[1, 0], [5, 1]] } }
  names: ["{surname} Freight", "{surname} Haulage"]
