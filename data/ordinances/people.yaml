# What the town can do for its people. Sums are dollars a month for each of them. A state does whatever the events,
# considerations and moods that name it say. docs/modding.md explains each field.

- id: childcare
  label: free childcare
  text: "The town pays for the care of small children, so that fewer parents give up work for them."
  winners:
    - { who: Parents of children under six, when: [age >= 18, youngest_child < 6], state: has_childcare }
    - { who: Their children, when: [age < 6], costs: 260 }

- id: baby_bonus
  label: a baby bonus
  text: "Mothers are paid through a child's first two years, and more couples try for one."
  winners:
    - { who: Mothers of children under two, when: [female, youngest_child < 2], gets: 450 }
    - { who: Couples of an age to have children, when: [age >= 18, age < 45, not single], state: offered_a_baby_bonus }

- id: school_meals
  label: free school meals
  text: "Children from poorer homes eat well at school, and learn more for it."
  winners:
    - { who: Pupils from poorer homes, when: [age >= 7, age < 18, standing <= 50], state: has_school_meals, costs: 70 }

- id: scholarships
  label: scholarships
  text: "The town keeps the young from poorer homes through college, and more of them go."
  winners:
    - { who: Those from poorer homes who are leaving school, when: [age >= 17, age < 19, standing <= 60], state: offered_a_scholarship }
    - { who: Those of them at college, when: [at_college, age < 25, standing <= 60], gets: 600 }

- id: training
  label: paid training
  text: "The jobless and the low-paid are paid to take evening courses, which open better work to them."
  winners:
    - { who: The jobless and the low-paid, when: [age >= 19, age < 55, in_labour_force, wage < 2900], state: offered_training }
    - { who: Those of them on a course, when: [studying, in_labour_force, wage < 2900], gets: 250 }

- id: pension_top_up
  label: a pension top-up
  text: "Pensioners with little to their name get something more."
  winners:
    - { who: "Pensioners worth under $100,000", when: [retired, worth < 100000], gets: 300 }

- id: home_help
  label: home help
  text: "Someone calls each day on those who cannot manage alone, which lifts their spirits and spares their carers."
  winners:
    - { who: Those in need of care, when: [dependent], state: has_home_help, costs: 600 }
    - { who: Their carers, when: [caring], state: has_home_help }

- id: vaccination
  label: free vaccination
  text: "Everyone is vaccinated against influenza, which keeps them at work and the old from pneumonia."
  winners:
    - { who: Everyone, state: vaccinated, costs: 4 }

- id: sports_passes
  label: free sports passes
  text: "Exercise costs nothing, and more people take it up, which guards their hearts."
  winners:
    - { who: Everyone from 16 to 77, when: [age >= 16, age < 78], state: has_a_sports_pass, costs: 8 }

- id: smoking_ban
  label: a smoking ban
  text: "Nobody may smoke in public. Smokers resent it, and many give up."
  winners:
    - { who: "The young, who are less tempted", when: [age >= 18, age < 27, not smoker], state: barred_from_smoking }
  losers:
    - { who: Smokers, when: [smoker], state: barred_from_smoking, costs: 10 }
