# Kinds of business.
#   premises       the building it needs: shop, cafe, inn, office, hall, clinic, school, workshop,
#                  warehouse or farm
#   colour         of its awning or sign, as red, green and blue
#   sells          the part of the household basket that it serves; with none, it sells outside town
#   visited        whether people go there in their free time
#   share_of_jobs  its weight among the town's positions
#   largest        sizes run from 1 to this; each position's count is a curve over size
#   names          {surname} is a local family's, and {street} its street's

- id: grocer
  label: grocer's
  premises: shop
  colour: [79, 138, 84]
  sells: groceries
  visited: true
  share_of_jobs: 8
  largest: 3
  positions:
    - &shopkeeper { job: shopkeeper, count: &one { step: [[1, 1]] } }
    - { job: shop_assistant, count: { linear: [[1, 3], [3, 11]] } }
  names: ["{surname} & Daughters", "{street} Grocers", "{surname}'s Market", "The {street} Pantry"]

- id: bakery
  label: bakery
  premises: shop
  colour: [222, 158, 62]
  sells: groceries
  visited: true
  share_of_jobs: 3.5
  largest: 2
  positions:
    - { job: baker, count: { linear: [[1, 2], [2, 4]] } }
    - { job: shop_assistant, count: { linear: [[1, 2], [2, 3]] } }
  names: ["{surname}'s Bakery", "The {street} Oven", "Padaria {surname}"]

- id: cafe
  label: café
  premises: cafe
  colour: [200, 85, 61]
  sells: dining
  visited: true
  share_of_jobs: 7
  largest: 3
  positions:
    - { job: cook, count: { root: { base: 0, scale: 1.6 } } }
    - { job: server, count: { linear: [[1, 2], [3, 6]] } }
  names: ["Café {surname}", "The {street} Kettle", "{surname}'s Table"]

- id: inn
  label: inn
  premises: inn
  colour: [122, 54, 66]
  sells: dining
  visited: true
  share_of_jobs: 4
  largest: 2
  positions:
    - { job: innkeeper, count: *one }
    - { job: cook, count: { linear: [[1, 1], [2, 3]] } }
    - { job: server, count: { linear: [[1, 3], [2, 5]] } }
    - { job: cleaner, count: { linear: [[1, 1], [2, 2]] } }
  names: ["The {street} Inn", "The {surname} Arms"]

- id: outfitter
  label: outfitter's
  premises: shop
  colour: [70, 110, 160]
  sells: goods
  visited: true
  share_of_jobs: 7
  largest: 3
  positions:
    - *shopkeeper
    - { job: shop_assistant, count: { linear: [[1, 2], [3, 8]] } }
  names: ["{surname} Outfitters", "{surname} & Sons", "The {street} Emporium"]

- id: salon
  label: hair salon
  premises: shop
  colour: [176, 104, 150]
  sells: services
  visited: true
  share_of_jobs: 2
  largest: 2
  positions:
    - { job: hairdresser, count: { linear: [[1, 3], [2, 5]] } }
  names: ["Salon {surname}", "{street} Barbers"]

- id: office
  label: firm of accountants
  premises: office
  colour: [62, 84, 104]
  sells: services
  share_of_jobs: 14
  largest: 3
  positions:
    - &manager { job: manager, count: *one }
    - { job: accountant, count: { linear: [[1, 2], [3, 5]] } }
    - { job: clerk, count: { linear: [[1, 6], [3, 18]] } }
    - { job: cleaner, count: { step: [[1, 0], [2, 1]] } }
  names: ["{surname} & Partners", "{street} Mutual", "{surname} Associates"]

- id: library
  label: library
  premises: hall
  colour: [86, 140, 132]
  visited: true
  share_of_jobs: 0.7
  largest: 1
  positions:
    - { job: librarian, count: { step: [[1, 5]] } }
    - { job: cleaner, count: *one }
  names: ["{street} Library", "The {surname} Library"]

- id: clinic
  label: clinic
  premises: clinic
  colour: [62, 150, 120]
  sells: health
  share_of_jobs: 10
  largest: 3
  positions:
    - { job: doctor, count: { linear: [[1, 1], [3, 4]] } }
    - { job: nurse, count: { linear: [[1, 2], [3, 8]] } }
    - { job: carer, count: { linear: [[1, 4], [3, 18]] } }
    - { job: clerk, count: { root: { base: 0, scale: 1.4 } } }
  names: ["{street} Clinic", "The {surname} Practice", "{street} Health Centre"]

- id: school
  label: school
  premises: school
  colour: [214, 170, 70]
  share_of_jobs: 8
  largest: 3
  positions:
    - { job: teacher, count: { linear: [[1, 3], [3, 15]] } }
    - { job: classroom_assistant, count: { linear: [[1, 3], [3, 11]] } }
    - { job: cook, count: { step: [[1, 0], [2, 2]] } }
    - { job: cleaner, count: { linear: [[1, 1], [3, 3]] } }
  names: ["{street} School", "The {surname} Academy"]

- id: joinery
  label: joinery
  premises: workshop
  colour: [160, 112, 66]
  sells: goods
  share_of_jobs: 8
  largest: 3
  positions:
    - *manager
    - { job: joiner, count: { linear: [[1, 4], [3, 14]] } }
  names: ["{surname} Joinery", "{street} Woodworks"]

- id: factory
  label: factory
  premises: workshop
  colour: [92, 107, 122]
  share_of_jobs: 16
  largest: 3
  positions:
    - *manager
    - { job: engineer, count: { root: { base: 0, scale: 1.8 } } }
    - { job: machinist, count: { logistic: { from: 4, to: 30, middle: 2.1, width: 0.5 } } }
    - { job: packer, count: { linear: [[1, 1], [3, 5]] } }
  names: ["{surname} Works", "{street} Foundry", "{surname} Instruments"]

- id: warehouse
  label: warehouse
  premises: warehouse
  colour: [128, 132, 96]
  share_of_jobs: 7
  largest: 3
  positions:
    - *manager
    - { job: packer, count: { linear: [[1, 4], [3, 16]] } }
    - { job: clerk, count: { linear: [[1, 1], [3, 3]] } }
  names: ["{surname} Freight", "{street} Depot"]

- id: farm
  label: farm
  premises: farm
  colour: [170, 66, 52]
  sells: groceries
  share_of_jobs: 5
  largest: 2
  positions:
    - { job: farmer, count: *one }
    - { job: farmhand, count: { linear: [[1, 4], [2, 9]] } }
  names: ["{surname} Farm", "{surname}'s Acres"]
