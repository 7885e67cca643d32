# Exercise, smoking and bets. docs/modding.md explains each field.

- id: take_up_exercise
  title: "Getting fit"
  otherwise: "take it easy"
  options:
    - id: took_up_exercise
      text: "take up exercise"
      outlook: "It lifts the spirits, and guards against heart disease, fevers and a bad back."
      threshold: 20
      for: [set_on_get_fit 26, driven 15, heartbroken 16, health_scare 14, set_on_stay_independent 12, sport_is_free 16]
      against: [sleepless 16, frail 12, unambitious 10]

- id: keep_fit
  title: "Keeping fit"
  otherwise: "keep up the exercise"
  options:
    - id: gave_up_exercise
      text: "let {subject:her|his} exercise lapse"
      threshold: 12
      for: [sleepless 24, sixties 24, unambitious 16, low_spirits 14, is_a_carer 16]
      against: [ambitious 6, bad_heart 10]

- id: smoke
  title: "A cigarette?"
  otherwise: "leave tobacco alone"
  options:
    - id: took_up_smoking
      text: "take up smoking"
      outlook: "It about doubles the risk of cancer, heart disease and stroke, and is the chief cause of lung disease."
      threshold: 11
      for: [bold 24, grew_up_with_rows 12, parents_parted 8, low_spirits 14, heartbroken 10, dashed_hopes 8]
      against: [cautious 14, ambitious 8, strict_home 6, smoking_is_banned 14]

- id: stop_smoking_now
  title: "The last cigarette?"
  otherwise: "go on smoking"
  options:
    - id: gave_up_smoking
      text: "give up smoking"
      threshold: 12
      for: [set_on_stop_smoking 18, expecting 25, middle_aged 14, hard_up 10, bad_lungs 10, smoking_is_banned 12]
      against: [low_spirits 14, bold 8]

- id: gamble
  title: "A sure thing"
  otherwise: "keep {subject:her|his} money"
  options:
    - id: lost_a_gamble
      text: "stake a fortune on a bet"
      threshold: 22
      for: [bold 18, came_into_money 24, dashed_hopes 14, heartbroken 14, weary 10]
      against: [lost_a_bet 22, set_on_put_money_by 25, children_at_home 6]
