# What the player does in the taxi.

- { id: took_the_wheel, topic: town, news: backstage, text: ["You began a shift in the taxi."] }
- { id: ended_shift, topic: town, news: backstage, text: ["You ended a shift in the taxi."] }

- { id: hailed_taxi, topic: town, news: backstage, text: ["{subject} got into your taxi."] }
- id: rode_taxi
  topic: town
  news: routine
  text: ["You drove {subject} to {place}, for {sum}."]
  otherwise: ["You drove {subject} to {place}."]
- { id: left_taxi, topic: town, news: routine, text: ["{subject} gave up on your taxi, and walked."] }

- id: knocked_down
  topic: health
  news: notable
  text: ["You knocked {subject} down with the taxi, outside {address}."]
  otherwise: ["You knocked {subject} down with the taxi."]
- id: run_over
  topic: death
  news: headline
  text: ["You ran {subject} over with the taxi, outside {address}."]
  otherwise: ["You ran {subject} over with the taxi."]
- id: driver_arrested
  topic: civic
  news: headline
  text: ["You were arrested at the wheel of the taxi, and fined {sum}."]
  otherwise: ["You were arrested at the wheel of the taxi, with no money for a fine."]

- { id: watched_screen, topic: money, news: backstage, text: ["You watched the screen at {place}, and were paid {sum}."] }
- id: sign_painted
  topic: business
  news: routine
  text: ["You bought the sign at {place}, for {sum}."]
  otherwise: ["You repainted your sign at {place}."]
