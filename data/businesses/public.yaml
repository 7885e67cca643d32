# Public businesses, which sell nothing and are paid for by the treasury.

- id: school
  sector: education
  premises: school
  colour: [214, 170, 70]
  seats: { linear: [[1, 20], [2, 50], [6, 210]] }
  largest: 6
  positions:
    - { job: teacher, count: { linear: [[1, 1], [6, 8]] } }
    - { job: classroom_assistant, count: { linear: [[1, 0], [6, 5]] } }
    - { job: cook, count: { linear: [[1, 0], [6, 1]] } }
    - { job: cleaner, count: { linear: [[1, 0], [6, 1]] } }
  names: ["{street} School", "The {surname} Academy"]

- id: public_clinic
  sector: healthcare
  premises: clinic
  colour: [70, 160, 165]
  residents_per_size: 900
  largest: 5
  positions:
    - { job: doctor, count: { linear: [[1, 1], [5, 5]] } }
    - { job: nurse, count: { linear: [[1, 0], [5, 3]] } }
  names: ["{street} Public Clinic", "{street} Dispensary"]

- id: library
  sector: civic
  premises: hall
  colour: [86, 140, 132]
  residents_per_size: 600
  largest: 4
  positions:
    - { job: librarian, count: { linear: [[1, 1], [4, 4]] } }
    - { job: cleaner, count: { linear: [[1, 0], [4, 1]] } }
  names: ["{street} Library", "The {surname} Library"]

- id: gardens
  label: public garden
  sector: civic
  premises: park
  colour: [79, 122, 84]
  residents_per_size: 700
  largest: 4
  positions:
    - { job: gardener, count: { linear: [[1, 1], [4, 4]] } }
  names: ["{street} Gardens", "{surname} Park"]

- id: cemetery
  sector: civic
  premises: cemetery
  colour: [92, 107, 122]
  residents_per_size: 1100
  largest: 4
  positions:
    - { job: sexton, count: { linear: [[1, 1], [4, 4]] } }
  names: ["{street} Cemetery", "{street} Burial Ground"]
