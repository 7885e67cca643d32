# Everyday life. A want runs from 0, when a need is met, to 100.

# per_hour  how fast the want rises while awake
# felt_at   below this, nobody thinks of doing something just for it
# urgency   what each point taken off the want is worth, by the want
# hurts     what it takes off the mood at its worst, where it `feels` so
needs:
  hunger:
    { per_hour: 6, felt_at: 27, hurts: 30, feels: hunger, urgency: { linear: [[20, 0.2], [32, 0.9], [55, 1.8], [90, 4]] } }
  energy:
    { per_hour: 4.3, felt_at: 82, hurts: 16, feels: tiredness, urgency: { linear: [[40, 0.05], [75, 0.3], [90, 1.5], [100, 3]] } }
  hygiene:
    { per_hour: 2.7, felt_at: 48, hurts: 14, feels: needing a wash, urgency: { linear: [[25, 0.1], [50, 0.7], [90, 1.6]] } }
  bladder:
    { per_hour: 13, felt_at: 52, hurts: 18, feels: needing the toilet, urgency: { linear: [[30, 0.1], [52, 1.7], [90, 5]] } }
  fun:
    { per_hour: 6.5, felt_at: 12, hurts: 16, feels: boredom, urgency: { linear: [[0, 0.3], [50, 0.6], [100, 1]] } }
  company:
    { per_hour: 3.5, felt_at: 22, hurts: 18, feels: loneliness, urgency: { linear: [[10, 0.4], [40, 1.2], [100, 1.8]] } }

# Wants rise at this share of their pace in sleep.
pace_asleep: 0.3
# A night's sleep, by age.
hours_of_sleep: { linear: [[0, 13], [3, 11.5], [7, 10.3], [14, 9], [20, 8.6], [50, 8.4], [80, 8.8]] }
# Something that is so many minutes away scores half of what it would on the spot: in fair weather, and in foul.
minutes_that_halve: [38, 22]

hours: { school: [8.5, 15], college: [9.5, 15.5] }

# A mood runs from 0 to 100. Spirits are the mood over the last weeks, and events read them.
mood:
  usual: 60
  # In lower spirits than this, a shift teaches nothing.
  too_low_to_learn: 35
  untidy: -6
  snubbed: -8
  # By what the furniture cost, in dollars.
  comfort: { linear: [[2500, 0], [8000, 4], [25000, 8]] }
  causes:
    - { label: grief, when: [grieving], by: -20 }
    - { label: heartbreak, when: [heartbroken], by: -15 }
    - { label: trouble at home, when: [strained], by: -12 }
    - { label: being ill, when: [ill], by: -12 }
    - { label: grave illness, when: [gravely_ill], by: -22 }
    - { label: an injury, when: [injured], by: -10 }
    - { label: poor health, when: [frail], by: -6 }
    - { label: being new here, when: [unsettled], by: -4 }
    - { label: having no home, when: [not housed], by: -25 }
    - { label: being out of work, when: [in_labour_force, not employed], by: -12 }
    - { label: owing rent, when: [age >= 18, months_in_arrears >= 1], by: -12 }
    - { label: smoke at home, when: [smoke >= 1], by: -5 }
    - { label: having no power, when: [housed, not powered], by: -10 }
    - { label: having no water, when: [no_water], by: -12 }
    - { label: a pleasant street, when: [land_value >= 4], by: 3 }
    - { label: low taxes, when: [employed, tax <= 3], by: 3 }
    - { label: high taxes, when: [employed, tax >= 9, tax < 15], by: -6 }
    - { label: crushing taxes, when: [employed, tax >= 15], by: -14 }
    - { label: a feud, when: [rivals >= 1], by: -4 }
    - { label: good friends, when: [friends >= 2], by: 5 }
    - { label: being in love, when: [courting, not strained], by: 10 }
    - { label: a happy marriage, when: [married, not strained], by: 5 }
    - { label: the baby, when: [new_parent], by: 6 }
    - { label: contentment, when: [content], by: 8 }
    - { label: keeping fit, when: [fit], by: 4 }

# Warmth runs from -100 to 100. Meetings move it toward what two people are to each other by nature.
feelings:
  # That is about `usual`, give or take the `spread`, and more for a couple or a household.
  usual: 24
  spread: 32
  at_home: 45
  # Without a meeting, warmth halves in so many days.
  days_to_halve: 360
  liked_from: 35
  disliked_from: -15
  # The chance of a yes, by how far the other's warmth and mood are above what the meeting asks.
  consent: { linear: [[-50, 0], [-15, 0.3], [0, 0.65], [25, 0.97]] }

# In dollars, for a metre of wall or a square metre of room.
prices:
  wall: 45
  window: 160
  door: 110
  floor: 14
  paint: 4
  # The share of its price that furniture fetches second-hand.
  resale: 0.4
  paid_to: building_work
