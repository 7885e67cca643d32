# Businesses that feed and lodge people. docs/modding.md explains each field.

- id: grocer
  label: grocer's
  sector: groceries
  premises: shop
  colour: [79, 138, 84]
  sells: groceries
  inputs: [stock 0.4, vegetables 0.06, flour 0.04]
  output_per_wage: 2.67
  largest: 4
  positions:
    - { job: shopkeeper, count: { step: [[1, 1]] } }
    - { job: shop_assistant, serves: true, count: { linear: [[1, 1], [4, 7]] } }
  names: ["{surname} & Co", "{street} Grocers", "{surname}'s Stores", "The {street} Pantry"]

- id: supermarket
  sector: groceries
  premises: store
  colour: [47, 125, 107]
  sells: groceries
  inputs: [stock 0.4, vegetables 0.05, beer 0.04, haulage 0.02]
  output_per_wage: 2.72
  largest: 5
  positions:
    - { job: shopkeeper, count: { linear: [[1, 1], [5, 4]] } }
    - { job: shop_assistant, serves: true, count: { linear: [[1, 5], [5, 15]] } }
    - { job: packer, count: { linear: [[1, 1], [5, 4]] } }
    - { job: watchman, count: { linear: [[1, 0], [5, 2]] } }
  names: ["{surname}'s Supermarket", "{street} Food Hall", "{surname} Fresh"]

- id: bakery
  sector: groceries
  premises: shop
  colour: [222, 158, 62]
  sells: bread
  inputs: [flour 0.28, livestock 0.04]
  output_per_wage: 2.00
  largest: 5
  positions:
    - { job: baker, count: { linear: [[1, 2], [5, 6]] } }
    - { job: shop_assistant, serves: true, count: { linear: [[1, 1], [5, 3]] } }
  names: ["{surname}'s Bakery", "The {street} Oven", "Padaria {surname}"]

- id: butcher
  label: butcher's
  sector: groceries
  premises: shop
  colour: [168, 58, 58]
  sells: meat
  inputs: [livestock 0.45]
  output_per_wage: 2.44
  largest: 4
  positions:
    - { job: butcher, count: { linear: [[1, 1], [4, 4]] } }
    - { job: shop_assistant, serves: true, count: { linear: [[1, 1], [4, 3]] } }
  names: ["{surname} the Butcher", "{street} Meats", "{surname}'s Smokehouse"]

- id: greengrocer
  label: greengrocer's
  sector: groceries
  premises: shop
  colour: [134, 168, 60]
  sells: fresh_produce
  inputs: [vegetables 0.45]
  output_per_wage: 2.44
  largest: 4
  positions:
    - { job: shopkeeper, count: { step: [[1, 1]] } }
    - { job: shop_assistant, serves: true, count: { linear: [[1, 1], [4, 5]] } }
  names: ["{surname}'s Greens", "The {street} Barrow", "Quitanda {surname}"]

- id: cafe
  label: café
  sector: dining
  premises: cafe
  colour: [200, 85, 61]
  sells: coffee
  inputs: [bread 0.14, stock 0.1]
  output_per_wage: 1.80
  largest: 4
  positions:
    - { job: server, count: { linear: [[1, 2], [4, 6]] } }
    - { job: cook, serves: true, count: { linear: [[1, 1], [4, 2]] } }
  names: ["Café {surname}", "The {street} Kettle", "{surname}'s Tea Room"]

- id: restaurant
  sector: dining
  premises: cafe
  colour: [110, 59, 92]
  sells: meals
  inputs: [meat 0.09, vegetables 0.09, bread 0.04, beer 0.04]
  output_per_wage: 1.85
  largest: 5
  positions:
    - { job: cook, count: { linear: [[1, 2], [5, 6]] } }
    - { job: server, count: { linear: [[1, 2], [5, 7]] } }
    - { job: cleaner, count: { linear: [[1, 0], [5, 1]] } }
  names: ["{surname}'s Table", "Casa {surname}", "The {street} Grill"]

- id: takeaway
  sector: dining
  premises: shop
  colour: [224, 120, 47]
  sells: takeaways
  inputs: [meat 0.1, flour 0.08, vegetables 0.06, stock 0.05]
  output_per_wage: 1.92
  largest: 4
  positions:
    - { job: cook, count: { linear: [[1, 2], [4, 5]] } }
    - { job: server, count: { linear: [[1, 0], [4, 2]] } }
  names: ["{surname}'s Chip Shop", "{street} Pizza", "{surname}'s Noodle Bar"]

- id: pub
  sector: hospitality
  premises: inn
  colour: [122, 54, 66]
  sells: drinks
  inputs: [beer 0.26, bread 0.03]
  output_per_wage: 1.92
  largest: 4
  positions:
    - { job: bartender, count: { linear: [[1, 2], [4, 6]] } }
    - { job: cook, count: { linear: [[1, 0], [4, 2]] } }
    - { job: cleaner, count: { linear: [[1, 0], [4, 1]] } }
  names: ["The {street} Inn", "The {surname} Arms", "The {street} Tap"]

- id: hotel
  sector: hospitality
  premises: inn
  colour: [47, 86, 112]
  sells: lodging
  inputs: [cleaning 0.04, bread 0.03, stock 0.06]
  output_per_wage: 1.58
  largest: 5
  positions:
    - { job: receptionist, count: { linear: [[1, 2], [5, 5]] } }
    - { job: cleaner, count: { linear: [[1, 2], [5, 6]] } }
    - { job: cook, count: { linear: [[1, 1], [5, 2]] } }
    - { job: server, count: { linear: [[1, 0], [5, 3]] } }
    - { job: manager, count: { linear: [[1, 0], [5, 1]] } }
    - { job: watchman, count: { linear: [[1, 0], [5, 1]] } }
  names: ["Hotel {surname}", "The {street} Hotel", "Pousada {surname}"]
