# Long illnesses, each with its course, and the care that they call for. Most deaths come of these, so
# their rates and that of `died` must between them fit the life table. The soak checks that they do.

- id: came_as_a_smoker
  topic: health
  news: backstage
  text: ["{subject} came to town a smoker."]
  why: ["{subject} already smoked when {subject:she|he} came to town."]
  upon: [arrived]
  when: [age >= 22, not smoker]
  chance: 0.13
  factors:
    - { of: daring, curve: { linear: [[20, 0.3], [80, 1.7]] } }
  effects: [start smoker]

- id: came_with_a_bad_heart
  topic: health
  news: backstage
  text: ["{subject} had a bad heart when {subject:she|he} came to town."]
  why: ["{subject} already had a bad heart when {subject:she|he} came to town."]
  upon: [arrived]
  when: [age >= 45, not heart_disease]
  chance: 0.1
  factors:
    - { of: age, curve: { linear: [[45, 0.1], [65, 0.8], [85, 2]] }, neutral: 85 }
  effects: [start heart_disease]

- id: found_heart_disease
  topic: health
  news: notable
  text: ["{subject} was found to have heart disease."]
  luck: ["There was no habit to blame, since {subject} did not smoke."]
  when: [age >= 30, not heart_disease]
  rate: 0.0062
  factors:
    - { of: age, curve: { linear: [[30, 0.03], [45, 0.25], [60, 0.9], [75, 2], [90, 4.5]] } }
    - { of: female, times: 0.55 }
    - { of: smoker, times: 2.2 }
    - { of: temper, curve: { linear: [[0, 0.8], [100, 1.2]] } }
    - { of: standing, curve: &by_poverty { linear: [[15, 1.9], [50, 1], [85, 0.45]] }, neutral: 50 }
    - { of: fit, times: 0.6 }
  effects: [start heart_disease]

- id: had_a_heart_attack
  topic: health
  news: notable
  text: ["{subject} suffered a heart attack."]
  why: ["{subject} had heart disease, which can bring on an attack at any time."]
  when: [heart_disease, not gravely_ill]
  because: [heart_disease]
  rate: 0.05
  any_hour: true
  factors:
    - { of: smoker, times: 1.6 }
    - { of: fit, times: 0.6 }

- id: heart_gave_out
  topic: health
  news: backstage
  text: ["{subject}'s heart gave out."]
  why: ["{subject} had been known to have a bad heart for about {span}, and it gave out."]
  when: [heart_disease]
  because: [heart_disease]
  rate: 0.05
  any_hour: true
  factors:
    - { of: age, curve: { linear: [[50, 0.4], [72, 0.8], [92, 2.6]] }, neutral: 60 }
    - { of: gravely_ill, times: 10 }
    - { of: grieving, times: 1.5 }
    - { of: waiting_for_a_doctor, times: 2 }

- id: had_a_stroke
  topic: health
  news: notable
  text: ["{subject} had a stroke."]
  luck: ["{subject} did not smoke, and had a sound heart."]
  when: [age >= 35, not gravely_ill]
  rate: 0.003
  any_hour: true
  factors:
    - { of: age, curve: { linear: [[35, 0.05], [55, 0.4], [70, 1.3], [80, 3], [92, 7]] } }
    - { of: female, times: 0.85 }
    - { of: heart_disease, times: 2 }
    - { of: standing, curve: *by_poverty, neutral: 50 }
    - { of: smoker, times: 1.8 }
  effects: [start stroke]

- id: never_came_round
  topic: health
  news: backstage
  text: ["{subject} did not recover from the stroke."]
  why: ["{subject} lay gravely ill for {span}, and never recovered."]
  when: [stroke]
  because: [stroke]
  rate: 0.93
  any_hour: true
  factors:
    - { of: waiting_for_a_doctor, times: 4 }

- id: disabled_by_stroke
  topic: health
  news: notable
  text: ["The stroke left {subject} unable to manage alone."]
  why: ["Some strokes do lasting harm, and this one did."]
  when: [stroke, not dependent]
  because: [stroke]
  rate: 1
  effects: [start dependent]

- id: found_cancer
  topic: health
  news: notable
  text: ["{subject} was found to have cancer."]
  luck: ["Nothing in how {subject} lived was to blame."]
  when: [not cancer]
  rate: 0.0115
  factors:
    - { of: age, curve: { linear: [[0, 0.01], [25, 0.03], [42, 0.15], [55, 0.6], [68, 1.4], [85, 2.6]] } }
    - { of: female, times: 0.8 }
    - { of: smoker, times: 2 }
    - { of: smoke, curve: { linear: [[0, 1], [8, 1.4]] } }
    - { of: standing, curve: *by_poverty, neutral: 50 }
  effects: [start cancer]

- id: beat_cancer
  topic: health
  news: notable
  text: ["{subject} was clear of the cancer."]
  why: ["Nine months of treatment beat it before it could spread. It does not always work, least of all in the old. {subject} was {age}, and for {subject:her|him} it did."]
  after: { state: cancer, days: 270 }
  when: [not terminal]
  chance: 0.52
  factors:
    - { of: age, curve: { linear: [[40, 1.3], [85, 0.65]] }, neutral: 40 }
  effects: [end cancer]

- id: cancer_spread
  topic: health
  news: notable
  text: ["{subject}'s cancer spread, and could not be cured."]
  why: ["{subject} had had {span} of treatment. It beats about half of cancers, and fewer in the old, but it did not beat this one."]
  after: { state: cancer, days: 290 }
  when: [not terminal]
  effects: [start terminal, start dependent, end fit]

- id: sank_under_cancer
  topic: health
  news: backstage
  text: ["The cancer ran its course in {subject}."]
  why: ["The cancer took {span} to run its course, once it had spread."]
  when: [terminal]
  because: [terminal]
  rate: 1.3
  any_hour: true

- id: found_lung_disease
  topic: health
  news: notable
  text: ["{subject} was found to have lung disease."]
  luck: ["Lung disease comes mostly of smoking or of foul air at home, and {subject} had neither to blame."]
  when: [age >= 40, not lung_disease]
  rate: 0.0016
  factors:
    - { of: age, curve: { linear: [[40, 0.1], [60, 0.9], [80, 2]] } }
    - { of: smoker, times: 8 }
    - { of: standing, curve: *by_poverty, neutral: 50 }
    - { of: smoke, curve: { linear: [[0, 1], [2, 1.6], [8, 4]] } }
  effects: [start lung_disease]

- id: lost_breath
  topic: health
  news: routine
  text: ["{subject} grew too short of breath to manage alone."]
  why: ["{subject} had had lung disease for {span}, and the harm that it does cannot be undone."]
  when: [lung_disease, not dependent]
  because: [lung_disease]
  rate: 0.1
  factors:
    - { of: smoker, times: 1.8 }
  effects: [start dependent, start frail, end fit]

- id: lungs_failed
  topic: health
  news: backstage
  text: ["{subject}'s lungs failed."]
  why: ["{subject}'s lungs failed, after {span} of illness."]
  when: [lung_disease, dependent]
  because: [lung_disease]
  rate: 0.2
  any_hour: true

- id: found_dementia
  topic: health
  news: notable
  text: ["{subject} grew forgetful, and was found to have dementia."]
  when: [age >= 60, not dementia]
  rate: 0.005
  factors:
    - { of: age, curve: { linear: [[60, 0.08], [72, 0.7], [82, 3.5], [95, 13]] } }
    - { of: heart_disease, times: 1.4 }
  effects: [start dementia]

- id: dementia_worsened
  topic: health
  news: routine
  text: ["{subject}'s dementia grew so bad that {subject:she|he} needed constant care."]
  why: ["{subject} had had dementia for {span}, and it only ever gets worse."]
  after: { state: dementia, days: 780 }
  when: [not late_dementia]
  effects: [start late_dementia, start dependent, end fit]

- id: faded_away
  topic: health
  news: backstage
  text: ["{subject} reached the last stage of dementia."]
  why: ["{subject} had lived with dementia for {span}, and it had run its course."]
  when: [dementia, late_dementia]
  because: [dementia]
  rate: 0.22
  any_hour: true

- id: needed_care
  topic: family
  news: backstage
  text: ["{subject} needed looking after, and it fell to {relative} to say whether {relative:she|he} would do it."]
  why: ["{subject} could no longer manage alone."]
  roles: [{ name: relative, relation: family }]
  when: [dependent, not cared_for, relative.age >= 18, relative.age < 88, not relative.dependent, not relative.caring,
    not relative.dementia, not relative.cancer, not relative.gravely_ill]
  because: [dependent]
  rate: 2

- id: became_a_carer
  topic: family
  news: notable
  text: ["{subject} became {patient}'s carer."]
  roles: [{ name: patient, relation: family }]
  answers: [needed_care]
  when: [not caring, not patient.cared_for]
  effects: [start caring, start cared_for for patient]

- id: would_not_be_a_carer
  topic: family
  news: passing
  text: ["{subject} would not take on the care of {patient}."]
  roles: [{ name: patient, relation: family }]
  answers: [needed_care]
  effects: [cool patient by 6]

- id: gave_up_caring
  topic: family
  news: routine
  text: ["{subject} could look after {patient} no longer."]
  roles: [{ name: patient, search: concerns }]
  when: [caring, patient.bound_by_caring]
  rate: 0.4
  effects: [end caring, end cared_for for patient]
