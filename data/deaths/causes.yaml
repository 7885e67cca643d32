# What people die of. docs/modding.md explains each field.
#   after       the entries that a death is put down to, if it follows from one of them
#   unforeseen  by age, its weight among the deaths in town that nothing led up to
#   elsewhere   by age, its weight among all deaths off the map

- id: heart_disease
  text: of heart disease
  after: [heart_gave_out, had_a_heart_attack]
  why: "{subject}'s heart stopped without warning. Nothing had been known to be wrong with it, but at {age} a heart can fail all the same."
  unforeseen: { linear: [[14, 0], [30, 12], [50, 36], [80, 28], [95, 18]] }
  elsewhere: { linear: [[14, 0], [30, 8], [50, 24], [90, 30]] }

- id: cancer
  text: of cancer
  after: [sank_under_cancer]
  elsewhere: { linear: [[0, 0], [5, 14], [25, 7], [60, 34], [90, 12]] }

- id: stroke
  text: of a stroke
  after: [never_came_round, had_a_stroke]
  why: "It was a massive stroke, and came without warning."
  unforeseen: { linear: [[25, 0], [50, 10], [80, 14]] }
  elsewhere: { linear: [[25, 0], [50, 4], [85, 8]] }

- id: lung_disease
  text: of lung disease
  after: [lungs_failed]
  elsewhere: { linear: [[40, 0], [70, 8], [90, 5]] }

- id: dementia
  text: of dementia
  after: [faded_away]
  elsewhere: { linear: [[62, 0], [80, 8], [92, 18]] }

- id: pneumonia
  text: of pneumonia
  after: [sank_under_pneumonia, caught_pneumonia]
  elsewhere: { linear: [[0, 5], [30, 2], [90, 6]] }

- id: infection
  text: of an infection
  after: [took_a_turn]
  why: "The infection came on suddenly, got into {subject:her|his} blood, and killed {subject:her|him} within hours."
  unforeseen: { linear: [[0, 15], [3, 30], [20, 6], [60, 14]] }
  elsewhere: { linear: [[0, 10], [3, 25], [20, 5]] }

- id: accident
  text: after an accident
  after: [was_injured, hurt_at_play, hurt_on_the_road, hurt_in_training, hurt_back_at_work, went_by_ambulance, fought_for_life, run_over]

- id: road_accident
  text: in a road accident
  why: "It was sheer bad luck, and over in a moment. It could have been anyone on the road that day."
  unforeseen: { linear: [[0, 3], [3, 35], [30, 80], [55, 22], [65, 0]] }
  elsewhere: { linear: [[0, 3], [3, 30], [30, 65], [55, 7], [65, 0]] }

- id: drowning
  text: by drowning
  why: "It was an accident, and over in minutes. Water is one of the chief dangers to the young, and {subject} was {age}."
  unforeseen: { linear: [[0, 0], [3, 25], [16, 12], [25, 0]] }
  elsewhere: { linear: [[0, 0], [3, 20], [16, 10], [25, 0]] }

- id: fall
  text: after a fall
  after: [broke_a_hip]
  why: "It was an accident. Balance fails and bones grow brittle with age, and {subject} was {age}: {subject:she|he} lost {subject:her|his} footing, and was too badly hurt to recover."
  unforeseen: { linear: [[66, 0], [72, 14], [80, 8]] }
  elsewhere: { linear: [[60, 0], [66, 5], [80, 3]] }

- id: birth_defect
  text: of a defect from birth
  why: "Nobody could have known or done anything: the flaw had been there from the start, and gave no sign until it killed {subject:her|him}."
  unforeseen: { linear: [[0, 80], [3, 10], [12, 0]] }
  elsewhere: { linear: [[0, 80], [3, 10], [12, 0]] }

- id: old_age
  text: of old age
  why: "No one illness was to blame. At {age} the body can simply give out, and it did."
  unforeseen: { linear: [[84, 0], [90, 50], [100, 150]] }
  elsewhere: { linear: [[79, 0], [88, 8], [100, 40]] }
