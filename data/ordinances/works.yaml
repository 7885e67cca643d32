# Public works, which take years of saving or an issue of bonds. Once built, they stay.

- id: sewers
  label: new sewers
  text: "Proper drains for every street. Fevers fall by over half, for good."
  works: { price_a_head: 1400, months: 18 }
  monthly: [health +1]
  winners:
    - { who: Everyone with a home, when: [housed], state: on_the_sewers, costs: 1 }

- id: new_schoolrooms
  label: new schoolrooms
  text: "Light rooms, workshops and a library for every school. Each pupil learns more."
  works: { price_a_head: 1100, months: 12 }
  winners:
    - { who: Pupils, when: [age >= 7, age < 18, short_of_schooling < 100], state: in_new_schoolrooms, costs: 8 }

- id: warm_homes
  label: warm homes
  text: "Every roof and wall is insulated. People save on their heating, and fewer of the old catch pneumonia."
  works: { price_a_head: 2200, months: 24 }
  winners:
    - { who: Adults with a home, when: [age >= 18, housed], state: in_a_warm_home, saves: 30 }
