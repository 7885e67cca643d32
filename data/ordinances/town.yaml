# What the town can do about rents, pay, the air and the streets. docs/modding.md explains each field.

- id: social_housing
  label: social housing
  text: "Month by month the town takes over, from landlords outside, the homes of tenants who are hard pressed. It lets them for less."
  winners:
    - { who: Tenants who pay a third of their income, when: [age >= 18, housed, not owns_home, not shares_home, rent_share >= 33], housed: 0.04 }

- id: housing_allowance
  label: a housing allowance
  text: "Tenants whose rent takes too much are helped with it, and fewer fall behind."
  winners:
    - { who: Tenants who pay two fifths of their income, when: [age >= 18, housed, not owns_home, not shares_home, rent_share >= 40], gets: 500 }

- id: rent_control
  label: rent control
  text: "Private rents are held a fifth under the going rate."
  rents: 0.8
  winners:
    - { who: Tenants, when: [age >= 18, housed, not owns_home], costs: 3 }
  losers:
    - { who: Landlords, when: [spare_homes >= 1] }

- id: minimum_wage
  label: a minimum wage
  text: "No full week's work in town may pay under $2,900 a month. It comes out of profits, and some businesses will not bear it."
  least_wage: 2900
  winners:
    - { who: The low-paid, when: [employed, not works_out_of_town, not part_time, not owner, wage <= 2900] }
  losers:
    - { who: Owners of businesses, when: [owner] }

- id: clean_air
  label: a clean air act
  text: "Chimneys must have filters, which take three quarters of the smoke from the air at people's homes."
  smoke: 0.25
  winners:
    - { who: Those who breathe smoke at home, when: [smoke > 0] }
  losers:
    - { who: Owners of works, when: [owns_works], spends: 700 }

- id: patrols
  label: foot patrols
  text: "Officers walk the streets, at overtime rates. It puts burglars off, and the young are forever being stopped."
  monthly: [crime -1]
  winners:
    - { who: Everyone whom the police cover, when: [age >= 18, policing >= 30], state: patrolled, costs: 7 }
  losers:
    - { who: Young men, when: [age >= 15, age < 26, not female, policing >= 30], state: often_stopped }

- id: car_levy
  label: a levy on cars
  text: "Whoever keeps a car pays the town for it, and fewer do."
  winners:
    - { who: "Those with no car, whose taxes it spares", when: [age >= 18, not has_a_car], state: faces_the_car_levy }
  losers:
    - { who: Owners of cars, when: [has_a_car], state: faces_the_car_levy, pays: 90 }

- id: welcome_grant
  label: a welcome grant
  text: "Newcomers are helped through their first year, and more outsiders choose the town."
  welcomes: true
  winners:
    - { who: Heads of households in their first year in town, when: [housed, new_to_town], gets: 300 }
