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

habits:
  # People stay up this long past their bedtime to finish something.
  minutes_past_bedtime: 25
  # People wake at least this long before they must leave the house.
  minutes_to_get_ready: 25
  # When weighing a visit, before they know to whom, people expect the journey to take this long.
  minutes_to_a_friend: 12
  # A shift or a school day of at least so many minutes has a break of so many in the middle.
  shortest_duty_with_a_break: 300
  minutes_of_break: 40
  # People see to themselves for this long of a break before they have a word with anyone.
  minutes_to_eat: 23
  # Someone who is done at a venue stays up to this long for a word with another.
  minutes_to_linger: 10
  # Away from home, a meeting must score this much for anyone to go up to another.
  worth_stopping_for: 10
  # People wait this long for the bath or the toilet before they make do with something else.
  longest_wait: 20
  # Someone who is less hungry than this does not come to a family meal.
  hunger_to_join_a_meal: 8
  # Someone this hungry stops work for a bite, and does not wait for their break.
  hunger_to_stop_work: 85
  # So many minutes of a pastime teach as much as a day's work.
  minutes_for_a_days_practice: 480
  # A small child whose hunger reaches this calls a grown-up.
  child_cries_at: 55

housekeeping:
  # With fewer days of food than these, the larder is low (`larder_low`) and bare (`larder_bare`).
  larder_low_below: 3
  larder_bare_below: 1
  # With this many days of food, you cannot order anyone to buy more.
  larder_full_from: 14
  # Left to themselves, people keep back so many dollars a head for food.
  kept_for_food: 90
  # A home is `untidy` once the `mess` that actions leave adds up to this. It stops rising at 150.
  untidy_from: 60
  # Money that is set aside for a good, and lies unspent for so many months, is spent out of town.
  months_to_spend_out_of_town: 4

newcomers:
  # Every want starts at this.
  wants: 25
  # A newcomer brings one belonging for every so many years of their age, up to so many.
  years_per_belonging: 6
  most_belongings: 4

# The chance that a room gets each thing that it `may_have`, by how well-off its neighbourhood is.
chance_of_extra_furniture: { modest: 0.4, middling: 0.65, rich: 0.9 }

# A mood runs from 0 to 100. Spirits are the mood over the last weeks, and events read them.
mood:
  usual: 60
  # In lower spirits than this, a shift teaches nothing.
  too_low_to_learn: 35
  # Spirits follow the mood over about so many days.
  days_remembered: 14
  # A want begins to lower the mood here, and does its worst at 100.
  wants_hurt_from: 55
  # What an action `leaves`, and a snub, change the mood for this long.
  minutes_of_after_effect: 360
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
    - { label: cancer, when: [cancer], by: -10 }
    - { label: having no carer, when: [dependent, not cared_for], by: -12 }
    - { label: the strain of caring, when: [caring], by: -7 }
    - { label: going against the grain, when: [resentful], by: -12 }
    - { label: being new here, when: [unsettled], by: -4 }
    - { label: having no home, when: [not housed], by: -25 }
    - { label: being out of work, when: [in_labour_force, not employed], by: -12 }
    - { label: owing rent, when: [age >= 18, months_in_arrears >= 1], by: -12 }
    - { label: smoke at home, when: [smoke >= 1], by: -5 }
    - { label: having no power, when: [housed, not powered], by: -10 }
    - { label: having no water, when: [no_water], by: -12 }
    - { label: a pleasant street, when: [land_value >= 4], by: 3 }
    - { label: low taxes, when: [employed, tax_burden <= 3], by: 3 }
    - { label: high taxes, when: [tax_burden >= 9, tax_burden < 15], by: -6 }
    - { label: crushing taxes, when: [tax_burden >= 15], by: -14 }
    - { label: home help, when: [has_home_help], by: 9 }
    - { label: the smoking ban, when: [smoker, barred_from_smoking], by: -6 }
    - { label: being stopped by the police, when: [often_stopped], by: -6 }
    - { label: being in jail, when: [in_jail], by: -25 }
    - { label: the cares of office, when: [mayor], by: -5 }
    - { label: anger at the town hall, when: [up_in_arms], by: -5 }
    - { label: being pointed at, when: [pointed_at], by: -10 }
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
  # What is added for each point by which they are more alike than is usual, and taken off for each point
  # less. Likeness is 100, less the mean difference between their traits.
  usual_likeness: 79
  pull_of_likeness: 3.2
  spread: 18
  at_home: 45
  # Without a meeting, warmth halves in so many days.
  days_to_halve: 360
  liked_from: 35
  disliked_from: -15
  # The chance of a yes, by how far the other's warmth and mood are above what the meeting asks.
  consent: { linear: [[-50, 0], [-15, 0.3], [0, 0.65], [25, 0.97]] }
  # What each point of mood above the usual, and of sociability above 50, counts for in saying yes.
  sway_of_mood: 0.6
  sway_of_sociability: 0.3
  # What each point of temper above 50, in either of two people, takes off how well they get on.
  friction_of_temper: 0.25
  # The luck that two people share counts this many times as much as each one's own.
  shared_luck_over_own: 1.5
  # A refusal takes someone this share of the way to hatred, and leaves this share of their spark.
  chill_of_a_snub: 0.02
  spark_after_a_snub: 0.5
  # In deciding whom someone forgets, a point of spark counts as so many points of warmth.
  weight_of_a_spark: 2.5

# In dollars, for a metre of wall or a square metre of room.
prices:
  wall: 45
  window: 160
  door: 110
  floor: 14
  paint: 4
  # For each square metre that moving an outside wall adds, and for each of a new storey.
  extension: 600
  storey: 480
  # The share of its price that furniture fetches second-hand.
  resale: 0.4
  paid_to: building_work

town_life:
  # The warmth that newcomers already feel for their household and friends, and for their rivals.
  newcomers_affection: 60
  newcomers_grudge: -50
  # An event that is `together` is dropped if its two people have not met within this time.
  days_to_wait_for_a_meeting: 60
  # People call on neighbours who live within so many tiles each way.
  neighbours_within: 2
  # The homeless allow this long for getting to work or school, wherever it is.
  minutes_from_no_home: 20
