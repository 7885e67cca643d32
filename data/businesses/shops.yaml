# Shops for everything but food.

- id: outfitter
  label: outfitter's
  sector: retail
  premises: shop
  colour: [70, 110, 160]
  sells: clothes
  inputs: [cloth 0.36, stock 0.06]
  output_per_wage: 2.32
  largest: 5
  positions:
    - { job: shopkeeper, count: { linear: [[1, 1], [5, 2]] } }
    - { job: shop_assistant, serves: true, count: { linear: [[1, 1], [5, 9]] } }
  names: ["{surname} Outfitters", "House of {surname}", "The {street} Emporium"]

- id: hardware_shop
  sector: retail
  premises: shop
  colour: [124, 111, 90]
  sells: hardware
  inputs: [metal 0.2, timber 0.12, stock 0.12]
  output_per_wage: 2.40
  largest: 4
  positions:
    - { job: shopkeeper, count: { step: [[1, 1]] } }
    - { job: shop_assistant, serves: true, count: { linear: [[1, 1], [4, 6]] } }
  names: ["{surname} Hardware", "{street} Ironmongers"]

- id: furniture_shop
  sector: retail
  premises: store
  colour: [154, 107, 63]
  sells: furniture
  inputs: [woodwork 0.36, cloth 0.06, haulage 0.03]
  output_per_wage: 2.44
  largest: 4
  positions:
    - { job: shopkeeper, count: { step: [[1, 1]] } }
    - { job: shop_assistant, serves: true, count: { linear: [[1, 1], [4, 4]] } }
    - { job: driver, count: { linear: [[1, 0], [4, 2]] } }
  names: ["{surname} Furnishings", "The {street} Showroom"]

- id: bookshop
  sector: retail
  premises: shop
  colour: [61, 90, 74]
  sells: books
  inputs: [print 0.42]
  output_per_wage: 2.32
  largest: 3
  positions:
    - { job: shopkeeper, count: { step: [[1, 1]] } }
    - { job: shop_assistant, serves: true, count: { linear: [[1, 1], [3, 4]] } }
  names: ["{surname}'s Books", "The {street} Bookshop", "Livraria {surname}"]

- id: electrical_shop
  sector: retail
  premises: store
  colour: [63, 127, 181]
  sells: appliances
  inputs: [machines 0.44, software 0.03]
  output_per_wage: 2.53
  largest: 4
  positions:
    - { job: shopkeeper, count: { step: [[1, 1]] } }
    - { job: shop_assistant, serves: true, count: { linear: [[1, 1], [4, 5]] } }
    - { job: electrician, count: { linear: [[1, 0], [4, 1]] } }
  names: ["{surname} Electricals", "{street} Radio"]

- id: florist
  label: florist's
  sector: retail
  premises: shop
  colour: [217, 119, 155]
  sells: flowers
  inputs: [vegetables 0.28]
  output_per_wage: 1.89
  largest: 3
  positions:
    - { job: florist, count: { linear: [[1, 2], [3, 4]] } }
  names: ["{surname}'s Flowers", "The {street} Posy"]
