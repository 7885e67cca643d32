# Services, taxes and the council's budget. A standard is what a service can do, in per cent of what is needed.
# Ordinances are in ordinances/, and the treasury's opening figures in economy.yaml.

# trades                 the businesses that do its work. Its funding pays for the public ones
# expected_by_residents  the share of any lack that people feel, since nobody asks a hamlet for a fire brigade
departments:
  schools: { label: the schools, trades: [school], expected_by_residents: { linear: [[60, 0], [250, 1]] } }
  health: { label: the public clinics, trades: [public_clinic, clinic, hospital], expected_by_residents: &of_a_town { linear: [[300, 0], [800, 1]] } }
  police: { label: the police, trades: [police_station], expected_by_residents: *of_a_town }
  fire: { label: the fire brigade, trades: [fire_station], expected_by_residents: *of_a_town }
  # Whoever has no mains draws on wells, which foul as the town grows.
  water: { label: the waterworks, trades: [waterworks], expected_by_residents: *of_a_town }
  parks: { label: the parks, trades: [gardens], expected_by_residents: *of_a_town }
  roads: { label: the roads, trades: [], expected_by_residents: { linear: [[0, 1]] } }

# Funding pays for positions in proportion, and for so many per cent of the going wage.
pay_by_funding: { linear: [[50, 92], [100, 100], [200, 112]] }
# What the mean funding adds each month to the gauge of underfunding, which makes faults likelier, less its value at 100.
underfunding_by_funding: { linear: [[0, 7], [100, 3], [200, 0]] }
# In a school or a surgery, each of the other staff takes this much of a teacher's or a doctor's load.
other_staff_count_as: 0.35

# The chance each month that someone from outside looks into a vacancy for a teacher, a doctor or the like.
advertisements_answered: 0.8

# So many residents get by with no power plant, though no lot grows without one.
generators_serve: 60

schools:
  # Pupils to a teacher, at a standard of 100.
  usual_class: 17
  # The points that a standard adds to a pupil's marks, if it lasts all their school days, less those at 100.
  marks_by_standard: { linear: [[0, 0], [100, 12], [200, 19]] }

health:
  # How many residents a doctor can look after. A private one is mostly taken up with those who pay.
  list_of_a_public_doctor: 640
  list_of_a_private_doctor: 40
  # The days until someone's turn comes, by the standard. Anyone in danger goes first.
  days_to_wait: { linear: [[20, 9], [60, 4], [100, 1.5], [200, 0]] }
  # A younger child is not sent to the surgery, but is taken on at home.
  goes_alone_from: 12
  # Someone whom no doctor in town has seen by then finds one outside it.
  days_to_go_elsewhere: 21

fire:
  # The minutes before an engine sets out: with a crew at the station, and with one that must come in from home.
  minutes_to_turn_out: 2
  minutes_from_home: 10
  # Until the county's brigade is there, if no other is sooner.
  minutes_from_the_county: 45
  # Multiplies the price and the time of the repair. At 2, a fire strikes everyone that it can.
  harm_by_minutes: { linear: [[3, 0.5], [15, 1], [45, 2]] }

parks:
  # By the tiles of park within two steps of a home, and then times the funding.
  standard_by_parks_near: { linear: [[0, 0], [1, 70], [3, 120]] }

roads:
  # Their repair moves this share of the way to their funding each month.
  pace: 0.1
  running_costs_by_standard: { linear: [[0, 1.8], [100, 1], [200, 0.8]] }

taxes:
  # Landlords add this share of the property tax to the rent.
  passed_on_to_tenants: 0.7
  # An outsider weighs the property tax as if a home cost so many years of their income.
  years_of_income_in_a_home: 3

bonds:
  # In per cent a year. They are repaid monthly.
  interest: 4
  years: 20
  # All the town's debts may come to so many years of its income.
  years_of_income: 2
  # When you are overthrown or ruined, the county lends the town, on the same terms, what brings it to so many months' costs.
  rescue_months: 4

council:
  months_between_budgets: 6
  # With less than the first in the treasury and a deficit, it adds a point to the income tax. With more than the
  # second and a surplus, it takes one off.
  months_in_reserve: [3, 10]
  highest_tax: 8

# What the head of each household has lived through. The mean of these over a district is added to the trust that
# it settles toward.
grievances:
  - { label: Having no home, when: [not housed], by: -160 }
  - { label: Being out of work, when: [in_labour_force, not employed], by: -20 }
  - { label: Owing rent, when: [months_in_arrears >= 1], by: -15 }
  - { label: High taxes, when: [tax_burden >= 10], by: -14 }
  - { label: Crushing taxes, when: [tax_burden >= 16], by: -22 }
  - { label: Failing services, when: [ill_served >= 20], by: -16 }
  - { label: Hardly any services, when: [ill_served >= 50], by: -24 }
  - { label: Having no power, when: [housed, not powered], by: -40 }
  - { label: Smoke at home, when: [smoke >= 2], by: -8 }
  - { label: Fear of burglars, when: [frightened], by: -20 }
  - { label: Potholes, when: [bad_roads >= 40], by: -8 }
  - { label: Low taxes, when: [employed, tax_burden <= 3], by: 5 }
  - { label: A park nearby, when: [parks >= 60], by: 5 }
