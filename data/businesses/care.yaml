# Health and private education.

- id: clinic
  sector: healthcare
  premises: clinic
  colour: [62, 150, 120]
  sells: medical_care
  inputs: [medicines 0.05, cleaning 0.02]
  output_per_wage: 1.48
  largest: 5
  positions:
    - { job: doctor, count: { linear: [[1, 1], [5, 4]] } }
    - { job: nurse, count: { linear: [[1, 1], [5, 4]] } }
    - { job: receptionist, count: { linear: [[1, 1], [5, 3]] } }
  names: ["{street} Clinic", "The {surname} Practice", "{street} Health Centre"]

- id: hospital
  sector: healthcare
  premises: clinic
  colour: [200, 68, 61]
  sells: hospital_care
  inputs: [medicines 0.08, machines 0.04, cleaning 0.04]
  output_per_wage: 1.64
  founded_from: 900
  largest: 6
  positions:
    - { job: doctor, count: { linear: [[1, 2], [6, 6]] } }
    - { job: nurse, count: { linear: [[1, 3], [6, 14]] } }
    - { job: carer, count: { linear: [[1, 3], [6, 10]] } }
    - { job: receptionist, count: { linear: [[1, 1], [6, 2]] } }
    - { job: watchman, count: { linear: [[1, 0], [6, 4]] } }
  names: ["{street} Hospital", "The {surname} Infirmary"]

- id: dentist
  label: dentist's
  sector: healthcare
  premises: clinic
  colour: [95, 168, 200]
  sells: dentistry
  inputs: [stock 0.05, machines 0.03]
  output_per_wage: 1.50
  largest: 4
  positions:
    - { job: dentist, count: { linear: [[1, 1], [4, 4]] } }
    - { job: receptionist, count: { linear: [[1, 1], [4, 3]] } }
  names: ["{surname} Dental", "{street} Dental Surgery"]

- id: pharmacy
  sector: healthcare
  premises: shop
  colour: [46, 154, 92]
  sells: medicines
  inputs: [stock 0.42]
  output_per_wage: 2.32
  largest: 4
  positions:
    - { job: pharmacist, count: { linear: [[1, 1], [4, 4]] } }
    - { job: shop_assistant, count: { linear: [[1, 1], [4, 4]] } }
  names: ["{surname}'s Pharmacy", "{street} Chemist", "Farmácia {surname}"]

- id: care_home
  sector: healthcare
  premises: inn
  colour: [143, 168, 110]
  sells: care_of_the_old
  inputs: [bread 0.02, stock 0.05, cleaning 0.03]
  output_per_wage: 1.53
  largest: 5
  positions:
    - { job: carer, count: { linear: [[1, 3], [5, 13]] } }
    - { job: nurse, count: { linear: [[1, 0], [5, 2]] } }
    - { job: cook, count: { linear: [[1, 0], [5, 1]] } }
  names: ["{street} House", "{surname} Lodge"]

- id: vet
  label: vet's
  sector: healthcare
  premises: clinic
  colour: [168, 128, 62]
  sells: pet_care
  inputs: [medicines 0.1]
  output_per_wage: 1.53
  largest: 4
  positions:
    - { job: vet, count: { linear: [[1, 1], [4, 4]] } }
    - { job: receptionist, count: { linear: [[1, 1], [4, 2]] } }
  names: ["{surname} Veterinary", "{street} Animal Clinic"]

- id: nursery
  sector: education
  premises: inn
  colour: [232, 182, 76]
  sells: childcare
  inputs: [stock 0.05]
  output_per_wage: 1.45
  minds_children: true
  largest: 4
  positions:
    - { job: childminder, count: { linear: [[1, 3], [4, 9]] } }
  names: ["{street} Nursery", "{surname}'s Little Ones"]

- id: college
  sector: education
  premises: hall
  colour: [122, 62, 82]
  sells: tuition
  inputs: [print 0.04, software 0.02]
  output_per_wage: 1.47
  largest: 5
  positions:
    - { job: lecturer, count: { linear: [[1, 2], [5, 6]] } }
    - { job: clerk, count: { linear: [[1, 0], [5, 2]] } }
    - { job: librarian, count: { linear: [[1, 0], [5, 1]] } }
  names: ["{street} College", "The {surname} Institute"]
